//! The one way in which a gate ends: settle the exit code, then write everything from it.

use std::time::{Duration, Instant};

use super::{Context, paths::Paths};
use crate::{
    config::variable,
    disk::{self, FileIdentity},
    gate::Signals,
    model::{ErrorKind, Exit, Result},
    report::{Format, ReportFiles, TestStatus, add_to_step_summary, back_up, backup_of},
    results::{Problem, Report},
    ui::{Ui, doc::Tone, views},
};

/// What a gating command holds from its first moment to its last.
pub struct Reporter<'a> {
    ui: &'a Ui,
    pub signals: Signals,
    pub paths: Paths,
    has_begun: bool,
    /// The file that GitHub Actions shows on the job's page.
    step_summary: Option<String>,
    began: Instant,
}

impl<'a> Reporter<'a> {
    /// Writes nothing yet.
    pub fn new(context: &'a Context, paths: Paths) -> Self {
        let step_summary = variable("GITHUB_ACTIONS")
            .and(variable("GITHUB_STEP_SUMMARY"))
            .filter(|path| !paths.reports.has(Format::Markdown, path.as_ref()));
        Self { step_summary, ..Self::without_step_summary(context, paths) }
    }

    pub fn without_step_summary(context: &'a Context, paths: Paths) -> Self {
        Self {
            ui: &context.ui,
            signals: Signals::default(),
            paths,
            has_begun: false,
            step_summary: None,
            began: Instant::now(),
        }
    }

    /// Call this once `paths` has every input. It marks the report files as unfinished, which
    /// also finds one that cannot be written before anything is paid for.
    pub fn begin(&mut self) -> Result<()> {
        self.paths.check()?;
        self.has_begun = true;
        match self.paths.reports.mark_unfinished() {
            Some((path, error)) => {
                self.paths.reports = self.paths.reports.only(|_, other| other != path);
                Err(error)
            }
            None => Ok(()),
        }
    }

    /// For a request that comes before `begin`, so that a kill during it leaves no earlier pass.
    pub fn void_earlier_reports(&self) {
        self.files_for_an_early_error().only(|format, path| format.is_at(path)).mark_unfinished();
    }

    /// The report files that are safe to write, though the command may have inputs that we do not know.
    fn files_for_an_early_error(&self) -> ReportFiles {
        let may_create = self.paths.check().is_ok();
        self.paths.reports.only(|format, path| {
            let is_new =
                disk::is_special(path) || FileIdentity::of(path).is_none_or(|file| !file.exists());
            let is_kept = || {
                backup_of(path).is_none_or(|backup| {
                    self.paths.input_at(&backup).is_none() && back_up(path).is_ok()
                })
            };
            self.paths.input_at(path).is_none()
                && (format.is_at(path) || (is_new && may_create))
                && is_kept()
        })
    }

    /// Writes the report files, stdout and the last lines of stderr, and gives the exit code.
    ///
    /// `problems` are those that the command met and has printed. `advice` comes before the last line.
    pub fn finish(mut self, mut report: Report, problems: &[Problem], advice: &[String]) -> Exit {
        if !self.has_begun {
            self.paths.reports = self.files_for_an_early_error();
        }
        let status = &self.ui.status;
        if let Report::Error(error) = &report {
            status.error(error);
        }
        report.add_warnings(&status.warnings());
        let signal = self.signals.cancellation().signal().map(Problem::Signal);
        for problem in problems.iter().copied().chain(signal) {
            report.overrule(problem);
        }
        if report.exit() == Exit::Success {
            // stdout can block for good, and a signal then ends the process from its own thread.
            let files = self.paths.reports.clone();
            self.signals.before_forced_exit(move || drop(files.mark_unfinished()));
        }
        // A write that fails can still spoil a pass, and the files must then say so too.
        let overrule_late = |report: &mut Report, problem| {
            if report.overrule(problem) {
                self.paths.reports.write(report, self.began.elapsed());
            }
        };
        if !self.write_files(&report) {
            overrule_late(&mut report, Problem::ReportUnwritten);
        }
        if !self.print(&report) {
            overrule_late(&mut report, Problem::StdoutUnwritten);
        }
        // This comes last because it is appended to, and cannot be written again.
        self.add_to_step_summary(&report);

        report.warnings().iter().for_each(|warning| status.warn(warning));
        advice.iter().for_each(|line| status.alert(Tone::Plain, line));
        let tone = views::exit_tone(report.exit());
        match report.last_line() {
            // `--quiet` leaves out only a pass.
            Some(line) if report.status() == TestStatus::Passed => status.toned_note(tone, &line),
            Some(line) => status.alert(tone, &line),
            None => {}
        }
        report.exit()
    }

    /// Writes the files of a stored report, whose exit code is not this command's, and then `print`s.
    pub fn reprint(self, report: &Report, print: impl FnOnce() -> Result<()>) -> Exit {
        let took = report
            .trials()
            .iter()
            .filter_map(|trial| trial.duration_ms)
            .fold(0, u64::saturating_add);
        let unwritten =
            self.paths.reports.write(report, Duration::from_millis(took)).into_iter().next();
        match unwritten.map_or_else(print, Err) {
            Err(error) if error.kind != ErrorKind::OutputClosed => {
                self.finish(Report::Error(error), &[], &[])
            }
            _ => Exit::Success,
        }
    }

    /// Says whether all were written.
    fn write_files(&self, report: &Report) -> bool {
        let failures = self.paths.reports.write(report, self.began.elapsed());
        failures.iter().for_each(|error| self.ui.status.error(error));
        failures.is_empty()
    }

    /// Says whether stdout took it. A reader that has gone wanted no more, so that counts too.
    fn print(&self, report: &Report) -> bool {
        let screen = || {
            report.screen(
                self.ui.layout(),
                self.ui.status.is_verbose(),
                self.paths.reports.stored(),
            )
        };
        match report.has_output().then(|| self.ui.show(report, screen)) {
            Some(Err(error)) if error.kind != ErrorKind::OutputClosed => {
                self.ui.status.error(&error);
                false
            }
            _ => true,
        }
    }

    fn add_to_step_summary(&self, report: &Report) {
        if let Some(path) = &self.step_summary
            && let Err(error) = add_to_step_summary(path, report, self.paths.reports.stored())
        {
            self.ui.status.warn(&error.message);
        }
    }
}
