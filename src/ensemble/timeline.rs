//! Moves an ensemble to any step, a slice of work at a time, and keeps a record at each stop.

use super::Ensemble;
use super::pacing::{SLICE, Stride};

/// What is kept of an ensemble at one step.
pub trait Record {
    fn take(ensemble: &Ensemble) -> Self;
    fn t(&self) -> u32;
}

/// All the snapshots of one timeline together.
const SNAPSHOT_BYTES: usize = 64 << 20;
const MOST_SNAPSHOTS: usize = 24;
/// A replay shorter than this, in gradients, is not worth a snapshot.
const SHORT_REPLAY: u64 = 2_000_000;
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
    /// The next step, while it is being made in pieces.
    stride: Option<Stride>,
}

impl<R: Record> Timeline<R> {
    /// A timeline that can go back in time. `ensemble` must be at step 0.
    pub fn new(ensemble: Ensemble, stops: Vec<u32>) -> Self {
        let room = (SNAPSHOT_BYTES / ensemble.bytes()).clamp(1, MOST_SNAPSHOTS) as u32;
        let even_spacing = ensemble.experiment.scenario.steps.div_ceil(room);
        let snapshot_spacing = even_spacing.max((SHORT_REPLAY / ensemble.work_per_step()) as u32);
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
            stride: None,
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

    /// Moves towards `target` and takes the cost from `work`, counted in gradients.
    /// Returns whether it arrived. How the work is sliced changes no result.
    pub fn seek(&mut self, target: u32, work: &mut u64) -> bool {
        if target != self.t() {
            self.between = None;
            self.jump_towards(target);
        }
        while self.record_stop(work) {
            if self.t() >= target {
                return self.record_between(work);
            }
            if *work == 0 {
                break;
            }
            self.advance(target, work);
        }
        false
    }

    /// Gives the present step a record, even on the way, unless measuring it takes more than a moment.
    pub fn record_present(&mut self) {
        self.record_between(&mut { SLICE });
    }

    fn record_between(&mut self, work: &mut u64) -> bool {
        // Even a step that has its record is measured, so that reading its samples is quick.
        let measured = self.t() == 0 || self.ensemble.measure(work);
        if measured && self.t() > 0 && self.present().is_none() {
            self.between = Some(R::take(&self.ensemble));
        }
        measured
    }

    /// Records the present step if it is a new stop. Returns false if the work ran out first.
    fn record_stop(&mut self, work: &mut u64) -> bool {
        if self.stops.get(self.records.len()) != Some(&self.t()) {
            return true;
        }
        let measured = self.ensemble.measure(work);
        if measured {
            self.records.push(self.between.take().unwrap_or_else(|| R::take(&self.ensemble)));
            *work = work.saturating_sub(STEPS_PER_RECORD * self.ensemble.work_per_plain_step());
        }
        measured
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

    fn advance(&mut self, target: u32, work: &mut u64) {
        let per_step = self.ensemble.work_per_step();
        let next_stop = self.stops.get(self.records.len()).copied().unwrap_or(u32::MAX);
        let next_snapshot = self.snapshot_spacing.saturating_mul(self.snapshots.len() as u32 + 1);
        let affordable = u32::try_from(work.div_ceil(per_step)).unwrap_or(u32::MAX);
        let end = target.min(next_stop).min(next_snapshot).min(self.t().saturating_add(affordable));
        if self.ensemble.needs_strides() {
            self.advance_stride(work);
        } else {
            *work = work.saturating_sub(u64::from(end - self.t()) * per_step);
            self.ensemble.advance_to(end);
        }
        if self.t() == next_snapshot {
            self.snapshots.push(self.ensemble.clone());
        }
    }

    #[inline(never)]
    fn advance_stride(&mut self, work: &mut u64) {
        let begun = self.stride.take().filter(|stride| stride.t() == self.ensemble.t + 1);
        let mut stride = begun.unwrap_or_else(|| Stride::new(&self.ensemble));
        if stride.advance(&self.ensemble, work) {
            self.ensemble = stride.finish();
        } else {
            self.stride = Some(stride);
        }
    }
}
