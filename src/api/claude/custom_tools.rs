//! The calls of custom tools that have no result yet. An idle event names a call only by its id.

use std::collections::HashMap;

use super::wire::{Envelope, Event};
use crate::model::Action;

#[derive(Default)]
pub struct CustomCalls(HashMap<String, Call>);

struct Call {
    text: String,
    needs_approval: bool,
}

impl CustomCalls {
    pub fn observe(&mut self, envelope: &Envelope, event: &Event) {
        match event {
            Event::CustomToolUse { name, input, evaluated_permission } => {
                let call = Call {
                    text: format!("{name} {input}"),
                    needs_approval: evaluated_permission == "ask",
                };
                self.0.insert(envelope.id.clone().unwrap_or_default(), call);
            }
            Event::ToolResolved { tool_use_id } => {
                if let Some(call) = self.0.get_mut(tool_use_id) {
                    call.needs_approval = false;
                }
            }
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
