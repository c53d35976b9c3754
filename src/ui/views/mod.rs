//! The tables of each object, as a `Doc`.

pub mod ab;
pub mod calibration;
pub mod cases;
pub mod catalog;
pub mod compare;
pub mod details;
pub mod dry_run;
pub mod events;
pub mod gate;
pub mod rates;
pub mod session;
pub mod sessions;
pub mod stats;
pub mod suite;
pub mod summary;

use super::doc::{Cell, Tone};
use crate::model::{Exit, GradeResult};

pub fn result_tone(result: &GradeResult) -> Tone {
    match result {
        GradeResult::Satisfied => Tone::Good,
        GradeResult::MaxIterationsReached | GradeResult::Failed => Tone::Bad,
        _ => Tone::Doubtful,
    }
}

pub fn exit_tone(exit: Exit) -> Tone {
    match exit {
        Exit::Success => Tone::Good,
        Exit::RubricNotMet
        | Exit::GraderFailed
        | Exit::Regression
        | Exit::Failure
        | Exit::Usage => Tone::Bad,
        _ => Tone::Doubtful,
    }
}

/// The last line of a gate.
pub fn closing_line(reason: &str, exit: Exit) -> String {
    format!("{reason} (exit {}: {})", exit.code(), exit.meaning())
}

fn result_cell(result: &GradeResult) -> Cell {
    Cell::whole(result).toned(result_tone(result))
}

/// People count rounds from 1, and the services their iterations from 0.
fn round_cell(iteration: Option<u64>) -> Cell {
    Cell::maybe(iteration.map(|iteration| iteration.saturating_add(1)))
}

/// A UTC time to the minute; any other form as it is.
fn time_cell(time: &str) -> Cell {
    let minute = time.get(..16).filter(|_| time.ends_with('Z') || time.ends_with("+00:00"));
    Cell::whole(minute.map_or(time.into(), |minute| minute.replace('T', " "))).toned(Tone::Faint)
}
