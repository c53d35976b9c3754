//! JUnit and Markdown from one `Report`, written so that an older one never looks current.

mod content;
mod junit;
mod markdown;

use std::{
    fs::{File, OpenOptions},
    io::{Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;

use crate::{
    disk::{self, Access},
    model::{Error, Result, limits},
    ui::doc::Doc,
};

/// GitHub drops a step summary that is any larger.
const SUMMARY_BYTES: usize = limits::MIB;

pub struct Report {
    name: String,
    checks: Vec<Check>,
    page: Doc,
    time: Duration,
}

/// One JUnit test case.
struct Check {
    name: String,
    standing: Standing,
    message: String,
    details: String,
    output: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Standing {
    Passed,
    Failed,
    NoVerdict,
}

#[derive(Debug, Default)]
pub struct Destinations {
    pub junit: Option<PathBuf>,
    pub markdown: Option<PathBuf>,
}

impl Destinations {
    pub fn any(&self) -> bool {
        self.junit.is_some() || self.markdown.is_some()
    }

    /// Replaces any earlier report at once, in case this process is killed before its own.
    pub fn claim(&self) -> Vec<Error> {
        self.only(|path| !disk::is_special(path)).write(&Report::unfinished())
    }

    /// Those that hold a report of ours. A command line that cannot be read may name any file.
    pub fn holding_reports(&self) -> Self {
        self.only(|path| {
            let mut head = Vec::new();
            let is_read = path.is_file()
                && File::open(path).and_then(|file| file.take(200).read_to_end(&mut head)).is_ok();
            is_read
                && [junit::MARK, markdown::MARK]
                    .iter()
                    .any(|mark| String::from_utf8_lossy(&head).contains(mark))
        })
    }

    fn only(&self, keep: impl Fn(&Path) -> bool) -> Self {
        Self {
            junit: self.junit.clone().filter(|path| keep(path)),
            markdown: self.markdown.clone().filter(|path| keep(path)),
        }
    }

    /// Tries each, and gives the failures.
    pub fn write(&self, report: &Report) -> Vec<Error> {
        let junit = self.junit.iter().map(|path| save(path, &junit::render(report)?));
        let markdown = self.markdown.iter().map(|path| save(path, &markdown::render(&report.page)));
        junit.chain(markdown).filter_map(Result::err).collect()
    }
}

fn save(path: &Path, text: &str) -> Result<()> {
    let saved = disk::replace(path, text.as_bytes(), Access::Usual);
    saved.map_err(|error| Error::from(error).hint("name a file in a folder that can be written"))
}

/// Adds the Markdown to the file that GitHub Actions shows on a job's page.
pub fn add_to_step_summary(path: &str, report: &Report) -> Result<()> {
    let append = || {
        let mut file = OpenOptions::new().create(true).append(true).open(path)?;
        let room = SUMMARY_BYTES.saturating_sub(file.metadata()?.len() as usize + 2);
        let mut page = markdown::render(&report.page);
        if page.len() > room {
            page = markdown::render(&report.page[..2])
                + "\nThe rest is too long for a step summary; `--markdown` has it all.\n";
        }
        file.write_all(format!("\n{page}").as_bytes())
    };
    Ok(append().with_context(|| format!("cannot add to the step summary {path}"))?)
}
