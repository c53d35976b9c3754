//! JSON that a CI log cannot take for a command. Its value is unchanged.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use serde::Serialize;
use serde_json::{
    Serializer,
    ser::{Formatter, PrettyFormatter},
};

fn defused(json: &str) -> Cow<'_, str> {
    match json.contains("##") {
        true => json.replace("##[", "##\\u005b").replace("##vso[", "##vso\\u005b").into(),
        false => json.into(),
    }
}

pub fn json_line(mut json: String) -> String {
    if let Cow::Owned(changed) = defused(&json) {
        json = changed;
    }
    json.push('\n');
    json
}

/// Indented, and written as it is made, because a report can hold hundreds of megabytes of answers.
pub fn write_json(out: &mut dyn Write, json: &impl Serialize) -> io::Result<()> {
    json.serialize(&mut Serializer::with_formatter(&mut *out, Defusing(PrettyFormatter::new())))?;
    out.write_all(b"\n").and_then(|()| out.flush())
}

struct Defusing(PrettyFormatter<'static>);

macro_rules! as_pretty {
    ($($method:ident($($first:ident)?)),*) => {$(
        fn $method<W: ?Sized + Write>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            self.0.$method(out $(, $first)?)
        }
    )*};
}

impl Formatter for Defusing {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        out.write_all(defused(text).as_bytes())
    }

    fn write_raw_fragment<W: ?Sized + Write>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        self.write_string_fragment(out, json)
    }

    as_pretty!(
        begin_array(),
        end_array(),
        begin_array_value(first),
        end_array_value(),
        begin_object(),
        end_object(),
        begin_object_key(first),
        begin_object_value(),
        end_object_value()
    );
}
