//! The flags of a suite's journal, and the checks before anything in it is reused.

use std::path::PathBuf;

use clap::Args;

use crate::{
    commands::{context::Connection, flags::path},
    model::Result,
    suite::{Fingerprint, Journal, Suite},
};

#[derive(Args)]
#[command(next_help_heading = "Journal")]
pub struct JournalFlags {
    /// Record trials here, so that the same command goes on after a kill
    #[arg(long, value_name = "PATH", value_parser = path)]
    pub journal: Option<PathBuf>,
}

impl JournalFlags {
    pub fn open(&self) -> Result<Option<Journal>> {
        self.journal.as_deref().map(Journal::open).transpose()
    }

    /// Changes the journal only once it is known to be of this work on this service.
    pub async fn adopt(
        &self,
        journal: &mut Journal,
        connection: &Connection,
        suite: &Suite,
        fingerprint: &Fingerprint,
    ) -> Result<()> {
        journal.check(suite, fingerprint)?;
        if connection.can_rejoin() {
            journal.check_service(&*connection.service).await?;
        }
        journal.adopt(fingerprint)
    }
}
