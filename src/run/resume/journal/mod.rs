//! A record of trials as they start and end, from which a killed run goes on.
//!
//! One JSON object a line, only ever appended to. A kill can tear the last line and no other.

mod folder;
mod record;
mod retry;

use std::{
    collections::HashMap,
    fmt::Display,
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, BufRead, BufReader, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use crate::{
    api::Sessions,
    disk,
    gate::{Attempt, Transition},
    model::{Error, Money, Result, SessionId},
    results::{Fingerprint, Folder, Trial},
    run::ledger::{Ledger, TrialId},
    suite::Suite,
};
pub use record::Step;
use record::{FORMAT, FolderLine, Header, Line, OPENING, TrialKey};

/// What the journal knows of a trial.
enum Entry {
    Unfinished(Attempt),
    Finished(Box<Trial>),
}

pub struct Journal {
    path: PathBuf,
    file: File,
    fingerprint: Option<Fingerprint>,
    /// `None` until a local run has recorded it.
    folder: Option<Folder>,
    /// Where the last whole record ends, and whether a line end follows it.
    intact: (u64, bool),
    trials: HashMap<TrialKey, Entry>,
    /// By arm and case.
    discarded: HashMap<(usize, String), Money>,
    discarded_sessions: HashMap<TrialKey, Vec<SessionId>>,
}

impl Journal {
    pub fn is_at(path: &Path) -> bool {
        disk::begins_with(path, OPENING)
    }

    /// Locks and reads the file, and changes nothing in it.
    pub fn open(path: &Path) -> Result<Self> {
        let refuse = |why: String, hint: &str| {
            Error::usage(why, hint).at(format!("--journal {}", path.display()))
        };
        let unusable = |error: io::Error| {
            refuse(error.to_string(), "name a file that can be read and written")
        };
        if disk::is_special(path) {
            return Err(unusable(io::Error::other(
                "it is a device or a pipe, or the file that stdout or stderr goes to",
            )));
        }
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(unusable)?;
        // Not opened to append, since Windows cannot shorten a file through such a handle.
        let file =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(unusable)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => refuse(
                "another process is using it".into(),
                "wait for that run to end, or name another journal",
            ),
            TryLockError::Error(error) => unusable(error),
        })?;
        let source = BufReader::new(file.try_clone().map_err(unusable)?);
        let mut journal = Self {
            path: path.into(),
            file,
            fingerprint: None,
            folder: None,
            intact: (0, true),
            trials: HashMap::new(),
            discarded: HashMap::new(),
            discarded_sessions: HashMap::new(),
        };
        journal.replay(source).map_err(|why| {
            refuse(why.to_string(), "it is left as it is; name another file to start afresh")
        })?;
        Ok(journal)
    }

    /// A line at a time and with no limit, because a run can write any number of long answers.
    fn replay(&mut self, mut source: impl BufRead) -> io::Result<()> {
        let refuse = |why: &str| Err(io::Error::new(io::ErrorKind::InvalidData, why));
        if !matches!(trimmed(source.fill_buf()?).first(), None | Some(b'{')) {
            return refuse("not a journal of vetta");
        }
        let (mut chunk, mut end, mut number) = (Vec::new(), 0, 0);
        while source.read_until(b'\n', &mut chunk)? > 0 {
            number += 1;
            for line in chunk.split_inclusive(is_line_end) {
                end += line.len() as u64;
                let (is_ended, line) = (line.last().is_some_and(is_line_end), trimmed(line));
                if line.is_empty() {
                    continue;
                }
                if self.fingerprint.is_some() {
                    if let Ok(line) = serde_json::from_slice(line) {
                        self.apply(line)
                    } else if let Ok(FolderLine { folder }) = serde_json::from_slice(line) {
                        self.folder.get_or_insert_default().apply(folder)
                    } else if is_ended {
                        return refuse(&format!("line {number} is damaged"));
                    } else {
                        break;
                    }
                } else {
                    match Header::read(line, is_ended) {
                        Ok(None) => break,
                        Ok(fingerprint) => self.fingerprint = fingerprint,
                        Err(why) => return refuse(why),
                    }
                }
                self.intact = (end, is_ended);
            }
            chunk.clear();
        }
        Ok(())
    }

    fn apply(&mut self, Line { key: id, step }: Line) {
        match step {
            Step::Started { key, tags } => {
                self.trials.insert(id, Entry::Unfinished(Attempt::resumed(key).tagged(tags)));
            }
            Step::Opened { session_id } => self.advance(&id, Transition::Opened(session_id)),
            Step::Signalled => self.advance(&id, Transition::Signalled),
            Step::Discarded { spent_micro_usd, session_id } => {
                self.discarded_sessions.entry(id.clone()).or_default().extend(session_id);
                self.trials.remove(&id);
                *self.discarded.entry((id.arm, id.case)).or_default() += spent_micro_usd;
            }
            Step::Finished { result } => {
                self.trials.insert(id, Entry::Finished(result));
            }
        }
    }

    fn advance(&mut self, id: &TrialKey, transition: Transition) {
        if let Some(Entry::Unfinished(attempt)) = self.trials.get_mut(id) {
            attempt.apply(transition);
        }
    }

    fn other_work(&self, difference: impl Display, hint: &str) -> Error {
        Error::usage(
            format!("the journal {} records other work: {difference}", self.path.display()),
            hint,
        )
    }

    /// Refuses a journal of other work.
    pub fn check(&self, suite: &Suite, fingerprint: &Fingerprint) -> Result<()> {
        if let Some(theirs) = &self.fingerprint
            && let Some(difference) = theirs.difference(fingerprint)
        {
            let agents: Vec<_> = theirs.agents.keys().map(String::as_str).collect();
            let versions = match theirs.agents.keys().eq(fingerprint.agents.keys()) {
                true => String::new(),
                false => format!(" ({}; --agent-version picks a version)", agents.join(", ")),
            };
            let hint = format!("name another journal, or go back to what it ran{versions}");
            return Err(self.other_work(difference, &hint));
        }
        // A lower `repeat` would drop recorded trials, and dropping failures could turn a red run
        // green. An A/B test counts in a fixed order, so a lower limit can only leave it undecided.
        let repeats: HashMap<_, _> = suite
            .selected()
            .filter(|_| !suite.is_ab_side())
            .map(|case| (&case.name, case.repeat))
            .collect();
        let is_left_out = |TrialKey { case, trial, .. }: &&TrialKey| {
            repeats.get(case).is_some_and(|repeat| trial > repeat)
        };
        if let Some(TrialKey { case, trial, .. }) =
            self.trials.keys().filter(is_left_out).max_by_key(|key| key.trial)
        {
            return Err(Error::usage(
                format!(
                    "the journal {} has {trial} trials of `{case}`, more than this run's `repeat`",
                    self.path.display()
                ),
                format!("give --repeat {trial}, or name another journal"),
            ));
        }
        Ok(())
    }

    /// Refuses a journal of another server or account, where the same ids can name other agents.
    pub async fn check_service(&self, service: &dyn Sessions) -> Result<()> {
        let sessions = self.trials.iter().filter_map(|(key, entry)| match entry {
            Entry::Finished(trial) => Some((true, key.trial, trial.session_id.as_ref()?)),
            Entry::Unfinished(attempt) => Some((false, key.trial, attempt.session()?)),
        });
        let Some((_, _, id)) = sessions.max() else { return Ok(()) };
        match service.find(id).await? {
            None => Err(Error::usage(
                format!(
                    "the journal {} is of another service: its session {id} is not on this one",
                    self.path.display()
                ),
                "use the base URL and the key that it ran with, or name another journal",
            )),
            Some(_) => Ok(()),
        }
    }

    /// Drops a torn last line, and writes the header if there is none.
    pub fn adopt(&mut self, fingerprint: &Fingerprint) -> Result<()> {
        let (end, is_ended) = self.intact;
        let mended = self
            .file
            .set_len(end)
            .and_then(|()| self.file.seek(SeekFrom::End(0)))
            .and_then(|_| self.file.write_all(if is_ended { b"" } else { b"\n" }));
        mended.map_err(|error| self.unwritable(error))?;
        match self.fingerprint {
            Some(_) => Ok(()),
            None => self.append(
                &Header { vetta_journal: FORMAT, fingerprint: Some(fingerprint.clone()) },
                true,
            ),
        }
    }

    pub fn seed(&self) -> Option<u32> {
        self.fingerprint.as_ref()?.seed
    }

    /// Whether it was begun before fingerprints covered files.
    pub fn is_blind_to_files(&self) -> bool {
        self.fingerprint.as_ref().is_some_and(|fingerprint| fingerprint.sources.is_none())
    }

    /// Whether it was begun before a dataset's rows could get one round.
    pub fn gave_every_round(&self) -> bool {
        self.fingerprint.as_ref().is_some_and(|fingerprint| fingerprint.one_round.is_none())
    }

    /// The sessions that an earlier run neither saw end nor stopped.
    pub fn left_running(&self) -> impl Iterator<Item = &SessionId> {
        self.trials.values().filter_map(|entry| match entry {
            Entry::Unfinished(attempt) if !attempt.is_stopping() => attempt.session(),
            _ => None,
        })
    }

    /// Moves what it knows of an arm's selected cases into the ledger.
    ///
    /// Local sessions died with their process, so their unfinished trials begin again.
    pub fn restore(&mut self, ledger: &mut Ledger, arm: usize, suite: &Suite) {
        for (index, case) in suite.selected_with_index() {
            let discarded = self.discarded.remove(&(arm, case.name.clone()));
            ledger.add_discarded(arm, index, discarded.unwrap_or_default());
            for number in 1..=case.repeat {
                let id = TrialId { number, case: index, arm };
                let key = TrialKey { arm, case: case.name.clone(), trial: number };
                for session in self.discarded_sessions.remove(&key).into_iter().flatten() {
                    ledger.add_discarded_session(id, session);
                }
                match self.trials.remove(&key) {
                    Some(Entry::Finished(mut trial)) => {
                        // An earlier release recorded every local cost as zero.
                        if suite.runtime.local().is_some_and(|local| !local.metered().money) {
                            trial.gate.cost = None;
                            trial.gate.iterations.iter_mut().for_each(|round| round.cost = None);
                        }
                        ledger.reuse(id, trial.within_rounds_of(case).held_to(case, &suite.runtime))
                    }
                    Some(Entry::Unfinished(attempt)) if !suite.runtime.is_local() => {
                        ledger.add_resumable(id, attempt)
                    }
                    Some(Entry::Unfinished(_)) | None => {}
                }
            }
        }
    }

    pub fn record(&self, id: TrialId, case: &str, step: Step) -> Result<()> {
        // Sync only these steps to disk: losing another cannot make a later run pay twice.
        let must_last = matches!(step, Step::Started { .. } | Step::Opened { .. });
        self.append(
            &Line { key: TrialKey { arm: id.arm, case: case.into(), trial: id.number }, step },
            must_last,
        )
    }

    fn append(&self, record: &impl Serialize, must_last: bool) -> Result<()> {
        let write = || {
            let line = serde_json::to_string(record)? + "\n";
            let end = (&self.file).seek(SeekFrom::End(0))?;
            // Half a line in the middle would make the whole journal unreadable.
            (&self.file)
                .write_all(line.as_bytes())
                .inspect_err(|_| drop(self.file.set_len(end)))?;
            if must_last { self.file.sync_data() } else { Ok(()) }
        };
        write().map_err(|error| self.unwritable(error))
    }

    fn unwritable(&self, error: io::Error) -> Error {
        Error::failed(format!("cannot write the journal {}: {error}", self.path.display()))
            .hint("make room, then run the same command again")
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii()
}
