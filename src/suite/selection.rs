//! Which cases of a suite or a report a command is about.

use std::collections::BTreeSet;

use glob::Pattern;

use crate::model::{Error, Result, has_tag, nearest};

/// Names and tags that are kept for a hint. A dataset may have millions.
const SAMPLE: usize = 2_000;
const TAGS_IN_A_HINT: usize = 12;

/// A case is chosen if it fits each kind that is given, and any one of that kind.
#[derive(Default)]
pub struct Selection {
    /// Names or globs.
    pub cases: Vec<String>,
    pub tags: Vec<String>,
}

impl Selection {
    pub fn is_everything(&self) -> bool {
        self.cases.is_empty() && self.tags.is_empty()
    }
}

struct Name<'a> {
    typed: &'a str,
    glob: Option<Pattern>,
    has_matched: bool,
}

/// Applies a selection to one case at a time, and remembers what matched nothing.
pub struct Chooser<'a> {
    selection: &'a Selection,
    names: Vec<Name<'a>>,
    unmatched_tags: Vec<&'a String>,
    has_matched: bool,
    some_names: Vec<String>,
    some_tags: BTreeSet<String>,
}

impl<'a> Chooser<'a> {
    pub fn new(selection: &'a Selection) -> Self {
        let name = |typed: &'a String| Name {
            typed,
            // The parser allows `**` only between slashes, which mean nothing in a name.
            glob: Pattern::new(&typed.replace("**", "*"))
                .ok()
                .filter(|_| Pattern::escape(typed) != *typed),
            has_matched: false,
        };
        Self {
            selection,
            names: selection.cases.iter().map(name).collect(),
            unmatched_tags: selection.tags.iter().collect(),
            has_matched: false,
            some_names: Vec::new(),
            some_tags: BTreeSet::new(),
        }
    }

    pub fn has_globs(&self) -> bool {
        self.names.iter().any(|name| name.glob.is_some())
    }

    /// If it has globs, give it every name before `chooses`, since a case's exact name is no glob.
    pub fn note_name(&mut self, name: &str) {
        self.names.iter_mut().filter(|own| own.typed == name).for_each(|own| own.glob = None);
    }

    pub fn chooses(&mut self, name: &str, tags: &[String]) -> bool {
        let mut by_name = self.names.is_empty();
        for own in &mut self.names {
            if own.typed == name || own.glob.as_ref().is_some_and(|glob| glob.matches(name)) {
                (own.has_matched, by_name) = (true, true);
            }
        }
        let wanted = &self.selection.tags;
        let by_tag = wanted.is_empty() || wanted.iter().any(|tag| has_tag(tags, tag));
        self.unmatched_tags.retain(|tag| !has_tag(tags, tag));
        self.has_matched |= by_name && by_tag;
        if self.some_names.len() < SAMPLE {
            self.some_names.push(name.into());
        }
        if self.some_tags.len() < SAMPLE {
            self.some_tags.extend(tags.iter().cloned());
        }

        by_name && by_tag
    }

    /// Refuses a name or a tag that matched no case, as it is probably misspelt.
    pub fn check(&self) -> Result<()> {
        if let Some(Name { typed, glob, .. }) = self.names.iter().find(|name| !name.has_matched) {
            let near = nearest(typed, self.some_names.iter().map(String::as_str));
            let hint = match (near.first(), self.some_names.first()) {
                (Some(near), _) => format!("did you mean `{near}`?"),
                (None, Some(first)) => format!("give a case's name, such as `{first}`, or a glob"),
                (None, None) => "there are no cases".into(),
            };
            let verb = if glob.is_some() { "matches" } else { "is named" };
            return Err(Error::usage(format!("--case: no case {verb} `{typed}`"), hint));
        }
        if let Some(tag) = self.unmatched_tags.first() {
            return Err(self.unknown_tag(tag).at("--tag"));
        }
        if !(self.has_matched || self.names.is_empty()) {
            let hint = "together they choose only the cases that fit both; leave one out";
            return Err(Error::usage("no case fits both --case and --tag", hint));
        }
        Ok(())
    }

    pub fn unknown_tag(&self, tag: &str) -> Error {
        let known = || self.some_tags.iter().map(String::as_str);
        let hint = match nearest(tag, known()).first() {
            Some(near) => format!("did you mean `{near}`?"),
            None if self.some_tags.is_empty() => {
                r#"no case has any; give a case some with tags = ["billing"]"#.into()
            }
            None => {
                let more = if self.some_tags.len() > TAGS_IN_A_HINT { ", …" } else { "" };
                format!(
                    "the tags are {}{more}",
                    Vec::from_iter(known().take(TAGS_IN_A_HINT)).join(", ")
                )
            }
        };
        Error::usage(format!("no case has the tag `{tag}`"), hint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CASES: [(&str, &str); 5] =
        [("a*", "x"), ("ab", "x"), ("a/c", "y"), ("b[1", "y"), ("b1", "z")];

    fn chosen(cases: &[&str], tags: &[&str]) -> Result<String> {
        let owned = |all: &[&str]| all.iter().map(ToString::to_string).collect();
        let selection = Selection { cases: owned(cases), tags: owned(tags) };
        let mut chooser = Chooser::new(&selection);
        CASES.iter().for_each(|(name, _)| chooser.note_name(name));
        let kept = CASES.iter().filter(|(name, tag)| chooser.chooses(name, &owned(&[tag])));
        let names = Vec::from_iter(kept.map(|(name, _)| *name)).join(" ");
        chooser.check().map(|()| names)
    }

    #[test]
    fn an_exact_name_is_no_glob() {
        assert_eq!(chosen(&["a*"], &[]).unwrap(), "a*");
        assert_eq!(chosen(&["a?*", "b[1"], &[]).unwrap(), "a* ab a/c b[1");
    }

    #[test]
    fn one_kind_adds_up_and_two_kinds_narrow() {
        assert_eq!(chosen(&[], &["x", "z"]).unwrap(), "a* ab b1");
        assert_eq!(chosen(&["b*"], &["y"]).unwrap(), "b[1");
        assert!(chosen(&["ab"], &["y"]).is_err() && chosen(&["ab", "c*"], &[]).is_err());
        assert!(chosen(&[], &["x", "w"]).is_err());
    }
}
