//! Makes a new version of an agent, and under a run key only one.
//!
//! Vetta promises to replay only a POST, so such a version is tagged, and looked for in the history.

use reqwest::Method;
use serde_json::{Value, json};

use super::{
    client::{Vetta, agent_budget, agent_fields},
    http::{change, get},
    objects, wire,
};
use crate::{
    api::{paging, transport::IdempotencyKey, wire::number},
    model::{Agent, AgentDraft, AgentId, KEY_TAG, Result, RunKey, digest, tolerant::decode},
};

impl Vetta {
    /// Also says whether an earlier command with the run key had made this version.
    pub async fn update_agent(
        &self,
        id: &AgentId,
        draft: &AgentDraft,
        expected_version: Option<u64>,
        run_key: Option<&RunKey>,
    ) -> Result<(Agent, bool)> {
        let path = format!("/v1/agents/{id}");
        let has_budget =
            draft.budget.is_some() || draft.max_task.is_some() || draft.budget_period.is_some();
        // A budget and the metadata are sent whole, so the parts that stay come from the agent.
        let current = match has_budget || run_key.is_some() {
            true => self.transport.json(get(&path)).await?,
            false => Value::Null,
        };
        let wire::Agent { budget, mut metadata, .. } = decode(&current);
        let mut body = wire::AgentFields {
            expected_version,
            ..agent_fields(draft, has_budget.then(|| agent_budget(draft, budget)))
        };
        let request = change(Method::PATCH, path.clone());
        let Some(run_key) = run_key else {
            return Ok((objects::agent(self.transport.json(request.json(body)).await?)?, false));
        };
        let fields = agent_fields(draft, Some(agent_budget(draft, wire::AgentBudget::default())));
        let tag = run_key.for_work(&json!([path, fields])).attempt(0);
        if let Some(earlier) = self.tagged_version(&path, &tag, &current).await? {
            return Ok((objects::agent(earlier)?, true));
        }
        metadata.insert(KEY_TAG.into(), json!(tag));
        body.metadata = Some(metadata);
        let request = request.keyed(&IdempotencyKey::new(digest(&json!([path, body])))).json(body);
        let find = async || self.tagged_version(&path, &tag, &current).await;
        Ok((objects::agent(self.transport.json_unless_found(&request, find).await?)?, false))
    }

    /// The `current` agent as it was at the first version with this tag. Later ones inherit the tag.
    async fn tagged_version(
        &self,
        path: &str,
        tag: &str,
        current: &Value,
    ) -> Result<Option<Value>> {
        let history = paging::rows(self.transport.json(get(format!("{path}/versions"))).await?)?;
        let tagged = history.into_iter().filter_map(|row| {
            let wire::AgentVersion { version, metadata } = decode(&row);
            (metadata.get(KEY_TAG)? == tag).then_some((number(version)?, row))
        });
        Ok(tagged.min_by_key(|(version, _)| *version).map(|(version, row)| {
            let mut agent = current.as_object().cloned().unwrap_or_default();
            let is_a_setting =
                |key: &str| !["id", "object", "created_at", "version"].contains(&key);
            agent.extend(
                row.as_object().cloned().into_iter().flatten().filter(|(key, _)| is_a_setting(key)),
            );
            agent.insert("current_version".into(), json!(version));
            agent.into()
        }))
    }
}
