//! What the commands that wait for a verdict share: signals, progress, files, reports and advice.

pub mod advice;
pub mod downloads;
mod progress;
mod reports;
mod signals;

pub use progress::RunProgress;
pub use reports::Reports;
pub use signals::Signals;

use super::{Context, context::Connection, flags::GateFlags};
use crate::{
    gate::{Activity, Cancellation, Conclusion, Ending},
    model::{ErrorKind, Exit, GradeResult, Result},
    report::Report,
    ui::{Status, doc::Tone, views},
};

/// Runs `attempt` as a gate: whatever it ends in becomes the reports, the output and the exit code.
///
/// `attempt` gives `Err` for an ending that came before there was a session.
pub async fn gated(
    context: &Context,
    flags: &GateFlags,
    attempt: impl AsyncFnOnce(&Signals) -> Result<(Connection, Conclusion), Ending>,
) -> Exit {
    let (ui, signals) = (&context.ui, Signals::default());
    let reports = Reports::claim(&ui.status, flags.destinations());
    let (connection, mut conclusion) = match ui.status.during(attempt(&signals)).await {
        Ok((connection, conclusion)) => (Some(connection), conclusion),
        Err(ending) => (None, Conclusion::without_events(ending, None, Activity::Idle)),
    };
    if let Ending::Error(error) = &conclusion.ending {
        ui.status.error(error);
    }
    if let Some(connection) = &connection {
        ui.status
            .during(deliver_files(
                &ui.status,
                connection,
                flags,
                &signals.cancellation(),
                &mut conclusion,
            ))
            .await;
    }
    if let Some(signal) =
        signals.cancellation().signal().filter(|signal| signal.exit() != conclusion.gate.exit)
    {
        conclusion.gate.overrule(signal.exit(), "a signal came");
    }
    reports.publish(&mut conclusion, Report::of_run, |conclusion| {
        if conclusion.gate.exit == Exit::Success {
            conclusion.gate.overrule(Exit::Failure, "a report could not be written");
        }
    });
    let Conclusion { session, gate, ending, .. } = &mut conclusion;
    if let Some(session) = session {
        let object = session.raw.with("gate", &gate);
        if is_lost(&ui.status, ui.show(&object, || views::gate::gate(gate, Some(session))))
            && gate.exit == Exit::Success
        {
            gate.overrule(Exit::Failure, "the result could not be written");
        }
    }
    let reason = match ending {
        Ending::Error(_) => session.is_some().then_some("no verdict could be had"),
        _ => Some(gate.reason.as_str()),
    };
    let (reason, exit, passed) = (reason.map(String::from), gate.exit, gate.passed);
    if let Some(connection) = &connection {
        advice::give(&ui.status, connection, &conclusion);
    }
    if let Some(reason) = reason {
        say_last(&ui.status, &reason, exit, passed);
    }
    exit
}

/// Reports a failure to print a result. A reader that has gone wanted no more, and is no failure.
pub fn is_lost(status: &Status, shown: Result<()>) -> bool {
    shown
        .err()
        .filter(|error| error.kind != ErrorKind::OutputClosed)
        .inspect(|error| status.error(error))
        .is_some()
}

/// `--quiet` leaves out only a plain pass.
pub fn say_last(status: &Status, reason: &str, exit: Exit, passed: bool) {
    let (tone, line) = (views::exit_tone(exit), views::closing_line(reason, exit));
    if passed { status.toned_note(tone, &line) } else { status.alert(tone, &line) }
}

async fn deliver_files(
    status: &Status,
    connection: &Connection,
    flags: &GateFlags,
    cancellation: &Cancellation,
    conclusion: &mut Conclusion,
) {
    let Conclusion { session: Some(session), ending, gate, activity } = conclusion else {
        return;
    };
    let is_over =
        *activity == Activity::Idle && !matches!(ending, Ending::Error(_) | Ending::Signalled(_));
    let delivers_files = connection.provider.info().delivers_files;
    if delivers_files && *ending == Ending::Verdict(GradeResult::MaxIterationsReached) {
        status
            .warn("the agent can rewrite its files after the last grade, so they may be ungraded");
    }
    let fetch = format!(
        "to fetch its files: {}",
        advice::fetch_command(connection, &session.id, flags.download.as_deref())
    );
    let Some(folder) = &flags.download else {
        if delivers_files && matches!(ending, Ending::Verdict(_) | Ending::Ungraded) {
            status.note(&fetch);
        }
        return;
    };
    status.silent_state("fetching the session's files");
    let saving = downloads::save_all(status, &*connection.service, &session.id, folder);
    match if is_over { cancellation.guard(saving).await.ok() } else { None } {
        Some(Ok(())) => return,
        Some(Err(error)) => status.error(&error),
        None => status.warn("its files were not downloaded"),
    }
    status.alert(Tone::Plain, &fetch);
    if gate.exit == Exit::Success {
        gate.overrule(Exit::Failure, "its files could not be saved");
    }
}
