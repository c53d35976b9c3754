//! A criterion that needs no model.

use std::sync::Arc;

use regex::Regex;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::number::Number;
use crate::{
    disk,
    local::process::ShellCommand,
    model::{Error, Result, excerpt},
};

const QUOTED_CHARACTERS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum CheckKind {
    Equals,
    Contains,
    NotContains,
    Matches,
    NotMatches,
    Number,
    Json,
    Command,
}

#[derive(Debug)]
pub struct Check {
    /// It has no cell filled in, as the agent is told it.
    pub name: Arc<str>,
    pub test: Test,
}

#[derive(Debug)]
pub enum Test {
    /// With the text, the pattern or the number.
    Text(CheckKind, Box<str>),
    /// One that many cases share is compiled once.
    Pattern(CheckKind, Regex),
    Command(ShellCommand),
}

impl CheckKind {
    pub fn is_pattern(self) -> bool {
        matches!(self, Self::Matches | Self::NotMatches)
    }
}

pub fn compile(pattern: &str) -> Result<Regex> {
    Regex::new(pattern).map_err(|error| {
        let why = error.to_string();
        let why = why.rsplit_once("error: ").map_or(why.as_str(), |(_, why)| why);
        Error::usage(
            format!("not a regular expression: {why}"),
            "write it in single quotes, with a backslash before each ( [ . * + ? that is only text",
        )
    })
}

impl Test {
    pub fn text(kind: CheckKind, text: &str) -> Result<Self> {
        if kind == CheckKind::Number && Number::last_in(text).is_none() {
            return Err(Error::usage(
                format!("`{}` holds no number", excerpt(text, 60)),
                "write it in digits, or use `equals`",
            ));
        }
        Ok(Self::Text(kind, text.into()))
    }
}

impl Check {
    /// `--check-cmd`
    pub fn of_flag(line: String) -> Self {
        Self {
            name: Self::name_of(CheckKind::Command, &line).into(),
            test: Test::Command(ShellCommand::here(line)),
        }
    }

    /// As it would be written in a suite.
    pub fn name_of(kind: CheckKind, written: &str) -> String {
        match kind {
            CheckKind::Json => "json = true".into(),
            _ if written.contains(['"', '\\']) => format!("{kind} = '{written}'"),
            _ => format!("{kind} = \"{written}\""),
        }
    }

    pub fn command(&self) -> Option<&ShellCommand> {
        if let Test::Command(command) = &self.test { Some(command) } else { None }
    }

    pub fn kind_and_text(&self) -> (CheckKind, &str) {
        match &self.test {
            Test::Text(kind, text) => (*kind, text),
            Test::Pattern(kind, pattern) => (*kind, pattern.as_str()),
            Test::Command(command) => (CheckKind::Command, &command.line),
        }
    }

    /// For a fingerprint.
    pub fn identity(&self) -> Value {
        let (kind, text) = self.kind_and_text();
        json!([self.name, kind.to_string(), text])
    }

    /// How the answer misses a check that is no command, if it does.
    pub(super) fn miss(&self, answer: &str) -> Result<Option<String>> {
        let (answer, (kind, text)) = (&disk::plain_line_ends(answer.trim()), self.kind_and_text());
        let quoted = |text: &str| format!("`{}`", excerpt(text, QUOTED_CHARACTERS));
        let found = || {
            let find = |pattern: &Regex| pattern.find(answer).map(|found| found.as_str());
            if let Test::Pattern(_, pattern) = &self.test {
                Ok(find(pattern))
            } else {
                compile(text).map(|pattern| find(&pattern))
            }
        };
        Ok(match kind {
            CheckKind::Equals => (folded(answer) != folded(text.trim()))
                .then(|| format!("the answer is not {}", quoted(text))),
            CheckKind::Contains => (!folded(answer).contains(&folded(text)))
                .then(|| format!("the answer lacks {}", quoted(text))),
            CheckKind::NotContains => folded(answer)
                .contains(&folded(text))
                .then(|| format!("the answer holds {}", quoted(text))),
            CheckKind::Matches => {
                found()?.is_none().then(|| format!("nothing in the answer fits {}", quoted(text)))
            }
            CheckKind::NotMatches => {
                found()?.map(|found| format!("the answer holds {}", quoted(found)))
            }
            CheckKind::Number => match (Number::last_in(answer), Number::last_in(text)) {
                (Some(last), Some(wanted)) => (last != wanted).then(|| {
                    format!(
                        "the last number is {}, not {wanted}",
                        excerpt(&last.to_string(), QUOTED_CHARACTERS)
                    )
                }),
                _ => Some("the answer holds no number".into()),
            },
            CheckKind::Json => serde_json::from_str::<IgnoredAny>(answer)
                .err()
                .map(|error| format!("the answer is not one JSON value: {error}")),
            CheckKind::Command => None,
        })
    }
}

/// By way of capitals, so that `ß` is `ss` and Greek has one sigma.
fn folded(text: &str) -> String {
    text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::{CheckKind::*, *};

    #[test]
    fn each_kind_takes_one_answer_and_refuses_another() {
        for (kind, text, good, bad) in [
            (Equals, "Straße ", " STRASSE\n", "strasse 1"),
            (Equals, "a\nb", "a\r\nb", "a b"),
            (Contains, "ΟΔΟΣ", "η οδος.", "οδό"),
            (NotContains, "Sorry", "fine", "so SORRY"),
            (Matches, "^[A-Z]+$", " ABC\n", "abc"),
            (NotMatches, r"\d{4}", "1 2 3 4", "card 4111"),
            (Number, "#### 18", "9 * 2 = $18.", "18, I think; or 19"),
            (Json, "", " [1, {}] ", "{} {}"),
            (Json, "", "null", "```json\n{}\n```"),
        ] {
            let check = Check { name: "".into(), test: Test::text(kind, text).unwrap() };
            assert_eq!(check.miss(good).unwrap(), None, "{kind} {good}");
            assert!(check.miss(bad).unwrap().is_some(), "{kind} {bad}");
        }
    }
}
