//! The mean of (⟨w, u⟩ − z)²/2, which is a quadratic about the least-squares fit.

use crate::Result;
use crate::learning::Examples;
use crate::math::{Lanes, Point, Points, square};
use crate::problem::Minimizers;
use crate::problem::objective::{Objective, Quadratic};
use crate::scenario::{Domain, Penalty};

pub struct Squared {
    bowl: Quadratic,
    /// The risk of the fit.
    floor: f64,
}

impl Squared {
    pub fn new(examples: &Examples) -> Self {
        let slope_and_risk = |w: Point| {
            examples.means(&|row| {
                let residual = w.dot(row.features) - row.target;
                (row.features * residual).extend(square(residual) / 2.0)
            })
        };
        let (axes, solve) = (examples.moment.eigen(), examples.whitening(1.0));
        // One Newton step is exact but for rounding, which the others remove.
        let fit = (0..3).fold(Point::ZERO, |w, _| {
            let step = solve(slope_and_risk(w).truncate());
            w - axes[0].1 * step.x - axes[1].1 * step.y
        });
        Self { bowl: Quadratic::new(examples.moment, fit, Point::ZERO), floor: slope_and_risk(fit).z }
    }
}

impl Objective for Squared {
    fn value(&self, w: Point) -> f64 {
        self.floor + self.bowl.value(w).max(0.0)
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        self.bowl.gradients(at, noise, out);
    }

    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        self.bowl.above_tangent(optimum, offsets, out);
    }

    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        self.bowl.minimize(domain, penalty)
    }

    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        self.bowl.slope_bound(domain, penalty)
    }

    fn strong_convexity(&self, domain: Domain) -> f64 {
        self.bowl.strong_convexity(domain)
    }

    fn smoothness(&self) -> f64 {
        self.bowl.smoothness()
    }

    fn as_quadratic(&self) -> Option<&Quadratic> {
        Some(&self.bowl)
    }
}
