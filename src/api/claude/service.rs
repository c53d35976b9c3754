//! Claude behind the seam.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{Claude, INFO, checks, deliver::Snapshot, events::ClaudeLog, get, objects, post};
use crate::{
    api::{
        Confirmation, Delivery, ListOptions, Plan, Service, SessionFilter, Sessions,
        checks::reject_flags,
        fields,
        log::Log,
        service::{Attached, Sent},
        transport::{Body, IdempotencyKey, Notice, Request, Transport, Upload},
    },
    model::{
        Agent, AgentDraft, AgentId, Environment, Evaluation, FileId, GradeResult, Launch, Money,
        OutcomeChoice, Page, RemoteFile, Result, Rubric, Session, SessionId,
    },
};

/// The metadata key by which a session is found again when the reply that named it is lost.
const TAG: &str = "vetta_key";

/// Outputs are listed seconds after the idle, and nothing says when the list is whole.
const FILES_STEADY_FOR: Duration = Duration::from_secs(5);
const FILES_WAIT_AT_MOST: Duration = Duration::from_secs(20);
const FILES_LOOK_EVERY: Duration = Duration::from_secs(1);

fn message_event(text: &str) -> Value {
    json!({"type": "user.message", "content": [{"type": "text", "text": text}]})
}

fn interrupt_event() -> Value {
    json!({"type": "user.interrupt"})
}

fn outcome_event(outcome: &OutcomeChoice, message: Option<&str>) -> Result<Value> {
    let draft = checks::inline(outcome)?;
    Ok(json!({
        "type": "user.define_outcome",
        "description": checks::task(draft, message)?,
        "rubric": match &draft.rubric {
            Rubric::Text(text) => json!({"type": "text", "content": text}),
            Rubric::File(id) => json!({"type": "file", "file_id": id}),
        },
        "max_iterations": draft.max_iterations,
    }))
}

fn first_event(launch: &Launch) -> Result<Option<Value>> {
    match (&launch.outcome, launch.message.as_deref()) {
        (Some(outcome), message) => outcome_event(outcome, message).map(Some),
        (None, message) => Ok(message.map(message_event)),
    }
}

fn budget(amount: Money) -> Result<Value> {
    let cents = checks::cents(amount)?.to_string();
    Ok(json!({"type": "limit", "max_list_cost": {"amount": cents, "currency": "USD"}}))
}

fn agent_reference(launch: &Launch) -> Value {
    let mut agent = match (&launch.system, launch.agent_version) {
        (None, None) => return json!(launch.agent),
        (None, Some(_)) => json!({"type": "agent", "id": launch.agent}),
        (Some(system), _) => {
            json!({"type": "agent_with_overrides", "id": launch.agent, "system": system})
        }
    };
    if let Some(version) = launch.agent_version {
        agent["version"] = json!(version);
    }
    agent
}

impl Claude {
    /// Best effort: a session that is missed here stays idle, and costs nothing.
    async fn find_tagged(&self, key: &IdempotencyKey) -> Option<Value> {
        let (recent, _) =
            self.transport.json_once(&get("/v1/sessions").query("limit", Some(100))).await.ok()?;
        fields::items(&recent["data"])
            .iter()
            .find(|row| row["metadata"][TAG] == key.as_str())
            .cloned()
    }
}

#[async_trait(?Send)]
impl Sessions for Claude {
    fn transport(&self) -> &Transport {
        &self.transport
    }

    async fn prepare(&self, launch: &Launch) -> Result<Plan> {
        let needs_begin = first_event(launch)?.is_some();
        let mut uploads = Vec::new();
        for mount in &launch.mounts {
            uploads
                .push(self.upload(Upload::of(&mount.source, INFO.upload_limit)?, None).await?.id);
        }
        Ok(Plan { uploads, needs_begin, ..Plan::new(launch) })
    }

    // Without `initial_events` a session starts idle, so that creating two wastes no money.
    async fn open(&self, plan: &Plan, key: &IdempotencyKey) -> Result<Session> {
        let launch = &plan.launch;
        let resources: Vec<_> = launch
            .mounts
            .iter()
            .zip(&plan.uploads)
            .map(|(mount, id)| json!({"type": "file", "file_id": id, "mount_path": mount.target}))
            .collect();
        let mut body = json!({
            "agent": agent_reference(launch),
            "environment_id": launch.environment,
            "metadata": launch.metadata,
            "budget": launch.budget.map(budget).transpose()?,
            "resources": (!resources.is_empty()).then_some(resources),
        });
        if let Some(metadata) =
            body["metadata"].as_object_mut().filter(|all| all.len() < checks::METADATA_PAIRS)
        {
            metadata.entry(TAG).or_insert(json!(key.as_str()));
        }
        let request = post("/v1/sessions").json(body).idempotent();
        let mut in_doubt = false;
        let attempt = async || {
            if in_doubt && let Some(found) = self.find_tagged(key).await {
                return Ok(found);
            }
            let created = self.transport.json_once(&request).await;
            in_doubt |= created.as_ref().is_err_and(|fault| fault.kind.is_in_doubt());
            Ok(created?.0)
        };
        objects::session(self.transport.retrying(attempt).await?)
    }

    async fn begin(
        &self,
        id: &SessionId,
        plan: &Plan,
        key: &IdempotencyKey,
        resumed: bool,
    ) -> Result<()> {
        let Some(event) = &first_event(&plan.launch)? else { return Ok(()) };
        if !(resumed && self.was_sent_earlier(id, event).await?) {
            self.deliver(id, std::slice::from_ref(event), &Snapshot::default(), key).await?;
        }
        Ok(())
    }

    async fn read(&self, id: &SessionId) -> Result<Session> {
        objects::session(self.transport.json(get(format!("/v1/sessions/{id}"))).await?)
    }

    async fn stop(&self, id: &SessionId) -> Result<Option<Session>> {
        let request = Self::events_request(id, &[interrupt_event()]).idempotent();
        self.transport.json(Request { urgent: true, ..request }).await?;
        Ok(None)
    }

    fn log(&self, id: &SessionId, _: u64) -> Box<dyn Log> {
        Box::new(ClaudeLog::new(id.clone()))
    }
}

#[async_trait(?Send)]
impl Service for Claude {
    async fn sessions(
        &self,
        filter: &SessionFilter,
        options: &ListOptions,
    ) -> Result<Page<Session>> {
        reject_flags(
            "Claude",
            &[
                (
                    filter.stop_reason.is_some(),
                    "--stop-reason",
                    "use --status idle, then `vetta session events`",
                ),
                (filter.deployment.is_some(), "--deployment-id", "use --agent"),
            ],
        )?;
        let request = get("/v1/sessions")
            .query("agent_id", filter.agent.as_ref())
            .query("statuses[]", filter.status.as_ref());
        self.list(request, options, objects::session).await
    }

    async fn set_outcome(&self, id: &SessionId, outcome: &OutcomeChoice) -> Result<Attached> {
        let busy = format!(
            "a session takes one outcome at a time, and none while paused; run: vetta session wait {id} --provider claude"
        );
        let sent = self.deliver_more(id, &[outcome_event(outcome, None)?]).await;
        let (reply, _) = sent.map_err(|error| error.hint_on(400, &busy).hint_on(409, &busy))?;
        let raw = fields::items(&reply["data"]).last().cloned().unwrap_or(reply);
        let evaluation = Evaluation { result: GradeResult::Pending, ..fields::evaluation(&raw) };
        Ok(Attached { evaluation, started: true, raw: raw.into() })
    }

    // The service queues a message to a busy session by itself.
    async fn send(&self, id: &SessionId, message: &str, delivery: Delivery) -> Result<Sent> {
        let interrupt = (delivery == Delivery::Interrupt).then(interrupt_event);
        let events: Vec<_> = interrupt.into_iter().chain([message_event(message)]).collect();
        let (raw, before) = self.deliver_more(id, &events).await?;
        Ok(Sent { after_seq: Some(before.last_seq), raw: raw.into() })
    }

    async fn interrupt(&self, id: &SessionId) -> Result<Session> {
        self.stop(id).await?;
        self.read(id).await
    }

    async fn confirm(&self, id: &SessionId, confirmation: &Confirmation) -> Result<Session> {
        let Confirmation { tool_call, allow, reason, for_session } = confirmation;
        reject_flags(
            "Claude",
            &[
                (
                    *for_session,
                    "--for-session",
                    "allow each call, or change the agent's permission policy",
                ),
                (*allow && reason.is_some(), "--reason with --allow", "leave it out"),
            ],
        )?;
        let result = if *allow { "allow" } else { "deny" };
        let mut event =
            json!({"type": "user.tool_confirmation", "tool_use_id": tool_call, "result": result});
        if let Some(reason) = reason {
            event["deny_message"] = json!(reason);
        }
        self.deliver_more(id, &[event]).await?;
        self.read(id).await
    }

    async fn set_budget(&self, id: &SessionId, amount: Money) -> Result<Session> {
        let request = post(format!("/v1/sessions/{id}"))
            .json(json!({"budget": budget(amount)?}))
            .idempotent();
        let hint = "a budget can only be raised, and only on a session that was created with one";
        objects::session(
            self.transport.json(request).await.map_err(|error| error.hint_on(400, hint))?,
        )
    }

    async fn agents(&self, options: &ListOptions) -> Result<Page<Agent>> {
        self.list(get("/v1/agents"), options, objects::agent).await
    }

    async fn agent(&self, id: &AgentId) -> Result<Agent> {
        objects::agent(self.transport.json(get(format!("/v1/agents/{id}"))).await?)
    }

    async fn create_agent(&self, draft: &AgentDraft) -> Result<Agent> {
        let per_session = "give each session its own, with `vetta run --budget-usd`";
        reject_flags(
            "Claude",
            &[
                (draft.budget.is_some(), "--budget-usd on an agent", per_session),
                (draft.max_task.is_some(), "--max-task-usd", per_session),
                (draft.budget_period.is_some(), "--budget-period", per_session),
                (draft.gradable, "--gradable", "leave it out: every agent there can be graded"),
            ],
        )?;
        // Without the built-in tools an agent cannot write the files that get graded.
        let tools = json!([{"type": "agent_toolset_20260401"}]);
        let body = json!({
            "name": draft.name,
            "model": draft.model,
            "system": draft.system,
            "tools": tools,
        });
        objects::agent(self.transport.json(post("/v1/agents").json(body)).await?)
    }

    async fn environments(&self, options: &ListOptions) -> Result<Page<Environment>> {
        self.list(get("/v1/environments"), options, objects::environment).await
    }

    async fn create_environment(&self, name: &str) -> Result<Environment> {
        let body =
            json!({"name": name, "config": {"type": "cloud", "networking": {"type": "limited"}}});
        let taken = "that name may be taken; `vetta environment list` shows its id";
        let created = self.transport.json(post("/v1/environments").json(body)).await;
        objects::environment(created.map_err(|error| error.hint_on(409, taken))?)
    }

    async fn upload(&self, upload: Upload, session: Option<&SessionId>) -> Result<RemoteFile> {
        reject_flags(
            "Claude",
            &[(session.is_some(), "upload to a session", "give the file to `vetta run --mount`")],
        )?;
        let request = Request { body: Body::Upload(upload), ..post("/v1/files").idempotent() };
        objects::file(self.transport.json(request).await?)
    }

    async fn files(
        &self,
        session: Option<&SessionId>,
        options: &ListOptions,
    ) -> Result<Page<RemoteFile>> {
        self.list(get("/v1/files").query("scope_id", session), options, objects::file).await
    }

    async fn file(&self, id: &FileId) -> Result<RemoteFile> {
        objects::file(self.transport.json(get(format!("/v1/files/{id}"))).await?)
    }

    fn content_request(&self, id: &FileId) -> Request {
        get(format!("/v1/files/{id}/content")).accept("application/binary")
    }

    async fn deliverables(&self, id: &SessionId) -> Result<Vec<RemoteFile>> {
        let began = Instant::now();
        let (mut known, mut changed_at) = (Vec::new(), began);
        loop {
            let mut files = self.files(Some(id), &ListOptions::default()).await?.data;
            // The mounted inputs are listed too.
            files.retain(|file| file.downloadable);
            let ids: Vec<_> = files.iter().map(|file| file.id.clone()).collect();
            if ids != known {
                (known, changed_at) = (ids, Instant::now());
            }
            if changed_at.elapsed() >= FILES_STEADY_FOR {
                return Ok(files);
            }
            if began.elapsed() >= FILES_WAIT_AT_MOST {
                self.transport.notify(Notice::Wait(
                    "the list of outputs is still growing; some may be missing".into(),
                ));
                return Ok(files);
            }
            sleep(FILES_LOOK_EVERY).await;
        }
    }
}
