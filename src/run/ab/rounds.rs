//! The order of an A/B test's cases: round after round of them all, each round shuffled.

use fastrand::Rng;

/// Never ends. A journal or a run key holds only the seed, so a later release must draw the same.
pub struct Rounds {
    random: Rng,
    cases: Vec<usize>,
    drawn: usize,
}

impl Rounds {
    /// `cases` is not empty.
    pub fn new(cases: Vec<usize>, seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), cases, drawn: 0 }
    }

    /// The next case, and its round from 1.
    pub fn draw(&mut self) -> (usize, usize) {
        let (round, place) = (self.drawn / self.cases.len(), self.drawn % self.cases.len());
        let chosen = self.random.u64(place as u64..self.cases.len() as u64);
        self.cases.swap(place, chosen as usize);
        self.drawn += 1;
        (self.cases[place], round + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_rounds_in_every_release() {
        let mut rounds = Rounds::new(vec![0, 1, 2, 3], 7);
        let drawn: [_; 8] = std::array::from_fn(|_| rounds.draw());
        assert_eq!(drawn.map(|(_, round)| round), [1, 1, 1, 1, 2, 2, 2, 2]);
        assert_eq!(drawn.map(|(case, _)| case), [3, 1, 0, 2, 3, 1, 2, 0]);
    }
}
