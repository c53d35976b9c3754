use crate::{
    app::{self, Context},
    commands::{
        flags::{GateFlags, SessionArg},
        help,
    },
    model::Exit,
};

const EXAMPLES: &str = "\
Examples:
  vetta session wait last --timeout 30m --junit report.xml
  vetta session wait last --keep-waiting --download outputs";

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
    pub async fn run(self, context: &Context) -> Exit {
        let (paths, settings) = (self.gate.paths(context, None), &self.gate.settings());
        app::gate::wait(context, paths, settings, self.session.reference(), self.after_seq).await
    }
}
