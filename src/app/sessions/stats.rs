//! `session stats`

use super::{
    choice::{Chooser, SessionChoice},
    collector::Collector,
};
use crate::{
    api::{READS_AT_A_TIME, SessionFilter},
    app::{Context, Paths, Reporter},
    gate::Ending,
    model::{Error, Exit, Result},
    report::ReportFiles,
    results::{
        Report,
        sessions::{Grouping, StatsReport, StatsSettings, VersionTest},
    },
    ui::views,
};

pub async fn stats(
    context: &Context,
    files: ReportFiles,
    choice: SessionChoice,
    settings: StatsSettings,
) -> Exit {
    let mut reporter = Reporter::new(context, Paths::new(context, files));
    let work = async {
        reporter.begin()?;
        let cancellation = reporter.signals.listen()?;
        Ok(context.ui.status.during(cancellation.guard(count(context, choice, settings))).await??)
    };
    let report = match work.await {
        Ok(stats) => Report::Stats(Box::new(stats)),
        Err(Ending::Error(error)) => Report::Error(error),
        Err(cancelled) => Report::Cancelled(cancelled.exit(), "a signal ended the count"),
    };
    // The screen has this itself.
    let proof = match &report {
        Report::Stats(stats) if !context.ui.human => views::stats::proof(stats),
        _ => None,
    };
    reporter.finish(report, &[], proof.map(|command| format!("to prove it: {command}")).as_slice())
}

async fn count(
    context: &Context,
    choice: SessionChoice,
    mut settings: StatsSettings,
) -> Result<StatsReport> {
    let (connection, status) = (context.connect().await?, &*context.ui.status);
    if settings.by == Grouping::Outcome && !connection.info().stores_outcomes {
        let hint = "the choices there are version, day, week and metadata:KEY";
        return Err(Error::usage(
            "Claude has no `--by outcome`, as no two of its sessions share one",
            hint,
        ));
    }
    let choice = &choice.looked_up(&connection).await?;
    settings.agent.clone_from(&choice.filter.agent);
    settings.connection_flags.clone_from(&connection.flags);
    let chooser = Chooser::new(context, &connection, choice).await?;
    let collector = Collector::new(chooser, status, &settings.by);
    connection.service.transport().read_in_bulk(READS_AT_A_TIME);
    // The old version is looked for past `--since`, so the service must not end the list there.
    let since = choice.filter.since.filter(|_| !settings.fail_if_worse);
    let mut pages = connection
        .service
        .sessions(&SessionFilter { since, ..choice.filter.clone() })?
        .for_summaries();
    let (chooser, sessions) = (&collector.chooser, collector.recent(&mut pages).await?);
    if sessions.is_empty() {
        chooser.check_ids().await?;
    }
    let versions = match settings.fail_if_worse {
        true => Some(collector.test_versions(&sessions, &mut pages).await?),
        false => None,
    };
    versions.iter().filter_map(VersionTest::warning).for_each(|warning| status.warn(&warning));
    let outcomes = collector.outcomes(&sessions).await;
    chooser.note_trials(status);
    chooser
        .reader
        .unread("which counts as no verdict")
        .iter()
        .for_each(|error| status.warn(&error.message));
    let mut report =
        StatsReport::new(&sessions, &outcomes, settings.clone(), versions, chooser.trials.get());
    if connection.info().lists_evaluations {
        report.forget_first_grades();
    }
    Ok(report)
}
