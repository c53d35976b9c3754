//! A name from a service or a dataset, made fit to be a file's.

use crate::model::clean;

/// File systems allow 255 bytes, and we may add a number to the name.
const NAME_BYTES: usize = 200;

/// The last part of a path, as one harmless name; `None` if nothing is left.
pub fn safe_name(name: &str) -> Option<String> {
    let last = name.rsplit(['/', '\\']).find(|part| !part.is_empty())?;
    let name = clean(last).replace('\n', "_");
    // Cut from the front, to keep the extension.
    let start = (name.len().saturating_sub(NAME_BYTES)..name.len())
        .find(|at| name.is_char_boundary(*at))?;
    let name = name[start..].trim();
    let name = Some(name).filter(|name| !name.trim_matches('.').is_empty())?;
    Some(if cfg!(windows) { for_windows(name) } else { name.into() })
}

/// Windows refuses some characters, drops a last dot, and takes names such as `CON.txt` for devices.
fn for_windows(name: &str) -> String {
    let mut name = name.replace(|c| c < ' ' || "<>:\"|?*".contains(c), "_");
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_port = port.is_some_and(|end| end.parse().is_ok_and(char::is_numeric));
    if is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str()) {
        name.insert(0, '_');
    }
    if name.ends_with('.') { name + "_" } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_no_device_stream_or_last_dot() {
        let names =
            ["con", "Nul .tar.gz", "COM1.txt", "LPT²", "a:b?\t.csv", "end.", "console", "COM10"];
        let safe = [
            "_con",
            "_Nul .tar.gz",
            "_COM1.txt",
            "_LPT²",
            "a_b__.csv",
            "end._",
            "console",
            "COM10",
        ];
        assert_eq!(names.map(for_windows), safe);
    }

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
