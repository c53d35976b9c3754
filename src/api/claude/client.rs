//! The client, and what it remembers between calls.

use std::{cell::RefCell, collections::HashMap, path::PathBuf};

use crate::{
    api::transport::Transport,
    model::{FileId, SessionId},
};

pub struct Claude {
    pub(super) transport: Transport,
    /// The files uploaded for mounts, so that the cases of a suite share them.
    pub(super) mounted: RefCell<HashMap<PathBuf, FileId>>,
    /// The sessions of earlier commands with a run key, by their key.
    pub(super) earlier: RefCell<HashMap<String, SessionId>>,
}

impl Claude {
    pub fn new(transport: Transport) -> Self {
        Self { transport, mounted: RefCell::default(), earlier: RefCell::default() }
    }
}
