//! A model behind an OpenAI-compatible endpoint.

use serde_json::{Value, json};

use super::{Reply, Server};

/// Each reply counts 4,000 tokens in and 10 out. `reply` gets the last message.
pub fn model(reply: impl Fn(&str) -> String + Send + Sync + 'static) -> Server {
    Server::optional(move |request| {
        let choice = json!({"message": {"content": reply(&last_message(&request.json()))}});
        Reply::json(
            json!({"choices": [choice], "usage": {"prompt_tokens": 4000, "completion_tokens": 10}}),
        )
    })
}

/// A judge's reply, with a mark for each part.
pub fn marks(met: &[bool]) -> String {
    let criteria =
        Value::from_iter(met.iter().zip(1..).map(|(met, id)| json!({"id": id, "met": met})));
    json!({"criteria": criteria, "explanation": "Read.", "result": "satisfied"}).to_string()
}

fn last_message(body: &Value) -> String {
    body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap().into()
}

impl Server {
    pub fn prompts(&self) -> Vec<String> {
        self.requests().iter().map(|request| last_message(&request.json())).collect()
    }
}
