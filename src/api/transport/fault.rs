//! Why one attempt failed, whether another could succeed, and whether this one did any work.

use std::time::Duration;

use crate::model::{Error, limits};

pub(super) const NETWORK_HINT: &str = "check the network, the base URL and the proxy variables";

#[derive(Debug, Clone)]
pub struct Fault {
    pub error: Error,
    pub transient: bool,
    pub kind: FaultKind,
    pub retry_after: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// Never sent, or refused before any work.
    NotProcessed,
    /// Answered with a server error, perhaps after the work.
    ServerError,
    /// Sent, but the reply was cut or made no sense.
    ReplyLost,
    /// Sent, and nothing came back in time.
    NoReply,
}

impl FaultKind {
    pub fn is_in_doubt(self) -> bool {
        self != Self::NotProcessed
    }
}

impl Fault {
    pub fn fatal(error: Error) -> Self {
        Self { error, transient: false, kind: FaultKind::NotProcessed, retry_after: None }
    }

    pub fn network(message: impl Into<String>, kind: FaultKind) -> Self {
        let error = Error::failed(message).hint(NETWORK_HINT);
        Self { error, transient: true, kind, retry_after: None }
    }

    pub(super) fn no_reply(waited: Duration) -> Self {
        let waited = humantime::format_duration(waited);
        Self::network(format!("the service did not answer within {waited}"), FaultKind::NoReply)
    }

    pub(super) fn too_large(what: &str, limit: usize) -> Self {
        let message = format!("{what} is over the limit of {} MiB", limit / limits::MIB);
        let error = Error::failed(message).hint("check that the base URL names the API");
        Self { kind: FaultKind::ReplyLost, ..Self::fatal(error) }
    }
}
