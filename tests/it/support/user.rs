//! Runs the executable with a blank environment and an empty home.

use std::{
    collections::HashMap,
    env, fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::{self, JoinHandle},
};

use serde_json::Value;
use tempfile::TempDir;

use super::{Fake, Signal, system, until};

pub const KEY: &str = "sk_test_dummy_0123456789";
pub const RUBRIC: &str = "- Order named\n- Amount right\n";
/// Nothing listens here, so a default address is never reached.
const NOWHERE: &str = "http://127.0.0.1:1";

pub struct User {
    home: TempDir,
    env: HashMap<&'static str, String>,
    /// The flags of a graded run.
    pub task: String,
}

impl User {
    pub fn alone() -> Self {
        let home = TempDir::new().unwrap();
        let mut env: HashMap<_, _> = ["VETTA_API_BASE_URL", "ANTHROPIC_BASE_URL", "HTTPS_PROXY"]
            .map(|name| (name, NOWHERE.into()))
            .into();
        let bin = Path::new(env!("CARGO_BIN_EXE_vetta")).parent().unwrap().to_owned();
        let inherited = env::var_os("PATH").unwrap();
        let path = env::join_paths([bin].into_iter().chain(env::split_paths(&inherited))).unwrap();
        let text = |path: &Path| path.display().to_string();
        env.extend([
            (system::HOME, text(home.path())),
            ("XDG_CACHE_HOME", text(&home.path().join(".cache"))),
            ("PATH", text(path.as_ref())),
        ]);
        env.extend(system::NEEDED.iter().filter_map(|name| Some((*name, env::var(name).ok()?))));
        Self {
            home,
            env,
            task: format!("--agent agt_1 --message 'Refund 4821' --rubric '{RUBRIC}'"),
        }
    }

    pub fn at(url: &str) -> Self {
        Self::alone().with("VETTA_API_BASE_URL", url).with("NAIVE_API_KEY", KEY)
    }

    pub fn of(fake: &Fake) -> Self {
        if !fake.is_claude {
            return Self::at(&fake.url);
        }
        let mut user = Self::alone()
            .with("VETTA_PROVIDER", "claude")
            .with("ANTHROPIC_BASE_URL", &fake.url)
            .with("ANTHROPIC_API_KEY", KEY);
        user.task += " --environment env_1";
        user
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.env.insert(name, value.into());
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn spawn(&self, program: &str, arguments: Vec<String>) -> Running {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().envs(&self.env).current_dir(self.home.path());
        system::separate(&mut command);
        Running(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    /// `line` is split as a shell would.
    pub fn start(&self, line: &str) -> Running {
        self.spawn(env!("CARGO_BIN_EXE_vetta"), shlex::split(line).unwrap())
    }

    pub fn vetta(&self, line: &str) -> Done {
        self.start(line).finish()
    }

    pub fn start_shell(&self, script: &str) -> Running {
        self.spawn("sh", vec!["-ec".into(), script.into()])
    }

    pub fn shell(&self, script: &str) -> Done {
        self.start_shell(script).finish()
    }

    pub fn start_run(&self, flags: &str) -> Running {
        self.start(&format!("run {} {flags}", self.task))
    }

    pub fn run(&self, flags: &str) -> Done {
        self.start_run(flags).finish()
    }
}

/// Killed if a test ends without it.
pub struct Running(Child);

impl Running {
    pub fn child(&mut self) -> &mut Child {
        &mut self.0
    }

    pub fn feed(mut self, input: impl AsRef<[u8]>) -> Self {
        self.child().stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        self
    }

    pub fn signal(mut self, signal: Signal) -> Self {
        system::send(self.child(), signal);
        self
    }

    pub fn finish(mut self) -> Done {
        let child = self.child();
        drop(child.stdin.take());
        let (out, err) = (read_all(child.stdout.take()), read_all(child.stderr.take()));
        until(|| child.try_wait().unwrap().is_some());
        let (out, err) = (
            String::from_utf8_lossy(&out.join().unwrap()).into_owned(),
            String::from_utf8(err.join().unwrap()).unwrap(),
        );
        assert!(!out.contains(KEY) && !err.contains(KEY), "the key was printed");
        Done { code: child.wait().unwrap().code(), out, err }
    }
}

fn read_all(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<Vec<u8>> {
    thread::spawn(|| {
        let mut bytes = Vec::new();
        pipe.map(|mut pipe| pipe.read_to_end(&mut bytes).unwrap());
        bytes
    })
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[derive(Debug)]
pub struct Done {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Done {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stderr:\n{}", self.err);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no {words:?} in stderr:\n{}", self.err);
        self
    }

    #[track_caller]
    pub fn shows(self, words: &str) -> Self {
        assert!(self.out.contains(words), "no {words:?} in stdout:\n{}", self.out);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// How many trials of each case of a suite passed.
    pub fn passes(&self) -> Vec<u64> {
        self.json()["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| case["passed"].as_u64().unwrap())
            .collect()
    }

    /// Of a suite's first trial.
    pub fn first_gate(&self) -> Value {
        self.json()["cases"][0]["trials"][0]["gate"].clone()
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The command on stderr that begins `vetta {start}`, without that first word.
    #[track_caller]
    pub fn advice(&self, start: &str) -> String {
        let found = self.err.lines().find_map(|line| line.split_once(&format!(": vetta {start}")));
        format!("{start}{}", found.unwrap_or_else(|| panic!("no {start:?} in {}", self.err)).1)
    }
}
