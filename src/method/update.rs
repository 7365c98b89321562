//! How a gradient moves an iterate.
//!
//! Projected: w ← Proj(w − η·g), where g includes the penalty's subgradient.
//! Proximal: y = prox(w − η·g), w ← (1 − κ)·w + κ·y, where g does not.

use crate::math::{Lanes, Points};
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Update {
    Projected,
    Proximal,
}

impl Update {
    /// The sampled gradients g at a block of points.
    pub fn gradients(self, problem: &Problem, at: &[Points], noise: &[Points], out: &mut [Points]) {
        problem.objective.gradients(at, noise, out);
        self.add_penalty(problem, at, out);
    }

    pub(super) fn add_penalty(self, problem: &Problem, at: &[Points], out: &mut [Points]) {
        if self == Self::Projected && !problem.penalty.is_zero() {
            let subgradient = problem.penalty.subgradient();
            for (&w, g) in at.iter().zip(out) {
                *g += subgradient(w);
            }
        }
    }

    /// Moves each point to where its step lands, before any relaxation. `gradient` gives g from a
    /// point and its input, inside the same pass. `clear` and the result are those of `Domain::project`.
    #[inline(always)]
    pub fn land<T>(
        self,
        problem: &Problem,
        (eta, clear): (f64, bool),
        points: &mut [Points],
        inputs: impl IntoIterator<Item = T>,
        gradient: impl Fn(Points, T) -> Points,
    ) -> bool {
        let size = Lanes::splat(eta);
        let descend = |w, input| w - gradient(w, input) * size;
        if self == Self::Projected || problem.penalty.is_zero() {
            return problem.domain.project(points, inputs, clear, descend);
        }
        let prox = problem.penalty.prox(eta);
        problem.domain.project(points, inputs, clear, |w, input| prox(descend(w, input)))
    }

    pub fn relax(kappa: f64, points: &mut [Points], landed: &[Points]) {
        let kappa = Lanes::splat(kappa);
        for (w, &y) in points.iter_mut().zip(landed) {
            *w += (y - *w) * kappa;
        }
    }
}
