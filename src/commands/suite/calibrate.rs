use super::trials::TrialFlags;
use crate::{
    app::{self, Context},
    local::LocalSettings,
    model::{Exit, Result},
    results::Tolerance,
    run::Design,
    suite::Overrides,
};

#[derive(clap::Args)]
#[command(after_help = r#"A suite file:
  rubric = "- Refunds half the price"

  [[case]]
  name = "whole-price"
  message = "Order 4821 (40 USD) was late"
  answer = "We have refunded 40 USD."
  expect = "fail"

Examples:
  vetta suite calibrate known.toml --local --grader-model qwen3 --repeat 3
  vetta suite calibrate known.toml --agent refunds --max-false-fail 0.1

Exit codes:
  0    false passes and false fails are both within their limits
  20   one of them is over its limit
  22   trials with no verdict could put one over its limit"#)]
pub struct Args {
    /// The share of the bad answers' trials that may pass
    #[arg(long, value_name = "RATE", value_parser = rate, default_value = "0", allow_negative_numbers = true)]
    max_false_pass: f64,
    /// The share of the good answers' trials that may fail
    #[arg(long, value_name = "RATE", value_parser = rate, default_value = "0", allow_negative_numbers = true)]
    max_false_fail: f64,
    #[command(flatten)]
    trials: TrialFlags,
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
    rate.ok_or("give a number from 0 to 1, as in 0.1 for 10%")
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { trials, max_false_pass: false_pass, max_false_fail: false_fail } = self;
        let settings = &trials.settings();
        let read = || {
            let local = trials.local.settings(context, &settings.gate, &mut None)?;
            let local = local.map(|local| LocalSettings { has_known_answers: true, ..local });
            if local.iter().any(|local| !local.agent.parameters.is_empty()) {
                context.ui.status.warn("no agent runs here, so --model-param is not used; the grader takes --grader-param");
            }
            let overrides = Overrides { calibrate: true, ..trials.overrides(local) };
            Ok((overrides, Design::Calibration(Tolerance { false_pass, false_fail })))
        };
        app::suite::run(context, trials.paths(context, None), settings, read).await
    }
}
