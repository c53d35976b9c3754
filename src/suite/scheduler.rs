//! Runs a suite's trials, some at a time, within the spend cap and through the journal.

use std::{collections::VecDeque, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};

use super::{
    Counts, Journal, Suite, Trial,
    journal::{Entry, Step},
    result::CaseRun,
    rule,
};
use crate::{
    api::{Plan, Sessions, transport::random_key},
    gate::{
        self, Attempt, Cancellation, Conclusion, Disposition, Ending, Observer, Start, WaitOptions,
    },
    model::{Error, Event, Money, Result, Session, SessionId},
};

/// With this many errors in a row the service is down or says no, and more trials would only wait.
const ERRORS_IN_A_ROW: usize = 20;

pub struct Bounds {
    pub concurrency: usize,
    pub max_cost: Option<Money>,
    pub stop_early: bool,
    /// For each trial.
    pub timeout: Option<Duration>,
    pub leave_running: bool,
    /// False where sessions die with the process, so that none can be rejoined.
    pub sessions_last: bool,
}

pub struct Progress {
    pub counts: Counts,
    pub reused: usize,
    pub running: usize,
    pub spent: Money,
}

pub trait Monitor {
    fn note(&self, text: &str);
    fn opened(&self, label: &str, session: &Session);
    fn event(&self, label: &str, session: &Session, event: &Event);
    fn ended(&self, label: &str, trial: &Trial, conclusion: &Conclusion);
    fn progress(&self, progress: &Progress);
}

pub struct Scheduler<'a> {
    pub suite: &'a Suite,
    pub plans: &'a [Option<Plan>],
    pub service: &'a dyn Sessions,
    pub bounds: Bounds,
    pub options: WaitOptions,
    pub cancellation: &'a Cancellation,
    pub monitor: &'a dyn Monitor,
}

struct Job<'a> {
    case: usize,
    plan: &'a Plan,
    trial: usize,
    earlier: Option<Attempt>,
}

impl Job<'_> {
    fn session(&self) -> Option<&SessionId> {
        self.earlier.as_ref()?.session()
    }
}

/// What has ended and what is under way.
#[derive(Default)]
struct Board {
    cases: Vec<CaseRun>,
    reused: usize,
    /// What ended trials cost, or may yet cost.
    committed: Money,
    /// The budget of each trial under way.
    reserved: Vec<Money>,
    errors_in_a_row: usize,
    journal_error: Option<Error>,
}

impl<'a> Scheduler<'a> {
    /// The trials of each case, and the error if the journal could not be kept.
    pub async fn run(&self, mut journal: Option<Journal>) -> (Vec<CaseRun>, Option<Error>) {
        let mut board =
            Board { cases: vec![CaseRun::default(); self.suite.cases.len()], ..Board::default() };
        let mut queue = self.queue(&mut board, journal.as_mut());
        let journal = journal.as_ref();
        let mut running = FuturesUnordered::new();
        let mut held_back = false;
        loop {
            while let Some(job) = self.next_job(&mut queue, &board, &mut held_back) {
                let attempt = job.earlier.clone().unwrap_or_else(|| Attempt::new(random_key()));
                if job.earlier.is_none()
                    && let Err(error) =
                        self.record(journal, &job, Step::Started { key: attempt.key().into() })
                {
                    board.journal_error = Some(error);
                    break;
                }
                board.reserved.push(self.budget(job.case));
                running.push(self.attempt(job, attempt, journal));
            }
            self.report(&board);
            let Some((job, disposition, conclusion)) = running.next().await else { break };
            if let Some(again) = self.settle(&mut board, job, disposition, &conclusion, journal) {
                queue.push_front(again);
            }
        }
        let in_doubt = queue.iter().filter(|job| job.earlier.is_some()).count();
        if in_doubt > 0 {
            self.monitor.note(&format!(
                "trials that an earlier run may have started, and this one did not rejoin: {in_doubt}"
            ));
        }
        (board.cases, board.journal_error)
    }

    /// Trials to rejoin, then the rest a round of cases at a time, so that a cut run covers them evenly.
    fn queue(&self, board: &mut Board, mut journal: Option<&mut Journal>) -> VecDeque<Job<'a>> {
        let mut jobs = Vec::new();
        for (index, (case, plan)) in self.suite.cases.iter().zip(self.plans).enumerate() {
            let Some(plan) = plan else { continue };
            let discarded = journal.as_ref().map(|journal| journal.spent_on_discarded(&case.name));
            board.cases[index].discarded = discarded.unwrap_or_default();
            board.committed = board.committed + board.cases[index].discarded;
            for trial in 1..=case.repeat {
                let job = |earlier| Job { case: index, plan, trial, earlier };
                match journal.as_mut().and_then(|journal| journal.take(&case.name, trial)) {
                    Some(Entry::Finished(result)) => {
                        board.committed = board.committed + self.charge(index, &result);
                        board.cases[index].trials.push(*result);
                        board.reused += 1;
                    }
                    Some(Entry::Unfinished(earlier)) => {
                        jobs.push(job(Some(earlier).filter(|_| self.bounds.sessions_last)))
                    }
                    None => jobs.push(job(None)),
                }
            }
        }
        let rejoined = jobs.iter().filter(|job| job.earlier.is_some()).count();
        if board.reused + rejoined > 0 {
            self.monitor.note(&format!(
                "trials from the journal: {} finished and reused, {rejoined} rejoined",
                board.reused
            ));
        }
        jobs.sort_by_key(|job| {
            (job.session().is_none(), job.earlier.is_none(), job.trial, job.case)
        });
        jobs.into()
    }

    fn next_job(
        &self,
        queue: &mut VecDeque<Job<'a>>,
        board: &Board,
        held_back: &mut bool,
    ) -> Option<Job<'a>> {
        // These are spending already, so no bound holds them back.
        if queue.front()?.session().is_some() {
            return queue.pop_front();
        }
        if *held_back
            || board.reserved.len() >= self.bounds.concurrency
            || self.cancellation.signal().is_some()
            || board.journal_error.is_some()
        {
            return None;
        }
        let promised = board.committed + board.reserved.iter().copied().sum();
        let fits = |job: &Job| {
            self.bounds.max_cost.is_none_or(|cap| promised + self.budget(job.case) <= cap)
        };
        let why = if board.errors_in_a_row >= ERRORS_IN_A_ROW {
            format!("{ERRORS_IN_A_ROW} trials in a row ended in an error")
        } else if self.bounds.stop_early
            && rule::is_settled(&self.rates(board), self.suite.min_total_pass_rate)
        {
            "they cannot change the exit code".into()
        } else if !board.reserved.is_empty() {
            return if queue.front().is_some_and(fits) { queue.pop_front() } else { None };
        } else if let Some(index) = queue.iter().position(fits) {
            return queue.remove(index);
        } else {
            "another budget does not fit under --max-cost-usd".into()
        };
        self.monitor.note(&format!("not starting the other trials ({}): {why}", queue.len()));
        *held_back = true;
        None
    }

    async fn attempt(
        &self,
        job: Job<'a>,
        attempt: Attempt,
        journal: Option<&Journal>,
    ) -> (Job<'a>, Disposition, Conclusion) {
        let mut start = Start { plan: job.plan, attempt, leave_running: self.bounds.leave_running };
        let observer = TrialObserver {
            scheduler: self,
            job: &job,
            journal,
            label: self.label(&job),
            session: Default::default(),
        };
        let conclusion = gate::run(
            self.service,
            &mut start,
            self.options,
            &self.cancellation.within(self.bounds.timeout),
            &observer,
        )
        .await;
        (job, start.attempt.disposition(&conclusion), conclusion)
    }

    /// Enters an ended trial on the board and in the journal. Gives it back if it is to run again.
    fn settle(
        &self,
        board: &mut Board,
        job: Job<'a>,
        disposition: Disposition,
        conclusion: &Conclusion,
        journal: Option<&Journal>,
    ) -> Option<Job<'a>> {
        let trial = Trial::of(job.trial, conclusion);
        let charge = self.charge(job.case, &trial);
        if let Some(index) =
            board.reserved.iter().position(|budget| *budget == self.budget(job.case))
        {
            board.reserved.swap_remove(index);
        }
        board.committed = board.committed + charge;
        let runs_again = disposition == Disposition::Restart;
        let step = match disposition {
            Disposition::Final => Some(Step::Finished { result: Box::new(trial.clone()) }),
            Disposition::Restart | Disposition::NotStarted => {
                Some(Step::Discarded { spent_micro_usd: charge })
            }
            Disposition::Resumable => None,
        };
        if let Some(Err(error)) = step.map(|step| self.record(journal, &job, step)) {
            board.journal_error = Some(error);
        }
        self.monitor.ended(&self.label(&job), &trial, conclusion);
        if runs_again {
            board.cases[job.case].discarded = board.cases[job.case].discarded + charge;
            self.monitor
                .note(&format!("{}: a signal stopped it, so it runs again", self.label(&job)));
            return Some(Job { earlier: None, ..job });
        }
        board.errors_in_a_row = if matches!(conclusion.ending, Ending::Error(_)) {
            board.errors_in_a_row + 1
        } else {
            0
        };
        board.cases[job.case].trials.push(trial);
        None
    }

    fn record(&self, journal: Option<&Journal>, job: &Job, step: Step) -> Result<()> {
        journal.map_or(Ok(()), |journal| {
            journal.record(&self.suite.cases[job.case].name, job.trial, step)
        })
    }

    fn label(&self, job: &Job) -> String {
        format!("{} #{}", self.suite.cases[job.case].name, job.trial)
    }

    fn budget(&self, case: usize) -> Money {
        self.suite.cases[case].launch.budget.unwrap_or_default()
    }

    /// The rest of a budget is freed only once the session has stopped and its cost is known.
    fn charge(&self, case: usize, trial: &Trial) -> Money {
        match trial.cost() {
            Some(cost) if trial.at_rest => cost,
            so_far => so_far.unwrap_or_default().max(self.budget(case)),
        }
    }

    fn rates(&self, board: &Board) -> Vec<(Counts, f64)> {
        let cases = self.suite.cases.iter().zip(&board.cases);
        cases
            .map(|(case, run)| (Counts::of(&run.trials, case.repeat), case.min_pass_rate))
            .collect()
    }

    fn report(&self, board: &Board) {
        self.monitor.progress(&Progress {
            counts: self.rates(board).into_iter().map(|(counts, _)| counts).sum(),
            reused: board.reused,
            running: board.reserved.len(),
            spent: board.cases.iter().map(CaseRun::known_cost).sum(),
        });
    }
}

struct TrialObserver<'a> {
    scheduler: &'a Scheduler<'a>,
    job: &'a Job<'a>,
    journal: Option<&'a Journal>,
    label: String,
    session: std::cell::OnceCell<Session>,
}

impl Observer for TrialObserver<'_> {
    fn opened(&self, session: &Session) -> Result<()> {
        self.scheduler.monitor.opened(&self.label, self.session.get_or_init(|| session.clone()));
        self.scheduler.record(
            self.journal,
            self.job,
            Step::Opened { session_id: session.id.clone() },
        )
    }

    fn event(&self, event: &Event) -> Result<()> {
        if let Some(session) = self.session.get() {
            self.scheduler.monitor.event(&self.label, session, event);
        }
        Ok(())
    }

    // Before the stop, which a second signal may not wait for.
    fn signalled(&self) {
        if let Err(error) = self.scheduler.record(self.journal, self.job, Step::Signalled) {
            self.scheduler.monitor.note(&error.message);
        }
    }
}
