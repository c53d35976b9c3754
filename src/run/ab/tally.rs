//! All the evidence of an A/B test: on the overall rate, and on each guarded tag. Pure.

use std::rc::Rc;

use super::{Guard, Guards, Sample};
use crate::results::ab::{Answer, Bounds, Evidence, Margin, Results, Standing, TagEvidence};

/// Every pair counts until the overall test answers. If that is `NotWorse`, only those of the tags
/// that are still open do. So a pair that is not wanted now never will be.
#[derive(Clone)]
pub struct Tally {
    pub overall: Evidence,
    pub guards: Rc<Guards>,
    /// One for each of `guards.tags`.
    tags: Vec<TagEvidence>,
    has_collapse: bool,
    pub pairs: usize,
}

impl Tally {
    pub fn new(margin: Margin, guards: Rc<Guards>, stored: Option<&Sample>) -> Self {
        let (overall, count) =
            (Evidence::new(margin, stored.map(Sample::bounds)), guards.tags.len());
        let bounds = |tag: &Guard| Some(Bounds::of_stored(stored?.of(&tag.cases), count));
        let tags = guards.tags.iter().map(|tag| TagEvidence::new(count, bounds(tag)));
        Self { overall, tags: tags.collect(), guards, has_collapse: false, pairs: 0 }
    }

    pub fn tags(&self) -> impl Iterator<Item = (&Guard, &TagEvidence)> {
        self.guards.tags.iter().zip(&self.tags)
    }

    /// Whether the overall test goes on, and so every case is drawn.
    pub fn wants_every_case(&self) -> bool {
        self.overall.answer().is_none() && !self.has_collapse
    }

    fn is_down_to_tags(&self) -> bool {
        self.overall.answer() == Some(Answer::NotWorse) && !self.has_collapse
    }

    /// Those for which a green is waiting.
    pub fn open_tags(&self) -> impl Iterator<Item = (&Guard, &TagEvidence)> {
        let waiting = if self.is_down_to_tags() { usize::MAX } else { 0 };
        self.tags().take(waiting).filter(|(_, evidence)| !evidence.is_cleared)
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.has_collapse {
            true => Some(Answer::Worse),
            false => self.overall.answer().filter(|_| self.open_tags().next().is_none()),
        }
    }

    pub fn standing(&self) -> Standing {
        Standing {
            overall: self.overall,
            pairs: self.pairs,
            open_tags: self.open_tags().count(),
            answer: self.answer(),
        }
    }

    /// A cleared tag would see only the cases that it shares with an open one, which is no fair sample.
    fn tag_wants(&self, tag: usize, round: usize) -> bool {
        self.is_down_to_tags()
            && !self.tags[tag].is_cleared
            && round <= self.guards.tags[tag].last_round()
    }

    pub fn wants(&self, case: usize, round: usize) -> bool {
        self.wants_every_case()
            || self.guards.of_case(case).iter().any(|tag| self.tag_wants(*tag, round))
    }

    /// Whether it wants no pair of this round or a later one.
    pub fn is_past(&self, round: usize) -> bool {
        !self.wants_every_case() && self.open_tags().all(|(tag, _)| round > tag.last_round())
    }

    /// For a pair that it wants.
    pub fn add(&mut self, case: usize, round: usize, results: Results) {
        let (is_for_all, mut has_collapse) = (self.wants_every_case(), false);
        for &tag in self.guards.of_case(case) {
            if is_for_all || self.tag_wants(tag, round) {
                self.tags[tag].add(results);
                has_collapse |= self.tags[tag].has_collapsed();
            }
        }
        if is_for_all {
            self.overall.add(results);
        }
        (self.pairs, self.has_collapse) = (self.pairs + 1, has_collapse);
    }

    /// False only if no results of this many more pairs could make it want fewer.
    pub fn could_narrow_within(&self, more: usize) -> bool {
        match self.wants_every_case() {
            true => {
                self.overall.could_answer_within(more)
                    || self.tags.iter().any(|tag| tag.could_collapse_within(more))
            }
            false => self
                .open_tags()
                .any(|(_, tag)| tag.could_collapse_within(more) || tag.could_clear_within(more)),
        }
    }
}
