//! Which trial of an A/B test is next, and what its pairs show so far. Pure.

use std::collections::HashMap;

use super::{Rounds, Tally};
use crate::{
    results::{
        Pair, TrialStatus,
        ab::{Limit, Results},
    },
    run::ledger::TrialId,
};

/// The arm of each side. With a stored baseline only the new one runs.
pub const ARMS: Pair<usize> = Pair { old: 1, new: 0 };

const GAPS_IN_A_ROW: usize = 20;

/// The seed alone gives the order of all pairs. The results of the earlier ones alone say which are
/// passed over, so a second command counts the same, whatever was in flight.
pub struct Sequence {
    rounds: Rounds,
    /// For the overall test.
    most_pairs: usize,
    /// The new side's trial of each pair that was wanted when it was drawn.
    drawn: Vec<TrialId>,
    /// Every earlier one has been counted or passed over.
    place: usize,
    /// No trial of an earlier pair is waiting.
    cursor: usize,
    results: HashMap<TrialId, TrialStatus>,
    /// How many of the last pairs that were counted lack a verdict.
    gaps: usize,
    /// Of the pairs from the first on, as far as all have ended. Counting them as they end would
    /// favour whichever result comes sooner.
    pub tally: Tally,
    /// The pairs in the tally, those of the overall test first.
    pub counted: Vec<(TrialId, Results)>,
    /// The overall test's wealth after each of its pairs.
    pub path: Vec<[f64; 2]>,
}

impl Sequence {
    pub fn new(tally: Tally, rounds: Rounds, most_pairs: usize) -> Self {
        Self {
            rounds,
            most_pairs,
            drawn: Vec::new(),
            place: 0,
            cursor: 0,
            results: HashMap::new(),
            gaps: 0,
            tally,
            counted: Vec::new(),
            path: Vec::new(),
        }
    }

    /// The trials that a pair takes, the old one first.
    pub fn sides(&self, id: TrialId) -> impl Iterator<Item = TrialId> + use<> {
        let arms = [ARMS.old, ARMS.new].into_iter();
        arms.skip(usize::from(self.tally.overall.stored.is_some()))
            .map(move |arm| TrialId { arm, ..id })
    }

    /// The first pair that is wanted, from this place on, and its own place.
    fn wanted_from(&mut self, mut place: usize) -> Option<(usize, TrialId)> {
        while !(self.tally.wants_every_case() && place >= self.most_pairs) {
            match self.drawn.get(place) {
                Some(&id) if self.tally.wants(id.case, id.number) => return Some((place, id)),
                Some(_) => place += 1,
                None => {
                    let (case, number) = self.rounds.draw();
                    if self.tally.wants(case, number) {
                        self.drawn.push(TrialId { number, case, arm: ARMS.new });
                    } else if self.tally.is_past(number) {
                        break;
                    }
                }
            }
        }
        None
    }

    fn result(&self, pair: TrialId) -> Option<Results> {
        let of = |arm| self.results.get(&TrialId { arm, ..pair }).copied();
        let has_ended = self.sides(pair).all(|id| self.results.contains_key(&id));
        Some(Results { old: of(ARMS.old), new: of(ARMS.new).filter(|_| has_ended)? })
    }

    pub fn end(&mut self, id: TrialId, status: TrialStatus) {
        self.results.insert(id, status);
        while let Some((place, pair)) = self.wanted_from(self.place)
            && let Some(results) = self.result(pair)
        {
            self.gaps = if results.missing() == 0 { 0 } else { self.gaps + 1 };
            self.tally.add(pair.case, pair.number, results);
            self.counted.push((pair, results));
            if self.path.len() < self.tally.overall.pairs {
                self.path.push(self.tally.overall.wealth());
            }
            self.place = place + 1;
        }
    }

    /// A trial that had started is waiting again.
    pub fn rewind(&mut self) {
        self.cursor = self.place;
    }

    /// `None` at a limit or an answer, and while the trials that are running may make it needless.
    /// With `is_cautious` it names only a trial that is needed whatever the running ones give.
    pub fn next(
        &mut self,
        is_waiting: impl Fn(TrialId) -> bool,
        is_cautious: bool,
    ) -> Option<TrialId> {
        if self.gaps >= GAPS_IN_A_ROW {
            return None;
        }
        let id = loop {
            let pair;
            (self.cursor, pair) = self.wanted_from(self.cursor.max(self.place))?;
            match self.sides(pair).find(|id| !self.results.contains_key(id) && is_waiting(*id)) {
                Some(id) => break id,
                None => self.cursor += 1,
            }
        };
        // One slow trial holds up the count, and must not leave the others spending without end.
        let (mut ahead, mut uncounted) = (self.tally.clone(), 0);
        for pair in &self.drawn[self.place..self.cursor] {
            uncounted += usize::from(self.tally.wants(pair.case, pair.number));
            if let Some(results) =
                self.result(*pair).filter(|_| ahead.wants(pair.case, pair.number))
            {
                ahead.add(pair.case, pair.number, results);
            }
        }
        let may_be_unneeded = is_cautious && self.tally.could_narrow_within(uncounted);
        (ahead.wants(id.case, id.number) && !may_be_unneeded).then_some(id)
    }

    /// The limit that the count has reached, if any.
    pub fn limit(&mut self) -> Option<Limit> {
        match self.wanted_from(self.place) {
            None if self.tally.wants_every_case() => Some(Limit::Trials),
            None => Some(Limit::Tag).filter(|_| self.tally.answer().is_none()),
            Some(_) => (self.gaps >= GAPS_IN_A_ROW).then_some(Limit::NoVerdicts),
        }
    }
}

#[cfg(test)]
impl Sequence {
    /// Of fresh pairs, with no tags.
    pub fn plain(margin: &str, rounds: Rounds, most_pairs: usize) -> Self {
        Self::new(Tally::new(margin.parse().unwrap(), Default::default(), None), rounds, most_pairs)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fastrand::Rng;

    use super::*;
    use crate::{
        results::ab::Answer,
        run::ab::{Guard, Guards},
    };
    use TrialStatus::*;

    /// Of 40 cases, with small tags that overlap.
    fn sequence(most_pairs: usize) -> Sequence {
        let tags =
            [vec![0], vec![0, 1], vec![2, 3, 4]].map(|cases| Guard { name: String::new(), cases });
        let tally = Tally::new("0.2".parse().unwrap(), Guards::new(tags.into()).into(), None);
        Sequence::new(tally, Rounds::new((0..40).collect(), 1), most_pairs)
    }

    /// Trials end in an order that `order` draws, with results that `seed` draws. Gives the pairs
    /// that were counted, the answer, and the number of trials started.
    fn play(
        seed: u64,
        order: u64,
        concurrency: usize,
        is_cautious: bool,
    ) -> (Vec<TrialId>, Option<Answer>, usize) {
        let (mut test, mut random) = (sequence(300), Rng::with_seed(order));
        let (mut started, mut running) = (HashSet::new(), Vec::new());
        loop {
            while running.len() < concurrency
                && let Some(id) = test.next(|id| !started.contains(&id), is_cautious)
            {
                started.insert(id);
                running.push(id);
            }
            let Some(place) = random.choice(0..running.len()) else {
                assert!(test.tally.answer().is_some() || test.limit().is_some());
                return (
                    test.counted.iter().map(|(id, _)| *id).collect(),
                    test.tally.answer(),
                    started.len(),
                );
            };
            let id: TrialId = running.swap_remove(place);
            let roll = Rng::with_seed(seed << 32 | (id.number * 80 + id.case * 2 + id.arm) as u64)
                .u8(..40);
            let is_broken = seed.is_multiple_of(3) && id.case == 0 && id.arm == ARMS.new;
            test.end(
                id,
                match roll {
                    0 => NoVerdict,
                    10.. if !is_broken => Passed,
                    _ => Failed,
                },
            );
        }
    }

    #[test]
    fn the_same_pairs_count_in_whatever_order_trials_end() {
        for seed in 0..50 {
            let [one, many] = [play(seed, 1, 1, false), play(seed, 2, 20, false)];
            assert_eq!((one.0, one.1), (many.0, many.1));
        }
    }

    #[test]
    fn a_cautious_test_starts_no_trial_that_it_does_not_count() {
        for seed in 0..50 {
            let (counted, _, started) = play(seed, seed, 20, true);
            assert_eq!(started, counted.len() * 2);
        }
    }

    #[test]
    fn a_trial_that_hangs_does_not_let_the_others_run_to_the_limit() {
        let mut test = Sequence::plain("0.1", Rounds::new(vec![0, 1, 2], 1), 1000);
        let mut started = HashSet::new();
        while let Some(id) = test.next(|id| !started.contains(&id), false) {
            started.insert(id);
            if started.len() > 1 {
                test.end(id, Passed);
            }
        }
        assert_eq!((test.tally.pairs, started.len()), (0, 78));
    }

    #[test]
    fn after_the_overall_test_only_open_tags_are_drawn_and_not_for_ever() {
        let mut test = sequence(1000);
        while let Some(id) = test.next(|_| true, false) {
            let is_missing = id.case == 0 && id.arm == ARMS.new && id.number % 4 > 0;
            test.end(id, if is_missing { NoVerdict } else { Passed });
        }
        let for_tags = &test.counted[test.tally.overall.pairs..];
        assert!(for_tags.iter().all(|(id, _)| id.case < 5));
        let open = Vec::from_iter(test.tally.open_tags().map(|(_, tag)| tag.pairs));
        assert_eq!((open[0], test.tally.answer(), test.limit()), (500, None, Some(Limit::Tag)));
    }
}
