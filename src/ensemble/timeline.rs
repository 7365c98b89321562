//! Moves an ensemble to any step, and keeps a record at each stop.

use super::Ensemble;

/// Asked now and then during long work, which stops once it says yes.
pub type Pause<'a> = &'a dyn Fn() -> bool;

/// What is kept of an ensemble at one step.
pub trait Record: Sized {
    fn take(ensemble: &Ensemble) -> Self;

    /// The same at a later step than this record's, from which it may copy what has not changed.
    fn take_next(&self, ensemble: &Ensemble) -> Self {
        Self::take(ensemble)
    }

    fn t(&self) -> u32;
}

/// All the snapshots of one timeline together.
const SNAPSHOT_BYTES: usize = 64 << 20;
const MAX_SNAPSHOTS: usize = 24;
/// A replay shorter than this, in gradients, is not worth a snapshot.
const SHORT_REPLAY: u64 = 2_000_000;
/// Gradients between two chances to pause: about half a millisecond.
const PAUSE_SPACING: u64 = 200_000;
/// Taking a record costs about as much as this many steps.
const STEPS_PER_RECORD: u64 = 4;

pub struct Timeline<R> {
    ensemble: Ensemble,
    /// Earlier states to replay from, in rising order.
    snapshots: Vec<Ensemble>,
    snapshot_spacing: u32,
    stops: Vec<u32>,
    /// One for each stop reached so far. They outlast going back in time.
    records: Vec<R>,
    /// The record of the present step, if that is not a stop.
    between: Option<R>,
}

impl<R: Record> Timeline<R> {
    /// A timeline that can go back in time. `ensemble` must be at step 0.
    pub fn new(ensemble: Ensemble, stops: Vec<u32>) -> Self {
        let room = (SNAPSHOT_BYTES / ensemble.bytes()).clamp(1, MAX_SNAPSHOTS) as u32;
        let even_spacing = ensemble.experiment.scenario.steps.div_ceil(room);
        let snapshot_spacing = even_spacing.max((SHORT_REPLAY / ensemble.cost_of_step()) as u32);
        Self { snapshot_spacing, ..Self::forward_only(ensemble, stops) }
    }

    /// A timeline that keeps no snapshots, so going back replays from the start.
    pub fn forward_only(ensemble: Ensemble, stops: Vec<u32>) -> Self {
        Self {
            ensemble,
            snapshots: Vec::new(),
            snapshot_spacing: u32::MAX,
            stops,
            records: Vec::new(),
            between: None,
        }
    }

    /// The same from step 0, for the first seeds only, and with other stops.
    pub fn reduced(&self, seeds: u32, stops: Vec<u32>) -> Self {
        Self::new(self.ensemble.restarted(0..seeds), stops)
    }

    /// The share of the work from step 0 to `target` that is done.
    pub fn share_done(&self, target: u32) -> f64 {
        let work =
            |t: u32| u64::from(t) + STEPS_PER_RECORD * self.stops.partition_point(|&stop| stop <= t) as u64;
        if self.t() >= target { 1.0 } else { work(self.t()) as f64 / work(target) as f64 }
    }

    /// The rough cost of going to `target`, in gradients of a quadratic.
    pub fn cost_to(&self, target: u32) -> u64 {
        let known = self.snapshots.iter().chain([&self.ensemble]).map(|ensemble| ensemble.t);
        let steps = target - known.filter(|&t| t <= target).max().unwrap_or(0);
        let records = self.stops.partition_point(|&stop| stop <= target).saturating_sub(self.records.len());
        let stepping = u64::from(steps).saturating_mul(self.ensemble.cost_of_step());
        stepping.saturating_add(records as u64 * self.ensemble.cost_of_samples())
    }

    pub fn ensemble(&self) -> &Ensemble {
        &self.ensemble
    }

    pub fn t(&self) -> u32 {
        self.ensemble.t
    }

    /// The records up to the present step, ending with the present one where `seek` has arrived.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = &R> + Clone {
        let past = self.records.partition_point(|record| record.t() <= self.t());
        self.records[..past].iter().chain(&self.between)
    }

    /// The records of all the stops that it has ever reached.
    pub fn recorded(&self) -> &[R] {
        &self.records
    }

    /// The record of the present step; none at step 0 or on the way.
    pub fn present(&self) -> Option<&R> {
        self.records().next_back().filter(|record| record.t() == self.t())
    }

    /// Moves towards `target`, and returns whether it arrived. Where it pauses changes no result.
    pub fn seek(&mut self, target: u32, pause: Pause) -> bool {
        if target != self.t() {
            self.between = None;
            self.jump_towards(target);
        }
        while self.t() < target {
            if pause() {
                return false;
            }
            self.between = None;
            self.advance(target);
        }
        self.record_present();
        true
    }

    /// Gives the present step a record, even on the way to another.
    pub fn record_present(&mut self) {
        if self.t() > 0 && self.present().is_none() {
            self.between = Some(self.take_record());
        }
    }

    /// The stops up to `target` that have no record yet, and the steps up to it that still need a snapshot.
    pub(super) fn missing_to(&self, target: u32) -> (&[u32], Vec<u32>) {
        let stops = &self.stops[self.records.len()..];
        let snapshots = (self.snapshots.len() as u32 + 1..=target / self.snapshot_spacing)
            .map(|n| n * self.snapshot_spacing);
        (&stops[..stops.partition_point(|&stop| stop <= target)], snapshots.collect())
    }

    /// Takes the first missing record, which was made elsewhere.
    pub(super) fn add_record(&mut self, record: R) {
        assert_eq!(record.t(), self.stops[self.records.len()]);
        self.records.push(record);
    }

    /// Jumps to a state that was reached elsewhere. No record before it may be missing.
    pub(super) fn jump_to(&mut self, ensemble: Ensemble) {
        if ensemble.t == self.next_snapshot() {
            self.snapshots.push(ensemble.clone());
        }
        (self.ensemble, self.between) = (ensemble, None);
    }

    fn next_snapshot(&self) -> u32 {
        self.snapshot_spacing.saturating_mul(self.snapshots.len() as u32 + 1)
    }

    fn take_record(&self) -> R {
        self.records()
            .next_back()
            .map_or_else(|| R::take(&self.ensemble), |last| last.take_next(&self.ensemble))
    }

    fn jump_towards(&mut self, target: u32) {
        match self.snapshots.iter().rfind(|snapshot| snapshot.t <= target) {
            Some(snapshot) if target < self.t() || snapshot.t > self.t() => {
                self.ensemble.clone_from(snapshot)
            }
            None if target < self.t() => self.ensemble = self.ensemble.restarted(self.ensemble.seeds.clone()),
            _ => {}
        }
    }

    fn advance(&mut self, target: u32) {
        let next_stop = self.stops.get(self.records.len()).copied().unwrap_or(u32::MAX);
        let next_snapshot = self.next_snapshot();
        let next_pause = self.t() + PAUSE_SPACING.div_ceil(self.ensemble.cost_of_step()) as u32;
        self.ensemble.advance_to(target.min(next_stop).min(next_snapshot).min(next_pause));
        if self.t() == next_stop {
            self.records.push(self.take_record());
        }
        if self.t() == next_snapshot {
            self.snapshots.push(self.ensemble.clone());
        }
    }
}
