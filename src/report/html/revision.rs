//! What a revision changed in an answer, word by word.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use maud::{Markup, html};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline, diff_ratio, group_diff_ops};

use super::parts::verbatim;

const WORDS_AROUND: usize = 6;
/// With less in common, the marks would be harder to read than the two answers.
const LEAST_LIKENESS: f32 = 0.3;
/// After this the marks are still right, and only cover more than they need to.
const SEARCH: Duration = Duration::from_millis(200);

pub fn changes(before: &str, after: &str) -> Markup {
    let [old, new] =
        [before, after].map(|text| Vec::from_iter(text.split_inclusive(char::is_whitespace)));
    let [old_words, new_words] =
        [&old, &new].map(|words| Vec::from_iter(words.iter().map(|word| word.trim_end())));
    let steps = capture_diff_slices_deadline(
        Algorithm::Myers,
        &old_words,
        &new_words,
        Some(Instant::now() + SEARCH),
    );
    let is_rewritten = diff_ratio(&steps, old.len(), new.len()) < LEAST_LIKENESS;
    let (groups, text) =
        (group_diff_ops(steps, WORDS_AROUND), |words: &[&str], range: Range<usize>| {
            verbatim(&words[range].concat())
        });
    html! {
        @if groups.is_empty() {
            p.aside { "The revision changed no word of the answer." }
        } @else if is_rewritten {
            p.aside { "The revision rewrote the answer." }
        } @else {
            p.aside { "What the revision changed:" }
            div.changes {
                @for group in &groups {
                    p {
                        @if group.first().is_some_and(|step| step.new_range().start > 0) { "… " }
                        @for (tag, gone, come) in group.iter().map(|step| step.as_tag_tuple()) {
                            @if tag == DiffTag::Equal { (text(&new, come)) } @else {
                                @if !gone.is_empty() { del { (verbatim(old[gone].concat().trim_end())) " " } }
                                @if !come.is_empty() { ins { (text(&new, come)) } }
                            }
                        }
                        @if group.last().is_some_and(|step| step.new_range().end < new.len()) { "…" }
                    }
                }
            }
        }
    }
}
