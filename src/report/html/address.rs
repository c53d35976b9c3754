//! What follows the `#` in a page's address: its filters and its open cases, as in a query.

use crate::{
    model::{Wording, clean, tag_key},
    ui::text::short_name,
};

/// Each is a `select` of this name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Filter {
    Tag,
    Result,
    Criterion,
}

impl Filter {
    /// The same for every spelling of a name.
    pub fn value(self, name: &str) -> String {
        short_name(&clean(&match self {
            Self::Tag => tag_key(name),
            Self::Result => name.into(),
            Self::Criterion => Wording::key(name),
        }))
    }

    pub fn address(self, name: &str) -> String {
        self.with_value(&self.value(name))
    }

    pub fn with_value(self, value: &str) -> String {
        pair(&self.to_string(), value)
    }
}

/// It is the case's `id` too, so that a link finds it without a script.
pub fn of_case(name: &str) -> String {
    pair("case", name)
}

fn pair(key: &str, value: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair(key, value).finish()
}
