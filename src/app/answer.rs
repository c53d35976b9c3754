//! Answers a question that a session waits on.

use std::{
    fmt,
    io::{self, IsTerminal},
};

use anyhow::Context as _;
use serde_json::{Map, Value, json};

use super::Context;
use crate::{
    api::{Service, Sessions},
    gate::Pause,
    model::{Action, Error, Field, PendingAction, Result, Session, SessionId},
    ui::{Status, doc::Tone},
};

type Given = Vec<(String, String)>;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    id: &'a str,
    prompt: &'a str,
    fields: &'a [Field],
}

impl Question<'_> {
    pub async fn send(
        self,
        service: &dyn Service,
        id: &SessionId,
        given: &Given,
    ) -> Result<Session> {
        let keys: Vec<_> = self.fields.iter().map(|field| field.key.as_str()).collect();
        let answered = service.answer(id, self.id, answers(given, self.fields)).await;
        answered.map_err(|error| {
            error.hint_on(400, format!("the question's fields are: {}", keys.join(", ")))
        })
    }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.prompt.is_empty() { "" } else { ": " };
        write!(out, "question {}{colon}{}", self.id, self.prompt)
    }
}

/// With nothing `given`, it asks on the terminal, and gives the id of the question that it asked.
pub async fn complete(
    context: &Context,
    id: &SessionId,
    call: Option<String>,
    given: Given,
) -> Result<(Option<String>, Given)> {
    context.require_vetta(
        "session answer",
        "use `vetta session send`, or `vetta session confirm` for a tool call",
    )?;
    if !given.is_empty() {
        return Ok((call, given));
    } else if !io::stdin().is_terminal() {
        return Err(Error::usage(
            "there is no answer, and no terminal to ask on",
            "give each field as --answer KEY=VALUE",
        ));
    }
    let vetta = context.vetta().await?;
    let pause = Pause::read(&vetta, &vetta.read(id).await?).await?;
    let Question { id, prompt, fields } = question(id, &pause.pending, call.as_deref(), false)?;
    Ok((Some(id.into()), ask(&context.ui.status, prompt, fields)?))
}

pub fn question<'a>(
    session: &SessionId,
    pending: &'a [PendingAction],
    call: Option<&'a str>,
    has_answers: bool,
) -> Result<Question<'a>> {
    let questions: Vec<_> = pending
        .iter()
        .filter(|pending| call.is_none_or(|call| call == pending.id))
        .filter_map(|PendingAction { id, action }| match action {
            Action::Question { prompt, fields } => Some(Question { id, prompt, fields }),
            Action::Tool(_) | Action::CustomTool(_) => None,
        })
        .collect();
    match (questions.as_slice(), call) {
        ([only], _) => Ok(*only),
        // The read may be stale, so send the answer and let the service refuse it if it is
        // wrong.
        ([], Some(id)) if has_answers => Ok(Question { id, prompt: "", fields: &[] }),
        ([], _) => Err(Error::usage(
            format!("{session} waits on no such question"),
            "`vetta session get` shows what is pending",
        )),
        (several, _) => {
            let ids: Vec<_> = several.iter().map(|question| question.id).collect();
            Err(Error::usage(
                format!("{session} waits on {} questions", ids.len()),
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

fn ask(status: &Status, prompt: &str, fields: &[Field]) -> Result<Given> {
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
