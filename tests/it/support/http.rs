//! HTTP/1.1 on a loopback socket, by hand so that it can misbehave in any way.

use std::{
    collections::HashMap,
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
    time::Instant,
};

use rustls::{ServerConfig, ServerConnection, StreamOwned, pki_types::PrivateKeyDer};
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `GET /v1/me`.
    pub route: String,
    pub query: HashMap<String, String>,
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
    pub at: Instant,
}

impl Request {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.query.get(name).map(|text| text.parse().unwrap())
    }

    /// `*` in the pattern stands for one part of the path.
    pub fn is(&self, pattern: &str) -> bool {
        let (wanted, actual): (Vec<_>, Vec<_>) =
            (pattern.split('/').collect(), self.route.split('/').collect());
        wanted.len() == actual.len()
            && wanted.iter().zip(actual).all(|(wanted, actual)| *wanted == "*" || *wanted == actual)
    }
}

type Writer = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>;

/// Writes all that goes on the wire; the connection then closes.
pub struct Reply(Writer);

impl Reply {
    pub fn raw(status: u16, headers: &str, body: impl Into<Vec<u8>>) -> Self {
        let body = body.into();
        let head = format!(
            "HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length: {}\r\n{headers}\r\n",
            body.len()
        );
        Self(Box::new(move |wire| wire.write_all(&[head.into_bytes(), body].concat())))
    }

    pub fn json(body: Value) -> Self {
        Self::raw(200, "content-type: application/json\r\n", body.to_string())
    }

    pub fn refusal(status: u16, code: &str) -> Self {
        Self::raw(
            status,
            "",
            json!({"error": {"code": code, "message": "no", "request_id": "req_1"}}).to_string(),
        )
    }

    pub fn stream(body: impl FnOnce(&mut dyn Write) -> io::Result<()> + 'static) -> Self {
        Self(Box::new(|wire| {
            wire.write_all(
                b"HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-type: text/event-stream\r\n\r\n",
            )?;
            body(wire)
        }))
    }

    pub fn hang_up() -> Self {
        Self(Box::new(|_| Ok(())))
    }
}

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
    must_be_asked: bool,
}

impl Drop for Server {
    fn drop(&mut self) {
        if self.must_be_asked && !thread::panicking() {
            assert!(!self.requests().is_empty(), "the server got no request");
        }
    }
}

impl Server {
    /// Fails the test if no request ever comes.
    pub fn new(handler: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let mut server = Self::start(None, handler);
        server.must_be_asked = true;
        server
    }

    /// One that a test may leave unasked.
    pub fn optional(handler: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        Self::start(None, handler)
    }

    /// Also gives its certificate, as PEM.
    pub fn with_tls(handler: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> (Self, String) {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring is the only provider that is built")]
        let config = ServerConfig::builder()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key)
            .unwrap();
        (Self::start(Some(Arc::new(config)), handler), made.cert.pem())
    }

    fn start(
        tls: Option<Arc<ServerConfig>>,
        handler: impl Fn(&Request) -> Reply + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!(
            "{}://{}",
            if tls.is_some() { "https" } else { "http" },
            listener.local_addr().unwrap()
        );
        let requests = Arc::new(Mutex::new(Vec::new()));
        let log = requests.clone();
        let answer = Arc::new(move |request: Request| {
            log.lock().unwrap().push(request.clone());
            handler(&request)
        });
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let (tls, answer) = (tls.clone(), answer.clone());
                thread::spawn(move || match tls {
                    Some(config) => serve(
                        StreamOwned::new(ServerConnection::new(config).unwrap(), socket),
                        &*answer,
                    ),
                    None => serve(socket, &*answer),
                });
            }
        });
        Self { url, requests, must_be_asked: false }
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    pub fn seen(&self, pattern: &str) -> Vec<Request> {
        self.requests().into_iter().filter(|request| request.is(pattern)).collect()
    }
}

fn serve(wire: impl Read + Write, answer: &dyn Fn(Request) -> Reply) -> io::Result<()> {
    let mut wire = BufReader::new(wire);
    let head: Vec<_> =
        wire.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some((target, _)) = head.first().and_then(|line| line.rsplit_once(' ')) else {
        return Ok(());
    };
    let (route, query) = target.split_once('?').unwrap_or((target, ""));
    let query = query
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| (name.into(), value.into()));
    let headers = head[1..]
        .iter()
        .filter_map(|line| line.split_once(": "))
        .map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers: HashMap<_, _> = headers.collect();
    let mut body =
        vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    wire.read_exact(&mut body)?;
    answer(Request {
        route: route.into(),
        query: query.collect(),
        headers,
        body,
        at: Instant::now(),
    })
    .0(wire.get_mut())?;
    wire.get_mut().flush()
}
