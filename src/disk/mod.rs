//! The user's files.

mod cache;
mod identity;
mod name;
mod scratch;
mod spool;
mod text;
mod tree;
mod write;

pub use cache::{Cache, cache_folder};
pub use identity::{FileIdentity, is_same_file, sha256};
pub use name::safe_name;
pub use scratch::{remove_scratch, remove_tree, scratch_folder};
pub use spool::{LongText, Spool};
pub use text::{
    SAVE_AS_UTF8, begins_with, inline_rubric, is_stdin, line_breaks, not_utf8, path_meant_by,
    plain_line_ends, read_json_object, read_maybe_blank, read_rubric, read_text, stream_text,
    unreadable,
};
pub use tree::{files_under, git_ignores, listed_in_ignore, project_files, tracked_though_ignored};
pub use write::{Access, draft_in, is_special, replace};
