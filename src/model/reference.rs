//! An agent, environment, outcome or session as a user names it, and the id that a name stands for.

use std::{fmt, str::FromStr};

use serde_json::json;

use super::{AgentId, EnvironmentId, Error, OutcomeId, Result, SessionId, digest, nearest};

pub const LOCAL_AGENT: &str = "agt_local";

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reference<Id> {
    Id(Id),
    Name(String),
    /// `NAME@latest`
    Newest(String),
}

pub type AgentRef = Reference<AgentId>;
pub type EnvironmentRef = Reference<EnvironmentId>;
pub type OutcomeRef = Reference<OutcomeId>;

/// The id of something that also has a name.
pub trait NamedId: FromStr<Err = String> + Clone + PartialEq + fmt::Display {
    /// Also its command.
    const NOUN: &str;

    fn looks_like_one(text: &str) -> bool;
}

/// Claude's ids go on with a digit, which tells them from names such as `env_staging`.
fn is_claudes(text: &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

impl NamedId for AgentId {
    const NOUN: &str = "agent";

    fn looks_like_one(text: &str) -> bool {
        text.starts_with("agt_") || is_claudes(text, "agent_")
    }
}

impl NamedId for EnvironmentId {
    const NOUN: &str = "environment";

    fn looks_like_one(text: &str) -> bool {
        is_claudes(text, "env_")
    }
}

impl NamedId for OutcomeId {
    const NOUN: &str = "outcome";

    fn looks_like_one(text: &str) -> bool {
        text.starts_with("ocm_")
    }
}

/// A row of a listing.
pub struct Listed<Id> {
    pub id: Id,
    pub name: String,
    pub created_at: String,
}

impl<Id: NamedId> Reference<Id> {
    pub fn id_or_name(&self) -> String {
        match self {
            Self::Id(id) => id.to_string(),
            Self::Name(name) | Self::Newest(name) => name.clone(),
        }
    }

    pub fn is_name(&self) -> bool {
        !matches!(self, Self::Id(_))
    }

    /// For the checks that send no request, a name stands in for its id.
    pub fn provisional_id(&self) -> Id {
        let text = self.to_string();
        text.parse().or_else(|_| digest(&json!(text)).parse()).expect("a digest is a plain word")
    }

    /// `listed` has the newest first. An id of a form that we do not know is found there too.
    pub fn find_in(&self, listed: &[Listed<Id>]) -> Result<Id> {
        let (noun, name) = match self {
            Self::Id(id) => return Ok(id.clone()),
            Self::Name(name) | Self::Newest(name) => (Id::NOUN, name),
        };
        let has_the_id = listed.iter().find(|row| row.id.to_string() == *name);
        let named = Vec::from_iter(listed.iter().filter(|row| row.name == *name));
        match (has_the_id, named.as_slice(), self) {
            (Some(row), ..) => Ok(row.id.clone()),
            (_, [row], _) | (_, [row, ..], Self::Newest(_)) => Ok(row.id.clone()),
            (_, [], _) => Err(Error::usage(
                format!("no {noun} is named `{name}`"),
                match nearest(name, listed.iter().map(|row| row.name.as_str())) {
                    near if near.is_empty() => format!("`vetta {noun} list` shows the names"),
                    near => format!("did you mean `{}`?", near.join("` or `")),
                },
            )),
            (_, several, _) => {
                let rows = several.iter().map(|row| format!("\n  {}  {}", row.id, row.created_at));
                Err(Error::usage(
                    format!(
                        "{} {noun}s are named `{name}`:{}",
                        several.len(),
                        String::from_iter(rows)
                    ),
                    format!("give one of the ids, or `{name}@latest` for the newest"),
                ))
            }
        }
    }
}

impl<Id: NamedId> FromStr for Reference<Id> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let newest = text.strip_suffix("@latest");
        match newest {
            _ if newest.unwrap_or(text).trim().is_empty() => {
                Err(format!("it is blank; give an {}'s id or name", Id::NOUN))
            }
            Some(name) => Ok(Self::Newest(name.into())),
            None if Id::looks_like_one(text) => text.parse().map(Self::Id),
            None => Ok(Self::Name(text.into())),
        }
    }
}

/// As it is typed.
impl<Id: NamedId> fmt::Display for Reference<Id> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let suffix = if matches!(self, Self::Newest(_)) { "@latest" } else { "" };
        write!(out, "{}{suffix}", self.id_or_name())
    }
}

#[derive(Clone)]
pub enum SessionRef {
    Id(SessionId),
    Last,
}

impl FromStr for SessionRef {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "last" { Ok(Self::Last) } else { text.parse().map(Self::Id) }
    }
}

/// What a service lists, newest first. Without a listing, a name gets its provisional id.
#[derive(Default)]
pub struct Directory {
    pub agents: Option<Vec<Listed<AgentId>>>,
    pub environments: Option<Vec<Listed<EnvironmentId>>>,
}

fn id_of<Id: NamedId>(reference: &Reference<Id>, listed: Option<&[Listed<Id>]>) -> Result<Id> {
    listed.map_or_else(|| Ok(reference.provisional_id()), |listed| reference.find_in(listed))
}

impl Directory {
    pub fn agent(&self, agent: &AgentRef) -> Result<AgentId> {
        // The local runtime's one agent goes by any name, so that a script for a service runs there.
        let is_local =
            matches!(self.agents.as_deref(), Some([only]) if only.id.to_string() == LOCAL_AGENT);
        match id_of(agent, self.agents.as_deref()) {
            Err(_) if is_local => Ok(agent.provisional_id()),
            found => found,
        }
    }

    pub fn environment(&self, environment: &EnvironmentRef) -> Result<EnvironmentId> {
        id_of(environment, self.environments.as_deref())
    }

    /// Whether `agent`, if it is given, is not `other`, so that the other's version is not its own.
    pub fn is_another_agent(&self, agent: &Option<AgentRef>, other: &Option<AgentRef>) -> bool {
        let Some(id) = agent.as_ref().map(|agent| self.agent(agent).ok()) else { return false };
        // An id is how one chooses among agents that share a name.
        let has_that_name = |row: &Listed<AgentId>| {
            Some(&row.id) == id.as_ref() && *other == Some(AgentRef::Name(row.name.clone()))
        };
        id != other.as_ref().and_then(|other| self.agent(other).ok())
            && !self.agents.iter().flatten().any(has_that_name)
    }
}

/// What a session runs, and where.
#[derive(Default, Clone)]
pub struct Names {
    pub agent: Option<AgentRef>,
    pub environment: Option<EnvironmentRef>,
}

impl Names {
    pub fn or(self, defaults: Self) -> Self {
        Self {
            agent: self.agent.or(defaults.agent),
            environment: self.environment.or(defaults.environment),
        }
    }

    pub fn has_a_name(&self) -> bool {
        self.agent.iter().any(AgentRef::is_name) || self.environment.iter().any(Reference::is_name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stands_for_one_id_or_is_refused() {
        let rows = [("env_3", "ci"), ("env_2", "ci"), ("env_1", "env_staging"), ("odd", "data")];
        let listed = rows.map(|(id, name)| Listed::<EnvironmentId> {
            id: id.parse().unwrap(),
            name: name.into(),
            created_at: String::new(),
        });
        let find = |text: &str| match text.parse::<EnvironmentRef>().unwrap().find_in(&listed) {
            Ok(id) => id.to_string(),
            Err(error) => error.hint.unwrap(),
        };
        assert_eq!(
            ["ci@latest", "env_staging", "odd", "env_9"].map(find),
            ["env_3", "env_1", "odd", "env_9"]
        );
        assert_eq!(find("Data"), "did you mean `data`?");
        assert!(find("ci").contains("`ci@latest`"));
    }
}
