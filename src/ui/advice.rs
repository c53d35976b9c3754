//! The exact commands to rejoin, resume or stop a session.

use std::path::Path;

use super::{Remedy, remedy::remedies};
use crate::{
    gate::{Activity, Conclusion, Ending},
    model::{Exit, Session, SessionId, SpendLimit, Stop},
    results::{Report, TrialStatus, ab::Limit},
    run::RunSettings,
    runtime::Connection,
    ui::{Status, doc::Tone, text::quoted},
};

pub fn wait_command(connection: &Connection, id: &SessionId) -> String {
    connection.command(&format!("session wait {id}"))
}

/// `None` for a session that ends with this process.
pub fn fetch_files(
    connection: &Connection,
    id: &SessionId,
    folder: Option<&Path>,
) -> Option<String> {
    let folder = folder.map_or("outputs".into(), |folder| quoted(&folder.to_string_lossy()));
    let command = connection.command(&format!("session wait {id} --download {folder}"));
    (!connection.runtime.is_local()).then(|| format!("to fetch its files: {command}"))
}

/// `None` for a session that ends with this process.
pub fn still_running(connection: &Connection, id: &SessionId) -> Option<String> {
    let stop =
        connection.command(&format!("session {} --session {id}", connection.info().stop_command));
    let rejoin = wait_command(connection, id);
    (!connection.runtime.is_local()).then(|| {
        format!("{id} may still be running\n  to rejoin it: {rejoin}\n  to stop it:   {stop}")
    })
}

/// For a session with jobs out. `None` where stopping the session ends them too.
pub fn open_jobs(connection: &Connection, id: &SessionId) -> Option<String> {
    let jobs = connection.info().lasting_jobs?;
    let ask =
        connection.command(&format!("session send --session {id} --message 'Stop all {jobs}.'"));
    let rejoin = wait_command(connection, id);
    Some(format!(
        "{id} may still be running: it has open {jobs}, which an interrupt does not end\n  \
         to rejoin it: {rejoin}\n  to end them:  {ask}"
    ))
}

/// Says on stderr what state the session was left in, and the commands to go on with it.
pub fn give(status: &Status, connection: &Connection, conclusion: &Conclusion) {
    after(connection, conclusion).iter().for_each(|line| status.alert(Tone::Plain, line));
}

pub fn after(connection: &Connection, conclusion: &Conclusion) -> Vec<String> {
    match (&conclusion.session, conclusion.activity, &conclusion.ending) {
        _ if connection.runtime.is_local() => Vec::new(),
        (None, Activity::MayHaveStarted, _) => {
            vec![format!(
                "a session may have started, though no reply came; look before you run this again: {}",
                connection.command("session list")
            )]
        }
        (Some(session), Activity::MayBeRunning, ending) => {
            let jobs = open_jobs(connection, &session.id).filter(|_| conclusion.has_jobs);
            let resume = match ending {
                Ending::Stopped(stop) => to_resume(connection, session, stop),
                _ => Vec::new(),
            };
            resume
                .into_iter()
                .chain(jobs.or_else(|| still_running(connection, &session.id)))
                .collect()
        }
        (Some(session), Activity::StoppedByUs, _) => vec![format!("stopped {}", session.id)],
        (Some(session), _, Ending::Stopped(stop)) if !session.status.is_terminal() => {
            // A session keeps its version of the agent, so a new version may not help it.
            let is_at_ceiling =
                matches!(stop.limit, SpendLimit::AgentTask | SpendLimit::AgentPeriod);
            let rejoin = (stop.reason.is_pause() && !is_at_ceiling)
                .then(|| format!("  then: {}", wait_command(connection, &session.id)));
            to_resume(connection, session, stop).into_iter().chain(rejoin).collect()
        }
        _ => Vec::new(),
    }
}

pub fn to_resume(connection: &Connection, session: &Session, stop: &Stop) -> Vec<String> {
    let lines = |Remedy { cause, purpose, command }| {
        [format!("{} {cause}", session.id), format!("  to {purpose}: {command}")]
    };
    remedies(connection, session, stop).into_iter().flat_map(lines).collect()
}

/// How to get the verdicts that a suite lacks, where running the same command would not.
pub fn after_suite(report: &Report, settings: &RunSettings) -> Option<String> {
    let is_kept = report.trials().iter().any(|trial| {
        let may_be_replaced = trial.never_began || !matches!(report, Report::Ab(_));
        trial.status == TrialStatus::NoVerdict
            && trial.gate.exit != Exit::Failure
            && may_be_replaced
    });
    let advice = match report {
        _ if report.exit() != Exit::NoVerdict || !settings.can_resume() => return None,
        _ if is_kept && settings.gate.run_key.is_none() && !settings.retry_no_verdict => {
            "to run the trials with no verdict again, unchanged, add --retry-no-verdict"
        }
        Report::Ab(test)
            if test.summary.more_sessions.is_some()
                && matches!(test.summary.limit, Some(Limit::Trials | Limit::Cost)) =>
        {
            "to go on from here, run the same command with a higher limit"
        }
        _ => return None,
    };
    Some(advice.into())
}
