//! Finds the `{{column}}` placeholders in a text.

use std::ops::Range;

use crate::model::excerpt;

/// A column's name without its letter case and spacing, by which two names are the same.
pub fn column_key(name: &str) -> String {
    let words = name.trim_start_matches('\u{FEFF}').split_whitespace();
    Vec::from_iter(words).join(" ").to_lowercase()
}

/// Where each stands with its braces, and the name between them.
pub fn placeholders(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    openings(text).filter_map(|(start, rest)| {
        let name = name_at(rest)?;
        Some((start..start + name.len() + 4, name.trim()))
    })
}

/// What follows the braces that are no placeholder, and yet may begin with a column's name.
pub fn lookalikes(text: &str) -> impl Iterator<Item = String> {
    let others = openings(text).map(|(_, rest)| rest).filter(|rest| name_at(rest).is_none());
    let inner = others.map(|rest| rest.split("}}").next().unwrap_or(rest).trim_start());
    inner.filter(|inner| inner.starts_with(is_in_a_word)).map(|inner| excerpt(inner, 100))
}

pub fn begins_with_column(lookalike: &str, column: &str) -> bool {
    let (text, key) = (column_key(lookalike), column_key(column));
    text.strip_prefix(&key).is_some_and(|rest| !key.is_empty() && !rest.starts_with(is_in_a_word))
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Each `{{` without a backslash before it, and what follows.
fn openings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = text.match_indices('{').map(|(start, _)| start);
    let unescaped =
        starts.filter(|start| !["\\", "\\{"].iter().any(|end| text[..*start].ends_with(end)));
    unescaped.filter_map(|start| Some((start, text[start..].strip_prefix("{{")?)))
}

fn name_at(rest: &str) -> Option<&str> {
    let (name, after) = rest.split_at(rest.find(['{', '}', '"', '\n'])?);
    (after.starts_with("}}") && !name.trim().is_empty() && !has_single_quote(name)).then_some(name)
}

/// The apostrophe in `customer's note` is none.
fn has_single_quote(name: &str) -> bool {
    name.match_indices('\'').any(|(at, _)| {
        !(name[..at].ends_with(char::is_alphabetic)
            && name[at + 1..].starts_with(char::is_alphabetic))
    })
}
