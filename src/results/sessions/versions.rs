//! Whether an agent's newest version does worse than the one before it, on the sessions that users had.
//!
//! The new version's n-th session is paired with the old one's n-th, counting back from the new one's
//! first, so every look sees the same pairs. A bet on each pair that differs is fair for equal versions,
//! so the wealth reaches 20 at most one time in 20, however often one looks (Ville's inequality).

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;

use super::{ListedSession, SessionResult};
use crate::{
    model::{Exit, OutcomeId, SessionVerdict, counted},
    results::ab::NEEDED,
};

/// The share of the wealth that is won or lost on a pair that differs.
const STAKE: f64 = 0.4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum VersionFinding {
    Worse,
    NoFall,
    /// The newest version has a session from before `--since`, and is not tested.
    Unchanged,
    #[default]
    NoSession,
    NoEarlierVersion,
    TooFewPairs,
    /// The sessions that could not be read might show a fall.
    Unread,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct VersionTest {
    pub finding: VersionFinding,
    pub new_version: Option<u64>,
    pub old_version: Option<u64>,
    #[serde(flatten)]
    pub pairs: Pairs,
}

/// The counts end at the pair that shows a fall.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Pairs {
    pub pairs: usize,
    only_old_passed: usize,
    only_new_passed: usize,
    /// The new version's sessions for which the old one has none.
    unpaired: usize,
    #[serde(skip)]
    is_worse: bool,
}

/// A session's outcome, and whether it passed.
type Decided<'a> = (Option<&'a OutcomeId>, bool);

impl Pairs {
    /// Each side begins at the change of version.
    fn of<'a>(
        old: impl Iterator<Item = Decided<'a>>,
        new: impl Iterator<Item = Decided<'a>>,
    ) -> Self {
        let mut partners: BTreeMap<_, VecDeque<_>> = BTreeMap::new();
        old.for_each(|(outcome, passed)| partners.entry(outcome).or_default().push_back(passed));
        // As a logarithm, which a long winning run of the new version cannot round to nothing.
        let (mut pairs, mut wealth) = (Self::default(), 0.0);
        for (outcome, new_passed) in new {
            let Some(old_passed) = partners.get_mut(&outcome).and_then(VecDeque::pop_front) else {
                pairs.unpaired += 1;
                continue;
            };
            if pairs.is_worse {
                continue;
            }
            pairs.pairs += 1;
            if old_passed != new_passed {
                *(if old_passed {
                    &mut pairs.only_old_passed
                } else {
                    &mut pairs.only_new_passed
                }) += 1;
                wealth += if old_passed { STAKE } else { -STAKE }.ln_1p();
                pairs.is_worse = wealth >= NEEDED.ln();
            }
        }
        pairs
    }
}

fn decided(result: &SessionResult) -> Option<Decided<'_>> {
    let passed = result.verdict == SessionVerdict::Passed;
    (passed || result.verdict == SessionVerdict::Failed)
        .then_some((result.outcome.as_ref(), passed))
}

/// An unread session is taken to have `passed`, and to have the `usual` outcome if its own is unknown.
fn at_worst<'a>(
    result: &'a SessionResult,
    usual: Option<&'a OutcomeId>,
    passed: bool,
) -> Option<Decided<'a>> {
    decided(result).or(result.is_unread.then_some((result.outcome.as_ref().or(usual), passed)))
}

/// With fewer, not even an unbroken run of losses shows a fall.
fn fewest_pairs() -> usize {
    (NEEDED.ln() / STAKE.ln_1p()).ceil() as usize
}

impl VersionTest {
    /// Both are newest first, and `earlier` goes on from `recent` to before `--since`.
    pub fn of(recent: &[ListedSession], earlier: &[ListedSession]) -> Self {
        use VersionFinding::*;
        let new_version = recent.iter().filter_map(|session| session.version).max();
        let is_new =
            |session: &ListedSession| session.version.is_some() && session.version == new_version;
        let Some(first) = recent.iter().rposition(is_new) else { return Self::default() };
        let before = || recent[first + 1..].iter().chain(earlier);
        // A version that no user had, as one that only CI tried, is passed over.
        let old_version = before()
            .map(|session| session.version)
            .filter(|version| *version < new_version)
            .max()
            .flatten();
        let untested = |finding| Self { finding, new_version, ..Self::default() };
        if earlier.iter().any(is_new) {
            return untested(Unchanged);
        } else if old_version.is_none() {
            return untested(NoEarlierVersion);
        }
        let old = || {
            before()
                .filter(|session| session.version == old_version)
                .map_while(|session| session.result.as_ref())
        };
        let new = || {
            recent[..=first]
                .iter()
                .rev()
                .filter(|session| is_new(session))
                .filter_map(|session| session.result.as_ref())
        };
        let pairs = Pairs::of(old().filter_map(decided), new().filter_map(decided));

        let usual = new().rev().find_map(|result| result.outcome.as_ref());
        let may_be_worse = || {
            old().chain(new()).any(|result| result.is_unread)
                && Pairs::of(
                    old().filter_map(|result| at_worst(result, usual, true)),
                    new().filter_map(|result| at_worst(result, usual, false)),
                )
                .is_worse
        };
        let finding = match pairs {
            Pairs { is_worse: true, .. } => Worse,
            _ if may_be_worse() => Unread,
            Pairs { pairs, .. } if pairs < fewest_pairs() => TooFewPairs,
            _ => NoFall,
        };
        Self { finding, new_version, old_version, pairs }
    }

    /// How many more sessions of the old version it could use, at the least.
    pub fn shortfall(&self) -> usize {
        if self.finding == VersionFinding::NoEarlierVersion { 1 } else { self.pairs.unpaired }
    }

    pub fn exit(&self) -> Exit {
        match self.finding {
            VersionFinding::Worse => Exit::Regression,
            VersionFinding::NoFall | VersionFinding::Unchanged => Exit::Success,
            _ => Exit::NoVerdict,
        }
    }

    pub fn reason(&self) -> String {
        let [new, old] = [self.new_version, self.old_version]
            .map(|number| format!("version {}", number.unwrap_or_default()));
        let Pairs { pairs, only_old_passed, only_new_passed, unpaired, .. } = self.pairs;
        let pairs = counted(pairs, "pair");
        let split = format!(
            "{only_old_passed} passed only with the old and {only_new_passed} only with the new"
        );
        let rest = (unpaired > 0)
            .then(|| format!(", and {} of {new} had no partner", counted(unpaired, "session")))
            .unwrap_or_default();
        match self.finding {
            VersionFinding::Worse => format!(
                "{new} does worse than {old} (of the first {pairs} of sessions, {split}); this is only an observation, as the traffic may have changed too"
            ),
            VersionFinding::NoFall => format!(
                "no fall from {old} to {new} was found (of {pairs} of sessions, {split}{rest})"
            ),
            VersionFinding::Unchanged => format!(
                "the newest version, {}, is older than --since, and so was not compared",
                self.new_version.unwrap_or_default()
            ),
            VersionFinding::NoSession => "there is no session to compare".into(),
            VersionFinding::NoEarlierVersion => {
                format!("no earlier version has a session to compare {new} with")
            }
            VersionFinding::TooFewPairs => format!(
                "{new} and {old} have {pairs} of sessions with a verdict{rest}, and it takes {} to show a fall",
                fewest_pairs()
            ),
            VersionFinding::Unread => {
                format!("the sessions that could not be read may hide a fall from {old} to {new}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{VersionFinding::*, *};
    use crate::results::sessions::measurements::session;

    /// Oldest first. A word is a version, perhaps an outcome, and a letter for each session.
    fn sessions(words: &str) -> Vec<ListedSession> {
        let of_word = |word: &str| {
            let (version, rest) = word.split_at(1);
            let (outcome, letters) = rest.split_once(':').unwrap_or(("", rest));
            Vec::from_iter(letters.chars().map(|letter| {
                let verdict = match letter {
                    'p' => SessionVerdict::Passed,
                    'f' => SessionVerdict::Failed,
                    'o' => SessionVerdict::Open,
                    _ => SessionVerdict::NoVerdict,
                };
                let mut session = session(version.parse().unwrap(), outcome, verdict);
                session.result.take_if(|_| letter == '-');
                session.result.iter_mut().for_each(|result| result.is_unread = letter == '?');
                session
            }))
        };
        words.split_whitespace().flat_map(of_word).rev().collect()
    }

    #[test]
    fn each_finding_has_its_cause() {
        for (earlier, recent, finding, shortfall) in [
            ("1ppppppppp", "2fffffffff", Worse, 0),
            ("1ppppppppp", "2ffffffff", TooFewPairs, 0),
            ("1pppppppp", "2fffffffff", TooFewPairs, 1),
            ("1ppppppppp", "2ffffffffp", NoFall, 0),
            // The old side counts back from the change, and what ran beside the new one has no part.
            ("1fffffffff", "1ppppppppp 2f 1fff 2ffffffff", Worse, 0),
            // A fall that was found stays found.
            ("1fffffffffppppppppp", "2fffffffffppppppppp", Worse, 0),
            ("1pppponopppppn", "2fnfofffffffo", Worse, 0),
            ("1fffffffff 3ppppppppp", "7fffffffff", Worse, 0),
            ("1a:ppppppppp 1b:fffffffff", "2b:fffffffff 2a:p", NoFall, 0),
            ("1a:ppppppppp", "2b:fffffffff", TooFewPairs, 9),
            ("1ppppppppp-p", "2fffffffff", TooFewPairs, 8),
            ("1ppppppppppppppppppp", "2pppppppppp?????????", Unread, 0),
            ("1ppppppppppppppppppp", "2pppppppppp?", NoFall, 0),
            ("1ppppppppp 2f", "2fffffffff", Unchanged, 0),
            ("", "1pf", NoEarlierVersion, 1),
            ("", "2fffffffff 1ppppppppp", NoEarlierVersion, 1),
            ("1pf", "", NoSession, 0),
        ] {
            let test = VersionTest::of(&sessions(recent), &sessions(earlier));
            assert_eq!(
                (test.finding, test.shortfall()),
                (finding, shortfall),
                "{earlier} | {recent}"
            );
        }
    }
}
