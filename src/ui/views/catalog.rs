//! Outcomes, agents, environments, files and the key's identity.

use indicatif::HumanBytes;
use serde_json::Value;

use super::time_cell;
use crate::{
    model::{Agent, Environment, Networking, Outcome, Raw, RemoteFile, Rubric, Sandbox},
    ui::doc::{Block, Cell, Doc, Tone},
};

/// One object's row of a listing, as a list of fields.
fn as_fields(titles: &[&str], row: Vec<Cell>) -> Block {
    Block::Fields(titles.iter().map(|title| title.to_lowercase()).zip(row).collect())
}

const OUTCOME: [&str; 5] = ["ID", "NAME", "MOST ROUNDS", "CREATED", "DESCRIPTION"];

fn outcome_row(outcome: &Outcome) -> Vec<Cell> {
    let Outcome { id, name, description, max_iterations, created_at, .. } = outcome;
    vec![
        Cell::whole(id),
        Cell::prose(name),
        Cell::maybe(*max_iterations),
        time_cell(created_at),
        Cell::prose(description),
    ]
}

pub fn outcomes(outcomes: &[Outcome]) -> Block {
    Block::table(
        &["ID", "NAME", "ROUNDS", "CREATED", "DESCRIPTION"],
        outcomes.iter().map(outcome_row),
    )
}

pub fn outcome(outcome: &Outcome) -> Doc {
    let rubric = match &outcome.rubric {
        Some(Rubric::Text(text)) => Block::Quote(text.to_string()),
        Some(Rubric::File(id)) => Block::text(format!("In the file {id}")),
        None | Some(Rubric::Absent) => Block::text("The service did not send it."),
    };
    vec![as_fields(&OUTCOME, outcome_row(outcome)), Block::heading("Rubric"), rubric]
}

const AGENT: [&str; 5] = ["ID", "NAME", "VERSION", "MODEL", "GRADABLE"];

fn agent_row(agent: &Agent) -> Vec<Cell> {
    let gradable = match agent.ungradable {
        None => Cell::whole("yes").toned(Tone::Good),
        Some(why) => Cell::prose(format!("no: {why}")).toned(Tone::Doubtful),
    };
    vec![
        Cell::whole(&agent.id),
        Cell::prose(&agent.name),
        Cell::maybe(agent.version),
        Cell::maybe(agent.model.as_ref()),
        gradable,
    ]
}

pub fn agents(agents: &[Agent]) -> Block {
    Block::table(&AGENT, agents.iter().map(agent_row))
}

pub fn agent(agent: &Agent) -> Doc {
    let prompt = agent
        .system
        .iter()
        .flat_map(|system| [Block::heading("System prompt"), Block::Quote(system.clone())]);
    [as_fields(&AGENT, agent_row(agent))].into_iter().chain(prompt).collect()
}

const ENVIRONMENT: [&str; 4] = ["ID", "NAME", "CREATED", "CAN REACH"];

/// What follows "can reach".
pub fn reach(sandbox: &Sandbox) -> String {
    let Networking::Limited { hosts, package_managers, mcp_servers } = &sandbox.networking else {
        return "the whole web".into();
    };
    let mut places: Vec<_> = hosts.iter().map(String::as_str).collect();
    places.extend(package_managers.then_some("package registries"));
    places.extend(mcp_servers.then_some("the agent's MCP servers"));
    match places.as_slice() {
        [] => "nothing: no web, package registry or MCP server".into(),
        _ => format!("only {}", places.join(", ")),
    }
}

fn environment_row(environment: &Environment) -> Vec<Cell> {
    vec![
        Cell::whole(&environment.id),
        Cell::prose(&environment.name),
        time_cell(&environment.created_at),
        Cell::prose(environment.sandbox.as_ref().map_or("-".into(), reach)),
    ]
}

pub fn environments(environments: &[Environment]) -> Block {
    Block::table(&ENVIRONMENT, environments.iter().map(environment_row))
}

pub fn environment(environment: &Environment) -> Doc {
    let packages = environment.sandbox.iter().flat_map(|sandbox| &sandbox.packages);
    let packages: Vec<_> =
        packages.map(|package| format!("{}:{}", package.manager, package.name)).collect();
    let mut row = environment_row(environment);
    row.extend((!packages.is_empty()).then(|| Cell::prose(packages.join(", "))));
    vec![as_fields(&[ENVIRONMENT.as_slice(), &["PACKAGES"]].concat(), row)]
}

fn file_row(file: &RemoteFile) -> Vec<Cell> {
    vec![
        Cell::whole(&file.id),
        Cell::prose(&file.name),
        Cell::maybe(file.size.map(HumanBytes)),
        time_cell(&file.created_at),
    ]
}

pub fn files(files: &[RemoteFile]) -> Block {
    Block::table(&["ID", "NAME", "SIZE", "CREATED"], files.iter().map(file_row))
}

pub fn file(file: &RemoteFile) -> Doc {
    let mut row = file_row(file);
    row.extend(file.sha256.iter().map(Cell::prose));
    vec![as_fields(&["ID", "NAME", "SIZE", "CREATED", "SHA-256"], row)]
}

/// A small object, a field for each key.
pub fn summary(object: &Value) -> Doc {
    let fields = object.as_object().into_iter().flatten();
    vec![Block::Fields(
        fields
            .map(|(key, value)| {
                (key.replace('_', " "), Cell::prose(Raw::from(value.clone()).in_words()))
            })
            .collect(),
    )]
}
