//! Exact amounts of US dollars.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

const MICRO_PER_DOLLAR: u64 = 1_000_000;
const MICRO_PER_CENT: u64 = 10_000;
/// Keeps every amount exact in JSON readers that use doubles.
const MOST_DOLLARS: u64 = 1_000_000_000;

/// Micro-USD.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(u64);

impl Money {
    pub const ZERO: Self = Self(0);

    pub fn from_cents(cents: u64) -> Option<Self> {
        cents.checked_mul(MICRO_PER_CENT).map(Self)
    }

    pub fn whole_cents(self) -> Option<u64> {
        self.0.is_multiple_of(MICRO_PER_CENT).then_some(self.0 / MICRO_PER_CENT)
    }

    pub fn times(self, count: usize) -> Self {
        Self(self.0.saturating_mul(count as u64))
    }

    /// What `count` cost at this much for a million. It rounds up, so that many small sums cannot
    /// add up to nothing.
    pub(super) fn for_part_of_a_million(self, count: u64) -> Self {
        Self(
            (u128::from(self.0) * u128::from(count))
                .div_ceil(1_000_000)
                .try_into()
                .unwrap_or(u64::MAX),
        )
    }

    /// To two digits, for the end of a scale.
    pub fn rounded_up(self) -> Self {
        let step = 10_u64.pow(self.0.max(1).ilog10().saturating_sub(1));
        Self(self.0.div_ceil(step).saturating_mul(step))
    }

    /// For a mean on a page: to three digits, or to the cent if that is finer.
    pub fn rounded(self) -> Self {
        let step = 10_u64.pow(self.0.max(1).ilog10().saturating_sub(2)).min(MICRO_PER_CENT);
        Self(self.0.saturating_add(step / 2) / step * step)
    }

    /// For a plot. Of nothing it is 0.
    pub fn share_of(self, whole: Self) -> f64 {
        self.0 as f64 / whole.0.max(1) as f64
    }

    /// How far it is above `other`.
    pub fn above(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The share of each of `count`, to the nearest micro-dollar.
    pub fn per(self, count: usize) -> Option<Self> {
        let count = count as u64;
        self.0.saturating_add(count / 2).checked_div(count).map(Self)
    }
}

/// Reads an amount above zero, as every budget and cap must be.
impl FromStr for Money {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Some(Self::parse(text)?)
            .filter(|amount| *amount > Self::ZERO)
            .ok_or("the amount must be above zero")
    }
}

impl Money {
    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = || whole.bytes().chain(fraction.bytes());
        if digits().next().is_none() || !digits().all(|b| b.is_ascii_digit()) {
            return Err("write dollars as a plain decimal, such as 2.50");
        }
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > 6 {
            return Err("the smallest step is 0.000001 dollars; use at most six decimals");
        }
        match format!("{whole}{fraction:0<6}").parse() {
            Ok(micro) if micro <= MOST_DOLLARS * MICRO_PER_DOLLAR => Ok(Self(micro)),
            _ => Err("the amount must be at most 1000000000 dollars"),
        }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = format!("{:06}", self.0 % MICRO_PER_DOLLAR);
        write!(f, "${}.{:0<2}", self.0 / MICRO_PER_DOLLAR, fraction.trim_end_matches('0'))
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dollars_convert_exactly() {
        let cases = [("2.01", 2_010_000), (".5", 500_000), ("0.0000010", 1), ("7", 7_000_000)];
        for (text, micro) in cases {
            assert_eq!(text.parse(), Ok(Money(micro)));
        }
        for bad in ["", ".", "0", "-1", "1e3", "1,50", "$1", "0.0000001", "99999999999999999999"] {
            assert!(bad.parse::<Money>().is_err(), "{bad:?}");
        }
    }

    #[test]
    fn a_mean_keeps_three_digits_and_its_cents() {
        let shown =
            [0, 7, 46_392, 999_600, 123_456_789].map(|micro| Money(micro).rounded().to_string());
        assert_eq!(shown, ["$0.00", "$0.000007", "$0.0464", "$1.00", "$123.46"]);
    }

    #[test]
    fn what_is_shown_reads_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let amount = Money(random.u64(1..10_000_000));
            assert_eq!(amount.to_string()[1..].parse(), Ok(amount));
        }
        assert_eq!(Money(80_000).to_string(), "$0.08");
    }
}
