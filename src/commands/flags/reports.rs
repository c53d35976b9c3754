//! The flags that name report files.

use std::path::PathBuf;

use clap::Args;

use super::path;
use crate::report::{Format, ReportFiles};

pub fn report_path(value: &str) -> Result<PathBuf, &'static str> {
    if value == "-" { Err("stdout holds the result; give the report a file") } else { path(value) }
}

#[derive(Args, Default, PartialEq)]
pub struct ReportFlags {
    /// Write a JUnit XML report, however the command ends
    #[arg(long, help_heading = "Reports", value_name = "PATH", value_parser = report_path)]
    junit: Option<PathBuf>,
    /// Write a Markdown report, however the command ends
    #[arg(long, help_heading = "Reports", value_name = "PATH", value_parser = report_path)]
    markdown: Option<PathBuf>,
}

impl ReportFlags {
    pub fn files(&self) -> ReportFiles {
        ReportFiles::default()
            .with(Format::Junit, self.junit.as_ref())
            .with(Format::Markdown, self.markdown.as_ref())
    }
}

#[derive(Args)]
pub struct PageFlag {
    /// Write one HTML page with plots, however the command ends
    #[arg(long, help_heading = "Reports", value_name = "PATH", value_parser = report_path)]
    html: Option<PathBuf>,
}

impl PageFlag {
    pub fn beside(&self, others: &ReportFlags) -> ReportFiles {
        others.files().with(Format::Html, self.html.as_ref())
    }
}
