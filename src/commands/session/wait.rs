use crate::{
    api::Feed,
    commands::{
        Context,
        flags::{GateFlags, SessionArg},
        gating::{RunProgress, advice, gate_session},
        help,
    },
    gate::{self, Observer, WaitOptions},
    model::{Exit, Result},
    ui::doc::Tone,
};

const EXAMPLES: &str = "\
Examples:
  vetta session wait ses_… --timeout 30m --junit report.xml
  vetta session wait ses_… --keep-waiting --download outputs";

/// Wait for a session's verdict, and exit 0 only if the rubric is satisfied
///
/// It judges the latest state: a verdict from before the last message, or for a replaced outcome, does not count.
/// It never changes the session, not even on a signal or a timeout.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = help::with_gate_codes(EXAMPLES))]
pub struct Args {
    #[command(flatten)]
    session: SessionArg,
    /// Wait up to 10 s for events after this one, as after a send; the whole log is still judged
    #[arg(long, alias = "from-seq", value_name = "SEQ")]
    after_seq: Option<u64>,
    #[command(flatten)]
    gate: GateFlags,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { session, after_seq, gate: flags } = &self;
        let (id, status) = (session.id(), &context.ui.status);
        let exit = gate_session(context, flags, flags.paths(context, None), async |signals| {
            super::events::check_after_seq(context, *after_seq)?;
            let cancellation = signals.listen()?.within(flags.timeout);
            let connection = cancellation.guard(context.connect()).await??;
            let read =
                cancellation.guard(connection.service.read(id)).await.and_then(|read| Ok(read?));
            let session = read.inspect_err(|ending| {
                if !ending.is_refusal() {
                    advice::still_running(&connection, id)
                        .inspect(|words| status.alert(Tone::Plain, words));
                }
            })?;
            let progress = RunProgress::new(status, &connection, signals, flags);
            progress.opened(&session)?;
            let options = WaitOptions { after_seq: *after_seq, ..flags.settings().options() };
            let service = &*connection.service;
            let conclusion = gate::join(
                service,
                session,
                Feed::new(service, id),
                options,
                &cancellation,
                &progress,
            )
            .await;
            Ok((connection, conclusion))
        });
        Ok(exit.await)
    }
}
