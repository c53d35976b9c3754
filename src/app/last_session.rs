//! The session that `last` stands for: the latest that this user started at a base URL.

use std::{fs, path::PathBuf};

use serde_json::json;

use super::Context;
use crate::{
    disk::{self, Access},
    model::{Error, Result, SessionId, SessionRef, digest},
};

impl Context {
    fn last_session_file(&self) -> Result<Option<PathBuf>> {
        let url = self.flags.resolve(self.provider()?)?.base_url;
        Ok(disk::cache_folder()
            .map(|folder| folder.join("last").join(digest(&json!(url.as_str())))))
    }

    pub fn session_id(&self, session: &SessionRef) -> Result<SessionId> {
        if let SessionRef::Id(id) = session {
            return Ok(id.clone());
        }
        let stored = self.last_session_file()?.and_then(|file| fs::read_to_string(file).ok());
        let id = stored.and_then(|id| id.parse().ok()).ok_or_else(|| {
            Error::usage(
                "`last` is no session, as no `run` or `session create` is on record for this base URL",
                "give an id from `vetta session list`",
            )
        })?;
        self.ui.status.note(&format!("`last` is {id}"));
        Ok(id)
    }

    /// A home that cannot be written is no fault, unless `last` would then be an older session.
    pub(super) fn remember_as_last(&self, id: &SessionId) {
        let Ok(Some(file)) = self.last_session_file() else { return };
        if let Err(error) = disk::replace(&file, Access::OwnerOnly, |out| write!(out, "{id}"))
            && fs::remove_file(&file).is_err()
            && file.exists()
        {
            self.ui.status.warn(&format!("`last` is still an older session: {error:#}"));
        }
    }
}
