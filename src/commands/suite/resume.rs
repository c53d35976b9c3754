//! The flags by which a suite goes on from an earlier command, and the checks before it does.

use std::{
    collections::HashMap,
    io,
    path::{Component, Path, PathBuf},
};

use clap::{ArgGroup, Args};

use crate::{
    commands::{
        flags::{RunKeyFlag, path},
        paths::Paths,
    },
    disk,
    local::{LocalSettings, NamedFile},
    model::{Error, Exit, Result, counted},
    results::{Fingerprint, Hashes, Report, Sources, TrialStatus, ab::Limit},
    run::Journal,
    runtime::Connection,
    suite::{Case, Suite},
    ui::Status,
};

#[derive(Args)]
#[command(next_help_heading = "Resuming", mut_arg("run_key", |arg| arg.help_heading("Resuming")))]
#[command(group = ArgGroup::new("resumes").args(["journal", "run_key"]).multiple(true))]
pub struct ResumeFlags {
    /// Record trials here, so that the same command goes on after a kill
    #[arg(long, value_name = "PATH", value_parser = path)]
    pub journal: Option<PathBuf>,
    #[command(flatten)]
    pub run_key: RunKeyFlag,
    /// Reuse nothing once this file or folder has changed; repeat it for more
    #[arg(long, value_name = "PATH", value_parser = path, requires = "resumes")]
    depends_on: Vec<PathBuf>,
    /// Run the journal's trials that ended with no verdict again; failures stay
    #[arg(long, requires = "journal")]
    retry_no_verdict: bool,
}

/// Reads a file once, however many names it has.
fn hashes(files: impl Iterator<Item = NamedFile>) -> Result<Hashes> {
    let (mut by_path, mut by_name) = (HashMap::new(), Hashes::new());
    for NamedFile { name, path } in files {
        if !by_path.contains_key(&path) {
            let hash = disk::sha256(&path).map_err(|error| unreadable(&path, error))?;
            by_path.insert(path.clone(), hash);
        }
        by_name.insert(name, by_path[&path].clone());
    }
    Ok(by_name)
}

fn mounted(case: &Case) -> impl Iterator<Item = NamedFile> {
    case.launch.mounts.iter().map(|mount| NamedFile {
        name: format!("the mount {} of case `{}`", mount.target, case.name),
        path: mount.source.clone(),
    })
}

fn unreadable(path: &Path, error: io::Error) -> Error {
    let message = format!("cannot read {} to see whether it has changed: {error}", path.display());
    Error::usage(message, "make it readable, or name only the files that the agent needs")
}

impl ResumeFlags {
    /// Reads the files that the work depends on. Only a journal or a run key needs that.
    pub fn sources(&self, suite: &Suite, paths: &Paths) -> Result<Option<Sources>> {
        if self.journal.is_none() && self.run_key.get().is_none() {
            return Ok(None);
        }
        let mut dependencies = Vec::new();
        for root in &self.depends_on {
            if !(root.is_file() || root.is_dir()) {
                let message =
                    format!("--depends-on {}: there is no such file or folder", root.display());
                return Err(Error::usage(message, "check the path"));
            }
            dependencies.extend(paths.inputs_under(root).map_err(|error| unreadable(root, error))?);
        }
        let named = dependencies.into_iter().map(|path| {
            let plain: PathBuf =
                path.components().filter(|part| *part != Component::CurDir).collect();
            NamedFile { name: plain.to_string_lossy().into(), path }
        });
        Ok(Some(Sources {
            runtime: suite.runtime.local().map(LocalSettings::digest),
            scripts: hashes(paths.scripts().iter().cloned())?,
            depends_on: hashes(named)?,
            mounts: hashes(suite.as_written().flat_map(mounted))?,
        }))
    }

    /// How to get the verdicts that a suite lacks, where running the same command would not.
    pub fn advice(&self, report: &Report) -> Option<String> {
        let is_kept = report.trials().iter().any(|trial| {
            trial.status == TrialStatus::NoVerdict && trial.gate.exit != Exit::Failure
        });
        if let Report::Ab(test) = report
            && test.summary.more_sessions.is_some()
            && matches!(test.summary.limit, Some(Limit::Trials | Limit::Cost))
            && !is_kept
            && test.header.exit == Exit::NoVerdict
            && (self.journal.is_some() || self.run_key.get().is_some())
        {
            return Some("to go on from here, run the same command with a higher limit".into());
        }
        (is_kept
            && report.exit() == Exit::NoVerdict
            && self.journal.is_some()
            && self.run_key.get().is_none()
            && !self.retry_no_verdict)
            .then(|| {
                "to run the trials with no verdict again, unchanged, add --retry-no-verdict".into()
            })
    }

    pub fn open(&self) -> Result<Option<Journal>> {
        self.journal.as_deref().map(Journal::open).transpose()
    }

    /// Changes the journal only once it is known to be of this work on this service.
    pub async fn adopt(
        &self,
        status: &Status,
        journal: &mut Journal,
        connection: &Connection,
        suites: &[Suite],
        fingerprint: &Fingerprint,
    ) -> Result<()> {
        journal.check(&suites[0], fingerprint)?;
        let (service, is_local) = (&*connection.service, connection.runtime.is_local());
        if !is_local {
            journal.check_service(service).await?;
        }
        if journal.is_blind_to_files() && (is_local || !self.depends_on.is_empty()) {
            status
                .warn("an earlier release began this journal, so it does not notice edited files");
        }
        journal.adopt(fingerprint)?;
        if self.run_key.get().is_some() {
            journal.reopen_no_verdict();
        } else if self.retry_no_verdict {
            let mut count = 0;
            for (arm, suite) in suites.iter().enumerate() {
                count += journal.retry_no_verdict(arm, suite, service).await?;
            }
            status
                .note(&format!("retrying {} that ended with no verdict", counted(count, "trial")));
        }
        Ok(())
    }
}
