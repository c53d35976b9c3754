//! Lists a service's agents and environments, where a name calls for it.

use std::cmp::Reverse;

use super::{ListOptions, Service};
use crate::model::{
    Agent, AgentId, AgentRef, Directory, Environment, EnvironmentRef, Error, Listed, Names, Result,
    time,
};

/// Ids need no request.
pub async fn directory(service: &dyn Service, used: &[Names]) -> Result<Directory> {
    let agents = || used.iter().flat_map(|names| &names.agent);
    let environments = || used.iter().flat_map(|names| &names.environment);
    let mut typed =
        agents().map(AgentRef::to_string).chain(environments().map(EnvironmentRef::to_string));
    // An error would quote it.
    if typed.any(|name| service.transport().redact(&name) != name) {
        return Err(Error::usage(
            "an API key is given as a name",
            "check --agent, --environment and their variables",
        ));
    }
    let (mut directory, all) = (Directory::default(), &ListOptions::default());
    if agents().any(AgentRef::is_name) {
        let row = |Agent { id, name, created_at, .. }| Listed { id, name, created_at };
        directory.agents = Some(newest_first(service.agents(all).await?.data, row));
    }
    if environments().any(EnvironmentRef::is_name) {
        let row = |Environment { id, name, created_at, .. }| Listed { id, name, created_at };
        directory.environments = Some(newest_first(service.environments(all).await?.data, row));
    }
    Ok(directory)
}

pub async fn agent_id(service: &dyn Service, agent: &AgentRef) -> Result<AgentId> {
    let used = Names { agent: Some(agent.clone()), environment: None };
    directory(service, &[used]).await?.agent(agent)
}

/// Neither service documents the order of these lists.
fn newest_first<T, Id>(objects: Vec<T>, row: fn(T) -> Listed<Id>) -> Vec<Listed<Id>> {
    let mut rows = Vec::from_iter(objects.into_iter().map(row));
    rows.sort_by_cached_key(|row| Reverse(time(&row.created_at)));
    rows
}
