//! The step-weighted mean of |F′(w_k)|², along each seed's run.

use super::BLOCK;
use crate::math::{LANES, Lanes, Points};
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Stationarity {
    /// Σ η_k·|F′(w_k)|².
    sums: Vec<Lanes>,
    /// Σ η_k.
    total: f64,
}

impl Stationarity {
    pub fn new(width: usize) -> Self {
        Self { sums: vec![Lanes::ZERO; width], total: 0.0 }
    }

    /// Adds a step of size `eta` from these points. `slopes` is scratch space.
    pub fn add(&mut self, problem: &Problem, eta: f64, at: &[Points], slopes: &mut [Points]) {
        problem.objective.gradients(at, &[Points::ZERO; BLOCK / LANES][..at.len()], slopes);
        let of_penalty = problem.penalty.subgradient();
        for ((sum, &slope), &w) in self.sums.iter_mut().zip(&*slopes).zip(at) {
            *sum += (slope + of_penalty(w)).length_squared() * eta;
        }
        self.total += eta;
    }

    /// Until a step has a size, every seed is still at the start.
    pub fn write_means(&self, problem: &Problem, out: &mut [Lanes]) {
        if self.total > 0.0 {
            out.iter_mut().zip(&self.sums).for_each(|(out, &sum)| *out = sum / self.total);
        } else {
            out.fill(Lanes::splat(problem.subgradient(problem.start).length_squared()));
        }
        // A formula's gradient can be undefined, and a statistic takes no NaN.
        out.iter_mut().for_each(|out| *out = out.is_nan().select(Lanes::splat(f64::INFINITY), *out));
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.sums[..])
    }
}
