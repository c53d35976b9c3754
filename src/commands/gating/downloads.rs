//! Saves a service's files. Their names come from an agent, and so are never trusted as paths.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::{
    api::{Service, download},
    disk::{self, Access},
    model::{RemoteFile, Result, SessionId, clean, counted},
    ui::Status,
};

/// File systems allow 255 bytes, and we may add a number to the name.
const NAME_BYTES: usize = 200;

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
    let name = safe_name(&file.name).unwrap_or_else(|| file.id.to_string());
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

/// The last part of a path, as one harmless name; `None` if nothing is left.
pub fn safe_name(name: &str) -> Option<String> {
    let last = name.rsplit(['/', '\\']).find(|part| !part.is_empty())?;
    let is_reserved = |c: char| c == '\n' || (cfg!(windows) && "<>:\"|?*".contains(c));
    let name = clean(last).replace(is_reserved, "_");
    // Cut from the front, to keep the extension.
    let start = (name.len().saturating_sub(NAME_BYTES)..name.len())
        .find(|at| name.is_char_boundary(*at))?;
    let name = name[start..].trim();
    (!name.trim_matches('.').is_empty()).then(|| name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_the_folder() {
        for (name, safe) in [
            ("../../etc/passwd", "passwd"),
            ("/abs.txt", "abs.txt"),
            (r"C:\a\b.csv", "b.csv"),
            ("a\x1b[31m\0\n.txt", "a_.txt"),
        ] {
            assert_eq!(safe_name(name).unwrap(), safe);
        }
        assert!(["", "/", "..", "a/..", ".\0.", " "].iter().all(|name| safe_name(name).is_none()));
        assert!(
            safe_name(&("é".repeat(300) + ".csv"))
                .is_some_and(|name| name.len() <= NAME_BYTES && name.ends_with(".csv"))
        );
    }
}
