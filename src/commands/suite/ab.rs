use std::path::PathBuf;

use super::trials::{AgentFlags, TrialFlags};
use crate::{
    api::reject_flags,
    app::{self, Context},
    commands::flags::{one_reader_of_stdin, path, text, text_or_file},
    gate::GateSettings,
    local::{self, LocalSettings, RoleSettings, ShellCommand},
    model::{AgentRef, Error, Exit, Price, Result, limits},
    results::ab::Margin,
    run::{
        Design,
        ab::{AbDesign, Baseline, OldAgent, StoredBaseline},
    },
    suite::Overrides,
};

#[derive(clap::Args)]
#[command(mut_arg("repeat", |arg| arg.hide(true)), mut_arg("failed_in", |arg| arg.conflicts_with("baseline")))]
#[command(after_help = "\
Examples:
  vetta suite ab suite.toml --baseline-agent-version 4 --agent-version 5 \\
      --max-cost-usd 100
  vetta suite ab suite.toml --provider claude --max-trials 800 \\
      --baseline-system-file old.md --system-file new.md
  vetta suite ab suite.toml --baseline main.json --max-trials 400 --html ab.html

Exit codes:
  0    not worse: the overall pass rate did not fall by the margin or more, and no guarded tag collapsed
  22   undecided: a limit came first, or there was no pass rate to fall from
  23   worse")]
pub struct Args {
    /// The smallest drop in the pass rate to catch
    #[arg(long, value_name = "RATE", default_value = "0.1", allow_negative_numbers = true)]
    margin: Margin,
    /// The most sessions, of both sides together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=limits::TRIALS as i64))]
    max_trials: Option<u32>,
    /// Take the old side from this report of `suite run`, at no cost
    #[arg(long, help_heading = "Baseline", value_name = "REPORT", value_parser = path, conflicts_with = "OldFlags")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    old: OldFlags,
    #[command(flatten)]
    agent: AgentFlags,
    #[command(flatten)]
    trials: TrialFlags,
}

#[derive(clap::Args, Default, PartialEq)]
struct OldFlags {
    /// The old agent's name or id
    #[arg(long, help_heading = "Baseline", value_name = "AGENT")]
    baseline_agent: Option<AgentRef>,
    /// The old agent's version
    #[arg(long, help_heading = "Baseline", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    baseline_agent_version: Option<u64>,
    /// The old system prompt, on Claude or for a local model
    #[arg(long, help_heading = "Baseline", value_name = "PATH", value_parser = path)]
    baseline_system_file: Option<PathBuf>,
    /// With --local, the old agent's command
    #[arg(long, help_heading = "Baseline", value_name = "COMMAND", value_parser = text, conflicts_with = "baseline_model")]
    baseline_agent_cmd: Option<String>,
    /// With --local, the old agent's model
    #[arg(long, help_heading = "Baseline", value_name = "NAME", value_parser = text)]
    baseline_model: Option<String>,
    /// That model's dollars for a million tokens
    #[arg(
        long,
        help_heading = "Baseline",
        value_name = "IN/OUT",
        requires = "baseline_model",
        allow_hyphen_values = true
    )]
    baseline_price: Option<Price>,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let paths = self.trials.paths(context, self.old.baseline_agent_cmd.as_ref());
        let paths = paths.reading(self.inputs().into_iter().flatten());
        let settings = &self.trials.settings();
        app::suite::run(context, paths, settings, || self.read(context, &settings.gate)).await
    }

    fn read(&self, context: &Context, gate: &GateSettings) -> Result<(Overrides, Design)> {
        one_reader_of_stdin(self.inputs())?;
        let mut system = self.agent.prompt()?;
        let mut local = self.trials.local.settings(context, gate, &mut system)?;
        self.check_flags(local.is_some())?;
        let (baseline, most_sessions) =
            (self.baseline(local.as_mut())?, self.max_trials.map(|most| most as usize));
        if self.trials.repeat.is_some() {
            context.ui.status.warn("--repeat is not used here; --max-trials sets the limit");
        }
        let overrides = Overrides { repeat: Some(1), ..self.trials.overrides(local) };
        let test =
            AbDesign { margin: self.margin, baseline, most_sessions, guards: Default::default() };
        Ok((self.agent.add_to(overrides, system)?, Design::Ab(test)))
    }

    fn inputs(&self) -> [&Option<PathBuf>; 3] {
        [&self.agent.system_file, &self.old.baseline_system_file, &self.baseline]
    }

    fn check_flags(&self, is_local: bool) -> Result<()> {
        let old = &self.old;
        if self.baseline.is_none() && *old == OldFlags::default() {
            let flags = match is_local {
                true => "--baseline-agent-cmd, --baseline-model or --baseline-system-file",
                false => "--baseline-agent, --baseline-agent-version or --baseline-system-file",
            };
            let hint =
                format!("say how the old agent differs with {flags}, or give --baseline REPORT");
            return Err(Error::usage("there is no baseline to test against", hint));
        }
        if self.max_trials.is_none() && self.trials.max_cost_usd.is_none() {
            let hint = "give --max-trials, as in 800, or --max-cost-usd";
            return Err(Error::usage("the test has no limit", hint));
        }
        let names_an_agent = old.baseline_agent.is_some() || old.baseline_agent_version.is_some();
        let is_for_local = old.baseline_agent_cmd.is_some() || old.baseline_model.is_some();
        if is_local {
            let instead = "give --baseline-agent-cmd, --baseline-model or --baseline-system-file";
            reject_flags(
                "--local",
                &[(names_an_agent, "--baseline-agent or --baseline-agent-version", instead)],
            )?;
        } else if is_for_local {
            let hint = "add --local, or name an agent on the service with --baseline-agent";
            return Err(Error::usage(
                "--baseline-agent-cmd and --baseline-model need --local",
                hint,
            ));
        }
        if names_an_agent && self.agent.system_file.is_some() && old.baseline_system_file.is_none()
        {
            return Err(Error::usage(
                "--system-file would replace the baseline's prompt too",
                "give the old prompt with --baseline-system-file",
            ));
        }
        Ok(())
    }

    /// An old local agent goes into `local`.
    fn baseline(&self, local: Option<&mut LocalSettings>) -> Result<Baseline> {
        if let Some(path) = &self.baseline {
            let stored = StoredBaseline::read(path).map_err(|error| error.at("--baseline"))?;
            return Ok(Baseline::Stored(Box::new(stored)));
        }
        let old = &self.old;
        let system =
            text_or_file(None, old.baseline_system_file.as_deref(), "--baseline-system-file")?;
        let Some(local) = local else {
            let (agent, version) = (old.baseline_agent.clone(), old.baseline_agent_version);
            return Ok(Baseline::Agent(OldAgent {
                agent,
                version,
                system: system.map(Into::into),
            }));
        };
        let (command, model) =
            (old.baseline_agent_cmd.clone().map(ShellCommand::here), old.baseline_model.clone());
        local.baseline = Some(RoleSettings {
            command,
            model,
            system,
            price: old.baseline_price,
            ..RoleSettings::default()
        });
        let agent = local::BASELINE_AGENT.parse().ok();
        Ok(Baseline::Agent(OldAgent { agent, version: None, system: None }))
    }
}
