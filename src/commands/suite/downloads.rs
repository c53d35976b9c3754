//! Saves the files of a suite's trials, into `FOLDER/CASE/trial-N`.

use std::path::Path;

use futures_util::{StreamExt, stream};

use crate::{
    commands::{
        context::Connection,
        gating::{
            advice,
            downloads::{safe_name, save_all},
        },
    },
    suite::SuiteReport,
    ui::{Status, doc::Tone},
};

/// Says whether every trial whose session has stopped has had its files saved.
pub async fn save_trials(
    status: &Status,
    connection: &Connection,
    report: &SuiteReport,
    folder: &Path,
    concurrency: usize,
) -> bool {
    let mut jobs = Vec::new();
    for (case, number) in report.cases.iter().zip(1..) {
        let name = safe_name(&case.name)
            .filter(|safe| *safe == case.name)
            .unwrap_or(format!("case-{number}"));
        let ended = case.trials.iter().filter(|trial| trial.at_rest);
        jobs.extend(ended.filter_map(|trial| {
            Some((
                trial.session_id.as_ref()?,
                folder.join(&name).join(format!("trial-{}", trial.trial)),
            ))
        }));
    }
    let saving = stream::iter(jobs).map(async |(id, folder)| {
        let saved = save_all(status, &*connection.service, id, &folder).await;
        saved.inspect_err(|error| {
            status.error(error);
            status.alert(Tone::Plain, &advice::fetch_files(connection, id, Some(&folder)));
        })
    });
    saving.buffer_unordered(concurrency).fold(true, async |all, saved| all && saved.is_ok()).await
}
