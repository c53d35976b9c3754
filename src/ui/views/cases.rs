//! Cases in whole: the task, and each trial's answer and grades.

use std::collections::HashMap;

use super::{
    exit_tone,
    gate::answer_and_rounds,
    rates::{cost_fields, exit_mark, share, status_word},
};
use crate::{
    model::{SharedText, exact_percent},
    results::{CalibrationReport, SuiteReport, Trial, TrialStatus, ab::AbReport},
    ui::doc::{Block, Cell, Doc, Tone},
};

pub fn of_run(report: &SuiteReport) -> Doc {
    let cases = report.worst_cases().into_iter().flat_map(|case| {
        let counts = case.summary.counts;
        let result = case.needs().map_or(Cell::prose(counts), |needs| {
            let exit = counts.exit_shown(needs);
            Cell::prose(format!("{counts}; needs {} {}", exit_mark(exit), exact_percent(needs)))
                .toned(exit_tone(exit))
        });
        [head(&case.name, &case.tags, result, case.message.as_ref()), trials("Trial", &case.trials)]
            .concat()
    });
    cases.collect()
}

pub fn of_ab(test: &AbReport) -> Doc {
    let old: HashMap<_, _> = test.reports.old.cases.iter().map(|case| (&case.name, case)).collect();
    let cases = test.reports.new.worst_cases().into_iter().flat_map(|new| {
        let old = old[&new.name];
        let result =
            format!("old {} passed, new {}", share(old.summary.counts), share(new.summary.counts));
        let head = head(&new.name, &new.tags, Cell::prose(result), new.message.as_ref());
        [head, trials("New trial", &new.trials), trials("Old trial", &old.trials)].concat()
    });
    cases.collect()
}

pub fn of_calibration(report: &CalibrationReport) -> Doc {
    let cases = report.cases.iter().flat_map(|case| {
        let tone = if case.misses().next().is_some() { Tone::Bad } else { Tone::Plain };
        let result = Cell::prose(format!("{}; it should {}", case.counts, case.known.expect));
        [
            head(&case.name, &case.tags, result.toned(tone), case.message.as_ref()),
            trials("Trial", &case.trials),
        ]
        .concat()
    });
    cases.collect()
}

pub const NO_TASK: &str = "This report does not hold the task.";

fn head(name: &str, tags: &[String], result: Cell, task: Option<&SharedText>) -> Doc {
    let tags = (!tags.is_empty()).then(|| ("tags", Cell::prose(tags.join(", "))));
    vec![
        Block::heading(format!("━━ Case {name}")),
        Block::fields(tags.into_iter().chain([("trials", result)])),
        Block::heading("Task"),
        Block::Quote(task.map_or(NO_TASK.into(), SharedText::to_string)),
    ]
}

fn trials(title: &str, trials: &[Trial]) -> Doc {
    let mut doc = Doc::new();
    for Trial { trial, status, session_id, gate, .. } in trials {
        let tone = match status {
            TrialStatus::Passed => Tone::Good,
            TrialStatus::Failed => Tone::Bad,
            TrialStatus::NoVerdict => Tone::Doubtful,
        };
        doc.push(Block::heading(format!("── {title} {trial}")));
        doc.push(Block::fields(
            [
                (
                    "result",
                    Cell::prose(format!("{}, {}", status_word(*status), gate.reason)).toned(tone),
                ),
                ("session", Cell::maybe(session_id.as_ref())),
            ]
            .into_iter()
            .chain(cost_fields(gate.cost, gate.tokens)),
        ));
        doc.extend(answer_and_rounds(gate.answer().as_deref(), &gate.iterations, None));
        doc.extend(super::gate::files(&gate.files));
    }
    doc
}
