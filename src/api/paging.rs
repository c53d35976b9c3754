//! Reads a list a page at a time, within limits on pages, rows and bytes.

use std::collections::HashSet;

use serde_json::Value;

use super::transport::{Request, Transport};
use crate::model::{Error, Page, Result, limits};

const PAGE_SIZE: usize = 100;

#[derive(Debug, Default, Clone)]
pub struct ListOptions {
    /// `None` lists everything.
    pub limit: Option<usize>,
    pub after: Option<String>,
}

/// How a service pages.
pub struct Cursors {
    pub parameter: &'static str,
    pub next: fn(&Value) -> Result<Option<String>>,
}

pub async fn list<T>(
    transport: &Transport,
    request: Request,
    cursors: &Cursors,
    options: &ListOptions,
    parse: fn(Value) -> Result<T>,
) -> Result<Page<T>> {
    let mut page = Page { data: Vec::new(), next_cursor: options.after.clone() };
    let mut guard = PageGuard::new(limits::LIST_PAGES, limits::LIST_ROWS);
    let mut bytes = 0;
    loop {
        let wanted =
            options.limit.map_or(PAGE_SIZE, |limit| limit - page.data.len()).min(PAGE_SIZE);
        let next =
            request.clone().query("limit", Some(wanted)).query(cursors.parameter, page.next_cursor);
        let (reply, size) = transport.measured_json(next).await?;
        page.next_cursor = (cursors.next)(&reply)?;
        let rows = rows(reply)?;
        guard.advance(rows.len(), page.next_cursor.as_deref())?;
        bytes += size;
        if bytes > limits::LIST_BYTES {
            return Err(endless(format!("the limit of {} MiB", limits::LIST_BYTES / limits::MIB)));
        }
        for row in rows {
            page.data.push(parse(row)?);
        }
        if page.next_cursor.is_none() || options.limit.is_some_and(|limit| page.data.len() >= limit)
        {
            return Ok(page);
        }
    }
}

pub fn rows(mut reply: Value) -> Result<Vec<Value>> {
    match reply.get_mut("data").map(Value::take) {
        Some(Value::Array(rows)) => Ok(rows),
        _ => Err(Error::failed("the service sent a list without `data`")
            .hint("check that the base URL names the API")),
    }
}

/// Refuses a list that repeats a cursor or goes past its limits.
pub struct PageGuard {
    most_pages: usize,
    most_rows: usize,
    rows: usize,
    cursors: HashSet<String>,
}

impl PageGuard {
    pub fn new(most_pages: usize, most_rows: usize) -> Self {
        Self { most_pages, most_rows, rows: 0, cursors: HashSet::new() }
    }

    pub fn advance(&mut self, rows: usize, next: Option<&str>) -> Result<()> {
        self.rows += rows;
        let Some(next) = next else { return Ok(()) };
        if !self.cursors.insert(next.into()) {
            return Err(Error::failed("the service's list repeats a page, so it would never end"));
        }
        if self.cursors.len() >= self.most_pages || self.rows >= self.most_rows {
            return Err(endless(format!(
                "the limit of {} pages or {} rows",
                self.most_pages, self.most_rows
            )));
        }
        Ok(())
    }
}

fn endless(limit: String) -> Error {
    Error::failed(format!("the list goes on past {limit}"))
        .hint("ask for a part of it with --limit")
}
