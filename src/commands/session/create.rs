use std::time::Duration;

use tokio::time::timeout;

use crate::{
    commands::{
        Context,
        flags::LaunchFlags,
        gating::{Signals, advice},
    },
    gate::{self, Ending, Observer, Start},
    model::{Exit, Result, Session},
    runtime::Connection,
};

/// The limit on reading a new session again. It is spending by then, so its id must be printed
/// soon.
const FRESH_READ: Duration = Duration::from_secs(2);

/// Start a session and return at once
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session create --agent agt_… --message 'Refund order #4821' --outcome refund-quality
  vetta session create --agent agt_… --message-file - --rubric-file rubric.md < task.md")]
pub struct Args {
    #[command(flatten)]
    launch: LaunchFlags,
}

struct Announcer<'a>(&'a Signals, &'a Connection);

impl Observer for Announcer<'_> {
    fn opened(&self, session: &Session) -> Result<()> {
        self.0.set_exit_notice(&session.id, advice::still_running(self.1, &session.id));
        Ok(())
    }
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let (launch, status) =
            (self.launch.launch(None, self.launch.prompt()?)?, &context.ui.status);
        context.provider()?.check_launch(&launch)?;
        let connection = context.connect().await?;
        let service = &*connection.service;
        let plan = service.prepare(&launch).await?;

        let signals = Signals::default();
        let mut start = Start::fresh(&plan, true);
        let session = match gate::start(
            service,
            &mut start,
            &signals.listen()?,
            &Announcer(&signals, &connection),
        )
        .await
        {
            Ok(session) if plan.prepared.needs_begin => {
                timeout(FRESH_READ, service.read(&session.id))
                    .await
                    .ok()
                    .and_then(Result::ok)
                    .unwrap_or(session)
            }
            Ok(session) => session,
            Err(conclusion) => {
                if let Ending::Error(error) = &conclusion.ending {
                    status.error(error);
                }
                advice::give(status, &connection, &conclusion);
                return Ok(conclusion.gate.exit);
            }
        };
        let shown = context.ui.show_session(&session);
        status.note(&format!(
            "created {}; to wait for it: {}",
            session.id,
            advice::wait_command(&connection, &session.id)
        ));
        shown.map(|()| Exit::Success)
    }
}
