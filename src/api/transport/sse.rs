//! One connection's server-sent events.

use std::num::NonZeroUsize;

use bytes::Bytes;
use futures_util::StreamExt;
use sse_core::{MessageEvent, SseDecoder, SseEvent};

use super::{Fault, Request, Response, Transport, refusal};
use crate::model::limits;

pub type Frame = MessageEvent;

pub struct Frames {
    response: Response,
    decoder: SseDecoder,
    unread: Bytes,
}

impl Frames {
    pub async fn open(transport: &Transport, request: Request) -> Result<Self, Fault> {
        let mut response = transport.send_once(&request.accept("text/event-stream")).await?;
        if response.is_html() {
            let page = transport.text(&mut response).await?;
            return Err(refusal::not_the_api(response.status, &page, &transport.secrets));
        }
        const LIMIT: NonZeroUsize = NonZeroUsize::new(limits::FRAME_BYTES).unwrap();
        Ok(Self { response, decoder: SseDecoder::with_limit(LIMIT), unread: Bytes::new() })
    }

    /// The next whole frame among the bytes that have come.
    pub fn buffered(&mut self) -> Result<Option<Frame>, Fault> {
        while let Some(decoded) = self.decoder.next(&mut self.unread) {
            let too_large = |_| Fault::too_large("a stream frame", limits::FRAME_BYTES);
            if let SseEvent::Message(frame) = decoded.map_err(too_large)? {
                return Ok(Some(frame));
            }
        }
        Ok(None)
    }

    /// Waits for more bytes; false at the end. Nothing is lost if the wait is given up.
    pub async fn fill(&mut self) -> Result<bool, Fault> {
        let chunk = self.response.body.next().await.transpose()?;
        Ok(chunk.map(|chunk| self.unread = chunk).is_some())
    }
}
