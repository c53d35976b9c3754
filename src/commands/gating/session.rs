//! A gate on one session, as `run`, `wait` and `send --wait` have it.

use super::{Reporter, Signals, advice, downloads};
use crate::{
    commands::{Context, flags::GateFlags, paths::Paths},
    gate::{Activity, Cancellation, Conclusion, Ending},
    model::{Exit, GradeResult},
    results::{Problem, Report},
    runtime::Connection,
    ui::{Status, doc::Tone},
};

/// Runs `wait` to its conclusion, fetches the session's files and finishes the gate.
///
/// `wait` gives `Err` for an ending that came before there was a session.
pub async fn gate_session(
    context: &Context,
    flags: &GateFlags,
    paths: Paths,
    wait: impl AsyncFnOnce(&Signals) -> Result<(Connection, Conclusion), Ending>,
) -> Exit {
    let status = &context.ui.status;
    let mut reporter = Reporter::new(context, paths);
    let waited = match reporter.begin() {
        Ok(()) => status.during(wait(&reporter.signals)).await,
        Err(error) => Err(error.into()),
    };
    let (connection, conclusion) = match waited {
        Ok((connection, conclusion)) => (Some(connection), conclusion),
        Err(ending) => (None, Conclusion::without_events(ending, None, Activity::Idle)),
    };
    if let Ending::Error(error) = &conclusion.ending {
        status.error(error);
    }
    let (mut problem, mut advice) = (None, Vec::new());
    if let Some(connection) = &connection {
        let cancellation = reporter.signals.cancellation();
        problem = status
            .during(deliver_files(status, connection, flags, &cancellation, &conclusion))
            .await;
        advice = advice::after(connection, &conclusion);
    }
    reporter.finish(Report::Session(Box::new(conclusion)), problem.as_slice(), &advice)
}

/// Saves the files if `--download` asks for them, and else may say how to fetch them.
async fn deliver_files(
    status: &Status,
    connection: &Connection,
    flags: &GateFlags,
    cancellation: &Cancellation,
    conclusion: &Conclusion,
) -> Option<Problem> {
    let Conclusion { session, ending, activity, .. } = conclusion;
    let session = session.as_ref()?;
    let is_over =
        *activity == Activity::Idle && !matches!(ending, Ending::Error(_) | Ending::Signalled(_));
    let delivers_files = connection.info().delivers_files;
    if delivers_files && *ending == Ending::Verdict(GradeResult::MaxIterationsReached) {
        status
            .warn("the agent can rewrite its files after the last grade, so they may be ungraded");
    }
    let fetch = advice::fetch_files(connection, &session.id, flags.download.as_deref());
    let Some(folder) = &flags.download else {
        if delivers_files && matches!(ending, Ending::Verdict(_) | Ending::Ungraded) {
            status.note(&fetch);
        }
        return None;
    };
    status.silent_state("fetching the session's files");
    let saving = downloads::save_all(status, &*connection.service, &session.id, folder);
    match if is_over { cancellation.guard(saving).await.ok() } else { None } {
        Some(Ok(())) => return None,
        Some(Err(error)) => status.error(&error),
        None => status.warn("its files were not downloaded"),
    }
    status.alert(Tone::Plain, &fetch);
    Some(Problem::FilesUnsaved)
}
