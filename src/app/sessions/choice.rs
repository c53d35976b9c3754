//! The filters that `session list`, `inbox`, `stats` and `export` share.

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
};

use super::reader::Reader;
use crate::{
    api::{Selection, SessionFilter, agent_id},
    app::Context,
    model::{
        AgentRef, Error, OutcomeId, OutcomeRef, Result, Session, SessionId, SessionVerdict, counted,
    },
    results::sessions::SessionResult,
    run::SUITE_TAG,
    runtime::Connection,
    ui::Status,
};

pub struct SessionChoice {
    /// What a list's row can tell.
    pub filter: SessionFilter,
    /// `looked_up` puts its id in the filter.
    pub agent: Option<AgentRef>,
    pub outcome: Option<OutcomeRef>,
    pub verdict: Option<SessionVerdict>,
    pub with_trials: bool,
    pub with_children: bool,
}

impl SessionChoice {
    pub async fn looked_up(mut self, connection: &Connection) -> Result<Self> {
        if let Some(agent) = &self.agent {
            self.filter.agent = Some(agent_id(&*connection.service, agent).await?);
        }
        Ok(self)
    }

    /// Whether a row may have to be read before it is chosen.
    pub fn needs_results(&self) -> bool {
        self.outcome.is_some() || self.verdict.is_some()
    }

    pub fn takes_every_row(&self) -> bool {
        let SessionFilter { since, metadata, agent_version, .. } = &self.filter;
        let narrows = since.is_some() || !metadata.is_empty() || agent_version.is_some();
        self.with_trials && self.with_children && !narrows && !self.needs_results()
    }
}

/// Applies a choice to the rows of a list.
pub struct Chooser<'a> {
    pub choice: &'a SessionChoice,
    outcome: Option<OutcomeId>,
    pub reader: Reader<'a>,
    /// A list that changes while it is read can repeat a row.
    seen: RefCell<HashSet<SessionId>>,
    /// Those left out that the list's row would otherwise let in.
    pub trials: Cell<usize>,
}

impl<'a> Chooser<'a> {
    pub async fn new(
        context: &'a Context,
        connection: &'a Connection,
        choice: &'a SessionChoice,
    ) -> Result<Self> {
        let outcome = match &choice.outcome {
            None => None,
            Some(_) if !connection.info().stores_outcomes => {
                let hint = "tag the sessions when you start them, and choose by --metadata";
                return Err(Error::usage(
                    "Claude has no --outcome, as no two of its sessions share one",
                    hint,
                ));
            }
            Some(OutcomeRef::Id(id)) => Some(id.clone()),
            Some(name) => connection.service.stored_outcome(name).await?.map(|outcome| outcome.id),
        };
        Ok(Self {
            choice,
            outcome,
            reader: Reader::new(context, connection),
            seen: RefCell::default(),
            trials: 0.into(),
        })
    }

    /// By all that the row tells but its age. Ask once for each row.
    pub fn admits(&self, row: &Session) -> bool {
        let SessionChoice { filter, with_trials, with_children, .. } = self.choice;
        if !filter.matches(row)
            || (row.is_child && !with_children)
            || !self.seen.borrow_mut().insert(row.id.clone())
        {
            return false;
        }
        let asks_for_trials =
            *with_trials || filter.metadata.iter().any(|(key, _)| key == SUITE_TAG);
        let is_left_out = row.metadata.contains_key(SUITE_TAG) && !asks_for_trials;
        self.trials.update(|count| count + usize::from(is_left_out && !filter.is_too_old(row)));
        !is_left_out
    }

    /// An unread session may have any outcome, and is never dropped for it.
    pub fn wants(&self, result: &SessionResult) -> bool {
        let is_unknown = result.is_unread && result.outcome.is_none();
        self.choice.verdict.is_none_or(|verdict| verdict == result.verdict)
            && (self.outcome.is_none() || self.outcome == result.outcome || is_unknown)
    }

    /// By every filter but those that need a request.
    pub fn shortlist(&self, row: Session) -> Selection<Session> {
        let may_be_wanted = || {
            !self.choice.needs_results()
                || self.reader.known(&row).is_none_or(|result| self.wants(&result))
        };
        if self.choice.filter.is_too_old(&row) {
            Selection::TooOld
        } else if self.admits(&row) && may_be_wanted() {
            Selection::Wanted(row)
        } else {
            Selection::Unwanted
        }
    }

    /// By every filter. A row that had to be read comes back whole.
    pub async fn select(&self, row: Session) -> Selection<Session> {
        match self.shortlist(row) {
            Selection::Wanted(row)
                if self.choice.needs_results() && !self.reader.is_whole(&row) =>
            {
                let read = self.reader.read(&row.id).await;
                match self.wants(&read.result) {
                    true => Selection::Wanted(read.session.unwrap_or(row)),
                    false => Selection::Unwanted,
                }
            }
            selection => selection,
        }
    }

    /// For when nothing was found: a mistyped id must not look like a quiet week.
    pub async fn check_ids(&self) -> Result<()> {
        let service = &self.reader.connection.service;
        let refuse = |read: Result<()>, noun: &str, id: String| match read {
            Err(error) if error.is_refusal(404) => Err(Error::usage(
                format!("there is no {noun} `{id}`"),
                format!("`vetta {noun} list` shows the ids"),
            )),
            _ => Ok(()),
        };
        if let Some(id) = &self.choice.filter.agent {
            refuse(
                service.transport().optional(service.agent(id)).await.map(drop),
                "agent",
                id.to_string(),
            )?;
        }
        if let Some(reference @ OutcomeRef::Id(id)) = &self.choice.outcome {
            refuse(
                service.transport().optional(service.stored_outcome(reference)).await.map(drop),
                "outcome",
                id.to_string(),
            )?;
        }
        Ok(())
    }

    pub fn note_trials(&self, status: &Status) {
        if self.trials.get() > 0 {
            let trials = counted(self.trials.get(), "trial");
            status.note(&format!("left out {trials} of suites; --include-trials keeps them"));
        }
    }
}
