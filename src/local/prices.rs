//! Which of the local runtime's models have a price.

use std::collections::HashMap;

use super::{endpoint::Endpoint, meter::Metered, settings::LocalSettings};
use crate::model::{Error, Price, Result};

impl LocalSettings {
    /// One model at one address has one price, whichever roles it has.
    pub(super) fn share_prices(&mut self) -> Result<()> {
        let at = |model: Option<&String>, endpoint| {
            Some((model?.clone(), self.url(endpoint).to_owned()))
        };
        let models = [
            at(self.agent.model.as_ref(), Endpoint::Model),
            at(self.grading_model(), self.grading_endpoint()),
            at(self.baseline.as_ref().and_then(|old| old.model.as_ref()), Endpoint::Model),
        ];
        let roles = [&mut self.agent, &mut self.grader].into_iter().chain(&mut self.baseline);
        let roles =
            Vec::from_iter(roles.zip(models).filter_map(|(role, model)| Some((role, model?))));
        let mut prices = HashMap::new();
        for (price, model) in roles.iter().filter_map(|(role, model)| Some((role.price?, model))) {
            if prices.insert(model.clone(), price).is_some_and(|other| other != price) {
                return Err(Error::usage(
                    format!("the model {} has two prices", model.0),
                    "give its price once, for all of its roles",
                ));
            }
        }
        for (role, model) in roles {
            role.price = prices.get(&model).copied();
        }
        Ok(())
    }

    /// Each model that will be asked, with its price and the flag for that.
    pub(super) fn models(&self) -> impl Iterator<Item = (&String, Option<Price>, &'static str)> {
        let old = self.baseline.iter().map(|old| (old, "--baseline-price"));
        let agents = [(&self.agent, "--model-price")]
            .into_iter()
            .chain(old)
            .filter(|_| !self.has_known_answers);
        let agents =
            agents.filter_map(|(role, flag)| Some((role.model.as_ref()?, role.price, flag)));
        agents.chain(self.grading_model().map(|model| (model, self.grader.price, "--grader-price")))
    }

    pub fn metered(&self) -> Metered {
        Metered {
            tokens: self.models().next().is_some(),
            money: self.models().any(|(_, price, _)| price.is_some()),
        }
    }

    /// Why a budget or a cap could not hold, if it could not.
    pub fn check_prices(&self) -> Result<()> {
        match self.models().find(|(_, price, _)| price.is_none()) {
            Some((model, _, flag)) => Err(Error::usage(
                format!("the model {model} has no price"),
                format!("give {flag} IN/OUT, in dollars for a million tokens; 0/0 if it is free"),
            )),
            None if !self.metered().money => Err(Error::usage(
                "no model runs, and what a command spends is not known",
                "leave it out; only a model with a --model-price or --grader-price has a cost",
            )),
            None => Ok(()),
        }
    }
}
