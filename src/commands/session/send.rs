use crate::{
    api::Delivery,
    app::{self, Context},
    commands::{
        flags::{GateFlags, MessageFlags, SessionArg},
        help,
    },
    model::{Error, Exit, Result},
    ui::{advice, doc::Block},
};

const EXAMPLES: &str = "\
Examples:
  vetta session send --session ses_… --message 'Use the amount with tax'
  vetta session send ses_… --message-file follow-up.md --queue --wait";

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
        if !self.wait && self.gate != GateFlags::default() {
            return Err(Error::usage(
                "the gate's flags need --wait",
                "add --wait, or leave them out",
            ));
        }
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
            let paths = self.gate.paths(context, None).reading(&self.message.message_file);
            let (settings, id, delivery) =
                (&self.gate.settings(), self.session.id(), self.delivery());
            return Ok(app::gate::send_and_wait(context, paths, settings, id, delivery, || {
                self.message()
            })
            .await);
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
}
