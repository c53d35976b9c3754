//! A model's tokens, and their price.

use std::{fmt, iter::Sum, ops::Add, str::FromStr};

use serde::{Deserialize, Serialize};

use super::money::Money;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tokens {
    pub input: u64,
    pub output: u64,
}

impl Add for Tokens {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_add(other.input),
            output: self.output.saturating_add(other.output),
        }
    }
}

impl Sum for Tokens {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in, {} out", self.input, self.output)
    }
}

/// For a million tokens.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Price {
    input: Money,
    output: Money,
}

impl Price {
    pub fn of(self, Tokens { input, output }: Tokens) -> Money {
        self.input.for_part_of_a_million(input) + self.output.for_part_of_a_million(output)
    }
}

/// Reads `IN/OUT`. Either may be zero.
impl FromStr for Price {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (input, output) = text.split_once('/')?;
            Some(Self {
                input: Money::parse(input.trim()).ok()?,
                output: Money::parse(output.trim()).ok()?,
            })
        };
        parse().ok_or("write the dollars for a million tokens as IN/OUT, such as 0.30/1.20, with at most six decimals")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_price_is_exact_and_never_rounds_down_to_nothing() {
        let cost = |price: &str, input, output| {
            price.parse::<Price>().unwrap().of(Tokens { input, output }).to_string()
        };
        assert_eq!(cost("2.5/1000", 4000, 9), "$0.019");
        assert_eq!(cost("0.30 / 1.20", 1_000_000, 2_000_000), "$2.70");
        assert_eq!(cost("0.01/0", 1, 500), "$0.000001");
        assert_eq!(cost("0/0", 100, 100), "$0.00");
    }

    #[test]
    fn a_malformed_price_is_refused() {
        for text in [
            "3",
            "3/",
            "/3",
            "1/2/3",
            "-1/2",
            "$1/$2",
            "0,3/1,2",
            "1e3/1",
            "nan/inf",
            "0.0000001/1",
        ] {
            assert!(text.parse::<Price>().is_err(), "{text}");
        }
    }
}
