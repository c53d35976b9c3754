//! Turns a reply that is an error, or is not the API's, into a fault with a hint.

use std::time::{Duration, SystemTime};

use reqwest::Method;
use serde_json::Value;

use super::{
    Dialect, Fault, FaultKind, Idempotency, InnerError, Request, Response, fault::NETWORK_HINT,
    secrets::Secrets,
};
use crate::model::{Error, ErrorKind, RefusalCode, tolerant};

tolerant::types!(
    /// The error replies of both services and of model endpoints fit this shape.
    struct ErrorReply {
        error: ApiError,
        request_id: Option<String>,
    }

    struct ApiError {
        r#type: Option<String>,
        code: Option<String>,
        details: Details,
        message: Option<String>,
        param: Option<String>,
        request_id: Option<String>,
    }

    struct Details {
        error_code: Option<String>,
    }
);

impl ApiError {
    /// The most specific one.
    fn code(&self) -> Option<&str> {
        [&self.details.error_code, &self.code, &self.r#type].into_iter().find_map(Option::as_deref)
    }
}

/// Whether a retry may clear an error with this HTTP status.
pub fn is_transient(status: u16) -> bool {
    matches!(status, 408 | 429 | 500 | 502..=599)
}

pub fn not_the_api(status: u16, text: &str, secrets: &Secrets) -> Fault {
    let excerpt_of_page = excerpt_of_page(&secrets.redact_error(text));
    Fault::network(
        format!("HTTP {status} with a body that is not the API's: {excerpt_of_page}"),
        FaultKind::ReplyLost,
    )
}

pub fn inside_success(error: InnerError, secrets: &Secrets) -> Fault {
    let kind = ErrorKind::Refused { status: error.status.unwrap_or(200), code: RefusalCode::Other };
    let message = format!("an error inside HTTP 200: {}", secrets.redact_error(&error.message));
    let fault = Fault { transient: error.is_transient, ..Fault::fatal(Error::new(kind, message)) };
    if error.follows_work { Fault { kind: FaultKind::ReplyLost, ..fault } } else { fault }
}

pub fn classify(
    request: &Request,
    response: &Response,
    body: &Value,
    text: &str,
    secrets: &Secrets,
) -> Fault {
    let (status, reply) = (response.status, tolerant::decode::<ErrorReply>(body));
    let code = reply.error.code();
    let mut error = match (code, request.dialect.any_error.filter(|_| status >= 400)) {
        (Some(code), _) => api_error(request.dialect, response, code, &reply),
        (None, Some(message_in)) => {
            let message =
                message_in(body).unwrap_or_else(|| excerpt_of_page(&secrets.redact_error(text)));
            Error::new(
                ErrorKind::Refused { status, code: RefusalCode::Other },
                format!("HTTP {status}: {message}"),
            )
        }
        (None, None) => edge_error(response, &secrets.redact_error(text)),
    };
    error.message = secrets.redact_error(&error.message);
    let code = code.map_or(RefusalCode::Other, request.dialect.code);
    // A later attempt gets the reply of the one that is still running.
    let first_still_running =
        request.idempotency == Idempotency::Keyed && code == RefusalCode::KeyInUse;
    let transient = match response.header("x-should-retry") {
        _ if code == RefusalCode::SpendLimit => false,
        Some(advice @ ("true" | "false")) => advice == "true",
        _ if status == 409 => {
            first_still_running || request.method == Method::GET || code == RefusalCode::NotReady
        }
        _ => is_transient(status),
    };
    let in_doubt = first_still_running || (status >= 500 && !matches!(status, 501 | 529));
    let kind = if in_doubt { FaultKind::ServerError } else { FaultKind::NotProcessed };
    Fault { error, transient, kind, retry_after: retry_after(response) }
}

fn api_error(dialect: &Dialect, response: &Response, code: &str, reply: &ErrorReply) -> Error {
    let (status, error) = (response.status, &reply.error);
    let mut message = format!("{code}: {}", error.message.as_deref().unwrap_or("no message"));
    let request_id = (error.request_id.as_deref().or(reply.request_id.as_deref()))
        .or(response.header("x-request-id").or(response.header("request-id")));
    if let Some(id) = request_id {
        message += &format!(" ({id})");
    }
    let general = match (status, &error.param) {
        (400, Some(param)) => Some(format!("check the value given for `{param}`")),
        (429, _) => Some("try again later, or raise --max-retries".into()),
        (501, _) => Some("this server does not offer that; check the base URL".into()),
        (500.., _) => {
            Some("the fault is the service's; try again later, or raise --max-retries".into())
        }
        _ => None,
    };
    let hint = (dialect.hint)(status, code).map(String::from).or(general);
    Error { kind: ErrorKind::Refused { status, code: (dialect.code)(code) }, message, hint }
}

/// An error that a proxy or the network's edge wrote.
fn edge_error(response: &Response, text: &str) -> Error {
    let status = response.status;
    let (message, hint) = match (status, response.header("location")) {
        (300..400, Some(target)) => (
            format!("HTTP {status}: refused to follow a redirect to {}", excerpt_of_page(target)),
            "if that address is the API's, make it the base URL",
        ),
        _ => (
            format!("HTTP {status} from a proxy or the network's edge: {}", excerpt_of_page(text)),
            match status {
                403 => "a firewall blocked the request; text that looks like SQL can cause this",
                _ => NETWORK_HINT,
            },
        ),
    };
    // A proxy's 404 or 400 says nothing about the object asked for, but its 429 is a rate limit.
    let kind = match status {
        429 => ErrorKind::Refused { status, code: RefusalCode::Other },
        _ => ErrorKind::Failed,
    };
    Error::new(kind, message).hint(hint)
}

/// One line from an HTML or text page: its title if it has one.
fn excerpt_of_page(page: &str) -> String {
    let title = page.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    let mut pieces = title.map_or(page, |(title, _)| title).split('<');
    let before_tags = pieces.next().into_iter();
    let between_tags = pieces.map(|piece| piece.split_once('>').map_or("", |(_, text)| text));
    let words: Vec<_> =
        before_tags.chain(between_tags).flat_map(str::split_whitespace).take(40).collect();
    if words.is_empty() { "(no text)".into() } else { words.join(" ").chars().take(160).collect() }
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

fn retry_after(response: &Response) -> Option<Duration> {
    if let Some(wait) = response.header("retry-after-ms").and_then(seconds) {
        return Some(wait / 1000);
    }
    let text = response.header("retry-after")?;
    seconds(text)
        .or_else(|| httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok())
}

/// The time until the rate limit resets, if this request used up what we may take of it.
///
/// Bulk reads leave enough for those in flight, and a tenth for whoever else uses the key. They also
/// wait a second more, as the header has whole seconds.
pub fn spent_rate_limit(response: &Response, bulk_reads: Option<usize>) -> Option<Duration> {
    let count = |name| response.header(name)?.parse::<usize>().ok();
    let (reserve, margin) = bulk_reads.map_or((0, Duration::ZERO), |in_flight| {
        (in_flight + count("ratelimit-limit").unwrap_or_default() / 10, Duration::from_secs(1))
    });
    let is_spent = response.status < 300 && count("ratelimit-remaining")? <= reserve;
    Some(seconds(response.header("ratelimit-reset")?)?.saturating_add(margin)).filter(|_| is_spent)
}
