//! A log as a table that is written row by row, since it may be long or still growing.

use super::result_tone;
use crate::{
    api::{Provider, fields_in_words},
    model::{Event, EventKind, Stop, StopReason, clean, excerpt},
    ui::{
        Layout,
        doc::Tone,
        text::{self, wrap},
    },
};

/// `outcome.evaluation.completed` and its like fit.
const TYPE_WIDTH: usize = 29;
const NARROWEST_SUMMARY: usize = 40;
const INDENT_BELOW: usize = 7;
const SUMMARY_CHARACTERS: usize = 240;

pub struct EventTable {
    layout: Layout,
    provider: Provider,
    with_timing: bool,
    /// The first of a run of deltas, how many there are, and how their text begins.
    deltas: Option<(Event, usize, String)>,
    has_header: bool,
}

impl EventTable {
    pub fn new(layout: Layout, provider: Provider, with_timing: bool) -> Self {
        Self { layout, provider, with_timing, deltas: None, has_header: false }
    }

    /// The lines that are ready with this event.
    pub fn push(&mut self, event: &Event) -> String {
        match &event.kind {
            EventKind::Timing if !self.with_timing => String::new(),
            EventKind::Delta(piece) => {
                let (_, count, text) =
                    self.deltas.get_or_insert_with(|| (event.clone(), 0, String::new()));
                *count += 1;
                if text.len() <= 8 * SUMMARY_CHARACTERS {
                    text.push_str(piece);
                }
                String::new()
            }
            kind => {
                let tone = match kind {
                    EventKind::GradeEnded(grade) => result_tone(&grade.result),
                    EventKind::Fault(_) => Tone::Bad,
                    _ => Tone::Plain,
                };
                self.finish()
                    + &self.row(
                        event,
                        &event.name.to_string(),
                        tone,
                        &summary(self.provider, event),
                    )
            }
        }
    }

    pub fn finish(&mut self) -> String {
        let Some((first, count, text)) = self.deltas.take() else { return String::new() };
        self.row(
            &first,
            &format!("{} ×{count}", first.name),
            Tone::Faint,
            &excerpt(&text, SUMMARY_CHARACTERS),
        )
    }

    fn row(&mut self, event: &Event, name: &str, tone: Tone, summary: &str) -> String {
        let header = match std::mem::replace(&mut self.has_header, true) {
            false => self.lines(
                "SEQ",
                "TIME",
                "TYPE",
                Tone::Faint,
                if self.is_wide() { "SUMMARY" } else { "" },
            ),
            true => String::new(),
        };
        let time = event.time.as_ref().and_then(|time| time.get(11..19)).unwrap_or("-");
        header + &self.lines(&event.seq.to_string(), time, name, tone, summary)
    }

    fn is_wide(&self) -> bool {
        self.layout.width >= INDENT_BELOW + 10 + TYPE_WIDTH + 2 + NARROWEST_SUMMARY
    }

    fn lines(&self, seq: &str, time: &str, name: &str, tone: Tone, summary: &str) -> String {
        let Layout { width, color } = self.layout;
        let (time, name) = (excerpt(&clean(time), 8), excerpt(&clean(name), 42));
        let lead = format!("{seq:>5}  {time:8}  ");
        let (used, beside) =
            (text::width(&lead) + text::width(&name), text::width(&lead) + TYPE_WIDTH + 2);
        let mut lines = Tone::Faint.paint(&lead, color) + &tone.paint(&name, color);
        let indent = if self.is_wide() { beside } else { INDENT_BELOW };
        for (index, line) in
            wrap(summary, width - indent).iter().filter(|_| !summary.is_empty()).enumerate()
        {
            let fits_beside = index == 0 && used + 2 <= indent;
            lines += &if fits_beside {
                " ".repeat(indent - used)
            } else {
                format!("\n{}", " ".repeat(indent))
            };
            lines += line;
        }
        lines + "\n"
    }
}

fn summary(provider: Provider, event: &Event) -> String {
    if let EventKind::GradeEnded(grade) = &event.kind {
        let explanation = grade.explanation.as_deref().unwrap_or_default();
        return format!("round {}: {}\n{explanation}", grade.key.round(), grade.result);
    }
    let words = (provider.info().summary)(event).unwrap_or_else(|| match &event.kind {
        EventKind::Queued(message) => format!("queued: {}", message.text),
        EventKind::Arrived(message) => format!("user: {}", message.text),
        EventKind::Notice(message) => format!("platform: {}", message.text),
        EventKind::Answer(text) => format!("agent: {text}"),
        EventKind::Running => "the agent is at work".into(),
        EventKind::GradeStarted(key) => format!("grading round {}", key.round()),
        EventKind::Usage(Some(cost)) => format!("{cost} so far"),
        EventKind::Usage(None) => "the cost so far is unknown".into(),
        EventKind::Fault(fault) => format!("error: {fault}"),
        EventKind::RetriedFault(fault) => format!("retrying after: {fault}"),
        EventKind::LimitReached { detail, .. } => {
            format!("a spending limit was reached: {}", detail_in_words(detail))
        }
        EventKind::InterruptRequested => "the user interrupted".into(),
        EventKind::Idle(Some(stop)) => stop_in_words(stop),
        EventKind::Idle(None) => "idle, with no reason given".into(),
        EventKind::Terminated => "the session has ended for good".into(),
        _ => fields_in_words(event),
    });
    excerpt(&words, SUMMARY_CHARACTERS)
}

fn stop_in_words(stop: &Stop) -> String {
    let words = match stop.reason {
        StopReason::EndTurn => "the turn is over",
        StopReason::AwaitingInput => "waits for a message",
        StopReason::AwaitingApproval => "waits for a tool call's approval or result",
        StopReason::AwaitingAnswer => "waits for the answer to a question",
        StopReason::AwaitingDelegation => "waits for the grader or another agent",
        StopReason::BudgetPaused => "paused at a spending limit",
        StopReason::Interrupted => "the turn was interrupted",
        StopReason::StepLimit => "the turn reached its step limit",
        StopReason::ContextExhausted => "the agent's context ran out",
        StopReason::Error | StopReason::Unknown => {
            &format!("stopped with {}", stop.label.in_words())
        }
    };
    stop.detail
        .as_deref()
        .map_or(words.into(), |detail| format!("{words}: {}", detail_in_words(detail)))
}

/// A detail is a sentence, or else one code such as `rate_limited`.
fn detail_in_words(detail: &str) -> String {
    if detail.contains(' ') { detail.into() } else { detail.replace('_', " ") }
}
