//! `must_meet`: the checks and rubric items that no trial may leave unmet.

use std::collections::BTreeSet;

use super::{case::Case, items::Items};
use crate::model::{Error, Result, Wording, nearest};

/// Names that are kept for a hint.
const SAMPLE: usize = 1_000;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct MustMeet {
    pub name: String,
    /// `file:line`
    pub place: String,
}

/// One that a case has.
pub struct Required<'a> {
    pub named: &'a MustMeet,
    pub is_check: bool,
    /// Its places among the rubric's items.
    pub items: Vec<usize>,
}

impl Case {
    /// A name at the top of the file binds only the cases that have such a criterion.
    pub fn required(&self) -> (Items, Vec<Required<'_>>) {
        let items = if self.must_meet.is_empty() { Items::default() } else { Items::of(self) };
        let required = self.must_meet.iter().map(|named| Required {
            named,
            is_check: self
                .checks
                .iter()
                .any(|check| Wording::key(&check.name) == Wording::key(&named.name)),
            items: items.named(&named.name),
        });
        let required = required.filter(|one| one.is_check || !one.items.is_empty()).collect();
        (items, required)
    }
}

/// The names that no case has been seen to have. Each would guard nothing.
#[derive(Clone, Default)]
pub struct UnknownNames {
    names: BTreeSet<MustMeet>,
    some_criteria: BTreeSet<String>,
}

impl UnknownNames {
    pub fn new(names: impl Iterator<Item = MustMeet>) -> Self {
        Self { names: names.collect(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn look_in(&mut self, case: &Case) {
        if self.is_empty() {
            return;
        }
        let (items, required) = case.required();
        self.names.retain(|name| required.iter().all(|one| one.named != name));
        if self.some_criteria.len() < SAMPLE {
            self.some_criteria.extend(
                case.checks
                    .iter()
                    .map(|check| check.name.to_string())
                    .chain(items.names().to_vec()),
            );
        }
    }

    pub fn refuse(&self) -> Result<()> {
        let Some(MustMeet { name, place }) = self.names.first() else { return Ok(()) };
        let hint = match nearest(name, self.some_criteria.iter().map(String::as_str)).first() {
            Some(near) => format!("did you mean `{near}`?"),
            None => "give a check's `name`, or a rubric item's whole text as it is written".into(),
        };
        Err(Error::usage(format!("`must_meet`: no check or rubric item is named `{name}`"), hint)
            .at(place))
    }
}
