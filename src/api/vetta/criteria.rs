//! A grade's criteria, whose shape is not documented.

use serde_json::Value;

use crate::model::Criterion;

const NAME_KEYS: [&str; 6] = ["criterion", "name", "title", "description", "text", "label"];
const MET_KEYS: [&str; 4] = ["met", "passed", "pass", "satisfied"];

pub fn read(criteria: &Value) -> Vec<Criterion> {
    match criteria {
        Value::Null => Vec::new(),
        Value::Array(rows) => rows.iter().map(criterion).collect(),
        Value::Object(by_name) => by_name
            .iter()
            .map(|(name, value)| match value.as_bool().or(met(value)) {
                None => Criterion { text: format!("{name}: {}", words(value)), met: None },
                met => Criterion { text: name.clone(), met },
            })
            .collect(),
        other => vec![criterion(other)],
    }
}

fn criterion(row: &Value) -> Criterion {
    match (NAME_KEYS.iter().find_map(|key| row[key].as_str()), met(row)) {
        (Some(name), met @ Some(_)) => Criterion { text: name.into(), met },
        (_, met) => Criterion { text: words(row), met },
    }
}

fn met(row: &Value) -> Option<bool> {
    MET_KEYS.iter().find_map(|key| row[key].as_bool())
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
    use serde_json::json;

    use super::*;

    #[test]
    fn a_mark_is_shown_only_where_it_is_plain() {
        let shown = |criteria| {
            read(&criteria).into_iter().map(|one| (one.text, one.met)).collect::<Vec<_>>()
        };
        assert_eq!(shown(json!([{"name": "A", "passed": false}])), [("A".into(), Some(false))]);
        assert_eq!(shown(json!({"A": true})), [("A".into(), Some(true))]);
        assert_eq!(shown(json!(["A"])), [("A".into(), None)]);
        assert_eq!(shown(json!([{"name": "A", "score": 3}])), [("name: A, score: 3".into(), None)]);
    }
}
