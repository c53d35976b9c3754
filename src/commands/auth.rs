//! `vetta login`, `logout` and `whoami`.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::Context as _;
use clap::Subcommand;
use secrecy::SecretString;
use serde_json::{Value, json};

use super::Context;
use crate::{
    api::Provider,
    config::{Profiles, Settings},
    disk,
    model::{Identity, Result},
    ui::{doc::Tone, views::catalog},
};

#[derive(Subcommand)]
pub enum Command {
    /// Check a Vetta key and save it as a profile
    ///
    /// The key comes from --api-key, else NAIVE_API_KEY, else stdin, where a terminal asks for it.
    /// It is saved in the profile in use, or in the one that --profile names, which becomes the default.
    /// The file, ~/.config/vetta/config.json, is shared with the vendor's CLI.
    #[command(after_help = "Examples:\n  vetta login\n  vetta login --profile ci < key.txt")]
    Login,
    /// Forget a profile's key
    Logout,
    /// Show whose Vetta key is in use, and its scopes
    Whoami,
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        context.require_vetta(
            "login`, `logout` or `whoami",
            "set ANTHROPIC_API_KEY; `vetta agent list` tests it",
        )?;
        let config_flags = context.globals.config_flags();
        config_flags.check_for_vetta()?;
        let shown = match self {
            Self::Login => {
                let mut profiles = Profiles::load()?;
                let name = config_flags.profile_name().unwrap_or(profiles.default_name().into());
                let key = config_flags.vetta_key().map_or_else(|| read_key(context), Ok)?;
                let url = config_flags.vetta_url().or_else(|| profiles.find(&name)?.base_url);
                let settings = Settings {
                    profile: Some(name.clone()),
                    organization: config_flags.vetta_organization(),
                    ..Settings::new(Provider::Vetta, url, key)?
                };
                let identity = context.identify(&settings).await.map_err(|error| {
                    error.hint_on(
                        401,
                        "nothing was saved; check that the key is whole and not revoked",
                    )
                })?;
                // Read again, so that a change made while we waited is kept.
                profiles = Profiles::load()?;
                let path = profiles.log_in(&name, &settings)?;
                context
                    .ui
                    .status
                    .note(&format!("saved the profile `{name}` in {}", path.display()));
                account(&settings, &identity)
            }
            Self::Logout => {
                let mut profiles = Profiles::load()?;
                let asked = config_flags.profile_name();
                let name = profiles
                    .select(asked.as_deref())?
                    .map_or(profiles.default_name().into(), |profile| profile.name);
                json!({"profile": name, "logged_out": profiles.log_out(&name)?})
            }
            Self::Whoami => {
                let settings = config_flags.resolve(Provider::Vetta)?;
                account(&settings, &context.identify(&settings).await?)
            }
        };
        context.ui.show(&shown, || catalog::summary(&shown))
    }
}

fn read_key(context: &Context) -> Result<SecretString> {
    if !io::stdin().is_terminal() {
        let piped = disk::read_text(Path::new("-"));
        return Ok(piped
            .map_err(|error| error.hint("pipe the key in, or set NAIVE_API_KEY"))?
            .into());
    }
    context
        .ui
        .status
        .alert(Tone::Plain, "Paste your Vetta API key and press Enter. It is not shown.");
    Ok(console::Term::stderr().read_secure_line().context("cannot read the key")?.into())
}

fn account(settings: &Settings, identity: &Identity) -> Value {
    json!({
        "profile": settings.profile,
        "base_url": settings.base_url.as_str().trim_end_matches('/'),
        "key_prefix": settings.key_prefix(),
        "principal": identity.principal,
        "organization": identity.organization,
        "scopes": identity.scopes,
        "user": identity.user,
    })
}
