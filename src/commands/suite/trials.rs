//! What the commands that run a suite's trials share: their flags, and the run itself.

use std::{collections::BTreeSet, path::PathBuf};

use clap::Args;

use super::{
    choice::ChoiceFlags,
    downloads,
    failed_in::{EarlierRun, FailedInFlag, cannot_turn_green},
    open_files::{Room, make_room},
    progress::SuiteProgress,
    resume::ResumeFlags,
};
use crate::{
    api::Provider,
    commands::{
        Context,
        flags::{Answers, GateFlags, LocalFlags, PageFlag, path, report_path},
        gating::{GateContext, advice},
        paths::Paths,
    },
    gate::{Ending, WaitOptions},
    model::{AgentId, Exit, Money, Result, limits},
    report::{Format, Problem, Report},
    suite::{
        self, Arm, Fingerprint, Journal, Ledger, Overrides, Scheduler, Selection, Suite,
        SuiteReport,
        strategy::{AllTrials, StopEarly, Strategy},
    },
    ui::{Status, doc::Tone, text::counted, views::plan::Plan},
};

#[derive(Args)]
pub struct TrialFlags {
    /// The suite, in TOML
    #[arg(value_parser = path)]
    file: PathBuf,
    /// Trials at a time
    #[arg(long, value_name = "N", default_value_t = 8)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    concurrency: u16,
    /// Trials for each case, in place of the file's
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=limits::TRIALS as i64))]
    repeat: Option<u32>,
    #[command(flatten)]
    choice: ChoiceFlags,
    #[command(flatten)]
    failed_in: FailedInFlag,
    /// An agent in place of the file's
    #[arg(long, value_name = "ID")]
    agent: Option<AgentId>,
    /// A version of the agent [default: the current one, fixed at the start]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    agent_version: Option<u64>,
    /// Start no trial whose `budget_usd` could take the total over this
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    max_cost_usd: Option<Money>,
    /// Show the trials and the most that they could cost, without starting or writing anything
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    resume: ResumeFlags,
    #[command(flatten)]
    gate: GateFlags,
    /// On a signal or timeout, let the sessions go on
    #[arg(long, help_heading = "Gate")]
    leave_running: bool,
    /// Write the JSON report, which `suite show` and `suite compare` read
    #[arg(long, help_heading = "Reports", value_name = "PATH", value_parser = report_path)]
    report: Option<PathBuf>,
    #[command(flatten)]
    page: PageFlag,
    #[command(flatten)]
    pub local: LocalFlags,
}

/// What a command is to run, read and checked.
pub struct Work {
    pub suite: Suite,
    pub provider: Provider,
    /// For the local runtime.
    pub answers: Answers,
    pub stop_early: bool,
}

impl TrialFlags {
    /// Runs the work that `read` gives, and ends with the report that `conclude` makes of it.
    pub async fn run(
        &self,
        context: &Context,
        read: impl FnOnce(&mut Paths) -> Result<Work>,
        conclude: impl FnOnce(&Suite, SuiteReport) -> Report,
    ) -> Result<Exit> {
        if self.dry_run {
            let mut paths = context.paths();
            let work = read(&mut paths)?;
            paths.check()?;
            return self.show_plan(context, &work).map(|()| Exit::Success);
        }
        let status = &context.ui.status;
        let name = self.file.display().to_string();
        let files = self.page.beside(&self.gate.reports).with(Format::Json, self.report.as_ref());
        let mut gating = GateContext::new(context, files.about(Some(name)));
        let work = match read(&mut gating.paths).and_then(|work| gating.begin().map(|()| work)) {
            Ok(work) => work,
            Err(error) => return Ok(gating.finish(Report::Error(error), &[], &[])),
        };
        if let Some(report) = self.failed_in.nothing_left(&work.suite) {
            return Ok(gating.finish(Report::Suite(Box::new(report)), &[], &[]));
        }
        let ended = status.during(self.run_trials(context, &gating, work)).await;
        // The notices that remain are for the journal's sessions that this run did not rejoin.
        gating
            .signals
            .take_exit_notices()
            .iter()
            .for_each(|notice| status.alert(Tone::Plain, notice));
        let (report, problems) = match ended {
            Ok((suite, report, problems)) => (conclude(&suite, report), problems),
            Err(Ending::Error(error)) => (Report::Error(error), Vec::new()),
            Err(cancelled) => (Report::NotStarted(cancelled.exit()), Vec::new()),
        };
        let advice = self.resume.advice(&report);
        Ok(gating.finish(report, &problems, advice.as_slice()))
    }

    /// `own` holds what only the one command can say.
    pub fn read_suite(&self, paths: &mut Paths, own: Overrides) -> Result<Suite> {
        let EarlierRun { clean_cases: without, has_passed } = self.failed_in.read(own.calibrate)?;
        let overrides = Overrides {
            agent: self.agent.clone().or(self.local.agent()),
            agent_version: self.agent_version,
            repeat: self.repeat.map(|repeat| repeat as usize),
            selection: Selection { without, ..self.choice.selection() },
            local: self.local.local,
            ..own
        };
        let suite = Suite::read(&self.file, &overrides)?;
        paths.add_inputs(suite.files.iter().cloned());
        if suite.trials() == 0 && !has_passed {
            return Err(cannot_turn_green());
        }
        Ok(suite)
    }

    /// Gives the suite's warnings, and refuses what the provider or the local runtime cannot do.
    pub fn check(&self, context: &Context, suite: &Suite, provider: Provider) -> Result<()> {
        suite.warnings.iter().for_each(|warning| context.ui.status.warn(warning));
        suite.selected().try_for_each(|case| {
            self.local.check(context, &case.launch, &self.gate, self.leave_running)?;
            self.resume.run_key.check(&self.local, provider, &case.launch)
        })?;
        suite.check(provider, self.max_cost_usd)
    }

    fn show_plan(&self, context: &Context, Work { suite, provider, .. }: &Work) -> Result<()> {
        if self.resume.journal.is_some() {
            context
                .ui
                .status
                .note("a dry run does not read the journal, so it counts finished trials too");
        }
        let stores_outcomes = *provider == Provider::Vetta && !suite.is_local;
        let plan = Plan::new(suite, self.max_cost_usd, stores_outcomes);
        context.ui.show(&plan, || plan.doc(context.ui.status.is_verbose()))
    }

    async fn run_trials(
        &self,
        context: &Context,
        GateContext { signals, paths, .. }: &GateContext<'_>,
        Work { mut suite, provider, answers, stop_early }: Work,
    ) -> Result<(Suite, SuiteReport, Vec<Problem>), Ending> {
        let sources = self.resume.sources(&suite, &self.local, paths)?;
        let (status, cancellation) = (&*context.ui.status, signals.listen()?);
        let connection =
            cancellation.guard(self.local.connect(context, provider, answers, true)).await??;
        let service = &*connection.service;
        let mut journal = self.resume.open()?;
        for id in journal.iter().flat_map(Journal::left_running) {
            signals.set_exit_notice(id, advice::still_running(&connection, id));
        }
        let pinned = cancellation.guard(suite::pin(&mut suite, service, provider)).await??;
        let fingerprint = Fingerprint { sources, ..pinned };
        if let Some(journal) = &mut journal {
            cancellation
                .guard(self.resume.adopt(status, journal, &connection, &suite, &fingerprint))
                .await??;
        }
        let run_key = self.resume.run_key.get().map(|key| fingerprint.run_key(key));
        if run_key.is_some() {
            let agents = BTreeSet::from_iter(suite.selected().map(|case| &case.launch.agent));
            let only = agents.first().copied().filter(|_| agents.len() == 1);
            cancellation.guard(service.look_up_run_keys(only)).await??;
        }
        let arm = cancellation.guard(Arm::prepare(suite, service)).await??;
        let suite = &arm.suite;

        let mut ledger = Ledger::new([suite], self.max_cost_usd);
        if let Some(journal) = &mut journal {
            journal.restore(&mut ledger, 0, suite, connection.can_rejoin());
        }
        let (concurrency, most_followed) = self.fit_open_files(status, &ledger);
        let agents: Vec<_> = fingerprint.agents.into_keys().collect();
        status.note(&self.opening_line(suite, &agents, concurrency));
        let mut strategy: Box<dyn Strategy> = match stop_early {
            true => Box::new(StopEarly::new(suite, &ledger)),
            false => Box::new(AllTrials::new(&ledger)),
        };
        let progress = SuiteProgress::new(status, &connection, signals, suite.trials());
        let scheduler = Scheduler {
            arms: std::slice::from_ref(&arm),
            service,
            journal: journal.as_ref(),
            run_key: run_key.as_ref(),
            concurrency,
            most_followed,
            timeout: self.gate.timeout,
            leave_running: self.leave_running,
            options: WaitOptions {
                wait_for_idle: self.gate.download.is_some() || self.max_cost_usd.is_some(),
                ..self.gate.options()
            },
            cancellation: &cancellation,
            observer: &progress,
        };
        let journal_error = scheduler.run(&mut ledger, &mut *strategy).await.err();
        let report = SuiteReport::new(suite, ledger.into_arms().swap_remove(0), stop_early);
        let mut trials = report.cases.iter().flat_map(|case| &case.trials);
        match progress.into_first_refusal() {
            // If the service refused every trial, the command is at fault, unless the balance is empty.
            Some(refusal)
                if !refusal.is_refusal(402) && trials.all(|trial| trial.session_id.is_none()) =>
            {
                return Err(refusal.into());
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
            let saving = downloads::save_trials(status, &connection, &report, folder, concurrency);
            if cancellation.guard(saving).await != Ok(true) {
                problems.push(Problem::FilesUnsaved);
            }
        }

        Ok((arm.suite, report, problems))
    }

    /// The concurrency that the limit on open files allows, and the most sessions to follow at once.
    fn fit_open_files(&self, status: &Status, ledger: &Ledger) -> (usize, usize) {
        let asked = usize::from(self.concurrency);
        let Room { limit, trials } =
            make_room(asked.max(ledger.resumable().len()), self.local.local);
        if trials < asked.min(ledger.waiting().len()) {
            status.warn(&format!(
                "running {trials} at a time, not {asked}: only {limit} files may be open; `ulimit -n` sets that"
            ));
        }
        (asked.min(trials), trials)
    }

    fn opening_line(&self, suite: &Suite, agents: &[String], concurrency: usize) -> String {
        let cost = match (self.max_cost_usd, suite.most_cost()) {
            (Some(cap), _) => format!("cap {cap}"),
            (None, Some(most)) => format!("at most {most}"),
            (None, None) => "no budget".into(),
        };
        let timeout = self.gate.timeout.map_or("no timeout".into(), |timeout| {
            format!("timeout {} each", humantime::format_duration(timeout))
        });
        let (trials, agents) =
            (counted(suite.trials(), "trial"), agents.join(", ").replace('@', " version "));
        let subject = match suite.selected().filter(|case| case.known.is_some()).count() {
            0 => agents,
            known if suite.is_local => counted(known, "known answer"),
            known => format!("{}, repeated by {agents}", counted(known, "known answer")),
        };
        format!("{trials} of {subject}, {concurrency} at a time ({cost}, {timeout})")
    }
}
