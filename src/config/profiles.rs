//! The profile file, which the vendor's CLI shares. What we do not know in it is kept.

use std::path::PathBuf;

use secrecy::{ExposeSecret, SecretString};
use serde_json::{Map, Value, json};

use super::{Settings, variable};
use crate::{
    disk::{self, Access},
    model::{Error, Result},
};

#[derive(Default)]
pub struct Profiles {
    path: Option<PathBuf>,
    file: Map<String, Value>,
}

pub struct Profile {
    pub name: String,
    pub key: Option<SecretString>,
    pub base_url: Option<String>,
}

impl Profiles {
    pub fn path() -> Option<PathBuf> {
        // Not `dirs::config_dir`: the vendor's file is under ~/.config on macOS too.
        let folder = variable("XDG_CONFIG_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(std::env::home_dir()?.join(".config")));
        Some(folder?.join("vetta").join("config.json"))
    }

    pub fn load() -> Result<Self> {
        let path = Self::path();
        let Some(existing) = path.as_ref().filter(|path| path.exists()) else {
            return Ok(Self { path, file: Map::new() });
        };
        let text = disk::read_maybe_blank(existing)?;
        let damaged = |why: String| {
            Error::usage(why, "mend the profile file or move it away; it is left as it is")
                .at(existing.display())
        };
        // serde's own message could quote a key.
        let file = match serde_json::from_str(if text.trim().is_empty() { "{}" } else { &text }) {
            Ok(Value::Object(file))
                if file.get("profiles").is_none_or(|all| all.is_object() || all.is_null()) =>
            {
                file
            }
            Ok(_) => return Err(damaged("not an object with `profiles`".into())),
            Err(error) => return Err(damaged(format!("not valid JSON at line {}", error.line()))),
        };
        Ok(Self { path, file })
    }

    pub fn names(&self) -> Vec<&str> {
        self.file
            .get("profiles")
            .and_then(Value::as_object)
            .into_iter()
            .flat_map(Map::keys)
            .map(String::as_str)
            .collect()
    }

    pub fn default_name(&self) -> &str {
        self.file.get("default_profile").and_then(Value::as_str).unwrap_or("default")
    }

    pub fn find(&self, name: &str) -> Option<Profile> {
        let entry = self.file.get("profiles")?.get(name)?;
        let text = |key| entry.get(key)?.as_str().filter(|text| !text.trim().is_empty());
        Some(Profile {
            name: name.into(),
            key: text("api_key").map(Into::into),
            base_url: text("base_url").map(Into::into),
        })
    }

    /// The profile that was asked for, which must exist, or else the default one if there is one.
    pub fn select(&self, asked: Option<&str>) -> Result<Option<Profile>> {
        match (self.find(asked.unwrap_or(self.default_name())), asked) {
            (None, Some(name)) => Err(Error::usage(
                format!("there is no profile `{name}`"),
                match self.names().join("`, `") {
                    names if names.is_empty() => "make it with `vetta login --profile NAME`".into(),
                    names => {
                        format!("the profiles are `{names}`; `vetta login --profile NAME` adds one")
                    }
                },
            )),
            (found, _) => Ok(found),
        }
    }

    /// Stores the key and the URL, and makes the profile the default.
    pub fn log_in(&mut self, name: &str, settings: &Settings) -> Result<PathBuf> {
        self.file.insert("default_profile".into(), json!(name));
        let entry = &mut self.file.entry("profiles").or_insert(Value::Null)[name];
        if !entry.is_object() {
            *entry = json!({});
        }
        entry["api_key"] = json!(settings.key.expose_secret());
        entry["base_url"] = json!(settings.base_url.as_str().trim_end_matches('/'));
        self.save()
    }

    /// Says whether there was such a profile.
    pub fn log_out(&mut self, name: &str) -> Result<bool> {
        let all = self.file.get_mut("profiles").and_then(Value::as_object_mut);
        if all.and_then(|all| all.shift_remove(name)).is_none() {
            return Ok(false);
        }
        // No other profile takes its place: the next command could spend another account's money.
        if self.default_name() == name {
            self.file.shift_remove("default_profile");
        }
        self.save().map(|_| true)
    }

    fn save(&self) -> Result<PathBuf> {
        let path = self.path.clone().ok_or_else(|| {
            Error::usage("there is no home folder for the profile", "set HOME or XDG_CONFIG_HOME")
        })?;
        disk::replace(&path, Access::OwnerOnly, |out| writeln!(out, "{:#}", json!(self.file)))?;
        Ok(path)
    }
}
