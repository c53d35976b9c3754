//! Real sessions as the cases of a suite.

use std::{cell::RefCell, collections::HashMap, pin::pin, rc::Rc, sync::Arc};

use anyhow::Context as _;
use futures_util::{StreamExt, stream};
use indexmap::IndexSet;
use serde::Serialize;
use serde_json::json;
use serde_with::skip_serializing_none;
use tokio::sync::OnceCell;

use super::choice::{Chooser, SessionChoice};
use crate::{
    api::{ListOptions, READS_AT_A_TIME, Service, download, transport::OnProgress},
    app::Context,
    disk,
    gate::Transcript,
    model::{
        Error, FileId, OutcomeDraft, OutcomeId, OutcomeRef, Result, Rubric, SessionId, SharedText,
        counted, limits,
    },
    ui::json_line,
};

/// Each session may have an outcome of its own, and a rubric can be large.
const OUTCOMES_KEPT: usize = 100;
const NO_CASE: &str = "and so gave no case";

/// A line of a `cases_file`.
#[skip_serializing_none]
#[derive(Serialize)]
struct Case {
    name: SessionId,
    message: SharedText,
    rubric: SharedText,
    description: Option<SharedText>,
    max_iterations: u8,
    /// Empty if none was graded, since `suite calibrate` wants one on every line.
    answer: String,
}

enum Exported {
    Case(Case),
    Unwanted,
    NoOutcome,
    Conversation,
}

struct Exporter<'a> {
    chooser: Chooser<'a>,
    outcomes: RefCell<HashMap<OutcomeId, Rc<OnceCell<OutcomeDraft>>>>,
}

/// Of the sessions with these ids, or with none of those that `choice` finds.
pub async fn export(context: &Context, ids: Vec<SessionId>, choice: SessionChoice) -> Result<()> {
    let (connection, ui) = (context.connect().await?, &context.ui);
    let choice = &choice.looked_up(&connection).await?;
    let exporter = Exporter {
        chooser: Chooser::new(context, &connection, choice).await?,
        outcomes: RefCell::default(),
    };
    let (chooser, are_named) = (&exporter.chooser, !ids.is_empty());
    let [mut cases, mut ungraded, mut conversations, mut bytes] = [0; 4];
    let work = async {
        let ids =
            IndexSet::<_>::from_iter(if are_named { ids } else { exporter.listed(choice).await? });
        let export = async |id| match are_named {
            true => exporter.export(id).await.map(Some).map_err(|error| error.at(id)),
            false => Ok(chooser.reader.attempt(id, exporter.export(id)).await),
        };
        let mut each = pin!(stream::iter(&ids).map(export).buffered(READS_AT_A_TIME).enumerate());
        while let Some((done, exported)) = each.next().await {
            // On a terminal the cases themselves show the progress.
            if !ui.human {
                ui.status.count("reading sessions", done + 1, ids.len());
            }
            match exported? {
                Some(Exported::Case(case)) => {
                    let line = json_line(json!(case).to_string());
                    (cases, bytes) = (cases + 1, bytes + line.len());
                    ui.print(line)?;
                }
                Some(Exported::NoOutcome) => ungraded += 1,
                Some(Exported::Conversation) => conversations += 1,
                Some(Exported::Unwanted) | None => {}
            }
        }
        Ok::<_, Error>(())
    };
    ui.status.during(work).await?;

    chooser.note_trials(&ui.status);
    // An empty file must not pass for a week without failures.
    if let Some(error) = chooser.reader.unread(NO_CASE).filter(|_| cases == 0) {
        return Err(error);
    }
    chooser.reader.check(&ui.status, NO_CASE)?;
    if cases == 0 {
        chooser.check_ids().await?;
    }
    for (count, why) in
        [(ungraded, "with no outcome"), (conversations, "with more than one message")]
    {
        if count > 0 {
            ui.status.warn(&format!("left out {} {why}", counted(count, "session")));
        }
    }
    if bytes > limits::INPUT_BYTES {
        let limit = limits::INPUT_BYTES / limits::MIB;
        ui.status.warn(&format!("a `cases_file` is at most {limit} MiB; keep a part of these lines, or narrow the filters"));
    }
    ui.status.note(&format!("exported {}", counted(cases, "case")));
    Ok(())
}

impl Exporter<'_> {
    fn service(&self) -> &dyn Service {
        &*self.chooser.reader.connection.service
    }

    async fn listed(&self, choice: &SessionChoice) -> Result<Vec<SessionId>> {
        let mut pages = self.service().sessions(&choice.filter)?.for_summaries();
        let select = async |row| self.chooser.shortlist(row).map(|row| row.id);
        Ok(pages.take_selected(&ListOptions::default(), select).await?.data)
    }

    async fn export(&self, id: &SessionId) -> Result<Exported> {
        let (reader, session) = (&self.chooser.reader, self.service().read(id).await?);
        let transcript = match session.evaluations.is_empty() {
            true => Transcript::default(),
            false => Transcript::read(self.service(), &session).await?,
        };
        let standing = transcript.standing(&session);
        let result = reader.result(&session, &standing);
        if !self.chooser.wants(&result) {
            return Ok(Exported::Unwanted);
        } else if session.evaluations.is_empty() {
            return Ok(Exported::NoOutcome);
        } else if transcript.messages() > 1 {
            return Ok(Exported::Conversation);
        }
        let mut outcome = match (
            &result.outcome,
            transcript.outcome.as_ref().and_then(reader.connection.info().outcome_in),
        ) {
            (Some(id), _) => self.stored_outcome(id).await?,
            (None, Some(inline)) => self.with_text(inline).await?,
            (None, None) => return Err(Error::failed("its events do not hold its outcome")),
        };
        // Where the outcome is also the task, a `description` beside it would have it asked twice.
        let task = || outcome.description.take_if(|_| transcript.outcome.is_some());
        let message = transcript.message.clone().map(SharedText::from).or_else(task);
        let is_given = |text: &SharedText| !text.get().trim().is_empty();

        Ok(Exported::Case(Case {
            name: session.id,
            message: message
                .filter(is_given)
                .ok_or_else(|| Error::failed("its events do not hold its task"))?,
            rubric: outcome
                .rubric
                .text()
                .cloned()
                .filter(is_given)
                .ok_or_else(|| Error::failed("the service does not show its rubric"))?,
            description: outcome.description.filter(is_given),
            max_iterations: outcome.max_iterations,
            answer: standing
                .gate
                .grades()
                .last()
                .and_then(|round| Some(round.answer.as_ref()?.text().into()))
                .unwrap_or_default(),
        }))
    }

    async fn stored_outcome(&self, id: &OutcomeId) -> Result<OutcomeDraft> {
        let kept = {
            let mut outcomes = self.outcomes.borrow_mut();
            if outcomes.len() > OUTCOMES_KEPT {
                outcomes.clear();
            }
            outcomes.entry(id.clone()).or_default().clone()
        };
        let read = async || {
            let stored = self.service().stored_outcome(&OutcomeRef::Id(id.clone())).await?;
            let stored =
                stored.ok_or_else(|| Error::failed("the service does not show its outcome"))?;
            let rounds = stored.max_iterations.and_then(|most| most.try_into().ok());
            let draft = OutcomeDraft {
                description: Some(stored.description.into()),
                rubric: stored.rubric.unwrap_or(Rubric::Absent),
                max_iterations: rounds.unwrap_or(OutcomeDraft::DEFAULT_ITERATIONS),
            };
            self.with_text(draft).await
        };
        kept.get_or_try_init(read).await.cloned()
    }

    /// An uploaded rubric's id would mean nothing to another provider or account.
    async fn with_text(&self, outcome: OutcomeDraft) -> Result<OutcomeDraft> {
        let Rubric::File(id) = &outcome.rubric else { return Ok(outcome) };
        let text = text_of(self.service(), id)
            .await
            .map_err(|error| error.at(format!("its rubric, {id}")))?;
        Ok(OutcomeDraft { rubric: Rubric::Text(text.into()), ..outcome })
    }
}

async fn text_of(service: &dyn Service, id: &FileId) -> Result<String> {
    let mut copy = tempfile::NamedTempFile::new().context("cannot make a temporary file")?;
    let no_progress: OnProgress = Arc::new(drop);
    download(service, &service.file(id).await?, copy.as_file_mut(), &no_progress).await?;
    disk::read_text(copy.path())
}
