//! Gathers what `session stats` counts, and keeps little of each session.

use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
    collections::HashSet,
    rc::Rc,
};

use futures_util::{StreamExt, stream};
use indexmap::IndexMap;

use super::choice::Chooser;
use crate::{
    api::{ListOptions, Pages, READS_AT_A_TIME},
    model::{OutcomeId, OutcomeRef, Result, Rubric, Session, counted, date},
    results::sessions::{
        Grouping, KnownOutcome, ListedSession, Outcomes, SessionResult, VersionTest,
    },
    suite::Items,
    ui::Status,
};

/// A rubric only helps to name the criteria, and each session may have its own.
const MOST_RUBRICS: usize = 20;
/// These are always listed, since they show which versions were in use.
const PAGES_BEFORE_SINCE: usize = 10;
/// How many sessions before `--since` are searched for partners. An outcome that is new has none.
const LEAST_LOOK_BACK: usize = 1000;
const LOOK_BACK_PER_SESSION: usize = 5;

pub struct Collector<'a> {
    pub chooser: Chooser<'a>,
    status: &'a Status,
    by: &'a Grouping,
    /// One copy of each name, which thousands of sessions repeat.
    texts: RefCell<HashSet<Rc<str>>>,
    /// The rows from before `--since` that have been listed, newest first.
    earlier: RefCell<Vec<ListedSession>>,
}

impl<'a> Collector<'a> {
    pub fn new(chooser: Chooser<'a>, status: &'a Status, by: &'a Grouping) -> Self {
        Self { chooser, status, by, texts: RefCell::default(), earlier: RefCell::default() }
    }

    /// The chosen sessions, newest first, each with its result.
    pub async fn recent(&self, pages: &mut Pages<'_, Session>) -> Result<Vec<ListedSession>> {
        let listed = Cell::new(0);
        let select = async |row| {
            listed.update(|count| count + 1);
            self.status.silent_state(&format!("listing sessions: {}", listed.get()));
            if self.chooser.choice.filter.is_too_old(&row) {
                self.keep_earlier(&row);
            }
            self.chooser.shortlist(row).map(|row| self.summary(&row))
        };
        let mut sessions = pages.take_selected(&ListOptions::default(), select).await?.data;
        self.read(&mut sessions).await;
        self.drop_unwanted(&mut sessions);
        Ok(sessions)
    }

    fn keep_earlier(&self, row: &Session) {
        self.earlier.borrow_mut().extend(self.chooser.admits(row).then(|| self.summary(row)));
    }

    /// Says whether there was another page.
    async fn list_earlier(&self, pages: &mut Pages<'_, Session>) -> Result<bool> {
        self.status.silent_state("listing the sessions of the earlier version");
        let rows = pages.next().await?;
        rows.iter().flatten().for_each(|row| self.keep_earlier(row));
        Ok(rows.is_some())
    }

    /// Goes on through `pages`, and reads as many of the old version's sessions as the test can use.
    pub async fn test_versions(
        &self,
        recent: &[ListedSession],
        pages: &mut Pages<'_, Session>,
    ) -> Result<VersionTest> {
        for _ in 0..PAGES_BEFORE_SINCE {
            self.list_earlier(pages).await?;
        }
        let most = LEAST_LOOK_BACK.max(LOOK_BACK_PER_SESSION * recent.len());
        let (mut earlier, mut listed, mut read) = (Vec::new(), 0, 0);
        // Both steps grow, so that the work stays linear where the partners are far back.
        loop {
            listed += self.earlier.borrow().len();
            earlier.extend(self.earlier.take());
            self.drop_unwanted(&mut earlier);
            let test = VersionTest::of(recent, &earlier);
            if test.shortfall() == 0 {
                return Ok(test);
            }
            let is_old = |session: &&mut ListedSession| {
                session.version.is_some() && session.version == test.old_version
            };
            let unread =
                earlier.iter_mut().filter(is_old).filter(|session| session.result.is_none());
            let unread = Vec::from_iter(unread.take(test.shortfall().max(read / 2)));
            if !unread.is_empty() {
                read += unread.len();
                self.read(unread).await;
                continue;
            }
            while listed < most
                && self.earlier.borrow().len() <= listed / 4
                && self.list_earlier(pages).await?
            {}
            if self.earlier.borrow().is_empty() {
                return Ok(test);
            }
        }
    }

    fn drop_unwanted(&self, sessions: &mut Vec<ListedSession>) {
        sessions.retain(|session| {
            session.result.as_ref().is_none_or(|result| self.chooser.wants(result))
        });
    }

    fn shared(&self, text: &str) -> Rc<str> {
        let known = self.texts.borrow().get(text).cloned();
        known.unwrap_or_else(|| {
            let text = Rc::<str>::from(text);
            self.texts.borrow_mut().insert(text.clone());
            text
        })
    }

    fn compact(&self, mut result: SessionResult) -> SessionResult {
        result.marks.iter_mut().for_each(|mark| mark.name = self.shared(&mark.name));
        result.marks.shrink_to_fit();
        result
    }

    fn summary(&self, row: &Session) -> ListedSession {
        let tag = if let Grouping::Metadata(key) = self.by { row.metadata.get(key) } else { None };
        ListedSession {
            id: row.id.clone(),
            agent: self.shared(&row.agent),
            version: row.agent_version,
            day: row.created_at.and_then(date),
            tag: tag.map(|value| self.shared(value)),
            result: self.chooser.reader.known(row).map(|result| self.compact(result)),
        }
    }

    /// Gives each a result.
    async fn read<'s>(&self, sessions: impl IntoIterator<Item = &'s mut ListedSession>) {
        let unread =
            Vec::from_iter(sessions.into_iter().filter(|session| session.result.is_none()));
        let (total, done) = (unread.len(), Cell::new(0));
        let read = async |session: &mut ListedSession| {
            session.result = Some(self.compact(self.chooser.reader.read(&session.id).await.result));
            done.update(|count| count + 1);
            self.status.count("reading sessions", done.get(), total);
        };
        stream::iter(unread).for_each_concurrent(READS_AT_A_TIME, read).await;
    }

    /// The most used, or all of them where they name the groups.
    pub async fn outcomes(&self, sessions: &[ListedSession]) -> Outcomes {
        let mut uses: IndexMap<_, usize> = IndexMap::new();
        for id in sessions.iter().filter_map(|session| session.result.as_ref()?.outcome.as_ref()) {
            *uses.entry(id).or_default() += 1;
        }
        uses.sort_by_key(|_, count| Reverse(*count));
        let names_groups = *self.by == Grouping::Outcome;
        uses.truncate(if names_groups { usize::MAX } else { MOST_RUBRICS });
        let (service, failure) = (&self.chooser.reader.connection.service, RefCell::new(None));
        let read = async |(place, id): (usize, &OutcomeId)| {
            service.transport().wait_for_rate_limit().await;
            let reference = OutcomeRef::Id(id.clone());
            let outcome = service.transport().optional(service.stored_outcome(&reference)).await;
            let outcome = outcome.map_err(|error| failure.replace(Some(error))).ok()??;
            let rubric =
                outcome.rubric.as_ref().and_then(Rubric::text).filter(|_| place < MOST_RUBRICS);
            let items = rubric.map(|text| Items::of_rubric(&text.get())).unwrap_or_default();
            Some((id.clone(), KnownOutcome { name: outcome.name, items }))
        };
        let reads = stream::iter(uses.keys().copied().enumerate())
            .map(read)
            .buffer_unordered(READS_AT_A_TIME);
        let outcomes: Outcomes = reads.filter_map(async |outcome| outcome).collect().await;
        if let Some(error) = failure.take().filter(|_| names_groups) {
            let unnamed = counted(uses.len() - outcomes.len(), "outcome");
            self.status.warn(&format!(
                "an id stands for the name of {unnamed} that could not be read: {error}"
            ));
        }
        outcomes
    }
}
