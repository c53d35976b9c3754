//! Uploads files, and saves a service's. Their names come from an agent, and so are never trusted as paths.

use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
    fs,
    io::{self, IsTerminal, Seek},
    path::{Path, PathBuf},
};

use anyhow::Context as _;
use async_trait::async_trait;
use tempfile::NamedTempFile;

use super::{Context, Paths};
use crate::{
    api::{self, Service, transport::Upload},
    disk::{self, Access},
    model::{Error, FileId, RemoteFile, Result, SessionFile, SessionId, counted},
    report::ReportFiles,
    run::Downloader,
    runtime::Connection,
    ui::{Status, advice, doc::Tone, unwritable},
};

pub async fn upload(
    context: &Context,
    path: &Path,
    session: Option<SessionId>,
) -> Result<RemoteFile> {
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

pub async fn download(context: &Context, id: &FileId, output: Option<&Path>) -> Result<()> {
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
        let path = save(status, &*service, &file, folder, &HashSet::new()).await?;
        status.note(&format!("saved {}", path.display()));
        return Ok(());
    }
    // Download to a temporary file, so that nothing is written out before the checks pass.
    let beside = output
        .filter(|path| !disk::is_special(path))
        .and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
    let (mut draft, _) = fetch(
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

/// The file, whole and checked, under a temporary name in `folder`; and its SHA-256.
async fn fetch(
    status: &Status,
    service: &dyn Service,
    file: &RemoteFile,
    folder: &Path,
    access: Access,
) -> Result<(NamedTempFile, String)> {
    let mut draft = disk::draft_in(folder, access)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let hash = api::download(
        service,
        file,
        draft.as_file_mut(),
        &status.transfer_bar(&file.name, file.size),
    )
    .await?;
    Ok((draft, hash))
}

/// Saves the session's files. It goes on after one failure, and gives up at the second.
pub async fn save_all(
    status: &Status,
    service: &dyn Service,
    session: &SessionId,
    folder: &Path,
) -> Result<Vec<SessionFile>> {
    let files = service.deliverables(session).await?;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    if files.is_empty() {
        status.warn(&format!("no output file is listed for {session}, so nothing was saved"));
        return Ok(Vec::new());
    }
    let (mut saved, mut failure) = (HashSet::new(), None);
    for file in &files {
        match save(status, service, file, folder, &saved).await {
            Ok(path) => drop(saved.insert(path)),
            // Two failures suggest an outage, and retrying for every other file would take long.
            Err(error) if failure.is_some() => return Err(error),
            Err(error) => failure = Some(error),
        }
    }
    let listed = |file: RemoteFile| SessionFile {
        name: file.name,
        size_bytes: file.size.unwrap_or_default(),
    };
    failure.map_or(Ok(files.into_iter().map(listed).collect()), Err)
}

/// Never replaces a file. An existing one with the same bytes is reused, unless it is in `taken`.
async fn save(
    status: &Status,
    service: &dyn Service,
    file: &RemoteFile,
    folder: &Path,
    taken: &HashSet<PathBuf>,
) -> Result<PathBuf> {
    let folder =
        &folder.join(PathBuf::from_iter(file.folder.split('/').filter_map(disk::safe_name)));
    let (mut draft, hash) = fetch(status, service, file, folder, Access::Usual).await?;
    let name = disk::safe_name(&file.name).unwrap_or_else(|| file.id.to_string());
    let (stem, extension) =
        name.split_at(name.rfind('.').filter(|dot| *dot > 0).unwrap_or(name.len()));
    let is_same = |path: &Path| {
        fs::symlink_metadata(path).is_ok_and(|found| found.is_file())
            && disk::sha256(path).is_ok_and(|found| found == hash)
    };
    let mut path = folder.join(&name);
    for number in 2.. {
        match draft.persist_noclobber(&path) {
            Ok(_) => break,
            Err(refused) if refused.error.kind() != io::ErrorKind::AlreadyExists => {
                return Err(anyhow::Error::from(refused.error)
                    .context(format!("cannot write {}", path.display()))
                    .into());
            }
            Err(_) if !taken.contains(&path) && is_same(&path) => break,
            Err(refused) => {
                (draft, path) = (refused.file, folder.join(format!("{stem}-{number}{extension}")))
            }
        }
    }
    if !path.ends_with(&name) {
        status.note(&format!("{name} is taken, so {} is saved as {}", file.id, path.display()));
    }
    Ok(path)
}

pub fn note_saved(status: &Status, count: usize, folder: &Path) {
    if count > 0 {
        status.note(&format!("saved {} in {}", counted(count, "file"), folder.display()));
    }
}

/// Saves the files of a suite's trials.
pub struct TrialFiles<'a> {
    pub status: &'a Status,
    pub connection: &'a Connection,
    pub saved: RefCell<HashMap<SessionId, Vec<SessionFile>>>,
    pub has_failed: Cell<bool>,
}

#[async_trait(?Send)]
impl Downloader for TrialFiles<'_> {
    async fn save(&self, id: &SessionId, folder: &Path) {
        let Self { status, connection, saved, has_failed } = self;
        match save_all(status, &*connection.service, id, folder).await {
            Ok(files) => drop(saved.borrow_mut().insert(id.clone(), files)),
            Err(error) => {
                has_failed.set(true);
                status.error(&error);
                advice::fetch_files(connection, id, Some(folder))
                    .inspect(|words| status.alert(Tone::Plain, words));
            }
        }
    }
}
