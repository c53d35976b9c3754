//! What the two fake services have in common: scripted sessions, and replies that a test can replace.

use std::{
    collections::{HashMap, VecDeque},
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard},
    thread::sleep,
    time::{Duration, SystemTime},
};

use serde_json::{Value, json};

use super::{KEY, Reply, Request, Server, claude, vetta};

#[derive(Default)]
pub struct Session {
    pub object: Value,
    pub log: Vec<Value>,
    /// A grade's result, `ungraded`, `hang`, `held` (by the service), or `stop:REASON` for each round to come. Vetta also
    /// takes `limit:PARAM`, `queued` and `unstarted` (it fails before it runs), and Claude `event:JSON`.
    pub script: VecDeque<&'static str>,
    pub explanation: String,
    pub queued: Option<String>,
    /// On Claude, the request that made it.
    pub asked: Value,
}

type Script = Box<dyn FnMut(&str) -> Vec<&'static str> + Send>;
type AgentScript = Box<dyn FnMut(&Value) -> Vec<&'static str> + Send>;
type Handler = Arc<dyn Fn(&Request, &dyn Fn() -> Reply) -> Reply + Send + Sync>;

struct Fault {
    pattern: &'static str,
    /// How often it must fire. `None` is for every such request, and at least one.
    times: Option<usize>,
    fired: usize,
    handler: Handler,
}

pub struct World {
    pub sessions: Vec<Session>,
    pub outcomes: Vec<Value>,
    pub files: Vec<(Value, Vec<u8>)>,
    pub agent: Value,
    /// Those that it has been given, oldest first.
    pub versions: Vec<Value>,
    /// The answer, and every grade's explanation.
    pub explanation: String,
    /// From a session's task to its rounds.
    pub script: Script,
    /// The same from the request that made the session, in place of `script`.
    pub by_agent: Option<AgentScript>,
    pub replies: HashMap<String, Value>,
    /// A stream closes after this many events.
    pub cut_after: Option<usize>,
    cuts: usize,
    /// On Vetta.
    pub events_a_page: usize,
    faults: Vec<Fault>,
}

pub type Shared = Arc<Mutex<World>>;

pub struct Fake {
    server: Server,
    world: Shared,
    pub is_claude: bool,
}

impl Deref for Fake {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

/// A test whose fault never fired would pass without testing anything.
impl Drop for Fake {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        let world = self.world();
        for Fault { pattern, times, fired, .. } in &world.faults {
            let due = times.unwrap_or(1);
            assert!(*fired >= due, "the fault on `{pattern}` fired {fired} times of {due}");
        }
        assert!(world.cut_after.is_none() || world.cuts > 0, "no stream was cut");
    }
}

impl Fake {
    pub fn vetta(script: &[&'static str]) -> Self {
        Self::new(false, script.to_vec())
    }

    pub fn claude(script: &[&'static str]) -> Self {
        Self::new(true, script.to_vec())
    }

    fn new(is_claude: bool, script: Vec<&'static str>) -> Self {
        let world = Arc::new(Mutex::new(World {
            sessions: Vec::new(),
            outcomes: Vec::new(),
            files: Vec::new(),
            versions: Vec::new(),
            agent: if is_claude { claude::agent() } else { vetta::agent() },
            explanation: "The amount is right.".into(),
            script: Box::new(move |_| script.clone()),
            by_agent: None,
            replies: HashMap::new(),
            cut_after: None,
            cuts: 0,
            events_a_page: 7,
            faults: Vec::new(),
        }));
        let shared = world.clone();
        let server = Server::optional(move |request| {
            if request.headers.get("authorization") != Some(&format!("Bearer {KEY}")) {
                return Reply::refusal(401, "unauthorized");
            }
            let usual = || {
                if is_claude {
                    claude::answer(&shared, request)
                } else {
                    vetta::answer(&shared, request)
                }
            };
            let handler = shared.lock().unwrap().fire_fault(request);
            handler.map_or_else(usual, |reply| reply(request, &usual))
        });
        Self { server, world, is_claude }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    /// Answers the next `times` such requests with `reply`, which may call for the usual one.
    pub fn intercept(
        &self,
        pattern: &'static str,
        times: usize,
        reply: impl Fn(&Request, &dyn Fn() -> Reply) -> Reply + Send + Sync + 'static,
    ) {
        let (times, handler) = (Some(times), Arc::new(reply));
        self.world().faults.push(Fault { pattern, times, fired: 0, handler });
    }

    /// The same for every such request from now on.
    pub fn intercept_all(
        &self,
        pattern: &'static str,
        reply: impl Fn(&Request, &dyn Fn() -> Reply) -> Reply + Send + Sync + 'static,
    ) {
        let handler = Arc::new(reply);
        self.world().faults.push(Fault { pattern, times: None, fired: 0, handler });
    }

    /// Does the work of the next such request, and loses the reply.
    pub fn lose_reply(&self, pattern: &'static str) {
        self.intercept(pattern, 1, |_, usual| {
            usual();
            Reply::hang_up()
        });
    }

    pub fn log(&self, session: usize) -> Vec<Value> {
        self.world().sessions[session].log.clone()
    }

    /// Adds the sessions that users had with one version, a letter for each. Add the older ones first.
    pub fn served(&self, version: u64, letters: &str, fields: Value) {
        let mut all =
            json!({"agent_version": version, "outcome": "ocm_0", "created_at": days_ago(0)});
        all.as_object_mut().unwrap().extend(fields.as_object().cloned().unwrap_or_default());
        let world = &mut *self.world();
        world.events_a_page = 100;
        if world.outcomes.is_empty() {
            let outcome = |(id, name)| json!({"id": id, "name": name, "description": "Done.", "rubric": super::RUBRIC, "max_iterations": 2});
            world.outcomes.extend([("ocm_0", "refunds"), ("ocm_1", "replies")].map(outcome));
        }
        for letter in letters.chars() {
            let script: &[_] = match (letter, self.is_claude) {
                ('p' | 'u', _) => &["satisfied"],
                ('r', _) => &["needs_revision", "satisfied"],
                ('f', _) => &["max_iterations_reached"],
                ('n', _) => &["interrupted"],
                ('h', _) => &["hang"],
                ('s', false) => &["stop:max_iterations"],
                ('s', true) => &["stop:refusal"],
                ('b', false) => &["limit:budget_micro_usd"],
                ('b', true) => &["stop:budget_reached"],
                ('e', false) => &["stop:error"],
                ('e', true) => &["stop:retries_exhausted"],
                ('w', false) => &["stop:awaiting_approval"],
                ('w', true) => &["stop:requires_action"],
                _ => panic!("no session is a `{letter}`"),
            };
            let mut fields = all.clone();
            fields.as_object_mut().unwrap().retain(|key, _| key != "outcome" || letter != 'u');
            if self.is_claude {
                claude::past_session(world, fields, script)
            } else {
                vetta::past_session(world, fields, script)
            }
        }
    }

    pub fn lengthen(&self, session: usize) {
        vetta::lengthen(&mut self.world().sessions[session]);
    }

    /// Lets a session that hangs go on.
    pub fn resume(&self, session: usize) {
        let session = &mut self.world().sessions[session];
        if self.is_claude { claude::work(session) } else { vetta::work(session) }
    }
}

impl World {
    fn fire_fault(&mut self, request: &Request) -> Option<Handler> {
        let is_due = |fault: &&mut Fault| Some(fault.fired) != fault.times;
        let fault =
            self.faults.iter_mut().filter(is_due).find(|fault| request.is(fault.pattern))?;
        fault.fired += 1;
        Some(fault.handler.clone())
    }

    pub fn add_session(&mut self, mut object: Value) -> &mut Session {
        object["id"] = format!("ses_{}", self.sessions.len()).into();
        self.sessions.push(Session {
            object,
            explanation: self.explanation.clone(),
            ..Session::default()
        });
        self.sessions.last_mut().unwrap()
    }
}

pub fn days_ago(days: u64) -> String {
    humantime::format_rfc3339(SystemTime::now() - Duration::from_secs(days * 86_400)).to_string()
}

/// The number in the id that a route names, as in `GET /v1/sessions/ses_3/events`.
pub fn index(request: &Request) -> usize {
    request
        .route
        .split('/')
        .nth(3)
        .and_then(|id| id.rsplit('_').next()?.parse().ok())
        .unwrap_or(usize::MAX)
}

pub fn stream(world: &Shared, session: usize, mut next: usize) -> Reply {
    let world = world.clone();
    Reply::stream(move |wire| {
        let end = world.lock().unwrap().cut_after.map(|events| next + events);
        while Some(next) != end {
            let event = world.lock().unwrap().sessions[session].log.get(next).cloned();
            match event {
                Some(event) => {
                    write!(wire, "data: {event}\n\n")?;
                    next += 1;
                }
                None => {
                    wire.write_all(b": ping\n\n")?;
                    sleep(Duration::from_millis(10));
                }
            }
        }
        world.lock().unwrap().cuts += 1;
        wire.write_all(b"data: {\"half a fra")
    })
}

/// The bytes of an upload's one file, and its name.
pub fn uploaded(request: &Request) -> (String, Vec<u8>) {
    let find = |needle: &[u8], from: usize| {
        from + request.body[from..]
            .windows(needle.len())
            .position(|window| window == needle)
            .unwrap()
    };
    let name = find(b"filename=\"", 0) + 10;
    let start = find(b"\r\n\r\n", name) + 4;
    let boundary = request.headers["content-type"].split_once("boundary=").unwrap().1;
    let end = find(format!("\r\n--{boundary}--\r\n").as_bytes(), start);
    (
        String::from_utf8(request.body[name..find(b"\"", name)].into()).unwrap(),
        request.body[start..end].into(),
    )
}
