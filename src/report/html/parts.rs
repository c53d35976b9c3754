//! The small pieces that every page has.

use maud::{Markup, html};

use crate::{
    model::{clean, excerpt},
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

/// Someone else's text, with its own lines.
pub fn quoted(text: &str) -> Markup {
    let cut = text.char_indices().nth(TEXT_CHARACTERS).map(|(end, _)| end);
    html! {
        div.text { (clean(&text[..cut.unwrap_or(text.len())])) }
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

    /// One that is left out where no cost is known.
    pub fn cost(value: Option<impl ToString>, note: impl Into<String>) -> Self {
        Self::new("Cost", Some(value.map(|value| value.to_string()).unwrap_or_default()), note)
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
