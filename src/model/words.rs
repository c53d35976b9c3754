//! Compares the names of criteria by their words.

use unicode_width::UnicodeWidthChar;

use super::rubric::after_marker;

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

    fn count(&self) -> usize {
        self.0.len()
    }
}

/// A criterion's name, ready to be matched with a grader's wording of it.
pub struct Wording {
    key: String,
    words: Words,
}

impl Wording {
    pub fn of(name: &str) -> Self {
        Self { key: Self::key(name), words: Words::of(name) }
    }

    /// What is the same for two spellings of one name. It keeps signs, as in `< 5` and `> 5`.
    pub fn key(name: &str) -> String {
        let name = name.replace(['*', '`'], "").to_lowercase();
        Vec::from_iter(name.split_whitespace()).join(" ").trim_end_matches(['.', ':']).into()
    }

    /// Graders often copy an item with its number or bullet.
    pub fn without_marker(name: &str) -> &str {
        after_marker(name.trim()).unwrap_or(name.trim())
    }

    /// The places of the criteria that a grader's words begin, or that begin them. There are several
    /// only where the rubric repeats itself: words that could mean either of two name neither.
    pub fn named_by(name: &str, criteria: &[Self]) -> Vec<usize> {
        let mark = Self::of(Self::without_marker(name));
        let (own, key) = (&mark.words, Self::key(name));
        // The more words they share the better, and best where the criterion has no others.
        let fit = |one: &Self| {
            let is_same = one.key == mark.key || one.key == key;
            let shared = one.words.count().min(own.count());
            (is_same || one.words.one_begins_the_other(own))
                .then(|| (is_same, shared, one.words == *own))
        };
        let best = criteria.iter().filter_map(fit).max();
        let is_best = |place: &usize| best.is_some() && fit(&criteria[*place]) == best;
        let places: Vec<_> = (0..criteria.len()).filter(is_best).collect();
        let are_alike = places.iter().all(|place| criteria[*place].key == criteria[places[0]].key);
        if are_alike { places } else { Vec::new() }
    }
}
