use std::path::PathBuf;

use serde_json::json;

use super::flags::{RoleFlags, path, text_or_file};
use crate::{
    app::Context,
    gate::Signals,
    local::{self, LocalSettings},
    model::{Exit, Result},
    ui::json_line,
};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  vetta dev --port 8787 --model llama3.2 &
  export VETTA_API_BASE_URL=http://127.0.0.1:8787 NAIVE_API_KEY=local
  vetta run --agent agt_local --message 'Write a haiku' --rubric '- Three lines'")]
pub struct Args {
    /// The port to listen on [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    roles: RoleFlags,
    /// The system prompt of --model
    #[arg(long, value_name = "PATH", value_parser = path)]
    system_file: Option<PathBuf>,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let system = text_or_file(None, self.system_file.as_deref(), "--system-file")?;
        let settings = self.roles.settings(system).over(LocalSettings::default())?;
        let (roles, ui) = (context.roles(&settings)?, &context.ui);
        let cancellation = Signals::default().listen()?;
        let url = local::serve(roles, self.port.unwrap_or_default(), None).await?.url;
        ui.status.note(&format!(
            "serving on {url} until Ctrl-C; in another shell, use --agent {} after:",
            local::AGENT
        ));
        let (exports, object) = (
            format!("export VETTA_API_BASE_URL={url} NAIVE_API_KEY=local\n"),
            json!({"base_url": url, "agent_id": local::AGENT}),
        );
        // Keep serving even if stdout is closed, as it is after `| head -1`.
        let _ = ui.print(if ui.human { exports } else { json_line(object.to_string()) });
        Ok(cancellation.signalled().await.exit())
    }
}
