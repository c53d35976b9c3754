use crate::{
    api::Delivery,
    app::{self, Context},
    commands::{
        flags::{MessageFlags, SessionArg, WaitFlags},
        help,
    },
    model::{Error, Exit, Result},
};

const EXAMPLES: &str = "\
Examples:
  vetta session send last --message 'Use the amount with tax'
  vetta session send last --message-file follow-up.md --queue --wait";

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
    #[command(flatten)]
    wait: WaitFlags,
}

impl Args {
    fn message(&self) -> Result<String> {
        self.wait.check()?;
        self.message.read()?.ok_or_else(|| {
            Error::usage("there is no message", "give it with --message or --message-file")
        })
    }

    pub async fn run(self, context: &Context) -> Result<Exit> {
        let id = self.session.reference();
        let delivery = match (self.interrupt, self.queue) {
            (true, _) => Delivery::Interrupt,
            (_, true) => Delivery::Queue,
            _ => Delivery::Plain,
        };
        if !self.wait.is_gate() {
            return app::steer::send(context, &context.session_id(id)?, &self.message()?, delivery)
                .await
                .map(|()| Exit::Success);
        }
        let paths = self.wait.gate.paths(context, None).reading(&self.message.message_file);
        let (settings, message) = (&self.wait.gate.settings(), || self.message());
        Ok(app::gate::send_and_wait(context, paths, settings, id, delivery, message).await)
    }
}
