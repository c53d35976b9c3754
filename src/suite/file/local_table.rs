//! A suite's `[local]` table, which holds the flags of the local runtime.

use std::path::Path;

use super::{
    settings::SHARED_KEYS,
    source::{Entry, Section},
};
use crate::{
    disk,
    local::{self, LocalSettings, Parameters, RoleSettings, ShellCommand},
    model::{Result, duration},
};

pub const KEYS: [&str; 12] = [
    "agent_cmd",
    "model",
    "system_file",
    "model_param",
    "model_url",
    "model_price",
    "grader_cmd",
    "grader_model",
    "grader_param",
    "grader_url",
    "grader_price",
    "step_timeout",
];

pub fn read(table: &Section, folder: &Path) -> Result<LocalSettings> {
    table.allow(&KEYS, &SHARED_KEYS, "put it at the top of the suite file, above [local]")?;
    let role = |[command, model, parameter, price]: [&str; 4]| -> Result<_> {
        for key in [model, parameter, price] {
            table.one_of(&[command, key])?;
        }
        Ok(RoleSettings {
            command: table.read(command, Entry::text)?.map(|line| ShellCommand::new(line, folder)),
            model: table.read(model, Entry::text)?,
            parameters: table.read(parameter, parameters)?.unwrap_or_default(),
            price: table.read(price, Entry::parsed)?,
            system: None,
        })
    };
    table.one_of(&["agent_cmd", "system_file"])?;
    table.one_of(&["grader_cmd", "grader_url"])?;
    Ok(LocalSettings {
        agent: RoleSettings {
            system: table.read("system_file", |entry| entry.file(folder, disk::read_text))?,
            ..role(["agent_cmd", "model", "model_param", "model_price"])?
        },
        grader: role(["grader_cmd", "grader_model", "grader_param", "grader_price"])?,
        model_url: table.read("model_url", Entry::text)?,
        grader_url: table.read("grader_url", Entry::text)?,
        step_timeout: table.read("step_timeout", |entry| entry.parsed_by(duration))?,
        ..LocalSettings::default()
    })
}

/// A table, or `KEY=VALUE` texts as the flag takes them.
fn parameters(entry: &Entry) -> Result<Parameters> {
    let Some(table) = entry.table() else {
        return entry
            .list(|item| item.parsed_by(local::parse_parameter))
            .map(Parameters::from_iter);
    };
    let parameter = |one: &Entry| {
        local::parameter(&one.key, one.value.clone())
            .map_err(|hint| one.refuse("it cannot be set", hint))
    };
    table.entries().map(parameter).collect()
}
