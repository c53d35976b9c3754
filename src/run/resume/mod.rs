//! Goes on from an earlier command, by its journal or its run key.

mod journal;
mod keys;
mod rejoins;

pub use journal::{Journal, Step};
pub use keys::{FoundCounts, Keys};
pub use rejoins::{Rejoin, Rejoins};
