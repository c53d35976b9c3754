//! The product's own types, the same for every provider. Depends on nothing else in the crate.

mod catalog;
mod criterion;
mod error;
mod event;
mod exit;
mod grade;
mod id;
mod json_text;
mod launch;
pub mod limits;
mod money;
mod outcome;
mod percent;
mod raw;
mod reference;
mod repository;
mod reworded;
mod rubric;
mod run_key;
mod sandbox;
mod session;
mod session_verdict;
mod shared_text;
mod tag;
mod text;
mod time;
mod tokens;
pub mod tolerant;

mod words;

pub use catalog::{Agent, AgentDraft, Environment, Identity, Page, RemoteFile};
pub use criterion::{Criteria, Criterion, Mark};
pub use error::{Error, ErrorKind, RefusalCode, Result, nearest};
pub use event::{Event, EventKind, Message};
pub use exit::{Exit, Signal};
pub use grade::{Grade, GradeCost, GradeKey, GradeResult};
pub use id::{AgentId, EnvironmentId, FileId, OutcomeId, SessionId, VaultId, digest};
pub use json_text::Members;
pub use launch::{Launch, Mount};
pub use money::Money;
pub use outcome::{Outcome, OutcomeChoice, OutcomeDraft, Rubric};
pub use percent::{exact_percent, percent, percent_beside};
pub use raw::{Label, Raw};
pub use reference::{
    AgentRef, Directory, EnvironmentRef, LOCAL_AGENT, Listed, Names, OutcomeRef, SessionRef,
};
pub use repository::{Checkout, Repository};
pub use reworded::align_criteria;
pub use rubric::{Parts, after_marker};
pub use run_key::{KEY_TAG, RunKey, split_attempt};
pub use sandbox::{Networking, Package, Sandbox};
pub use session::{
    Action, Evaluation, Field, PendingAction, Session, SessionFile, SessionStatus, SpendLimit,
    Stop, StopReason,
};
pub use session_verdict::SessionVerdict;
pub use shared_text::SharedText;
pub use tag::{has_tag, tag_key};
pub use text::{BLANK, clean, counted, excerpt, listed, pair, printable};
pub use time::{age, ago, date, duration, time};

pub use tokens::{Price, Tokens};
pub use words::{Wording, Words};
