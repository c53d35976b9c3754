//! Vetta's objects as the model's.

use serde_json::Value;

use crate::{
    api::fields::{self, count, items, own_id, text, text_or_empty},
    model::{
        Action, Agent, Field, Money, Outcome, PendingAction, RemoteFile, Result, Rubric, Session,
        SessionStatus, Stop, StopReason,
    },
};

pub fn money(value: &Value) -> Option<Money> {
    value.as_u64().map(Money::from_micro)
}

pub fn session(raw: Value) -> Result<Session> {
    let status_word = text_or_empty(&raw["status"]);
    Ok(Session {
        id: own_id(&raw, "a session")?,
        agent: text_or_empty(&raw["agent_id"]),
        agent_version: count(&raw["agent_version"]),
        model: text(&raw["model"]),
        status: match status_word.as_str() {
            "queued" => SessionStatus::Queued,
            "running" => SessionStatus::Running,
            "idle" => SessionStatus::Idle,
            "completed" => SessionStatus::Completed,
            "failed" => SessionStatus::Failed,
            "cancelled" => SessionStatus::Cancelled,
            _ => SessionStatus::Unknown,
        },
        status_label: status_word.into(),
        structured_output: Some(raw["structured_output"].clone())
            .filter(|output| !output.is_null())
            .map(Into::into),
        stop: stop(&raw),
        cost: money(&raw["consumed_micro_usd"]),
        budget: money(&raw["budget_micro_usd"]),
        tokens: raw["token_usage"].clone().into(),
        evaluations: items(&raw["outcome_evaluations"]).iter().map(fields::evaluation).collect(),
        last_seq: count(&raw["last_seq"]),
        created_at: text_or_empty(&raw["created_at"]),
        raw: raw.into(),
    })
}

/// Reads a session, or the data of an idle event.
pub fn stop(source: &Value) -> Option<Stop> {
    let word = source["stop_reason"].as_str()?;
    let reason = match word {
        "end_turn" => StopReason::EndTurn,
        "awaiting_input" => StopReason::AwaitingInput,
        "awaiting_approval" => StopReason::AwaitingApproval,
        "budget_paused" => StopReason::BudgetPaused,
        "interrupted" => StopReason::Interrupted,
        "error" => StopReason::Error,
        "max_iterations" => StopReason::StepLimit,
        "context_exhausted" => StopReason::ContextExhausted,
        "awaiting_delegation" => StopReason::AwaitingDelegation,
        "awaiting_answer" => StopReason::AwaitingAnswer,
        _ => StopReason::Unknown,
    };
    let code = source["code"].as_str().or(source["stop_code"].as_str());
    let error = source["error"].as_str();
    let mut stop = Stop::new(reason, word);
    match reason {
        // The platform's faults have a code. The agent's own, such as a missing output, have text.
        StopReason::Error => stop.external = code.is_some() || error.is_none(),
        StopReason::BudgetPaused => stop.external = code == Some("insufficient_credits"),
        _ => {}
    }
    stop.detail = error.or(code).map(String::from);
    stop.pending = items(&source["pending_actions"]).iter().filter_map(pending_action).collect();
    stop.background = !items(&source["background"]).is_empty();
    Some(stop)
}

fn pending_action(row: &Value) -> Option<PendingAction> {
    let action = match row["kind"].as_str() {
        Some("question") => Action::Question {
            prompt: text_or_empty(&row["question"]["prompt"]),
            fields: items(&row["question"]["fields"]).iter().filter_map(field).collect(),
        },
        _ => Action::Tool(text(&row["name"]).map(|name| match &row["args"] {
            Value::Null => name,
            args => format!("{name} {args}"),
        })),
    };
    Some(PendingAction { id: text(&row["tool_call_id"])?, action })
}

fn field(field: &Value) -> Option<Field> {
    let key = text(&field["key"])?;
    let option =
        |option: &Value| [option, &option["value"], &option["label"]].into_iter().find_map(text);
    Some(Field {
        label: text(&field["label"]).unwrap_or_else(|| key.clone()),
        key,
        options: items(&field["options"]).iter().filter_map(option).collect(),
        optional: field["optional"] == true,
        multiple: field["multiple"] == true,
    })
}

pub fn outcome(raw: Value) -> Result<Outcome> {
    Ok(Outcome {
        id: own_id(&raw, "an outcome")?,
        name: text_or_empty(&raw["name"]),
        description: text_or_empty(&raw["description"]),
        rubric: text(&raw["rubric"])
            .map(Rubric::Text)
            .or(fields::id(&raw["rubric_file"]).map(Rubric::File)),
        max_iterations: count(&raw["max_iterations"]),
        created_at: text_or_empty(&raw["created_at"]),
        raw: raw.into(),
    })
}

pub fn agent(raw: Value) -> Result<Agent> {
    let ungradable = if raw["handoffs"] != false {
        Some("it can hand off; grading needs `handoffs: false`")
    } else if raw["multiagent"].is_object() || raw["multiagent"] == true {
        Some("it leads a team; grading needs no `multiagent` roster")
    } else {
        None
    };
    Ok(Agent {
        id: own_id(&raw, "an agent")?,
        name: text_or_empty(&raw["name"]),
        model: text(&raw["model"]),
        version: count(&raw["current_version"]),
        system: text(&raw["system"]),
        ungradable,
        raw: raw.into(),
    })
}

pub fn file(raw: Value) -> Result<RemoteFile> {
    Ok(RemoteFile {
        id: own_id(&raw, "a file")?,
        name: text_or_empty(&raw["name"]),
        size: count(&raw["size_bytes"]),
        sha256: text(&raw["sha256"]).filter(|hash| !hash.is_empty()),
        downloadable: true,
        created_at: text_or_empty(&raw["created_at"]),
        raw: raw.into(),
    })
}
