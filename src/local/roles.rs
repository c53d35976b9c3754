//! An agent and a grader, with the time that each step gets.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{
    Endpoint, LocalSettings, RoleSettings, Setup,
    agent::{self, Assignment},
    backend::Backend,
    endpoint::Chat,
    grader::{self, Verdict},
    meter::Metered,
    step::{Step, StepError, Submission},
};
use crate::{
    api::transport::Transport,
    model::{Error, Result},
};

#[derive(Default)]
pub struct LocalAgent {
    /// Without one, each session must bring its answer.
    pub backend: Option<Backend>,
    /// The prompt of an agent that is a model.
    pub system: Option<String>,
}

pub struct Roles {
    pub agent: LocalAgent,
    /// The old side of an A/B test. The same grader judges both.
    pub baseline: Option<LocalAgent>,
    /// Without one, only sessions with no outcome can be served.
    pub grader: Option<Backend>,
    /// For each answer and each grade.
    pub step_timeout: Duration,
    pub metered: Metered,
    /// For a session that is given no other.
    pub setup: Arc<Setup>,
}

impl Roles {
    /// `connect` is called for each model, and not at all where there are only commands.
    pub fn new(
        settings: &LocalSettings,
        connect: impl Fn(Endpoint) -> Result<Transport>,
    ) -> Result<Self> {
        let backend = |role: &RoleSettings, model: Option<&String>, endpoint| {
            Ok::<_, Error>(match (&role.command, model.cloned()) {
                (Some(command), _) => Some(Backend::Command(command.clone())),
                (None, Some(model)) => Some(Backend::Model(
                    Chat {
                        endpoint,
                        transport: connect(endpoint)?,
                        model,
                        price: role.price,
                        parameters: role.parameters.clone(),
                    }
                    .into(),
                )),
                (None, None) => None,
            })
        };
        let agent = |role: &RoleSettings| match backend(role, role.model.as_ref(), Endpoint::Model)?
        {
            None => {
                Err(Error::usage("the local runtime needs an agent", "give --agent-cmd or --model"))
            }
            backend => Ok(LocalAgent { backend, system: role.system.clone() }),
        };
        let roles = Self {
            agent: if settings.has_known_answers {
                LocalAgent::default()
            } else {
                agent(&settings.agent)?
            },
            baseline: settings.baseline.as_ref().map(agent).transpose()?,
            grader: backend(
                &settings.grader,
                settings.grading_model(),
                settings.grading_endpoint(),
            )?,
            step_timeout: settings.step_timeout(),
            metered: settings.metered(),
            setup: settings.setup()?.into(),
        };
        if !settings.has_no_rubric && roles.grader.is_none() {
            let hint =
                "give --grader-cmd or --grader-model, or in a suite `grader_model` under [local]";
            return Err(Error::usage("the local runtime needs a grader", hint));
        }
        Ok(roles)
    }

    pub fn has_command(&self) -> bool {
        let agents = [&self.agent].into_iter().chain(&self.baseline).map(|agent| &agent.backend);
        agents.chain([&self.grader]).any(|backend| matches!(backend, Some(Backend::Command(_))))
    }

    /// The text for a session's `model`. It names the grader too, so that comparisons see a change.
    pub fn model(&self, agent: &LocalAgent) -> String {
        let agent = agent.backend.as_ref().map_or("known answers", Backend::name);
        match self.grader.as_ref().map(Backend::name).filter(|grader| *grader != agent) {
            Some(grader) => format!("{agent}, graded by {grader}"),
            None => agent.into(),
        }
    }

    /// Journals hold a digest of this text and of `model`, so their wording must not change.
    pub fn describe(&self, agent: &LocalAgent) -> String {
        let prompt = agent.system.as_ref().map(|text| format!(" The agent's prompt is:\n\n{text}"));
        format!(
            "The agent is {}. The grader is {}. Each step has {}.{}",
            agent.backend.as_ref().map_or("absent".into(), Backend::describe),
            self.grader.as_ref().map_or("absent".into(), Backend::describe),
            humantime::format_duration(self.step_timeout),
            prompt.unwrap_or_default()
        )
    }

    pub async fn answer(
        &self,
        LocalAgent { backend, system }: &LocalAgent,
        step: &Step<'_>,
        assignment: &Assignment,
    ) -> Result<String, StepError> {
        let Some(agent) = backend else {
            return step.setup.answer.clone().ok_or(StepError::Unavailable("is missing".into()));
        };
        timeout(self.step_timeout, agent::answer(agent, system.as_deref(), step, assignment))
            .await
            .map_err(|_| agent.timed_out(self.step_timeout))?
    }

    pub async fn grade(
        &self,
        step: &Step<'_>,
        submission: &Submission<'_>,
    ) -> Result<Verdict, StepError> {
        let Some(grader) = &self.grader else {
            let why = "is missing; give --grader-cmd or --grader-model";
            return Err(StepError::Failed(why.into()));
        };
        timeout(self.step_timeout, grader::grade(grader, step, submission))
            .await
            .map_err(|_| grader.timed_out(self.step_timeout))?
    }
}
