//! A gate from its start to its conclusion, with what a signal or the timeout does to the session.

use std::{cell::RefCell, pin::pin, time::Duration};

use tokio::time::{Instant, timeout, timeout_at};

use super::{Afterwards, Conclusion, Ending, Halt, Observer, Terms, tally::Tally, watch::Watch};
use crate::{
    api::{
        Plan, Sessions,
        transport::{Notice, Ticket},
    },
    model::{Error, Session, SessionId},
};

/// The promise is five seconds, and the reports need a moment too.
const STOP_WITHIN: Duration = Duration::from_millis(4500);
/// The parts of that for a start that is under way, a last look for a verdict, and the cost.
const LATE_START: Duration = Duration::from_secs(3);
const LAST_READ: Duration = Duration::from_secs(2);
const COST_READ: Duration = Duration::from_millis(500);

pub struct Start<'a> {
    pub plan: &'a Plan,
    pub ticket: Ticket,
    /// An earlier process may have used this ticket.
    pub resumed: bool,
    /// The session that it got.
    pub session: Option<SessionId>,
    pub leave_running: bool,
}

/// A start that failed or was halted.
pub struct Misfire {
    pub ending: Ending,
    pub session: Option<Session>,
    pub afterwards: Afterwards,
    halted_at: Option<Instant>,
}

/// Starts a session's work, at most once for the ticket.
pub async fn start(
    service: &dyn Sessions,
    start: &Start<'_>,
    halt: &Halt,
    observer: &dyn Observer,
) -> Result<Session, Box<Misfire>> {
    let Start { plan, ticket, resumed, .. } = start;
    let opened = RefCell::new(None);
    let mut starting = pin!(async {
        let session = match &start.session {
            Some(id) => service.read(id).await?,
            None => service.open(plan, ticket).await?,
        };
        opened.replace(Some(session.clone()));
        observer.opened(&session)?;
        service.begin(&session.id, plan, ticket, *resumed).await.map(|()| session)
    });
    let (ending, halted_at) = match halt.guard(&mut starting).await {
        Ok(Ok(session)) => return Ok(session),
        Ok(Err(error)) => (Ending::Error(error), None),
        Err(halted) => (halted, Some(Instant::now())),
    };
    // Only the reply can name the session that has to be stopped.
    if halted_at.is_some() && ticket.is_in_doubt() {
        let _ = timeout(LATE_START, starting).await;
    }
    let rejoined = start.session.clone().filter(|_| !ending.is_refusal());
    let session = opened.take().or(rejoined.map(Session::unread));
    let afterwards = match session {
        _ if !(*resumed || ticket.is_in_doubt()) => Afterwards::AtRest,
        Some(_) => Afterwards::MayBeRunning,
        None => Afterwards::MayHaveStarted,
    };
    Err(Box::new(Misfire { ending, session, afterwards, halted_at }))
}

/// Starts a session and waits for its end.
pub async fn run(
    service: &dyn Sessions,
    how: Start<'_>,
    terms: Terms,
    halt: &Halt,
    observer: &dyn Observer,
) -> Conclusion {
    let waited = match start(service, &how, halt, observer).await {
        Ok(session) => {
            let terms = Terms { sent_after: Some(0), grade_optional: !how.plan.graded, ..terms };
            wait(Watch::new(service, session, terms, how.resumed), halt, observer).await
        }
        Err(misfire) => Waited {
            conclusion: Conclusion::unwatched(misfire.ending, misfire.session, misfire.afterwards),
            tally: Tally::default(),
            halted_at: misfire.halted_at,
        },
    };
    waited.wind_up(service, !how.leave_running, observer).await
}

/// Waits for the end of a session that is not ours to stop.
pub async fn join(
    service: &dyn Sessions,
    session: Session,
    terms: Terms,
    halt: &Halt,
    observer: &dyn Observer,
) -> Conclusion {
    let waited = wait(Watch::new(service, session, terms, true), halt, observer).await;
    waited.wind_up(service, false, observer).await
}

struct Waited {
    conclusion: Conclusion,
    tally: Tally,
    /// When a signal or the timeout came.
    halted_at: Option<Instant>,
}

async fn wait(mut watch: Watch<'_>, halt: &Halt, observer: &dyn Observer) -> Waited {
    let followed = halt.guard(watch.follow(observer)).await;
    let halted_at = followed.is_err().then(Instant::now);
    let ending = match followed {
        Ok(ended) => ended.unwrap_or_else(Ending::Error),
        Err(timed_out @ Ending::TimedOut(_)) => {
            timeout(LAST_READ, watch.verdict_now()).await.ok().flatten().unwrap_or(timed_out)
        }
        Err(signalled) => signalled,
    };
    let conclusion = Conclusion::new(ending, &watch.tally, watch.session);
    Waited { conclusion, tally: watch.tally, halted_at }
}

impl Waited {
    /// After a halt: stops the session if it is ours to stop, and learns what it has cost.
    async fn wind_up(
        self,
        service: &dyn Sessions,
        is_ours_to_stop: bool,
        observer: &dyn Observer,
    ) -> Conclusion {
        let Self { mut conclusion, tally, halted_at } = self;
        let (Some(halted_at), Some(session), Afterwards::MayBeRunning) =
            (halted_at, &conclusion.session, conclusion.afterwards)
        else {
            return conclusion;
        };
        let (id, deadline) = (session.id.clone(), halted_at + STOP_WITHIN);
        let mut latest = None;
        if is_ours_to_stop {
            observer.stopping(&conclusion.ending);
            let too_late = |_| Err(Error::failed("no answer in time"));
            match timeout_at(deadline, service.stop(&id)).await.unwrap_or_else(too_late) {
                Ok(reply) => (latest, conclusion.afterwards) = (reply, Afterwards::StoppedByUs),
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
            conclusion.update(&tally, session);
        }
        conclusion
    }
}
