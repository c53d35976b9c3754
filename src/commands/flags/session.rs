//! The session that a command is about.

use clap::Args;

use crate::model::SessionId;

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct SessionArg {
    /// The session's id
    #[arg(value_name = "SESSION")]
    id: Option<SessionId>,
    /// The same, as a flag
    #[arg(long, value_name = "ID")]
    session: Option<SessionId>,
}

impl SessionArg {
    pub fn id(&self) -> &SessionId {
        self.id.as_ref().or(self.session.as_ref()).expect("clap requires one of the two")
    }
}
