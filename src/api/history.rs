//! A session's events so far, read a page at a time.

use std::collections::VecDeque;

use serde_json::Value;

use super::{
    Sessions,
    paging::{self, PageGuard},
    service::Log,
    transport::Transport,
};
use crate::model::{Event, Result, SessionId, limits};

/// One pass through the events that a log holds now.
pub struct History<'a> {
    transport: &'a Transport,
    pub(super) log: Box<dyn Log>,
    scan: Option<Scan>,
    rows: VecDeque<Value>,
}

struct Scan {
    page: Option<String>,
    guard: PageGuard,
}

impl<'a> History<'a> {
    pub fn new(service: &'a dyn Sessions, id: &SessionId, after_seq: u64) -> Self {
        let (transport, log) = (service.transport(), service.log(id, after_seq));
        let mut history = Self { transport, log, scan: None, rows: VecDeque::new() };
        history.restart();
        history
    }

    pub(super) fn restart(&mut self) {
        let guard = PageGuard::new(limits::LOG_PAGES, limits::LOG_EVENTS);
        self.scan = Some(Scan { page: None, guard });
    }

    pub async fn next(&mut self) -> Result<Option<Event>> {
        loop {
            while let Some(row) = self.rows.pop_front() {
                if let Some(event) = self.log.admit(row) {
                    return Ok(Some(event));
                }
            }
            let Some(Scan { page, mut guard }) = self.scan.take() else { return Ok(None) };
            let reply = self.transport.json(self.log.history_request(page)).await?;
            let page = self.log.next_page(&reply);
            self.rows = paging::rows(reply)?.into();
            guard.advance(self.rows.len(), page.as_deref())?;
            self.scan = page.is_some().then_some(Scan { page, guard });
        }
    }
}
