//! A suite file, read into cases that are ready to launch.

mod draft;
mod objects;
mod settings;
pub(super) mod source;

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
};

use super::{Case, Chooser, Suite};
use crate::model::{Error, Result, limits};
pub use draft::Overrides;
use draft::{CASE_KEYS, SUITE_KEYS};
use settings::{CaseSettings, SHARED_KEYS};
use source::Entry;

const FILE_KEYS: [&str; 4] = ["rubric_file", "message_file", "answer_file", "cases_file"];

impl Suite {
    pub fn read(path: &Path, overrides: &Overrides) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let (top, mut sections) = source::read_toml(path)?;
        top.allow(
            &[SHARED_KEYS.as_slice(), &SUITE_KEYS].concat(),
            &CASE_KEYS,
            "put it under a line [[case]]",
        )?;
        let defaults = CaseSettings::default().overridden_by(&top, folder)?;
        if let Some(entry) = top.get("cases_file") {
            sections.extend(
                source::read_json(&entry.path(folder)?).map_err(|error| entry.blame(error))?,
            );
        }
        if sections.is_empty() {
            return Err(Error::usage(
                "the suite has no cases",
                "add a [[case]] with a `name` and a `message`",
            )
            .at(&top.place));
        }
        within_limit(sections.len(), &top.place)?;
        let file_entries = sections
            .iter()
            .chain([&top])
            .flat_map(|section| FILE_KEYS.iter().filter_map(|key| section.get(key)));
        let mut suite = Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            provider: top.read("provider", Entry::parsed)?,
            min_total_pass_rate: top.read("min_total_pass_rate", Entry::rate)?,
            min_tag_pass_rate: top.read("min_tag_pass_rate", Entry::rates)?.unwrap_or_default(),
            is_local: overrides.local,
            cases: Vec::new(),
            files: file_entries.map(|entry| entry.path(folder)).collect::<Result<_>>()?,
        };
        let read = |section| Case::read(section, defaults.clone(), folder, overrides, &suite);
        suite.cases = sections.iter().map(read).collect::<Result<_>>()?;
        let mounts =
            suite.cases.iter().flat_map(|case| &case.launch.mounts).chain(&defaults.mounts);
        suite.files.extend(BTreeSet::from_iter(mounts.map(|mount| mount.source.clone())));
        suite.refuse_duplicate_names()?;
        let mut chooser = Chooser::new(&overrides.selection);
        suite.cases.iter().for_each(|case| chooser.note_name(&case.name));
        for case in &mut suite.cases {
            if !chooser.chooses(&case.name, &case.tags) {
                case.repeat = 0;
            }
        }
        if let Some(entry) = top.get("min_tag_pass_rate") {
            let mut tags = suite.min_tag_pass_rate.keys();
            let is_used = |tag: &String| suite.cases.iter().any(|case| case.tags.contains(tag));
            if let Some(tag) = tags.find(|tag| !is_used(tag)) {
                return Err(entry.blame(chooser.unknown_tag(tag)));
            }
        }
        chooser.check()?;
        within_limit(suite.trials(), &top.place)?;
        Ok(suite)
    }

    fn refuse_duplicate_names(&self) -> Result<()> {
        let mut places = HashMap::new();
        for case in &self.cases {
            if let Some(first) = places.insert(&case.name, &case.place) {
                let message =
                    format!("`name`: `{}` is also the name of the case at {first}", case.name);
                return Err(Error::usage(message, "give each case its own name").at(&case.place));
            }
        }
        Ok(())
    }
}

fn within_limit(trials: usize, place: &str) -> Result<()> {
    if trials > limits::TRIALS {
        let message = format!("{trials} trials are over the limit of {}", limits::TRIALS);
        return Err(Error::usage(message, "lower `repeat`, or split the suite").at(place));
    }
    Ok(())
}
