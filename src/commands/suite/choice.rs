//! The flags that choose some of the cases.

use clap::Args;

use crate::{commands::flags::text, suite::Selection};

#[derive(Args)]
pub struct ChoiceFlags {
    /// Only the case of this name, or those that match this glob; repeat it for more
    #[arg(long, value_name = "GLOB", value_parser = text)]
    case: Vec<String>,
    /// Only the cases with this tag; repeat it for more
    #[arg(long, value_name = "NAME", value_parser = text)]
    tag: Vec<String>,
}

impl ChoiceFlags {
    pub fn selection(&self) -> Selection {
        Selection { cases: self.case.clone(), tags: self.tag.clone() }
    }
}
