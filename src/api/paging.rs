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

/// What a filter that the service lacks makes of a row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Selection {
    Wanted,
    Unwanted,
    /// Unwanted for its age. A list is newest first, so a whole page of these ends it.
    TooOld,
}

/// What `parse` keeps of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Holding {
    WholeRows,
    /// So little that only a list without end needs a limit.
    Summaries,
}

impl Transport {
    pub(super) async fn list<T>(
        &self,
        request: Request,
        options: &ListOptions,
        parse: fn(Value) -> Result<T>,
    ) -> Result<Page<T>> {
        list(self, request, options, parse, None, Holding::WholeRows).await
    }
}

/// `select` is `None` to keep every row.
pub async fn list<T>(
    transport: &Transport,
    request: Request,

    options: &ListOptions,
    parse: impl Fn(Value) -> Result<T>,
    select: Option<&dyn Fn(&T) -> Selection>,
    holding: Holding,
) -> Result<Page<T>> {
    let mut page = Page { data: Vec::new(), next_cursor: options.after.clone() };
    let mut guard = match holding {
        Holding::WholeRows => PageGuard::new(limits::LIST_PAGES, limits::LIST_ROWS),
        Holding::Summaries => PageGuard::new(limits::LOG_PAGES, limits::LOG_EVENTS),
    };
    let (mut bytes, mut exact_size) = (0, None);
    loop {
        let room = options.limit.map_or(usize::MAX, |limit| limit - page.data.len());
        let size =
            exact_size.unwrap_or(if select.is_some() { PAGE_SIZE } else { room.min(PAGE_SIZE) });
        let next = request
            .clone()
            .query("limit", Some(size))
            .query(request.dialect.cursor, page.next_cursor.as_ref());
        let (reply, length) = transport.measured_json(next).await?;
        let cursor = (request.dialect.next_cursor)(&reply)?;
        let rows = rows(reply)?.into_iter().map(&parse).collect::<Result<Vec<_>>>()?;
        let selections: Vec<_> =
            rows.iter().map(|row| select.map_or(Selection::Wanted, |select| select(row))).collect();

        // A cursor marks only the end of a page, so one that holds too many is read again, shorter.
        let mut wanted = (0..rows.len()).filter(|row| selections[*row] == Selection::Wanted);
        exact_size = wanted.nth(room).filter(|_| select.is_some() && exact_size.is_none());
        if exact_size.is_some() {
            continue;
        }

        guard.advance(rows.len(), cursor.as_deref())?;
        bytes += length;
        if holding == Holding::WholeRows && bytes > limits::LIST_BYTES {
            return Err(endless(format!("the limit of {} MiB", limits::LIST_BYTES / limits::MIB)));
        }
        let is_past = !rows.is_empty() && selections.iter().all(|one| *one == Selection::TooOld);
        page.next_cursor = cursor.filter(|_| !is_past);
        let kept = rows.into_iter().zip(selections).filter(|(_, one)| *one == Selection::Wanted);
        page.data.extend(kept.map(|(row, _)| row));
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
        .hint("ask for a part of it with --limit, or of sessions with --since")
}
