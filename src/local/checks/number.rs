//! The last number in a text, as people and models write numbers.

use std::{fmt, sync::LazyLock};

use regex::{Captures, Regex};

/// Digits with the marks that may stand between them, and then perhaps an exponent.
const DIGITS: &str = r"\.?[0-9]+(?:[.,][0-9]+)*(?:[eE][-+]?[0-9]{1,4})?";

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!("(?<top>{DIGITS})(?:/(?<bottom>{DIGITS}))?")));
/// LaTeX, and the spaces that typesetters put between thousands.
static SEPARATOR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"([0-9])(?:\{,\}|,\\!|\\,|[\u{A0}\u{2009}\u{202F}])([0-9]{3})"));
static FRACTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\\[dt]?frac\{(-?[0-9.]+)\}\{([0-9.]+)\}"));
/// As in 1,200.50 and India's 1,20,000.
static GROUPED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[1-9][0-9]{0,2}(?:,[0-9]{2,3})*,[0-9]{3}(?:\.[0-9]+)?$"));
/// As in 1.200.000.
static DOTTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[1-9][0-9]{0,2}(?:\.[0-9]{3}){2,}$"));
/// As in 5 000 and 150 000, but not the list 100 200 300.
static SPACED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(^|[^0-9., ]|[^0-9] )([0-9]{1,2}(?: [0-9]{3})+|[0-9]{3} 0[0-9]{2}(?: [0-9]{3})*)(?-u:\b)",
    )
});
/// As in 3 1/2.
static MIXED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(^|[^0-9.,/])([0-9]{1,9}) ([0-9]{1,2})/([0-9]{1,2})(?-u:\b)"));
/// A minus, and the markup or currency that may stand between it and its digits.
static SIGN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[-\u{2010}-\u{2013}−﹣－](?:\*\*|\\[,!]|\}|\\|[A-Z]{0,2}\p{Sc})*$"));
/// As in 2,5 and 1.200,50.
static DECIMAL_COMMA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:[0-9]+|[0-9]{1,3}(?:\.[0-9]{3})+),[0-9]{1,2}|0,[0-9]+)$"));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is fixed")
}

#[derive(Debug)]
pub struct Number {
    written: String,
    top: Decimal,
    /// Of a fraction, or 1/2 would be the same as 3/2.
    bottom: Option<Decimal>,
}

/// Exact, however many digits it has.
#[derive(Debug, PartialEq)]
struct Decimal {
    is_negative: bool,
    /// With no zero at either end.
    digits: String,
    exponent: i64,
}

impl Number {
    pub fn last_in(text: &str) -> Option<Self> {
        let mut text = FRACTION.replace_all(text, "$1/$2").into_owned();
        // Twice, since two separators of one number share a digit.
        for _ in 0..2 {
            text = SEPARATOR.replace_all(&text, "$1,$2").into_owned();
        }
        let text = SPACED.replace_all(&text, |found: &Captures| {
            format!("{}{}", &found[1], found[2].replace(' ', ","))
        });
        let text = MIXED.replace_all(&text, |found: &Captures| {
            let [whole, top, bottom] =
                [2, 3, 4].map(|group| found[group].parse::<u64>().unwrap_or_default());
            if top < bottom {
                format!("{}{}/{bottom}", &found[1], whole * bottom + top)
            } else {
                found[0].into()
            }
        });
        let found = NUMBER.captures_iter(&text).last()?;
        let (whole, top) = (found.get(0)?, found.name("top")?.as_str());
        let before = &text[..whole.start()];
        // A stop after a word or another stop ends a sentence.
        let ends_a_sentence = top.starts_with('.')
            && before.ends_with(|c: char| c.is_alphanumeric() || ".)".contains(c));
        let (skipped, is_negative) =
            (usize::from(ends_a_sentence), !ends_a_sentence && ends_in_a_sign(before));
        Some(Self {
            written: format!(
                "{}{}",
                if is_negative { "-" } else { "" },
                &whole.as_str()[skipped..]
            ),
            top: Decimal::of(&top[skipped..], is_negative),
            bottom: found.name("bottom").map(|bottom| Decimal::of(bottom.as_str(), false)),
        })
    }

    fn value(&self) -> f64 {
        self.top.value() / self.bottom.as_ref().map_or(1.0, Decimal::value)
    }
}

/// A dash that joins two things, as in 10-12 or COVID-19, is none.
fn ends_in_a_sign(before: &str) -> bool {
    let before = SIGN.find(before).map(|sign| before[..sign.start()].trim_end_matches("**"));
    before.is_some_and(|before| {
        !before.ends_with(|c: char| c.is_ascii_alphanumeric() || ")%-".contains(c))
    })
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        let is_fraction = self.bottom.is_some() || other.bottom.is_some();
        let are_close = || (self.value() / other.value() - 1.0).abs() < 1e-14;
        (self.top == other.top && self.bottom == other.bottom) || (is_fraction && are_close())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}

impl Decimal {
    fn of(text: &str, is_negative: bool) -> Self {
        let (text, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (plain, is_negative) = if GROUPED.is_match(text) {
            (text.replace(',', ""), is_negative)
        } else if DECIMAL_COMMA.is_match(text) || DOTTED.is_match(text) {
            (text.replace('.', "").replace(',', "."), is_negative)
        } else {
            // A list, a date or a version ends with a number of its own.
            let last = text.rsplit(',').next().unwrap_or(text);
            let last = if last.matches('.').count() > 1 {
                last.rsplit('.').next().unwrap_or(last)
            } else {
                last
            };
            (last.into(), is_negative && last == text)
        };
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let all = format!("{whole}{fraction}");
        let (digits, zeros) = (all.trim_matches('0'), all.len() - all.trim_end_matches('0').len());
        let exponent =
            exponent.parse::<i64>().unwrap_or_default() + zeros as i64 - fraction.len() as i64;
        match digits.is_empty() {
            true => Self { is_negative: false, digits: String::new(), exponent: 0 },
            false => Self { is_negative, digits: digits.into(), exponent },
        }
    }

    fn value(&self) -> f64 {
        let sign = if self.is_negative { "-" } else { "" };
        format!("{sign}0{}e{}", self.digits, self.exponent).parse().unwrap_or(f64::NAN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_number_is_read_as_it_was_meant() {
        for (text, same, other) in [
            ("3 boxes make $1,200.00.", "1200", "200"),
            ("So 3 * 400 = 1200\n#### 1200", "1.2e3", "400"),
            ("It fell to **-5** degrees", "−5.0", "5"),
            ("a loss of -$1,000", "$-1000", "1000"),
            ("pages 10-12", "12", "-12"),
            ("- 7", "7", "-7"),
            ("答案是-3", "-3", "3"),
            ("about .5", "0.50", "5"),
            ("Let me see...5", "5", "0.5"),
            ("-0.0", "0", "1"),
            ("1,2,3", "3", "123"),
            ("12,34,567 rupees", "1234567", "567"),
            ("2,5 kg", "2.5", "5"),
            ("0,125", "1/8", "125"),
            ("1.200,50 €", "1200.5", "50"),
            (r"\boxed{1{,}200{,}000}", "1200000", "0"),
            (r"$-\frac{3}{4}$", "-0.75", "4"),
            ("1/2", "2/4", "3/2"),
            ("3 1/2 cups", "3.5", "1/2"),
            ("1.200.000", "1200000", "0"),
            ("About 5 000.", "5000", "3 000"),
            ("100 200 300", "300", "100200300"),
            ("It is \u{2011}5", "-**5**", "5"),
            (r"\text{-}5", "-R$5", "5"),
            ("**10**-**12**", "12", "-12"),
            (
                "12345678901234567890123",
                "12,345,678,901,234,567,890,123",
                "12345678901234567890124",
            ),
        ] {
            let number = |text| Number::last_in(text).unwrap();
            assert_eq!(number(text), number(same), "{text}");
            assert_ne!(number(text), number(other), "{text}");
        }
        assert!(Number::last_in("none, or - so.").is_none());
    }
}
