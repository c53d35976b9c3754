//! Flags that several commands share, and the readers of their values.

mod global;
mod launch;
mod local;
mod outcome;
mod reports;
mod roles;
mod run_key;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;

pub use global::Globals;
pub use launch::{LaunchFlags, MessageFlags, RepoTokenFlag};
pub use local::LocalFlags;
pub use outcome::{OutcomeFlags, RubricFlags};
pub use reports::{PageFlag, ReportFlags, report_path};
pub use roles::{Answers, LocalBaseline, RoleFlags};
pub use run_key::RunKeyFlag;

use crate::{
    api::ListOptions,
    disk,
    gate::WaitOptions,
    model::{Error, Result, SessionId},
};

const LONGEST_DURATION: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const DEFAULT_ROWS: u32 = 20;

pub fn text(value: &str) -> Result<String, &'static str> {
    if value.trim().is_empty() {
        Err("it is blank; if it comes from a variable, check that it is set")
    } else {
        Ok(value.into())
    }
}

/// Text that may begin with `-`, as a Markdown list does. It refuses a flag, which is what follows
/// in `--message $UNSET --outcome=x`.
pub fn prose(value: &str) -> Result<String, &'static str> {
    let name = value.split('=').next().and_then(|word| word.strip_prefix("--")).unwrap_or_default();
    let is_flag = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    if is_flag {
        return Err(
            "that is a flag, so the text is missing; if it comes from a variable, check that it is set",
        );
    }
    text(value)
}

pub fn path(value: &str) -> Result<PathBuf, &'static str> {
    text(value).map(PathBuf::from)
}

pub fn age(value: &str) -> Result<Duration, &'static str> {
    match humantime::parse_duration(value) {
        Ok(duration) if duration.is_zero() => Err("a duration is above zero"),
        Ok(duration) => Ok(duration),
        Err(_) => Err("write a number and its unit, as in 90s, 10m or 1h30m"),
    }
}

/// A time to wait.
pub fn duration(value: &str) -> Result<Duration, &'static str> {
    Some(age(value)?)
        .filter(|duration| *duration <= LONGEST_DURATION)
        .ok_or("a wait is at most 30 days")
}

pub fn pair(value: &str) -> Result<(String, String), &'static str> {
    let (key, value) = value.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((text(key)?, text(value)?))
}

/// The text of a flag, or of the file that `file_flag` names.
pub fn text_or_file(
    text: Option<&str>,
    file: Option<&Path>,
    file_flag: &str,
) -> Result<Option<String>> {
    let from_file = file.map(disk::read_text).transpose().map_err(|error| error.at(file_flag))?;
    Ok(from_file.or(text.map(String::from)))
}

pub fn one_reader_of_stdin<'a>(paths: impl IntoIterator<Item = &'a Option<PathBuf>>) -> Result<()> {
    if paths.into_iter().flatten().filter(|path| disk::is_stdin(path)).count() > 1 {
        return Err(Error::usage(
            "two flags read stdin",
            "give `-` to one, and a file to the other",
        ));
    }
    Ok(())
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct SessionArg {
    /// The session's id
    #[arg(value_name = "SESSION")]
    id: Option<SessionId>,
    /// The same, as a flag
    #[arg(long, value_name = "ID")]
    session: Option<SessionId>,
}

impl SessionArg {
    pub fn id(&self) -> &SessionId {
        self.id.as_ref().or(self.session.as_ref()).expect("clap requires one of the two")
    }
}

#[derive(Args)]
pub struct ListFlags {
    /// List at most this many, newest first [default: 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Go on from an earlier page's `next_cursor`
    #[arg(long, value_name = "CURSOR", value_parser = text)]
    after: Option<String>,
    /// List every page
    #[arg(long, conflicts_with = "limit")]
    all: bool,
}

impl ListFlags {
    pub fn options(&self) -> ListOptions {
        ListOptions {
            limit: (!self.all).then(|| self.limit.unwrap_or(DEFAULT_ROWS) as usize),
            after: self.after.clone(),
        }
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Gate")]
pub struct GateFlags {
    /// Give up after this long, as in 90s, 10m or 1h30m [default: never]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    pub timeout: Option<Duration>,
    /// Keep waiting through a pause for an approval, an answer or a budget
    #[arg(long)]
    pub keep_waiting: bool,
    #[command(flatten)]
    pub reports: ReportFlags,
    /// Save the files that the session made in this folder
    #[arg(long, value_name = "DIR", value_parser = path)]
    pub download: Option<PathBuf>,
}

impl GateFlags {
    pub fn options(&self) -> WaitOptions {
        WaitOptions {
            keep_waiting: self.keep_waiting,
            wait_for_idle: self.download.is_some(),
            ..WaitOptions::default()
        }
    }

    /// A report of a turn that nobody graded would read as a pass.
    pub fn require_outcome_for_reports(&self, has_outcome: bool, hint: &str) -> Result<()> {
        if !has_outcome && !self.reports.files().is_empty() {
            return Err(Error::usage(
                "--junit and --markdown report a grade, and there is no outcome",
                hint,
            ));
        }
        Ok(())
    }
}
