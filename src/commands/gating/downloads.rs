//! Saves a service's files. Their names come from an agent, and so are never trusted as paths.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::Context;
use futures_util::{StreamExt, stream};
use tempfile::NamedTempFile;

use super::advice;
use crate::{
    api::{Service, download},
    disk::{self, Access},
    model::{RemoteFile, Result, SessionId, counted},
    run::Finished,
    runtime::Connection,
    ui::{Status, doc::Tone},
};

/// The file, whole and checked, under a temporary name in `folder`; and its SHA-256.
pub async fn fetch(
    status: &Status,
    service: &dyn Service,
    file: &RemoteFile,
    folder: &Path,
    access: Access,
) -> Result<(NamedTempFile, String)> {
    let mut draft = disk::draft_in(folder, access)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let hash =
        download(service, file, draft.as_file_mut(), &status.transfer_bar(&file.name, file.size))
            .await?;
    Ok((draft, hash))
}

/// Saves the session's files. It goes on after one failure, and gives up at the second.
pub async fn save_all(
    status: &Status,
    service: &dyn Service,
    session: &SessionId,
    folder: &Path,
) -> Result<()> {
    let files = service.deliverables(session).await?;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    status.clear();
    if files.is_empty() {
        status
            .warn(&format!("the service lists no output file for {session}, so nothing was saved"));
        return Ok(());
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
    status.note(&format!("saved {} in {}", counted(saved.len(), "file"), folder.display()));
    failure.map_or(Ok(()), Err)
}

/// Never replaces a file. An existing one with the same bytes is reused, unless it is in `taken`.
pub async fn save(
    status: &Status,
    service: &dyn Service,
    file: &RemoteFile,
    folder: &Path,
    taken: &HashSet<PathBuf>,
) -> Result<PathBuf> {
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

/// Saves the files of a suite's trials, each into its folder. Says whether all were saved.
pub async fn save_trials(status: &Status, connection: &Connection, finished: &Finished) -> bool {
    let saving = stream::iter(&finished.downloads).map(async |(id, folder)| {
        save_all(status, &*connection.service, id, folder).await.inspect_err(|error| {
            status.error(error);
            status.alert(Tone::Plain, &advice::fetch_files(connection, id, Some(folder)));
        })
    });
    saving
        .buffer_unordered(finished.concurrency)
        .fold(true, async |all, saved| all && saved.is_ok())
        .await
}
