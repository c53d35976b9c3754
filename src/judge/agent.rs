//! What an agent is asked.

use super::{
    Backend, Chat, Step, StepError, command,
    thoughts::{THINK, after_thoughts},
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
    step: &Step<'_>,
    assignment: &Assignment,
) -> Result<String, StepError> {
    let answer = match agent {
        Backend::Command(line) => command::run(line, &assignment.stdin(), step).await?,
        Backend::Model(chat) => of_model(chat, assignment).await?,
    };
    Ok(answer.trim_end_matches(['\r', '\n']).into())
}

async fn of_model(chat: &Chat, assignment: &Assignment) -> Result<String, StepError> {
    let reply = chat.complete(&assignment.messages(), None).await?;
    let words = reply.as_deref().and_then(|reply| after_thoughts(reply, THINK));
    words.map(String::from).ok_or_else(|| {
        StepError::Unavailable(format!(
            "model {} replied with no text, or only thoughts",
            chat.model
        ))
    })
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
        let mut messages: Vec<_> = self
            .history
            .iter()
            .flat_map(|(task, answer)| [("user", task.clone()), ("assistant", answer.clone())])
            .collect();
        messages.push(("user", self.task.clone()));
        if let Some(Revision { answer, notes }) = &self.revision {
            let request = format!(
                "A grader sent this back:\n\n{notes}\n\nReply with the whole revised answer, and nothing else."
            );
            messages.extend([("assistant", answer.clone()), ("user", request)]);
        }
        messages
    }
}
