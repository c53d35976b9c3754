//! A gate from its start to its conclusion, with what a signal or the timeout does to the session.

use std::{cell::RefCell, pin::pin, time::Duration};

use tokio::time::{Instant, timeout, timeout_at};

use super::{
    Activity, Cancellation, Conclusion, Ending, Observer, WaitOptions, log_state::LogState,
    watch::Watch,
};
use crate::{
    api::{
        Feed, Plan, Sessions,
        transport::{IdempotencyKey, Notice},
    },
    model::{Error, Session, SessionId},
};

/// The promise is five seconds, and the reports need a moment too.
const STOP_WITHIN: Duration = Duration::from_millis(4500);
/// The parts of that for a start that is under way, and for a last read of the cost.
const LATE_START: Duration = Duration::from_secs(3);
const COST_READ: Duration = Duration::from_millis(500);

pub struct Start<'a> {
    pub plan: &'a Plan,
    pub key: IdempotencyKey,
    /// An earlier process may have used this key.
    pub resumed: bool,
    /// The session that it got.
    pub session: Option<SessionId>,
    pub leave_running: bool,
}

impl<'a> Start<'a> {
    /// Of a session that no earlier process has tried to start.
    pub fn fresh(plan: &'a Plan, leave_running: bool) -> Self {
        Self { plan, key: IdempotencyKey::random(), resumed: false, session: None, leave_running }
    }
}

#[derive(Clone, Copy)]
struct Cancelled {
    /// When the signal or the timeout came.
    at: Instant,
    /// The request that starts the work is still out, and may land after a stop.
    start_is_out: bool,
}

/// Starts a session's work, at most once for the key.
pub async fn start(
    service: &dyn Sessions,
    how: &Start<'_>,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Result<Session, Box<Conclusion>> {
    let started = start_with(service, how, cancellation, observer, async |_| ()).await;
    started.map(|(session, ())| session).map_err(|failed_start| Box::new(failed_start.conclusion))
}

/// `before_work` runs once the session exists.
async fn start_with<T>(
    service: &dyn Sessions,
    start: &Start<'_>,
    cancellation: &Cancellation,
    observer: &dyn Observer,
    before_work: impl AsyncFnOnce(&Session) -> T,
) -> Result<(Session, T), Box<Waited>> {
    let Start { plan, key, resumed, .. } = start;
    let opened = RefCell::new(None);
    let mut starting = pin!(async {
        let session = match &start.session {
            Some(id) => service.read(id).await?,
            None => service.open(plan, key).await?,
        };
        opened.replace(Some(session.clone()));
        observer.opened(&session)?;
        let prepared = before_work(&session).await;
        service.begin(&session.id, plan, key, *resumed).await.map(|()| (session, prepared))
    });
    let (ending, cancelled) = match cancellation.guard(&mut starting).await {
        Ok(Ok(started)) => return Ok(started),
        Ok(Err(error)) => (Ending::Error(error), None),
        Err(ending) => {
            let at = Instant::now();
            // A retry is worth making only to learn the id of a session that has to be stopped.
            if start.leave_running || opened.borrow().is_some() {
                key.withdraw();
            }
            let start_is_out =
                key.is_in_doubt() && !matches!(timeout(LATE_START, starting).await, Ok(Ok(_)));
            (ending, Some(Cancelled { at, start_is_out: start_is_out && key.is_in_doubt() }))
        }
    };
    let rejoined = start.session.clone().filter(|_| !ending.is_refusal());
    let session = opened.take().or(rejoined.map(Session::unread));
    let activity = match session {
        _ if !(*resumed || key.is_in_doubt()) => Activity::Idle,
        Some(_) => Activity::MayBeRunning,
        None => Activity::MayHaveStarted,
    };
    let conclusion = Conclusion::without_events(ending, session, activity);
    Err(Box::new(Waited { conclusion, log: LogState::default(), cancelled }))
}

/// Starts a session and waits for its end.
pub async fn run(
    service: &dyn Sessions,
    how: Start<'_>,
    options: WaitOptions,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Conclusion {
    let listen = async |session: &Session| {
        let mut feed = Feed::new(service, &session.id);
        feed.open_early().await;
        feed
    };
    let waited = match start_with(service, &how, cancellation, observer, listen).await {
        Ok((session, feed)) => {
            let options = WaitOptions {
                sent_after: Some(0),
                grade_optional: !how.plan.is_graded(),
                ..options
            };
            wait(Watch::new(service, session, feed, options, how.resumed), cancellation, observer)
                .await
        }
        Err(failed_start) => *failed_start,
    };
    waited.stop_if_cancelled(service, !how.leave_running, observer).await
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
    waited.stop_if_cancelled(service, false, observer).await
}

/// A gate that has ended, at its start or later, and is still to be wound up.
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
    let followed = cancellation.guard(watch.follow(observer)).await;
    let cancelled =
        followed.is_err().then(|| Cancelled { at: Instant::now(), start_is_out: false });
    let ending = match followed {
        Ok(ended) => ended.unwrap_or_else(Ending::Error),
        Err(timed_out @ Ending::TimedOut(_)) => {
            watch.verdict_now(observer).await.unwrap_or(timed_out)
        }
        Err(signalled) => signalled,
    };
    let conclusion = Conclusion::new(ending, &watch.log, watch.session);
    Waited { conclusion, log: watch.log, cancelled }
}

impl Waited {
    /// After a cancellation: stops the session if it is ours to stop, and learns what it has cost.
    async fn stop_if_cancelled(
        self,
        service: &dyn Sessions,
        is_ours_to_stop: bool,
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
        if is_ours_to_stop {
            observer.stopping(&conclusion.ending);
            let too_late = |_| Err(Error::failed("no answer in time"));
            match timeout_at(deadline, service.stop(&id)).await.unwrap_or_else(too_late) {
                Ok(_) if cancelled.start_is_out => {}
                Ok(reply) => (latest, conclusion.activity) = (reply, Activity::Stopped),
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
