//! Claude's implementation of `Sessions` and `Service`.

use std::{path::Path, time::Duration};

use async_trait::async_trait;
use secrecy::ExposeSecret;
use serde_json::{Map, Value, json};
use tokio::time::{Instant, sleep};

use super::{
    Claude, bodies, checks,
    deliver::Snapshot,
    events::ClaudeLog,
    http::{get, post},
    objects,
    wire::{self, NewEvent},
};
use crate::{
    api::{
        Confirmation, Delivery, ListOptions, Pages, Plan, Prepared, Service, SessionFilter,
        Sessions,
        checks::reject_flags,
        service::{Attached, Log, Opened, Sent, Stopped},
        transport::{Body, IdempotencyKey, Notice, Request, Transport, Upload},
    },
    model::{
        Agent, AgentDraft, AgentId, Environment, Error, Evaluation, FileId, GradeResult, Launch,
        Money, Outcome, OutcomeChoice, OutcomeRef, Page, RemoteFile, Result, RunKey, Sandbox,
        Session, SessionId, tolerant::decode,
    },
};

/// Outputs are listed seconds after the idle, and nothing says when the list is whole.
const FILES_STEADY_FOR: Duration = Duration::from_secs(5);
const FIRST_FILE_WITHIN: Duration = Duration::from_secs(15);
const FILES_WAIT_AT_MOST: Duration = Duration::from_secs(30);
const FILES_LOOK_EVERY: Duration = Duration::from_secs(1);

/// Nothing else deletes a mount's upload. It must outlast the start of a suite's last trial.
const MOUNT_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

impl Claude {
    async fn upload_once(&self, source: &Path) -> Result<FileId> {
        let path = source.canonicalize().unwrap_or_else(|_| source.into());
        if let Some(id) = self.mounted.borrow().get(&path) {
            return Ok(id.clone());
        }
        let mut upload = Upload::of(source, checks::UPLOAD_BYTES)?;
        upload.fields = vec![("expires_in_seconds", MOUNT_LIFETIME.as_secs().to_string())];
        let id = self.upload(upload, None).await?.id;
        self.mounted.borrow_mut().insert(path, id.clone());
        Ok(id)
    }
}

#[async_trait(?Send)]
impl Sessions for Claude {
    fn transport(&self) -> &Transport {
        &self.transport
    }

    async fn prepare(&self, launch: &Launch) -> Result<Plan> {
        let needs_begin = bodies::first_event(launch)?.is_some();
        if let Some(token) = &launch.repo_token {
            self.transport.keep_secret(token.expose_secret());
        }
        let mut uploads = Vec::new();
        for mount in &launch.mounts {
            uploads.push(self.upload_once(&mount.source).await?);
        }
        Ok(Plan::new(launch.clone(), Prepared { stored_outcome: None, uploads, needs_begin }))
    }

    // Without `initial_events` a session starts idle, so that creating two wastes no money.
    async fn open(&self, plan: &Plan, key: &IdempotencyKey) -> Result<Opened> {
        let earlier = self.earlier.borrow().get(key.as_str()).cloned();
        if let Some(id) = earlier {
            return Ok(Opened { session: Session::unread(id), is_earlier: true });
        }
        let request = post("/v1/sessions").json(bodies::session(plan, key)?).idempotent();
        let find = async || Ok(self.find_tagged(key).await);
        let session = objects::session(self.transport.json_unless_found(&request, find).await?)?;
        Ok(Opened { session, is_earlier: false })
    }

    async fn earlier_sessions(
        &self,
        key: &RunKey,
        agent: Option<&AgentId>,
    ) -> Result<Vec<Session>> {
        self.list_earlier(SessionFilter::of_run_key(key, agent)).await.map_err(|error| {
            let message = format!("cannot list the sessions to find those of the run key, so none was started: {}", error.message);
            let hint = error.hint.clone().filter(|_| error.is_refusal(401));
            Error { message, ..error }.hint(hint.unwrap_or("run it again once `vetta session list --since 30d --all` works; without --run-key, earlier work is paid for again".into()))
        })
    }

    async fn begin(
        &self,
        id: &SessionId,
        plan: &Plan,
        key: &IdempotencyKey,
        resumed: bool,
    ) -> Result<()> {
        let Some(event) = bodies::first_event(&plan.launch)? else { return Ok(()) };
        let events = [event];
        if !(resumed && self.was_sent_earlier(id, &events).await?) {
            self.deliver(id, &events, &Snapshot::default(), key).await?;
        }
        Ok(())
    }

    async fn read(&self, id: &SessionId) -> Result<Session> {
        objects::session(self.transport.json(get(format!("/v1/sessions/{id}"))).await?)
    }

    async fn stop(&self, id: &SessionId) -> Result<Stopped> {
        let request = Self::events_request(id, &[NewEvent::Interrupt]).idempotent();
        self.transport.json(Request { urgent: true, ..request }).await?;
        Ok(Stopped::Interrupted)
    }

    fn log(&self, id: &SessionId, _: u64) -> Box<dyn Log> {
        Box::new(ClaudeLog::new(id.clone()))
    }
}

#[async_trait(?Send)]
impl Service for Claude {
    fn sessions(&self, filter: &SessionFilter) -> Result<Pages<'_, Session>> {
        reject_flags(
            "Claude",
            &[(
                filter.stop_reason.is_some(),
                "--stop-reason",
                "use --status idle, then `vetta session events`",
            )],
        )?;
        let request = get("/v1/sessions")
            .query("agent_id", filter.agent.as_ref())
            // A version means nothing to the service without its agent.
            .query("agent_version", filter.agent.as_ref().and(filter.agent_version))
            .query("deployment_id", filter.deployment.as_ref())
            .query("statuses[]", filter.status.as_ref())
            .query("include_archived", filter.with_archived.then_some(true))
            .query("created_at[gte]", filter.since.map(humantime::format_rfc3339_seconds));
        Ok(Pages::new(&self.transport, request, objects::session))
    }

    async fn stored_outcome(&self, _: &OutcomeRef) -> Result<Option<Outcome>> {
        Ok(None)
    }

    async fn set_outcome(&self, id: &SessionId, outcome: &OutcomeChoice) -> Result<Attached> {
        let busy = format!(
            "a session takes one outcome at a time, and none while paused; run: vetta session wait {id} --provider claude"
        );
        let sent = self.deliver_more(id, &[bodies::outcome(outcome, None)?]).await;
        let (reply, _) = sent.map_err(|error| error.hint_on(400, &busy).hint_on(409, &busy))?;
        let raw = decode::<wire::Rows>(&reply).data.pop().unwrap_or(reply);
        let entry = decode::<crate::api::wire::Evaluation>(&raw);
        let evaluation = Evaluation { result: GradeResult::Pending, ..entry.into() };
        Ok(Attached { evaluation, started: true, raw: raw.into() })
    }

    // The service queues a message to a busy session by itself.
    async fn send(&self, id: &SessionId, message: &str, delivery: Delivery) -> Result<Sent> {
        let interrupt = (delivery == Delivery::Interrupt).then_some(NewEvent::Interrupt);
        let events: Vec<_> =
            interrupt.into_iter().chain([bodies::message(message.into())]).collect();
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
        let event = NewEvent::ToolConfirmation {
            tool_use_id: tool_call,
            result: if *allow { "allow" } else { "deny" },
            deny_message: reason.as_deref(),
        };
        self.deliver_more(id, &[event]).await?;
        self.read(id).await
    }

    async fn answer(&self, _: &SessionId, _: &str, _: Map<String, Value>) -> Result<Session> {
        Err(Error::usage("Claude's agents ask no questions", "use `vetta session send`"))
    }

    async fn set_budget(&self, id: &SessionId, amount: Money) -> Result<Session> {
        let request = post(format!("/v1/sessions/{id}"))
            .json(json!({"budget": bodies::budget(amount)?}))
            .idempotent();
        let hint = "a budget must be above what is spent, and only a session that was created with one can have one";
        objects::session(
            self.transport.json(request).await.map_err(|error| error.hint_on(400, hint))?,
        )
    }

    async fn agents(&self, options: &ListOptions) -> Result<Page<Agent>> {
        self.transport.list(get("/v1/agents"), options, objects::agent).await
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
        let body = wire::NewAgent {
            name: draft.name.as_deref(),
            model: draft.model.as_deref(),
            system: draft.system.as_deref(),
            // Without these an agent cannot write the files that get graded.
            tools: [wire::BuiltInTools {}],
        };
        objects::agent(self.transport.json(post("/v1/agents").json(body)).await?)
    }

    async fn environments(&self, options: &ListOptions) -> Result<Page<Environment>> {
        self.transport.list(get("/v1/environments"), options, objects::environment).await
    }

    async fn create_environment(&self, name: &str, sandbox: &Sandbox) -> Result<Environment> {
        let body = bodies::environment(name, sandbox);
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
        self.transport
            .list(get("/v1/files").query("scope_id", session), options, objects::file)
            .await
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
            let patience = if files.is_empty() { FIRST_FILE_WITHIN } else { FILES_STEADY_FOR };
            if changed_at.elapsed() >= patience {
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
