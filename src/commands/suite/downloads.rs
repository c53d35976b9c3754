//! Saves the files of a suite's trials, into `FOLDER/CASE/trial-N`, or in an A/B test
//! `FOLDER/SIDE/CASE/trial-N`.

use std::path::Path;

use futures_util::{StreamExt, stream};

use crate::{
    commands::gating::{
        advice,
        downloads::{safe_name, save_all},
    },
    results::CaseTrials,
    run::Arm,
    runtime::Connection,
    ui::{Status, doc::Tone},
};

/// Says whether every trial whose session has stopped has had its files saved.
pub async fn save_trials(
    status: &Status,
    connection: &Connection,
    arms: &[Arm],
    runs: &[Vec<CaseTrials>],
    folder: &Path,
    concurrency: usize,
) -> bool {
    let mut jobs = Vec::new();
    for (Arm { suite, .. }, runs) in arms.iter().zip(runs) {
        for ((index, case), number) in suite.selected_with_index().zip(1..) {
            let name = safe_name(&case.name)
                .filter(|safe| *safe == case.name)
                .unwrap_or(format!("case-{number}"));
            let folder = folder.join(suite.side.unwrap_or_default()).join(name);
            let ended = runs[index].trials.iter().filter(|trial| trial.at_rest);
            jobs.extend(ended.filter_map(|trial| {
                Some((trial.session_id.as_ref()?, folder.join(format!("trial-{}", trial.trial))))
            }));
        }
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
