//! The one error type. A failed grade is not an error: an error means no verdict could be had.

use super::Exit;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, derive_more::Display, derive_more::Error)]
#[display("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// What the user can do about it.
    pub hint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ErrorKind {
    /// A bad command line, file or setting.
    Usage,
    /// The service answered with an error of its own.
    Refused {
        status: u16,
        code: RefusalCode,
    },
    Failed,
    /// Whoever read stdout has gone, as `head` does.
    OutputClosed,
}

/// The error codes that we act on. Each provider maps its own to these.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RefusalCode {
    /// The session is completed, failed or cancelled.
    SessionEnded,
    /// An account's spend limit is reached, which no retry clears.
    SpendLimit,
    /// Another request under the same idempotency key is still being handled.
    KeyInUse,
    /// The same request will work a little later.
    NotReady,
    Other,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: None }
    }

    pub fn usage(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, message).hint(hint)
    }

    pub fn failed(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Failed, message)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Gives the hint that fits what we were doing, if the service refused with `status`.
    pub fn hint_on(self, status: u16, hint: impl Into<String>) -> Self {
        if self.is_refusal(status) { self.hint(hint) } else { self }
    }

    /// The same, unless the service's own error code has given a better one.
    pub fn or_hint_on(self, status: u16, hint: impl Into<String>) -> Self {
        if self.hint.is_some() { self } else { self.hint_on(status, hint) }
    }

    /// Says where the fault lies, such as a flag or a line of a file.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub fn is_refusal(&self, status: u16) -> bool {
        matches!(self.kind, ErrorKind::Refused { status: actual, .. } if actual == status)
    }

    pub fn exit(&self) -> Exit {
        match self.kind {
            ErrorKind::Usage => Exit::Usage,
            ErrorKind::Refused { .. } | ErrorKind::Failed => Exit::Failure,
            ErrorKind::OutputClosed => Exit::Success,
        }
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::failed(format!("{error:#}"))
    }
}

/// Up to three of `known` that `typed` may be a misspelling of, best first.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = typed.to_lowercase();
    let mut near: Vec<_> = known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    near.dedup();
    near.into_iter().take(3).map(|(_, name)| name).collect()
}
