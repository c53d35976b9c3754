//! One session of the runtime: its object, its log, and each change to the two.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    ids::{new_id, now},
    refusal::Refusal,
};
use crate::{
    local::{
        Setup,
        files::{Folders, Output},
        grader::Verdict,
        meter::Meter,
    },
    model::{GradeResult, Money},
};

#[derive(Serialize)]
#[serde(tag = "object", rename = "outcome")]
pub struct StoredOutcome {
    pub id: String,
    pub name: String,
    pub description: String,
    /// Empty where checks alone decide.
    pub rubric: String,
    pub max_iterations: u8,
    pub created_at: String,
}

pub struct LiveSession {
    pub id: String,
    pub setup: Arc<Setup>,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    /// The session as the API shows it.
    pub object: Value,
    pub log: Vec<Value>,
    pub logged: watch::Sender<()>,
    pub outcome: Option<Arc<StoredOutcome>>,
    /// Each earlier task with its last answer.
    pub history: Vec<(String, String)>,
    pub meter: Arc<Meter>,
    pub folders: Option<Arc<Folders>>,
    /// As they were after the latest step.
    pub outputs: Vec<Output>,
    /// As on Vetta, each grade is billed apart from this.
    agent_cost: Option<Money>,
    inbox: VecDeque<Value>,
    has_worker: bool,
    turn: Option<CancellationToken>,
    /// The event data of the grade in progress.
    grade: Option<Value>,
}

impl LiveSession {
    pub fn new(id: String, object: Value, setup: Arc<Setup>, meter: Meter) -> Self {
        let state = State {
            object,
            meter: meter.into(),
            agent_cost: Some(Money::ZERO),
            ..State::default()
        };
        Self { id, setup, state: Mutex::new(state) }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    pub fn emit(&mut self, kind: &str, data: Value) {
        let seq = self.log.len() + 1;
        self.object["last_seq"] = json!(seq);
        self.log.push(json!({
            "id": new_id("evt"),
            "seq": seq,
            "type": kind,
            "session_id": self.object["id"],
            "data": data,
            "created_at": now(),
        }));
        self.logged.send_replace(());
    }

    pub fn has_ended(&self) -> bool {
        !self.object["ended_at"].is_null()
    }

    pub fn require_live(&self) -> Result<(), Refusal> {
        if self.has_ended() {
            Err(Refusal::conflict("session_terminal", "the session has ended"))
        } else {
            Ok(())
        }
    }

    pub fn require_idle(&self) -> Result<(), Refusal> {
        self.require_live()?;
        let is_busy = self.turn.is_some() || !self.inbox.is_empty();
        if is_busy {
            Err(Refusal::conflict("session_running", "the session is at work"))
        } else {
            Ok(())
        }
    }

    pub fn attach(&mut self, outcome: Arc<StoredOutcome>) -> Value {
        let entry = json!({
            "object": "outcome_evaluation", "session_id": self.object["id"], "outcome_id": outcome.id,
            "result": "pending", "iteration": 0, "explanation": null, "attached_at": now(),
        });
        if let Some(entries) = self.object["outcome_evaluations"].as_array_mut() {
            entries.push(entry.clone());
        }
        self.outcome = Some(outcome);
        entry
    }

    /// Says whether the session needs a worker.
    pub fn accept(&mut self, message: &str) -> bool {
        let data = json!({"client_message_id": new_id("msg"), "content": message});
        self.emit("message.accepted", data.clone());
        self.inbox.push_back(data);
        if self.turn.is_none() {
            self.set_status("queued", None);
        }
        !std::mem::replace(&mut self.has_worker, true)
    }

    /// The next task, and a token that is cancelled if its turn is interrupted.
    pub fn begin_turn(&mut self) -> Option<(String, CancellationToken)> {
        self.has_worker = !self.inbox.is_empty();
        let message = self.inbox.pop_front()?;
        let task = message["content"].as_str().unwrap_or_default().to_owned();
        self.hand_over(message);
        Some((task, self.turn.insert(CancellationToken::new()).clone()))
    }

    /// A message in the user's role reaches the agent.
    pub fn hand_over(&mut self, mut message: Value) {
        self.set_status("running", None);
        self.emit("session.running", json!({}));
        message["role"] = json!("user");
        self.emit("message.completed", message);
    }

    /// Says that the agent waits for its endpoint, so that a timeout is not held against it.
    pub fn delay(&mut self) {
        if self.grade.is_none() {
            self.emit("session.delayed", json!({}));
        }
    }

    pub fn set_outputs(&mut self, outputs: Vec<Output>) {
        self.object["files"] = outputs.iter().map(|output| json!(output.listed)).collect();
        self.outputs = outputs;
    }

    pub fn begin_grade(&mut self, outcome: &StoredOutcome, iteration: u8) {
        let grade =
            json!({"outcome_id": outcome.id, "iteration": iteration, "thread_id": new_id("ses")});
        self.emit("outcome.evaluation.started", grade.clone());
        self.idle("awaiting_delegation", json!({}));
        self.emit("outcome.evaluation.progress", grade.clone());
        self.grade = Some(grade);
    }

    pub fn end_grade(&mut self, verdict: &Verdict) {
        let Some(mut grade) = self.grade.take() else { return };
        (grade["result"], grade["explanation"]) =
            (json!(verdict.result), json!(verdict.explanation));
        (grade["criteria"], grade["consumed_micro_usd"]) =
            (json!(verdict.criteria), json!(self.end_step()));
        if let Some(entry) =
            self.object["outcome_evaluations"].as_array_mut().and_then(|entries| entries.last_mut())
        {
            for key in ["result", "iteration", "explanation"] {
                entry[key] = grade[key].clone();
            }
        }
        self.emit("outcome.evaluation.completed", grade);
    }

    pub fn end_turn(&mut self, reason: &str, details: Value) {
        self.turn = None;
        self.idle(reason, details);
        if !self.inbox.is_empty() {
            self.set_status("queued", None);
        }
    }

    pub fn interrupt(&mut self) {
        if let Some(turn) = &self.turn {
            turn.cancel();
            self.end_grade(&Verdict::bare(
                GradeResult::Interrupted,
                "The session was interrupted.".into(),
            ));
            self.end_turn("interrupted", json!({}));
        }
    }

    pub fn cancel(&mut self) {
        self.inbox.clear();
        match self.turn {
            _ if self.has_ended() => return,
            Some(_) => self.interrupt(),
            None => self.idle("interrupted", json!({})),
        }
        self.end("cancelled", "interrupted");
    }

    /// Nobody can raise a budget here, so this is no pause but the end.
    pub fn run_out_of_budget(&mut self, why: String) {
        self.inbox.clear();
        self.emit("budget.exceeded", json!({"message": why}));
        self.end_turn("budget_paused", json!({}));
        self.end("completed", "budget_paused");
    }

    fn end(&mut self, status: &str, stop_reason: &str) {
        self.set_status(status, Some(stop_reason));
        self.object["ended_at"] = json!(now());
    }

    fn idle(&mut self, reason: &str, mut data: Value) {
        self.set_status("idle", Some(reason));
        self.object["stop_code"] = data["code"].clone();
        data["stop_reason"] = json!(reason);
        self.agent_cost = [self.agent_cost, self.end_step()].into_iter().sum();
        self.object["consumed_micro_usd"] = json!(self.agent_cost);
        self.emit("session.usage", json!({"consumed_micro_usd": self.agent_cost}));
        self.emit("session.idle", data);
    }

    /// Gives what the answer or the grade cost.
    fn end_step(&mut self) -> Option<Money> {
        let (cost, tokens) = self.meter.end_step();
        self.object["total_tokens"] = json!(tokens);
        cost
    }

    fn set_status(&mut self, status: &str, stop_reason: Option<&str>) {
        (self.object["status"], self.object["stop_reason"]) = (json!(status), json!(stop_reason));
    }
}
