//! The session that a command is about.

use clap::Args;

use crate::{
    app::Context,
    model::{Result, SessionId, SessionRef},
};

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct SessionArg {
    /// The session's id, or `last` for the latest that you started
    #[arg(value_name = "SESSION")]
    id: Option<SessionRef>,
    /// The same, as a flag
    #[arg(long, value_name = "ID")]
    session: Option<SessionRef>,
}

impl SessionArg {
    pub fn id(&self, context: &Context) -> Result<SessionId> {
        context.session_id(self.reference())
    }

    pub fn reference(&self) -> &SessionRef {
        self.id.as_ref().or(self.session.as_ref()).expect("clap requires one of the two")
    }
}
