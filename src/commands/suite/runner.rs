//! Runs a suite's trials: pins the work, takes up what earlier commands did, and schedules the rest.

use std::collections::BTreeSet;

use super::{
    downloads,
    open_files::{FileLimit, raise_for},
    opening::{Limits, announce},
    progress::SuiteProgress,
    resume::ResumeFlags,
};
use crate::{
    commands::{
        Context,
        flags::GateFlags,
        gating::{Reporter, advice},
    },
    gate::{Cancellation, Ending, WaitOptions},
    model::{Money, Result, RunKey, Session},
    results::{CalibrationReport, CaseTrials, Problem, Report, Sources, SuiteReport, Tolerance},
    run::{
        Arm, Journal, Ledger, Scheduler,
        ab::AbDesign,
        pin,
        strategy::{AbTrials, AllTrials, StopEarly, Strategy},
    },
    runtime::{Connection, Runtime},
    suite::Suite,
};

/// What a command is to run, read and checked.
pub struct Job {
    pub suite: Suite,

    pub design: Design,
}

/// Which trials run, and what is made of them.
pub enum Design {
    Run { stop_early: bool },
    Calibration(Tolerance),
    Ab(AbDesign),
}

pub struct Runner<'a> {
    pub context: &'a Context,
    pub reporter: &'a Reporter<'a>,

    pub resume: &'a ResumeFlags,
    pub gate: &'a GateFlags,
    pub concurrency: usize,
    pub cap: Option<Money>,
    pub leave_running: bool,
}

/// Job that is ready to start.
struct Ready {
    connection: Connection,
    cancellation: Cancellation,
    arms: Vec<Arm>,
    journal: Option<Journal>,
    run_key: Option<RunKey>,
    /// Its sessions, if they were listed.
    listed: Vec<Session>,
    /// For the order of an A/B test's cases.
    seed: u32,
}

impl Runner<'_> {
    pub async fn run(&self, Job { suite, design }: Job) -> Result<(Report, Vec<Problem>), Ending> {
        // This can read many files, and until we listen a signal ends it at once.
        let sources = self.resume.sources(&suite, &self.reporter.paths)?;
        let cancellation = self.reporter.signals.listen()?;
        let preparing = self.prepare(suite, &design, sources, cancellation.clone());
        let mut ready = cancellation.guard(preparing).await??;
        let mut ledger = Ledger::new(ready.arms.iter().map(|arm| &arm.suite), self.cap);
        if let Some(journal) = &mut ready.journal {
            for (index, arm) in ready.arms.iter().enumerate() {
                journal.restore(&mut ledger, index, &arm.suite);
            }
        }
        let suite = &ready.arms[0].suite;
        if let Design::Ab(test) = &design {
            let mut strategy = AbTrials::new(test.sequence(suite, ready.seed));
            let (runs, problems) = self.schedule(&ready, &design, ledger, &mut strategy).await?;
            let suites = ready.arms.into_iter().map(|arm| arm.suite).collect();
            let limit = strategy.limit();
            let report = test.conclude(suites, runs, &strategy.sequence, limit);
            return Ok((Report::Ab(Box::new(report)), problems));
        }
        let stop_early = matches!(design, Design::Run { stop_early: true });
        let mut strategy: Box<dyn Strategy> = match stop_early {
            true => Box::new(StopEarly::new(suite, &ledger)),
            false => Box::new(AllTrials::new(&ledger)),
        };
        let (mut runs, problems) = self.schedule(&ready, &design, ledger, &mut *strategy).await?;
        let run = SuiteReport::new(suite, runs.swap_remove(0), stop_early);
        let report = match design {
            Design::Calibration(tolerance) => {
                Report::Calibration(Box::new(CalibrationReport::new(suite, run, tolerance)))
            }
            _ => Report::Suite(Box::new(run)),
        };
        Ok((report, problems))
    }

    /// Starts no paid work.
    async fn prepare(
        &self,
        mut suite: Suite,

        design: &Design,
        sources: Option<Sources>,
        cancellation: Cancellation,
    ) -> Result<Ready> {
        let signals = &self.reporter.signals;
        let connection = self.context.connect_to(suite.runtime.clone(), true).await?;
        let service = &*connection.service;
        let mut journal = self.resume.open()?;
        for id in journal.iter().flat_map(Journal::left_running) {
            signals.set_exit_notice(id, advice::still_running(&connection, id));
        }
        let mut fingerprint = pin(&mut suite, service).await?;
        fingerprint.sources = sources;
        let mut suites = vec![suite];
        if let Design::Ab(test) = design {
            let old = test.pin(&suites[0], &mut fingerprint, service).await?;
            suites.extend(old);
        }
        let run_key = self.resume.run_key.get().map(|key| fingerprint.run_key(key));
        let seed = journal.as_ref().and_then(Journal::seed).or(run_key.as_ref().map(RunKey::seed));
        let seed = seed.unwrap_or_else(|| fastrand::u32(..));
        fingerprint.seed = matches!(design, Design::Ab(_)).then_some(seed);
        if let Some(journal) = &mut journal {
            self.resume
                .adopt(&self.context.ui.status, journal, &connection, &suites, &fingerprint)
                .await?;
        }
        let listed = match &run_key {
            Some(key) => self.list(&connection, key, &suites, design).await?,
            None => Vec::new(),
        };
        let mut arms = Vec::new();
        for suite in suites {
            arms.push(Arm::prepare(suite, service).await?);
        }
        Ok(Ready { connection, cancellation, arms, journal, run_key, listed, seed })
    }

    /// Idempotency keys find a session only when its trial is due. A cap and a decision also need to
    /// know of those whose trials never will be.
    async fn list(
        &self,
        connection: &Connection,
        key: &RunKey,
        suites: &[Suite],
        design: &Design,
    ) -> Result<Vec<Session>> {
        let agents = BTreeSet::from_iter(
            suites.iter().flat_map(Suite::selected).map(|case| &case.launch.agent),
        );
        let listing = connection
            .service
            .earlier_sessions(key, agents.first().copied().filter(|_| agents.len() == 1));
        if !connection.info().has_idempotency_keys {
            return listing.await;
        }
        if self.cap.is_none() && !matches!(design, Design::Ab(_)) {
            return Ok(Vec::new());
        }
        Ok(listing.await.unwrap_or_else(|error| {
            self.context.ui.status.warn(&format!(
                "cannot list the run key's sessions ({error}); none is paid for twice, but a cap or a decision may overlook some"
            ));
            Vec::new()
        }))
    }

    /// Gives the trials of each arm, by case.
    async fn schedule(
        &self,
        Ready { connection, cancellation, arms, journal, run_key, listed, .. }: &Ready,
        design: &Design,
        mut ledger: Ledger,
        strategy: &mut dyn Strategy,
    ) -> Result<(Vec<Vec<CaseTrials>>, Vec<Problem>)> {
        let status = &*self.context.ui.status;
        let (concurrency, most_followed) = self.fit_open_files(&ledger, &connection.runtime);
        let test = if let Design::Ab(test) = design { Some(test) } else { None };
        announce(
            status,
            arms,
            test,
            Limits { concurrency, cap: self.cap, timeout: self.gate.timeout },
        );
        let progress = SuiteProgress::new(
            status,
            connection,
            &self.reporter.signals,
            ledger.progress().counts.total(),
        );
        let scheduler = Scheduler {
            arms,
            service: &*connection.service,
            journal: journal.as_ref(),
            run_key: run_key.as_ref(),
            listed,
            concurrency,
            most_followed,
            timeout: self.gate.timeout,
            leave_running: self.leave_running,
            options: WaitOptions {
                wait_for_idle: self.gate.download.is_some() || self.cap.is_some(),
                ..self.gate.options()
            },
            cancellation,
            observer: &progress,
        };
        let journal_error = scheduler.run(&mut ledger, strategy).await.err();
        let runs = ledger.into_arms();
        let has_no_session = |arm: &Vec<CaseTrials>| {
            arm.iter().flat_map(|case| &case.trials).all(|trial| trial.session_id.is_none())
        };
        match progress.into_first_refusal() {
            // If the service refused all of an agent's trials, the command is at fault, unless the balance is empty.
            Some(refusal) if !refusal.is_refusal(402) && runs.iter().any(has_no_session) => {
                return Err(refusal);
            }
            Some(refusal) => status.error(&refusal),
            None => {}
        }
        let mut problems = Vec::new();
        if let Some(error) = journal_error {
            status.error(&error);
            problems.push(Problem::JournalUnwritten);
        }
        if let Some(folder) = &self.gate.download {
            let saving =
                downloads::save_trials(status, connection, arms, &runs, folder, concurrency);
            if cancellation.guard(saving).await != Ok(true) {
                problems.push(Problem::FilesUnsaved);
            }
        }
        Ok((runs, problems))
    }

    /// The concurrency that the limit on open files allows, and the most sessions to follow at once.
    fn fit_open_files(&self, ledger: &Ledger, runtime: &Runtime) -> (usize, usize) {
        let asked = self.concurrency;
        let FileLimit { limit, trials } = raise_for(asked.max(ledger.resumable().len()), runtime);
        if trials < asked.min(ledger.waiting().len()) {
            self.context.ui.status.warn(&format!(
                "running {trials} at a time, not {asked}: only {limit} files may be open; `ulimit -n` sets that"
            ));
        }
        (asked.min(trials), trials)
    }
}
