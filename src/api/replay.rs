//! The events that one read of a session accounts for, in one request however many they are.

use std::time::Duration;

use tokio::time::{Instant, timeout, timeout_at};

use super::{
    History, Sessions,
    service::Log,
    transport::{Fault, FaultKind, Frames, Transport},
};
use crate::model::{Error, Event, Result, Session};

/// A page of the list holds this many. It is the cheaper, as its connection can be used again.
const PAGE_EVENTS: u64 = 100;
/// Old events come at once, unless a proxy holds streams back.
const PATIENCE: Duration = Duration::from_secs(10);

/// Later events are left out, so that those given and `session` describe the same moment.
pub async fn replay(
    service: &dyn Sessions,
    session: &Session,
    mut each: impl FnMut(Event),
) -> Result<()> {
    let (transport, mut history) = (service.transport(), History::new(service, &session.id, 0));
    let mut fault = None;
    let mut is_last = |event: Event| {
        let seq = event.seq;
        each(event);
        session.last_seq.is_some_and(|last| seq >= last)
    };
    if history.log.replays()
        && session.last_seq > Some(PAGE_EVENTS)
        && !transport.streams_are_down.get()
    {
        // Only a rate limit is waited out. For any other fault the list is the quicker remedy.
        let attempt = async || match stream(transport, &mut *history.log, &mut is_last).await {
            Err(fault) if fault.error.is_refusal(429) => Err(fault),
            ended => Ok(ended),
        };
        match transport.retrying(attempt).await? {
            Ok(()) => return Ok(()),
            Err(Fault { error, transient, .. }) => fault = (!transient).then_some(error),
        }
    }
    while let Some(event) = history.next().await? {
        // The list has what the stream would not give, so the other sessions need not wait for theirs.
        if let Some(error) = fault.take_if(|_| event.seq == 1) {
            transport.give_up_streams(&error);
        }
        if is_last(event) {
            break;
        }
    }
    Ok(())
}

async fn stream(
    transport: &Transport,
    log: &mut dyn Log,
    is_last: &mut impl FnMut(Event) -> bool,
) -> Result<(), Fault> {
    let is_silent = |_| Fault::fatal(Error::failed("it sends nothing"));
    let is_broken = || Fault::network("the event stream broke off", FaultKind::ReplyLost);
    transport.wait_for_rate_limit().await;
    let mut frames = timeout(PATIENCE, Frames::open(transport, log.stream_request()))
        .await
        .map_err(is_silent)??;
    let mut deadline = Instant::now() + PATIENCE;
    loop {
        while let Some(frame) = frames.buffered()? {
            // Other text is a heartbeat, or else the next event shows the gap.
            let Ok(event) = transport.parse(&frame.data) else { continue };
            if log.skips_ahead(&event) {
                return Err(is_broken());
            }
            let Some(event) = log.admit(event) else { continue };
            if is_last(event) {
                return Ok(());
            }
            deadline = Instant::now() + PATIENCE;
        }
        if !timeout_at(deadline, frames.fill()).await.map_err(is_silent)?? {
            return Err(is_broken());
        }
    }
}
