//! JSON that is kept as text, so that `1.50` and long ids keep their digits and a large file is
//! never held as a tree.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_with::{Map, serde_as};

/// An object's keys and values in their order, with any key that stands twice.
#[serde_as]
#[derive(Deserialize)]
pub struct Members<'a>(
    #[serde_as(as = "Map<_, _>")]
    #[serde(borrow)]
    pub Vec<(String, &'a RawValue)>,
);

impl<'a> Members<'a> {
    pub fn parse(json: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}
