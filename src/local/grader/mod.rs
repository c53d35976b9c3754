//! Asks a grader for its verdict.

mod marks;
mod prompt;
#[cfg(test)]
mod properties;
mod reply;
mod verdict;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    ShellCommand,
    backend::Backend,
    endpoint::{Chat, ChatError},
    process,
    step::{Step, StepError, Submission, TrialInfo},
};
use crate::{
    api::transport::parse_json,
    model::{Parts, excerpt},
};
pub use prompt::marked_off;
use verdict::RESULTS;
pub use verdict::Verdict;

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct CommandInput<'a> {
    #[serde(flatten)]
    submission: &'a Submission<'a>,
    iteration: u8,
    case: Option<&'a str>,
    row: Option<&'a RawValue>,
}

pub async fn grade(
    grader: &Backend,
    step: &Step<'_>,
    submission: &Submission<'_>,
) -> Result<Verdict, StepError> {
    match grader {
        Backend::Command(command) => of_command(command, step, submission).await,
        Backend::Model(chat) => of_model(chat, step, submission).await,
    }
}

/// Asks once more without the schema, which some servers refuse and some models stumble over.
async fn of_model(
    chat: &Chat,
    step: &Step<'_>,
    submission: &Submission<'_>,
) -> Result<Verdict, StepError> {
    let parts = &Parts::of(submission.rubric, step.trial.cells.iter().cloned());
    // Not every model takes a system role.
    let messages = &[("user", prompt::text(submission, parts, step.workdir().is_some()))];
    let texts = submission.files.iter().filter_map(|file| file.text.as_deref());
    let agents_words = Vec::from_iter(texts.chain([submission.answer])).join("\n");
    let read = |text: String| {
        reply::read(&text, &agents_words, parts).map_err(|why| {
            StepError::Failed(format!(
                "gave no readable verdict: {why}. It replied: {}",
                start_of(&text)
            ))
        })
    };
    match chat.complete(messages, Some(prompt::schema(parts)), step).await.map(read) {
        Ok(Ok(verdict)) => Ok(verdict),
        // The judge's slip must not count as the agent's overspending.
        Ok(Err(unreadable)) if step.meter.check_budget().is_err() => Err(unreadable),
        Ok(Err(_)) | Err(ChatError::Refused(_)) => read(chat.complete(messages, None, step).await?),
        Err(broken) => Err(broken.into()),
    }
}

async fn of_command(
    command: &ShellCommand,
    step: &Step<'_>,
    submission: &Submission<'_>,
) -> Result<Verdict, StepError> {
    let output = &process::run(command, &command_input(step, submission), step).await?;
    let json = parse_json(output).unwrap_or_default();
    let result = json["result"].as_str().filter(|result| RESULTS.contains(result));
    result.map(|result| Verdict::with_details(result.into(), &json)).ok_or_else(|| {
        StepError::Failed(format!(
            "gave no readable verdict. It must print one JSON object whose `result` is satisfied, \
             needs_revision or failed, and it printed: {}",
            start_of(output)
        ))
    })
}

/// The stdin of a grader command or a check's.
pub fn command_input(step: &Step<'_>, submission: &Submission<'_>) -> String {
    let TrialInfo { case, row, .. } = step.trial;
    let input = CommandInput {
        submission,
        iteration: step.iteration,
        case: case.as_deref(),
        row: row.as_deref(),
    };
    serde_json::to_string(&input).expect("its keys are strings") + "\n"
}

fn start_of(text: &str) -> String {
    if text.trim().is_empty() { "nothing".into() } else { excerpt(text, 300) }
}
