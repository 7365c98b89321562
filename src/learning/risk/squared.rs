//! The mean of (⟨w, u⟩ − z)²/2, which is a quadratic about the least-squares fit.

use crate::Result;
use crate::learning::Examples;
use crate::math::{Lanes, Point, Points, square};
use crate::problem::Minimizers;
use crate::problem::objective::{Objective, Quadratic};
use crate::scenario::{Domain, Penalty};
use glam::DVec3;

pub struct Squared {
    bowl: Quadratic,
    /// The risk of the fit.
    floor: f64,
    /// The slope of the second feature against the first, and the mean square that it leaves. Taken
    /// from the rows, they keep the digits that H loses when the features are nearly collinear.
    lean: f64,
    rest: f64,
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
        let moment = examples.moment;
        let lean = if moment.xx > 0.0 { moment.xy / moment.xx } else { 0.0 };
        let collinear = moment.xx > 0.0 && axes[1].0 == 0.0;
        let rest = examples.means(&|row| DVec3::splat(square(row.features.y - lean * row.features.x))).x;
        Self {
            bowl: Quadratic::new(moment, fit, Point::ZERO),
            floor: slope_and_risk(fit).z,
            lean,
            rest: if collinear { 0.0 } else { rest },
        }
    }
}

impl Objective for Squared {
    fn value(&self, w: Point) -> f64 {
        let d = w - self.bowl.center;
        self.floor + (self.bowl.hessian.xx * square(d.x + self.lean * d.y) + self.rest * square(d.y)) / 2.0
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
