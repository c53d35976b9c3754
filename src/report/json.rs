//! The JSON report as a file. It is a suite's report even where the command had no result.

use std::io::{self, Write};

use crate::{
    results::{Report, SuiteReport},
    ui::write_json,
};

pub const MARK: &str = "{\n  \"format\": 1,\n  \"passed\": ";

pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    match report.has_output() {
        true => write_json(out, report),
        false => write_json(out, &SuiteReport::empty(report.exit(), report.reason().into())),
    }
}
