use std::path::PathBuf;

use serde_json::json;

use super::{
    downloads,
    journal::JournalFlags,
    open_files::{Room, make_room},
    progress::SuiteProgress,
};
use crate::{
    api::Provider,
    commands::{
        Context,
        flags::{GateFlags, LocalFlags, RepoTokenFlag, path, text, text_or_file},
        gating::{GateContext, advice},
        paths::Paths,
    },
    gate::{Ending, WaitOptions},
    model::{AgentId, EnvironmentId, Exit, Money, Result, limits},
    report::{Problem, Report},
    suite::{
        self, Arm, Fingerprint, Journal, Ledger, Overrides, Scheduler, Suite, SuiteReport,
        strategy::{AllTrials, StopEarly, Strategy},
    },
    ui::{Status, doc::Tone, text::counted, views},
};

/// Run each case of a suite several times, and exit 0 only if every pass rate is reached
///
/// Every trial is a fresh session, and --timeout is for each. A trial with no verdict never counts as a pass or a failure.
#[derive(clap::Args)]
#[command(after_help = r#"A suite file:
  agent = "agt_…"
  rubric_file = "refund.md"
  budget_usd = "0.50"
  repeat = 5
  min_pass_rate = 0.8

  [[case]]
  name = "late-delivery"
  message = "Refund order #4821"

Examples:
  vetta suite run suite.toml --dry-run
  vetta suite run suite.toml --max-cost-usd 20 --journal run.jsonl --json > report.json

Exit codes:
  0    every pass rate was reached
  20   a rate would be missed even had all trials with no verdict passed
  22   too few verdicts to tell"#)]
pub struct Args {
    /// The suite, in TOML
    #[arg(value_parser = path)]
    file: PathBuf,
    /// Trials at a time
    #[arg(long, value_name = "N", default_value_t = 8)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    concurrency: u16,
    /// Trials for each case, in place of the file's
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=limits::TRIALS as i64))]
    repeat: Option<u16>,
    /// Run only this case; repeat it for more
    #[arg(long, value_name = "NAME", value_parser = text)]
    case: Vec<String>,
    /// An agent in place of the file's
    #[arg(long, value_name = "ID")]
    agent: Option<AgentId>,
    /// A version of the agent [default: the current one, fixed at the start]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    agent_version: Option<u64>,
    /// Start no trial whose `budget_usd` could take the total over this
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    max_cost_usd: Option<Money>,
    /// Start no more trials once they cannot change the exit code
    #[arg(long)]
    stop_early: bool,
    /// Show the trials and the most that they could cost, without starting or writing anything
    #[arg(long)]
    dry_run: bool,
    /// An environment in place of the file's
    #[arg(long, help_heading = "Claude", value_name = "ID")]
    environment: Option<EnvironmentId>,
    /// A system prompt in place of the agent's, on Claude or for a local --model
    #[arg(long, value_name = "PATH", value_parser = path)]
    system_file: Option<PathBuf>,
    #[command(flatten)]
    token: RepoTokenFlag,
    #[command(flatten)]
    resume: JournalFlags,
    #[command(flatten)]
    gate: GateFlags,
    /// On a signal or timeout, let the sessions go on
    #[arg(long, help_heading = "Gate")]
    leave_running: bool,
    #[command(flatten)]
    local: LocalFlags,
}

/// What a command is to run, read and checked.
struct Work {
    suite: Suite,
    provider: Provider,
    /// That of the local runtime's agent.
    prompt: Option<String>,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        if self.dry_run {
            let mut paths = context.paths();
            let Work { suite, .. } = self.read(context, &mut paths)?;
            paths.check()?;
            return self.show_plan(context, &suite).map(|()| Exit::Success);
        }
        let status = &context.ui.status;
        let name = self.file.display().to_string();
        let mut gating = GateContext::new(context, self.gate.report_files(Some(name)));
        let read =
            self.read(context, &mut gating.paths).and_then(|read| gating.begin().map(|()| read));
        let work = match read {
            Ok(work) => work,
            Err(error) => return Ok(gating.finish(Report::Error(error), &[], &[])),
        };
        let ended = status.during(self.run_trials(context, &gating, work)).await;
        // The notices that remain are for the journal's sessions that this run did not rejoin.
        gating
            .signals
            .take_exit_notices()
            .iter()
            .for_each(|notice| status.alert(Tone::Plain, notice));
        let (report, problems) = match ended {
            Ok((report, problems)) => (Report::Suite(Box::new(report)), problems),
            Err(Ending::Error(error)) => (Report::Error(error), Vec::new()),
            Err(cancelled) => (Report::NotStarted(cancelled.exit()), Vec::new()),
        };
        let advice = self.resume.advice(&report);
        Ok(gating.finish(report, &problems, advice.as_slice()))
    }

    fn read(&self, context: &Context, paths: &mut Paths) -> Result<Work> {
        let mut system = text_or_file(None, self.system_file.as_deref(), "--system-file")?;
        let prompt = self.local.take_prompt(&mut system)?;
        let overrides = Overrides {
            agent: self.agent.clone().or(self.local.agent()),
            agent_version: self.agent_version,
            environment: self.environment.clone(),
            system,
            repeat: self.repeat.map(usize::from),
            only: self.case.clone(),
            local: self.local.local,
        };
        let mut suite = Suite::read(&self.file, &overrides)?;
        paths.add_inputs(suite.files.iter().cloned());
        let token = self.token.read(suite.cases.iter().any(|case| case.launch.repo.is_some()))?;
        suite.cases.iter_mut().for_each(|case| case.launch.repo_token.clone_from(&token));
        let provider = self.local.provider(context, suite.provider)?;
        suite.selected().try_for_each(|case| {
            self.local.check(context, &case.launch, &self.gate, self.leave_running)
        })?;
        suite.check(provider, self.max_cost_usd)?;
        Ok(Work { suite, provider, prompt })
    }

    fn show_plan(&self, context: &Context, suite: &Suite) -> Result<()> {
        if self.resume.journal.is_some() {
            context
                .ui
                .status
                .note("a dry run does not read the journal, so it counts finished trials too");
        }
        let most = suite.most_cost().map(|most| most.min(self.max_cost_usd.unwrap_or(most)));
        let case = |case: &suite::Case| {
            json!({
                "name": case.name,
                "trials": case.repeat,
                "min_pass_rate": case.min_pass_rate,
                "budget_micro_usd": case.launch.budget,
            })
        };
        let plan = json!({
            "dry_run": true,
            "trials": suite.trials(),
            "max_cost_micro_usd": most,
            "cases": suite.selected().map(case).collect::<Vec<_>>(),
        });
        context.ui.show(&plan, || views::suite::plan(suite, most))
    }

    async fn run_trials(
        &self,
        context: &Context,
        GateContext { signals, paths, .. }: &GateContext<'_>,
        Work { mut suite, provider, prompt }: Work,
    ) -> Result<(SuiteReport, Vec<Problem>), Ending> {
        let sources = self.resume.sources(&suite, &self.local, paths)?;
        let (status, cancellation) = (&*context.ui.status, signals.listen()?);
        let connection =
            cancellation.guard(self.local.connect(context, provider, prompt, true)).await??;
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
        let arm = cancellation.guard(Arm::prepare(suite, service)).await??;
        let suite = &arm.suite;

        let mut ledger = Ledger::new([suite], self.max_cost_usd);
        if let Some(journal) = &mut journal {
            journal.restore(&mut ledger, 0, suite, connection.can_rejoin());
        }
        let (concurrency, most_followed) = self.fit_open_files(status, &ledger);
        let agents: Vec<_> = fingerprint.agents.into_keys().collect();
        status.note(&self.opening_line(suite, &agents, concurrency));
        let mut strategy: Box<dyn Strategy> = match self.stop_early {
            true => Box::new(StopEarly::new(suite, &ledger)),
            false => Box::new(AllTrials::new(&ledger)),
        };
        let progress = SuiteProgress::new(status, &connection, signals);
        let scheduler = Scheduler {
            arms: std::slice::from_ref(&arm),
            service,
            journal: journal.as_ref(),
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
        let report = SuiteReport::new(suite, ledger.into_arms().swap_remove(0), self.stop_early);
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
        Ok((report, problems))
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
        format!("{trials} of {agents}, {concurrency} at a time ({cost}, {timeout})")
    }
}
