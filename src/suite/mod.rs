//! What to run: a suite file, its datasets, and the cases that are chosen from them.

mod case;
mod file;
#[cfg(test)]
pub mod fixtures;
mod items;
mod known_answer;
mod must_meet;
mod selection;

pub use case::{Case, DatasetOutline, FilledCell, Suite};
pub use file::{Overrides, SuiteFile};
pub use items::Items;
pub use known_answer::{Expect, KnownAnswer};
pub use must_meet::Required;
pub use selection::{Chooser, Selection};
