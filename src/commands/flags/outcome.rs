//! An outcome on the command line: named, or written inline.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{path, prose};
use crate::{
    disk,
    model::{Error, OutcomeChoice, OutcomeDraft, OutcomeRef, Result, Rubric, limits},
    ui::text::short_name,
};

#[derive(Args)]
pub struct RubricFlags {
    /// The criteria, as Markdown
    #[arg(long, value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
    pub rubric: Option<String>,
    /// The criteria in a file; `-` reads stdin, and an uploaded file's id is sent as it is
    #[arg(long, value_name = "PATH", value_parser = path, conflicts_with = "rubric")]
    pub rubric_file: Option<PathBuf>,
    /// What "done" means, in a sentence
    #[arg(long, value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
    description: Option<String>,
    /// The most rounds of grading, from 1 to 20 [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=limits::MAX_ITERATIONS.into()))]
    max_iterations: Option<u8>,
}

impl RubricFlags {
    pub const HINT: &str = "give the criteria with --rubric or --rubric-file";

    /// `default` stands in for a rubric that is not given.
    pub fn draft(&self, default: Option<Rubric>) -> Result<Option<OutcomeDraft>> {
        let rubric = match (&self.rubric, &self.rubric_file, default) {
            (Some(text), ..) => disk::inline_rubric(
                text.trim_start_matches('\u{FEFF}'),
                Path::new(""),
                "--rubric-file",
            )?,
            (_, Some(path), _) => disk::read_rubric(path, &path.to_string_lossy())
                .map_err(|error| error.at("--rubric-file"))?,
            (.., Some(rubric)) => rubric,
            _ if self.description.is_none() && self.max_iterations.is_none() => return Ok(None),
            _ => {
                return Err(Error::usage(
                    "--description and --max-iterations need a rubric",
                    Self::HINT,
                ));
            }
        };
        let max_iterations = self.max_iterations.unwrap_or(OutcomeDraft::DEFAULT_ITERATIONS);
        Ok(Some(OutcomeDraft {
            description: self.description.as_deref().map(Into::into),
            rubric,
            max_iterations,
        }))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Outcome")]
pub struct OutcomeFlags {
    /// A stored outcome's id or name; NAME@latest is the newest of that name
    #[arg(long, value_name = "OUTCOME")]
    #[arg(conflicts_with_all = ["rubric", "rubric_file", "description", "max_iterations"])]
    outcome: Option<OutcomeRef>,
    #[command(flatten)]
    pub inline: RubricFlags,
}

impl OutcomeFlags {
    /// What a report calls the outcome. A file goes by its path, which an edit does not change.
    pub fn name(&self) -> Option<String> {
        let RubricFlags { rubric, rubric_file, description, .. } = &self.inline;
        let stored = self.outcome.as_ref().map(OutcomeRef::id_or_name);
        let file =
            rubric_file.as_deref().filter(|path| !disk::is_stdin(path) && !disk::is_special(path));
        let rubric =
            file.map(|path| path.display().to_string()).or(rubric.as_deref().map(short_name));
        let parts = [stored, description.as_deref().map(short_name), rubric];
        parts.into_iter().flatten().reduce(|all, part| format!("{all} ({part})"))
    }

    pub fn choice(&self, default: Option<Rubric>) -> Result<Option<OutcomeChoice>> {
        Ok(self
            .outcome
            .clone()
            .map(OutcomeChoice::Stored)
            .or(self.inline.draft(default)?.map(OutcomeChoice::Inline)))
    }
}
