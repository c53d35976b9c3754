//! A file as a streamed multipart body.
//!
//! reqwest's forms draw a new boundary for each attempt, and an idempotency key holds only for
//! the very same bytes.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::io::AsyncReadExt;
use tokio_util::io::ReaderStream;

use crate::model::{Error, Result, limits};

const SLOWEST_BYTES_PER_SECOND: u64 = 32 * 1024;

/// Is called with the number of bytes transferred so far.
pub type OnProgress = Arc<dyn Fn(u64) + Send + Sync>;

#[derive(Clone)]
pub struct Upload {
    pub path: PathBuf,
    pub size: u64,
    pub name: String,
    pub fields: Vec<(&'static str, String)>,
    pub on_progress: OnProgress,
    boundary: String,
}

impl Upload {
    pub fn of(path: &Path, limit: usize) -> Result<Self> {
        let refuse = |why: String, hint| Error::usage(format!("{}: {why}", path.display()), hint);
        let found =
            std::fs::metadata(path).map_err(|error| refuse(error.to_string(), "check the path"))?;
        let Some(name) = path.file_name().filter(|_| found.is_file()) else {
            return Err(refuse(
                "not a regular file".into(),
                "name one file, or an archive of many",
            ));
        };
        if found.len() > limit as u64 {
            let why = format!("over the service's limit of {} MiB", limit / limits::MIB);
            return Err(refuse(why, "compress or split it"));
        }
        Ok(Self {
            path: path.into(),
            size: found.len(),
            name: name.to_string_lossy().into(),
            fields: Vec::new(),
            on_progress: Arc::new(drop),
            boundary: uuid::Uuid::new_v4().simple().to_string(),
        })
    }

    pub(super) fn time_allowed(&self) -> Duration {
        Duration::from_secs(self.size / SLOWEST_BYTES_PER_SECOND)
    }

    pub(super) fn content_type(&self) -> String {
        format!("multipart/form-data; boundary={}", self.boundary)
    }

    /// The body and its length.
    pub(super) async fn body(&self) -> io::Result<(reqwest::Body, u64)> {
        let part = format!("--{}\r\nContent-Disposition: form-data; name=", self.boundary);
        let mut head = String::new();
        for (name, value) in &self.fields {
            head += &format!("{part}\"{name}\"\r\n\r\n{value}\r\n");
        }
        let name =
            self.name.replace('"', "%22").replace('\\', "%5C").replace(char::is_control, "_");
        let kind = mime_guess::from_path(&self.path).first_or_octet_stream();
        head += &format!("{part}\"file\"; filename=\"{name}\"\r\nContent-Type: {kind}\r\n\r\n");
        let tail = format!("\r\n--{}--\r\n", self.boundary);
        let length = (head.len() + tail.len()) as u64 + self.size;

        let file = tokio::fs::File::open(&self.path).await?.take(self.size);
        let (on_progress, mut sent) = (self.on_progress.clone(), 0);
        let content = ReaderStream::with_capacity(file, 64 * 1024).inspect_ok(move |chunk| {
            sent += chunk.len() as u64;
            on_progress(sent);
        });
        let text = |text: String| stream::iter([Ok(Bytes::from(text))]);
        Ok((reqwest::Body::wrap_stream(text(head).chain(content).chain(text(tail))), length))
    }
}
