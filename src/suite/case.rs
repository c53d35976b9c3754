//! A suite and its cases, ready to launch.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    ops::Range,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use jiff::Timestamp;
use serde_json::value::RawValue;

use super::{
    KnownAnswer,
    must_meet::{MustMeet, UnknownNames},
};
use crate::{
    disk::LongText,
    gate::FinalChecks,
    local::{
        Check, LocalGrader, LocalSettings, Setup, ShellCommand, SuiteCommands, TrialInfo, Workdir,
    },
    model::{
        Error, Launch, Money, OutcomeChoice, OutcomeRef, Parts, Result, SharedText, counted,
        has_tag,
    },
    runtime::Runtime,
};

#[derive(Clone)]
pub struct Suite {
    pub name: String,
    pub runtime: Runtime,
    /// When it was read.
    pub started_at: Timestamp,
    pub min_total_pass_rate: Option<f64>,
    pub min_tag_pass_rate: BTreeMap<String, f64>,
    /// As it was when the suite was read.
    pub local_grader: Option<LocalGrader>,
    /// Of all its cases, chosen or not.
    pub commands: SuiteCommands,
    /// In an A/B test, `baseline` or `new`.
    pub side: Option<&'static str>,
    /// Its agents in words, once they have been read.
    pub agent: Option<String>,
    /// Of a dataset, only the rows that are chosen.
    pub cases: Vec<Case>,
    pub datasets: Vec<DatasetOutline>,
    /// Every file that the suite file names, for any case.
    pub files: Vec<PathBuf>,
    /// Those of the chosen cases, each listed once.
    pub workdirs: HashMap<Rc<Path>, Arc<Workdir>>,
    /// Of `must_meet`. The rubric of a stored outcome may yet have them.
    pub unknown_names: UnknownNames,
    /// What its files allow, and is more likely a mistake.
    pub warnings: Vec<String>,
}

/// What a fingerprint needs of a dataset, whichever of its rows are chosen.
#[derive(Clone)]
pub struct DatasetOutline {
    /// A digest of them all.
    pub rows: String,
    /// Its case with the placeholders, once for each stored outcome that the rows name.
    pub templates: Vec<Case>,
    /// Some row gets one round, whatever its template says.
    pub withholds_rounds: bool,
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// `file:line`
    pub place: String,
    pub tags: Vec<String>,
    pub launch: Launch,
    pub checks: Box<[Arc<Check>]>,
    pub must_meet: Rc<[MustMeet]>,
    pub workdir: Option<Rc<Path>>,
    /// 0 for a case that is not chosen.
    pub repeat: usize,
    pub min_pass_rate: f64,
    /// Known once the agent has been read.
    pub model: Option<String>,
    /// The agent's own prompt, if the service shows it.
    pub agent_prompt: Option<Rc<str>>,
    /// Only in a calibration.
    pub known: Option<KnownAnswer>,
    /// By trial, those of `--answers-from`.
    pub answers: Box<[Option<LongText>]>,
    /// The dataset's row that it is made from, as a JSON object.
    pub row: Option<String>,
    /// What the row filled into its rubric, in order.
    pub cells: Vec<FilledCell>,
    /// The rounds that it would have had. It gets one, since its grader sees a cell that its message
    /// lacks, and the grader's notes would tell the agent that cell.
    pub withheld_rounds: Option<u8>,
    /// The rubric of its stored outcome, once the service has shown it.
    pub stored_rubric: Option<SharedText>,
}

#[derive(Clone)]
pub struct FilledCell {
    pub place: Range<usize>,
    /// With its braces. `None` for an element of a list, which is an item in its own words.
    pub placeholder: Option<Rc<str>>,
}

impl Suite {
    /// With no cases yet.
    pub fn new(name: String, runtime: Runtime, commands: SuiteCommands) -> Self {
        Self {
            name,
            started_at: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            local_grader: runtime.local().map(|local| LocalGrader::of(local, &commands)),
            runtime,
            commands,
            min_total_pass_rate: None,
            min_tag_pass_rate: BTreeMap::new(),
            side: None,
            agent: None,
            cases: Vec::new(),
            datasets: Vec::new(),
            files: Vec::new(),
            workdirs: HashMap::new(),
            unknown_names: UnknownNames::default(),
            warnings: Vec::new(),
        }
    }

    /// The same cases whichever are chosen: a dataset stands here as its templates.
    pub fn as_written(&self) -> impl Iterator<Item = &Case> {
        let templates = self.datasets.iter().flat_map(|dataset| &dataset.templates);
        self.cases.iter().filter(|case| case.row.is_none()).chain(templates)
    }

    pub fn cases_and_templates(&mut self) -> impl Iterator<Item = &mut Case> {
        let templates = self.datasets.iter_mut().flat_map(|dataset| &mut dataset.templates);
        self.cases.iter_mut().chain(templates)
    }

    pub fn selected(&self) -> impl Iterator<Item = &Case> {
        self.selected_with_index().map(|(_, case)| case)
    }

    pub fn is_ab_side(&self) -> bool {
        self.side.is_some()
    }

    /// The index is a case's place among all of `cases`, as in a `TrialId`.
    pub fn selected_with_index(&self) -> impl Iterator<Item = (usize, &Case)> {
        self.cases.iter().enumerate().filter(|(_, case)| case.repeat > 0)
    }

    /// For a case with no `min_pass_rate`. Another rate that covers it takes the place of its own.
    pub fn default_pass_rate(&self, tags: &[String]) -> f64 {
        let is_covered = self.min_total_pass_rate.is_some()
            || self.min_tag_pass_rate.keys().any(|tag| has_tag(tags, tag));
        if is_covered { 0.0 } else { 1.0 }
    }

    /// What the start of a run says of the cases that get one round.
    pub fn one_round_note(&self) -> Option<String> {
        let count = self.selected().filter(|case| case.withheld_rounds.is_some()).count();
        (count > 0).then(|| format!(
        "one round for {}: the grader sees cells that the message lacks, and its notes would give them away; `max_iterations` in the [[dataset]], or --max-iterations, overrides that",
        counted(count, "case")
    ))
    }

    /// Those that its trials run on this machine.
    pub fn all_commands(&self) -> Vec<ShellCommand> {
        self.runtime
            .local()
            .into_iter()
            .flat_map(LocalSettings::commands)
            .chain(&self.commands.checks)
            .cloned()
            .collect()
    }

    /// What the local runtime needs for a trial of this case.
    pub fn setup(&self, case: &Case, trial: usize) -> Setup {
        let stored = || Some(case.answers.get(trial - 1)?.as_ref()?.text().into());
        Setup {
            grades_the_last_round: case.required().1.iter().any(|one| !one.items.is_empty()),
            checks: case.checks.to_vec(),
            workdir: case.workdir.as_ref().map(|path| self.workdirs[path].clone()),
            answer: case.known.as_ref().map(|known| known.answer.clone()).or_else(stored),
        }
    }

    /// Refuses a `must_meet` that names nothing.
    pub fn check_must_meet(&self) -> Result<()> {
        let mut unknown = self.unknown_names.clone();
        self.as_written().chain(self.selected()).for_each(|case| unknown.look_in(case));
        unknown.refuse()
    }

    pub fn trials(&self) -> usize {
        self.cases.iter().map(|case| case.repeat).sum()
    }

    /// How many distinct ones the chosen cases have.
    pub fn inline_outcomes(&self) -> usize {
        let outcomes = self.selected().filter_map(|case| case.launch.outcome.as_ref());
        let inline = outcomes.filter(|outcome| matches!(outcome, OutcomeChoice::Inline(_)));
        HashSet::<_>::from_iter(inline).len()
    }

    /// `None` if some trial has no budget that holds.
    pub fn most_cost(&self) -> Option<Money> {
        self.runtime.check_prices().ok()?;
        self.selected().map(Case::most_cost).sum()
    }

    /// Refuses what its runtime cannot do, and a cap that could not hold.
    pub fn check(&self, has_run_key: bool, max_cost: Option<Money>) -> Result<()> {
        if max_cost.is_some() {
            self.runtime.check_prices().map_err(|error| error.at("--max-cost-usd cannot hold"))?;
        }
        for case in self.selected() {
            let blame = |error: Error| error.at(format!("{}: case `{}`", case.place, case.name));
            self.runtime.check(&case.launch, has_run_key).map_err(blame)?;
            if max_cost.is_some() && case.launch.budget.is_none() {
                let hint = "a cap can hold only if each trial has a budget; add a line such as budget_usd = \"0.50\"";
                return Err(blame(Error::usage("--max-cost-usd needs `budget_usd`", hint)));
            }
        }
        Ok(())
    }
}

impl Case {
    /// The one that its sessions get, as far as it is known.
    pub fn prompt(&self) -> Option<&str> {
        self.launch.system.as_deref().or(self.agent_prompt.as_deref()).map(str::trim)
    }

    /// One trial, which has to pass.
    pub fn new(name: String, launch: Launch) -> Self {
        Self {
            name,
            place: String::new(),
            tags: Vec::new(),
            launch,
            checks: Box::default(),
            must_meet: Rc::default(),
            workdir: None,
            repeat: 1,
            min_pass_rate: 1.0,
            model: None,
            agent_prompt: None,
            known: None,
            answers: Box::default(),
            row: None,
            cells: Vec::new(),
            withheld_rounds: None,
            stored_rubric: None,
        }
    }

    /// Whether its outcome is known only once the suite is pinned: what a name stands for, and in a
    /// calibration what a stored one holds.
    pub fn awaits_its_outcome(&self) -> bool {
        let Some(OutcomeChoice::Stored(reference)) = &self.launch.outcome else { return false };
        self.known.is_some() || !matches!(reference, OutcomeRef::Id(_))
    }

    pub fn rubric_text(&self) -> Option<&SharedText> {
        self.launch.draft().map_or(self.stored_rubric.as_ref(), |draft| draft.rubric.text())
    }

    /// For this trial on a service.
    pub fn final_checks(&self, trial: usize) -> FinalChecks<'_> {
        let row = self.row.clone().and_then(|row| RawValue::from_string(row).ok());
        let trial = TrialInfo {
            case: Some(self.name.clone()),
            number: Some(trial.to_string()),
            row,
            cells: Vec::new(),
        };
        FinalChecks {
            checks: &self.checks,
            launch: &self.launch,
            rubric: self.rubric_text(),
            trial,
        }
    }

    /// `rubric` is its own.
    pub fn parts<'a>(&self, rubric: &'a str) -> Parts<'a> {
        Parts::of(rubric, self.cells.iter().map(|cell| cell.place.clone()))
    }

    /// A stretch of its rubric, with the placeholders in place of the cells.
    pub fn as_written(&self, rubric: &str, stretch: Range<usize>) -> String {
        let (mut text, mut done) = (String::new(), stretch.start);
        for FilledCell { place, placeholder } in &self.cells {
            if let Some(placeholder) = placeholder
                && done <= place.start
                && place.end <= stretch.end
            {
                text.extend([&rubric[done..place.start], placeholder]);
                done = place.end;
            }
        }
        text + &rubric[done..stretch.end]
    }

    pub fn max_iterations(&self) -> Option<u8> {
        self.launch.draft().map(|draft| draft.max_iterations)
    }

    pub fn set_max_iterations(&mut self, rounds: u8) {
        if let Some(OutcomeChoice::Inline(draft)) = &mut self.launch.outcome {
            draft.max_iterations = rounds;
        }
    }

    pub fn most_cost(&self) -> Option<Money> {
        self.launch.budget.map(|budget| budget.times(self.repeat))
    }
}
