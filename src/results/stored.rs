//! Reads a JSON report back.
//!
//! A stored report must have `format`, and `cases` with their names and counts. A wrong type is
//! refused there, in `stop_early`, and in a case's `fingerprint`, `model`, `max_iterations` and
//! `trials`. In any other key it reads as absent.

use std::{collections::HashSet, path::Path};

use serde::{
    Deserialize, Serialize, Serializer,
    de::{DeserializeOwned, IgnoredAny},
    ser::{Error as _, SerializeMap},
};
use serde_json::{Map, Value, value::RawValue};

use super::{
    CalibrationReport, CaseReport, CaseWork, Counts, Pair, Report, SuiteReport, Trial, TrialStatus,
    ab::{AbReport, AbSummary},
    criteria::CriteriaTally,
    header::FORMAT,
};
use crate::{
    disk,
    model::{Error, Members, Result, limits, tolerant},
    suite::{Chooser, Items, Selection},
};

/// What a stored case is chosen by.
pub struct StoredCase<'a> {
    pub name: &'a String,
    pub tags: &'a [String],
    /// Every trial passed or, in a calibration, got the expected verdict.
    pub is_clean: bool,
    counts: Counts,
    pub work: CaseWork,
}

#[derive(Default, Deserialize)]
struct Kind {
    format: Option<u64>,
    calibration: Option<IgnoredAny>,
    regression: Option<IgnoredAny>,
    decision: Option<IgnoredAny>,
    groups: Option<IgnoredAny>,
}

/// The keys under which an A/B test holds its two reports.
const SIDES: [&str; 2] = ["baseline", "new"];

/// The key that marks a report from which cases were left out.
const PARTIAL: &str = "partial";

fn foreign(why: impl ToString) -> Error {
    Error::usage(
        format!("not a suite report: {}", why.to_string()),
        "make one with `vetta suite run FILE --report REPORT.json`",
    )
}

/// A case at a time, since a tree of all would take many times the file's size.
fn read_cases<T: DeserializeOwned>(list: Option<&RawValue>) -> serde_json::Result<Vec<T>> {
    let list = list.ok_or_else(|| serde::de::Error::missing_field("cases"))?;
    let cases: Vec<&RawValue> = serde_json::from_str(list.get())?;
    cases.iter().map(|case| serde_json::from_value(serde_json::from_str(case.get())?)).collect()
}

fn read_side(json: Option<&RawValue>) -> Result<SuiteReport> {
    // A side with sides of its own could nest without end.
    let is_flat = |json: &&RawValue| {
        Members::parse(json.get()).is_ok_and(|side| side.0.iter().all(|(key, _)| key != "decision"))
    };
    match json.filter(is_flat).map(|json| Report::parse(json.get())).transpose()? {
        Some(Report::Suite(report)) => Ok(*report),
        _ => Err(foreign("`baseline` or `new` is not the report of a run")),
    }
}

impl Report {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&disk::read_json_object(path)?).map_err(|error| error.at(path.display()))
    }

    pub fn parse(json: &str) -> Result<Self> {
        let (mut head, mut cases) = (Map::new(), None);
        let mut sides = [None; 2];
        let unread = |error: serde_json::Error| match error.is_data() {
            true => foreign("it is not a JSON object"),
            false => foreign(error),
        };
        for (key, value) in Members::parse(json).map_err(unread)?.0 {
            if key == "cases" {
                cases = Some(value);
                head.insert(key, Value::Array(Vec::new()));
            } else if let Some(side) = SIDES.iter().position(|side| *side == key) {
                sides[side] = Some(value);
            } else {
                head.insert(key, serde_json::from_str(value.get()).map_err(foreign)?);
            }
        }
        let head = Value::from(head);
        let mut report = match tolerant::decode(&head) {
            Kind { format: Some(FORMAT), regression: Some(_), .. } => {
                return Err(foreign("it is a comparison"));
            }
            Kind { format: Some(FORMAT), groups: Some(_), .. } => {
                return Err(foreign("it is from `session stats`"));
            }
            Kind { format: Some(FORMAT), decision: Some(_), .. } => {
                let [old, new] = sides.map(read_side);
                let summary = AbSummary::deserialize(&head).map_err(foreign)?;
                let report =
                    AbReport::new(tolerant::decode(&head), summary, Pair { old: old?, new: new? })
                        .ok_or_else(|| foreign("`baseline` and `new` have other cases"))?;
                return Ok(Self::Ab(Box::new(report)));
            }
            Kind { format: Some(FORMAT), calibration: Some(_), .. } => {
                let mut report = CalibrationReport::deserialize(&head).map_err(foreign)?;
                report.cases = read_cases(cases).map_err(foreign)?;
                report.calibration.restore();
                Self::Calibration(Box::new(report))
            }
            Kind { format: Some(FORMAT), .. } => {
                let mut report = SuiteReport::deserialize(&head).map_err(foreign)?;
                report.cases = read_cases(cases).map_err(foreign)?;
                if report.cases.iter().all(|case| case.criteria.all.is_empty()) {
                    // An earlier release stored neither these nor the rubrics, and the first no counts.
                    let mut criteria = CriteriaTally::default();
                    for case in &mut report.cases {
                        case.criteria = criteria.add(&Items::default(), &case.trials);
                    }
                    if head.get("criteria").is_none() {
                        report.criteria = criteria.worst_first();
                    }
                }
                Self::Suite(Box::new(report))
            }
            Kind { format: Some(newer @ FORMAT..), .. } => {
                let message = format!("`format` is {newer}, and this vetta reads {FORMAT}");
                return Err(Error::usage(message, "upgrade vetta"));
            }
            _ => return Err(foreign("it has no `format`")),
        };
        report.check_sizes()?;
        if let Self::Suite(suite) = &mut report
            && suite.totals.counts.total() == 0
        {
            suite.totals.counts = suite.counts();
        }
        Ok(report)
    }

    fn check_sizes(&self) -> Result<()> {
        let size =
            |counts: Counts| [counts.passed, counts.failed, counts.no_verdict, counts.not_run];
        let cases = self.cases();
        let of_cases =
            cases.iter().flat_map(|case| size(case.counts)).fold(0, usize::saturating_add);
        let sums = match self {
            Self::Suite(report) => report
                .tags
                .iter()
                .map(|tag| tag.summary.counts)
                .chain([report.totals.counts])
                .collect(),
            Self::Calibration(report) => {
                report.calibration.rates().map(|rate| rate.counts).to_vec()
            }
            _ => Vec::new(),
        };
        let sums = sums.into_iter().map(|sum| size(sum).into_iter().fold(0, usize::saturating_add));
        if sums.fold(of_cases, usize::max) > limits::TRIALS {
            return Err(foreign(format!(
                "it has more than the limit of {} trials",
                limits::TRIALS
            )));
        }
        if HashSet::<_>::from_iter(cases.iter().map(|case| case.name)).len() < cases.len() {
            return Err(foreign("`cases` repeats a name"));
        }
        Ok(())
    }

    pub fn cases(&self) -> Vec<StoredCase<'_>> {
        fn of_run(case: &CaseReport, is_clean: bool) -> StoredCase<'_> {
            StoredCase {
                name: &case.name,
                tags: &case.tags,
                work: CaseWork::of_report(case),
                counts: case.summary.counts,
                is_clean,
            }
        }
        let has_passed =
            |trial: &Trial| trial.status == TrialStatus::Passed || trial.stopped_at_decision;
        match self {
            Self::Suite(report) => {
                report.cases.iter().map(|case| of_run(case, case.always_passed())).collect()
            }
            Self::Ab(test) => {
                let cases = test.reports.new.cases.iter();
                cases.map(|case| of_run(case, case.trials.iter().all(has_passed))).collect()
            }
            Self::Calibration(report) => {
                Vec::from_iter(report.cases.iter().map(|case| StoredCase {
                    name: &case.name,
                    tags: &case.tags,
                    work: CaseWork::of_calibration(case),
                    counts: case.counts,
                    is_clean: case.always_agreed(),
                }))
            }
            _ => Vec::new(),
        }
    }

    /// Keeps the chosen cases, and gives their names. The totals stay those of the whole run.
    pub fn choose(&mut self, selection: &Selection, only_failed: bool) -> Result<HashSet<String>> {
        let (mut chooser, mut cases) = (Chooser::new(selection), self.cases());
        cases.iter().for_each(|case| chooser.note_name(case.name));
        cases.retain(|case| {
            chooser.chooses(case.name, case.tags) && !(only_failed && case.is_clean)
        });
        chooser.check()?;
        let names: HashSet<_> = cases.iter().map(|case| case.name.clone()).collect();
        match self {
            Self::Suite(report) => report.cases.retain(|case| names.contains(&case.name)),
            Self::Ab(test) => test.keep_cases(&names),
            Self::Calibration(report) => report.cases.retain(|case| names.contains(&case.name)),
            _ => {}
        }
        Ok(names)
    }
}

impl SuiteReport {
    /// One that has cases.
    pub fn read(path: &Path) -> Result<Self> {
        let why = match Report::read(path)? {
            Report::Suite(report) if !report.cases.is_empty() => return Ok(*report),
            Report::Ab(_) => "it is an A/B test, which was stopped early".into(),
            // Its passes are a grader's, right and wrong alike, and say nothing of an agent.
            Report::Calibration(_) => "it is a calibration".into(),
            empty if empty.reason().is_empty() => "it has no cases".into(),
            empty => format!("it has no cases ({})", empty.reason()),
        };
        Err(foreign(why).at(path.display()))
    }
}

/// A report's own JSON with some of its cases. Keys that this release does not know stay.
pub struct WithCases<'a> {
    pub json: &'a str,
    pub names: &'a HashSet<String>,
    /// It is an A/B test's.
    pub has_sides: bool,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl Serialize for WithCases<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut report = serializer.serialize_map(None)?;
        let Members(members) = Members::parse(self.json).map_err(S::Error::custom)?;
        let is_marked = members.iter().any(|(key, _)| key == PARTIAL);
        for (key, value) in members {
            if key == "cases" {
                let cases: Vec<&RawValue> =
                    serde_json::from_str(value.get()).map_err(S::Error::custom)?;
                let is_kept = |case: &&RawValue| {
                    serde_json::from_str(case.get())
                        .is_ok_and(|Named { name }| self.names.contains(&name))
                };
                let kept = Vec::from_iter(cases.iter().copied().filter(is_kept));
                if kept.len() < cases.len() && !is_marked {
                    report.serialize_entry(PARTIAL, &true)?;
                }
                report.serialize_entry(&key, &kept)?;
            } else if self.has_sides && SIDES.contains(&key.as_str()) {
                report.serialize_entry(
                    &key,
                    &Self { json: value.get(), has_sides: false, ..*self },
                )?;
            } else {
                report.serialize_entry(&key, value)?;
            }
        }
        report.end()
    }
}
