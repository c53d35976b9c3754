//! Which trial of an A/B test is next, and what its pairs show so far. Pure.

use std::collections::HashMap;

use super::Rounds;
use crate::{
    results::{
        Pair, TrialStatus,
        ab::{Evidence, Limit, Margin},
    },
    run::ledger::TrialId,
};

/// The arm of each side. With a stored baseline only the new one runs.
pub const ARMS: Pair<usize> = Pair { old: 1, new: 0 };

const GAPS_IN_A_ROW: usize = 20;

pub struct Sequence {
    rounds: Rounds,
    most_pairs: usize,
    has_stored_baseline: bool,
    /// The new side's trial of each pair that has been drawn.
    drawn: Vec<TrialId>,
    /// No trial of an earlier pair is waiting.
    cursor: usize,
    results: HashMap<TrialId, TrialStatus>,
    /// How many of the last pairs that were counted lack a verdict.
    gaps: usize,
    /// Of the pairs from the first on, as far as all have ended. Counting them as they end would
    /// favour whichever result comes sooner.
    pub evidence: Evidence,
    /// Its wealth after each pair.
    pub path: Vec<[f64; 2]>,
}

impl Sequence {
    pub fn new(margin: Margin, rounds: Rounds, most_pairs: usize) -> Self {
        Self {
            rounds,
            most_pairs,
            has_stored_baseline: false,
            drawn: Vec::new(),
            cursor: 0,
            results: HashMap::new(),
            gaps: 0,
            evidence: Evidence::new(margin),
            path: Vec::new(),
        }
    }

    pub fn with_baseline(self, results: impl IntoIterator<Item = (TrialId, TrialStatus)>) -> Self {
        Self { has_stored_baseline: true, results: results.into_iter().collect(), ..self }
    }

    fn pair(&mut self, place: usize) -> Result<Pair<TrialId>, Limit> {
        while self.drawn.len() <= place {
            let (case, number) = self.rounds.draw();
            self.drawn.push(TrialId { number, case, arm: ARMS.new });
        }
        let pair = sides(self.drawn[place]);
        // Going on with the cases that have trials left would test those cases only.
        if self.has_stored_baseline && !self.results.contains_key(&pair.old) {
            return Err(Limit::Baseline);
        }
        if place < self.most_pairs { Ok(pair) } else { Err(Limit::Trials) }
    }

    fn result(&self, trial: TrialId) -> Option<Pair<TrialStatus>> {
        let Pair { old, new } = sides(trial);
        Some(Pair { old: *self.results.get(&old)?, new: *self.results.get(&new)? })
    }

    pub fn end(&mut self, id: TrialId, status: TrialStatus) {
        self.results.insert(id, status);
        while self.evidence.answer().is_none()
            && let Ok(pair) = self.pair(self.evidence.pairs)
            && let Some(result) = self.result(pair.new)
        {
            self.gaps = if result.has_verdicts() { 0 } else { self.gaps + 1 };
            self.evidence.add(result);
            self.path.push(self.evidence.wealth());
        }
    }

    /// A trial that had started is waiting again.
    pub fn rewind(&mut self) {
        self.cursor = self.evidence.pairs;
    }

    /// `None` at a limit or an answer, and while the trials that are running may give the answer.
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
            let Pair { old, new } = self.pair(self.cursor).ok()?;
            match [old, new]
                .into_iter()
                .find(|id| !self.results.contains_key(id) && is_waiting(*id))
            {
                Some(id) => break id,
                None => self.cursor += 1,
            }
        };
        let uncounted = &self.drawn[self.evidence.pairs..self.cursor];
        // One slow trial holds up the count, and must not leave the others spending without end.
        let mut ahead = self.evidence;
        let ended_ones_answer = uncounted.iter().filter_map(|id| self.result(*id)).any(|result| {
            ahead.add(result);
            ahead.answer().is_some()
        });
        let may_be_unneeded = is_cautious && self.evidence.could_answer_within(uncounted.len());
        (self.evidence.answer().is_none() && !ended_ones_answer && !may_be_unneeded).then_some(id)
    }

    /// The limit that the count has reached, if any.
    pub fn limit(&mut self) -> Option<Limit> {
        self.pair(self.evidence.pairs)
            .err()
            .or((self.gaps >= GAPS_IN_A_ROW).then_some(Limit::NoVerdicts))
    }

    /// The results of the pairs that the evidence holds.
    pub fn counted(&self) -> impl Iterator<Item = Pair<TrialStatus>> {
        self.drawn[..self.evidence.pairs].iter().filter_map(|id| self.result(*id))
    }
}

fn sides(id: TrialId) -> Pair<TrialId> {
    Pair { old: TrialId { arm: ARMS.old, ..id }, new: TrialId { arm: ARMS.new, ..id } }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fastrand::Rng;

    use super::*;
    use crate::results::ab::Limit;
    use TrialStatus::*;

    fn sequence(most_pairs: usize) -> Sequence {
        Sequence::new("0.1".parse().unwrap(), Rounds::new(vec![0, 1, 2], 1), most_pairs)
    }

    /// Trials end in an order that `order` draws, with results that `seed` draws. Gives the path and
    /// the number of trials started.
    fn play(
        seed: u64,
        order: u64,
        concurrency: usize,
        is_cautious: bool,
    ) -> (Vec<[f64; 2]>, usize) {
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
                return (test.path, started.len());
            };
            let id: TrialId = running.swap_remove(place);
            let roll =
                Rng::with_seed(seed << 32 | (id.number * 6 + id.case * 2 + id.arm) as u64).u8(..40);
            test.end(
                id,
                match roll {
                    0 => NoVerdict,
                    1..10 => Failed,
                    _ => Passed,
                },
            );
        }
    }

    #[test]
    fn the_evidence_is_the_same_in_whatever_order_trials_end() {
        for seed in 0..50 {
            assert_eq!(play(seed, 1, 1, false).0, play(seed, 2, 20, false).0);
        }
    }

    #[test]
    fn a_cautious_test_starts_no_trial_that_it_does_not_count() {
        for seed in 0..50 {
            let (path, started) = play(seed, seed, 20, true);
            assert_eq!(started, path.len() * 2);
        }
    }

    #[test]
    fn a_trial_that_hangs_does_not_let_the_others_run_to_the_limit() {
        let (mut test, mut started) = (sequence(1000), HashSet::new());
        while let Some(id) = test.next(|id| !started.contains(&id), false) {
            started.insert(id);
            if started.len() > 1 {
                test.end(id, Passed);
            }
        }
        assert_eq!((test.evidence.pairs, started.len()), (0, 78));
    }

    #[test]
    fn a_stored_baseline_ends_the_test_at_the_first_case_that_runs_out() {
        let stored = [(0, 1), (1, 1), (2, 1), (0, 2), (0, 3), (0, 4)];
        let stored = stored.map(|(case, number)| (TrialId { number, case, arm: ARMS.old }, Passed));
        let mut test = sequence(100).with_baseline(stored);
        while let Some(id) = test.next(|_| true, false) {
            assert_eq!(id.arm, ARMS.new);
            test.end(id, Passed);
        }
        assert_eq!(test.limit(), Some(Limit::Baseline));
        assert!((3..=4).contains(&test.evidence.pairs));
    }
}
