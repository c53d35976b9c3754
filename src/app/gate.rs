//! The commands that start one session, or wait for its verdict.

use std::{slice, sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{
    Context, Paths, Reporter, events::check_after_seq, files, last_session::LastSession,
    pause::Settlement,
};
use crate::{
    api::{self, Delivery, Feed, Service},
    gate::{
        self, Activity, Cancellation, Conclusion, Ending, FinalChecks, GateSettings, Observer,
        Pause, Signals, Start, WaitOptions,
    },
    local::{Check, TrialInfo},
    model::{
        Error, Exit, GradeResult, Launch, Names, OutcomeChoice, Result, Session, SessionId,
        SessionRef,
    },
    results::{Problem, Report},
    runtime::{Connection, Runtime},
    ui::{SessionProgress, Status, advice, doc::Tone},
};

/// The limit on reading a new session again. It is spending by then, so its id must be printed
/// soon.
const FRESH_READ: Duration = Duration::from_secs(2);

/// A launch whose agent and environment are provisional until `names` have been looked up.
pub struct Task {
    pub launch: Launch,
    pub names: Names,
}

impl Task {
    async fn look_up(self, service: &dyn Service) -> Result<Launch> {
        let Self { mut launch, names } = self;
        let directory = api::directory(service, slice::from_ref(&names)).await?;
        if let Some(agent) = &names.agent {
            launch.agent = directory.agent(agent)?;
        }
        launch.environment =
            names.environment.map(|one| directory.environment(&one)).transpose()?;
        Ok(launch)
    }
}

/// Reads the task only once the reports say that the command has not finished, since stdin may block.
pub async fn run(
    context: &Context,
    paths: Paths,
    settings: &GateSettings,
    checks: &[Arc<Check>],
    task: impl FnOnce() -> Result<(Runtime, Task)>,
) -> Exit {
    let has_reports = !paths.reports.is_empty();
    gate_session(context, paths, settings, async |signals| {
        let (runtime, task) = task()?;
        let launch = &task.launch;
        runtime.check(launch, settings.run_key.is_some())?;
        if let Some(warning) = launch.budget.and(runtime.budget_warning()) {
            context.ui.status.warn(&warning);
        }
        let is_graded = launch.outcome.is_some();
        if launch.message.is_none() && !is_graded {
            let hint = "give it with --message or --message-file";
            return Err(Error::usage("there is no task", hint).into());
        } else if has_reports && !is_graded && checks.is_empty() {
            return Err(nothing_to_report(OutcomeChoice::HINT));
        }
        let cancellation = &signals.listen()?.within(settings.timeout);
        let connection = cancellation.guard(context.connect_to(runtime)).await??;
        let (service, options) = (&*connection.service, settings.options());
        let launch = cancellation.guard(task.look_up(service)).await??;
        let is_local = connection.runtime.is_local();
        let last = if is_local { LastSession::default() } else { context.forget_last() };
        let remember = |id: &SessionId| last.set(id);
        let progress =
            &SessionProgress::new(&context.ui.status, &connection, signals, settings.timeout)
                .once_opened(&remember);
        let mut conclusion = if let Some(key) = &settings.run_key {
            let (plan, key) =
                cancellation.guard(gate::prepare_keyed(&connection, key, launch.clone())).await??;
            let start = &mut Start::fresh(&plan, settings.leave_running);
            gate::run_keyed(service, start, &key, options, cancellation, progress).await
        } else {
            let plan = cancellation.guard(service.prepare(&launch)).await??;
            let start = &mut Start::fresh(&plan, settings.leave_running);
            gate::run(service, start, options, cancellation, progress).await
        };
        if !is_local {
            let rubric = launch.draft().and_then(|draft| draft.rubric.text());
            let checks =
                FinalChecks { checks, launch: &launch, rubric, trial: TrialInfo::default() };
            checks.apply(&mut conclusion, service, &signals.cancellation()).await;
        }
        Ok((connection, conclusion))
    })
    .await
}

pub async fn wait(
    context: &Context,
    paths: Paths,
    settings: &GateSettings,
    session: &SessionRef,
    after_seq: Option<u64>,
) -> Exit {
    let status = &context.ui.status;
    gate_session(context, paths, settings, async |signals| {
        check_after_seq(context, after_seq)?;
        let id = &context.session_id(session)?;
        let cancellation = &signals.listen()?.within(settings.timeout);
        let connection = cancellation.guard(context.connect()).await??;
        let service = &*connection.service;
        let read = cancellation.guard(service.read(id)).await.and_then(|read| Ok(read?));
        if read.as_ref().is_err_and(|ending| !ending.is_refusal()) {
            advice::still_running(&connection, id)
                .inspect(|words| status.alert(Tone::Plain, words));
        }
        let (session, progress) =
            (read?, &SessionProgress::new(status, &connection, signals, settings.timeout));
        progress.opened(&session)?;
        let (feed, options) =
            (Feed::new(service, id), WaitOptions { after_seq, ..settings.options() });
        let conclusion = gate::join(service, session, feed, options, cancellation, progress).await;
        Ok((connection, conclusion))
    })
    .await
}

pub async fn send_and_wait(
    context: &Context,
    paths: Paths,
    settings: &GateSettings,
    session: &SessionRef,
    delivery: Delivery,
    message: impl FnOnce() -> Result<String>,
) -> Exit {
    let send = async |service: &dyn Service, session: &Session, message: String| {
        let sent = service.send(&session.id, &message, delivery).await?;
        Ok(WaitOptions {
            sent_after: Some(sent.after_seq.or(session.last_seq).unwrap_or_default()),
            sent_interrupt: delivery == Delivery::Interrupt,
            grade_optional: true,
            ..settings.options()
        })
    };
    act_and_wait(context, paths, settings, session, async |_| message(), send).await
}

pub async fn settle_and_wait(
    context: &Context,
    paths: Paths,
    settings: &GateSettings,
    session: &SessionRef,
    settlement: impl FnOnce() -> Result<Settlement>,
) -> Exit {
    let input = async |id: &SessionId| settlement()?.complete(context, id).await;
    let settle = async |service: &dyn Service, session: &Session, settlement: Settlement| {
        let pause = Pause::read(service, session).await?;
        let cleared_at = pause.at_seq.filter(|_| settlement.clears(&pause));
        settlement.send(&context.ui.status, service, &session.id, &pause.pending).await?;
        Ok(WaitOptions { after_seq: pause.at_seq, cleared_at, ..settings.options() })
    };
    act_and_wait(context, paths, settings, session, input, settle).await
}

/// `input` may read stdin, so it comes before signals are taken over. `act` sends it to the
/// session, and says how to wait.
async fn act_and_wait<T>(
    context: &Context,
    paths: Paths,
    settings: &GateSettings,
    session: &SessionRef,
    input: impl AsyncFnOnce(&SessionId) -> Result<T>,
    act: impl AsyncFnOnce(&dyn Service, &Session, T) -> Result<WaitOptions>,
) -> Exit {
    let has_reports = !paths.reports.is_empty();
    gate_session(context, paths, settings, async |signals| {
        let id = &context.session_id(session)?;
        let input = input(id).await?;
        let cancellation = &signals.listen()?.within(settings.timeout);
        let connection = cancellation.guard(context.connect()).await??;
        let service = &*connection.service;
        let session = cancellation.guard(service.read(id)).await??;
        if has_reports && session.evaluations.is_empty() {
            return Err(nothing_to_report("attach one first, with `vetta session outcome set`"));
        }
        let progress =
            &SessionProgress::new(&context.ui.status, &connection, signals, settings.timeout);
        progress.opened(&session)?;
        let mut feed = Feed::new(service, id);
        let acting = async {
            feed.open_early().await;
            act(service, &session, input).await
        };
        let conclusion = match cancellation.guard(acting).await.and_then(|acted| Ok(acted?)) {
            Ok(options) => {
                gate::join(service, session, feed, options, cancellation, progress).await
            }
            Err(ending) => {
                let did_nothing = ending.is_refusal() || ending.exit() == Exit::Usage;
                let is_quiet = did_nothing && !session.status.is_busy();
                let activity = if is_quiet { Activity::Idle } else { Activity::MayBeRunning };
                Conclusion::without_events(ending, Some(session), activity)
            }
        };
        Ok((connection, conclusion))
    })
    .await
}

/// A report of a turn that nobody graded would read as a pass.
fn nothing_to_report(hint: &str) -> Ending {
    Error::usage("--junit and --markdown report a grade, and there is no outcome", hint).into()
}

/// Runs `wait` to its conclusion, fetches the session's files and writes the reports.
///
/// `wait` gives `Err` for an ending that came before there was a session.
async fn gate_session(
    context: &Context,
    paths: Paths,
    settings: &GateSettings,
    wait: impl AsyncFnOnce(&Signals) -> Result<(Connection, Conclusion), Ending>,
) -> Exit {
    let (status, mut reporter) = (&context.ui.status, Reporter::new(context, paths));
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
        let cancellation = &reporter.signals.cancellation();
        problem = status
            .during(deliver_files(status, connection, settings, cancellation, &conclusion))
            .await;
        advice = advice::after(connection, &conclusion);
    }
    reporter.finish(Report::Session(conclusion.into()), problem.as_slice(), &advice)
}

/// Saves the files if `--download` asks for them, and else may say how to fetch them.
async fn deliver_files(
    status: &Status,
    connection: &Connection,
    settings: &GateSettings,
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
    let fetch = advice::fetch_files(connection, &session.id, settings.download.as_deref());
    let Some(folder) = &settings.download else {
        if (delivers_files && matches!(ending, Ending::Verdict(_) | Ending::Ungraded))
            || !session.files.is_empty()
        {
            status.note(
                fetch
                    .as_deref()
                    .unwrap_or("its files end with this command; --download DIR keeps them"),
            );
        }
        return None;
    };
    status.silent_state("fetching the session's files");
    let saving = files::save_all(status, &*connection.service, &session.id, folder);
    match if is_over { cancellation.guard(saving).await.ok() } else { None } {
        Some(Ok(saved)) => {
            files::note_saved(status, saved.len(), folder);
            return None;
        }
        Some(Err(error)) => status.error(&error),
        None => status.warn("its files were not downloaded"),
    }
    fetch.inspect(|words| status.alert(Tone::Plain, words));
    Some(Problem::FilesUnsaved)
}

struct Announcer<'a>(&'a Signals, &'a Connection, LastSession);

impl Observer for Announcer<'_> {
    fn opened(&self, session: &Session) -> Result<()> {
        self.0.set_exit_notice(&session.id, advice::still_running(self.1, &session.id));
        self.2.set(&session.id);
        Ok(())
    }
}

/// Starts a session, and does not wait for it.
pub async fn create(context: &Context, task: Task) -> Result<Exit> {
    context.provider()?.check_launch(&task.launch)?;
    let (connection, status) = (&context.connect().await?, &context.ui.status);
    let service = &*connection.service;
    let launch = &task.look_up(service).await?;
    let last = context.forget_last();
    let (plan, signals) = (service.prepare(launch).await?, &Signals::default());
    let (start, cancellation) = (&mut Start::fresh(&plan, true), &signals.listen()?);
    let mut session = match gate::start(
        service,
        start,
        cancellation,
        &Announcer(signals, connection, last),
    )
    .await
    {
        Ok(session) => session,
        Err(conclusion) => {
            if let Ending::Error(error) = &conclusion.ending {
                status.error(error);
            }
            advice::give(status, connection, &conclusion);
            return Ok(conclusion.gate.exit);
        }
    };
    if plan.prepared.needs_begin
        && let Ok(Ok(fresh)) = timeout(FRESH_READ, service.read(&session.id)).await
    {
        session = fresh;
    }
    let (shown, id) = (context.ui.show_session(&session), &session.id);
    status.note(&format!("created {id}; to wait for it: {}", advice::wait_command(connection, id)));
    shown.map(|()| Exit::Success)
}
