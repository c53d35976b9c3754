//! The decision over arbitrary histories, sensible or not, against a plain reading of the rules.

use std::time::Duration;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    Ending, WaitOptions,
    decide::{Decision, decide},
    log_state::LogState,
};
use crate::model::{
    Criteria, Evaluation, Event, EventKind, Exit, Grade, GradeCost, GradeKey, Message, OutcomeId,
    Session, SessionStatus, Stop, StopReason,
};

const RESULTS: [&str; 7] = [
    "satisfied",
    "needs_revision",
    "max_iterations_reached",
    "failed",
    "interrupted",
    "pending",
    "SATISFIED",
];

#[derive(Debug, Clone, PartialEq)]
enum Step {
    Queued(u8),
    Arrived(u8),
    Notes,
    /// Completes as the platform's. From 0 to 2, it may have been `Queued`.
    Notice(u8),
    Running,
    /// An outcome, and the grade's own number.
    Start(u8, u8),
    End(u8, u8, &'static str),
    Idle(StopReason),
    Noise,
}

use Step::*;

fn step() -> impl Strategy<Value = Step> {
    let result = prop_oneof![Just("satisfied"), prop::sample::select(&RESULTS)];
    let reasons = [
        StopReason::EndTurn,
        StopReason::AwaitingDelegation,
        StopReason::BudgetPaused,
        StopReason::Error,
        StopReason::Unknown,
    ];
    prop_oneof![
        1 => (0..3u8).prop_map(Queued),
        2 => (0..3u8).prop_map(Arrived),
        1 => prop::sample::select(vec![Notes, Notice(1), Notice(7), Running, Noise]),
        4 => (0..2u8, 0..2u8).prop_map(|(outcome, grade)| Start(outcome, grade)),
        4 => (0..2u8, 0..2u8, result).prop_map(|(outcome, grade, result)| End(outcome, grade, result)),
        2 => prop::sample::select(reasons.to_vec()).prop_map(Idle),
    ]
}

fn history() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(step(), 0..12)
}

fn outcome(number: u8) -> Option<OutcomeId> {
    format!("ocm_{number}").parse().ok()
}

fn event(seq: u64, step: &Step) -> Event {
    let message =
        |number| Message { id: Some(format!("msg_{number}")), text: format!("task {number}") };
    let key = |of, grade| GradeKey {
        outcome: outcome(of),
        iteration: Some(0),
        token: Some(format!("grade {of}.{grade}")),
    };
    let kind = match *step {
        Queued(number) => EventKind::Queued(message(number)),
        Arrived(number) => EventKind::Arrived(message(number)),
        Notes => {
            EventKind::Arrived(Message { id: Some(format!("notes_{seq}")), text: "Fix it.".into() })
        }
        Notice(number) => EventKind::Notice(message(number)),
        Running => EventKind::Running,
        Start(of, grade) => EventKind::GradeStarted(key(of, grade)),
        End(of, grade, result) => EventKind::GradeEnded(Box::new(Grade {
            key: key(of, grade),
            result: result.into(),
            explanation: None,
            criteria: Criteria::default(),
            cost: GradeCost::InSession,
        })),
        Idle(reason) => EventKind::Idle(Some(Box::new(Stop::new(reason, "reason")))),
        Noise => EventKind::Other,
    };
    Event::of(seq, kind)
}

fn log(steps: &[Step]) -> LogState {
    let mut log = LogState::default();
    for (step, seq) in steps.iter().zip(1..) {
        log.fold(&event(seq, step));
    }
    log
}

fn read(entries: &[(u8, &str)], status: SessionStatus, last_seq: Option<u64>) -> Session {
    let entry = |(of, result): &(u8, &str)| Evaluation {
        outcome: outcome(*of),
        name: None,
        description: None,
        result: (*result).into(),
        iteration: None,
        explanation: None,
        attached_at: None,
    };
    let evaluations = entries.iter().map(entry).collect();
    Session { status, evaluations, last_seq, ..Session::unread("ses_1".parse().unwrap()) }
}

fn any_read() -> impl Strategy<Value = Session> {
    let entries = prop::collection::vec(
        (0..2u8, prop_oneof![3 => Just("satisfied"), 1 => prop::sample::select(&RESULTS)]),
        0..3,
    );
    let status = prop::sample::select(&[
        SessionStatus::Idle,
        SessionStatus::Running,
        SessionStatus::Cancelled,
        SessionStatus::Completed,
        SessionStatus::Unknown,
    ]);
    (entries, status, prop::option::of(0..14u64))
        .prop_map(|(entries, status, last_seq)| read(&entries, status, last_seq))
}

fn any_options() -> impl Strategy<Value = WaitOptions> {
    let seq = || prop::option::weighted(0.3, 0..14u64);
    (any::<[bool; 4]>(), seq(), seq()).prop_map(
        |([keep_waiting, sent_interrupt, grade_optional, wait_for_idle], sent_after, after_seq)| {
            WaitOptions {
                cleared_at: after_seq,
                agent_timeout: None,
                keep_waiting,
                sent_after,
                sent_interrupt,
                after_seq,
                grade_optional,
                wait_for_idle,
            }
        },
    )
}

fn ending(steps: &[Step], read: &Session, options: &WaitOptions) -> Option<Ending> {
    match decide(&log(steps), read, options) {
        Decision::End { ending, .. } => Some(ending),
        Decision::Wait => None,
    }
}

fn exit(steps: &[Step], read: &Session) -> Option<Exit> {
    ending(steps, read, &WaitOptions::default()).map(|ending| ending.exit())
}

/// Whether the log reaches the events that `options` name: a message after `sent_after`, and `after_seq`.
fn reaches_the_named_events(steps: &[Step], options: &WaitOptions) -> bool {
    let has_message_after =
        |seq: u64| steps.iter().skip(seq as usize).any(|step| matches!(step, Arrived(_) | Notes));
    options.sent_after.is_none_or(has_message_after)
        && options.after_seq.is_none_or(|seq| seq <= steps.len() as u64)
}

/// Whether a grade of `active` that ended `satisfied` began after every message had arrived. A
/// message that was lost to an error, and followed by another, does not have to arrive.
fn has_proof(steps: &[Step], active: u8) -> bool {
    let first = |wanted: &Step| steps.iter().position(|step| step == wanted);
    let was_replaced = |at: usize| {
        let mut since_error =
            steps[at..].iter().skip_while(|step| **step != Idle(StopReason::Error));
        since_error.any(|step| matches!(step, Queued(_)))
    };
    let all_arrived_before = |start: usize| {
        steps.iter().enumerate().all(|(at, step)| match step {
            Queued(number) if was_replaced(at) || steps[at..].contains(&Notice(*number)) => true,
            Queued(number) | Arrived(number) => {
                first(&Arrived(*number)).is_some_and(|arrival| arrival < start)
            }
            Notes => at < start,
            _ => true,
        })
    };
    (0..2).any(|grade| {
        first(&Start(active, grade)).is_some_and(|start| {
            all_arrived_before(start) && steps[start..].contains(&End(active, grade, "satisfied"))
        })
    })
}

const PASSED: [Step; 6] = [
    Queued(0),
    Running,
    Arrived(0),
    Start(0, 0),
    End(0, 0, "satisfied"),
    Idle(StopReason::EndTurn),
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_history_passes_without_proof(steps in history(), read in any_read(), options in any_options()) {
        let ending = ending(&steps, &read, &options).filter(|ending| ending.exit() == Exit::Success);
        if ending == Some(Ending::Ungraded) {
            prop_assert!(options.grade_optional && read.evaluations.is_empty());
            prop_assert!(!steps.iter().any(|step| matches!(step, Start(..) | End(..))));
        } else if ending.is_some() {
            let entry = read.evaluations.last().unwrap();
            prop_assert_eq!(entry.result.to_string(), "satisfied");
            let active = (0..2).find(|active| outcome(*active) == entry.outcome);
            prop_assert!(active.is_some_and(|active| has_proof(&steps, active)));
        }
        if ending.is_some() {
            prop_assert!(read.last_seq.is_none_or(|seq| seq <= steps.len() as u64));
            prop_assert!(reaches_the_named_events(&steps, &options));
        }
    }

    #[test]
    fn nothing_after_a_pass_keeps_it_without_proof(after in history(), options in any_options()) {
        let steps = [PASSED.as_slice(), &after].concat();
        let agreeing = read(&[(0, "satisfied")], SessionStatus::Idle, None);
        if ending(&steps, &agreeing, &options).is_some_and(|ending| ending.exit() == Exit::Success) {
            prop_assert!(has_proof(&steps, 0) && reaches_the_named_events(&steps, &options));
        }
    }

    #[test]
    fn a_clean_turn_passes_at_once_whatever_came_before(before in history(), options in any_options()) {
        let messages = [Arrived(0), Arrived(1), Arrived(2), Queued(9), Arrived(9)];
        let grade = [Start(1, 9), End(1, 9, "satisfied"), Idle(StopReason::EndTurn)];
        let log = log(&[before.as_slice(), &messages, &grade].concat());
        let before_the_turn = |seq: Option<u64>| seq.map(|seq| seq.min(before.len() as u64));
        let options = WaitOptions {
            sent_after: before_the_turn(options.sent_after),
            after_seq: before_the_turn(options.after_seq),
            ..options
        };
        let read = read(&[(0, "failed"), (1, "satisfied")], SessionStatus::Idle, None);
        let ending = Ending::Verdict("satisfied".into());
        prop_assert_eq!(decide(&log, &read, &options), Decision::End { ending, grace: Duration::ZERO });
    }

    #[test]
    fn a_stream_that_goes_back_changes_nothing(
        steps in history(),
        read in any_read(),
        options in any_options(),
        back in 1..6usize,
    ) {
        let mut twice = LogState::default();
        for end in 0..steps.len() {
            for index in (0..=end).skip(end.saturating_sub(back)) {
                twice.fold(&event(index as u64 + 1, &steps[index]));
            }
        }
        prop_assert_eq!(decide(&twice, &read, &options), decide(&log(&steps), &read, &options));
    }

    #[test]
    fn keep_waiting_sits_through_pauses_and_changes_nothing_else(
        steps in history(),
        read in any_read(),
        options in any_options(),
    ) {
        let with = |keep_waiting| ending(&steps, &read, &WaitOptions { keep_waiting, ..options });
        let is_paused = matches!(with(false), Some(Ending::Stopped(stop)) if stop.reason.is_pause());
        prop_assert_eq!(with(true), with(false).filter(|_| !is_paused));
    }

    #[test]
    fn waiting_for_the_idle_never_changes_the_ending(
        after in history(),
        read in any_read(),
        options in any_options(),
    ) {
        let steps = [&PASSED[..5], &after].concat();
        let with = |wait_for_idle| ending(&steps, &read, &WaitOptions { wait_for_idle, ..options });
        prop_assert_eq!(with(true), with(false));
    }
}

#[test]
fn each_way_to_a_false_green_is_closed() {
    let agreeing = read(&[(0, "satisfied")], SessionStatus::Idle, None);
    let idle = Idle(StopReason::EndTurn);
    assert_eq!(exit(&PASSED, &agreeing), Some(Exit::Success));
    let cases = [
        (
            "a replaced outcome",
            PASSED.to_vec(),
            read(&[(0, "satisfied"), (1, "pending")], SessionStatus::Idle, None),
        ),
        (
            "the same outcome attached again",
            PASSED.to_vec(),
            read(&[(0, "satisfied"), (0, "pending")], SessionStatus::Idle, None),
        ),
        (
            "a read that never agrees",
            PASSED.to_vec(),
            read(&[(0, "needs_revision")], SessionStatus::Idle, None),
        ),
        (
            "a read that is ahead",
            PASSED.to_vec(),
            read(&[(0, "satisfied")], SessionStatus::Idle, Some(9)),
        ),
        (
            "a queued message",
            vec![Arrived(0), Start(0, 0), Queued(1), End(0, 0, "satisfied"), idle.clone()],
            agreeing.clone(),
        ),
        (
            "a message during the grade",
            vec![Arrived(0), Start(0, 0), Arrived(1), End(0, 0, "satisfied"), idle.clone()],
            agreeing.clone(),
        ),
        (
            "a grade whose start is missing",
            vec![Arrived(0), End(0, 0, "satisfied"), idle.clone()],
            agreeing.clone(),
        ),
        (
            "an old grade sent again",
            [PASSED.as_slice(), &[Arrived(1)], &PASSED[3..]].concat(),
            agreeing.clone(),
        ),
        (
            "an unknown result",
            vec![Arrived(0), Start(0, 0), End(0, 0, "SATISFIED"), idle],
            read(&[(0, "SATISFIED")], SessionStatus::Idle, None),
        ),
    ];
    for (name, steps, read) in cases {
        assert_eq!(exit(&steps, &read), Some(Exit::NoVerdict), "{name}");
    }
}

#[test]
fn a_verdict_outranks_the_stop_after_it_and_a_stop_outranks_an_interrupted_grade() {
    let graded =
        |result| [Arrived(0), Start(0, 0), End(0, 0, result), Idle(StopReason::BudgetPaused)];
    for (result, expected) in [
        ("satisfied", Exit::Success),
        ("failed", Exit::GraderFailed),
        ("interrupted", Exit::BudgetPaused),
    ] {
        assert_eq!(
            exit(&graded(result), &read(&[(0, result)], SessionStatus::Idle, None)),
            Some(expected)
        );
    }
}

#[test]
fn a_message_that_died_with_its_turn_does_not_block_the_next() {
    let agreeing = read(&[(0, "satisfied")], SessionStatus::Idle, None);
    let after = |stop| [&[Queued(5), Running, Idle(stop)], PASSED.as_slice()].concat();
    assert_eq!(exit(&after(StopReason::Error), &agreeing), Some(Exit::Success));
    assert_eq!(exit(&after(StopReason::EndTurn), &agreeing), Some(Exit::NoVerdict));
}

#[test]
fn a_grade_in_progress_is_waited_for() {
    let parked = log(&[Arrived(0), Start(0, 0), Idle(StopReason::AwaitingDelegation)]);
    let decision = decide(
        &parked,
        &read(&[(0, "pending")], SessionStatus::Idle, None),
        &WaitOptions::default(),
    );
    assert!(matches!(decision, Decision::End { grace, .. } if grace >= Duration::from_secs(600)));
}

#[test]
fn a_notice_clears_only_its_own_place_in_the_queue() {
    let agreeing = read(&[(0, "satisfied")], SessionStatus::Idle, None);
    let with = |steps: &[Step]| exit(&[&PASSED[..3], steps, &PASSED[3..]].concat(), &agreeing);
    assert_eq!(with(&[Queued(1), Notice(1)]), Some(Exit::Success));
    assert_eq!(with(&[Queued(2), Queued(1), Notice(1)]), Some(Exit::NoVerdict));
    assert_eq!(with(&[Queued(2), Notice(1)]), Some(Exit::NoVerdict));
}

#[test]
fn jobs_are_waited_for_until_a_turn_has_seen_them_end() {
    let idle = |jobs: Option<&[&str]>| {
        let jobs = jobs.map(|ids| ids.iter().map(|id| id.to_string()).collect());
        EventKind::Idle(Some(Box::new(Stop { jobs, ..Stop::new(StopReason::EndTurn, "end_turn") })))
    };
    let ended = || EventKind::JobEnded("a".into());
    for (later, minutes) in [
        (vec![], 30),
        (vec![idle(None)], 30),
        (vec![EventKind::Running, idle(None)], 30),
        (vec![event(0, &Queued(1)).kind], 30),
        (vec![ended(), idle(None)], 2),
        (vec![ended(), EventKind::Running, idle(None)], 0),
        (vec![EventKind::Running, idle(Some(&[]))], 0),
    ] {
        let mut log = LogState::default();
        for (kind, seq) in [idle(Some(&["a"]))].iter().chain(&later).zip(1..) {
            log.fold(&Event::of(seq, kind.clone()));
        }
        let decision = decide(&log, &read(&[], SessionStatus::Idle, None), &WaitOptions::default());
        let waits = Duration::from_secs(minutes * 60);
        assert!(matches!(decision, Decision::End { grace, .. } if grace == waits), "{later:?}");
    }
}

#[test]
fn a_pause_that_we_cleared_gets_time_to_end_and_a_later_one_does_not() {
    let paused = Idle(StopReason::AwaitingApproval);
    let grace = |steps: &[Step]| {
        let options = WaitOptions { cleared_at: Some(2), ..WaitOptions::default() };
        match decide(&log(steps), &read(&[(1, "pending")], SessionStatus::Idle, None), &options) {
            Decision::End { grace, .. } => grace,
            Decision::Wait => unreachable!("the session is idle"),
        }
    };
    assert_eq!(grace(&[Arrived(0), paused.clone()]), super::decide::PICK_UP_WORK);
    assert_eq!(grace(&[Arrived(0), paused.clone(), paused]), Duration::ZERO);
}
