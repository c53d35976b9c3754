//! Stored outcomes. None can be changed or deleted, so the same content must be stored once.

use serde_json::json;

use super::{
    Vetta, checks,
    http::{get, post},
    objects,
    wire::NewOutcome,
};
use crate::{
    api::{
        ListOptions,
        checks::at_most,
        transport::{IdempotencyKey, Notice},
    },
    model::{
        Listed, Outcome, OutcomeChoice, OutcomeDraft, OutcomeId, OutcomeRef, Page, Result, Rubric,
        SharedText, digest,
    },
};

const DEFAULT_DESCRIPTION: &str = "The answer meets every criterion of the rubric.";

fn content(draft: &OutcomeDraft) -> NewOutcome<'_> {
    let (rubric, rubric_file) = match &draft.rubric {
        Rubric::Text(text) => (Some(text), None),
        Rubric::File(id) => (None, Some(id)),
        Rubric::Absent => (None, None),
    };
    NewOutcome {
        description: draft.description.as_ref().map_or(DEFAULT_DESCRIPTION.into(), SharedText::get),
        max_iterations: draft.max_iterations,
        rubric,
        rubric_file,
        name: None,
    }
}

fn has_content(outcome: &Outcome, draft: &OutcomeDraft) -> bool {
    outcome.description == content(draft).description
        && outcome.rubric.as_ref() == Some(&draft.rubric)
        && outcome.max_iterations == Some(draft.max_iterations.into())
}

impl Vetta {
    pub fn check_new_outcome(name: &str, draft: &OutcomeDraft) -> Result<()> {
        at_most("name", name, 200)?;
        checks::draft(draft)
    }

    /// Makes this content the newest outcome of the name. Stores nothing if it is that already.
    pub async fn create_outcome(&self, name: &str, draft: &OutcomeDraft) -> Result<Outcome> {
        let mut named = match self.outcomes(&ListOptions::default()).await {
            Ok(all) => all.data,
            Err(error) if error.is_refusal(403) => {
                let doubt =
                    format!("the key cannot list outcomes, so `{name}@latest` may be another");
                self.transport.notify(Notice::Wait(doubt));
                Vec::new()
            }
            Err(error) => return Err(error),
        };
        named.retain(|outcome| outcome.name == name);
        if let Some(newest) = named.first().filter(|newest| has_content(newest, draft)) {
            return Ok(newest.clone());
        }
        // A key that was used before gives back its old outcome, whose id then makes the next key.
        let mut stored = self.store(name, draft, None).await?;
        while let Some(place @ 1..) = named.iter().position(|one| one.id == stored.id) {
            stored = self.store(name, draft, Some(&named.remove(place).id)).await?;
        }
        Ok(stored)
    }

    /// Gives the same outcome on every machine. `superseded` is an older one with this content.
    async fn store(
        &self,
        name: &str,
        draft: &OutcomeDraft,
        superseded: Option<&OutcomeId>,
    ) -> Result<Outcome> {
        let body = NewOutcome { name: Some(name), ..content(draft) };
        let suffix = superseded.map(|id| format!("-after-{id}")).unwrap_or_default();
        let key = IdempotencyKey::new(format!("outcome-{}{suffix}", self.fingerprint(&body)));
        objects::outcome(self.transport.json(post("/v1/outcomes").keyed(&key).json(body)).await?)
    }

    /// Includes the key's mode, because test and live data share idempotency keys but not outcomes.
    fn fingerprint(&self, content: &NewOutcome) -> String {
        digest(&json!([if self.test_mode { "test" } else { "live" }, content]))
    }

    pub async fn outcomes(&self, options: &ListOptions) -> Result<Page<Outcome>> {
        self.transport.list(get("/v1/outcomes"), options, objects::outcome).await
    }

    pub async fn outcome(&self, reference: &OutcomeRef) -> Result<Outcome> {
        if let OutcomeRef::Id(id) = reference {
            return objects::outcome(self.transport.json(get(format!("/v1/outcomes/{id}"))).await?);
        }
        let all = self.outcomes(&ListOptions::default()).await?.data;
        let rows = all.iter().map(|Outcome { id, name, created_at, .. }| Listed {
            id: id.clone(),
            name: name.clone(),
            created_at: created_at.clone(),
        });
        let id = reference.find_in(&Vec::from_iter(rows))?;
        Ok(all.into_iter().find(|outcome| outcome.id == id).expect("the id is from this list"))
    }

    pub(super) async fn outcome_id(&self, choice: &OutcomeChoice) -> Result<OutcomeId> {
        Ok(match choice {
            OutcomeChoice::Stored(OutcomeRef::Id(id)) => id.clone(),
            OutcomeChoice::Stored(name) => self.outcome(name).await?.id,
            OutcomeChoice::Inline(draft) => {
                let name = format!("inline-{}", &self.fingerprint(&content(draft))[..12]);
                self.store(&name, draft, None).await?.id
            }
        })
    }
}
