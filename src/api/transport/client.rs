//! Sends requests under one retry policy and one shared rate limit.

use std::{borrow::Cow, cell::Cell, time::Duration};

use bytes::Bytes;
use futures_util::StreamExt;
use reqwest::{Url, header::HeaderMap};
use secrecy::SecretString;
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{
    Body, Fault, HttpClient, Idempotency, IdempotencyKey, Request, Response, Unreadable, json,
    refusal, secrets::Secrets,
};
use crate::model::{Error, Result, limits};

const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(15 * 60);
/// The least wait for a request that cannot be repeated. If we gave up sooner, we would not know
/// whether it was carried out.
const LEAST_WAIT_FOR_ONE_SHOT: Duration = Duration::from_secs(10);
/// A reply that comes a few bytes at a time never stalls, so its total time is limited to this many
/// stall timeouts.
const STALLS_PER_REPLY: u32 = 10;
/// The limits of a read that only adds detail to a table, for which a person is waiting.
const OPTIONAL_RETRIES: u32 = 2;
const OPTIONAL_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy)]
pub struct RetryPolicy {
    /// The most retries in a row.
    pub max_retries: u32,
    pub stall: Duration,
    /// A rate limit uses up no retry until it has let nothing through for this long.
    pub rate_limit_wait: Duration,
}

impl Default for RetryPolicy {
    fn default() -> Self {
        Self { max_retries: 8, stall: Duration::from_secs(60), rate_limit_wait: Duration::ZERO }
    }
}

/// What the layers below the commands have to tell the user.
pub enum Notice {
    /// Something is being waited for, or deserves attention.
    Wait(String),
    /// Of interest with `--verbose`.
    Trace(String),
}

pub struct Transport {
    client: Box<dyn HttpClient>,
    pub policy: RetryPolicy,
    pub(super) secrets: Secrets,
    /// One 429 holds back every request, not only the one that met it.
    paused_until: Cell<Instant>,
    /// When the first 429 since the last success came.
    limited_since: Cell<Option<Instant>>,
    /// One session has given up on its event stream, so the others need not retry theirs.
    pub streams_are_down: Cell<bool>,
    /// How many requests are made side by side, by a command that could use up the rate limit.
    bulk_reads: Cell<Option<usize>>,
    /// How many calls of `optional` are under way.
    optional_reads: Cell<usize>,
    notify: Box<dyn Fn(Notice)>,
}

impl Transport {
    pub fn new(
        client: Box<dyn HttpClient>,
        policy: RetryPolicy,
        keys: Vec<SecretString>,
        notify: Box<dyn Fn(Notice)>,
    ) -> Self {
        Self {
            client,
            policy,
            secrets: Secrets::new(keys),
            paused_until: Cell::new(Instant::now()),
            limited_since: Cell::new(None),
            streams_are_down: Cell::new(false),
            bulk_reads: Cell::new(None),
            optional_reads: Cell::new(0),
            notify,
        }
    }

    /// Keeps a token out of every later reply.
    pub fn keep_secret(&self, token: &str) {
        self.secrets.add_token(token);
    }

    pub fn keep_headers_secret(&self, headers: &HeaderMap) {
        for (name, value) in headers {
            self.secrets.add_header(name.as_str(), &String::from_utf8_lossy(value.as_bytes()));
        }
    }

    pub fn keep_query_secret(&self, url: &Url) {
        url.query_pairs()
            .filter(|(name, _)| name != "api-version")
            .for_each(|(name, value)| self.secrets.add_header(&name.to_lowercase(), &value));
    }

    /// Tells the user, and the other sessions, which then need not try theirs.
    pub fn give_up_streams(&self, error: &Error) {
        if !self.streams_are_down.replace(true) {
            self.notify(Notice::Wait(format!(
                "the event stream is down, so events are listed instead: {error}"
            )));
        }
    }

    /// From now on, pauses while a part of the rate limit is still left. See `spent_rate_limit`.
    pub fn read_in_bulk(&self, at_a_time: usize) {
        self.bulk_reads.set(Some(at_a_time));
    }

    pub fn notify(&self, notice: Notice) {
        (self.notify)(notice);
    }

    /// Does a read that the command can do without. It gives up soon, and retries quietly. No other
    /// kind of request may be under way meanwhile.
    pub async fn optional<T>(&self, read: impl Future<Output = Result<T>>) -> Result<T> {
        self.optional_reads.update(|count| count + 1);
        let done = timeout(OPTIONAL_WAIT, read).await;
        self.optional_reads.update(|count| count - 1);
        done.unwrap_or_else(|_| Err(Fault::no_reply(OPTIONAL_WAIT).error))
    }

    pub async fn json(&self, request: Request) -> Result<Value> {
        Ok(self.measured_json(request).await?.0)
    }

    /// The reply, and its size in bytes.
    pub async fn measured_json(&self, request: Request) -> Result<(Value, usize)> {
        let mut in_doubt = false;
        let attempt = async || {
            self.json_once(&request).await.map_err(|fault| {
                in_doubt |= fault.kind.is_in_doubt();
                let is_last = in_doubt && request.idempotency == Idempotency::None;
                Fault { transient: fault.transient && !is_last, ..fault }
            })
        };
        self.retrying(attempt).await.map_err(|error| {
            if in_doubt && request.idempotency != Idempotency::Natural {
                let hint = "the request may have been carried out; look before you send it again";
                let hint =
                    error.hint.as_ref().map_or(hint.into(), |other| format!("{hint}\n{other}"));
                return error.hint(hint);
            }
            error
        })
    }

    /// For a request that the service may not replay. Once an attempt may have been carried out,
    /// `find` looks for what it made before each further one.
    pub async fn json_unless_found(
        &self,
        request: &Request,
        find: impl AsyncFn() -> Result<Option<Value>>,
    ) -> Result<Value> {
        let mut in_doubt = false;
        let attempt = async || {
            if in_doubt && let Some(found) = find().await.map_err(Fault::fatal)? {
                return Ok(found);
            }
            let reply = self.json_once(request).await;
            in_doubt |= reply.as_ref().is_err_and(|fault| fault.kind.is_in_doubt());
            Ok(reply?.0)
        };
        self.retrying(attempt).await
    }

    pub async fn json_once(&self, request: &Request) -> Result<(Value, usize), Fault> {
        let mut response = self.send_once(request).await?;
        let text = self.text(&mut response).await?;
        match self.parse(&text) {
            Ok(value) => match (request.dialect.inner_error)(&value) {
                Some(error) => Err(refusal::inside_success(error, &self.secrets)),
                None => Ok((value, text.len())),
            },
            Err(Unreadable::TooDeep(error)) => Err(Fault::fatal(error)),
            Err(Unreadable::NotJson) if request.reply_optional => Ok((Value::Null, 0)),
            Err(Unreadable::NotJson) => {
                Err(refusal::not_the_api(response.status, &text, &self.secrets))
            }
        }
    }

    /// One attempt, as far as the headers of a successful reply.
    pub async fn send_once(&self, request: &Request) -> Result<Response, Fault> {
        if !request.urgent {
            self.wait_for_rate_limit().await;
        }
        if request.key.as_ref().is_some_and(IdempotencyKey::is_withdrawn) {
            return Err(Fault::fatal(Error::failed("the request was withdrawn")));
        }
        let earlier_doubt = request.key.as_ref().map(|key| key.set_in_doubt(true));
        let attempt = self.exchange(request).await;
        match (&attempt, request.key.as_ref().zip(earlier_doubt)) {
            (Err(fault), Some((key, was_in_doubt))) => {
                key.set_in_doubt(fault.kind.is_in_doubt() || was_in_doubt);
            }
            (Ok(response), Some((key, was_in_doubt))) if response.is_replay() => {
                key.note_replay(was_in_doubt)
            }
            _ => {}
        }
        attempt
    }

    async fn exchange(&self, request: &Request) -> Result<Response, Fault> {
        let wait_limit = match (&request.body, request.idempotency) {
            (Body::Upload(upload), _) => self.policy.stall + upload.time_allowed(),
            (_, Idempotency::None) => self.policy.stall.max(LEAST_WAIT_FOR_ONE_SHOT),
            _ => self.policy.stall,
        };
        let sent = timeout(wait_limit, self.client.send(request)).await;
        let mut response = sent.map_err(|_| Fault::no_reply(wait_limit))??;
        self.notify(Notice::Trace(format!("{request} -> {}", response.status)));
        if let Some(reset) = refusal::spent_rate_limit(&response, self.bulk_reads.get()) {
            let reset = reset.min(LONGEST_RETRY_AFTER);
            if !self.is_paused() {
                self.notify(Notice::Wait(format!(
                    "rate limit used up; requests resume in {reset:.0?}"
                )));
            }
            self.pause(reset);
        }
        if (200..300).contains(&response.status) {
            return Ok(response);
        }
        // The status alone tells enough when the body of an error cannot be read.
        let text = self.text(&mut response).await.unwrap_or_default();
        let body = self.parse(&text).unwrap_or_default();
        Err(refusal::classify(request, &response, &body, &text, &self.secrets))
    }

    /// The next piece of a body, or a fault if none comes within the stall timeout.
    pub async fn chunk(&self, response: &mut Response) -> Result<Option<Bytes>, Fault> {
        let stall = self.policy.stall;
        timeout(stall, response.body.next()).await.map_err(|_| Fault::no_reply(stall))?.transpose()
    }

    pub(super) async fn text(&self, response: &mut Response) -> Result<String, Fault> {
        let allowed = self.policy.stall * STALLS_PER_REPLY;
        let began = Instant::now();
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk(response).await? {
            if bytes.len() + chunk.len() > limits::REPLY_BYTES {
                return Err(Fault::too_large("a reply", limits::REPLY_BYTES));
            }
            if began.elapsed() > allowed {
                return Err(Fault::no_reply(allowed));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.into_owned())
    }

    /// Without the keys that this process knows.
    pub fn redact<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.secrets.redact(text)
    }

    pub fn parse(&self, text: &str) -> Result<Value, Unreadable> {
        let mut reply = json::parse(&self.secrets.redact(text))?;
        self.secrets.redact_errors_in(&mut reply);
        Ok(reply)
    }

    pub async fn retrying<T>(
        &self,
        mut attempt: impl AsyncFnMut() -> Result<T, Fault>,
    ) -> Result<T> {
        let mut failures = 0;
        loop {
            match attempt().await {
                Ok(value) => {
                    self.limited_since.set(None);
                    return Ok(value);
                }
                Err(fault) => self.back_off(&mut failures, fault).await?,
            }
        }
    }

    /// Counts a failure and waits for the next attempt, or says why there will be none.
    pub async fn back_off(&self, failures: &mut u32, fault: Fault) -> Result<()> {
        sleep(self.plan_retry(failures, fault)?).await;
        Ok(())
    }

    /// The same, but it gives the wait, for a caller that has other work meanwhile.
    pub fn plan_retry(&self, failures: &mut u32, fault: Fault) -> Result<Duration> {
        let Fault { error, transient, retry_after, .. } = fault;
        let is_optional = self.optional_reads.get() > 0;
        let most =
            self.policy.max_retries.min(if is_optional { OPTIONAL_RETRIES } else { u32::MAX });
        if !transient || most == 0 {
            return Err(error);
        }
        if let Some(asked) = retry_after.filter(|asked| *asked > LONGEST_RETRY_AFTER) {
            let asked = humantime::format_duration(Duration::from_secs(asked.as_secs()));
            return Err(
                error.hint(format!("the service asks for a wait of {asked}; try again then"))
            );
        }
        if error.is_refusal(429)
            && let Some(wait) = self.wait_out(&error, retry_after)
        {
            return Ok(wait);
        }
        if *failures >= most {
            let message = format!("{}; gave up after retry {most}", error.message);
            return Err(Error { message, ..error });
        }
        let wait = retry_after.unwrap_or_default().max(jittered_wait(*failures));
        *failures += 1;
        let source = if retry_after == Some(wait) { ", as the service asks" } else { "" };
        let plan = format!("retry {failures} of {most} in {:.1}s{source}", wait.as_secs_f64());
        let notice = if is_optional { Notice::Trace } else { Notice::Wait };
        self.notify(notice(format!("{error}; {plan}")));
        if error.is_refusal(429) {
            self.pause(wait);
        }
        Ok(wait)
    }

    /// The wait for a rate limit that is still worth waiting out. All requests share it.
    fn wait_out(&self, error: &Error, retry_after: Option<Duration>) -> Option<Duration> {
        let (now, longest) = (Instant::now(), self.policy.rate_limit_wait);
        let since = self.limited_since.get().unwrap_or(now);
        self.limited_since.set(Some(since));
        if now - since >= longest {
            return None;
        }
        let wait = ((now - since) / 2)
            .clamp(FIRST_WAIT * 4, LONGEST_WAIT)
            .max(retry_after.unwrap_or_default());
        if !self.is_paused() {
            self.notify(Notice::Wait(format!("{error}; requests resume in {wait:.0?}")));
        }
        self.pause(wait);
        Some(wait)
    }

    pub async fn wait_for_rate_limit(&self) {
        while self.is_paused() {
            sleep_until(self.paused_until.get()).await;
        }
    }

    /// Whether a rate limit holds requests back.
    pub fn is_paused(&self) -> bool {
        self.paused_until.get() > Instant::now()
    }

    fn pause(&self, wait: Duration) {
        self.paused_until.set(self.paused_until.get().max(Instant::now() + wait));
    }
}

/// Doubles with each failure. The jitter keeps concurrent trials from retrying in step.
pub fn jittered_wait(failures: u32) -> Duration {
    let ceiling = (FIRST_WAIT * (1 << failures.min(8))).min(LONGEST_WAIT);
    ceiling.mul_f64(0.5 + fastrand::f64() / 2.0)
}
