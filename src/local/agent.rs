//! What an agent is asked.

use super::{
    backend::Backend,
    endpoint::{self, Chat, ChatError},
    process,
    step::{Step, StepError},
};

pub struct Assignment {
    /// Each earlier task of the session, with its last answer.
    pub history: Vec<(String, String)>,
    pub task: String,
    pub revision: Option<Revision>,
}

/// An answer that the grader sent back.
pub struct Revision {
    pub answer: String,
    pub notes: String,
}

pub async fn answer(
    agent: &Backend,
    system: Option<&str>,
    step: &Step<'_>,
    assignment: &Assignment,
) -> Result<String, StepError> {
    let answer = match agent {
        Backend::Command(command) => process::run(command, &assignment.stdin(), step).await?,
        Backend::Model(chat) => of_model(chat, system, step, assignment).await?,
    };
    Ok(answer.trim_end_matches(['\r', '\n']).into())
}

async fn of_model(
    chat: &Chat,
    system: Option<&str>,
    step: &Step<'_>,
    assignment: &Assignment,
) -> Result<String, StepError> {
    let mut messages = assignment.messages();
    messages.splice(..0, system.map(|prompt| ("system", prompt.to_owned())));
    let reply = match chat.complete(&messages, None, step).await {
        // Some models take no system role. Their prompt goes in front of the first message.
        Err(ChatError::Refused(why)) if system.is_some() && is_about_roles(&why) => {
            let (_, prompt) = messages.remove(0);
            messages[0].1.insert_str(0, &format!("{}\n\n", prompt.trim_end()));
            chat.complete(&messages, None, step).await?
        }
        reply => reply?,
    };
    Ok(endpoint::words(&reply).unwrap_or_default().into())
}

fn is_about_roles(refusal: &str) -> bool {
    ["role", "system message", "system prompt", "instruction"]
        .iter()
        .any(|word| refusal.to_lowercase().contains(word))
}

impl Assignment {
    fn stdin(&self) -> String {
        let task = &self.task;
        match &self.revision {
            Some(Revision { answer, notes }) => format!(
                "{task}\n\n## Your last answer\n\n{answer}\n\n## The grader's notes\n\n{notes}\n"
            ),
            None => format!("{task}\n"),
        }
    }

    fn messages(&self) -> Vec<(&'static str, String)> {
        // Some endpoints refuse a message with no text.
        let said = |answer: &str| {
            ("assistant", if answer.trim().is_empty() { "(no text)" } else { answer }.to_owned())
        };
        let mut messages: Vec<_> = self
            .history
            .iter()
            .flat_map(|(task, answer)| [("user", task.clone()), said(answer)])
            .collect();
        messages.push(("user", self.task.clone()));
        if let Some(Revision { answer, notes }) = &self.revision {
            let request = format!(
                "A grader sent this back:\n\n{notes}\n\nReply with the whole revised answer, and nothing else."
            );
            messages.extend([said(answer), ("user", request)]);
        }
        messages
    }
}
