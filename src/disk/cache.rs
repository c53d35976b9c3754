//! Values that save requests, kept in the user's cache folder. Any of it may be lost or damaged.
//!
//! A file has a line for each value: its key, a checksum and JSON. Lines are only added, so commands
//! that run at once, or are killed, leave every other line whole.

use std::{
    cell::RefCell,
    collections::HashMap,
    fs::{self, DirBuilder, File},
    io::{self, BufRead, BufReader, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::model::digest;

/// A file that has gained nothing for this long is removed.
const LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);
const ENDING: &str = "lines";
const HASH_DIGITS: usize = 32;

type Hash = u128;

pub struct Cache {
    folder: PathBuf,
    /// By file, where the last line of each key begins. The values stay on the disk.
    places: RefCell<HashMap<PathBuf, HashMap<Hash, u64>>>,
}

/// With our version, since another may make something else of the same facts.
fn hash(facts: &Value) -> Hash {
    parse_hash(digest(&json!([env!("CARGO_PKG_VERSION"), facts])).as_bytes()).unwrap_or_default()
}

fn parse_hash(line: &[u8]) -> Option<Hash> {
    Hash::from_str_radix(str::from_utf8(line.get(..HASH_DIGITS)?).ok()?, 16).ok()
}

fn line(key: Hash, json: &str) -> String {
    format!("{key:032x} {:032x} {json}\n", hash(&json!([key.to_string(), json])))
}

/// `XDG_CACHE_HOME` counts on every system, so that a job can keep a cache of its own.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    Some(chosen.filter(|path| path.is_absolute()).or_else(dirs::cache_dir)?.join("vetta"))
}

impl Cache {
    /// `None` if the user has no cache folder.
    pub fn open(name: &str) -> Option<Self> {
        Some(Self::in_folder(cache_folder()?.join(name)))
    }

    fn in_folder(folder: PathBuf) -> Self {
        for path in fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path())
        {
            let age = path.metadata().ok().and_then(|found| found.modified().ok()?.elapsed().ok());
            if path.extension() == Some(ENDING.as_ref()) && age > Some(LIFETIME) {
                let _ = fs::remove_file(path);
            }
        }
        Self { folder, places: RefCell::default() }
    }

    /// Values of one `group` share a file, and only the files in use are read.
    pub fn get<T: DeserializeOwned>(&self, group: &Value, key: &Value) -> Option<T> {
        let (path, key, mut places) = (self.path(group), hash(key), self.places.borrow_mut());
        let place =
            *places.entry(path.clone()).or_insert_with_key(|path| places_in(path)).get(&key)?;
        let (mut file, mut stored) = (BufReader::new(File::open(path).ok()?), String::new());
        file.seek(SeekFrom::Start(place)).and_then(|_| file.read_line(&mut stored)).ok()?;
        let json = stored.trim_end().splitn(3, ' ').last()?;
        serde_json::from_str(json).ok().filter(|_| stored == line(key, json))
    }

    pub fn put(&self, group: &Value, key: &Value, value: &impl Serialize) -> io::Result<()> {
        let (mut folder, mut file) = (DirBuilder::new(), File::options());
        #[cfg(unix)]
        {
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        }
        folder.recursive(true).create(&self.folder)?;
        // The line break in front ends a line that was cut short.
        let line = format!("\n{}", line(hash(key), &serde_json::to_string(value)?));
        file.create(true).append(true).open(self.path(group))?.write_all(line.as_bytes())
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn path(&self, group: &Value) -> PathBuf {
        self.folder.join(format!("{:032x}.{ENDING}", hash(group)))
    }
}

fn places_in(path: &Path) -> HashMap<Hash, u64> {
    let lines = File::open(path).into_iter().flat_map(|file| BufReader::new(file).split(b'\n'));
    let (mut places, mut place) = (HashMap::new(), 0);
    for line in lines.map_while(Result::ok) {
        places.extend(parse_hash(&line).map(|key| (key, place)));
        place += line.len() as u64 + 1;
    }
    places
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn no_damage_gives_a_wrong_value_or_spoils_a_later_one() {
        let (home, group) = (tempfile::tempdir().unwrap(), json!("day"));
        let open = || Cache::in_folder(home.path().into());
        (0..3).for_each(|key| open().put(&group, &json!(key), &(key + 10)).unwrap());
        let (path, mut random) = (open().path(&group), fastrand::Rng::with_seed(1));
        let whole = fs::read(&path).unwrap();
        assert_eq!(open().get(&group, &json!(1)), Some(11));
        for place in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[place] = random.choice(*b"0129af \n\xff").unwrap();
            damaged.truncate(random.usize(place..=whole.len()));
            fs::write(&path, damaged).unwrap();
            open().put(&group, &json!(3), &13).unwrap();
            let found = [0, 1, 2, 3].map(|key| open().get::<u8>(&group, &json!(key)));
            assert!(
                found
                    .iter()
                    .zip(10..)
                    .all(|(found, right)| found.is_none_or(|found| found == right))
            );
            assert!(found[3].is_some());
        }
    }

    #[test]
    fn old_files_are_removed() {
        let home = tempfile::tempdir().unwrap();
        let (open, groups) =
            (|| Cache::in_folder(home.path().into()), [json!("old"), json!("new")]);
        groups.iter().for_each(|group| open().put(group, &json!(1), &1).unwrap());
        File::options()
            .write(true)
            .open(open().path(&groups[0]))
            .unwrap()
            .set_modified(SystemTime::now() - LIFETIME * 2)
            .unwrap();
        assert_eq!(groups.map(|group| open().get(&group, &json!(1))), [None, Some(1)]);
    }
}
