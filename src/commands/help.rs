//! The parts of the help that several commands share.

use std::sync::LazyLock;

use crate::{api::Provider, model::Exit};

pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let apis = Provider::ALL
        .map(Provider::info)
        .map(|info| format!("{} API {}", info.name, info.api_version));
    format!("{} ({})", env!("CARGO_PKG_VERSION"), apis.join(", "))
});

pub const OVERVIEW: &str = "\
Examples:
  vetta init && vetta suite run evals/suite.toml --local
  vetta run --agent refunds -m 'Refund order #4821' --rubric-file refund.md
  vetta session get last";

const ENVIRONMENT: &str = "\
Environment (a flag wins over these, and these over the profile):
  NAIVE_API_KEY, VETTA_API_KEY            Vetta's key
  VETTA_API_BASE_URL, VETTA_PROFILE       as --api-base-url and --profile
  VETTA_ORG, VETTA_PROVIDER               as --org and --provider
  VETTA_AGENT, VETTA_ENVIRONMENT          for new sessions, if no flag or suite names one
  ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL   Claude's key and base URL
  ANTHROPIC_WORKSPACE_ID                  as --workspace
  ANTHROPIC_CUSTOM_HEADERS                more headers for Claude, one `Name: value` a line
  VETTA_MODEL_API_KEY                     the key for --model-url
  VETTA_GRADER_API_KEY                    the key for --grader-url
  HTTPS_PROXY, NO_PROXY, NO_COLOR         as usual";

pub fn overview() -> String {
    with_exit_codes(&format!("{OVERVIEW}\n\n{ENVIRONMENT}"), |_| true)
}

/// For a command that waits for one session's verdict.
pub fn with_gate_codes(examples: &str) -> String {
    with_exit_codes(examples, |exit| exit != Exit::Regression)
}

fn with_exit_codes(text: &str, applies: fn(Exit) -> bool) -> String {
    let codes = Exit::MEANINGS.iter().filter(|(exit, _)| applies(*exit));
    codes.fold(format!("{text}\n\nExit codes:"), |text, (exit, meaning)| {
        format!("{text}\n  {:<4} {meaning}", exit.code())
    })
}
