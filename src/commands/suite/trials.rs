//! What the commands that run a suite's trials share: their flags, their checks and their end.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::{choice::ChoiceFlags, progress::SuiteProgress};
use crate::{
    commands::{
        Context,
        flags::{GateFlags, LocalFlags, PageFlag, RunKeyFlag, path, report_path},
        gating::{Reporter, advice, downloads},
        paths::Paths,
    },
    gate::{Ending, GateSettings},
    local::LocalSettings,
    model::{AgentId, Error, Exit, Money, Result, limits},
    report::Format,
    results::{Problem, Report, Sources, SuiteReport},
    run::{Design, RunSettings, Runner, skip_passed},
    runtime::Runtime,
    suite::{Overrides, Suite},
    ui::{doc::Tone, views::dry_run::DryRun},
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
    pub repeat: Option<u32>,
    #[command(flatten)]
    pub choice: ChoiceFlags,
    /// Only the cases that this report lacks, or in which a trial did not pass
    #[arg(long, value_name = "REPORT", value_parser = path)]
    failed_in: Option<PathBuf>,
    /// An agent in place of the file's
    #[arg(long, value_name = "ID")]
    agent: Option<AgentId>,
    /// A version of the agent [default: the current one, fixed at the start]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    agent_version: Option<u64>,
    /// Start no trial whose `budget_usd` could take the total over this
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    pub max_cost_usd: Option<Money>,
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
    /// Write the JSON report, which `suite show` reads
    #[arg(long, help_heading = "Reports", value_name = "PATH", value_parser = report_path)]
    report: Option<PathBuf>,
    #[command(flatten)]
    page: PageFlag,
    #[command(flatten)]
    pub local: LocalFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Resuming", mut_arg("run_key", |arg| arg.help_heading("Resuming")))]
#[command(group = ArgGroup::new("resumes").args(["journal", "run_key"]).multiple(true))]
struct ResumeFlags {
    /// Record trials here, so that the same command goes on after a kill
    #[arg(long, value_name = "PATH", value_parser = path)]
    journal: Option<PathBuf>,
    #[command(flatten)]
    run_key: RunKeyFlag,
    /// Reuse nothing once this file or folder has changed; repeat it for more
    #[arg(long, value_name = "PATH", value_parser = path, requires = "resumes")]
    depends_on: Vec<PathBuf>,
    /// Run the journal's trials that ended with no verdict again; failures stay
    #[arg(long, requires = "journal")]
    retry_no_verdict: bool,
}

impl TrialFlags {
    fn settings(&self) -> RunSettings {
        let ResumeFlags { journal, run_key, depends_on, retry_no_verdict } = &self.resume;
        RunSettings {
            gate: GateSettings {
                leave_running: self.leave_running,
                run_key: run_key.get().cloned(),
                ..self.gate.settings()
            },
            concurrency: self.concurrency.into(),
            cap: self.max_cost_usd,
            journal: journal.clone(),
            depends_on: depends_on.clone(),
            retry_no_verdict: *retry_no_verdict,
        }
    }

    /// `command` is one more beside the agent's and the grader's.
    pub fn paths(&self, context: &Context, command: Option<&String>) -> Paths {
        let files = self.page.beside(&self.gate.reports).with(Format::Json, self.report.as_ref());
        Paths::new(context, files.about(Some(self.file.display().to_string())))
            .writing("journal", &self.resume.journal)
            .writing("download", &self.gate.download)
            .reading([&self.file].into_iter().chain(&self.failed_in).chain(&self.resume.depends_on))
            .running(self.local.commands().chain(command))
    }

    /// Runs the work that `read` gives, and ends with its report.
    pub async fn run(
        &self,
        context: &Context,
        mut paths: Paths,
        read: impl FnOnce(&mut Paths) -> Result<(Suite, Design)>,
    ) -> Result<Exit> {
        if self.dry_run {
            let work = read(&mut paths)?;
            paths.check()?;
            return self.show_plan(context, &work).map(|()| Exit::Success);
        }
        let status = &context.ui.status;
        let mut reporter = Reporter::new(context, paths);
        let (suite, design) =
            match read(&mut reporter.paths).and_then(|work| reporter.begin().map(|()| work)) {
                Ok(work) => work,
                Err(error) => return Ok(reporter.finish(Report::Error(error), &[], &[])),
            };
        if let Some(path) = self.failed_in.as_ref().filter(|_| suite.trials() == 0) {
            let reason =
                format!("nothing to run again, as every chosen case passed in {}", path.display());
            let report =
                SuiteReport { suite: suite.name, ..SuiteReport::empty(Exit::Success, reason) };
            return Ok(reporter.finish(Report::Suite(Box::new(report)), &[], &[]));
        }
        let settings = &self.settings();
        let ended = status.during(run_trials(context, &reporter, settings, suite, &design)).await;
        // The notices that remain are for the journal's sessions that this run did not rejoin.
        reporter
            .signals
            .take_exit_notices()
            .iter()
            .for_each(|notice| status.alert(Tone::Plain, notice));
        let (report, problems) = match ended {
            Ok(ended) => ended,
            Err(Ending::Error(error)) => (Report::Error(error), Vec::new()),
            Err(cancelled) => (Report::NotStarted(cancelled.exit()), Vec::new()),
        };
        let advice = advice::after_suite(&report, settings);
        Ok(reporter.finish(report, &problems, advice.as_slice()))
    }

    pub fn local(
        &self,
        context: &Context,
        system: &mut Option<String>,
    ) -> Result<Option<LocalSettings>> {
        self.local.settings(context, &self.gate, self.leave_running, system)
    }

    /// `own` holds what only the one command can say.
    pub fn read_suite(
        &self,
        context: &Context,
        paths: &mut Paths,
        local: Option<LocalSettings>,
        own: Overrides,
    ) -> Result<Suite> {
        let local = local.map(|settings| Runtime::Local(settings.into()));
        let mut overrides = Overrides {
            agent: self.agent.clone().or(local.as_ref().and_then(Runtime::default_agent)),
            agent_version: self.agent_version,
            repeat: own.repeat.or(self.repeat.map(|repeat| repeat as usize)),
            selection: self.choice.selection(),
            runtime: local.or(context.globals.provider.map(Runtime::Service)),
            ..own
        };
        let has_passed =
            self.failed_in.as_ref().map(|path| skip_passed(path, &mut overrides)).transpose()?;
        let suite = Suite::read(&self.file, &overrides, || context.provider())?;
        paths.add_inputs(suite.files.iter().cloned());
        if suite.trials() == 0 && has_passed == Some(false) {
            return Err(Error::usage(
                "--failed-in: nothing to run again, as every chosen case passed, and yet that run did not",
                "`vetta suite show` says why it did not; run the suite without --failed-in",
            ));
        }
        Ok(suite)
    }

    /// Gives the suite's warnings, and refuses what the provider or the local runtime cannot do.
    pub fn check(&self, context: &Context, suite: &Suite) -> Result<()> {
        suite.warnings.iter().for_each(|warning| context.ui.status.warn(warning));
        suite.check(self.resume.run_key.get().is_some(), self.max_cost_usd)
    }

    fn show_plan(&self, context: &Context, (suite, design): &(Suite, Design)) -> Result<()> {
        if self.resume.journal.is_some() {
            context
                .ui
                .status
                .note("a dry run does not read the journal, so it counts finished trials too");
        }

        let mut plan = DryRun::new(suite, self.max_cost_usd);
        if let Design::Ab(test) = design {
            plan = plan.of_ab(test.sides_run(), &test.estimate(suite), self.max_cost_usd);
        }
        context.ui.show(&plan, || plan.doc(context.ui.status.is_verbose()))
    }
}

async fn run_trials(
    context: &Context,
    reporter: &Reporter<'_>,
    settings: &RunSettings,
    suite: Suite,
    design: &Design,
) -> Result<(Report, Vec<Problem>), Ending> {
    let (status, Reporter { paths, signals, .. }) = (&*context.ui.status, reporter);
    // This can read many files, and until we listen a signal ends it at once.
    let read = || {
        Sources::read(&suite, paths.scripts(), &settings.depends_on, |root| {
            paths.inputs_under(root)
        })
    };
    let sources = settings.can_resume().then(read).transpose()?;
    let cancellation = &signals.listen()?;
    let connection = &cancellation.guard(context.connect_to(suite.runtime.clone(), true)).await??;
    let observer = &SuiteProgress::new(status, connection, signals, settings);
    let finished =
        Runner { connection, settings, design, cancellation, observer }.run(suite, sources).await?;
    let mut problems = Vec::from_iter(finished.problem);
    if settings.gate.download.is_some()
        && cancellation.guard(downloads::save_trials(status, connection, &finished)).await
            != Ok(true)
    {
        problems.push(Problem::FilesUnsaved);
    }
    Ok((finished.report, problems))
}
