//! The items of one case's rubric, and which of them a grader's mark is for.

use std::ops::Range;

use super::case::Case;
use crate::model::{Criterion, Parts, SharedText, Wording};

#[derive(Default)]
pub struct Items {
    /// As they are written, with any placeholders.
    names: Vec<String>,
    wordings: Vec<Wording>,
    /// For each, the place of the part that it is nested in, or else its own.
    parts: Vec<usize>,
}

impl Items {
    pub fn of(case: &Case) -> Self {
        let Some(rubric) = case.rubric_text().map(SharedText::get) else { return Self::default() };
        Self::new(&rubric, &case.parts(&rubric), |place| case.as_written(&rubric, place))
    }

    /// Of a rubric that has no placeholders.
    pub fn of_rubric(rubric: &str) -> Self {
        Self::new(rubric, &Parts::of(rubric, []), |place| rubric[place].into())
    }

    fn new(rubric: &str, parts: &Parts, as_written: impl Fn(Range<usize>) -> String) -> Self {
        let mut items = Self::default();
        let starts = Vec::from_iter(parts.with_nested().take(parts.count()).map(|part| part.start));
        for place in parts.with_nested() {
            items
                .parts
                .push(starts.partition_point(|start| *start <= place.start).saturating_sub(1));
            items.wordings.push(Wording::of(&Parts::name(&rubric[place.clone()])));
            items.names.push(Parts::name(&as_written(place)));
        }
        items
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The places of those with exactly this name.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let key = Wording::key(&Parts::name(name));
        (0..self.names.len()).filter(|place| Wording::key(&self.names[*place]) == key).collect()
    }

    /// There are several only where the rubric repeats itself.
    pub fn marked_by(&self, mark: &Criterion) -> Vec<usize> {
        if mark.is_check { Vec::new() } else { Wording::named_by(mark.label(), &self.wordings) }
    }

    pub fn part_of(&self, place: usize) -> usize {
        self.parts[place]
    }

    /// The item that a grader's name for a criterion means, or else that name.
    pub fn file_under<'a>(&'a self, name: &'a str) -> &'a str {
        let places = Wording::named_by(name, &self.wordings);
        places.first().map_or(Wording::without_marker(name), |place| &self.names[*place])
    }
}
