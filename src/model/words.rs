//! Compares the names of criteria by their words.

use unicode_width::UnicodeWidthChar;

/// A name without its case, punctuation and Markdown.
#[derive(PartialEq)]
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let mut spaced = String::new();
        for c in name.to_lowercase().chars() {
            // Chinese and Japanese have no spaces, so each wide character counts as a word.
            if c.width() == Some(2) { spaced.extend([' ', c, ' ']) } else { spaced.push(c) }
        }
        let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.map(String::from).collect();
        // The last word before an ellipsis may be half a word.
        if words.len() > 2 && (name.ends_with("...") || name.ends_with('…')) {
            words.pop();
        }
        if words.len() > 2 && ["the", "a", "an"].contains(&words[0].as_str()) {
            words.remove(0);
        }
        Self(words)
    }

    pub fn one_begins_the_other(&self, other: &Self) -> bool {
        let (own, other) = (&self.0, &other.0);
        !own.is_empty() && !other.is_empty() && (own.starts_with(other) || other.starts_with(own))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
