//! `suite ab`: two agents side by side, until the evidence says whether the new one is worse.

mod baseline;
mod conclude;
mod design;
mod forecast;
mod guards;
#[cfg(test)]
mod measurements;
#[cfg(test)]
mod population;
mod reason;
mod rounds;
mod sample;
mod sequence;
mod tally;

pub use baseline::{Baseline, OldAgent, StoredBaseline, check_other_work};
pub use design::{AbDesign, SizeEstimate};
pub use forecast::Forecast;
pub use guards::{Guard, Guards};
pub use rounds::Rounds;
use sample::Sample;
pub use sequence::{ARMS, Sequence};
pub use tally::Tally;
