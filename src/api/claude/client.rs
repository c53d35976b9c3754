//! The client, and how it reads a list.

use std::{cell::RefCell, collections::HashMap, path::PathBuf};

use serde_json::Value;

use super::http::next_page;
use crate::{
    api::{
        ListOptions,
        paging::{self, Cursors},
        transport::{Request, Transport},
    },
    model::{FileId, Page, Result, SessionId},
};

pub(super) const CURSORS: Cursors =
    Cursors { parameter: "page", next: |reply| Ok(next_page(reply)) };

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

    pub(super) async fn list<T>(
        &self,
        request: Request,
        options: &ListOptions,
        parse: fn(Value) -> Result<T>,
    ) -> Result<Page<T>> {
        paging::list(&self.transport, request, &CURSORS, options, parse, None).await
    }
}
