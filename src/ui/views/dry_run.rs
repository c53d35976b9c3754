//! What a suite would run.

use std::borrow::Cow;

use serde::Serialize;

use super::{ab, rates::name_cell};
use crate::{
    api::Provider,
    local::Check,
    model::{Money, SharedText, counted, exact_percent, excerpt},
    run::ab::AbDesign,
    run::ab::SizeEstimate,
    runtime::Runtime,
    suite::{Case, Expect, Suite},
    ui::{
        doc::{Block, Cell, Doc},
        text::capitalized,
    },
};

const CASES: usize = 20;
const TEXT_CHARACTERS: usize = 1000;

#[derive(Serialize)]
pub struct DryRun<'a> {
    dry_run: bool,
    trials: usize,
    max_cost_micro_usd: Option<Money>,
    /// How many the service would store for good. Null where it stores none.
    outcomes: Option<usize>,
    first_case: Option<FilledCase<'a>>,
    cases: Vec<PlannedCase<'a>>,
    /// In an A/B test, for an equal agent.
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_sessions: Option<usize>,
    #[serde(skip)]
    estimate: Vec<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct PlannedCase<'a> {
    name: &'a str,
    tags: &'a [String],
    trials: usize,
    min_pass_rate: Option<f64>,
    expect: Option<Expect>,
    #[serialize_always]
    budget_micro_usd: Option<Money>,
    #[serde(skip)]
    most_cost: Option<Money>,
}

#[derive(Serialize)]
struct FilledCase<'a> {
    name: &'a str,
    tags: &'a [String],
    message: Option<Cow<'a, str>>,
    description: Option<Cow<'a, str>>,
    rubric: Option<Cow<'a, str>>,
    /// Of the rubric. A local judge must mark each.
    parts: Option<Vec<String>>,
    checks: Vec<String>,
    workdir: Option<Cow<'a, str>>,
    answer: Option<&'a str>,
}

impl<'a> DryRun<'a> {
    pub fn new(suite: &'a Suite, cap: Option<Money>) -> Self {
        let stores_outcomes = matches!(suite.runtime, Runtime::Service(Provider::Vetta));
        let holds_budgets = suite.runtime.check_prices().is_ok();
        let planned = |case: &'a Case| PlannedCase {
            name: &case.name,
            tags: &case.tags,
            trials: case.repeat,
            min_pass_rate: case.known.is_none().then_some(case.min_pass_rate),
            expect: case.known.as_ref().map(|known| known.expect),
            budget_micro_usd: case.launch.budget,
            most_cost: case.most_cost().filter(|_| holds_budgets),
        };
        let filled = |case: &'a Case| FilledCase {
            name: &case.name,
            tags: &case.tags,
            message: case.launch.message.as_ref().map(SharedText::get),
            description: case
                .launch
                .draft()
                .and_then(|draft| draft.description.as_ref())
                .map(SharedText::get),
            rubric: case.rubric_text().map(SharedText::get),
            parts: case.rubric_text().map(|rubric| case.parts(&rubric.get()).names()),
            checks: case
                .checks
                .iter()
                .map(|check| {
                    let (kind, text) = check.kind_and_text();
                    Check::name_of(kind, text)
                })
                .collect(),
            workdir: case.workdir.as_ref().map(|path| path.to_string_lossy()),
            answer: case.known.as_ref().map(|known| known.answer.as_str()),
        };
        Self {
            dry_run: true,
            trials: suite.trials(),
            max_cost_micro_usd: suite.most_cost().map(|most| most.min(cap.unwrap_or(most))),
            outcomes: stores_outcomes.then(|| suite.inline_outcomes()),
            first_case: suite
                .selected()
                .find(|case| case.row.is_some())
                .or(suite.selected().next())
                .map(filled),
            cases: suite.selected().map(planned).collect(),
            likely_sessions: None,
            estimate: Vec::new(),
        }
    }

    /// Each figure becomes the most that an A/B test could take.
    pub fn of_ab(mut self, test: &AbDesign, estimate: &SizeEstimate, cap: Option<Money>) -> Self {
        for case in &mut self.cases {
            (case.trials, case.min_pass_rate) =
                (estimate.most.min(case.trials * test.sides_run()), None);
            case.most_cost =
                case.most_cost.and(case.budget_micro_usd).map(|one| one.times(case.trials));
        }
        let guards = ab::guards(test.guards.tags.len(), &test.guards.too_small);
        Self {
            trials: estimate.most,
            max_cost_micro_usd: estimate.most_cost().map(|most| most.min(cap.unwrap_or(most))),
            likely_sessions: estimate.sessions.median,
            estimate: guards
                .into_iter()
                .chain([ab::estimate(estimate)])
                .chain(ab::too_few(estimate))
                .collect(),
            ..self
        }
    }

    pub fn doc(&self, verbose: bool) -> Doc {
        let row = |case: &PlannedCase| {
            let needs =
                case.min_pass_rate.map(exact_percent).or(case.expect.map(|one| one.to_string()));
            vec![
                if verbose { Cell::prose(case.name) } else { name_cell(case.name) },
                Cell::whole(case.trials),
                Cell::maybe(needs),
                Cell::maybe(case.budget_micro_usd),
                Cell::maybe(case.most_cost),
            ]
        };
        let rows = self.cases.iter().take(if verbose { usize::MAX } else { CASES }).map(row);
        let mut doc = Doc::new();
        if let Some(first) = &self.first_case {
            doc.push(Block::table(&["CASE", "TRIALS", "NEEDS", "BUDGET", "AT MOST"], rows));
            if !verbose && self.cases.len() > CASES {
                doc.push(Block::text(format!(
                    "and {} more, which --verbose lists",
                    self.cases.len() - CASES
                )));
            }
            doc.extend(first.doc());
        }
        let cost = self.max_cost_micro_usd.map_or(
            "with no bound on the cost, which takes a `budget_usd` and, with --local, prices"
                .into(),
            |most| format!("costing at most {most}"),
        );
        let outcomes = self.outcomes.filter(|count| *count > 0).map(|count| {
            format!(
                " Vetta would keep {} for good, one for each distinct rubric.",
                counted(count, "outcome")
            )
        });
        let (trials, outcomes) = (counted(self.trials, "trial"), outcomes.unwrap_or_default());
        doc.extend(self.estimate.iter().map(|line| Block::text(format!("{}.", capitalized(line)))));
        let up_to = if self.estimate.is_empty() { "" } else { "Up to " };
        doc.push(Block::text(format!("{up_to}{trials}, {cost}.{outcomes} Nothing was started.")));
        doc
    }
}

impl FilledCase<'_> {
    fn doc(&self) -> Doc {
        let (tags, checks) = (self.tags.join(", "), self.checks.join("\n"));
        let numbered = self.parts.iter().flatten().zip(1..);
        let parts = numbered.map(|(part, number)| format!("[{number}] {}", excerpt(part, 60)));
        let parts = Vec::from_iter(parts).join("\n");
        let texts = [
            ("tags", Some(tags.as_str()).filter(|tags| !tags.is_empty())),
            ("task", self.message.as_deref()),
            ("description", self.description.as_deref()),
            ("rubric", self.rubric.as_deref()),
            ("its parts", self.rubric.as_ref().and(Some(&parts))),
            ("checks", Some(checks.as_str()).filter(|checks| !checks.is_empty())),
            ("workdir", self.workdir.as_deref()),
            ("answer", self.answer),
        ];
        let cell = |text: &str| match text.char_indices().nth(TEXT_CHARACTERS) {
            Some((end, _)) => Cell::prose(format!("{}…", &text[..end])),
            None => Cell::prose(text),
        };
        let fields = texts.into_iter().filter_map(|(label, text)| Some((label, cell(text?))));
        vec![
            Block::heading(format!("The case {}, as it would be sent", excerpt(self.name, 60))),
            Block::fields(fields),
        ]
    }
}
