//! Whether an agent's newest version does worse than the one before it, on the sessions that users had.
//!
//! The new version's n-th session is paired with the old one's n-th, counting back from the new one's
//! first, so every look sees the same pairs. A bet on each pair that differs is fair for equal versions,
//! so the wealth reaches 20 at most one time in 20, however often one looks (Ville's inequality).

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;

use super::{ListedSession, SessionResult};
use crate::{
    model::{Exit, SessionVerdict, counted},
    results::ab::NEEDED,
};

/// The share of the wealth that is won or lost on a pair that differs.
const STAKE: f64 = 0.4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum VersionFinding {
    Worse,
    NoFall,
    /// The newest version was in use before `--since`, and is not tested.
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
    pairs: Pairs,
}

/// The counts end at the pair that shows a fall.
#[derive(Debug, Clone, Default, Serialize)]
struct Pairs {
    pairs: usize,
    only_old_passed: usize,
    only_new_passed: usize,
    /// The new version's sessions for which the old one has none.
    unpaired: usize,
    /// The new version's.
    no_verdict: usize,
    #[serde(skip)]
    is_worse: bool,
    /// It would be, were each unread session a pair that only the old version passed.
    #[serde(skip)]
    may_be_worse: bool,
}

impl Pairs {
    /// Each side begins at the change of version.
    fn of<'a>(
        old: impl Iterator<Item = &'a SessionResult>,
        new: impl Iterator<Item = &'a SessionResult>,
    ) -> Self {
        // By outcome: whether each passed, and how many unread sessions come before it.
        let (mut partners, mut unread) = (BTreeMap::<_, VecDeque<_>>::new(), 0_u32);
        for result in old {
            unread += u32::from(result.is_unread);
            partners
                .entry(&result.outcome)
                .or_default()
                .extend(has_passed(result).map(|passed| (passed, unread)));
        }
        // As a logarithm, which a long winning run of the new version cannot round to nothing.
        let (mut pairs, mut wealth) = (Self::default(), 0.0);
        let [mut old_unread, mut new_unread] = [0; 2];
        for result in new {
            new_unread += u32::from(result.is_unread);
            pairs.no_verdict += usize::from(result.verdict == SessionVerdict::NoVerdict);
            if let Some(new_passed) = has_passed(result) {
                match partners.get_mut(&result.outcome).and_then(VecDeque::pop_front) {
                    None => pairs.unpaired += 1,
                    Some(_) if pairs.is_worse => {}
                    Some((old_passed, unread)) => {
                        old_unread = old_unread.max(unread);
                        wealth += pairs.add(old_passed, new_passed).ln_1p();
                    }
                }
            }
            pairs.is_worse = wealth >= NEEDED.ln();
            pairs.may_be_worse |=
                wealth + f64::from(old_unread + new_unread) * STAKE.ln_1p() >= NEEDED.ln();
        }
        pairs
    }

    /// Gives the share of the wealth that is won.
    fn add(&mut self, old_passed: bool, new_passed: bool) -> f64 {
        self.pairs += 1;
        self.only_old_passed += usize::from(old_passed && !new_passed);
        self.only_new_passed += usize::from(new_passed && !old_passed);
        STAKE * (f64::from(old_passed) - f64::from(new_passed))
    }
}

/// `None` unless it passed or failed.
fn has_passed(result: &SessionResult) -> Option<bool> {
    let passed = result.verdict == SessionVerdict::Passed;
    (passed || result.verdict == SessionVerdict::Failed).then_some(passed)
}

/// The highest below `new`. One that too few users had, such as a canary that was withdrawn, is passed over.
fn version_before<'a>(
    new: Option<u64>,
    sessions: impl Iterator<Item = &'a ListedSession>,
) -> Option<u64> {
    let mut counts: BTreeMap<u64, usize> = BTreeMap::new();
    for version in
        sessions.filter_map(|session| session.version).filter(|version| Some(*version) < new)
    {
        *counts.entry(version).or_default() += 1;
    }
    counts
        .into_iter()
        .map(|(version, count)| (count >= fewest_pairs(), version))
        .max()
        .map(|(_, version)| version)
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
        let old_version = version_before(new_version, before());
        // A few early tries do not make a version old, while another is still in use.
        let is_taking_over =
            recent.iter().any(|session| session.version.is_some() && !is_new(session));
        let early_tries = if is_taking_over { fewest_pairs() - 1 } else { 0 };
        let untested = |finding| Self { finding, new_version, ..Self::default() };
        if earlier.iter().filter(|session| is_new(session)).count() > early_tries {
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
        let pairs = Pairs::of(old(), new());
        let finding = match pairs {
            Pairs { is_worse: true, .. } => Worse,
            Pairs { may_be_worse: true, .. } => Unread,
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

    /// For an exit code of 0 that rests on the smaller part of the new version's sessions.
    pub fn warning(&self) -> Option<String> {
        let Pairs { pairs, unpaired, no_verdict, .. } = self.pairs;
        (self.finding == VersionFinding::NoFall && unpaired + no_verdict > pairs).then(|| {
format!("most of the new version's sessions were not compared: {unpaired} had no partner, and {no_verdict} no verdict; --min-pass-rate takes them all into account")
})
    }

    pub fn reason(&self) -> String {
        let [new, old] = [self.new_version, self.old_version]
            .map(|number| format!("version {}", number.unwrap_or_default()));
        let Pairs { pairs, only_old_passed, only_new_passed, unpaired, .. } = self.pairs;
        let pairs = counted(pairs, "pair");
        let split = format!(
            "{only_old_passed} passed only with the old and {only_new_passed} only with the new"
        );
        let rest = match unpaired {
            0 => String::new(),
            _ => format!(", and {} of {new} had no earlier partner", counted(unpaired, "session")),
        };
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
            ("1a:pppppppppppppppppppp", "2a:ppppppppp 2????????? 2b:p", Unread, 1),
            ("1?????????ppppppppp", "2ppppppppp", NoFall, 0),
            ("1ppppppppp?????????", "2ppppppppp", Unread, 0),
            ("1ppppppppp 2f", "2fffffffff", Unchanged, 0),
            ("1ppppppppp 2f", "1p 2fffffffff", Worse, 0),
            ("1ppppppppp 2fffffffff", "1p 2fffffffff", Unchanged, 0),
            ("1ppppppppp 2f 1p", "3fffffffff", Worse, 0),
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
