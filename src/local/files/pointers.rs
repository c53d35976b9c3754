//! Whatever points into the original `workdir` must point into the copy. Otherwise tests would run
//! the original's code, and the agent would write to it.

use std::{
    fs, io,
    path::{Component, MAIN_SEPARATOR, Path, PathBuf},
};

use regex::bytes::{Captures, Regex};

use crate::disk;

/// The target for the copy of the link at `path`. One that leads outside leads where it did.
pub fn link_target(original: &Path, copy: &Path, path: &Path) -> io::Result<PathBuf> {
    let link = original.join(path);
    let written = link.read_link()?;
    if stays_inside(path, &written) {
        return Ok(written);
    }
    let named = link.with_file_name(written);
    let real = soft_canonicalize::soft_canonicalize(&named).unwrap_or_else(|_| named.clone());
    Ok(real.strip_prefix(original).map_or(named, |below| copy.join(below)))
}

fn stays_inside(path: &Path, target: &Path) -> bool {
    target.is_relative()
        && target.components().filter(|part| *part == Component::ParentDir).count()
            < path.iter().count()
}

/// A worktree's `.git` file, through which git would write to the original's repository.
pub fn is_foreign_git_file(original: &Path, path: &Path) -> bool {
    let is_own = |text: String| {
        text.strip_prefix("gitdir:")
            .is_none_or(|target| stays_inside(path, Path::new(target.trim())))
    };
    path.ends_with(".git") && !fs::read_to_string(original.join(path)).is_ok_and(is_own)
}

/// A Python environment's scripts, and what `pip install -e` writes. They hold absolute paths.
pub fn is_python_pointer(original: &Path, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_in = |folder: &str| path.parent().is_some_and(|parent| parent.ends_with(folder));
    let is_script = || {
        let file = original.join(path);
        file.ancestors().nth(2).is_some_and(|environment| environment.join("pyvenv.cfg").is_file())
            && (name.starts_with("activate") || disk::begins_with(&file, "#!"))
    };
    let is_editable =
        name.ends_with(".pth") || name.ends_with(".egg-link") || name.starts_with("__editable__");
    (is_in("site-packages") && is_editable) || ((is_in("bin") || is_in("Scripts")) && is_script())
}

/// The content of such a file, with the copy's path in place of the original's.
pub fn redirected(original: &Path, copy: &Path, path: &Path) -> io::Result<Vec<u8>> {
    // Python source doubles the backslashes of a Windows path.
    let pattern = regex::escape(&original.to_string_lossy()).replace(r"\\", r"\\{1,2}");
    let pattern = Regex::new(&format!(r#"{pattern}([/\\"'\s]|$)"#)).map_err(io::Error::other)?;
    let copy = copy.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let redirect = |found: &Captures| [copy.as_bytes(), &found[1]].concat();
    Ok(pattern.replace_all(&fs::read(original.join(path))?, redirect).into())
}
