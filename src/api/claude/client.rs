//! The client, and how it reads a list.

use serde_json::Value;

use super::http::next_page;
use crate::{
    api::{
        ListOptions,
        paging::{self, Cursors},
        transport::{Request, Transport},
    },
    model::{Page, Result},
};

pub(super) const CURSORS: Cursors =
    Cursors { parameter: "page", next: |reply| Ok(next_page(reply)) };

pub struct Claude {
    pub(super) transport: Transport,
}

impl Claude {
    pub fn new(transport: Transport) -> Self {
        Self { transport }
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
