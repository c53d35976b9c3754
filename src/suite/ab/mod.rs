//! `suite ab`: two agents side by side, until the evidence says whether the new one is worse.

mod evidence;
mod forecast;
#[cfg(test)]
mod measurements;
mod rounds;
mod sequence;

pub use evidence::{Answer, Evidence, Margin, NEEDED};
pub use forecast::{Forecast, roughly};
pub use rounds::Rounds;
pub use sequence::{ARMS, Limit, Next, Sequence};
