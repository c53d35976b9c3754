//! Turns what a user asks for into Claude's request bodies.

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use regex::Regex;
use secrecy::ExposeSecret;

use super::{
    checks,
    wire::{self, AgentChoice, NewEvent},
};
use crate::{
    api::{Plan, transport::IdempotencyKey},
    model::{
        Checkout, Error, Launch, Money, Networking, OutcomeChoice, Result, Rubric, Sandbox,
        SharedText, excerpt,
    },
};

/// The key goes in the metadata, so that the session can be found again if the reply is lost.
pub fn session<'a>(plan: &'a Plan, key: &'a IdempotencyKey) -> Result<wire::NewSession<'a>> {
    let (launch, uploads) = (&plan.launch, &plan.prepared.uploads);
    let labels = &launch.metadata;
    let has_room = checks::has_room_for_key(launch);
    let mounts = launch.mounts.iter().zip(uploads);
    let files =
        mounts.map(|(mount, file_id)| wire::Resource::File { file_id, mount_path: &mount.target });
    let resources: Vec<_> = files.chain(repository(launch)).collect();
    Ok(wire::NewSession {
        agent: agent(launch),
        environment_id: launch.environment.as_ref(),
        metadata: wire::Metadata { labels, vetta_key: has_room.then(|| key.as_str()) },
        budget: launch.budget.map(budget).transpose()?,
        resources: (!resources.is_empty()).then_some(resources),
        title: launch.title.as_deref().map(title).filter(|title| !title.is_empty()),
        vault_ids: (!launch.vaults.is_empty()).then_some(&launch.vaults),
    })
}

/// Claude refuses control and format characters, and a title is often a commit's message.
fn title(text: &str) -> String {
    static UNSEEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[\p{Cc}\p{Cf}]").expect("the pattern is fixed"));
    UNSEEN.replace_all(&excerpt(text, usize::MAX), "").trim().into()
}

fn repository(launch: &Launch) -> Option<wire::Resource<'_>> {
    let repo = launch.repo.as_ref()?;
    Some(wire::Resource::GithubRepository {
        // Claude refuses the form that `git clone` is given.
        url: repo.url.trim_end_matches('/').trim_end_matches(".git"),
        authorization_token: launch.repo_token.as_ref().map(ExposeSecret::expose_secret),
        checkout: repo.checkout.as_ref().map(|checkout| match checkout {
            Checkout::Branch(name) => wire::Checkout::Branch { name },
            Checkout::Commit(sha) => wire::Checkout::Commit { sha },
        }),
    })
}

fn agent(launch: &Launch) -> AgentChoice<'_> {
    let id = &launch.agent;
    match (&launch.system, launch.agent_version) {
        (None, None) => AgentChoice::Latest(id),
        (None, Some(version)) => AgentChoice::Version { id, version },
        (Some(system), version) => AgentChoice::WithPrompt { id, system, version },
    }
}

pub fn budget(amount: Money) -> Result<wire::NewBudget> {
    let amount = checks::cents(amount)?.to_string();
    Ok(wire::NewBudget { max_list_cost: wire::NewCost { amount, currency: "USD" } })
}

/// The event that starts a new session's work, if it has any.
pub fn first_event(launch: &Launch) -> Result<Option<NewEvent<'_>>> {
    match (&launch.outcome, launch.message.as_ref()) {
        (Some(choice), task) => outcome(choice, task).map(Some),
        (None, task) => Ok(task.map(|task| message(task.get()))),
    }
}

pub fn message(text: Cow<'_, str>) -> NewEvent<'_> {
    NewEvent::Message { content: [wire::TextBlock { text }] }
}

pub fn outcome<'a>(
    choice: &'a OutcomeChoice,
    message: Option<&SharedText>,
) -> Result<NewEvent<'a>> {
    let draft = checks::inline(choice)?;
    Ok(NewEvent::DefineOutcome {
        description: checks::task(draft, message)?,
        rubric: match &draft.rubric {
            Rubric::Text(content) => wire::Rubric::Text { content },
            Rubric::File(file_id) => wire::Rubric::File { file_id },
            Rubric::Absent => {
                return Err(Error::usage("an outcome needs a rubric", OutcomeChoice::HINT));
            }
        },
        max_iterations: draft.max_iterations,
    })
}

pub fn environment<'a>(name: &'a str, sandbox: &'a Sandbox) -> wire::NewEnvironment<'a> {
    let networking = match &sandbox.networking {
        Networking::Unrestricted => wire::Networking::Unrestricted,
        Networking::Limited { hosts, package_managers, mcp_servers } => wire::Networking::Limited {
            allowed_hosts: (!hosts.is_empty()).then_some(hosts),
            allow_package_managers: package_managers.then_some(true),
            allow_mcp_servers: mcp_servers.then_some(true),
        },
    };
    let mut packages = BTreeMap::<_, Vec<_>>::new();
    for package in &sandbox.packages {
        packages.entry(package.manager.as_str()).or_default().push(package.name.as_str());
    }
    let packages = (!packages.is_empty()).then_some(packages);
    wire::NewEnvironment { name, config: wire::CloudConfig { networking, packages } }
}
