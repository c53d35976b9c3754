//! What Claude would refuse or ignore, found before any request.

use crate::{
    api::{
        checks::{at_most, reject_flags, rubric},
        transport::Upload,
    },
    model::{
        Error, KEY_TAG, Launch, Money, OutcomeChoice, OutcomeDraft, Result, SharedText, limits,
    },
};

const METADATA_PAIRS: usize = 16;
pub const UPLOAD_BYTES: usize = 500 * limits::MIB;
const MOUNTS: usize = 500;

pub fn launch(launch: &Launch) -> Result<()> {
    let ask_for_it = "ask for the format in the task, and check it in the rubric";
    reject_flags(
        "Claude",
        &[
            (launch.window.is_some(), "--window", "leave it out"),
            (launch.output_schema.is_some(), "--output-schema", ask_for_it),
            (launch.require_output, "--require-output", ask_for_it),
            (launch.identity.is_some(), "--identity", "leave it out"),
            (
                launch.metadata.len() > METADATA_PAIRS,
                "room for over 16 --metadata pairs",
                "give fewer",
            ),
            (launch.mounts.len() > MOUNTS, "room for over 500 --mount files", "mount an archive"),
        ],
    )?;
    if let Some(outcome) = &launch.outcome {
        task(inline(outcome)?, launch.message.as_ref())?;
    }
    if launch.environment.is_none() {
        return Err(Error::usage(
            "a session on Claude needs an environment",
            "give --environment; `vetta environment list` shows them, and `vetta environment create` makes one",
        ));
    }
    for (key, value) in &launch.metadata {
        at_most("metadata key", key, 64)?;
        at_most("metadata value", value, 512)?;
    }
    for mount in &launch.mounts {
        Upload::of(&mount.source, UPLOAD_BYTES).map_err(|error| error.at("--mount or `mounts`"))?;
    }
    launch.budget.map(cents).transpose().map(drop)
}

pub fn has_room_for_key(launch: &Launch) -> bool {
    launch.metadata.len() < METADATA_PAIRS && !launch.metadata.contains_key(KEY_TAG)
}

pub fn run_key(launch: &Launch) -> Result<()> {
    has_room_for_key(launch).then_some(()).ok_or_else(|| {
        Error::usage(
            format!("on Claude, --run-key needs the metadata key `{KEY_TAG}`"),
            format!("give at most {} --metadata pairs, and none with that key", METADATA_PAIRS - 1),
        )
    })
}

pub fn outcome(outcome: &OutcomeChoice) -> Result<()> {
    task(inline(outcome)?, None).map(drop)
}

pub fn inline(outcome: &OutcomeChoice) -> Result<&OutcomeDraft> {
    match outcome {
        OutcomeChoice::Inline(draft) => rubric(&draft.rubric, 262_144, "file_").map(|()| draft),
        OutcomeChoice::Stored(_) => Err(Error::usage(
            "Claude does not store outcomes, so none can be named",
            "give the outcome inline, with --rubric or --rubric-file",
        )),
    }
}

/// On Claude the outcome's description is the task, so the message is joined to it.
pub fn task(draft: &OutcomeDraft, message: Option<&SharedText>) -> Result<String> {
    match (message, draft.description.as_ref()) {
        (Some(message), Some(description)) => Ok(format!("{message}\n\n{description}")),
        (Some(only), None) | (None, Some(only)) => Ok(only.to_string()),
        (None, None) => Err(Error::usage(
            "the rubric has no task, and on Claude an outcome starts paid work at once",
            "say what to do with --description, or on a new session with --message",
        )),
    }
}

pub fn cents(amount: Money) -> Result<u64> {
    amount.whole_cents().ok_or_else(|| {
        Error::usage(
            format!("Claude counts whole cents, and {amount} is finer"),
            "use at most two decimals",
        )
    })
}
