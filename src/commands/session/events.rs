//! A session's log, listed or followed. Neither holds more than a page of it in memory.

use std::{cell::RefCell, collections::BTreeSet, time::Duration};

use glob::Pattern;
use serde_json::json;

use crate::{
    api::{Feed, History, Provider},
    commands::{
        Context,
        flags::{SessionArg, duration, text},
        gating::{Signals, advice},
    },
    gate::{self, Activity, Ending, Observer, WaitOptions},
    model::{Error, ErrorKind, Event, Exit, Result, counted, excerpt},
    ui::{Ui, doc::Tone, json_line, views::events::EventTable},
};

const FLUSH_BYTES: usize = 32 * 1024;
const TYPES_CHARACTERS: usize = 1000;

#[derive(clap::Args)]
struct Selection {
    #[command(flatten)]
    session: SessionArg,
    /// Begin after this event
    #[arg(long, alias = "from-seq", value_name = "SEQ")]
    after_seq: Option<u64>,
    /// List the opt-in types too, such as the grades; a followed stream always has them
    #[arg(long)]
    include_accepted: bool,
    /// Only this type, opt-in or not; `*` stands for any text. Repeat it for more
    #[arg(long = "type", value_name = "GLOB", value_parser = type_pattern)]
    types: Vec<Pattern>,
    /// When following, go on through a pause for an approval, an answer or a budget
    #[arg(long)]
    keep_waiting: bool,
    /// When following, give up after this long
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    timeout: Option<Duration>,
}

fn type_pattern(value: &str) -> Result<Pattern, String> {
    Pattern::new(&text(value)?).map_err(|error| format!("{}; write it as in 'tool.*'", error.msg))
}

impl Selection {
    fn has_type_of(&self, event: &Event) -> bool {
        self.types.is_empty() || self.types.iter().any(|glob| glob.matches(&event.name.to_string()))
    }

    fn table(&self, ui: &Ui, provider: Provider) -> Option<EventTable> {
        let with_timing = ui.status.is_verbose() || !self.types.is_empty();
        ui.human.then(|| EventTable::new(ui.layout(), provider, with_timing))
    }
}

/// List a session's events, with each grade's whole explanation
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session events ses_… --include-accepted
  vetta session events ses_… --type 'tool.*' --type '*.evaluation.completed'
  vetta session events ses_… --follow | jq -r .type")]
pub struct Events {
    #[command(flatten)]
    selection: Selection,
    /// List at most this many [default: all]
    #[arg(long, value_name = "N", conflicts_with = "follow")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Print events as they come, until the session is done; the exit code is 0 whatever the grade
    #[arg(long, short)]
    follow: bool,
}

/// The same as `session events --follow`
#[derive(clap::Args)]
pub struct Stream {
    #[command(flatten)]
    selection: Selection,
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

impl Stream {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        follow(context, &self.selection).await
    }
}

impl Events {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { selection, limit, .. } = &self;
        if self.follow {
            return follow(context, selection).await;
        }
        if selection.keep_waiting || selection.timeout.is_some() {
            return Err(Error::usage(
                "--keep-waiting and --timeout need --follow",
                "add --follow, or leave them out",
            ));
        }
        check_after_seq(context, selection.after_seq)?;
        let (connection, ui) = (context.connect().await?, &context.ui);
        let mut history = History::new(
            &*connection.service,
            selection.session.id(),
            selection.after_seq.unwrap_or_default(),
        );
        let mut table = selection.table(ui, connection.runtime.provider());
        let mut other_types = BTreeSet::new();
        let mut text = String::from(if ui.human { "" } else { "{\"data\": [\n" });
        let (mut listed, mut hidden, mut last_seq, mut has_more) = (0, 0, 0, false);
        while let Some(event) = history.next().await? {
            if !selection.has_type_of(&event) {
                other_types.insert(event.name.to_string());
                continue;
            }
            if event.opt_in && !selection.include_accepted && selection.types.is_empty() {
                hidden += 1;
                continue;
            }
            has_more = Some(listed) == *limit;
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
}

struct Printer<'a> {
    ui: &'a Ui,
    selection: &'a Selection,
    table: Option<RefCell<EventTable>>,
}

impl Observer for Printer<'_> {
    fn event(&self, event: &Event) -> Result<()> {
        match &self.table {
            _ if Some(event.seq) <= self.selection.after_seq
                || !self.selection.has_type_of(event) =>
            {
                Ok(())
            }
            Some(table) => self.ui.print(table.borrow_mut().push(event)),
            None => self
                .ui
                .print(json_line(serde_json::to_string(&event.raw).map_err(anyhow::Error::from)?)),
        }
    }
}

async fn follow(context: &Context, selection: &Selection) -> Result<Exit> {
    check_after_seq(context, selection.after_seq)?;
    let (connection, ui, id) = (context.connect().await?, &context.ui, selection.session.id());
    let (service, signals) = (&*connection.service, Signals::default());
    let cancellation = signals.listen()?.within(selection.timeout);
    signals.set_exit_notice(id, advice::still_running(&connection, id));
    let printer = Printer {
        ui,
        selection,
        table: selection.table(ui, connection.runtime.provider()).map(RefCell::new),
    };
    let options = WaitOptions { keep_waiting: selection.keep_waiting, ..WaitOptions::default() };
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
