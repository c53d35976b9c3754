//! A name from a service or a dataset, made fit to be a file's.

use crate::model::clean;

/// File systems allow 255 bytes, and we may add a number to the name.
const NAME_BYTES: usize = 200;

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
