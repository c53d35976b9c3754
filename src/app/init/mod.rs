//! Writes a first suite. Its one command reads the same in `sh` and `cmd.exe`, so that it runs on
//! every platform.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::Context as _;
use serde_json::json;

use super::Context;
use crate::{
    model::{Error, Result},
    ui::{
        doc::{Block, Cell},
        text::quoted,
    },
};

const FILES: [(&str, &str); 2] =
    [("suite.toml", include_str!("suite.toml")), ("tickets.csv", include_str!("tickets.csv"))];

pub fn init(context: &Context, folder: &Path) -> Result<()> {
    let paths = FILES.map(|(name, _)| folder.join(name));
    let is_in_the_way = |path: &&Path| path.symlink_metadata().is_ok() && !path.is_dir();
    let taken =
        paths.iter().map(AsRef::as_ref).find(|path: &&Path| path.symlink_metadata().is_ok());
    if let Some(path) = taken.or(folder.ancestors().find(is_in_the_way)) {
        return Err(Error::usage(
            format!("{} exists already, so nothing was written", path.display()),
            "name another folder, as in: vetta init more-evals",
        ));
    }
    for (path, (_, text)) in paths.iter().zip(FILES) {
        fs::create_dir_all(folder)
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let files = paths.map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
    // It would be taken for a flag.
    let start = if files[0].starts_with('-') { "./" } else { "" };
    let next = format!("vetta suite run {} --local", quoted(&format!("{start}{}", files[0])));
    let screen = || {
        vec![Block::fields([
            ("wrote", Cell::prose(files.join("\n"))),
            ("next", Cell::command(&next)),
        ])]
    };
    context.ui.show(&json!({"files": files, "next": next}), screen)
}
