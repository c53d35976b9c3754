use crate::{
    app::{self, Context},
    commands::{
        flags::{GateFlags, LaunchFlags, Lazy, LocalFlags, RunKeyFlag},
        help,
    },
    gate::GateSettings,
    local::LocalSettings,
    model::Exit,
    runtime::Runtime,
};

const EXAMPLES: &str = "\
Examples:
  vetta run --agent agt_… --message 'Refund order #4821' --outcome refund-quality
  vetta run --agent agt_… --message-file task.md --rubric-file rubric.md \\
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
        let Self { launch, gate, leave_running, run_key: RunKeyFlag { run_key }, local } = self;
        let settings = &GateSettings { leave_running, run_key, ..gate.settings() };
        let paths = gate.paths(context, launch.outcome.name());
        let task = || {
            let mut system = launch.prompt()?;
            let runtime = match local.settings(context, settings, &mut system)? {
                Some(local) => Runtime::Local(local.over(LocalSettings::default())?.into()),
                None => Runtime::Service(context.provider()?),
            };
            launch.launch(runtime.default_agent(), system).map(|launch| (runtime, launch))
        };
        app::gate::run(
            context,
            paths.reading(launch.inputs()).reading(local.workdir()).running(local.commands()),
            settings,
            task,
        )
        .await
    }
}
