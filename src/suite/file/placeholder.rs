//! Finds the `{{column}}` placeholders in a text.

use std::ops::Range;

/// A column's name without its letter case and spacing, by which two names are the same.
pub fn column_key(name: &str) -> String {
    let words = name.trim_start_matches('\u{FEFF}').split_whitespace();
    Vec::from_iter(words).join(" ").to_lowercase()
}

/// Where each stands with its braces, and the name between them.
pub fn placeholders(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices('{').filter_map(|(start, _)| {
        let rest = text[start..].strip_prefix("{{")?;
        let (name, after) = rest.split_at(rest.find(['{', '}', '"', '\n'])?);
        let is_column =
            after.starts_with("}}") && !name.trim().is_empty() && !has_single_quote(name);
        is_column.then(|| (start..start + name.len() + 4, name.trim()))
    })
}

/// The apostrophe in `customer's note` is none.
fn has_single_quote(name: &str) -> bool {
    name.match_indices('\'').any(|(at, _)| {
        !(name[..at].ends_with(char::is_alphabetic)
            && name[at + 1..].starts_with(char::is_alphabetic))
    })
}
