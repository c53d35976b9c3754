//! Text that many cases have in common, such as a long prompt around each row's cells.

use std::{
    borrow::Cow,
    fmt,
    hash::{Hash, Hasher},
    rc::Rc,
};

use serde::{Deserialize, Serialize, Serializer};

/// Its pieces are shared between its clones, and joined only for as long as someone reads it.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "String")]
pub struct SharedText(Rc<[Rc<str>]>);

impl SharedText {
    pub fn pieces(&self) -> impl Iterator<Item = &Rc<str>> {
        self.0.iter()
    }

    pub fn get(&self) -> Cow<'_, str> {
        match &*self.0 {
            [only] => Cow::Borrowed(only),
            pieces => pieces.concat().into(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.pieces().map(|piece| piece.len()).sum()
    }

    pub fn is_blank(&self) -> bool {
        self.pieces().all(|piece| piece.trim().is_empty())
    }
}

impl FromIterator<Rc<str>> for SharedText {
    fn from_iter<I: IntoIterator<Item = Rc<str>>>(pieces: I) -> Self {
        Self(pieces.into_iter().collect())
    }
}

impl<T: Into<Rc<str>>> From<T> for SharedText {
    fn from(text: T) -> Self {
        Self([text.into()].into())
    }
}

impl PartialEq for SharedText {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl Eq for SharedText {}

impl Hash for SharedText {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.get().hash(state);
    }
}

impl fmt::Display for SharedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|piece| f.write_str(piece))
    }
}

impl Serialize for SharedText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.get())
    }
}
