//! `suite ab`: two agents side by side, until the evidence says whether the new one is worse.

mod baseline;
mod conclude;
mod design;
mod evidence;
mod forecast;
#[cfg(test)]
mod measurements;
mod reason;
mod result;
mod rounds;
mod sequence;

pub use baseline::{Baseline, OldAgent, StoredBaseline, check_other_work, same_work};
pub use design::{AbDesign, SizeEstimate};
pub use evidence::{Answer, Evidence, Margin, NEEDED};
pub use forecast::Forecast;
pub use result::{AbReport, AbSummary, Decision, Point};
pub use rounds::Rounds;
pub use sequence::{ARMS, Limit, Sequence};
