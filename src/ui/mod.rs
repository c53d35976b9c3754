//! What the user sees: tables or JSON on stdout, progress and errors on stderr.

pub mod advice;
pub mod doc;
mod json;
mod layout;
mod progress;
mod remedy;
mod status;
pub mod text;
pub mod views;

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    rc::Rc,
};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use serde_json::json;

use crate::model::{Error, ErrorKind, Page, Raw, Result, Session};
use doc::{Block, Doc};
pub use json::{json_line, write_json};
pub use layout::Layout;
pub use progress::{SessionProgress, SuiteProgress};
pub use remedy::{Remedy, go_on_command, remedies};
pub use status::{Status, Verbosity};

const DEFAULT_WIDTH: usize = 100;
const NARROWEST: usize = 20;

pub struct Ui {
    /// Tables, not JSON.
    pub human: bool,
    color: bool,
    pub status: Rc<Status>,
}

impl Ui {
    /// `None` leaves a choice to what each stream is connected to.
    pub fn new(human: Option<bool>, color: Option<bool>, verbosity: Verbosity) -> Self {
        let is_dumb = std::env::var_os("TERM").is_none_or(|term| term == "dumb") && cfg!(unix);
        let colors = |choice| color.unwrap_or(choice != ColorChoice::Never);
        let status = Status::new(
            verbosity,
            colors(AutoStream::choice(&io::stderr())),
            io::stderr().is_terminal() && !is_dumb,
        );
        Self {
            human: human.unwrap_or_else(|| io::stdout().is_terminal()),
            color: colors(AutoStream::choice(&io::stdout())),
            status: Rc::new(status),
        }
    }

    pub fn layout(&self) -> Layout {
        let terminal =
            comfy_table::Table::new().width().map(usize::from).filter(|width| *width > 0);
        let columns = || std::env::var("COLUMNS").ok()?.parse().ok().filter(|width| *width > 0);
        Layout {
            width: terminal.or_else(columns).unwrap_or(DEFAULT_WIDTH).max(NARROWEST),
            color: self.color,
        }
    }

    pub fn print(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()).map_err(unwritable)
    }

    pub fn show(&self, json: &impl Serialize, doc: impl FnOnce() -> Doc) -> Result<()> {
        if self.human {
            return self.print(self.layout().render(&doc()));
        }
        write_json(&mut BufWriter::new(io::stdout().lock()), json).map_err(unwritable)
    }

    pub fn show_session(&self, session: &Session) -> Result<()> {
        self.show(&session.raw, || views::session::session(session))
    }

    /// `nouns` is what the page holds, such as `outcomes`.
    pub fn show_page<T: AsRef<Raw>>(
        &self,
        page: &Page<T>,
        nouns: &str,
        table: impl FnOnce(&[T]) -> Block,
    ) -> Result<()> {
        let data: Vec<_> = page.data.iter().map(T::as_ref).collect();
        let envelope = json!({
            "data": data,
            "has_more": page.next_cursor.is_some(),
            "next_cursor": page.next_cursor,
        });
        self.show(&envelope, || {
            vec![if page.data.is_empty() {
                Block::text(format!("No {nouns}."))
            } else {
                table(&page.data)
            }]
        })?;
        if self.human && page.next_cursor.is_some() {
            self.status.note(&format!("there are more {nouns}; raise --limit to see them"));
        }
        Ok(())
    }
}

pub fn unwritable(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Error::new(ErrorKind::OutputClosed, "stdout is closed"),
        _ => Error::failed(format!("cannot write to stdout: {error}")),
    }
}
