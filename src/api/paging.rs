//! Reads a list a page at a time, within limits on pages, rows and bytes.

use std::{collections::HashSet, pin::pin};

use futures_util::{StreamExt, stream};
use serde_json::Value;

use super::transport::{Request, Transport};
use crate::model::{Error, Page, Result, limits};

const PAGE_SIZE: usize = 100;
/// Of the requests for a list's rows. With this many, the default page takes one round trip.
pub const READS_AT_A_TIME: usize = 20;

#[derive(Debug, Default, Clone)]
pub struct ListOptions {
    /// `None` lists everything.
    pub limit: Option<usize>,
    pub after: Option<String>,
}

/// What a filter that the service lacks makes of a row.
pub enum Selection<T> {
    Wanted(T),
    Unwanted,
    /// Unwanted for its age. A list is newest first, so a whole page of these ends it.
    TooOld,
}

impl<T> Selection<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Selection<U> {
        match self {
            Self::Wanted(row) => Selection::Wanted(change(row)),
            Self::Unwanted => Selection::Unwanted,
            Self::TooOld => Selection::TooOld,
        }
    }
}

impl Transport {
    pub(super) async fn list<T>(
        &self,
        request: Request,
        options: &ListOptions,
        parse: fn(Value) -> Result<T>,
    ) -> Result<Page<T>> {
        Pages::new(self, request, parse).take(options).await
    }
}

pub struct Pages<'a, T> {
    transport: &'a Transport,
    request: Request,
    parse: fn(Value) -> Result<T>,
    cursor: Option<String>,
    has_more: bool,
    guard: PageGuard,
    bytes_left: usize,
}

impl<'a, T> Pages<'a, T> {
    pub(super) fn new(
        transport: &'a Transport,
        request: Request,
        parse: fn(Value) -> Result<T>,
    ) -> Self {
        let guard = PageGuard::new(limits::LIST_PAGES, limits::LIST_ROWS);
        Self {
            transport,
            request,
            parse,
            cursor: None,
            has_more: true,
            guard,
            bytes_left: limits::LIST_BYTES,
        }
    }

    /// For a caller that keeps so little of a row that only a list without end needs a limit.
    pub fn for_summaries(self) -> Self {
        let guard = PageGuard::new(limits::LOG_PAGES, limits::LOG_EVENTS);
        Self { guard, bytes_left: usize::MAX, ..self }
    }

    /// `None` past the last page.
    pub async fn next(&mut self) -> Result<Option<Vec<T>>> {
        self.next_of(PAGE_SIZE).await
    }

    async fn next_of(&mut self, size: usize) -> Result<Option<Vec<T>>> {
        if !self.has_more {
            return Ok(None);
        }
        let (reply, length) =
            self.transport.measured_json(self.request_for(size, &self.cursor)).await?;
        self.cursor = (self.request.dialect.next_cursor)(&reply)?;
        self.has_more = self.cursor.is_some();
        let rows = rows(reply)?.into_iter().map(self.parse).collect::<Result<Vec<_>>>()?;
        self.guard.advance(rows.len(), self.cursor.as_deref())?;
        let too_large =
            || endless(format!("the limit of {} MiB", limits::LIST_BYTES / limits::MIB));
        self.bytes_left = self.bytes_left.checked_sub(length).ok_or_else(too_large)?;
        Ok(Some(rows))
    }

    fn request_for(&self, size: usize, after: &Option<String>) -> Request {
        self.request
            .clone()
            .query("limit", Some(size))
            .query(self.request.dialect.cursor, after.as_ref())
    }

    pub async fn take(mut self, options: &ListOptions) -> Result<Page<T>> {
        let (limit, mut data) = (options.limit.unwrap_or(usize::MAX), Vec::new());
        self.cursor.clone_from(&options.after);
        while data.len() < limit
            && let Some(rows) = self.next_of(PAGE_SIZE.min(limit - data.len())).await?
        {
            data.extend(rows);
        }
        Ok(Page { data, next_cursor: self.cursor })
    }

    /// The same for the rows that `select` wants. It may make requests, and is asked side by side.
    pub async fn take_selected<U>(
        &mut self,
        options: &ListOptions,
        select: impl AsyncFn(T) -> Selection<U>,
    ) -> Result<Page<U>> {
        let (limit, mut data) = (options.limit.unwrap_or(usize::MAX), Vec::new());
        self.cursor.clone_from(&options.after);
        while data.len() < limit {
            let start = self.cursor.clone();
            let Some(rows) = self.next().await? else { break };
            let (size, mut seen, mut too_old) = (rows.len(), 0, 0);
            let mut selections =
                pin!(stream::iter(rows).map(|row| select(row)).buffered(READS_AT_A_TIME));
            while data.len() < limit
                && let Some(selection) = selections.next().await
            {
                seen += 1;
                match selection {
                    Selection::Wanted(row) => data.push(row),
                    Selection::Unwanted => {}
                    Selection::TooOld => too_old += 1,
                }
            }
            if size > 0 && too_old == size {
                return Ok(Page { data, next_cursor: None });
            }
            if seen < size {
                // A cursor marks only the end of a page, so ask for one that ends at the last row taken.
                let shorter = self.transport.json(self.request_for(seen, &start)).await?;
                self.cursor = (self.request.dialect.next_cursor)(&shorter)?;
            }
        }
        Ok(Page { data, next_cursor: self.cursor.clone() })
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
