//! The flags that page a list.

use clap::Args;

use super::text;
use crate::api::ListOptions;

const DEFAULT_ROWS: u32 = 20;

#[derive(Args)]
pub struct ListFlags {
    /// List at most this many, newest first [default: 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Go on from an earlier page's `next_cursor`
    #[arg(long, value_name = "CURSOR", value_parser = text)]
    after: Option<String>,
    /// List every page
    #[arg(long, conflicts_with = "limit")]
    all: bool,
}

impl ListFlags {
    pub fn options(&self) -> ListOptions {
        ListOptions {
            limit: (!self.all).then(|| self.limit.unwrap_or(DEFAULT_ROWS) as usize),
            after: self.after.clone(),
        }
    }
}
