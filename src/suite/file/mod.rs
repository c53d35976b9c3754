//! A suite file, read into cases that are ready to launch.

mod checks;
mod csv_rows;
mod dataset;
mod draft;
mod format;
mod json_rows;
mod local_table;
mod objects;
mod placeholder;
mod records;
mod row;
mod settings;
mod source;
mod table;
mod template;
mod texts;
mod workbook;

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
};

use super::{Case, Chooser, Suite, must_meet::UnknownNames};
use crate::{
    api::Provider,
    local::{LocalSettings, SuiteCommands, Workdir},
    model::{Error, Names, OutcomeChoice, Repository, Result, has_tag, limits, tag_key},
    runtime::Runtime,
};
use dataset::Dataset;
use draft::Draft;
pub use draft::Overrides;
use row::Row;
use settings::{CaseSettings, SHARED_KEYS};
use source::{Entry, Section, Tables};

const SUITE_KEYS: [&str; 7] = [
    "local",
    "provider",
    "min_total_pass_rate",
    "min_tag_pass_rate",
    "cases_file",
    "case",
    "dataset",
];
const CASE_KEYS: [&str; 7] =
    ["name", "message", "message_file", "tags", "answer", "answer_file", "expect"];
const DATASET_KEYS: [&str; 3] = ["file", "encoding", "sheet"];
const FILE_KEYS: [&str; 6] =
    ["system_file", "rubric_file", "message_file", "answer_file", "cases_file", "file"];

/// A suite's tables, which are read before its cases so that the names in them can be looked up.
pub struct SuiteFile<'a> {
    path: &'a Path,
    tables: Tables,
}

impl<'a> SuiteFile<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        let mut tables = source::read_toml(path)?;
        tables.top.allow(
            &[SHARED_KEYS.as_slice(), &SUITE_KEYS, &["name"]].concat(),
            &CASE_KEYS,
            "put it under a line [[case]] or [[dataset]]",
        )?;
        if let Some(entry) = tables.top.get("cases_file") {
            let folder = path.parent().unwrap_or(Path::new(""));
            tables.cases.extend(entry.file(folder, source::read_json)?);
        }
        Ok(Self { path, tables })
    }

    pub fn provider(&self) -> Result<Option<Provider>> {
        self.tables.top.read("provider", Entry::parsed)
    }

    pub fn names(&self) -> Result<Vec<Names>> {
        let Tables { top, cases, datasets, .. } = &self.tables;
        let names = |section: &Section| {
            Ok(Names {
                agent: section.read("agent", Entry::parsed)?,
                environment: section.read("environment", Entry::parsed)?,
            })
        };
        [top].into_iter().chain(cases).chain(datasets).map(names).collect()
    }
}

impl Suite {
    /// `provider` is for a suite that does not run with `--local`.
    pub fn read(file: SuiteFile, overrides: &Overrides, provider: Provider) -> Result<Self> {
        let SuiteFile { path, tables: Tables { top, local, cases, datasets } } = file;
        let folder = path.parent().unwrap_or(Path::new(""));
        let defaults = CaseSettings::default().overridden_by(&top, folder, &overrides.directory)?;
        if cases.is_empty() && datasets.is_empty() {
            let hint = "add a [[case]] with a `name` and a `message`, or a [[dataset]]";
            return Err(Error::usage("the suite has no cases", hint).at(&top.place));
        }
        let sections = cases.iter().chain(&datasets).chain([&top]).chain(&local);
        let file_entries =
            sections.flat_map(|section| FILE_KEYS.iter().filter_map(|key| section.get(key)));
        let draft = |section: &Section, has_rows: bool| {
            let own_keys = if has_rows { DATASET_KEYS.as_slice() } else { &[] };
            let known = [&SHARED_KEYS, CASE_KEYS.as_slice(), own_keys].concat();
            section.allow(
                &known,
                &SUITE_KEYS,
                "put it at the top of the suite file, above the first [[case]] or [[dataset]]",
            )?;
            Draft::read(section, defaults.clone(), folder, overrides, has_rows)
        };
        let dataset = |section| Dataset::read(section, folder, || draft(section, true));
        let datasets = datasets.iter().map(dataset).collect::<Result<Vec<_>>>()?;
        let drafts: Vec<_> = datasets.iter().map(|dataset| &dataset.draft).collect();
        let listed =
            cases.iter().map(|section| draft(section, false)).collect::<Result<Vec<_>>>()?;
        let all = || listed.iter().chain(drafts.iter().copied());
        let in_file = local.as_ref().map(|table| local_table::read(table, folder)).transpose()?;
        let (has_rubric, mut warnings) = (all().any(|draft| draft.launch.has_rubric()), Vec::new());
        let runtime = match overrides.local.clone() {
            Some(flags) => {
                let settings =
                    LocalSettings { workdir: None, ..flags.over(in_file.unwrap_or_default())? };
                warnings.extend(settings.unasked_grader().filter(|_| !has_rubric));
                Runtime::Local(settings.grading(has_rubric).into())
            }
            None => Runtime::Service(provider),
        };
        let commands = SuiteCommands {
            checks: all().flat_map(Draft::commands).cloned().collect(),
            workdirs: all().filter_map(|draft| draft.workdir.clone()).collect(),
        };
        let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into();
        let mut suite = Self {
            min_total_pass_rate: top.read("min_total_pass_rate", Entry::rate)?,
            min_tag_pass_rate: top.read("min_tag_pass_rate", Entry::rates)?.unwrap_or_default(),
            unknown_names: UnknownNames::new(
                all().flat_map(|draft| draft.must_meet.iter().cloned()),
            ),
            warnings,
            files: file_entries.map(|entry| entry.path(folder)).collect::<Result<_>>()?,
            ..Self::new(top.read("name", Entry::parsed)?.unwrap_or_else(stem), runtime, commands)
        };
        for (section, draft) in cases.iter().zip(&listed) {
            let label = draft.texts.label(&Row::NONE, || {
                Err(section.lacks("name", "name each case, as reports go by it"))
            })?;
            let case =
                draft.check_shared(&drafts).and_then(|()| draft.case(label, &Row::NONE, &suite));
            suite.cases.push(case.map_err(|error| error.at(&section.place))?);
        }
        let mut chooser = Chooser::new(&overrides.selection);
        let mut names = suite.choose(&datasets, &mut chooser, overrides, &top)?;
        for case in &suite.cases {
            names.add(&case.name, || case.place.clone())?;
        }
        for dataset in &datasets {
            dataset.add_to(&mut suite, |label, row, suite| {
                names.add(&label.name, || dataset.place(row))?;
                Ok(chooser.chooses(&label.name, &label.tags)
                    && !suite.is_done(overrides, || dataset.case(label.clone(), row, suite))?)
            })?;
        }
        let mounts =
            suite.as_written().flat_map(|case| &case.launch.mounts).chain(&defaults.mounts);
        let mounts = BTreeSet::from_iter(mounts.map(|mount| mount.source.clone()));
        suite.files.extend(mounts);
        if overrides.repo_token.is_some()
            && suite.as_written().all(|case| case.launch.repo.is_none())
        {
            return Err(Repository::missing());
        }
        if !suite
            .as_written()
            .any(|case| matches!(case.launch.outcome, Some(OutcomeChoice::Stored(_))))
        {
            suite.check_must_meet()?;
        }
        suite.list_workdirs()?;
        suite.spell_tags_alike();
        suite.cases.shrink_to_fit();
        Ok(suite)
    }

    fn list_workdirs(&mut self) -> Result<()> {
        let chosen = BTreeSet::from_iter(self.selected().filter_map(|case| case.workdir.clone()));
        for path in chosen {
            self.workdirs
                .insert(path.clone(), Workdir::read(&path).map_err(|error| error.at("`workdir`"))?);
        }
        self.files.extend(self.commands.workdirs.iter().map(|path| path.to_path_buf()));
        Ok(())
    }

    /// A tag is spelt as its rate spells it, or else as its first case does.
    fn spell_tags_alike(&mut self) {
        let mut spellings: HashMap<_, _> =
            self.min_tag_pass_rate.keys().map(|tag| (tag_key(tag), tag.clone())).collect();
        for tag in self.cases.iter_mut().flat_map(|case| &mut case.tags) {
            *tag = spellings.entry(tag_key(tag)).or_insert_with(|| tag.clone()).clone();
        }
    }

    /// Makes the case only if there is someone to ask.
    fn is_done(&self, overrides: &Overrides, case: impl FnOnce() -> Result<Case>) -> Result<bool> {
        overrides.is_done.as_ref().map_or(Ok(false), |is_done| Ok(is_done(&case()?, self)))
    }

    /// Leaves out the cases that are not chosen. Rows are only counted, so that too many of them
    /// are refused before any is held.
    fn choose(
        &mut self,
        datasets: &[Dataset],
        chooser: &mut Chooser,
        overrides: &Overrides,
        top: &Section,
    ) -> Result<CaseNames> {
        self.cases.iter().for_each(|case| chooser.note_name(&case.name));
        for dataset in datasets {
            if chooser.has_globs() {
                dataset.each_row(|label, _| {
                    chooser.note_name(&label.name);
                    Ok(())
                })?;
            }
        }
        let (mut trials, mut unused_tags) = (0, BTreeSet::from_iter(self.min_tag_pass_rate.keys()));
        let mut names =
            CaseNames(self.cases.iter().map(|case| (case.name.clone(), None)).collect());
        let mut count = |name: &str,
                         tags: &[String],
                         repeat: usize,
                         case: &dyn Fn() -> Result<Case>,
                         place: &dyn Fn() -> String| {
            unused_tags.retain(|tag| !has_tag(tags, tag));
            if !chooser.chooses(name, tags) || self.is_done(overrides, case)? {
                return Ok(0);
            }
            names.0.insert(name.into(), None);
            trials += repeat;
            if trials > limits::TRIALS {
                let message =
                    format!("the chosen cases pass the limit of {} trials here", limits::TRIALS);
                let hint = "choose fewer with --case or --tag, lower `repeat`, or split the suite";
                return Err(Error::usage(message, hint).at(place()));
            }
            Ok(repeat)
        };
        let repeats = self.cases.iter().map(|case| {
            count(&case.name, &case.tags, case.repeat, &|| Ok(case.clone()), &|| case.place.clone())
        });
        let repeats: Vec<_> = repeats.collect::<Result<_>>()?;
        for dataset in datasets {
            dataset.each_row(|label, row| {
                let case = || dataset.case(label.clone(), row, self);
                count(&label.name, &label.tags, dataset.draft.repeat, &case, &|| dataset.place(row))
                    .map(drop)
            })?;
        }
        self.cases.iter_mut().zip(repeats).for_each(|(case, repeat)| case.repeat = repeat);

        match top.get("min_tag_pass_rate").zip(unused_tags.first()) {
            Some((entry, tag)) => Err(entry.blame(chooser.unknown_tag(tag))),
            None => chooser.check().map(|()| names),
        }
    }
}

/// The names of the listed cases and the chosen rows, each with the place where it first stands.
/// A journal and a report go by name, so not even a row that is left out may share one.
struct CaseNames(HashMap<String, Option<String>>);

impl CaseNames {
    fn add(&mut self, name: &str, place: impl Fn() -> String) -> Result<()> {
        let Some(first) = self.0.get_mut(name).and_then(|first| first.replace(place())) else {
            return Ok(());
        };
        let message = format!("`name`: `{name}` is also the name of the case at {first}");
        let hint =
            "give each case its own name; for a dataset, use a column whose cells all differ";
        Err(Error::usage(message, hint).at(place()))
    }
}
