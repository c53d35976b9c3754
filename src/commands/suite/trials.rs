//! The flags of the commands that run a suite's trials.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use crate::{
    app::{Context, Paths},
    commands::flags::{
        GateFlags, LocalFlags, PageFlag, RepoTokenFlag, RunKeyFlag, path, report_path, text,
        text_or_file,
    },
    gate::GateSettings,
    local::{self, LocalSettings},
    model::{AgentRef, EnvironmentRef, Money, Names, Result, limits},
    report::Format,
    run::RunSettings,
    suite::{Overrides, Selection},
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
    choice: ChoiceFlags,
    /// Only the cases that this report lacks, or in which a trial did not pass
    #[arg(long, value_name = "REPORT", value_parser = path)]
    failed_in: Option<PathBuf>,
    /// An agent's name or id, in place of the file's
    #[arg(long, value_name = "AGENT")]
    agent: Option<AgentRef>,
    /// A version of the agent [default: the current one, fixed at the start]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    agent_version: Option<u64>,
    /// Start no trial whose `budget_usd` could take the total over this
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    pub max_cost_usd: Option<Money>,
    /// Show the trials and their highest cost; start and write nothing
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
    pub fn settings(&self) -> RunSettings {
        let ResumeFlags { journal, run_key: RunKeyFlag { run_key }, depends_on, retry_no_verdict } =
            &self.resume;
        let (leave_running, run_key) = (self.leave_running, run_key.clone());
        RunSettings {
            suite: self.file.clone(),
            failed_in: self.failed_in.clone(),
            is_dry_run: self.dry_run,
            gate: GateSettings { leave_running, run_key, ..self.gate.settings() },
            concurrency: self.concurrency.into(),
            cap: self.max_cost_usd,
            journal: journal.clone(),
            depends_on: depends_on.clone(),
            retry_no_verdict: *retry_no_verdict,
        }
    }

    pub fn overrides(&self, local: Option<LocalSettings>) -> Overrides {
        let agent = self.agent.clone().or(local.as_ref().and(local::AGENT.parse().ok()));
        Overrides {
            names: Names { agent, environment: None },
            agent_version: self.agent_version,
            repeat: self.repeat.map(|repeat| repeat as usize),
            selection: self.choice.selection(),
            local,
            ..Overrides::default()
        }
    }

    /// `command` is one more beside the agent's and the grader's.
    pub fn paths(&self, context: &Context, command: Option<&String>) -> Paths {
        let files = self.page.beside(&self.gate.reports).with(Format::Json, self.report.as_ref());
        Paths::new(context, files.about(Some(self.file.display().to_string())))
            .writing("journal", &self.resume.journal)
            .writing("download", &self.gate.download)
            .reading([&self.file].into_iter().chain(&self.failed_in).chain(&self.resume.depends_on))
            .reading(self.local.workdir())
            .running(self.local.commands().chain(command))
    }
}

// For the agent of `suite run`, and the new one of `suite ab`.
#[derive(Args)]
pub struct AgentFlags {
    /// The most rounds of grading, from 1 to 20, in place of the file's
    #[arg(long, help_heading = None, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=limits::MAX_ITERATIONS.into()))]
    max_iterations: Option<u8>,
    /// An environment's name or id, in place of the file's
    #[arg(long, help_heading = "Claude", value_name = "ENV")]
    environment: Option<EnvironmentRef>,
    /// A system prompt in place of the agent's, on Claude or for a local --model
    #[arg(long, help_heading = None, value_name = "PATH", value_parser = path)]
    pub system_file: Option<PathBuf>,
    #[command(flatten)]
    token: RepoTokenFlag,
}

impl AgentFlags {
    /// `system` comes from `prompt`.
    pub fn add_to(&self, overrides: Overrides, system: Option<String>) -> Result<Overrides> {
        Ok(Overrides {
            max_iterations: self.max_iterations,
            names: Names { environment: self.environment.clone(), ..overrides.names },
            repo_token: self.token.read()?,
            system: system.map(Into::into),
            ..overrides
        })
    }

    pub fn prompt(&self) -> Result<Option<String>> {
        text_or_file(None, self.system_file.as_deref(), "--system-file")
    }
}

#[derive(Args)]
pub struct ChoiceFlags {
    /// Only the case of this name, or those that match this glob; repeat it for more
    #[arg(long, value_name = "GLOB", value_parser = text)]
    case: Vec<String>,
    /// Only the cases with this tag; repeat it for more
    #[arg(long, value_name = "NAME", value_parser = text)]
    tag: Vec<String>,
}

impl ChoiceFlags {
    pub fn selection(&self) -> Selection {
        Selection { cases: self.case.clone(), tags: self.tag.clone() }
    }
}
