//! Lets a long search stop and go on, while it is still written as plain loops. It is run again from
//! its beginning, and the costly results that it has already seen are read back instead of computed.

use super::Memo;
use std::cell::{Cell, RefCell};

/// Each run gets at least this much new work for an entry that it reads back, so that reading stays a small part.
const WORK_PER_ENTRY: u64 = 40;

/// The costly results of one search, in the order that it asked for them.
pub struct Journal<T> {
    entries: RefCell<Vec<T>>,
    asked: Cell<usize>,
    work: Cell<u64>,
}

impl<T: Copy> Journal<T> {
    pub fn new(entries: Vec<T>, work: u64) -> Self {
        Self { entries: entries.into(), asked: 0.into(), work: work.into() }
    }

    /// None once the work has run out. The search should then end soon, with any answer.
    pub fn entry(&self, cost: u64, compute: impl FnOnce() -> T) -> Option<T> {
        let (place, mut entries) = (self.asked.replace(self.asked.get() + 1), self.entries.borrow_mut());
        if place == entries.len() && self.work.get() > 0 {
            entries.push(compute());
            self.work.set(self.work.get().saturating_sub(cost));
        }
        entries.get(place).copied()
    }
}

/// The answers to the last few questions, and the journal of one that is not answered yet.
pub struct Searches<K, T, V> {
    answers: Memo<K, V>,
    begun: Cell<Option<(K, Vec<T>)>>,
}

impl<K, T, V> Default for Searches<K, T, V> {
    fn default() -> Self {
        Self { answers: Memo::of_several(), begun: Cell::new(None) }
    }
}

impl<K: PartialEq, T: Copy, V: Clone> Searches<K, T, V> {
    /// Takes the cost from `work`, and gives None if that runs out first. `search` must be deterministic.
    pub fn advance(&self, key: K, work: &mut u64, search: &dyn Fn(&Journal<T>) -> V) -> Option<V> {
        if let Some(answer) = self.answers.known(&key) {
            return Some(answer);
        }
        let entries = self.begun.take().filter(|begun| begun.0 == key).map_or(Vec::new(), |begun| begun.1);
        let granted = (*work).max(WORK_PER_ENTRY * (1 + entries.len() as u64));
        let journal = Journal::new(entries, granted);
        let (answer, entries) = (search(&journal), journal.entries.into_inner());
        *work = work.saturating_sub(granted - journal.work.get());
        if journal.asked.get() > entries.len() {
            self.begun.set(Some((key, entries)));
            return None;
        }
        Some(self.answers.get(key, || answer))
    }
}
