//! The exact commands to rejoin, resume or stop a session.

use std::path::Path;

use crate::{
    commands::context::{Connection, quoted},
    gate::{Activity, Conclusion, Ending},
    model::{Action, Money, Session, SessionId, SpendLimit, Stop, StopReason},
    ui::{Status, doc::Tone, views::session::pending_action},
};

pub fn wait_command(connection: &Connection, id: &SessionId) -> String {
    connection.command(&format!("session wait {id}"))
}

pub fn fetch_files(connection: &Connection, id: &SessionId, folder: Option<&Path>) -> String {
    let folder = folder.map_or("outputs".into(), |folder| quoted(&folder.to_string_lossy()));
    let command = connection.command(&format!("session wait {id} --download {folder}"));
    format!("to fetch its files: {command}")
}

/// `None` for a session that ends with this process.
pub fn still_running(connection: &Connection, id: &SessionId) -> Option<String> {
    let stop = connection
        .command(&format!("session {} --session {id}", connection.provider.info().stop_command));
    let rejoin = wait_command(connection, id);
    connection.can_rejoin().then(|| {
        format!("{id} may still be running\n  to rejoin it: {rejoin}\n  to stop it:   {stop}")
    })
}

/// For a session with jobs out. `None` where stopping the session ends them too.
pub fn open_jobs(connection: &Connection, id: &SessionId) -> Option<String> {
    let jobs = connection.provider.info().lasting_jobs?;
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
        _ if !connection.can_rejoin() => Vec::new(),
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
    let id = &session.id;
    let command = |purpose: &str, words: String| {
        format!("  to {purpose}: {}", connection.command(&format!("session {words}")))
    };
    match stop.reason {
        StopReason::AwaitingApproval | StopReason::AwaitingAnswer => {
            let pending = session
                .stop
                .as_ref()
                .filter(|_| stop.pending.is_empty())
                .unwrap_or(stop)
                .pending
                .iter();
            let each = pending.flat_map(|pending| {
                let call = format!("--session {id} --tool-call {}", quoted(&pending.id));
                let settle = match &pending.action {
                    Action::Tool(_) => {
                        command("allow it (or --deny)", format!("confirm {call} --allow"))
                    }
                    Action::CustomTool(_) => {
                        let give_up = command("give up on it", format!("interrupt --session {id}"));
                        format!("  the program that owns the tool must send its result\n{give_up}")
                    }
                    Action::Question { fields, .. } => {
                        let required = fields.iter().filter(|field| !field.optional);
                        let answers: String = required
                            .map(|field| format!(" --answer {}=VALUE", quoted(&field.key)))
                            .collect();
                        command("answer it", format!("answer {call}{answers}"))
                    }
                };
                [format!("{id} waits on the {}", pending_action(pending)), settle]
            });
            each.collect()
        }
        StopReason::BudgetPaused => to_lift(connection, session, stop.limit),
        StopReason::AwaitingInput | StopReason::StepLimit | StopReason::ContextExhausted => {
            vec![
                format!("{id} waits for a message"),
                command("send one", format!("send --session {id} --message 'Go on.' --wait")),
            ]
        }
        _ => Vec::new(),
    }
}

fn to_lift(connection: &Connection, session: &Session, limit: SpendLimit) -> Vec<String> {
    let id = &session.id;
    let doubled = session
        .budget
        .max(session.cost)
        .filter(|amount| *amount > Money::ZERO)
        .map(|amount| amount + amount);
    let amount = doubled.map_or("AMOUNT".into(), |amount| amount.to_string().replace('$', ""));
    let of_session = ("raise its budget", format!("session budget --session {id} --usd {amount}"));
    let of_agent = |flag| {
        (
            "raise that for new sessions",
            format!("agent update {} {flag} AMOUNT", quoted(&session.agent)),
        )
    };
    let (cause, (purpose, words)) = match limit {
        SpendLimit::Session => ("its budget is spent", of_session),
        SpendLimit::Balance => ("the balance is spent, so add credits first", of_session),
        SpendLimit::AgentTask => {
            ("it reached the agent's ceiling for one task", of_agent("--max-task-usd"))
        }
        SpendLimit::AgentPeriod => {
            ("the agent has reached its cap for this period", of_agent("--budget-usd"))
        }
    };
    vec![
        format!("{id} is paused: {cause}"),
        format!("  to {purpose}: {}", connection.command(&words)),
    ]
}
