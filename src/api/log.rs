//! What a provider must supply for a session's events to be listed and streamed.

use serde_json::Value;

use super::transport::Request;
use crate::model::Event;

/// Builds the requests for one session's events, and remembers which have been delivered.
pub trait Log {
    /// Whether a new stream goes on from the last event delivered, or only carries what is new.
    fn replays(&self) -> bool;
    fn stream_request(&self) -> Request;
    /// `page` is `None` for the first page of a pass through the history.
    fn history_request(&self, page: Option<String>) -> Request;
    fn next_page(&self, reply: &Value) -> Option<String>;
    /// Whether an event from the stream proves that others before it were missed.
    fn skips_ahead(&self, event: &Value) -> bool;
    /// Parses an event. `None` for a repeat, and for a frame that is not an event.
    fn admit(&mut self, event: Value) -> Option<Event>;
}
