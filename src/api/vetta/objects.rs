//! Turns Vetta's objects into the model's.

use serde_json::Value;

use super::wire;
use crate::{
    api::wire::{key_and_tags, number, required_id},
    model::{
        Action, Agent, Field, Identity, Outcome, PendingAction, RemoteFile, Result, Rubric,
        Session, SessionStatus, SpendLimit, Stop, StopReason, time, tolerant::decode,
    },
};

pub fn session(raw: Value) -> Result<Session> {
    let session: wire::Session = decode(&raw);
    let (key, metadata) = key_and_tags(session.metadata);
    Ok(Session {
        id: required_id(session.id, "a session")?,
        agent: session.agent_id,
        agent_version: number(session.agent_version),
        model: session.model,
        status: match session.status.as_str() {
            "queued" => SessionStatus::Queued,
            "running" => SessionStatus::Running,
            "idle" => SessionStatus::Idle,
            "completed" => SessionStatus::Completed,
            "failed" => SessionStatus::Failed,
            "cancelled" => SessionStatus::Cancelled,
            _ => SessionStatus::Unknown,
        },
        status_label: session.status.into(),
        structured_output: session.stop.structured_output.as_ref().map(ToString::to_string),
        stop: stop(session.stop),
        cost: session.consumed_micro_usd,
        budget: session.budget_micro_usd,
        excludes_grading: true,
        tokens: session.token_usage,
        total_tokens: session.total_tokens,
        files: session.files,
        evaluations: session.outcome_evaluations.into_iter().map(Into::into).collect(),
        last_seq: number(session.last_seq),
        created_at: time(&session.created_at),
        is_child: !session.parent_session_id.is_empty(),
        title: None,
        metadata,
        key,
        raw: raw.into(),
    })
}

pub fn stop(source: wire::Stop) -> Option<Stop> {
    let label = source.stop_reason?;
    let reason = match label.as_str() {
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
    let code = source.code.or(source.stop_code);
    let mut stop = Stop::new(reason, label);
    match reason {
        // The platform's faults have a code. The agent's own, such as a missing output, have text.
        StopReason::Error => stop.external = code.is_some() || source.error.is_none(),
        StopReason::BudgetPaused if code.as_deref() == Some("insufficient_credits") => {
            stop.set_limit(SpendLimit::Balance)
        }
        _ => {}
    }
    stop.detail = source.error.or(code);
    stop.pending = source.pending_actions.into_iter().filter_map(pending_action).collect();
    stop.output = source.structured_output.map(|output| output.to_string());
    stop.jobs = source.background.map(|jobs| jobs.into_iter().map(|job| job.job_id).collect());
    Some(stop)
}

fn pending_action(pending: wire::PendingAction) -> Option<PendingAction> {
    let action = match pending.kind.as_str() {
        "question" => Action::Question {
            prompt: pending.question.prompt,
            fields: pending.question.fields.into_iter().filter_map(field).collect(),
        },
        _ => Action::Tool(pending.name.map(|name| match pending.args {
            Some(args) => format!("{name} {args}"),
            None => name,
        })),
    };
    Some(PendingAction { id: pending.tool_call_id?, action })
}

fn field(field: wire::Field) -> Option<Field> {
    let key = field.key?;
    let option = |choice| match choice? {
        wire::Choice::Text(text) => Some(text),
        wire::Choice::Object { value, label } => value.or(label),
    };
    Some(Field {
        label: field.label.unwrap_or_else(|| key.clone()),
        key,
        options: field.options.into_iter().filter_map(option).collect(),
        optional: field.optional,
        multiple: field.multiple,
    })
}

pub fn outcome(raw: Value) -> Result<Outcome> {
    let outcome: wire::Outcome = decode(&raw);
    Ok(Outcome {
        id: required_id(outcome.id, "an outcome")?,
        name: outcome.name,
        description: outcome.description,
        rubric: outcome
            .rubric
            .map(|text| Rubric::Text(text.into()))
            .or(outcome.rubric_file.map(Rubric::File)),
        max_iterations: number(outcome.max_iterations),
        created_at: outcome.created_at,
        raw: raw.into(),
    })
}

pub fn agent(raw: Value) -> Result<Agent> {
    let agent: wire::Agent = decode(&raw);
    let ungradable = match (agent.handoffs, agent.multiagent) {
        (Some(false), None | Some(wire::Multiagent::Enabled(false))) => None,
        (Some(false), _) => Some("it leads a team; grading needs no `multiagent` roster"),
        _ => Some("it can hand off; grading needs `handoffs: false`"),
    };
    Ok(Agent {
        id: required_id(agent.id, "an agent")?,
        name: agent.name,
        model: agent.model,
        version: number(agent.current_version),
        system: agent.system,
        created_at: agent.created_at,
        ungradable,
        raw: raw.into(),
    })
}

pub fn file(raw: Value) -> Result<RemoteFile> {
    let file: wire::File = decode(&raw);
    Ok(RemoteFile {
        id: required_id(file.id, "a file")?,
        name: file.name,
        folder: file.folder,
        size: number(file.size_bytes),
        sha256: file.sha256.filter(|hash| !hash.is_empty()),
        downloadable: true,
        created_at: file.created_at,
        raw: raw.into(),
    })
}

pub fn identity(raw: &Value) -> Identity {
    let wire::Identity { principal, organization, scopes, user } = decode(raw);
    let wire::Organization { id, name } = organization.decode();
    Identity { organization_id: id, organization_name: name, principal, organization, scopes, user }
}
