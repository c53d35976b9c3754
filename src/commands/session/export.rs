use crate::{
    app::{self, Context},
    commands::flags::{SessionFilters, TrialsFlag},
    model::{Error, Result, SessionRef},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session export --agent refunds --since 7d --verdict failed > evals/failures.jsonl
  vetta session export ses_… ses_… >> evals/failures.jsonl")]
pub struct Args {
    /// The sessions' ids, in place of filters
    #[arg(value_name = "SESSION")]
    ids: Vec<SessionRef>,
    /// The same as a positional id
    #[arg(long, value_name = "ID")]
    session: Vec<SessionRef>,
    #[command(flatten)]
    filters: SessionFilters,
    #[command(flatten)]
    trials: TrialsFlag,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        let ids = [self.ids, self.session].concat();
        match (ids.is_empty(), self.filters == SessionFilters::default()) {
            (true, true) => Err(Error::usage(
                "no session is chosen",
                "give their ids, or filters such as: --since 7d --verdict failed",
            )),
            (false, false) => Err(Error::usage(
                "the sessions are chosen both by id and by filters",
                "give only one of the two",
            )),
            _ => {
                let ids = ids.iter().map(|id| context.session_id(id)).collect::<Result<_>>()?;
                let choice = self.filters.choice(self.trials.include_trials);
                app::sessions::export(context, ids, choice).await
            }
        }
    }
}
