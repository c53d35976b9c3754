//! The session that `last` stands for: the latest that this user started at a base URL.

use std::{fs, path::PathBuf};

use serde_json::json;

use super::Context;
use crate::{
    disk::{self, Access},
    model::{Error, Result, SessionId, SessionRef, digest},
};

/// Where the session that is being started is recorded. The default records nothing.
#[derive(Default)]
pub struct LastSession(Option<PathBuf>);

impl LastSession {
    /// A home that cannot be written is no fault: `last` is then no session.
    pub fn set(&self, id: &SessionId) {
        if let Some(file) = &self.0 {
            let _ = disk::replace(file, Access::OwnerOnly, |out| write!(out, "{id}"));
        }
    }
}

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
                "`last` is no session: your latest `run` or `session create` at this base URL started none, or there was none",
                "give an id from `vetta session list`",
            )
        })?;
        self.ui.status.note(&format!("`last` is {id}"));
        Ok(id)
    }

    /// Call this before a session is started. If that fails, `last` must not be an older one, whose
    /// pass would be taken for its own.
    pub(super) fn forget_last(&self) -> LastSession {
        let Ok(Some(file)) = self.last_session_file() else { return LastSession::default() };
        if let Err(error) = fs::remove_file(&file)
            && file.exists()
        {
            let warning = format!("`last` may stay an older session: {}: {error}", file.display());
            self.ui.status.warn(&warning);
        }
        LastSession(Some(file))
    }
}
