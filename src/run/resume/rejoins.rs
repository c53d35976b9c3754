//! The sessions of earlier commands that a run has yet to take up. They are paid for already, so
//! neither the cap nor the concurrency holds them back. Pure.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    gate::Attempt,
    run::{
        ledger::{Ledger, TrialId},
        room::Room,
    },
};

/// Sessions that only need reading, beside those that `--concurrency` allows.
const READS_AT_A_TIME: usize = 16;

pub struct Rejoin {
    pub id: TrialId,
    pub attempt: Attempt,
    /// A listing showed that it had stopped.
    pub is_over: bool,
}

pub struct Rejoins {
    /// The ledger counts these as running.
    due: VecDeque<Rejoin>,
    /// Each is due once the attempt before it proves to have no verdict.
    later: BTreeMap<TrialId, Vec<Rejoin>>,
}

impl Rejoins {
    /// Of the journal's open sessions, and then those that a run key has `listed`.
    pub fn new(ledger: &mut Ledger, listed: BTreeMap<TrialId, Vec<Rejoin>>) -> Self {
        // On Claude the journal may hold an unused twin of the session that did the work.
        let is_listed = |(id, attempt): &(TrialId, Attempt)| {
            listed.get(id).into_iter().flatten().any(|rejoin| rejoin.attempt.key() == attempt.key())
        };
        let open: BTreeMap<_, _> =
            ledger.open_sessions().into_iter().filter(|open| !is_listed(open)).collect();
        let only_listed =
            Vec::from_iter(listed.keys().copied().filter(|id| !open.contains_key(id)));
        let mut rejoins = Self { due: VecDeque::new(), later: listed };
        for (id, attempt) in open {
            ledger.start(id);
            rejoins.due.push_back(Rejoin { id, attempt, is_over: false });
        }
        for id in only_listed {
            rejoins.take_next_attempt(ledger, id);
        }
        rejoins.due.make_contiguous().sort_by_key(|rejoin| rejoin.is_over);
        rejoins
    }

    /// The next to follow, if there is room beside those that are `followed`.
    pub fn pop(&mut self, followed: usize, room: Room) -> Option<Rejoin> {
        let most = match self.due.front()?.is_over {
            true => room.most_followed.min(room.concurrency + READS_AT_A_TIME),
            false => room.most_followed,
        };
        if followed < most { self.due.pop_front() } else { None }
    }

    /// For a trial that is not running. Says whether an earlier command had made another attempt at it.
    pub fn take_next_attempt(&mut self, ledger: &mut Ledger, id: TrialId) -> bool {
        let Some(mut attempts) = self.later.remove(&id) else { return false };
        self.due.push_back(attempts.remove(0));
        self.later.extend((!attempts.is_empty()).then_some((id, attempts)));
        ledger.start(id);
        true
    }

    /// The trial has ended.
    pub fn forget(&mut self, id: TrialId) {
        self.later.remove(&id);
    }

    /// Whether the ledger has charged or reserved all that earlier commands spent.
    pub fn are_in_ledger(&self) -> bool {
        self.later.is_empty()
    }

    /// After a signal, only the sessions that may have to be stopped are worth the time.
    pub fn skip_those_over(&mut self, ledger: &mut Ledger) {
        self.due
            .iter()
            .filter(|rejoin| rejoin.is_over)
            .for_each(|rejoin| ledger.withdraw(rejoin.id));
        self.due.retain(|rejoin| !rejoin.is_over);
    }
}
