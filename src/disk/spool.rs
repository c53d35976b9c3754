//! Keeps texts in a temporary file, once they would take too much memory.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    rc::Rc,
};

use derive_more::From;
use serde::{Deserialize, Serialize, Serializer, ser::Error as _};

use crate::model::limits;

const HELD_BYTES: usize = 16 * limits::MIB;

#[derive(Debug, Clone, Deserialize, From)]
#[serde(from = "Rc<str>")]
pub enum LongText {
    #[from]
    Held(Rc<str>),
    Spooled {
        file: Rc<File>,
        start: u64,
        length: u64,
    },
}

impl LongText {
    fn read(&self) -> io::Result<Cow<'_, str>> {
        match self {
            Self::Held(text) => Ok(Cow::Borrowed(text)),
            Self::Spooled { file, start, length } => {
                (&**file).seek(SeekFrom::Start(*start))?;
                io::read_to_string((&**file).take(*length)).map(Cow::from)
            }
        }
    }

    /// For people, who are told in its place if it cannot be read back.
    pub fn text(&self) -> Cow<'_, str> {
        self.read()
            .unwrap_or_else(|error| format!("(cannot read a temporary file: {error})").into())
    }
}

impl Serialize for LongText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.read().map_err(S::Error::custom)?)
    }
}

#[derive(Default)]
pub struct Spool {
    seen: usize,
    /// It has no name, so it goes with the process however that ends.
    file: Option<Rc<File>>,
}

impl Spool {
    /// A text that cannot be written stays in memory.
    pub fn add(&mut self, text: &mut LongText) {
        let LongText::Held(held) = text else { return };
        self.seen += held.len();
        if self.seen > HELD_BYTES
            && let Ok(spooled) = self.write(held)
        {
            *text = spooled;
        }
    }

    fn write(&mut self, text: &str) -> io::Result<LongText> {
        let file = match &self.file {
            Some(file) => file.clone(),
            None => self.file.insert(tempfile::tempfile()?.into()).clone(),
        };
        let start = (&*file).seek(SeekFrom::End(0))?;
        (&*file).write_all(text.as_bytes())?;
        Ok(LongText::Spooled { file, start, length: text.len() as u64 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_past_the_first_megabytes_leave_memory_and_read_back() {
        let mut spool = Spool::default();
        let given = ["x".repeat(HELD_BYTES), "é\n".into(), String::new(), "last".into()];
        let texts = given.clone().map(|text| {
            let mut text = LongText::Held(Rc::from(text));
            spool.add(&mut text);
            text
        });
        assert!(matches!(texts, [LongText::Held(_), LongText::Spooled { .. }, ..]));
        assert!(texts.iter().zip(&given).rev().all(|(text, given)| text.text() == *given));
        assert_eq!(serde_json::to_string(&texts[1]).unwrap(), r#""é\n""#);
    }
}
