//! Saves, forgets and checks a Vetta key. Each gives the JSON to show.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::Context as _;
use secrecy::SecretString;
use serde_json::{Value, json};

use super::Context;
use crate::{
    api::Provider,
    config::{Profiles, Settings},
    disk,
    model::{Identity, Result},
    ui::doc::Tone,
};

pub async fn log_in(context: &Context) -> Result<Value> {
    let mut profiles = Profiles::load()?;
    let name = context.flags.profile_name().unwrap_or(profiles.default_name().into());
    let key = context.flags.vetta_key().map_or_else(|| read_key(context), Ok)?;
    let url = context.flags.vetta_url().or_else(|| profiles.find(&name)?.base_url);
    let settings = Settings {
        profile: Some(name.clone()),
        organization: context.flags.vetta_organization(),
        ..Settings::new(Provider::Vetta, url, key)?
    };
    let identity = context.identify(&settings).await.map_err(|error| {
        error.hint_on(401, "nothing was saved; check that the key is whole and not revoked")
    })?;
    // Read again, so that a change made while we waited is kept.
    profiles = Profiles::load()?;
    let path = profiles.log_in(&name, &settings)?;
    context.ui.status.note(&format!("saved the profile `{name}` in {}", path.display()));
    Ok(account(&settings, &identity))
}

pub fn log_out(context: &Context) -> Result<Value> {
    let mut profiles = Profiles::load()?;
    let asked = context.flags.profile_name();
    let name = profiles
        .select(asked.as_deref())?
        .map_or(profiles.default_name().into(), |profile| profile.name);
    Ok(json!({"profile": name, "logged_out": profiles.log_out(&name)?}))
}

pub async fn whoami(context: &Context) -> Result<Value> {
    let settings = context.flags.resolve(Provider::Vetta)?;
    Ok(account(&settings, &context.identify(&settings).await?))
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
