//! The small pieces that every page has.

use maud::{Markup, PreEscaped, html};

use crate::{
    model::{Money, clean, counted, excerpt, printable},
    results::Counts,
    ui::doc::Tone,
};

/// A browser lays out longer texts slowly.
const TEXT_CHARACTERS: usize = 100_000;
const NAME_CHARACTERS: usize = 120;

impl Tone {
    /// In page.css.
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Doubtful => "doubt",
            Self::Bad => "bad",
            Self::Plain | Self::Strong | Self::Faint => "plain",
        }
    }

    /// No meaning rests on colour alone.
    pub(super) fn mark(self) -> &'static str {
        match self {
            Self::Good => "✓",
            Self::Doubtful => "?",
            Self::Bad => "✗",
            Self::Plain | Self::Strong | Self::Faint => "–",
        }
    }
}

/// Someone else's text as it was, less what only a terminal obeys. The style sheet keeps its
/// direction from the text around it.
pub fn verbatim(text: &str) -> Markup {
    let markup = html! { (printable(text)) }.0;
    // As references, so that they cannot reverse the file's own source in an editor.
    PreEscaped(markup.replace('\u{202D}', "&#x202D;").replace('\u{202E}', "&#x202E;"))
}

/// The same in a box, with its own lines.
pub fn quoted(text: &str) -> Markup {
    let cut = text.char_indices().nth(TEXT_CHARACTERS).map(|(end, _)| end);
    html! {
        div.text { (verbatim(&text[..cut.unwrap_or(text.len())])) }
        @if cut.is_some() { p.note { "Cut here. " code { "vetta suite show" } " has the rest." } }
    }
}

pub fn name(text: &str) -> String {
    clean(&excerpt(text, NAME_CHARACTERS))
}

/// One of our own sentences, in which backticks mark a name.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in clean(text).split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

pub fn mean_cost(cost: Option<Money>) -> String {
    or_dash(cost.map(Money::rounded))
}

pub struct Figure {
    pub label: &'static str,
    pub value: String,
    pub note: String,
    pub tone: Tone,
}

impl Figure {
    pub fn new(label: &'static str, value: Option<impl ToString>, note: impl Into<String>) -> Self {
        Self { label, value: or_dash(value), note: note.into(), tone: Tone::Plain }
    }

    /// One that is left out where it has no value.
    pub fn if_known(
        label: &'static str,
        value: Option<impl ToString>,
        note: impl Into<String>,
    ) -> Self {
        Self::new(label, Some(value.map(|value| value.to_string()).unwrap_or_default()), note)
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

pub fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}

pub fn figures(figures: &[Figure]) -> Markup {
    html! {
        dl.figures {
            @for Figure { label, value, note, tone } in figures.iter().filter(|figure| !figure.value.is_empty()) {
                div.(tone.class()) { dt { (label) } dd.value { (value) } dd.note { (note) } }
            }
        }
    }
}

/// The trials that have no result, each kind under its own name.
pub fn lacking(counts: Counts) -> Vec<String> {
    let kinds = [(counts.no_verdict, "with no verdict"), (counts.not_run, "not run")];
    kinds
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect()
}

/// On a page from which `suite show` has left cases out, each figure stands under one of these two.
pub fn of_the_whole(is_partial: bool) -> Markup {
    html! { @if is_partial { h2.scope { "The whole run" } } }
}

pub fn of_the_part(cases: usize) -> Markup {
    html! { h2.scope { "Only the " (counted(cases, "case")) " on this page" } }
}
