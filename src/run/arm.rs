//! One agent's side of a run, and what its sessions are started with.

use std::collections::{BTreeMap, HashMap, HashSet};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use super::ledger::TrialId;
use crate::{
    api::{Plan, Prepared, Service},
    local::{Server, Setup, TrialInfo},
    model::{Launch, OutcomeChoice, OutcomeId, OutcomeRef, Result},
    suite::Suite,
};

/// The metadata key that names a trial's suite, by which it is told from a real user's session.
pub const SUITE_TAG: &str = "vetta_suite";
/// Claude's limit. Vetta documents none.
const TAG_CHARACTERS: usize = 512;

const OUTCOMES_AT_A_TIME: usize = 8;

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
    pub fn plan(
        &self,
        id: TrialId,
        tags: &BTreeMap<String, String>,
        server: Option<&Server>,
    ) -> Plan {
        let case = &self.suite.cases[id.case];
        let mut launch = case.launch.clone();
        if let Some(server) = server {
            launch
                .metadata
                .insert(Setup::TICKET.into(), server.stage(self.suite.setup(case, id.number)));
        } else if let Some(known) = &case.known {
            launch.message = launch.message.map(|task| known.dictation(&task.get()).into());
        }
        // A row may hold columns that are not for a service to see.
        if let Some(row) =
            case.row.clone().filter(|_| self.suite.runtime.runs_locally(&launch.agent))
        {
            let cells =
                json!(Vec::from_iter(case.cells.iter().map(|cell| &cell.place))).to_string();
            launch
                .metadata
                .extend([(TrialInfo::ROW.into(), row), (TrialInfo::CELLS.into(), cells)]);
        }
        launch.metadata.extend(tags.clone());
        Plan::new(launch, self.prepared[&id.case].clone())
    }

    /// The metadata by which `session list` finds a trial, and the local runtime knows it.
    pub fn tags(&self, id: TrialId) -> BTreeMap<String, String> {
        let Suite { name, cases, runtime, side, .. } = &self.suite;
        let most = if runtime.is_local() { usize::MAX } else { TAG_CHARACTERS };
        let (case, number) = (&cases[id.case], id.number.to_string());
        let mut tags = vec![(SUITE_TAG, name.as_str()), (TrialInfo::CASE, &case.name)];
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
pub struct OutcomeIds(HashMap<OutcomeChoice, OutcomeId>);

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

    pub fn by_id(&self, launch: &Launch) -> Option<OutcomeChoice> {
        let id = self.0.get(launch.outcome.as_ref()?)?;
        Some(OutcomeChoice::Stored(OutcomeRef::Id(id.clone())))
    }

    pub async fn prepare(&mut self, service: &dyn Service, launch: &Launch) -> Result<Plan> {
        if let outcome @ Some(_) = self.by_id(launch) {
            return service.prepare(&Launch { outcome, ..launch.clone() }).await;
        }
        let plan = service.prepare(launch).await?;
        self.0.extend(launch.outcome.clone().zip(plan.prepared.stored_outcome.clone()));
        Ok(plan)
    }
}
