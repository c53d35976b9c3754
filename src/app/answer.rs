//! Answers a question that a session waits on.

use std::io::{self, IsTerminal};

use anyhow::Context as _;
use serde_json::{Map, Value, json};

use super::Context;
use crate::{
    api::Sessions,
    model::{Action, Error, Field, Result, Session, SessionId},
    ui::{Status, doc::Tone},
};

/// With nothing `given`, it asks on the terminal.
pub async fn answer(
    context: &Context,
    id: &SessionId,
    call: Option<&str>,
    given: Vec<(String, String)>,
) -> Result<Session> {
    context.require_vetta(
        "session answer",
        "use `vetta session send`, or `vetta session confirm` for a tool call",
    )?;
    if given.is_empty() && !io::stdin().is_terminal() {
        return Err(Error::usage(
            "there is no answer, and no terminal to ask on",
            "give each field as --answer KEY=VALUE",
        ));
    }
    let vetta = context.vetta().await?;
    let session = vetta.read(id).await?;
    let (call, prompt, fields) = question(&session, call, !given.is_empty())?;
    let given = if given.is_empty() { ask(&context.ui.status, prompt, fields)? } else { given };
    let keys: Vec<_> = fields.iter().map(|field| field.key.as_str()).collect();
    let answered = vetta.answer(id, call, answers(&given, fields)).await;
    answered.map_err(|error| {
        error.hint_on(400, format!("the question's fields are: {}", keys.join(", ")))
    })
}

/// The question's id, prompt and fields.
fn question<'a>(
    session: &'a Session,
    call: Option<&'a str>,
    has_answers: bool,
) -> Result<(&'a str, &'a str, &'a [Field])> {
    let pending = session.stop.iter().flat_map(|stop| &stop.pending);
    let questions: Vec<_> = pending
        .filter(|pending| call.is_none_or(|call| call == pending.id))
        .filter_map(|pending| match &pending.action {
            Action::Question { prompt, fields } => {
                Some((pending.id.as_str(), prompt.as_str(), fields.as_slice()))
            }
            Action::Tool(_) | Action::CustomTool(_) => None,
        })
        .collect();
    match (questions.as_slice(), call) {
        ([only], _) => Ok(*only),
        // The read may be stale, so send the answer and let the service refuse it if it is
        // wrong.
        ([], Some(call)) if has_answers => Ok((call, "", &[])),
        ([], _) => Err(Error::usage(
            format!("{} waits on no such question", session.id),
            "`vetta session get` shows what is pending",
        )),
        (several, _) => {
            let ids: Vec<_> = several.iter().map(|(id, ..)| *id).collect();
            Err(Error::usage(
                format!("{} waits on {} questions", session.id, ids.len()),
                format!("choose one with --tool-call: {}", ids.join(", ")),
            ))
        }
    }
}

fn answers(given: &[(String, String)], fields: &[Field]) -> Map<String, Value> {
    let answer = |(key, first): &(String, String)| {
        let all: Vec<_> =
            given.iter().filter(|(other, _)| other == key).map(|(_, value)| value).collect();
        let is_list =
            all.len() > 1 || fields.iter().any(|field| field.key == *key && field.multiple);
        (key.clone(), if is_list { json!(all) } else { json!(first) })
    };
    given.iter().map(answer).collect()
}

fn ask(status: &Status, prompt: &str, fields: &[Field]) -> Result<Vec<(String, String)>> {
    status.alert(Tone::Strong, prompt);
    let mut given = Vec::new();
    for field in fields {
        let options: String = field
            .options
            .iter()
            .zip(1..)
            .map(|(option, number)| format!("\n  {number}. {option}"))
            .collect();
        let (optional, several) = (
            if field.optional { " (optional)" } else { "" },
            if field.multiple { " (several, with commas)" } else { "" },
        );
        status.alert(Tone::Plain, &format!("{}{optional}{several}:{options}", field.label));
        let mut line = String::new();
        io::stdin().read_line(&mut line).context("cannot read the answer")?;
        if line.trim().is_empty() && !field.optional {
            return Err(Error::usage(
                format!("`{}` needs an answer", field.key),
                "nothing was sent; run the command again",
            ));
        }
        for value in line
            .split(|c| c == ',' && field.multiple)
            .map(str::trim)
            .filter(|value| !value.is_empty())
        {
            let by_number = value
                .parse()
                .ok()
                .and_then(|number: usize| field.options.get(number.checked_sub(1)?));
            let chosen = field.options.iter().find(|option| *option == value).or(by_number);
            given.push((field.key.clone(), chosen.map_or(value, String::as_str).to_owned()));
        }
    }
    Ok(given)
}
