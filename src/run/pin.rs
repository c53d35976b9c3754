//! Pins each case's agent version and outcome id, which could change during a run, and takes the
//! suite's fingerprint.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use super::TrialId;
use crate::{
    api::{Plan, Prepared, Service},
    local::TrialInfo,
    model::{
        Agent, AgentId, Error, Launch, Outcome, OutcomeChoice, OutcomeDraft, OutcomeId, OutcomeRef,
        Result, digest,
    },
    results::Fingerprint,
    suite::Suite,
};

/// Claude's limit. Vetta documents none.
const TAG_CHARACTERS: usize = 512;
const OUTCOMES_AT_A_TIME: usize = 8;

/// Gives each case its agent's version and its stored outcome's id. Only reads.
pub async fn pin(suite: &mut Suite, service: &dyn Service) -> Result<Fingerprint> {
    let mut known: BTreeMap<AgentId, (Agent, Option<Rc<str>>)> = BTreeMap::new();
    let mut agents = BTreeMap::new();
    let (mut stored, mut copies, mut rubrics) =
        (OutcomeIds::default(), HashMap::new(), HashMap::new());
    for case in suite.cases_and_templates() {
        let launch = &mut case.launch;
        if !known.contains_key(&launch.agent) {
            let agent = service.agent(&launch.agent).await?;
            let prompt = agent.system.as_deref().map(Rc::from);
            known.insert(launch.agent.clone(), (agent, prompt));
        }
        let (agent, prompt) = &known[&launch.agent];
        launch.agent_version = launch.agent_version.or(agent.version);
        let current = Some(agent).filter(|agent| agent.version == launch.agent_version);
        case.model = current.and_then(|agent| agent.model.clone());
        case.agent_prompt = current.and(prompt.clone());
        let version = launch.agent_version.map_or("current".into(), |version| version.to_string());
        agents
            .entry(format!("{}@{version}", agent.id))
            .or_insert_with(|| current.map(|agent| digest(&json!([agent.model, agent.system]))));
        if let Some(OutcomeChoice::Stored(_)) = launch.outcome {
            stored.prepare(service, launch).await?;
            launch.outcome = stored.by_id(launch);
        }
        if let (Some(OutcomeChoice::Stored(reference)), Some(_)) = (&launch.outcome, &case.known) {
            let id = reference.id_or_name();
            if !copies.contains_key(&id) {
                copies.insert(id.clone(), with_one_round(service, reference).await?);
            }
            launch.outcome = Some(OutcomeChoice::Inline(copies[&id].clone()));
        }
        if let (Some(OutcomeChoice::Stored(reference)), 1..) = (&launch.outcome, case.repeat) {
            if !rubrics.contains_key(reference) {
                rubrics.insert(reference.clone(), rubric_of(service, reference).await);
            }
            case.stored_rubric.clone_from(&rubrics[reference]);
        }
    }
    Ok(Fingerprint::of(suite, agents))
}

/// It only names the criteria in the report, so a run goes on without it.
async fn rubric_of(service: &dyn Service, reference: &OutcomeRef) -> Option<Rc<str>> {
    let outcome = service.transport().optional(service.stored_outcome(reference)).await.ok()??;
    outcome.rubric?.text().map(Rc::from)
}

/// A stored outcome's own rounds would let the agent revise a known answer.
async fn with_one_round(service: &dyn Service, reference: &OutcomeRef) -> Result<OutcomeDraft> {
    match service.stored_outcome(reference).await? {
        Some(Outcome { description, rubric: Some(rubric), .. }) => {
            Ok(OutcomeDraft { description: Some(description), rubric, max_iterations: 1 })
        }
        _ => Err(Error::usage(
            format!("the service does not show the rubric of {}", reference.id_or_name()),
            "give it as `rubric` or `rubric_file`",
        )),
    }
}

/// One agent's side of a run: the suite as that agent runs it, ready to start.
pub struct Arm {
    pub suite: Suite,
    /// By case. A case with no trials has none.
    prepared: HashMap<usize, Prepared>,
}

impl Arm {
    /// Stores the suite's outcomes on the service. Starts no paid work.
    pub async fn prepare(suite: Suite, service: &dyn Service) -> Result<Self> {
        let launches = suite.selected().map(|case| &case.launch);
        let (mut prepared, mut stored) = (HashMap::new(), OutcomeIds::of(launches, service).await?);
        for (index, case) in suite.selected_with_index() {
            prepared.insert(index, stored.prepare(service, &case.launch).await?.prepared);
        }
        Ok(Self { suite, prepared })
    }

    /// `tags` are those of the attempt.
    pub fn plan(&self, index: usize, tags: &BTreeMap<String, String>) -> Plan {
        let case = &self.suite.cases[index];
        let staged =
            case.known.as_ref().map(|known| known.launch(&case.launch, &self.suite.runtime));
        let mut launch = staged.unwrap_or_else(|| case.launch.clone());
        // A row may hold columns that are not for a service to see.
        let row = case.row.clone().filter(|_| self.suite.runtime.runs_locally(&launch.agent));
        launch
            .metadata
            .extend(row.map(|row| (TrialInfo::ROW.into(), row)).into_iter().chain(tags.clone()));
        Plan::new(launch, self.prepared[&index].clone())
    }

    /// The metadata by which `session list` finds a trial, and the local runtime knows it.
    pub fn tags(&self, id: TrialId) -> BTreeMap<String, String> {
        let Suite { name, cases, runtime, side, .. } = &self.suite;
        let most = if runtime.is_local() { usize::MAX } else { TAG_CHARACTERS };
        let (case, number) = (&cases[id.case], id.number.to_string());
        let mut tags = vec![("vetta_suite", name.as_str()), (TrialInfo::CASE, &case.name)];
        tags.extend(side.map(|side| ("vetta_side", side)));
        if runtime.runs_locally(&case.launch.agent) {
            tags.push((TrialInfo::NUMBER, &number));
        }
        tags.into_iter()
            .map(|(key, text)| (key.into(), text.chars().take(most).collect()))
            .collect()
    }
}

/// The id that the service gave each outcome, so that cases which share one make one request.
#[derive(Default)]
struct OutcomeIds(HashMap<OutcomeChoice, OutcomeId>);

impl OutcomeIds {
    /// Stores several at a time, since each row of a dataset may have a rubric of its own.
    async fn of(launches: impl Iterator<Item = &Launch>, service: &dyn Service) -> Result<Self> {
        let mut seen = HashSet::new();
        let distinct = launches.filter(|launch| seen.insert(&launch.outcome));
        let stored = stream::iter(distinct).map(async |launch| {
            let plan = service.prepare(&Launch { mounts: Vec::new(), ..launch.clone() }).await?;
            Ok(plan.prepared.stored_outcome.and_then(|id| Some((launch.outcome.clone()?, id))))
        });
        let stored = stored.buffered(OUTCOMES_AT_A_TIME).try_filter_map(async |pair| Ok(pair));
        stored.try_collect().await.map(Self)
    }

    fn by_id(&self, launch: &Launch) -> Option<OutcomeChoice> {
        let id = self.0.get(launch.outcome.as_ref()?)?;
        Some(OutcomeChoice::Stored(OutcomeRef::Id(id.clone())))
    }

    async fn prepare(&mut self, service: &dyn Service, launch: &Launch) -> Result<Plan> {
        if let outcome @ Some(_) = self.by_id(launch) {
            return service.prepare(&Launch { outcome, ..launch.clone() }).await;
        }
        let plan = service.prepare(launch).await?;
        self.0.extend(launch.outcome.clone().zip(plan.prepared.stored_outcome.clone()));
        Ok(plan)
    }
}
