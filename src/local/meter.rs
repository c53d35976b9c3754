//! What one session's models have used, and whether its budget allows another call.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::step::StepError;
use crate::{
    api::transport::{Fault, FaultKind},
    model::{Money, Price, Tokens},
};

/// What the runtime can count at all. It knows nothing of what a command spends.
#[derive(Clone, Copy, Default)]
pub struct Metered {
    pub tokens: bool,
    pub money: bool,
}

#[derive(Default)]
pub struct Meter {
    budget: Option<Money>,
    /// Of a step that calls no model.
    least_cost: Option<Money>,
    tally: Mutex<Tally>,
}

/// In each sum, `None` is an amount that is not known.
#[derive(Default)]
struct Tally {
    tokens: Option<Tokens>,
    step_cost: Option<Money>,
    /// All that is known to be spent.
    spent: Money,
    /// A model that has a price did not say what it used.
    is_uncounted: bool,
    is_calling: bool,
}

impl Meter {
    pub fn new(budget: Option<Money>, metered: Metered) -> Self {
        let least_cost = metered.money.then_some(Money::ZERO);
        let tally = Tally {
            tokens: metered.tokens.then(Tokens::default),
            step_cost: least_cost,
            ..Tally::default()
        };
        Self { budget, least_cost, tally: tally.into() }
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asked before each call of a model.
    pub fn check_budget(&self) -> Result<(), StepError> {
        match (self.budget, &*self.tally()) {
            (Some(budget), tally) if tally.spent >= budget => {
                Err(StepError::OverBudget(format!("was not asked, as the session has spent {} of its {budget}", tally.spent)))
            }
            (Some(_), Tally { is_uncounted: true, .. }) => Err(StepError::Unavailable(
                "was not asked: a reply had no token counts, so the budget cannot hold; leave out the budget or the price".into(),
            )),
            _ => Ok(()),
        }
    }

    /// A request may be billed though it is dropped, or its reply is lost.
    pub async fn during<T>(
        &self,
        request: impl Future<Output = Result<T, Fault>>,
    ) -> Result<T, Fault> {
        self.tally().is_calling = true;
        let reply = request.await;
        self.tally().is_calling = false;
        let is_lost = |fault: &Fault| {
            matches!(fault.kind, FaultKind::ReplyLost | FaultKind::NoReply)
                || fault.error.is_refusal(504)
        };
        if reply.as_ref().is_err_and(is_lost) {
            self.add(None, None);
        }
        reply
    }

    pub fn is_uncounted(&self) -> bool {
        self.tally().is_uncounted
    }

    pub fn add(&self, tokens: Option<Tokens>, price: Option<Price>) {
        let (mut tally, cost) =
            (self.tally(), price.zip(tokens).map(|(price, tokens)| price.of(tokens)));
        tally.tokens = [tally.tokens, tokens].into_iter().sum();
        tally.step_cost = [tally.step_cost, cost].into_iter().sum();
        tally.spent += cost.unwrap_or_default();
        tally.is_uncounted |= price.is_some() && tokens.is_none();
    }

    /// Gives what an answer or a grade cost, and the session's tokens so far.
    pub fn end_step(&self) -> (Option<Money>, Option<Tokens>) {
        let mut tally = self.tally();
        if std::mem::take(&mut tally.is_calling) {
            (tally.step_cost, tally.tokens) = (None, None);
        }
        (std::mem::replace(&mut tally.step_cost, self.least_cost), tally.tokens)
    }
}
