//! Runs a suite: pins the work, takes up what earlier commands did, and schedules the rest.

use std::{collections::BTreeSet, path::PathBuf};

use serde_json::json;

use super::{
    Arm, Design, Downloader, Journal, RunSettings, SuiteObserver,
    attempts::Attempts,
    download::trial_folder,
    ledger::Ledger,
    pin::pin,
    resume::Keys,
    room::Room,
    scheduler::{RunErrors, Scheduler},
    strategy::{AbTrials, AllTrials, StopEarly, Strategy},
};
use crate::{
    gate::{Cancellation, Ending},
    local::LocalGrader,
    model::{Result, RunKey, Session, SessionId, counted, digest},
    results::{
        CalibrationReport, CaseTrials, Fingerprint, Problem, Report, Snapshot, Sources,
        SuiteReport, ab::Limit,
    },
    runtime::Connection,
    suite::Suite,
};

pub struct Runner<'a> {
    pub connection: &'a Connection,
    pub settings: &'a RunSettings,
    pub design: &'a Design,
    pub cancellation: &'a Cancellation,
    pub observer: &'a dyn SuiteObserver,
    pub downloader: &'a dyn Downloader,
    /// Reads the files that local commands may read, for a journal. `None` where no command runs.
    pub folder: Option<&'a dyn Fn() -> Result<Snapshot>>,
}

pub struct Finished {
    pub report: Report,
    /// The observer has been told of it.
    pub problem: Option<Problem>,
    /// With `--download`, each session of a service that has stopped, and the folder for its files.
    pub downloads: Vec<(SessionId, PathBuf)>,
    pub concurrency: usize,
}

/// Work that is ready to start.
struct Ready {
    arms: Vec<Arm>,
    journal: Option<Journal>,
    run_key: Option<RunKey>,
    /// Its sessions, if they were listed.
    listed: Vec<Session>,
    /// For the order of an A/B test's cases.
    seed: u32,
}

impl Runner<'_> {
    /// `sources` are needed with a journal or a run key.
    pub async fn run(&self, suite: Suite, sources: Option<Sources>) -> Result<Finished, Ending> {
        let mut ready = self.cancellation.guard(self.prepare(suite, sources)).await??;
        let mut ledger = Ledger::new(ready.arms.iter().map(|arm| &arm.suite), self.settings.cap);
        if let Design::Regrade(stored) = self.design {
            stored.enter(&mut ledger, &ready.arms[0].suite);
        }
        if let Some(journal) = &mut ready.journal {
            for (index, arm) in ready.arms.iter().enumerate() {
                journal.restore(&mut ledger, index, &arm.suite);
            }
        }
        let (suite, mut pairs) = (&ready.arms[0].suite, None);
        let strategy: &mut dyn Strategy = match self.design {
            Design::Ab(test) => {
                pairs.insert(AbTrials::new(test.sequence(suite, ready.seed), test.most_trials()))
            }
            Design::Suite { stop_early: true } => &mut StopEarly::new(suite, &ledger),
            _ => &mut AllTrials::new(&ledger),
        };
        let room =
            Room::make(self.settings.concurrency, &ledger, &self.connection.runtime, self.observer);
        self.observer.begins(&ready.arms, self.design, room.concurrency);
        let attempts = Attempts {
            arms: &ready.arms,
            service: &*self.connection.service,
            local: self.connection.server.as_ref().map(|server| (server, self.downloader)),
            journal: ready.journal.as_ref(),
            settings: self.settings,
            observer: self.observer,
        };
        let keys = Keys::new(&ready.arms, ready.run_key.as_ref(), &ready.listed);
        let errors =
            Scheduler::new(&attempts, &mut ledger, strategy, keys, room, self.cancellation)
                .run()
                .await;

        // If this fails, the next command goes on as after a kill.
        if let Some((journal, read)) = ready.journal.as_ref().zip(self.folder)
            && let Ok(Some(files)) = read().and_then(|now| journal.close_folder(&now))
        {
            self.observer.warn(&format!("{files} changed during the run; the journal can be used again only if a file named .ignore lists each such file"));
        }
        let (mut suites, trials) =
            (Vec::from_iter(ready.arms.into_iter().map(|arm| arm.suite)), ledger.into_arms());
        for Suite { local_grader, runtime, commands, .. } in &mut suites {
            if let Some((grader, local)) = local_grader.as_mut().zip(runtime.local()) {
                grader.forget_what_changed(LocalGrader::of(local, commands));
            }
        }
        let limit = errors.has_given_up.then_some(Limit::NoVerdicts);
        Ok(Finished {
            problem: self.weigh_errors(errors, &trials)?,
            downloads: self.downloads(&suites, &trials),
            concurrency: room.concurrency,
            report: self.conclude(suites, trials, pairs, limit),
        })
    }

    /// Starts no paid work.
    async fn prepare(&self, mut suite: Suite, sources: Option<Sources>) -> Result<Ready> {
        let service = &*self.connection.service;
        let mut journal = self.settings.journal.as_deref().map(Journal::open).transpose()?;
        journal
            .iter()
            .flat_map(Journal::left_running)
            .for_each(|id| self.observer.left_running(id));
        let mut fingerprint = Fingerprint { sources, ..pin(&mut suite, service).await? };
        let mut suites = vec![suite];
        if let Design::Ab(test) = self.design {
            let old = test.pin(&suites[0], &mut fingerprint, service).await?;
            suites.extend(old);
        } else if let (Design::Regrade(stored), Some(_)) = (self.design, &journal) {
            fingerprint.cases = digest(&json!([fingerprint.cases, stored.digest()]));
        }
        let run_key = self.settings.gate.run_key.as_ref().map(|key| fingerprint.run_key(key));
        let seed = journal.as_ref().and_then(Journal::seed).or(run_key.as_ref().map(RunKey::seed));
        let seed = seed.unwrap_or_else(|| fastrand::u32(..));
        fingerprint.seed = matches!(self.design, Design::Ab(_)).then_some(seed);
        if let Some(journal) = &mut journal {
            self.adopt(journal, &suites, &fingerprint).await?;
            // A request that it may have sent is repeated under its key, and so must be the same.
            if journal.gave_every_round() {
                for case in suites.iter_mut().flat_map(|suite| &mut suite.cases) {
                    if let Some(rounds) = case.withheld_rounds {
                        case.set_max_iterations(rounds);
                    }
                }
            }
        }
        let listed = match &run_key {
            Some(key) => self.list(key, &suites).await?,
            None => Vec::new(),
        };
        let mut arms = Vec::new();
        for suite in suites {
            arms.push(Arm::prepare(suite, service).await?);
        }
        Ok(Ready { arms, journal, run_key, listed, seed })
    }

    /// Changes the journal only once it is known to be of this work on this service.
    async fn adopt(
        &self,
        journal: &mut Journal,
        suites: &[Suite],
        fingerprint: &Fingerprint,
    ) -> Result<()> {
        let (service, is_local) = (&*self.connection.service, self.connection.runtime.is_local());
        journal.check(&suites[0], fingerprint)?;
        if !is_local {
            journal.check_service(service).await?;
        }
        let watched = self.folder.filter(|_| journal.watches_the_folder());
        let folder = watched.map(|read| journal.check_folder(&read()?)).transpose()?;
        let misses_the_folder = self.folder.is_some() && folder.is_none();
        if misses_the_folder
            || (journal.is_blind_to_files() && !self.settings.depends_on.is_empty())
        {
            self.observer.warn(
                "an earlier release began this journal, so it does not notice every edited file",
            );
        }
        journal.adopt(fingerprint)?;
        folder.map(|update| journal.record_folder(update)).transpose()?;
        if self.settings.gate.run_key.is_some() {
            journal.reopen_no_verdict();
        } else if self.settings.retry_no_verdict {
            let mut count = 0;
            for (arm, suite) in suites.iter().enumerate() {
                count += journal.retry_no_verdict(arm, suite, service).await?;
            }
            let which = match suites.iter().any(Suite::is_ab_side) {
                true => {
                    "never began; to replace any other with no verdict, start a new test with a new journal"
                }
                false => "ended with no verdict",
            };
            self.observer.note(&format!("retrying {} that {which}", counted(count, "trial")));
        }
        Ok(())
    }

    /// Idempotency keys find a session only when its trial is due. A cap and a decision also need to
    /// know of those whose trials never will be.
    async fn list(&self, key: &RunKey, suites: &[Suite]) -> Result<Vec<Session>> {
        let cases = suites.iter().flat_map(Suite::selected);
        let agents = BTreeSet::from_iter(cases.map(|case| &case.launch.agent));
        let only_agent = agents.first().copied().filter(|_| agents.len() == 1);
        let listing = self.connection.service.earlier_sessions(key, only_agent);
        if !self.connection.info().has_idempotency_keys || self.settings.cap.is_some() {
            return listing.await;
        }
        if !matches!(self.design, Design::Ab(_)) {
            return Ok(Vec::new());
        }
        Ok(listing.await.unwrap_or_else(|error| {
            self.observer.warn(&format!(
                "cannot list the run key's sessions ({error}); none is paid for twice, but the decision may leave some running"
            ));
            Vec::new()
        }))
    }

    /// If the service refused all of an agent's trials, the command is at fault, unless the balance
    /// is empty.
    fn weigh_errors(&self, errors: RunErrors, arms: &[Vec<CaseTrials>]) -> Result<Option<Problem>> {
        let has_no_session = |arm: &Vec<CaseTrials>| {
            arm.iter().flat_map(|case| &case.trials).all(|trial| trial.session_id.is_none())
        };
        match errors.refusal {
            Some(refusal) if !refusal.is_refusal(402) && arms.iter().any(has_no_session) => {
                return Err(refusal);
            }
            Some(refusal) => self.observer.error(&refusal),
            None => {}
        }
        Ok(errors
            .journal
            .inspect(|error| self.observer.error(error))
            .map(|_| Problem::JournalUnwritten))
    }

    fn downloads(&self, suites: &[Suite], arms: &[Vec<CaseTrials>]) -> Vec<(SessionId, PathBuf)> {
        let (Some(root), None) = (&self.settings.gate.download, &self.connection.server) else {
            return Vec::new();
        };
        let mut downloads = Vec::new();
        for (suite, cases) in suites.iter().zip(arms) {
            for (case, CaseTrials { trials, .. }) in cases.iter().enumerate() {
                downloads.extend(trials.iter().filter(|trial| trial.at_rest).filter_map(|trial| {
                    Some((trial.session_id.clone()?, trial_folder(root, suite, case, trial.trial)))
                }));
            }
        }
        downloads
    }

    fn conclude(
        &self,
        suites: Vec<Suite>,
        mut trials: Vec<Vec<CaseTrials>>,
        pairs: Option<AbTrials>,
        limit: Option<Limit>,
    ) -> Report {
        if let (Design::Ab(test), Some(mut pairs)) = (self.design, pairs) {
            let limit = pairs.limit().or(limit);
            return Report::Ab(test.conclude(suites, trials, &pairs.sequence, limit).into());
        }
        let stop_early = matches!(self.design, Design::Suite { stop_early: true });
        let mut report = SuiteReport::new(&suites[0], trials.swap_remove(0), stop_early);
        if let Design::Regrade(stored) = self.design {
            stored.label(&mut report);
        }
        match *self.design {
            Design::Calibration(tolerance) => {
                Report::Calibration(CalibrationReport::new(&suites[0], report, tolerance).into())
            }
            _ => Report::Suite(report.into()),
        }
    }
}
