//! A session's log, listed or followed. Neither holds more than a page of it in memory.

use std::{cell::RefCell, collections::BTreeSet};

use glob::Pattern;
use serde_json::json;

use super::Context;
use crate::{
    api::{Feed, History, Provider},
    gate::{self, Activity, Ending, GateSettings, Observer, Signals},
    model::{Error, ErrorKind, Event, Exit, Result, SessionId, counted, excerpt},
    ui::{Ui, advice, doc::Tone, json_line, views::events::EventTable},
};

const FLUSH_BYTES: usize = 32 * 1024;

const TYPES_CHARACTERS: usize = 1000;

pub struct EventFilter {
    pub session: SessionId,
    pub after_seq: Option<u64>,
    pub include_accepted: bool,
    pub types: Vec<Pattern>,
}

impl EventFilter {
    fn has_type_of(&self, event: &Event) -> bool {
        self.types.is_empty() || self.types.iter().any(|glob| glob.matches(&event.name.to_string()))
    }

    fn table(&self, ui: &Ui, provider: Provider) -> Option<EventTable> {
        let with_timing = ui.status.is_verbose() || !self.types.is_empty();
        ui.human.then(|| EventTable::new(ui.layout(), provider, with_timing))
    }
}

pub fn check_after_seq(context: &Context, after_seq: Option<u64>) -> Result<()> {
    if after_seq.is_some() && !context.provider()?.info().numbers_events {
        return Err(Error::usage(
            "this provider does not number its events, so it has no --after-seq",
            "leave it out; the whole log is read",
        ));
    }
    Ok(())
}

pub async fn list(context: &Context, filter: &EventFilter, limit: Option<u64>) -> Result<Exit> {
    check_after_seq(context, filter.after_seq)?;
    let (connection, ui) = (context.connect().await?, &context.ui);
    let mut history =
        History::new(&*connection.service, &filter.session, filter.after_seq.unwrap_or_default());
    let mut table = filter.table(ui, connection.runtime.provider());
    let mut other_types = BTreeSet::new();
    let mut text = String::from(if ui.human { "" } else { "{\"data\": [\n" });
    let (mut listed, mut hidden, mut last_seq, mut has_more) = (0, 0, 0, false);
    while let Some(event) = history.next().await? {
        if !filter.has_type_of(&event) {
            other_types.insert(event.name.to_string());
            continue;
        }
        if event.opt_in && !filter.include_accepted && filter.types.is_empty() {
            hidden += 1;
            continue;
        }
        has_more = Some(listed) == limit;
        if has_more {
            break;
        }
        text += &match &mut table {
            Some(table) => table.push(&event),
            None => json_line(format!("{}{}", if listed == 0 { ' ' } else { ',' }, event.raw)),
        };
        (listed, last_seq) = (listed + 1, event.seq);
        if text.len() > FLUSH_BYTES {
            ui.print(std::mem::take(&mut text))?;
        }
    }
    let cursor = (has_more && connection.info().numbers_events).then(|| last_seq.to_string());
    text += &match &mut table {
        Some(_) if listed == 0 => "No events.\n".into(),
        Some(table) => table.finish(),
        None => format!("], \"has_more\": {has_more}, \"next_cursor\": {}}}\n", json!(cursor)),
    };
    ui.print(text)?;
    if listed == 0 && !other_types.is_empty() {
        let types = excerpt(&Vec::from_iter(other_types).join(", "), TYPES_CHARACTERS);
        ui.status.note(&format!("no event matches --type; this session has {types}"));
    }
    if hidden > 0 {
        ui.status.note(&format!(
            "left out {} of the opt-in types, such as grades; add --include-accepted",
            counted(hidden, "event")
        ));
    }
    if has_more && ui.human {
        ui.status.note("there are more events; raise --limit, or leave it out");
    }
    Ok(Exit::Success)
}

struct Printer<'a> {
    ui: &'a Ui,
    filter: &'a EventFilter,
    table: Option<RefCell<EventTable>>,
}

impl Observer for Printer<'_> {
    fn event(&self, event: &Event) -> Result<()> {
        match &self.table {
            _ if Some(event.seq) <= self.filter.after_seq || !self.filter.has_type_of(event) => {
                Ok(())
            }
            Some(table) => self.ui.print(table.borrow_mut().push(event)),
            None => self
                .ui
                .print(json_line(serde_json::to_string(&event.raw).map_err(anyhow::Error::from)?)),
        }
    }
}

pub async fn follow(
    context: &Context,
    filter: &EventFilter,
    settings: &GateSettings,
) -> Result<Exit> {
    check_after_seq(context, filter.after_seq)?;
    let (connection, ui, id) = (context.connect().await?, &context.ui, &filter.session);
    let (service, signals) = (&*connection.service, Signals::default());
    let cancellation = signals.listen()?.within(settings.timeout);
    signals.set_exit_notice(id, advice::still_running(&connection, id));
    let printer = Printer {
        ui,
        filter,
        table: filter.table(ui, connection.runtime.provider()).map(RefCell::new),
    };
    let options = settings.options();
    let conclusion = match cancellation.guard(service.read(id)).await {
        Ok(session) => {
            gate::join(service, session?, Feed::new(service, id), options, &cancellation, &printer)
                .await
        }
        Err(cancelled) => gate::Conclusion::without_events(cancelled, None, Activity::MayBeRunning),
    };
    if let Some(table) = printer.table {
        ui.print(table.into_inner().finish())?;
    }
    let exit = match &conclusion.ending {
        Ending::Error(error) if error.kind == ErrorKind::OutputClosed => return Ok(Exit::Success),
        Ending::Error(error) => {
            ui.status.error(error);
            error.exit()
        }
        cancelled @ (Ending::TimedOut(_) | Ending::Signalled(_)) => cancelled.exit(),
        _ => Exit::Success,
    };
    let advice = if conclusion.session.is_some() {
        advice::after(&connection, &conclusion)
    } else {
        advice::still_running(&connection, id).into_iter().collect()
    };
    advice.iter().for_each(|line| ui.status.alert(Tone::Plain, line));
    Ok(exit)
}
