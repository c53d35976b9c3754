//! The headers that a user adds to every request to Claude. No error quotes them, as they are secrets.

use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};

use super::variable;
use crate::model::{Error, Result};

const CUSTOM: &str = "ANTHROPIC_CUSTOM_HEADERS";
const WORKSPACE: &str = "ANTHROPIC_WORKSPACE_ID";
/// These describe one request's body or reply, so ours stay.
const OUR_OWN: [HeaderName; 4] =
    [header::ACCEPT, header::CONTENT_LENGTH, header::CONTENT_TYPE, header::TRANSFER_ENCODING];

/// `workspace` is the flag's value.
pub fn for_claude(workspace: Option<&str>) -> Result<HeaderMap> {
    let mut headers = HeaderMap::new();
    let hint = "write one header a line, as in `X-Team: billing`";
    let lines = variable(CUSTOM).unwrap_or_default();
    for (line, number) in lines.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let (name, value) = parse(line)
            .map_err(|why| Error::usage(format!("line {number} {why}"), hint).at(CUSTOM))?;
        if !OUR_OWN.contains(&name) {
            headers.insert(name, value);
        }
    }
    let source = if workspace.is_some() { "--workspace" } else { WORKSPACE };
    if let Some(id) = workspace.map(String::from).or_else(|| variable(WORKSPACE)) {
        let refuse = |why| Error::usage(format!("{source} {why}"), "copy the workspace's id again");
        headers.insert("anthropic-workspace-id", value(&id).map_err(refuse)?);
    }
    Ok(headers)
}

fn parse(line: &str) -> Result<(HeaderName, HeaderValue), &'static str> {
    let (name, text) = line.split_once(':').ok_or("has no colon")?;
    Ok((name.trim().parse().map_err(|_| "has no valid name before its colon")?, value(text)?))
}

fn value(text: &str) -> Result<HeaderValue, &'static str> {
    let mut value: HeaderValue =
        text.trim().parse().map_err(|_| "has a control character, or one outside ASCII")?;
    value.set_sensitive(true);
    Ok(value)
}
