use crate::{
    api::{Delivery, Feed},
    commands::{
        Context,
        flags::{GateFlags, MessageFlags, SessionArg},
        gating::{RunProgress, advice, gate_session},
        help,
    },
    gate::{self, Activity, Conclusion, Observer, WaitOptions},
    model::{Error, Exit, Result},
    ui::doc::Block,
};

const EXAMPLES: &str = "\
Examples:
  vetta session send --session ses_… --message 'Use the amount with tax'
  vetta session send ses_… --message-file follow-up.md --queue --wait";

/// Send a message to a session, and with --wait get the verdict on the answer to it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = help::with_gate_codes(EXAMPLES))]
pub struct Args {
    #[command(flatten)]
    session: SessionArg,
    #[command(flatten)]
    message: MessageFlags,
    /// If the agent is at work, cut its turn short
    #[arg(long, conflicts_with = "queue")]
    interrupt: bool,
    /// If the agent is at work, make this its next turn
    #[arg(long)]
    queue: bool,
    /// Wait for the verdict, as `session wait` does
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    gate: GateFlags,
}

impl Args {
    fn message(&self) -> Result<String> {
        self.message.read()?.ok_or_else(|| {
            Error::usage("there is no message", "give it with --message or --message-file")
        })
    }

    fn delivery(&self) -> Delivery {
        match (self.interrupt, self.queue) {
            (true, _) => Delivery::Interrupt,
            (_, true) => Delivery::Queue,
            _ => Delivery::Plain,
        }
    }

    pub async fn run(self, context: &Context) -> Result<Exit> {
        if self.wait || self.gate != GateFlags::default() {
            return Ok(self.send_and_wait(context).await);
        }
        let (id, message) = (self.session.id(), self.message()?);
        let connection = context.connect().await?;
        let sent = connection.service.send(id, &message, self.delivery()).await?;
        let shown = context.ui.show(&sent.raw, || vec![Block::text(format!("Sent to {id}."))]);
        context
            .ui
            .status
            .note(&format!("to wait for the answer: {}", advice::wait_command(&connection, id)));
        shown.map(|()| Exit::Success)
    }

    async fn send_and_wait(&self, context: &Context) -> Exit {
        let (id, flags) = (self.session.id(), &self.gate);
        let paths = flags.paths(context, None).reading(&self.message.message_file);
        gate_session(context, flags, paths, async |signals| {
            if !self.wait {
                return Err(Error::usage(
                    "the gate's flags need --wait",
                    "add --wait, or leave them out",
                )
                .into());
            }
            let message = self.message()?;
            let cancellation = signals.listen()?.within(flags.timeout);
            let connection = cancellation.guard(context.connect()).await??;
            let service = &*connection.service;
            let session = cancellation.guard(service.read(id)).await??;
            flags.require_outcome_for_reports(
                !session.evaluations.is_empty(),
                "attach one first, with `vetta session outcome set`",
            )?;

            let progress = RunProgress::new(&context.ui.status, &connection, signals, flags);
            progress.opened(&session)?;
            let mut feed = Feed::new(service, id);
            let sending = async {
                feed.open_early().await;
                service.send(id, &message, self.delivery()).await
            };
            let conclusion = match cancellation.guard(sending).await.and_then(|sent| Ok(sent?)) {
                Ok(sent) => {
                    let options = WaitOptions {
                        sent_after: Some(sent.after_seq.or(session.last_seq).unwrap_or_default()),
                        sent_interrupt: self.interrupt,
                        grade_optional: true,
                        ..flags.settings().options()
                    };
                    gate::join(service, session, feed, options, &cancellation, &progress).await
                }
                Err(ending) => {
                    let is_quiet = ending.is_refusal() && !session.status.is_busy();
                    Conclusion::without_events(
                        ending,
                        Some(session),
                        if is_quiet { Activity::Idle } else { Activity::MayBeRunning },
                    )
                }
            };
            Ok((connection, conclusion))
        })
        .await
    }
}
