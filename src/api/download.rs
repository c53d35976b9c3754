//! A file's bytes, streamed to disk and checked against what the service says of them.

use std::{
    fs::File,
    io::{self, Seek, Write},
};

use sha2::{Digest, Sha256};

use super::{
    Service,
    transport::{Fault, FaultKind, OnProgress, Request},
};
use crate::model::{Error, RemoteFile, Result};

/// Fills `target` with the file, starting afresh after each fault, and gives its SHA-256.
pub async fn download(
    service: &dyn Service,
    file: &RemoteFile,
    target: &mut File,
    on_progress: &OnProgress,
) -> Result<String> {
    let transport = service.transport();
    let request = Request { is_download: true, ..service.content_request(&file.id) };
    let unwritable =
        |error: io::Error| Fault::fatal(Error::failed(format!("cannot save {}: {error}", file.id)));
    let damaged = |how: &str| {
        let error = Error::failed(format!("the download of {} does not match its {how}", file.id));
        error.hint("nothing was saved under its name; try again")
    };
    let attempt = async || {
        target.set_len(0).and_then(|()| target.rewind()).map_err(unwritable)?;
        let mut response = transport.send_once(&request).await?;
        // HTML that fails the checks is probably a proxy's error page, so that is retried.
        let may_be_a_page = response.is_html();
        let damaged = |how| Fault { transient: may_be_a_page, ..Fault::fatal(damaged(how)) };
        let (mut hash, mut size) = (Sha256::new(), 0);
        while let Some(chunk) = transport.chunk(&mut response).await? {
            size += chunk.len() as u64;
            if file.size.is_some_and(|stated| size > stated) {
                return Err(damaged("stated size"));
            }
            hash.update(&chunk);
            target.write_all(&chunk).map_err(unwritable)?;
            on_progress(size);
        }
        if file.size.is_some_and(|stated| size < stated)
            && !response.headers.contains_key("content-length")
        {
            return Err(Fault::network(
                format!("the download of {} ended early", file.id),
                FaultKind::ReplyLost,
            ));
        }
        let hash = hex::encode(hash.finalize());
        match (file.size, &file.sha256) {
            (Some(stated), _) if stated != size => Err(damaged("stated size")),
            (_, Some(stated)) if !stated.eq_ignore_ascii_case(&hash) => {
                Err(damaged("SHA-256 hash"))
            }
            _ => Ok(hash),
        }
    };
    transport.retrying(attempt).await
}
