//! The largest gap in the domain. A bound above it is true and says nothing.

use super::{Domain, Problem};
use crate::math::Point;
use std::f64::consts::TAU;

/// The search on a ball's rim stops once it is this near the largest gap, as a share of it.
const TOLERANCE: f64 = 1e-9;
/// Added as a share, so that rounding never leaves the result too low.
const MARGIN: f64 = 1e-12;
/// What the search may cost, in gradients of a quadratic.
const BUDGET: u64 = 2_000_000;

impl Problem {
    /// Never below max F − F(w*) over the domain. None unless F is convex and the domain is bounded.
    pub fn ceiling(&self) -> Option<f64> {
        *self.ceiling.get_or_init(|| {
            if !self.objective.convexity().is_convex() {
                return None;
            }
            // A convex function is largest at an extreme point.
            let largest = match self.domain {
                Domain::Plane => return None,
                Domain::Box { .. } => highest(&self.heights(&self.domain.corners())),
                Domain::Ball { radius } => self.ceiling_on_rim(radius),
            };
            Some(largest * (1.0 + MARGIN)).filter(|ceiling| ceiling.is_finite())
        })
    }

    /// An arc lies in the triangle of its ends and the point where their tangents meet, so the highest of those three
    /// bounds F on it. Arcs that may still hold the maximum are halved, until the bound is tight or the budget is spent.
    fn ceiling_on_rim(&self, radius: f64) -> f64 {
        let mut arcs_left = (BUDGET / (3 * self.objective.cost().max(1))).clamp(48, 2048) as usize;
        let count = (arcs_left / 8).max(12);
        let mut width = TAU / count as f64;
        let mut starts: Vec<_> = (0..count).map(|arc| arc as f64 * width).collect();
        let (mut reached, mut settled) = (0.0f64, 0.0f64);
        loop {
            let apex = radius / libm::cos(width / 2.0);
            let triangle = |&start: &f64| {
                [polar(radius, start), polar(radius, start + width), polar(apex, start + width / 2.0)]
            };
            let heights = self.heights(&starts.iter().flat_map(triangle).collect::<Vec<_>>());
            let triangles = heights.as_chunks::<3>().0;
            reached = triangles.iter().fold(reached, |reached, heights| reached.max(highest(&heights[..2])));
            arcs_left -= starts.len();
            width /= 2.0;
            let mut halves = Vec::new();
            for (&start, heights) in starts.iter().zip(triangles) {
                match highest(heights) {
                    bound if bound > reached * (1.0 + TOLERANCE) => halves.extend([start, start + width]),
                    bound => settled = settled.max(bound),
                }
            }
            if halves.is_empty() || halves.len() > arcs_left {
                return settled.max(highest(&heights));
            }
            starts = halves;
        }
    }
}

fn polar(radius: f64, angle: f64) -> Point {
    let (sin, cos) = libm::sincos(angle);
    radius * Point::new(cos, sin)
}

/// Nothing bounds a formula where it is undefined.
fn highest(heights: &[f64]) -> f64 {
    heights.iter().fold(0.0, |most, &height| if height.is_nan() { f64::INFINITY } else { most.max(height) })
}
