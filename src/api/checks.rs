//! The refusals that both providers make before any request.

use crate::model::{Error, Result, Rubric};

pub fn at_most(what: &str, text: &str, most: usize) -> Result<()> {
    match text.chars().count() {
        length if length > most => Err(Error::usage(
            format!("the {what} is too long: {length} characters, and the limit is {most}"),
            format!("shorten the {what}"),
        )),
        _ => Ok(()),
    }
}

pub fn rubric(rubric: &Rubric, most: usize, file_prefix: &str) -> Result<()> {
    match rubric {
        Rubric::Text(text) => at_most("rubric", &text.get(), most),
        Rubric::Absent => Ok(()),
        Rubric::File(id) if id.to_string().starts_with(file_prefix) => Ok(()),
        Rubric::File(id) => Err(Error::usage(
            format!("the rubric {id} is neither a local file nor a file id of this provider"),
            format!("check the path; ids here begin with `{file_prefix}`"),
        )),
    }
}

/// Refuses the first flag that was given. Each row is: given, the flag, what to do in its place.
pub fn reject_flags(provider: &str, flags: &[(bool, &str, &str)]) -> Result<()> {
    match flags.iter().find(|(given, ..)| *given) {
        Some((_, flag, instead)) => {
            Err(Error::usage(format!("{provider} has no {flag}"), *instead))
        }
        None => Ok(()),
    }
}
