//! The tool calls that a session may wait on. An idle event names a call only by its id.

use std::collections::HashMap;

use super::wire::{Envelope, Event};
use crate::model::Action;

#[derive(Default)]
pub struct ToolCalls(HashMap<String, Call>);

struct Call {
    text: String,
    needs_approval: bool,
    is_custom: bool,
}

impl ToolCalls {
    pub fn observe(&mut self, envelope: &Envelope, event: &Event) {
        match event {
            Event::CustomToolUse { name, input, evaluated_permission }
            | Event::ToolUse { name, input, evaluated_permission } => {
                let is_custom = matches!(event, Event::CustomToolUse { .. });
                let needs_approval = evaluated_permission == "ask";
                if is_custom || needs_approval {
                    let call = Call { text: format!("{name} {input}"), needs_approval, is_custom };
                    self.0.insert(envelope.id.clone().unwrap_or_default(), call);
                }
            }
            Event::ToolResolved { tool_use_id } => match self.0.get_mut(tool_use_id) {
                Some(call) if call.is_custom => call.needs_approval = false,
                _ => drop(self.0.remove(tool_use_id)),
            },
            Event::CustomToolResult { custom_tool_use_id } => {
                drop(self.0.remove(custom_tool_use_id))
            }
            _ => {}
        }
    }

    /// What a session needs if it waits on this id.
    pub fn action(&self, id: &str) -> Action {
        match self.0.get(id) {
            Some(call) if !call.needs_approval => Action::CustomTool(call.text.clone()),
            call => Action::Tool(call.map(|call| call.text.clone())),
        }
    }
}
