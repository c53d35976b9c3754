//! Finds out how listed sessions stand, with as few requests as that takes.

use std::cell::{Cell, OnceCell, RefCell};

use super::cache::ResultCache;
use crate::{
    api::READS_AT_A_TIME,
    app::Context,
    gate::{Standing, Transcript},
    model::{Error, Result, Session, SessionId, counted},
    results::sessions::SessionResult,
    runtime::Connection,
    ui::Status,
};

/// So many in a row mean an outage, and retrying each of the rest would take hours.
const MOST_FAULTS_IN_A_ROW: usize = 2 * READS_AT_A_TIME;

pub struct Reader<'a> {
    context: &'a Context,
    pub connection: &'a Connection,
    /// Opened when it is first needed, which for a plain list is never.
    cache: OnceCell<Option<ResultCache<'a>>>,
    faults_in_a_row: Cell<usize>,
    unread: Cell<usize>,
    /// The first, and its session.
    error: RefCell<Option<(SessionId, Error)>>,
}

pub struct Read {
    /// `None` if not even this could be read.
    pub session: Option<Session>,
    pub result: SessionResult,
}

impl<'a> Reader<'a> {
    pub fn new(context: &'a Context, connection: &'a Connection) -> Self {
        Self {
            context,
            connection,
            cache: OnceCell::new(),
            faults_in_a_row: 0.into(),
            unread: 0.into(),
            error: None.into(),
        }
    }

    fn cache(&self) -> Option<&ResultCache<'a>> {
        self.cache.get_or_init(|| ResultCache::open(self.context)).as_ref()
    }

    /// Whether a list's row tells its own result.
    pub fn is_whole(&self, row: &Session) -> bool {
        self.connection.info().lists_evaluations && !Standing::needs_events(row)
    }

    /// The result of a list's row, if that takes no request.
    pub fn known(&self, row: &Session) -> Option<SessionResult> {
        match self.is_whole(row) {
            true => Some(self.result(row, &Transcript::default().standing(row))),
            false => self.cache()?.get(row),
        }
    }

    /// A session that cannot be read has no verdict.
    pub async fn read(&self, id: &SessionId) -> Read {
        let mut session = None;
        let read = async {
            let service = &*self.connection.service;
            let session = session.insert(service.read(id).await?);
            let transcript = match Standing::needs_events(session) {
                true => Transcript::read(service, session).await?,
                false => Transcript::default(),
            };
            Ok(self.result(session, &transcript.standing(session)))
        };
        let result = self.attempt(id, read).await;
        Read {
            result: result
                .unwrap_or_else(|| self.comparable(SessionResult::unread(session.as_ref()))),
            session,
        }
    }

    /// Counts the session as unread if `read` fails.
    pub async fn attempt<T>(
        &self,
        id: &SessionId,
        read: impl Future<Output = Result<T>>,
    ) -> Option<T> {
        self.connection.service.transport().read_in_bulk(READS_AT_A_TIME);
        if !self.has_given_up() {
            match read.await {
                Ok(value) => {
                    self.faults_in_a_row.set(0);
                    return Some(value);
                }
                Err(error) => {
                    // A session that is gone says nothing of the others.
                    self.faults_in_a_row
                        .update(|count| count + usize::from(!error.is_refusal(404)));
                    self.error.borrow_mut().get_or_insert((id.clone(), error));
                }
            }
        }
        self.unread.update(|count| count + 1);
        None
    }

    pub fn result(&self, session: &Session, standing: &Standing) -> SessionResult {
        let result = self.comparable(SessionResult::of(session, standing, self.connection.info()));
        if standing.is_settled
            && let Some(cache) = self.cache()
        {
            cache.put(session, &result);
        }
        result
    }

    /// Without an outcome's id that no other session can have.
    fn comparable(&self, mut result: SessionResult) -> SessionResult {
        result.outcome.take_if(|_| !self.connection.info().stores_outcomes);
        result
    }

    fn has_given_up(&self) -> bool {
        self.faults_in_a_row.get() >= MOST_FAULTS_IN_A_ROW
    }

    /// How many sessions could not be read, and why. `effect` is what became of them.
    pub fn unread(&self, effect: &str) -> Option<Error> {
        let (id, error) = self.error.borrow().clone()?;
        let gave_up = self.has_given_up().then(|| {
            format!("; after {MOST_FAULTS_IN_A_ROW} faults in a row the rest were not tried")
        });
        let (count, first) = (
            counted(self.unread.get(), "session"),
            if self.unread.get() == 1 { "" } else { "the first is " },
        );
        let message = format!(
            "{count} could not be read, {effect}; {first}{id}: {error}{}",
            gave_up.unwrap_or_default()
        );
        Some(Error { message, ..error })
    }

    /// For a command whose output cannot show what it lacks: an error if it has given up, and else a warning.
    pub fn check(&self, status: &Status, effect: &str) -> Result<()> {
        match self.unread(effect) {
            Some(error) if self.has_given_up() => return Err(error),
            Some(error) => status.warn(&error.message),
            None => {}
        }
        Ok(())
    }
}
