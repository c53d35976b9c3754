//! The commands that run a suite, or read its reports.

use std::{path::Path, rc::Rc};

use futures_util::{StreamExt, stream};

use super::{
    Context, Paths, Reporter,
    files::{TrialFiles, note_saved},
};
use crate::{
    api::{self, Provider},
    config, disk,
    gate::Ending,
    model::{AgentRef, Directory, Exit, Names, Result},
    report::ReportFiles,
    results::{self, Problem, Report, Snapshot, Sources, SuiteReport, WithCases},
    run::{Design, Downloader, EarlierPasses, RunSettings, Runner},
    runtime::Runtime,
    suite::{Overrides, Selection, Suite, SuiteFile},
    ui::{
        SuiteProgress, advice,
        doc::Tone,
        views::{self, dry_run::DryRun},
    },
};

struct Work {
    suite: Suite,
    design: Design,
    /// The report of `--failed-in`.
    earlier: Option<Rc<EarlierPasses>>,
}

/// `flags` gives what the command line says of the suite. An error in it goes into the reports too.
pub async fn run(
    context: &Context,
    paths: Paths,
    settings: &RunSettings,
    flags: impl FnOnce() -> Result<(Overrides, Design)>,
) -> Result<Exit> {
    let (ui, status, mut reporter) =
        (&context.ui, &context.ui.status, Reporter::new(context, paths));
    let work = read(context, &mut reporter, settings, flags).await;
    if settings.is_dry_run {
        let Work { suite, design, .. } = match work {
            Ok(work) => work,
            Err(Ending::Error(error)) => return Err(error),
            Err(cancelled) => return Ok(cancelled.exit()),
        };
        reporter.paths.check()?;
        if settings.journal.is_some() {
            status.note("a dry run does not read the journal, so it counts finished trials too");
        }
        let mut plan = DryRun::new(&suite, settings.cap);
        if let Design::Ab(test) = design {
            plan = plan.of_ab(&test, &test.estimate(&suite), settings.cap);
        }
        return ui.show(&plan, || plan.doc(status.is_verbose())).map(|()| Exit::Success);
    }
    let ended = match work.and_then(|work| Ok(reporter.begin().map(|()| work)?)) {
        Ok(work) => status.during(run_trials(context, &reporter, settings, work)).await,
        Err(ending) => Err(ending),
    };
    // The notices that remain are for the journal's sessions that this run did not rejoin.
    reporter
        .signals
        .take_exit_notices()
        .iter()
        .for_each(|notice| status.alert(Tone::Plain, notice));
    let (report, problems) = ended.unwrap_or_else(|ending| match ending {
        Ending::Error(error) => (Report::Error(error), Vec::new()),
        cancelled => (Report::Cancelled(cancelled.exit(), "no trial was started"), Vec::new()),
    });
    let advice = advice::after_suite(&report, settings);
    Ok(reporter.finish(report, &problems, advice.as_slice()))
}

async fn read(
    context: &Context,
    reporter: &mut Reporter<'_>,
    settings: &RunSettings,
    flags: impl FnOnce() -> Result<(Overrides, Design)>,
) -> Result<Work, Ending> {
    let (mut overrides, mut design) = flags()?;
    let earlier =
        settings.failed_in.as_ref().map(|path| EarlierPasses::read(path, overrides.calibrate));
    let earlier = earlier.transpose()?.map(Rc::new);
    if let Some(earlier) = earlier.clone() {
        overrides.is_done = Some(Box::new(move |case, suite| earlier.cover(case, suite)));
    }
    let file = SuiteFile::open(&settings.suite)?;
    let provider = match context.flags.provider.or(file.provider()?) {
        _ if overrides.local.is_some() => Provider::Vetta,
        chosen => config::provider(chosen)?,
    };
    if overrides.local.is_none() {
        overrides.default_names = config::default_names(provider)?;
        let baseline = Names { agent: design.baseline_agent().cloned(), environment: None };
        let mut used = file.names()?;
        let defaults = overrides.default_names.clone();
        used.extend([overrides.names.clone().or(used[0].clone()).or(defaults), baseline]);
        overrides.directory = look_up(context, reporter, settings, provider, &used).await?;
    }
    if let Some(agent) = design.baseline_agent() {
        *agent = AgentRef::Id(overrides.directory.agent(agent)?);
    }
    let mut suite = Suite::read(file, &overrides, provider)?;
    reporter.paths.add_inputs(&suite.files);
    reporter.paths.set_commands(suite.all_commands());
    if let Some(earlier) = &earlier {
        earlier.check_rest(&suite)?;
    }
    let warn = |warning: &String| context.ui.status.warn(warning);
    suite.warnings.iter().for_each(warn);
    design.admit(&mut suite, &overrides.selection, settings)?.iter().for_each(warn);
    if suite.selected().any(|case| case.launch.budget.is_some()) {
        suite.runtime.budget_warning().iter().for_each(warn);
    }
    if let Some(note) = suite.one_round_note() {
        context.ui.status.note(&note);
    }
    Ok(Work { suite, design, earlier })
}

/// All that follows goes by ids, so a name and its id are the same work.
async fn look_up(
    context: &Context,
    reporter: &Reporter<'_>,
    settings: &RunSettings,
    provider: Provider,
    used: &[Names],
) -> Result<Directory, Ending> {
    if !used.iter().any(Names::has_a_name) {
        return Ok(Directory::default());
    } else if settings.is_dry_run {
        context.ui.status.note("a dry run does not look up the names of agents and environments");
        return Ok(Directory::default());
    }
    reporter.void_earlier_reports();
    let listing = async {
        let connection = context.connect_to(Runtime::Service(provider)).await?;
        api::directory(&*connection.service, used).await
    };
    Ok(reporter.signals.listen()?.guard(listing).await??)
}

async fn run_trials(
    context: &Context,
    reporter: &Reporter<'_>,
    settings: &RunSettings,
    Work { mut suite, ref design, earlier }: Work,
) -> Result<(Report, Vec<Problem>), Ending> {
    if suite.trials() == 0 {
        return Ok(nothing_to_run(suite, settings));
    }
    let (status, Reporter { paths, signals, .. }) = (&*context.ui.status, reporter);
    // This can read many files, and until we listen a signal ends it at once.
    let read = || Sources::read(&suite, &settings.depends_on, |root| paths.inputs_under(root));
    let sources = settings.can_resume().then(read).transpose()?;
    let cancellation = &signals.listen()?;
    let connection = &cancellation.guard(context.connect_to(suite.runtime.clone())).await??;
    if let Some(earlier) = earlier {
        cancellation.guard(earlier.look_up(&mut suite, &*connection.service)).await??;
        if suite.trials() == 0 {
            return Ok(nothing_to_run(suite, settings));
        }
    }
    let observer = &SuiteProgress::new(status, connection, signals, settings);
    let snapshot: &dyn Fn() -> _ = &|| Snapshot::of(paths.watched_files()?);
    let folder = paths.runs_commands().then_some(snapshot);
    let downloader =
        &TrialFiles { status, connection, saved: Default::default(), has_failed: false.into() };
    let mut finished =
        Runner { connection, settings, design, cancellation, observer, folder, downloader }
            .run(suite, sources)
            .await?;
    let mut problems = Vec::from_iter(finished.problem);
    if let Some(folder) = &settings.gate.download {
        let saving = stream::iter(&finished.downloads)
            .for_each_concurrent(finished.concurrency, |(id, folder)| downloader.save(id, folder));
        if cancellation.guard(saving).await.is_err() || downloader.has_failed.get() {
            problems.push(Problem::FilesUnsaved);
        }
        let saved = downloader.saved.take();
        note_saved(status, saved.values().map(Vec::len).sum(), folder);
        if let Report::Suite(report) = &mut finished.report {
            report.list_files(saved);
        }
    }
    Ok((finished.report, problems))
}

fn nothing_to_run(suite: Suite, settings: &RunSettings) -> (Report, Vec<Problem>) {
    let path = settings.failed_in.clone().unwrap_or_default();
    let reason = format!("nothing to run again, as every chosen case passed in {}", path.display());
    let mut report =
        SuiteReport { min_total_pass_rate: None, ..SuiteReport::new(&suite, Vec::new(), false) };
    report.header.settle(Exit::Success, reason);
    (Report::Suite(report.into()), Vec::new())
}

pub fn compare(context: &Context, files: ReportFiles, old: &Path, new: &Path) -> Exit {
    let paths = Paths::new(context, files.about(Some("comparison".into())));
    let mut reporter = Reporter::new(context, paths.reading([old, new]));
    let mut compared = || {
        let (old, new) = (SuiteReport::read(old)?, SuiteReport::read(new)?);
        reporter.begin().map(|()| Report::Comparison(results::compare(old, new).into()))
    };
    let report = compared().unwrap_or_else(Report::Error);
    reporter.finish(report, &[], &[])
}

pub fn show(
    context: &Context,
    files: ReportFiles,
    path: &Path,
    selection: &Selection,
    only_failed: bool,
) -> Exit {
    let (ui, files) = (&context.ui, files.about(Some(path.display().to_string())).made_from(path));
    let mut reporter =
        Reporter::without_step_summary(context, Paths::new(context, files.clone()).reading([path]));
    let mut read = || {
        let json = disk::read_json_object(path)?;
        let mut report = Report::parse(&json).map_err(|error| error.at(path.display()))?;
        let kept = report.choose(selection, only_failed)?;
        reporter.begin().map(|()| (json, kept, report))
    };
    let (json, kept, report) = match read() {
        Ok(read) => read,
        Err(error) => return reporter.finish(Report::Error(error), &[], &[]),
    };
    if only_failed && kept.is_empty() {
        ui.status.note("no chosen case has a trial that did not pass");
    }
    let is_chosen = only_failed || !selection.is_everything();
    let screen = || match &report {
        Report::Suite(suite) if is_chosen => views::cases::of_run(suite),
        Report::Ab(test) if is_chosen => views::cases::of_ab(test),
        Report::Calibration(report) if is_chosen => views::cases::of_calibration(report),
        _ => report.screen(ui.layout(), ui.status.is_verbose(), files.stored()),
    };
    let chosen =
        WithCases { json: &json, names: &kept, has_sides: matches!(report, Report::Ab(_)) };
    reporter.reprint(&report, || ui.show(&chosen, screen))
}
