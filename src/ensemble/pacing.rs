//! Cuts steps and measurements that cost more than a slice of work into smaller pieces.

use super::{BLOCK, Ensemble, Measures, Quantity};
use crate::experiment::Experiment;
use crate::math::{LANES, Lanes, Point, Points};
use crate::method::Oracle;
use crate::problem::objective::Objective;

/// About a millisecond, in gradients of a quadratic.
pub(super) const SLICE: u64 = 300_000;

/// An evaluation that costs no more than this is not cut into pieces.
const CHEAP: u64 = 32;

/// What a step of all methods costs at worst, beyond that of a quadratic.
#[derive(Clone, Copy)]
pub(super) struct ExtraCost {
    pub per_seed: u64,
    pub per_block: u64,
}

/// At how many of a block's iterates a method's step evaluates the whole objective.
#[derive(PartialEq)]
enum Reads {
    None,
    /// With nothing random, all seeds share one gradient.
    First,
    All,
}

fn reads(experiment: &Experiment, measures: &[Measures], method: usize) -> Reads {
    let (problem, measures, method) =
        (&experiment.problem, &measures[method], &experiment.entrants[method].method);
    if method.is_deterministic(problem) {
        Reads::First
    } else if method.reads_objective(problem) || measures.needs_martingale() || measures.detail {
        Reads::All
    } else {
        Reads::None
    }
}

pub(super) fn extra_cost(experiment: &Experiment, measures: &[Measures]) -> ExtraCost {
    let evaluation = experiment.problem.objective.cost() - 1;
    let mut cost = ExtraCost { per_seed: 0, per_block: 0 };
    for (index, entrant) in experiment.entrants.iter().enumerate() {
        let reads = reads(experiment, measures, index);
        let zero_order = matches!(entrant.method.oracle, Oracle::Values { .. });
        let evaluations = [reads == Reads::All, measures[index].watches_gap(), zero_order];
        cost.per_seed +=
            sampling_cost(experiment, index) + evaluation * evaluations.map(u64::from).iter().sum::<u64>();
        cost.per_block += evaluation * u64::from(reads == Reads::First);
    }
    cost
}

fn sampling_cost(experiment: &Experiment, method: usize) -> u64 {
    let method = &experiment.entrants[method].method;
    let batch = experiment.problem.sampler().filter(|_| method.noisy).map_or(0, |sampler| sampler.cost());
    batch + if method.oracle == Oracle::Gradient { 0 } else { 8 } + u64::from(method.steering.is_some())
}

/// Seeds in a block, so that one step of a block fits in a slice.
pub(super) fn block_size(extra_cost: u64) -> usize {
    ((SLICE / extra_cost.max(1)) as usize / LANES * LANES).clamp(LANES, BLOCK)
}

/// A costly quantity of the first seeds at the present step.
#[derive(Clone)]
pub(super) struct Measured {
    pub method: usize,
    pub quantity: Quantity,
    pub values: Vec<f64>,
}

/// A step that is made a block at a time, on a copy, so that the ensemble is never seen between steps.
pub(super) struct Stride {
    ensemble: Ensemble,
    blocks_done: usize,
    /// Where the next block turned out to need the objective.
    awaited: Option<Point>,
}

impl Stride {
    pub fn new(ensemble: &Ensemble) -> Self {
        let mut ensemble = ensemble.clone();
        ensemble.plan(1);
        Self { ensemble, blocks_done: 0, awaited: None }
    }

    /// The step that it leads to.
    pub fn t(&self) -> u32 {
        self.ensemble.t
    }

    /// Returns whether the step is complete. `before` is the ensemble that it began from.
    pub fn advance(&mut self, before: &Ensemble, work: &mut u64) -> bool {
        const COST_OF_BLOCK: u64 = 100;
        let Ensemble { experiment, measures, blocks, plans, scratch, .. } = &mut self.ensemble;
        let objective = &*experiment.problem.objective;
        while let Some(block) = blocks.get_mut(self.blocks_done) {
            if *work == 0 || !self.awaited.is_none_or(|w| objective.prepare(w, work)) {
                return false;
            }
            for method in 0..measures.len() {
                let total_weight = plans[method].total_weights[0] - plans[method].steps[0].weight;
                let reader = block.reader(experiment, method, total_weight);
                let prepare = |w, work: &mut u64| prepare(objective, w, work);
                let (reads, outputs) = (reads(experiment, measures, method), measures[method].watches_gap());
                for group in 0..reader.width() {
                    let iterates = reads == Reads::All || (reads == Reads::First && group == 0);
                    // The output before the step is a good guess at where the one after it will be.
                    if (iterates && !prepare(reader.walkers.at[group], work))
                        || (outputs && !prepare(reader.output(group), work))
                    {
                        return false;
                    }
                }
                let seeds = (reader.width() * LANES) as u64;
                *work = work.saturating_sub(COST_OF_BLOCK + seeds * (1 + sampling_cost(experiment, method)));
            }
            self.awaited = objective.unprepared_in(&mut || block.advance(experiment, plans, scratch));
            match self.awaited {
                Some(_) => block.clone_from(&before.blocks[self.blocks_done]),
                None => self.blocks_done += 1,
            }
        }
        true
    }

    pub fn finish(self) -> Ensemble {
        self.ensemble
    }
}

fn prepare(objective: &dyn Objective, w: Points, work: &mut u64) -> bool {
    (0..LANES).all(|lane| objective.prepare(w.lane(lane), work))
}

impl Ensemble {
    /// Whether a step may be too long to make in one piece.
    pub(super) fn needs_strides(&self) -> bool {
        self.extra_cost.per_seed + self.extra_cost.per_block > CHEAP * self.clocks.len() as u64
            && self.work_per_step() > SLICE
    }

    /// Works out more of the quantities that are costly, and returns whether
    /// `sample` now has them all at hand.
    pub fn measure(&mut self, work: &mut u64) -> bool {
        let mut measured = std::mem::take(&mut self.measured);
        if measured.is_empty() {
            for (method, measures) in self.measures.iter().enumerate() {
                // The record of a single seed holds its gap, asked for or not.
                let costly = Quantity::ALL.into_iter().filter(|&quantity| {
                    (measures.has(quantity) || (self.seeds() == 1 && quantity == Quantity::Gap))
                        && quantity.objective(&self.experiment.problem).is_some_and(|f| f.cost() > CHEAP)
                });
                measured.extend(costly.map(|quantity| Measured { method, quantity, values: Vec::new() }));
            }
        }
        let done = measured.iter_mut().all(|measured| self.measure_more(measured, work));
        self.measured = measured;
        done
    }

    #[inline(never)]
    fn measure_more(&self, Measured { method, quantity, values }: &mut Measured, work: &mut u64) -> bool {
        let Some(objective) = quantity.objective(&self.experiment.problem) else { return true };
        let block_size = block_size(self.extra_cost.per_seed);
        let together = self::block_size(objective.cost()) / LANES;
        let (mut offsets, mut out) = ([Points::ZERO; BLOCK / LANES], [Lanes::ZERO; BLOCK / LANES]);
        for reader in self.readers(*method).skip(values.len() / block_size) {
            for first in (values.len() % block_size / LANES..reader.width()).step_by(together) {
                let count = together.min(reader.width() - first);
                if *work == 0
                    || !(first..first + count).all(|group| prepare(objective, reader.output(group), work))
                {
                    return false;
                }
                reader.quantity_from(first, *quantity, &mut offsets[..count], &mut out[..count]);
                values.extend_from_slice(wide::bytemuck::cast_slice(&out[..count]));
            }
        }
        true
    }
}
