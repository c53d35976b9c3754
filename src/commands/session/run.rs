use crate::{
    commands::{
        Context,
        flags::{GateFlags, LaunchFlags, LocalFlags, OutcomeFlags, RunKeyFlag},
        gating::{RunProgress, gate_session},
        help,
    },
    gate::{self, Start},
    model::{Error, Exit, Result},
    runtime::Runtime,
};

const EXAMPLES: &str = "\
Examples:
  vetta run --agent agt_… --message 'Refund order #4821' --outcome refund-quality
  vetta run --agent agt_… --message-file task.md --rubric-file rubric.md \\
      --budget-usd 1 --timeout 10m --junit report.xml
  vetta run --local --agent-cmd ./agent --grader-cmd ./grader \\
      --message 'Write a haiku' --rubric '- Three lines'";

/// Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied
///
/// The agent works, a grader scores the answer, and the answer goes back until it passes or the rounds run out.
/// A signal or --timeout stops the session. With no outcome nothing is graded, and a finished turn is exit 0.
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
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { launch, gate: flags, leave_running, run_key, local } = &self;
        let paths = flags
            .paths(context, launch.outcome.name())
            .reading(launch.inputs())
            .running(local.commands());
        let exit = gate_session(context, flags, paths, async |signals| {
            let mut system = launch.prompt()?;
            let runtime = match local.settings(context, flags, *leave_running, &mut system)? {
                Some(settings) => Runtime::Local(settings.into()),
                None => Runtime::Service(context.provider()?),
            };
            let launch = launch.launch(runtime.default_agent(), system)?;
            runtime.check(&launch, run_key.get().is_some())?;
            if launch.message.is_none() && launch.outcome.is_none() {
                return Err(Error::usage(
                    "there is no task",
                    "give it with --message or --message-file",
                )
                .into());
            }
            flags.require_outcome_for_reports(launch.outcome.is_some(), OutcomeFlags::HINT)?;

            let cancellation = signals.listen()?.within(flags.timeout);
            let connection =
                cancellation.guard(context.connect_to(runtime, launch.outcome.is_some())).await??;
            let (service, options) = (&*connection.service, flags.settings().options());
            let (plan, key) = cancellation
                .guard(run_key.prepare(service, connection.runtime.provider(), launch))
                .await??;
            let start = &mut Start::fresh(&plan, *leave_running);
            let progress = RunProgress::new(&context.ui.status, &connection, signals, flags);
            let conclusion = match &key {
                Some(key) => {
                    gate::run_keyed(service, start, key, options, &cancellation, &progress).await
                }
                None => gate::run(service, start, options, &cancellation, &progress).await,
            };
            Ok((connection, conclusion))
        });
        Ok(exit.await)
    }
}
