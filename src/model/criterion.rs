//! A grade's criteria. No service documents their shape, so the parser takes any JSON.

use serde::{Deserialize, Serialize, Serializer, ser::Error as _};
use serde_json::{Value, json};

const NAME_KEYS: [&str; 6] = ["criterion", "name", "title", "description", "text", "label"];
/// Deeper criteria are kept as text. Inside a report they would pass the limit on nesting.
const MOST_DEPTH: usize = 100;
const UNKNOWN: &str = "unknown";
const MET_WORDS: [&str; 3] = ["true", "yes", "met"];
const UNMET_WORDS: [&str; 7] = ["false", "no", "unmet", "not met", "not_met", "fail", "failed"];
const PARTLY_WORDS: [&str; 4] = ["part", "mostly", "somewhat", "half"];
const OTHER_MARK_KEYS: [&str; 3] = ["passed", "pass", "satisfied"];

#[derive(Debug, Clone, PartialEq)]
pub struct Criterion {
    pub name: String,
    pub mark: Mark,
    /// It is a check's, and no grader's.
    pub is_check: bool,
    /// All that the grader wrote, where a name and a plain mark do not cover it.
    full_text: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Met,
    Unmet,
    Partly,
    /// `met` holds something else, such as "n/a" or a score.
    Unclear,
    Missing,
}

impl From<bool> for Mark {
    fn from(met: bool) -> Self {
        if met { Self::Met } else { Self::Unmet }
    }
}

impl Mark {
    fn parse(row: &Value) -> Self {
        match &row["met"] {
            Value::Bool(met) => Self::from(*met),
            Value::String(word) => match word.trim().to_lowercase().as_str() {
                word if MET_WORDS.contains(&word) => Self::Met,
                word if UNMET_WORDS.contains(&word) => Self::Unmet,
                word if PARTLY_WORDS.iter().any(|start| word.starts_with(start)) => Self::Partly,
                _ => Self::Unclear,
            },
            Value::Null => {
                let other = OTHER_MARK_KEYS.iter().find_map(|key| row[key].as_bool());
                other.map_or(Self::Missing, Self::from)
            }
            _ => Self::Unclear,
        }
    }

    fn is_plain(self) -> bool {
        matches!(self, Self::Met | Self::Unmet)
    }
}

impl Criterion {
    pub fn new(name: impl Into<String>, mark: Mark) -> Self {
        Self { name: name.into(), mark, is_check: false, full_text: None }
    }

    pub fn of_check(name: &str, mark: Mark) -> Self {
        Self { is_check: true, ..Self::new(name, mark) }
    }

    /// Its name, or else all that the grader wrote.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { self.text() } else { &self.name }
    }

    fn row(&self) -> Value {
        let met = if self.mark.is_plain() { json!(self.mark == Mark::Met) } else { json!(UNKNOWN) };
        let mut row = json!({"criterion": self.label(), "met": met});
        if self.is_check {
            row["check"] = true.into();
        }
        row
    }

    /// What a table shows for it.
    pub fn text(&self) -> &str {
        self.full_text.as_deref().unwrap_or(&self.name)
    }

    fn of_row(row: &Value) -> Self {
        let (name, mark) = (NAME_KEYS.iter().find_map(|key| row[key].as_str()), Mark::parse(row));
        let full_text =
            (name.is_none() || !(mark.is_plain() || row["met"] == UNKNOWN)).then(|| words(row));
        Self {
            name: name.unwrap_or_default().into(),
            mark,
            is_check: row["check"] == true,
            full_text,
        }
    }

    fn of_entry((name, value): (&String, &Value)) -> Self {
        let mark = value.as_bool().map_or_else(|| Mark::parse(value), Mark::from);
        let full_text = (!mark.is_plain()).then(|| format!("{name}: {}", words(value)));
        Self { name: name.clone(), mark, is_check: false, full_text }
    }
}

/// Written as JSON, these are exactly what the grader gave, if it gave JSON.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Value")]
pub struct Criteria {
    /// As text, since a tree takes ten times the memory and a suite holds every grade.
    json: Box<str>,
    list: Vec<Criterion>,
    from_prose: bool,
}

impl Criteria {
    /// For a grader that gives no JSON, and names its criteria only in its explanation.
    pub fn from_prose(list: Vec<Criterion>) -> Self {
        Self {
            json: Value::from_iter(list.iter().map(Criterion::row)).to_string().into(),
            list,
            from_prose: true,
        }
    }

    /// These behind some others, as one list.
    pub fn after(self, first: Vec<Criterion>) -> Self {
        let own = serde_json::from_str(&self.json)
            .unwrap_or_else(|_| Vec::from_iter(self.iter().map(Criterion::row)));
        Value::from_iter(first.iter().map(Criterion::row).chain(own)).into()
    }

    pub(super) fn is_from_prose(&self) -> bool {
        self.from_prose
    }

    pub fn iter(&self) -> impl Iterator<Item = &Criterion> {
        self.list.iter()
    }

    /// The names of those that have a mark other than met.
    pub fn unmet(&self) -> impl Iterator<Item = &str> {
        let unmet = self.iter().filter(|one| !matches!(one.mark, Mark::Met | Mark::Missing));
        unmet.map(|criterion| criterion.name.as_str())
    }
}

impl Default for Criteria {
    fn default() -> Self {
        Self::from(json!([]))
    }
}

impl From<Value> for Criteria {
    fn from(json: Value) -> Self {
        let json = if depth(&json) > MOST_DEPTH { json.to_string().into() } else { json };
        let list = match &json {
            Value::Null => return Self::default(),
            Value::Array(rows) => rows.iter().map(Criterion::of_row).collect(),
            Value::Object(by_name) => by_name.iter().map(Criterion::of_entry).collect(),
            other => vec![Criterion::of_row(other)],
        };
        Self { json: json.to_string().into(), list, from_prose: false }
    }
}

impl Serialize for Criteria {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<Value>(&self.json).map_err(S::Error::custom)?.serialize(serializer)
    }
}

fn depth(value: &Value) -> usize {
    let inner = match value {
        Value::Array(items) => items.iter().map(depth).max(),
        Value::Object(fields) => fields.values().map(depth).max(),
        _ => return 0,
    };
    1 + inner.unwrap_or_default()
}

fn words(value: &Value) -> String {
    let parts: Vec<_> = match value {
        Value::String(text) => return text.clone(),
        Value::Array(items) => items.iter().map(words).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| format!("{key}: {}", words(value))).collect()
        }
        other => return other.to_string(),
    };
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_shown_only_where_it_is_plain() {
        for (json, text, mark) in [
            (json!([{"name": "A", "passed": false}]), "A", Mark::Unmet),
            (json!([{"criterion": "A", "met": "true"}]), "A", Mark::Met),
            (json!([{"criterion": "A", "met": "Yes"}]), "A", Mark::Met),
            (json!([{"criterion": "A", "met": "Not met"}]), "A", Mark::Unmet),
            (json!([{"criterion": "A", "met": 1}]), "criterion: A, met: 1", Mark::Unclear),
            (json!({"A": true}), "A", Mark::Met),
            (json!(["A"]), "A", Mark::Missing),
            (json!([{"name": "A", "score": 3}]), "name: A, score: 3", Mark::Missing),
            (
                json!({"A": {"met": "partly", "pass": true}}),
                "A: met: partly, pass: true",
                Mark::Partly,
            ),
        ] {
            let criteria = Criteria::from(json.clone());
            let shown: Vec<_> = criteria.iter().map(|one| (one.text(), one.mark)).collect();
            assert_eq!((shown, json!(criteria)), (vec![(text, mark)], json));
        }
    }
}
