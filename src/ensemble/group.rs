//! The seeds of one block under several methods, which share each draw of the noise.

use super::iterates::Iterates;
use super::planner::Plan;
use crate::experiment::Experiment;
use crate::math::{Lanes, Points};
use crate::problem::Noise;
use crate::random::{Call, Stream};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Steps whose noise is drawn together.
pub(super) const DRAWN_STEPS: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Group {
    /// The index of its first seed.
    pub first: u32,
    /// Whether it runs at half speed, for suffix averages.
    pub lags: bool,
    pub streams: Vec<Stream>,
    /// Each with its method's index.
    pub iterates: Vec<(usize, Iterates)>,
}

/// Columns that are reused from block to block.
#[derive(Clone)]
pub(super) struct Scratch {
    noise: Vec<Points>,
    no_noise: Vec<Points>,
    points: Vec<Points>,
    values: Vec<Lanes>,
}

impl Scratch {
    pub fn new(width: usize) -> Self {
        let column = vec![Points::ZERO; width];
        Self {
            noise: column.repeat(DRAWN_STEPS),
            no_noise: column.clone(),
            points: column,
            values: vec![Lanes::ZERO; width],
        }
    }
}

impl Group {
    /// The steps that it has made when the run has made t.
    pub fn steps_at(&self, t: u32) -> u32 {
        if self.lags { t / 2 } else { t }
    }

    /// Goes from the run's step `span.start` to `span.end`, both within the plans.
    pub fn advance(
        &mut self,
        experiment: &Experiment,
        plans: &[Plan],
        span: Range<u32>,
        scratch: &mut Scratch,
    ) {
        let problem = &*experiment.problem;
        let width = self.streams.len();
        let draws = problem.noise != Noise::None
            && self.iterates.iter().any(|(method, _)| experiment.methods[*method].method.noisy);
        let [planned_from, from, to] = [plans[0].done, span.start, span.end].map(|t| self.steps_at(t));
        let mut max_noise = 0.0;
        for done in from..to {
            let (index, row) = ((done - planned_from) as usize, (done - from) as usize % DRAWN_STEPS);
            if draws && row == 0 {
                let rows = DRAWN_STEPS.min((to - done) as usize);
                max_noise = problem.noise.draw(&mut self.streams, &mut scratch.noise[..rows * width]);
            }
            for (method, iterates) in &mut self.iterates {
                let (prepared, plan) = (&experiment.methods[*method], &plans[*method]);
                let noise =
                    if prepared.method.noisy { &scratch.noise[row * width..] } else { &scratch.no_noise };
                iterates.step(
                    &prepared.problem,
                    &prepared.method,
                    (
                        Call { seed: experiment.scenario.random_seed, first: self.first, k: done + 1 },
                        done + 1 == to,
                    ),
                    if self.lags { &plan.lagging_steps[index] } else { &plan.steps[index] },
                    (&noise[..width], max_noise),
                    &mut scratch.points[..width],
                );
                let bound_values = &plan.bound_values[index * iterates.watched()..][..iterates.watched()];
                if !bound_values.iter().all(|bound_value| bound_value.is_nan()) {
                    let columns = (&mut scratch.points[..width], &mut scratch.values[..width]);
                    iterates.watch(
                        &prepared.problem,
                        prepared,
                        plan.total_weights[index],
                        bound_values,
                        columns,
                    );
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.streams[..])
            + self.iterates.iter().map(|(_, iterates)| iterates.bytes()).sum::<usize>()
    }
}
