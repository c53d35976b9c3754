//! Vetta's implementation of `Sessions` and `Service`.

use std::time::SystemTime;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::{Map, Value, json};

use super::{
    Vetta,
    client::{agent_budget, agent_fields},
    events::VettaLog,
    http::{change, get, post},
    objects, wire,
};
use crate::{
    api::{
        Confirmation, Delivery, ListOptions, Pages, Plan, Prepared, Service, SessionFilter,
        Sessions,
        service::{Attached, Log, Opened, Sent, Stopped},
        transport::{Body, IdempotencyKey, Replay, Request, Transport, Upload},
        wire::{Evaluation, number},
    },
    model::{
        Agent, AgentDraft, AgentId, Environment, Error, ErrorKind, FileId, Launch, Money, Outcome,
        OutcomeChoice, OutcomeRef, Page, RefusalCode, RemoteFile, Result, RunKey, Sandbox, Session,
        SessionId, tolerant::decode,
    },
};

const WORKS_ALONE: &str = "an outcome needs an agent with `handoffs: false` and no team; \
    `vetta agent show` says if it can be graded, and `vetta agent update --gradable` sets that for new sessions";

impl Vetta {
    pub fn no_environments() -> Error {
        Error::usage(
            "Vetta has no environments",
            "its sessions need none; for Claude, add --provider claude",
        )
    }
}

#[async_trait(?Send)]
impl Sessions for Vetta {
    fn transport(&self) -> &Transport {
        &self.transport
    }

    async fn prepare(&self, launch: &Launch) -> Result<Plan> {
        let outcome = match &launch.outcome {
            Some(choice) => Some(self.outcome_id(choice).await?),
            None => None,
        };
        Ok(Plan::new(launch.clone(), Prepared { stored_outcome: outcome, ..Prepared::default() }))
    }

    async fn open(&self, plan: &Plan, key: &IdempotencyKey) -> Result<Opened> {
        let (launch, began) = (&plan.launch, SystemTime::now());
        let body = wire::NewSession {
            agent_id: &launch.agent,
            agent_version: launch.agent_version,
            message: launch.message.as_ref(),
            outcome: plan.prepared.stored_outcome.as_ref(),
            budget_micro_usd: launch.budget,
            metadata: (!launch.metadata.is_empty()).then_some(&launch.metadata),
            window: launch.window.as_deref(),
            output_schema: launch.output_schema.as_ref(),
            structured_output_required: launch.require_output.then_some(true),
            identity: launch.identity.as_deref(),
        };
        let opened = self.session_from(post("/v1/sessions").keyed(key).json(body)).await;
        let session = opened.map_err(|error| match (plan.is_graded(), &error.hint) {
            (true, Some(other)) => {
                let hint = format!("{other}; also, {WORKS_ALONE}");
                error.hint_on(400, hint)
            }
            (true, None) => error.hint_on(400, WORKS_ALONE),
            (false, _) => error,
        })?;
        let is_earlier = match key.replay() {
            Some(Replay::OfAnotherProcess) => true,
            Some(Replay::AfterLostReply) => {
                session.created_at.is_none_or(|created| created < began)
            }
            None => false,
        };
        Ok(Opened { session, is_earlier })
    }

    async fn earlier_sessions(
        &self,
        key: &RunKey,
        agent: Option<&AgentId>,
    ) -> Result<Vec<Session>> {
        let filter = SessionFilter::of_run_key(key, agent);
        filter.summaries(self.sessions(&filter)?).await
    }

    async fn begin(&self, _: &SessionId, _: &Plan, _: &IdempotencyKey, _: bool) -> Result<()> {
        Ok(())
    }

    async fn read(&self, id: &SessionId) -> Result<Session> {
        self.session_from(get(format!("/v1/sessions/{id}"))).await
    }

    async fn stop(&self, id: &SessionId) -> Result<Stopped> {
        match self.cancel(id).await {
            Err(Error {
                kind: ErrorKind::Refused { status: 409, code: RefusalCode::SessionEnded },
                ..
            }) => Ok(Stopped::Ended(None)),
            cancelled => Ok(Stopped::Ended(Some(cancelled?.into()))),
        }
    }

    fn log(&self, id: &SessionId, after_seq: u64) -> Box<dyn Log> {
        Box::new(VettaLog { session: id.clone(), cursor: after_seq })
    }
}

#[async_trait(?Send)]
impl Service for Vetta {
    fn sessions(&self, filter: &SessionFilter) -> Result<Pages<'_, Session>> {
        let request = get("/v1/sessions")
            .query("agent_id", filter.agent.as_ref())
            .query("status", filter.status.as_ref())
            .query("stop_reason", filter.stop_reason.as_ref())
            .query("deployment_id", filter.deployment.as_ref());
        Ok(Pages::new(&self.transport, request, objects::session))
    }

    async fn stored_outcome(&self, reference: &OutcomeRef) -> Result<Option<Outcome>> {
        self.outcome(reference).await.map(Some)
    }

    async fn set_outcome(&self, id: &SessionId, outcome: &OutcomeChoice) -> Result<Attached> {
        let body = json!({"outcome": self.outcome_id(outcome).await?});
        let attached =
            self.transport.json(post(format!("/v1/sessions/{id}/outcome")).json(body)).await;
        let busy = format!("wait until it is idle: vetta session wait {id}");
        let raw =
            attached.map_err(|error| error.or_hint_on(409, busy).hint_on(400, WORKS_ALONE))?;
        Ok(Attached {
            evaluation: decode::<Evaluation>(&raw).into(),
            started: false,
            raw: raw.into(),
        })
    }

    async fn send(&self, id: &SessionId, message: &str, delivery: Delivery) -> Result<Sent> {
        let body = wire::NewMessage {
            message,
            queue: (delivery == Delivery::Queue).then_some(true),
            interrupt: (delivery == Delivery::Interrupt).then_some(true),
        };
        let sent =
            self.transport.json(post(format!("/v1/sessions/{id}/messages")).json(body)).await;
        let busy = format!("add --queue or --interrupt, or first run: vetta session wait {id}");
        let raw = sent.map_err(|error| error.or_hint_on(409, busy))?;
        Ok(Sent { after_seq: number(decode::<wire::Accepted>(&raw).accepted_seq), raw: raw.into() })
    }

    async fn interrupt(&self, id: &SessionId) -> Result<Session> {
        self.session_from(post(format!("/v1/sessions/{id}/interrupt")).json(json!({}))).await
    }

    async fn confirm(&self, id: &SessionId, confirmation: &Confirmation) -> Result<Session> {
        let body = wire::Confirmation {
            tool_call_id: &confirmation.tool_call,
            decision: if confirmation.allow { "allow" } else { "deny" },
            reason: confirmation.reason.as_deref(),
            scope: confirmation.for_session.then_some("session"),
        };
        let confirmed = self
            .session_from(post(format!("/v1/sessions/{id}/tool_confirmations")).json(body))
            .await;
        confirmed.map_err(|error| {
            error.hint_on(400, format!("see what is pending with: vetta session get {id}"))
        })
    }

    async fn answer(
        &self,
        id: &SessionId,
        tool_call: &str,
        answers: Map<String, Value>,
    ) -> Result<Session> {
        let body = json!({"tool_call_id": tool_call, "answers": answers});
        self.session_from(post(format!("/v1/sessions/{id}/answers")).json(body)).await
    }

    async fn set_budget(&self, id: &SessionId, budget: Money) -> Result<Session> {
        let request = change(Method::PATCH, format!("/v1/sessions/{id}/budget"));
        let hint = "a budget must be above what is spent, and within the agent's cap";
        let raised = self.session_from(request.json(json!({"cap_micro_usd": budget}))).await;
        raised.map_err(|error| error.hint_on(400, hint))
    }

    async fn agents(&self, options: &ListOptions) -> Result<Page<Agent>> {
        self.transport.list(get("/v1/agents"), options, objects::agent).await
    }

    async fn agent(&self, id: &AgentId) -> Result<Agent> {
        objects::agent(self.transport.json(get(format!("/v1/agents/{id}"))).await?)
    }

    async fn create_agent(&self, draft: &AgentDraft) -> Result<Agent> {
        if draft.budget.is_none() || draft.max_task.is_none() || draft.budget_period.is_none() {
            return Err(Error::usage(
                "an agent on Vetta needs a budget",
                "give all three, as in: --budget-usd 5 --max-task-usd 1 --budget-period day",
            ));
        }
        let budget = agent_budget(draft, wire::AgentBudget::default());
        objects::agent(
            self.transport.json(post("/v1/agents").json(agent_fields(draft, Some(budget)))).await?,
        )
    }

    async fn environments(&self, _: &ListOptions) -> Result<Page<Environment>> {
        Err(Self::no_environments())
    }

    async fn create_environment(&self, _: &str, _: &Sandbox) -> Result<Environment> {
        Err(Self::no_environments())
    }

    async fn upload(&self, mut upload: Upload, session: Option<&SessionId>) -> Result<RemoteFile> {
        if let Some(id) = session {
            upload.fields = vec![("scope", "session".into()), ("session_id", id.to_string())];
        }
        objects::file(
            self.transport
                .json(Request { body: Body::Upload(upload), ..post("/v1/files") })
                .await?,
        )
    }

    async fn files(
        &self,
        session: Option<&SessionId>,
        options: &ListOptions,
    ) -> Result<Page<RemoteFile>> {
        self.transport
            .list(get("/v1/files").query("session_id", session), options, objects::file)
            .await
    }

    async fn file(&self, id: &FileId) -> Result<RemoteFile> {
        objects::file(self.transport.json(get(format!("/v1/files/{id}"))).await?)
    }

    fn content_request(&self, id: &FileId) -> Request {
        get(format!("/v1/files/{id}")).query("download", Some(true)).accept("*/*")
    }

    async fn deliverables(&self, id: &SessionId) -> Result<Vec<RemoteFile>> {
        Ok(self.files(Some(id), &ListOptions::default()).await?.data)
    }
}
