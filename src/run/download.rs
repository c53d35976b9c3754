//! Where a trial's files go, and who saves them.

use std::path::{Path, PathBuf};

use async_trait::async_trait;

use crate::{disk, model::SessionId, suite::Suite};

/// It reports its own failures, which change nothing in the run.
#[async_trait(?Send)]
pub trait Downloader {
    async fn save(&self, session: &SessionId, folder: &Path);
}

/// `ROOT/CASE/trial-N`, or in an A/B test `ROOT/SIDE/CASE/trial-N`.
pub fn trial_folder(root: &Path, suite: &Suite, case: usize, trial: usize) -> PathBuf {
    let name = &suite.cases[case].name;
    let by_place = || {
        format!(
            "case-{}",
            suite.selected_with_index().take_while(|(index, _)| *index <= case).count()
        )
    };
    let name = disk::safe_name(name).filter(|safe| safe == name).unwrap_or_else(by_place);
    root.join(suite.side.unwrap_or_default()).join(name).join(format!("trial-{trial}"))
}
