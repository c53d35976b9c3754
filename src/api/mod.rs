//! Typed clients for the two services, behind the traits in `service`. Nothing here prints or knows
//! clap.

mod checks;
mod claude;
mod directory;
mod download;
mod feed;
mod history;
mod info;
mod paging;
mod provider;
mod replay;
mod service;
mod session_filter;
mod summary;
pub mod transport;
mod vetta;
mod wire;

pub use checks::reject_flags;
pub use claude::Claude;
pub use directory::{agent_id, directory};
pub use download::download;
pub use feed::{Feed, FeedItem};
pub use history::History;

pub use info::ProviderInfo;
pub use paging::{ListOptions, Pages, READS_AT_A_TIME, Selection};
pub use provider::Provider;
pub use replay::replay;
pub use service::{Confirmation, Delivery, Opened, Plan, Prepared, Service, Sessions, Stopped};
pub use session_filter::SessionFilter;
pub use summary::{fields_in_words, tokens_in_words};
pub use vetta::Vetta;
