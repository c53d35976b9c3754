//! `vetta file …`

use std::path::PathBuf;

use clap::{ArgGroup, Subcommand};

use super::flags::{ListFlags, path};
use crate::{
    app::{self, Context},
    model::{FileId, Result, SessionRef},
    ui::views::catalog,
};

#[derive(Subcommand)]
pub enum Command {
    /// Upload a file, such as a rubric or an input
    #[command(after_help = "Example:\n  vetta file upload rubric.md")]
    #[command(group = ArgGroup::new("source").required(true))]
    Upload {
        /// The file
        #[arg(group = "source", value_parser = path)]
        path: Option<PathBuf>,
        /// The same, as a flag
        #[arg(long, group = "source", value_name = "PATH", value_parser = path)]
        file: Option<PathBuf>,
        /// Keep it to this session (Vetta)
        #[arg(long, value_name = "ID")]
        session: Option<SessionRef>,
    },
    /// List files
    #[command(after_help = "Example:\n  vetta file list --session last")]
    List {
        /// Only this session's
        #[arg(long, value_name = "ID")]
        session: Option<SessionRef>,
        #[command(flatten)]
        page: ListFlags,
    },
    /// Show a file's name, size and hash
    #[command(after_help = "Example:\n  vetta file show fil_…")]
    #[command(alias = "get")]
    Show {
        /// The file's id
        file: FileId,
    },
    /// Download a file, checked against its size and hash
    #[command(
        after_help = "Examples:\n  vetta file download fil_… --output report.csv\n  vetta file download fil_… | wc -l"
    )]
    Download {
        /// The file's id
        file: FileId,
        /// A file to write, or a folder to save it in [default: stdout]
        #[arg(long, short, value_name = "PATH", value_parser = path)]
        output: Option<PathBuf>,
    },
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let id = |session: Option<_>| session.map(|one| context.session_id(&one)).transpose();
        let file = match self {
            Self::Upload { path, file, session } => {
                app::files::upload(context, &path.or(file).unwrap_or_default(), id(session)?)
                    .await?
            }
            Self::List { session, page } => {
                let files = context
                    .connect()
                    .await?
                    .service
                    .files(id(session)?.as_ref(), &page.options())
                    .await?;
                return context.ui.show_page(&files, "files", catalog::files);
            }
            Self::Show { file } => context.connect().await?.service.file(&file).await?,
            Self::Download { file, output } => {
                return app::files::download(context, &file, output.as_deref()).await;
            }
        };
        context.ui.show(&file.raw, || catalog::file(&file))
    }
}
