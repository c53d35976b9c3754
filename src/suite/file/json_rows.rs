//! The rows of a JSON or JSONL dataset.

use std::{borrow::Cow, path::Path};

use encoding_rs::Encoding;
use serde_json::{Value, value::RawValue};

use super::{
    objects::{Objects, without_position},
    placeholder::column_key,
    row::{Cell, Column, Row},
};
use crate::{
    disk,
    model::{Error, Members, Result, limits},
};

pub fn each(
    path: &Path,
    encoding: Option<&'static Encoding>,
    columns: &[Column],
    visit: &mut dyn FnMut(&Row) -> Result<()>,
) -> Result<()> {
    let mut objects = Objects::new(disk::stream_text(path, encoding)?, path);
    while let Some((object, line)) = objects.next()? {
        let blame = |error: Error| error.at(format!("{}:{line}", path.display()));
        let Members(members) = Members::parse(object.get()).map_err(invalid).map_err(blame)?;
        // A sheet's empty row is exported with all its keys. One blank key is a blank cell.
        if members.len() != 1
            && members.iter().all(|(_, value)| matches!(value.get(), "null" | r#""""#))
        {
            continue;
        }
        let cell = |column: &Column| {
            let found = column.find(|key| find(&members, key, column))?;
            let (json, is_optional) = found.ok_or_else(|| absent(&members, column))?;
            let is_json = !json.get().starts_with('"');
            let text = if is_json {
                compact(&json, 0)?
            } else {
                serde_json::from_str(json.get()).map_err(invalid)?
            };
            Ok(Cell { text, is_json, is_optional })
        };
        let cells = columns.iter().map(cell).collect::<Result<_>>().map_err(blame)?;
        visit(&Row { line, columns, cells, json: &|| compact(&object, 0).map_err(blame) })?;
    }
    Ok(())
}

fn invalid(error: serde_json::Error) -> Error {
    Error::usage(
        format!("a value is not valid JSON: {}", without_position(&error)),
        "correct the row",
    )
}

fn absent(members: &[(String, &RawValue)], column: &Column) -> Error {
    let mut names = Vec::new();
    for (name, value) in members {
        let nested = Members::parse(value.get()).map(|inner| inner.0).unwrap_or_default();
        names.push(name.clone());
        names.extend(nested.iter().map(|(inner, _)| format!("{name}.{inner}")));
    }
    let error = column.absent("key", names.iter().map(String::as_str));
    let is_table = |value: &RawValue| {
        value.get().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'))
    };
    match members {
        [(name, value)] if is_table(value) => {
            error.hint(format!("if the rows are under `{name}`, save that array alone"))
        }
        _ => error,
    }
}

/// A key that holds dots itself comes before a path through nested values.
fn find<'a>(
    members: &[(String, &'a RawValue)],
    key: &str,
    column: &Column,
) -> Result<Option<Cow<'a, RawValue>>> {
    let named = |key: &str| {
        let mut values = members.iter().filter(|(name, _)| column_key(name) == key.trim());
        match (values.next(), values.next()) {
            (first, None) => Ok(first.map(|(_, value)| *value)),
            _ => Err(column.twice("key")),
        }
    };
    if let Some(found) = named(key)? {
        return Ok(Some(Cow::Borrowed(found)));
    }
    for (dot, _) in key.match_indices('.') {
        if let Some(outer) = named(&key[..dot])?
            && let found @ Some(_) = follow(outer, &key[dot + 1..], column)?
        {
            return Ok(found);
        }
    }
    Ok(None)
}

/// A `*` in the path stands for every element of a list, and gives a list.
fn follow<'a>(
    value: &'a RawValue,
    path: &str,
    column: &Column,
) -> Result<Option<Cow<'a, RawValue>>> {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    if step != "*" || !value.get().starts_with('[') {
        return find(&inner(value)?, path, column);
    }
    let mut all = Vec::new();
    for (_, element) in inner(value)? {
        let found = if rest.is_empty() {
            Some(Cow::Borrowed(element))
        } else {
            follow(element, rest, column)?
        };
        match found {
            Some(Cow::Borrowed(one)) => all.push(one.to_owned()),
            Some(Cow::Owned(list)) => {
                all.extend(inner(&list)?.into_iter().map(|(_, one)| one.to_owned()))
            }
            None => return Ok(None),
        }
    }
    Ok(Some(Cow::Owned(serde_json::value::to_raw_value(&all).map_err(invalid)?)))
}

/// An array's items are named by their index.
fn inner(value: &RawValue) -> Result<Vec<(String, &RawValue)>> {
    let parsed = match value.get().as_bytes().first() {
        Some(b'{') => Members::parse(value.get()).map(|members| members.0),
        Some(b'[') => serde_json::from_str::<Vec<_>>(value.get())
            .map(|items| (0_usize..).map(|index| index.to_string()).zip(items).collect()),
        _ => Ok(Vec::new()),
    };
    parsed.map_err(invalid)
}

/// The same text however the file was indented or escaped. Numbers stay as they are written.
fn compact(value: &RawValue, depth: usize) -> Result<String> {
    if depth >= limits::JSON_DEPTH {
        let message = format!("the row nests deeper than the limit of {}", limits::JSON_DEPTH);
        return Err(Error::usage(message, "flatten it"));
    }
    let (text, is_object) = (value.get(), value.get().starts_with('{'));
    let part = |(name, value): (String, &RawValue)| {
        let value = compact(value, depth + 1)?;
        Ok(if is_object { format!("{}:{value}", Value::from(name)) } else { value })
    };
    let parts = inner(value)?.into_iter().map(part).collect::<Result<Vec<_>>>()?.join(",");
    Ok(match text.as_bytes().first() {
        Some(b'{') => format!("{{{parts}}}"),
        Some(b'[') => format!("[{parts}]"),
        Some(b'"') => {
            serde_json::from_str::<Value>(text).map_or(text.into(), |text| text.to_string())
        }
        _ => text.into(),
    })
}
