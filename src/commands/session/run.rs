use std::sync::Arc;

use crate::{
    app::{self, Context},
    commands::{
        flags::{GateFlags, LaunchFlags, Lazy, LocalFlags, RunKeyFlag, text},
        help,
    },
    config,
    gate::GateSettings,
    local::{self, Check, LocalSettings},
    model::{Exit, Names, Rubric},
    runtime::Runtime,
};

const EXAMPLES: &str = "\
Examples:
  vetta run --agent refunds --message 'Refund order #4821' --outcome refund-quality
  vetta run --agent refunds --message-file task.md --rubric-file rubric.md \\
      --budget-usd 1 --timeout 10m --junit report.xml
  vetta run --local --agent-cmd ./agent --grader-cmd ./grader \\
      --message 'Write a haiku' --rubric '- Three lines'";

// It stands both at the top and under `session`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied
    ///
    /// The agent works, a grader scores the answer, and the answer goes back until it passes or the rounds run out.
    /// A signal or --timeout stops the session. With no outcome nothing is graded, and a finished turn is exit 0.
    Run(Lazy<Args>),
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = help::with_gate_codes(EXAMPLES))]
pub struct Args {
    #[command(flatten)]
    launch: LaunchFlags,
    /// A command that must exit 0, with a grader command's stdin; repeat it for more
    #[arg(long, help_heading = "Outcome", value_name = "COMMAND", value_parser = text)]
    check_cmd: Vec<String>,
    #[command(flatten)]
    gate: GateFlags,
    /// On a signal or timeout, let the session go on
    #[arg(long, help_heading = "Gate")]
    leave_running: bool,
    #[command(flatten)]
    run_key: RunKeyFlag,
    #[command(flatten)]
    local: LocalFlags,
}

impl Args {
    pub async fn run(self, context: &Context) -> Exit {
        let Self { launch, check_cmd, gate, leave_running, run_key: RunKeyFlag { run_key }, local } =
            self;
        let settings = &GateSettings { leave_running, run_key, ..gate.settings() };
        let paths = gate
            .paths(context, launch.outcome.name())
            .reading(launch.inputs())
            .reading(local.workdir());
        let checks = Vec::from_iter(check_cmd.iter().cloned().map(Check::of_flag).map(Arc::new));
        let task = || {
            let mut system = launch.prompt()?;
            let Some(local) = local.settings(context, settings, &mut system)? else {
                let provider = context.provider()?;
                let task = launch.task(config::default_names(provider)?, system, None)?;
                return Ok((Runtime::Service(provider), task));
            };
            let without_rubric = (!checks.is_empty()).then_some(Rubric::Absent);
            let names = Names { agent: local::AGENT.parse().ok(), environment: None };
            let task = launch.task(names, system, without_rubric)?;
            let local =
                LocalSettings { checks: checks.clone(), ..local.over(LocalSettings::default())? };
            if let Some(warning) =
                local.unasked_grader().filter(|_| !checks.is_empty() && !task.launch.has_rubric())
            {
                context.ui.status.warn(&warning);
            }
            Ok((Runtime::Local(local.grading(task.launch.has_rubric()).into()), task))
        };
        app::gate::run(
            context,
            paths.running(local.commands().chain(&check_cmd)),
            settings,
            &checks,
            task,
        )
        .await
    }
}
