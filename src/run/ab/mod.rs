//! `suite ab`: two agents side by side, until the evidence says whether the new one is worse.

mod baseline;
mod conclude;
mod design;
mod forecast;
#[cfg(test)]
mod measurements;
mod reason;
mod rounds;
mod sequence;

pub use baseline::{Baseline, OldAgent, StoredBaseline, check_other_work};
pub use design::{AbDesign, SizeEstimate};
pub use forecast::Forecast;
pub use rounds::Rounds;
pub use sequence::{ARMS, Sequence};
