//! `vetta file …`

use std::{
    collections::HashSet,
    io::{self, IsTerminal, Seek},
    path::{Path, PathBuf},
};

use anyhow::Context as _;
use clap::{ArgGroup, Subcommand};

use super::{
    Context,
    flags::{ListFlags, path},
    gating::downloads,
    paths::Paths,
};
use crate::{
    api::transport::Upload,
    disk::{self, Access},
    model::{Error, FileId, RemoteFile, Result, SessionId},
    report::ReportFiles,
    ui::{unwritable, views::catalog},
};

/// Upload files, and fetch those that sessions made
#[derive(Subcommand)]
pub enum Command {
    /// Upload a file, such as a rubric or an input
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
        session: Option<SessionId>,
    },
    /// List files
    List {
        /// Only this session's
        #[arg(long, value_name = "ID")]
        session: Option<SessionId>,
        #[command(flatten)]
        page: ListFlags,
    },
    /// Show a file's name, size and hash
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
        let file = match self {
            Self::Upload { path, file, session } => {
                upload(context, &path.or(file).unwrap_or_default(), session).await?
            }
            Self::List { session, page } => {
                let files = context
                    .connect()
                    .await?
                    .service
                    .files(session.as_ref(), &page.options())
                    .await?;
                return context.ui.show_page(&files, "files", catalog::files);
            }
            Self::Show { file } => context.connect().await?.service.file(&file).await?,
            Self::Download { file, output } => {
                return download(context, &file, output.as_deref()).await;
            }
        };
        context.ui.show(&file.raw, || catalog::file(&file))
    }
}

async fn upload(context: &Context, path: &Path, session: Option<SessionId>) -> Result<RemoteFile> {
    let mut upload = Upload::of(path, context.provider()?.info().upload_limit)?;
    let service = context.connect().await?.service;
    upload.on_progress = context.ui.status.transfer_bar(&upload.name, Some(upload.size));
    let file = service.upload(upload, session.as_ref()).await?;
    if let Some(stated) = &file.sha256 {
        let own = disk::sha256(path).with_context(|| format!("cannot read {}", path.display()))?;
        if !own.eq_ignore_ascii_case(stated) {
            let message = format!(
                "the upload {} does not match the SHA-256 hash of {}",
                file.id,
                path.display()
            );
            return Err(Error::failed(message).hint("do not use that id; upload the file again"));
        }
    }
    Ok(file)
}

async fn download(context: &Context, id: &FileId, output: Option<&Path>) -> Result<()> {
    if output.is_none() && io::stdout().is_terminal() {
        return Err(Error::usage(
            "a file's bytes could upset this terminal",
            "give --output PATH, or `--output -` to print them anyway",
        ));
    }
    Paths::new(context, ReportFiles::default())
        .writing("output", &output.map(PathBuf::from))
        .check()?;
    let (service, status) = (context.connect().await?.service, &context.ui.status);
    let file = service.file(id).await?;
    let output = output.filter(|path| !disk::is_stdin(path));
    if let Some(folder) =
        output.filter(|path| path.is_dir() || path.to_string_lossy().ends_with('/'))
    {
        let path = downloads::save(status, &*service, &file, folder, &HashSet::new()).await?;
        status.note(&format!("saved {}", path.display()));
        return Ok(());
    }
    // Download to a temporary file, so that nothing is written out before the checks pass.
    let beside = output
        .filter(|path| !disk::is_special(path))
        .and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
    let (mut draft, _) = downloads::fetch(
        status,
        &*service,
        &file,
        &beside.unwrap_or_else(std::env::temp_dir),
        Access::OwnerOnly,
    )
    .await?;
    draft.rewind().context("cannot read the download back")?;
    match output {
        Some(path) => {
            disk::replace(path, Access::Usual, |out| {
                io::copy(&mut draft.as_file(), out).map(drop)
            })?;
            status.note(&format!("saved {}", path.display()));
            Ok(())
        }
        None => io::copy(draft.as_file_mut(), &mut io::stdout().lock())
            .map_err(unwritable)
            .and_then(|_| context.ui.print("")),
    }
}
