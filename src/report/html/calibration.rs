//! The page of a calibration.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use maud::html;

use super::{
    address::Filter,
    cases::{self, Case, applying},
    parts::{Figure, figures, lacking, of_the_part, of_the_whole},
    plot::{Row, Shape, plot},
    run::by_case,
};
use crate::{
    model::{exact_percent, percent_beside},
    results::{CalibratedCase, CalibrationReport, Counts, ErrorRate, by_failures},
    suite::Expect,
    ui::{
        doc::Tone,
        text::capitalized,
        views::{calibration::graders_reason, exit_tone},
    },
};

pub fn write(out: &mut dyn Write, report: &CalibrationReport) -> io::Result<()> {
    let agreement = &report.calibration;
    let mut worst = Vec::from_iter(&report.cases);
    // False passes do the most harm.
    worst.sort_by_key(|case| {
        let is_false_pass = case.known.expect == Expect::Fail && case.agreeing().failed > 0;
        (!is_false_pass, by_failures(case.agreeing()))
    });
    let mut tags: BTreeMap<_, Counts> = BTreeMap::new();
    for (tag, case) in worst.iter().flat_map(|case| case.tags.iter().map(move |tag| (tag, case))) {
        let counts = tags.entry(tag).or_default();
        *counts = *counts + case.agreeing();
    }
    let mut tags = Vec::from_iter(tags);
    tags.sort_by_key(|(_, counts)| by_failures(*counts));
    let tags = tags
        .into_iter()
        .map(|(tag, counts)| Row::pass_rate(tag, counts, None).linked(Filter::Tag.address(tag)));
    let [bad, good] = agreement.rates();
    let all = bad.counts + good.counts;
    let wrong = |label, rate: &ErrorRate| {
        let note = format!("of {} that should {}", rate.counts.decided(), rate.expect);
        Figure::new(label, Some(rate.wrong()), note).toned(exit_tone(rate.exit_shown()))
    };
    let wrong_verdicts = plot("Wrong verdicts", "", agreement.rates().map(error_rate));
    let top = html! {
        (of_the_whole(report.is_partial()))
        (figures(&[
            wrong("False passes", bad),
            wrong("False fails", good),
            Figure::new("No verdict", Some(all.no_verdict), format!("of {} trials", all.total())),
            Figure::if_known("Not run", Some(all.not_run).filter(|count| *count > 0), ""),
            Figure::new("Kappa", agreement.kappa.map(|kappa| format!("{kappa:.2}")), "1 is perfect, 0 is chance"),
            Figure::new("Flipped cases", Some(agreement.flipped_cases), "both passed and failed"),
            Figure::if_known("Cost", report.cost, ""),
        ]))
        @if report.is_partial() { (wrong_verdicts) (of_the_part(report.cases.len())) }
        div.plots {
            @if !report.is_partial() { (wrong_verdicts) }
            (plot("Right verdicts by tag", "", tags))
            (by_case("Right verdicts by case", worst.iter().map(|case| (case.name.as_str(), case.agreeing(), None))))
        }
    };
    out.write_all(top.0.as_bytes())?;
    cases::write(out, &Vec::from_iter(worst.into_iter().map(case)))
}

fn error_rate(rate: &ErrorRate) -> Row {
    let (threshold, tone) = (Some(rate.max_error_rate), exit_tone(rate.exit_shown()));
    let shown = rate.error_rate.map(|rate| format!(" · {}", percent_beside(rate, threshold)));
    let value = format!("{}/{}{}", rate.wrong(), rate.counts.decided(), shown.unwrap_or_default());
    let dot = rate.error_rate.zip(rate.interval).map(|(rate, interval)| Shape::Dot(rate, interval));
    let note = format!("{} at most {}", tone.mark(), exact_percent(rate.max_error_rate));
    Row { threshold, tone, note, ..Row::new(&capitalized(rate.name()), dot, value) }
}

fn case(case: &CalibratedCase) -> Case<'_> {
    let (counts, expect, miss) = (case.agreeing(), case.known.expect, case.misses().next());
    Case {
        name: &case.name,
        tags: case.tags.iter().collect(),
        task: case.message.as_ref(),
        tone: match miss {
            Some(_) => Tone::Bad,
            None if case.always_agreed() => Tone::Good,
            None => Tone::Doubtful,
        },
        results: applying([
            (miss.is_some() && expect == Expect::Fail, "False pass"),
            (miss.is_some() && expect == Expect::Pass, "False fail"),
            (case.flipped, "Flipped"),
            (counts.no_verdict > 0, "No verdict"),
            (counts.not_run > 0, "Not run"),
            (case.always_agreed(), "Agreed"),
        ]),
        unmet: Vec::new(),
        notes: [format!("right; it should {expect}")].into_iter().chain(lacking(counts)).collect(),
        why: miss
            .map(|trial| format!("{}: {}", capitalized(expect.miss_name()), graders_reason(trial)))
            .unwrap_or_default(),
        expect: Some(expect),
        sides: vec![("", counts, &case.trials)],
    }
}
