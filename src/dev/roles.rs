//! The agent and the grader: what each is given, and the time that it gets.

use std::time::Duration;

use serde_json::json;

use super::{
    Chat, child,
    store::StoredOutcome,
    verdict::{self, Verdict},
};

pub enum Role {
    Command(String),
    Model(Chat),
}

pub struct Cast {
    pub agent: Role,
    /// `None` serves only sessions with no outcome.
    pub grader: Option<Role>,
    /// For each answer and each grade.
    pub step_timeout: Duration,
}

/// What the agent has to go on.
pub struct Brief {
    pub session: String,
    pub history: Vec<(String, String)>,
    pub task: String,
    pub iteration: u8,
    /// Its last answer, and the grader's notes on that.
    pub revision: Option<(String, String)>,
}

/// Why a step gave nothing, in words that follow "the agent" or "the grader".
pub enum Setback {
    Own(String),
    Endpoint(String),
}

impl Role {
    fn name(&self) -> &str {
        match self {
            Self::Command(_) => "command",
            Self::Model(chat) => &chat.model,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Command(command) => format!("the command `{command}`"),
            Self::Model(chat) => format!("the model {}", chat.model),
        }
    }
}

impl Cast {
    /// What a session gives as its model. On the services, that is the grader's too.
    pub fn model(&self) -> String {
        let agent = self.agent.name();
        match self.grader.as_ref().map(Role::name).filter(|grader| *grader != agent) {
            Some(grader) => format!("{agent}, graded by {grader}"),
            None => agent.into(),
        }
    }

    pub fn describe(&self) -> String {
        format!(
            "The agent is {}. The grader is {}. Each step has {}.",
            self.agent.describe(),
            self.grader.as_ref().map_or("absent".into(), Role::describe),
            humantime::format_duration(self.step_timeout)
        )
    }

    /// A command that is late is at fault itself. Of a model, it may be the network.
    async fn in_time(
        &self,
        blame: fn(String) -> Setback,
        step: impl Future<Output = Result<String, Setback>>,
    ) -> Result<String, Setback> {
        let late = || {
            blame(format!(
                "took longer than {}; --step-timeout sets that",
                humantime::format_duration(self.step_timeout)
            ))
        };
        tokio::time::timeout(self.step_timeout, step).await.map_err(|_| late())?
    }

    pub async fn answer(&self, brief: &Brief) -> Result<String, Setback> {
        let Brief { history, task, revision, .. } = brief;
        let answer = match &self.agent {
            Role::Command(command) => {
                let input = match revision {
                    Some((answer, notes)) => format!(
                        "{task}\n\n## Your last answer\n\n{answer}\n\n## The grader's notes\n\n{notes}\n"
                    ),
                    None => format!("{task}\n"),
                };
                self.in_time(Setback::Own, child::run(command, &input, brief)).await?
            }
            Role::Model(chat) => {
                let mut messages: Vec<_> = history
                    .iter()
                    .flat_map(|(task, answer)| {
                        [("user", task.clone()), ("assistant", answer.clone())]
                    })
                    .collect();
                messages.push(("user", task.clone()));
                if let Some((answer, notes)) = revision {
                    let request = format!(
                        "A grader sent this back:\n\n{notes}\n\nReply with the whole revised answer, and nothing else."
                    );
                    messages.extend([("assistant", answer.clone()), ("user", request)]);
                }
                self.in_time(Setback::Endpoint, chat.complete(&messages, None)).await?
            }
        };
        Ok(answer.trim_end_matches(['\r', '\n']).into())
    }

    pub async fn grade(
        &self,
        brief: &Brief,
        outcome: &StoredOutcome,
        answer: &str,
    ) -> Result<Verdict, Setback> {
        let case = json!({
            "description": outcome.description,
            "rubric": outcome.rubric,
            "answer": answer,
            "iteration": brief.iteration,
        });
        match &self.grader {
            None => Err(Setback::Own("is missing; give --grader-cmd or --grader-model".into())),
            Some(Role::Command(command)) => Verdict::read(
                &self
                    .in_time(Setback::Own, child::run(command, &format!("{case}\n"), brief))
                    .await?,
            ),
            Some(Role::Model(chat)) => {
                let messages = [("system", verdict::PROMPT.into()), ("user", format!("{case:#}"))];
                let asking = chat.complete(&messages, Some(verdict::schema()));
                Verdict::of_model(&self.in_time(Setback::Endpoint, asking).await?, answer)
            }
        }
    }
}
