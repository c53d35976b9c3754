use std::time::Duration;

use glob::Pattern;

use crate::{
    app::{self, Context, events::EventFilter},
    commands::flags::{SessionArg, text},
    gate::GateSettings,
    model::{Error, Exit, Result, duration},
};

#[derive(clap::Args)]
pub struct Selection {
    #[command(flatten)]
    session: SessionArg,
    /// Begin after this event
    #[arg(long, alias = "from-seq", value_name = "SEQ")]
    after_seq: Option<u64>,
    /// List the opt-in types too, such as the grades; a followed stream always has them
    #[arg(long)]
    include_accepted: bool,
    /// Only this type, opt-in or not; `*` stands for any text. Repeat it for more
    #[arg(long = "type", value_name = "GLOB", value_parser = type_pattern)]
    types: Vec<Pattern>,
    /// When following, go on through a pause for an approval, an answer or a budget
    #[arg(long)]
    keep_waiting: bool,
    /// When following, give up after this long
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    timeout: Option<Duration>,
}

fn type_pattern(value: &str) -> Result<Pattern, String> {
    Pattern::new(&text(value)?).map_err(|error| format!("{}; write it as in 'tool.*'", error.msg))
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session events last --include-accepted
  vetta session events last --type 'tool.*' --type '*.evaluation.completed'
  vetta session events last --follow | jq -r .type")]
pub struct Events {
    #[command(flatten)]
    selection: Selection,
    /// List at most this many [default: all]
    #[arg(long, value_name = "N", conflicts_with = "follow")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Print events as they come, until the session is done; the exit code is 0 whatever the grade
    #[arg(long, short)]
    follow: bool,
}

impl Selection {
    fn filter(self, context: &Context) -> Result<EventFilter> {
        let Self { session, after_seq, include_accepted, types, .. } = self;
        Ok(EventFilter { session: session.id(context)?, after_seq, include_accepted, types })
    }

    pub async fn follow(self, context: &Context) -> Result<Exit> {
        let Self { keep_waiting, timeout, .. } = self;
        let settings = &GateSettings { keep_waiting, timeout, ..GateSettings::default() };
        app::events::follow(context, &self.filter(context)?, settings).await
    }
}

impl Events {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { selection, limit, follow } = self;
        if follow {
            selection.follow(context).await
        } else if selection.keep_waiting || selection.timeout.is_some() {
            let hint = "add --follow, or leave them out";
            Err(Error::usage("--keep-waiting and --timeout need --follow", hint))
        } else {
            app::events::list(context, &selection.filter(context)?, limit).await
        }
    }
}
