//! f(w) = r²/2 up to r = knee and linear beyond, with r = |w − center|.

use super::ObjectiveDescriptor;
use super::quadratic::Quadratic;
use crate::Result;
use crate::field::{ANY, Object, POSITIVE, Track, default_by_reading};
use crate::math::{Lanes, Point, Points, Symmetric, first_where, square};
use crate::problem::learning::Learning;
use crate::problem::objective::{BuiltObjective, Evaluate, Minimize, Objective, Regularity};
use crate::problem::{Domain, Minimizers, Penalty, ProblemSpec};
use serde::Serialize;
use std::f64::consts::SQRT_2;

/// Quadratic up to the distance `knee` from `center`, and linear beyond.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HuberSpec {
    pub knee: f64,
    pub center: [f64; 2],
}

default_by_reading!(HuberSpec);

impl HuberSpec {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            knee: object
                .field("knee")
                .slider(Track::Logarithmic { min: 0.001, max: 10.0 })
                .number(1.0, POSITIVE)?,
            center: object.field("center").pair([0.0; 2], ANY)?,
        })
    }
}

impl ObjectiveDescriptor for HuberSpec {
    fn build(&self, _: &ProblemSpec, _: Option<&Learning>) -> Result<BuiltObjective> {
        Ok(BuiltObjective::function(Huber { knee: self.knee, center: self.center.into() }))
    }
}

struct Huber {
    knee: f64,
    center: Point,
}

impl Huber {
    /// The quadratic with this curvature in every direction, and the same center.
    fn quadratic(&self, curvature: f64) -> Quadratic {
        Quadratic::new(Symmetric::diagonal(Point::splat(curvature)), self.center, Point::ZERO)
    }
}

impl Evaluate for Huber {
    fn value(&self, w: Point) -> f64 {
        let r = w.distance(self.center);
        if r <= self.knee { r * r / 2.0 } else { self.knee * (r - self.knee / 2.0) }
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        let (center, knee) = (Points::splat(self.center), Lanes::splat(self.knee));
        for ((&w, &noise), out) in at.iter().zip(noise).zip(out) {
            *out = (w - center).clamp_length(knee) + noise;
        }
    }

    /// With Δ = f′(w) − f′(w*), it is |Δ|²/2 + (r/knee − 1)₊·(|Δ|² + knee² − |f′(w*)|²)/2.
    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        let knee = Lanes::splat(self.knee);
        let anchor = Points::splat(optimum - self.center);
        let anchor_slope = anchor.clamp_length(knee);
        let slack = (square(self.knee) - optimum.distance_squared(self.center)).max(0.0);
        for (&d, out) in offsets.iter().zip(out) {
            let change = ((anchor + d).clamp_length(knee) - anchor_slope).length_squared();
            let beyond = ((anchor + d).length_squared().sqrt() / knee - 1.0).fast_max(Lanes::ZERO);
            *out = (change + beyond * (change + slack)) * 0.5;
        }
    }
}

impl Minimize for Huber {
    /// f′(w) = τ·(w − center) with τ = min(1, knee/r), so w* also minimizes the quadratic of curvature τ.
    /// The slope τ·r at that quadratic's minimizer grows with τ, which lets bisection find it.
    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        let solve = |curvature: f64| self.quadratic(curvature).minimize(domain, penalty);
        let is_too_steep =
            |tau: f64| solve(tau).is_ok_and(|found| tau * found.point.distance(self.center) > self.knee);
        let tau = if is_too_steep(1.0) { first_where(1e-60, 1.0, &is_too_steep) } else { 1.0 };
        let found = solve(tau)?;
        // Beyond the knee f is linear along each ray from the center, and an L1 term can cancel that.
        let from_center = found.point - self.center;
        let (r, outward) = (from_center.length(), from_center.normalize_or_zero());
        if penalty.l2 > 0.0 || r < self.knee * (1.0 - 1e-12) {
            return Ok(found);
        }
        Ok(found
            .extended(outward, self.knee * outward, domain, penalty.l1)
            .no_further_back_than(r - self.knee))
    }
}

impl Regularity for Huber {
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        let farthest = domain.farthest_from(self.center);
        if farthest <= self.knee {
            return self.quadratic(1.0).slope_bound(domain, penalty);
        }
        let ridge = if penalty.l2 > 0.0 { penalty.l2 * domain.farthest_from(Point::ZERO) } else { 0.0 };
        self.knee + SQRT_2 * penalty.l1 + ridge
    }

    fn strong_convexity(&self, domain: Domain) -> f64 {
        if domain.farthest_from(self.center) <= self.knee { 1.0 } else { 0.0 }
    }

    fn smoothness(&self) -> f64 {
        1.0
    }
}

impl Objective for Huber {}
