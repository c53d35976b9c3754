//! The formats of a report file, and writing them so that an older one never looks current.

use std::{
    fs::{File, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;
use strum::{Display, VariantArray};

use super::{back_up, html, json, junit, markdown};
use crate::{
    disk::{self, Access},
    model::{Error, Result},
    results::Report,
};

/// It displays as the flag that names its file, without the dashes.
#[derive(Debug, Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Junit,
    Markdown,
    #[strum(to_string = "report")]
    Json,
    Html,
}

impl Format {
    /// Whether the file is plainly a report of ours in this format. A mistyped command must not
    /// put one format in the place of another.
    pub fn is_at(self, path: &Path) -> bool {
        disk::begins_with(path, self.mark())
    }

    /// How every such file begins, by which we know that it is ours.
    fn mark(self) -> &'static str {
        match self {
            Self::Junit => junit::MARK,
            Self::Markdown => markdown::MARK,
            Self::Json => json::MARK,
            Self::Html => html::MARK,
        }
    }
}

/// The report files that a command was asked for.
#[derive(Debug, Default, Clone)]
pub struct ReportFiles {
    files: Vec<(Format, PathBuf)>,
    /// The outcome or the suite that the command is about, if its arguments say so.
    subject: Option<String>,
    /// The stored report that they are made from.
    source: Option<PathBuf>,
}

impl ReportFiles {
    pub fn about(self, subject: Option<String>) -> Self {
        Self { subject, ..self }
    }

    pub fn made_from(self, report: &Path) -> Self {
        Self { source: report.is_file().then(|| report.into()), ..self }
    }

    pub fn with(mut self, format: Format, path: Option<&PathBuf>) -> Self {
        self.files.extend(path.map(|path| (format, path.clone())));
        self
    }

    /// The file from which `suite show` can read the report.
    pub fn stored(&self) -> Option<&Path> {
        let json = self
            .files
            .iter()
            .find(|(format, path)| *format == Format::Json && !disk::is_special(path));
        json.map(|(_, path)| path.as_path()).or(self.source.as_deref())
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Format, PathBuf)> {
        self.files.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn has(&self, format: Format, path: &Path) -> bool {
        self.files.iter().any(|(own_format, own_path)| {
            *own_format == format && disk::is_same_file(own_path, path)
        })
    }

    /// Replaces any earlier report at once, in case this process is killed before it writes its own.
    ///
    /// Gives the first that cannot be written.
    pub fn mark_unfinished(&self) -> Option<(PathBuf, Error)> {
        let files = self.files.iter().filter(|(_, path)| !disk::is_special(path));
        let failures: Vec<_> = files
            .filter_map(|(format, path)| {
                Some((
                    path.clone(),
                    back_up(path)
                        .and_then(|()| {
                            self.save(*format, path, &Report::Unfinished, Duration::ZERO)
                        })
                        .err()?,
                ))
            })
            .collect();
        failures.into_iter().next()
    }

    pub fn only(&self, keep: impl Fn(Format, &Path) -> bool) -> Self {
        let files =
            self.files.iter().filter(|(format, path)| keep(*format, path)).cloned().collect();
        Self { files, ..self.clone() }
    }

    /// Tries each, and gives the failures.
    pub fn write(&self, report: &Report, took: Duration) -> Vec<Error> {
        let saved = self.files.iter().map(|(format, path)| self.save(*format, path, report, took));
        saved.filter_map(Result::err).collect()
    }

    fn save(&self, format: Format, path: &Path, report: &Report, took: Duration) -> Result<()> {
        let saved = disk::replace(path, Access::Usual, |out| match format {
            Format::Junit => junit::write(out, report, self.subject.as_deref(), path, took),
            Format::Markdown => out.write_all(
                markdown::render(report, self.stored(), markdown::MOST_BYTES).as_bytes(),
            ),
            Format::Json => json::write(out, report),
            Format::Html => html::write(out, report),
        });
        if saved.is_err() && !disk::is_special(path) && is_our_report(path) {
            // It may show a pass. Emptying it needs neither free space nor a writable folder.
            let _ = File::create(path);
        }
        saved
            .map_err(|error| Error::from(error).hint("name a file in a folder that can be written"))
    }
}

/// Whether the file is plainly a report that vetta wrote.
pub fn is_our_report(path: &Path) -> bool {
    Format::VARIANTS.iter().any(|format| format.is_at(path))
}

/// Adds the Markdown to the file that GitHub Actions shows on a job's page.
pub fn add_to_step_summary(path: &str, report: &Report, stored: Option<&Path>) -> Result<()> {
    let append = || {
        let mut file = OpenOptions::new().create(true).append(true).open(path)?;
        let room = markdown::MOST_BYTES.saturating_sub(file.metadata()?.len() as usize + 1);
        file.write_all(format!("\n{}", markdown::render(report, stored, room)).as_bytes())
    };
    Ok(append().with_context(|| format!("cannot add to the step summary {path}"))?)
}
