//! TOML tables and JSON objects as one kind of section, each key with its file and line.

use std::{
    collections::{BTreeMap, HashSet},
    ops::{Range, RangeInclusive},
    path::{Path, PathBuf},
    str::FromStr,
};

use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use super::{local_table, objects::Objects};
use crate::{
    disk,
    model::{Error, Result, nearest, tag_key},
};

pub struct Section {
    /// `file:line`
    pub place: String,
    entries: Vec<Entry>,
}

pub struct Entry {
    pub key: String,
    pub value: Value,
    pub place: String,
}

pub struct Tables {
    pub top: Section,
    pub local: Option<Section>,
    pub cases: Vec<Section>,
    pub datasets: Vec<Section>,
}

pub fn read_toml(path: &Path) -> Result<Tables> {
    let text = disk::read_text(path)?;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let place = |span: Range<usize>| {
        format!("{}:{}", path.display(), line_ends.partition_point(|end| *end < span.start) + 1)
    };
    let table = DeTable::parse(&text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let near = text.get(span.clone()).filter(|near| !near.trim().is_empty() && near.len() < 60);
        let message = format!(
            "{}{}",
            error.message(),
            near.map(|near| format!(" at `{near}`")).unwrap_or_default()
        );
        Error::usage(message, "a suite file is TOML; `vetta suite run --help` shows one")
            .at(place(span))
    })?;
    let section = |table: &DeTable, own_place| {
        let entries = table.iter().map(|(key, value)| Entry {
            key: key.get_ref().to_string(),
            value: plain(value.get_ref()),
            place: place(key.span()),
        });
        Section { place: own_place, entries: entries.collect() }
    };
    let top = section(table.get_ref(), path.display().to_string());
    let sections = |key: &str| {
        let Some(list) = table.get_ref().get(key) else { return Ok(Vec::new()) };
        let tables: Option<Vec<_>> = list.get_ref().as_array().and_then(|tables| {
            tables
                .iter()
                .map(|one| Some(section(one.get_ref().as_table()?, place(one.span()))))
                .collect()
        });
        tables.ok_or_else(|| {
            let hint = format!("begin each {key} with a line [[{key}]]");
            Error::usage(format!("`{key}` is not a list of tables"), hint).at(place(list.span()))
        })
    };
    let local = table.get_ref().get("local").map(|local| match local.get_ref().as_table() {
        Some(table) => Ok(section(table, place(local.span()))),
        None => Err(Error::usage("`local` is not a table", "begin it with a line [local]")
            .at(place(local.span()))),
    });
    Ok(Tables {
        top,
        local: local.transpose()?,
        cases: sections("case")?,
        datasets: sections("dataset")?,
    })
}

/// No key takes a date, so one need only be told apart from the rest.
fn plain(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).map_or(Value::Null, Value::from)
        }
        DeValue::Float(number) => number.as_str().parse::<f64>().map_or(Value::Null, Value::from),
        DeValue::Boolean(value) => (*value).into(),
        DeValue::Array(items) => items.iter().map(|item| plain(item.get_ref())).collect(),
        DeValue::Table(table) => table
            .iter()
            .map(|(key, value)| (key.get_ref().as_ref(), plain(value.get_ref())))
            .collect(),
        DeValue::Datetime(_) => Value::Null,
    }
}

/// The cases of a `cases_file`.
pub fn read_json(path: &Path) -> Result<Vec<Section>> {
    let text = disk::read_maybe_blank(path)?;
    let (mut objects, mut sections) = (Objects::new(text.as_bytes(), path), Vec::new());
    while let Some((object, line)) = objects.next()? {
        let place = format!("{}:{line}", path.display());
        let fields: Map<_, _> = serde_json::from_str(object.get()).map_err(|error| {
            Error::usage(format!("not valid JSON: {error}"), "correct the case").at(&place)
        })?;
        // Exporters write null for an empty cell.
        let given = fields.into_iter().filter(|(_, value)| !value.is_null());
        let entries =
            given.map(|(key, value)| Entry { key, value, place: place.clone() }).collect();
        sections.push(Section { place, entries });
    }
    Ok(sections)
}

impl Section {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub fn read<T>(&self, key: &str, read: impl FnOnce(&Entry) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn lacks(&self, key: &str, hint: &str) -> Error {
        Error::usage(format!("the case has no `{key}`"), hint).at(&self.place)
    }

    /// The one of `keys` that is given, if any.
    pub fn one_of(&self, keys: &[&str]) -> Result<Option<&Entry>> {
        let mut given = keys.iter().filter_map(|key| self.get(key));
        match (given.next(), given.next()) {
            (Some(first), Some(second)) => {
                Err(second.refuse(format!("`{}` is given too", first.key), "keep one of the two"))
            }
            (first, _) => Ok(first),
        }
    }

    /// `elsewhere` are keys of the other kind of section, and `move_it` says where those go.
    pub fn allow(&self, known: &[&str], elsewhere: &[&str], move_it: &str) -> Result<()> {
        let Some(stray) = self.entries.iter().find(|entry| !known.contains(&entry.key.as_str()))
        else {
            return Ok(());
        };
        Err(match nearest(&stray.key, known.iter().copied()).first() {
            _ if elsewhere.contains(&stray.key.as_str()) => {
                stray.refuse("this key does not belong here", move_it)
            }
            _ if local_table::KEYS.contains(&stray.key.as_str()) => {
                stray.refuse("this key does not belong here", "put it right under the line [local]")
            }
            Some(near) => stray.refuse("unknown key", format!("did you mean `{near}`?")),
            None => stray.refuse("unknown key", format!("the keys are {}", known.join(", "))),
        })
    }
}

impl Entry {
    pub fn refuse(&self, why: impl Into<String>, hint: impl Into<String>) -> Error {
        self.blame(Error::usage(why, hint))
    }

    pub fn blame(&self, error: Error) -> Error {
        error.at(format!("{}: `{}`", self.place, self.key))
    }

    pub fn text(&self) -> Result<String> {
        match self.value.as_str() {
            Some(text) if text.trim().is_empty() => {
                Err(self.refuse("it is blank", "give it a value, or leave the key out"))
            }
            Some(text) => Ok(disk::plain_line_ends(text)),
            None => Err(self.refuse("not a string", "put the value in double quotes")),
        }
    }

    /// A string, even a blank one, or a whole number or a boolean as text.
    pub fn scalar(&self) -> Result<String> {
        match &self.value {
            Value::String(text) => Ok(disk::plain_line_ends(text)),
            // 1.50 would lose its last digit.
            Value::Number(number)
                if number.as_f64().is_some_and(|number| number.fract() != 0.0) =>
            {
                self.text()
            }
            Value::Number(_) | Value::Bool(_) => Ok(self.value.to_string()),
            _ => self.text(),
        }
    }

    pub fn parsed<T: FromStr<Err: ToString>>(&self) -> Result<T> {
        self.parsed_by(str::parse)
    }

    pub fn parsed_by<T, E: ToString>(&self, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T> {
        let text = if self.value.is_number() { self.value.to_string() } else { self.text()? };
        parse(&text).map_err(|why| self.refuse(format!("cannot use `{text}`"), why.to_string()))
    }

    /// One value may stand for a list of one.
    pub fn list<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let items = self.value.as_array().map_or(std::slice::from_ref(&self.value), Vec::as_slice);
        let entry = |value: &Value| Self {
            key: self.key.clone(),
            value: value.clone(),
            place: self.place.clone(),
        };
        items.iter().map(|value| read(&entry(value))).collect()
    }

    /// The keys of an inline table, if it is one.
    pub fn table(&self) -> Option<Section> {
        let entry = |(key, value): (&String, &Value)| Self {
            key: key.clone(),
            value: value.clone(),
            place: self.place.clone(),
        };
        Some(Section {
            place: self.place.clone(),
            entries: self.value.as_object()?.iter().map(entry).collect(),
        })
    }

    /// A table from tags to rates.
    pub fn rates(&self) -> Result<BTreeMap<String, f64>> {
        let Some(table) = self.value.as_object() else {
            let hint = format!("write it as {} = {{ billing = 0.95 }}", self.key);
            return Err(self.refuse("not a table", hint));
        };
        let mut seen = HashSet::new();
        if let Some(tag) = table.keys().find(|tag| !seen.insert(tag_key(tag))) {
            return Err(self.refuse(
                format!("`{tag}` stands twice, as letter case does not matter in a tag"),
                "keep one of the two",
            ));
        }
        let rate = |(name, value): (&String, &Value)| {
            let (key, place) = (format!("{}.{name}", self.key), self.place.clone());
            Ok((name.clone(), Self { key, value: value.clone(), place }.rate()?))
        };
        table.iter().map(rate).collect()
    }

    pub fn whole(&self, range: RangeInclusive<u64>) -> Result<u64> {
        let number = self
            .value
            .as_f64()
            .filter(|number| number.fract() == 0.0 && *number >= 0.0)
            .map(|number| number as u64);
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.refuse(
                format!("not a whole number from {} to {}", range.start(), range.end()),
                "write it without quotes",
            )
        })
    }

    pub fn rate(&self) -> Result<f64> {
        let rate = self.value.as_f64().filter(|rate| (0.0..=1.0).contains(rate));
        rate.ok_or_else(|| {
            self.refuse("not a number from 0 to 1", "write 80% as 0.8, without quotes")
        })
    }

    /// What `read` makes of the file that it names.
    pub fn file<T>(&self, folder: &Path, read: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        read(&self.path(folder)?).map_err(|error| self.blame(error))
    }

    pub fn path(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join(self.text()?);
        // In a file, `-` names a file and not stdin.
        Ok(if disk::is_stdin(&path) { Path::new(".").join(path) } else { path })
    }
}
