//! What Vetta would refuse or ignore, found before any request.

use crate::{
    api::checks::{at_most, reject_flags, rubric},
    model::{Error, Launch, OutcomeChoice, OutcomeDraft, Result, SharedText},
};

const ON_CLAUDE: &str = "leave it out, or add --provider claude";

pub fn launch(launch: &Launch) -> Result<()> {
    reject_flags(
        "Vetta",
        &[
            (launch.environment.is_some(), "--environment", ON_CLAUDE),
            (
                launch.system.is_some(),
                "--system-file on a session",
                "make a version with `vetta agent update --system-file`, then run it with --agent-version",
            ),
            (
                !launch.mounts.is_empty(),
                "--mount or `mounts`",
                "upload the file with `vetta file upload`, and put its id in the message",
            ),
            (launch.title.is_some(), "--title", "tag the session with --metadata KEY=VALUE"),
            (!launch.vaults.is_empty(), "--vault or `vaults`", ON_CLAUDE),
            (launch.repo.is_some(), "--repo or `repo`", ON_CLAUDE),
        ],
    )?;
    if launch.message.is_none() {
        return Err(Error::usage(
            "a session needs a message",
            "give the task with --message or --message-file",
        ));
    }
    launch.outcome.as_ref().map_or(Ok(()), outcome)
}

pub fn outcome(outcome: &OutcomeChoice) -> Result<()> {
    match outcome {
        OutcomeChoice::Stored(_) => Ok(()),
        OutcomeChoice::Inline(inline) => draft(inline),
    }
}

pub fn draft(draft: &OutcomeDraft) -> Result<()> {
    at_most(
        "description",
        &draft.description.as_ref().map(SharedText::get).unwrap_or_default(),
        4_000,
    )?;
    rubric(&draft.rubric, 100_000, "fil_")
}
