//! Steps every seed of every method, and summarizes them at checkpoints.

mod block;
pub mod checkpoints;
mod clearance;
mod detail;
mod group;
mod iterates;
mod lines;
mod martingale;
mod measures;
mod planner;
mod reader;
mod rounding;
mod row;
mod samples;
mod seed;
mod shared;
mod stationarity;
mod summary;
mod terms;
mod timeline;
mod typed;

pub use crate::theory::Quantity;
pub use lines::{LineRow, ProofRow};
pub use measures::{Measures, Proofs};
pub use row::{BoundRow, MethodRow, Row, ZeroShares};
pub use seed::{SeedRow, SeedState};
pub use shared::{Delivery, Leader, SeedTask, Share};
pub use summary::Summary;
pub use timeline::{Pause, Record, Timeline};

use crate::experiment::{Experiment, PreparedMethod};
use crate::math::{LANES, Lanes, Point, Points};
use crate::method::StepSums;
use crate::method::TypedMemory;
use block::Block;
use group::Scratch;
use planner::{Plan, Planner};

use reader::Reader;
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

/// Seeds in a block, chosen so that its columns stay in the first-level cache.
const BLOCK: usize = 128;
/// Steps planned at a time, which keeps memory flat in the number of steps.
const PLANNED_STEPS: u32 = 256;

/// Some seeds of an experiment, all at the same step.
#[derive(Clone)]
pub struct Ensemble {
    experiment: Rc<Experiment>,
    measures: Rc<[Measures]>,
    seeds: Range<u32>,
    t: u32,
    planners: Vec<Planner>,
    /// Made on first use, since a run that is dropped behind its preview, or left to other workers, never needs them.
    blocks: OnceCell<Vec<Block>>,
    plans: Vec<Plan>,
    scratch: Scratch,
}

impl Ensemble {
    /// `measures` has an entry for each method. Risks that the problem does not have are left out.
    pub fn new(experiment: Rc<Experiment>, seeds: Range<u32>, measures: Rc<[Measures]>) -> Self {
        let measures: Rc<[_]> =
            measures.iter().map(|measures| measures.within(&experiment.problem)).collect();
        Self {
            blocks: OnceCell::new(),
            planners: experiment
                .methods
                .iter()
                .zip(measures.iter())
                .map(|(prepared, measures)| Planner::new(prepared, measures))
                .collect(),
            plans: vec![Plan::default(); experiment.methods.len()],
            scratch: Scratch::new(seeds.len().min(BLOCK).div_ceil(LANES)),
            seeds,
            t: 0,
            experiment,
            measures,
        }
    }

    fn blocks(&self) -> &[Block] {
        self.blocks
            .get_or_init(|| self.seeds.clone().step_by(BLOCK).map(|first| self.new_block(first)).collect())
    }

    fn new_block(&self, first: u32) -> Block {
        Block::new(&self.experiment, &self.measures, first..self.seeds.end.min(first + BLOCK as u32))
    }

    fn restarted(&self, seeds: Range<u32>) -> Self {
        Self::new(Rc::clone(&self.experiment), seeds, Rc::clone(&self.measures))
    }

    pub fn t(&self) -> u32 {
        self.t
    }

    pub fn seeds(&self) -> usize {
        self.seeds.len()
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    pub fn measures(&self) -> &[Measures] {
        &self.measures
    }

    pub fn sums(&self, method: usize) -> &StepSums {
        &self.planners[method].sums
    }

    /// The rough cost of one step, in gradients of a quadratic.
    fn cost_of_step(&self) -> u64 {
        const PLANNING: u64 = 32;
        const EXAMPLE: f64 = 4.0;
        let cost = |(prepared, measures): (&PreparedMethod, &Measures)| {
            let problem = &prepared.problem;
            let batch = problem.sampler().filter(|_| prepared.method.noisy).map(|sampler| sampler.cost());
            let evaluations = u64::from(batch.is_none() || measures.evaluates_each_step())
                + u64::from(measures.has(Quantity::Stationarity))
                + 2 * u64::from(measures.proves(prepared));
            let rule =
                prepared.method.typed.as_ref().map_or(0, |typed| 1 + typed.rule.operations() as u64 / 4);
            let correction = prepared.method.correction.as_ref();
            let extra =
                correction.map_or(0.0, |correction| EXAMPLE * correction.rule().extra_gradients(problem));
            let each = rule + batch.unwrap_or(0) + extra as u64 + evaluations * problem.objective.cost();
            PLANNING + self.seeds() as u64 * each
        };
        let noise = self.seeds() as u64 * self.experiment.problem.noise.extra_cost();
        noise + self.experiment.methods.iter().zip(self.measures.iter()).map(cost).sum::<u64>()
    }

    /// The rough cost of every seed's gap under every method, in the same unit.
    fn cost_of_samples(&self) -> u64 {
        self.seeds() as u64 * self.experiment.methods.len() as u64 * self.experiment.problem.objective.cost()
    }

    /// How many values of each seed a row summarizes.
    fn samples_per_row(&self) -> usize {
        let quantities =
            |measures: &Measures| Quantity::ALL.into_iter().filter(|&each| measures.has(each)).count();
        self.measures
            .iter()
            .enumerate()
            .map(|(method, own)| quantities(own) + self.sampled_lines(method).len())
            .sum()
    }

    /// About what its state takes at step 0.
    pub fn bytes(&self) -> usize {
        self.new_block(self.seeds.start).bytes() * self.seeds().div_ceil(BLOCK)
    }

    pub fn advance_to(&mut self, target: u32) {
        self.blocks();
        while self.t < target {
            self.plan((target - self.t).min(PLANNED_STEPS));
            for block in self.blocks.get_mut().into_iter().flatten() {
                block.advance(&self.experiment, &self.plans, &mut self.scratch);
            }
        }
    }

    /// Moves the planners on by some steps, which the blocks must then make.
    fn plan(&mut self, steps: u32) {
        for ((planner, plan), prepared) in
            self.planners.iter_mut().zip(&mut self.plans).zip(&self.experiment.methods)
        {
            planner.plan(prepared, steps as usize, plan);
        }
        self.t += steps;
    }

    /// A measured quantity for every seed. It is infinite for a seed that diverged or is undefined.
    pub fn sample(&self, method: usize, quantity: Quantity) -> Vec<f64> {
        let mut values = Vec::with_capacity(self.seeds() + LANES);
        let mut offsets = [Points::ZERO; BLOCK / LANES];
        let mut out = [Lanes::ZERO; BLOCK / LANES];
        for reader in self.readers(method) {
            let width = reader.width();
            reader.quantity(quantity, &mut offsets[..width], &mut out[..width]);
            values.extend_from_slice(wide::bytemuck::cast_slice(&out[..width]));
        }
        values.truncate(self.seeds());
        values
    }

    /// The outputs of the first `limit` seeds.
    pub fn outputs(&self, method: usize, limit: usize) -> Vec<Point> {
        let groups = self
            .readers(method)
            .flat_map(|reader| (0..reader.width()).map(move |group| reader.output(group)));
        groups
            .flat_map(|points| (0..LANES).map(move |lane| points.lane(lane)))
            .take(limit.min(self.seeds()))
            .collect()
    }

    /// The first seed's memory before the last step of a typed rule. It needs `Measures::detail`.
    pub fn typed_memory(&self, method: usize) -> Option<TypedMemory> {
        Some(self.readers(method).next()?.iterates.typed.as_ref()?.memory_before)
    }

    /// Each seed's Q_t = Σ|w_k − w*|², where the martingale is measured.
    pub fn squared_distance_sums(&self, method: usize) -> Vec<f64> {
        let sums = self.readers(method).flat_map(|reader| reader.iterates.martingale.iter());
        sums.flat_map(|sum| sum.squares.to_array()).take(self.seeds()).collect()
    }

    /// The first step at which a seed overflowed or lost its digits.
    pub fn diverged_at(&self, method: usize) -> Option<u32> {
        let overflows = self.readers(method).filter_map(|reader| reader.iterates.diverged_at);
        overflows.chain(self.digits_lost_at(method)).min()
    }

    /// The first step at which rounding errors took over a seed's output.
    pub fn digits_lost_at(&self, method: usize) -> Option<u32> {
        self.readers(method).filter_map(|reader| reader.rounding?.lost_at).min()
    }

    fn readers(&self, method: usize) -> impl Iterator<Item = Reader<'_>> {
        let total_weight = self.experiment.methods[method].method.total_weight(self.sums(method));
        self.blocks().iter().map(move |block| block.reader(&self.experiment, method, total_weight))
    }
}
