use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};

use crate::{
    api::Service,
    commands::{Context, flags::SessionArg, gating::remedies},
    gate::SessionDetails,
    model::{Evaluation, OutcomeId, OutcomeRef, Result},
    ui::{Status, views},
};

const NAMES_AT_A_TIME: usize = 8;

/// Show a session: its state, its outcomes, the task, the answer and each round
///
/// The JSON is the service's session object, from one request.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session get ses_…
  vetta session get ses_… --json | jq '.outcome_evaluations[-1].result'")]
pub struct Args {
    #[command(flatten)]
    session: SessionArg,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        let (connection, ui) = (context.connect().await?, &context.ui);
        let service = &*connection.service;
        let mut session = service.read(self.session.id()).await?;
        if !ui.human {
            return ui.show_session(&session);
        }
        let (named, details) = tokio::join!(
            with_names(&ui.status, service, &session.evaluations),
            SessionDetails::read(service, &session)
        );
        session.evaluations = named;
        let details = details.unwrap_or_else(|error| {
            ui.status.warn(&format!("messages, the answer and the rounds are left out, as the events cannot be read: {error}"));
            SessionDetails::without_events(&session)
        });
        let stop = details.stop.as_ref().filter(|_| !session.status.is_terminal());
        let remedies = stop.map(|stop| remedies(&connection, &session, stop)).unwrap_or_default();
        ui.show(&session.raw, || views::details::details(&session, &details, &remedies))
    }
}

async fn with_names(
    status: &Status,
    service: &dyn Service,
    entries: &[Evaluation],
) -> Vec<Evaluation> {
    let ids: BTreeSet<_> = entries.iter().filter_map(|entry| entry.outcome.as_ref()).collect();
    let read = async |id| {
        let reference = OutcomeRef::Id(OutcomeId::clone(id));
        let outcome = service.transport().optional(service.stored_outcome(&reference)).await;
        (id, outcome.map(|outcome| Some(outcome?.name)))
    };
    let names = stream::iter(ids).map(read).buffered(NAMES_AT_A_TIME);
    let mut entries = entries.to_vec();
    for (id, name) in names.collect::<Vec<_>>().await {
        let name = name
            .inspect_err(|error| status.warn(&format!("the name of {id} is left out: {error}")));
        for entry in entries.iter_mut().filter(|entry| entry.outcome.as_ref() == Some(id)) {
            entry.name = name.clone().unwrap_or_default();
        }
    }
    entries
}
