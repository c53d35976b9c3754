//! Drives an attempt: starts its session, waits for the end, and stops it on a signal or timeout.

use std::{cell::RefCell, pin::pin, time::Duration};

use tokio::time::{Instant, timeout, timeout_at};

use super::{
    Activity, Attempt, Cancellation, Conclusion, Ending, Found, Observer, Transition, WaitOptions,
    log_state::LogState,
    watch::{Watch, read_log},
};
use crate::{
    api::{
        Feed, Opened, Plan, Sessions, Stopped,
        transport::{IdempotencyKey, Notice, random_key},
    },
    model::{Error, Session, SessionId},
};

/// The docs promise a stop within five seconds, and writing the reports takes a moment too.
const STOP_WITHIN: Duration = Duration::from_millis(4500);
/// Of that, the time for a start request that is in flight to be answered.
const LATE_START: Duration = Duration::from_secs(3);
/// Of that, the time for a last read of the cost.
const COST_READ: Duration = Duration::from_millis(500);

pub struct Start<'a> {
    pub plan: &'a Plan,
    pub attempt: Attempt,
    pub leave_running: bool,
}

impl<'a> Start<'a> {
    /// For a session that no earlier process has tried to start.
    pub fn fresh(plan: &'a Plan, leave_running: bool) -> Self {
        Self { plan, attempt: Attempt::new(random_key()), leave_running }
    }
}

#[derive(Clone, Copy)]
struct Cancelled {
    /// When the signal or the timeout came.
    at: Instant,
    /// The request that starts the work has no reply yet, and may take effect after our stop.
    start_in_flight: bool,
    /// Under a run key, an earlier command's session could not be read in time, and may have failed.
    is_unread: bool,
}

/// `--leave-running` is for a session that someone may come back to.
fn leaves(leave_running: bool, ending: &Ending) -> bool {
    leave_running && *ending != Ending::Unneeded
}

/// Starts a session's work, at most once for the key.
pub async fn start(
    service: &dyn Sessions,
    start: &mut Start<'_>,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Result<Session, Box<Conclusion>> {
    let started = start_with(service, start, cancellation, observer, async |_| ()).await;
    started.map(|(session, ())| session).map_err(|failed_start| Box::new(failed_start.conclusion))
}

/// `before_work` runs once the session exists.
async fn start_with<T>(
    service: &dyn Sessions,
    start: &mut Start<'_>,
    cancellation: &Cancellation,
    observer: &dyn Observer,
    before_work: impl AsyncFnOnce(&Session) -> T,
) -> Result<(Session, T), Box<Waited>> {
    let Start { plan, attempt, leave_running } = start;
    let key = IdempotencyKey::new(attempt.key().into());
    let earlier_session = attempt.session().cloned();
    let (attempt, opened) = (RefCell::new(attempt), RefCell::new(None));
    let mut starting = pin!(async {
        let Opened { mut session, is_earlier } = match &earlier_session {
            Some(id) if attempt.borrow().has_run_key() => {
                Opened { session: Session::unread(id.clone()), is_earlier: true }
            }
            Some(id) => Opened { session: service.read(id).await?, is_earlier: true },
            None => service.open(plan, &key).await?,
        };
        if is_earlier && attempt.borrow().has_run_key() {
            let found;
            (session, found) = inspect(service, &session.id).await?;
            attempt.borrow_mut().apply(Transition::Found(found));
            observer.found(found);
        }
        attempt.borrow_mut().apply(Transition::Opened(session.id.clone()));
        opened.replace(Some(session.clone()));
        observer.opened(&session)?;
        let prepared = before_work(&session).await;
        let (resumed, found) = (attempt.borrow().is_resumed(), attempt.borrow().found());
        if matches!(found, None | Some(Found::Unfinished)) {
            service.begin(&session.id, plan, &key, resumed).await?;
        }
        Ok((session, prepared))
    });
    let (ending, cancelled) = match cancellation.guard(&mut starting).await {
        Ok(Ok(started)) => return Ok(started),
        Ok(Err(error)) => (Ending::Error(error), None),
        Err(ending) => {
            let at = Instant::now();
            if !attempt.borrow().retries_after_cancellation(leaves(*leave_running, &ending)) {
                key.withdraw();
            }
            let is_unread = || {
                let attempt = attempt.borrow();
                earlier_session.is_some() && attempt.has_run_key() && attempt.found().is_none()
            };
            let is_unanswered = (key.is_in_doubt() || is_unread())
                && !matches!(timeout(LATE_START, starting).await, Ok(Ok(_)));
            let start_in_flight = is_unanswered && key.is_in_doubt();
            (ending, Some(Cancelled { at, start_in_flight, is_unread: is_unread() }))
        }
    };
    let conclusion = attempt.borrow().failed_start(ending, opened.take(), key.is_in_doubt());
    Err(Box::new(Waited { conclusion, log: LogState::default(), cancelled }))
}

/// Reads an earlier command's session as it is now.
async fn inspect(service: &dyn Sessions, id: &SessionId) -> Result<(Session, Found), Error> {
    let session = service.read(id).await?;
    let found = match session.evaluations.iter().any(|entry| entry.result.is_verdict()) {
        true => Found::Judged,
        // A read can lag, and shows neither a job that is out nor an interrupt on its way.
        false => Found::of(&read_log(service, id).await?, &session),
    };
    Ok((session, found))
}

/// Starts a session and waits for its end.
pub async fn run(
    service: &dyn Sessions,
    start: &mut Start<'_>,
    options: WaitOptions,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Conclusion {
    let listen = async |session: &Session| {
        let mut feed = Feed::new(service, &session.id);
        feed.open_early().await;
        feed
    };
    let mut waited = match start_with(service, start, cancellation, observer, listen).await {
        Ok((session, feed)) => {
            let options = WaitOptions {
                sent_after: Some(0),
                grade_optional: !start.plan.is_graded(),
                ..options
            };
            wait(
                Watch::new(service, session, feed, options, start.attempt.is_resumed()),
                cancellation,
                observer,
            )
            .await
        }
        Err(failed_start) => *failed_start,
    };
    // Stopping a session that has failed would make the next command take it for cancelled.
    if waited.cancelled.is_some()
        && start.attempt.found().is_some_and(|found| found.is_at_rest(&waited.log))
    {
        waited.conclusion.activity = Activity::Idle;
    }
    let to_stop =
        (!leaves(start.leave_running, &waited.conclusion.ending)).then_some(&mut start.attempt);
    waited.stop_if_cancelled(service, to_stop, observer).await
}

/// Waits for the end of a session that is not ours to stop.
pub async fn join<'a>(
    service: &'a dyn Sessions,
    session: Session,
    feed: Feed<'a>,
    options: WaitOptions,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Conclusion {
    let waited =
        wait(Watch::new(service, session, feed, options, true), cancellation, observer).await;
    waited.stop_if_cancelled(service, None, observer).await
}

/// A gate that has ended, at its start or later. Its session may still have to be stopped.
struct Waited {
    conclusion: Conclusion,
    log: LogState,
    cancelled: Option<Cancelled>,
}

async fn wait(
    mut watch: Watch<'_>,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Waited {
    let mut followed = cancellation.guard(watch.follow(observer)).await;
    while let Err(Ending::TimedOut(_)) = followed
        && let Some(extended) = watch.extension(cancellation)
    {
        followed = extended.guard(watch.follow(observer)).await;
    }
    let cancelled = followed.is_err().then(|| Cancelled {
        at: Instant::now(),
        start_in_flight: false,
        is_unread: false,
    });
    let ending = match followed {
        Ok(ended) => ended.unwrap_or_else(Ending::Error),
        Err(Ending::TimedOut(timeout)) => watch.time_out(timeout, observer).await,
        Err(signalled) => signalled,
    };
    let conclusion = Conclusion::new(watch.blame(ending), &watch.log, watch.session);
    Waited { conclusion, log: watch.log, cancelled }
}

impl Waited {
    /// After a signal or the timeout: stops the session of `to_stop`, if given, and reads its cost.
    async fn stop_if_cancelled(
        self,
        service: &dyn Sessions,
        to_stop: Option<&mut Attempt>,
        observer: &dyn Observer,
    ) -> Conclusion {
        let Self { mut conclusion, log, cancelled } = self;
        let (Some(cancelled), Some(session), Activity::MayBeRunning) =
            (cancelled, &conclusion.session, conclusion.activity)
        else {
            return conclusion;
        };
        let (id, deadline) = (session.id.clone(), cancelled.at + STOP_WITHIN);
        let mut latest = None;
        if let Some(attempt) = to_stop.filter(|_| !cancelled.is_unread) {
            if conclusion.ending.is_called_off() {
                attempt.apply(Transition::Signalled);
                observer.signalled();
            }
            let too_late = |_| Err(Error::failed("no answer in time"));
            match timeout_at(deadline, service.stop(&id)).await.unwrap_or_else(too_late) {
                Ok(_) if cancelled.start_in_flight => {}
                Ok(Stopped::Ended(reply)) => {
                    (latest, conclusion.activity) =
                        (reply.map(|session| *session), Activity::StoppedByUs)
                }
                // A job may have begun since the last event that we saw, so look again.
                Ok(Stopped::Interrupted) => {
                    if let Ok(Ok(now)) = timeout_at(deadline, read_log(service, &id)).await {
                        conclusion.has_jobs = now.jobs.any_running();
                        if !now.jobs.outlast_an_interrupt(now.has_stopped()) {
                            conclusion.activity = Activity::StoppedByUs;
                        }
                    }
                }
                Err(why) => {
                    service.transport().notify(Notice::Wait(format!("could not stop {id}: {why}")));
                    return conclusion;
                }
            }
        }
        if latest.is_none() {
            let deadline = deadline.min(Instant::now() + COST_READ);
            latest = timeout_at(deadline, service.read(&id)).await.ok().and_then(Result::ok);
        }
        if let Some(session) = latest {
            conclusion.update(&log, session);
        }
        conclusion
    }
}
