//! A log as a table that is written row by row, since it may be long or still growing.

use super::result_tone;
use crate::{
    api::event_fields,
    model::{Event, EventKind},
    ui::{
        Layout,
        doc::Tone,
        text::{self, clean, excerpt, wrap},
    },
};

/// `outcome.evaluation.completed` and its like fit.
const TYPE_WIDTH: usize = 29;
const NARROWEST_SUMMARY: usize = 40;
const INDENT_BELOW: usize = 7;
const SUMMARY_CHARACTERS: usize = 240;

pub struct EventTable {
    layout: Layout,
    with_timing: bool,
    /// The first of a run of deltas, how many there are, and how their text begins.
    deltas: Option<(Event, usize, String)>,
    has_header: bool,
}

impl EventTable {
    pub fn new(layout: Layout, with_timing: bool) -> Self {
        Self { layout, with_timing, deltas: None, has_header: false }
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
                let tone = if let EventKind::GradeEnded(grade) = kind {
                    result_tone(&grade.result)
                } else {
                    Tone::Plain
                };
                self.finish() + &self.row(event, &event.name.to_string(), tone, &summary(event))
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

fn summary(event: &Event) -> String {
    let brief = |text: &str| excerpt(text, SUMMARY_CHARACTERS);
    match &event.kind {
        EventKind::Queued(message) | EventKind::Arrived(message) => {
            format!("user: {}", brief(&message.text))
        }
        EventKind::Notice(message) => format!("platform: {}", brief(&message.text)),
        EventKind::Answer(text) => brief(text),
        EventKind::GradeStarted(key) => format!("round {}", key.round()),
        EventKind::GradeEnded(grade) => {
            format!(
                "round {}: {}\n{}",
                grade.key.round(),
                grade.result,
                grade.explanation.as_deref().unwrap_or_default()
            )
        }
        EventKind::Usage(Some(cost)) => format!("{cost} so far"),
        EventKind::Idle(Some(stop)) => {
            brief(&format!("{} {}", stop.label, stop.detail.as_deref().unwrap_or_default()))
        }
        _ => brief(&event_fields(event)),
    }
}
