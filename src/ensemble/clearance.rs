//! Spares iterates the test against the ball's edge while they provably cannot reach it.

use crate::experiment::PreparedMethod;
use crate::math::{Lanes, Points};
use crate::method::{Mask, Oracle, Update};
use crate::problem::Domain;
use crate::problem::objective::Convexity;
use serde::{Deserialize, Serialize};

/// Steps between two measurements.
const PERIOD: u32 = 16;
/// Far above the rounding of the steps in a period.
const MARGIN: f64 = 1.01;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Clearance {
    radius: f64,
    /// G, which bounds |g| whatever is drawn.
    sure: f64,
    /// B if the added noise is all that is random, so that |g| ≤ B + |n|; else infinite.
    quiet: f64,
    /// No iterate is nearer to the edge than this.
    left: f64,
}

impl Clearance {
    /// None unless the domain is a ball and what moves the iterates has a proved bound.
    pub fn of(PreparedMethod { method, setting, .. }: &PreparedMethod) -> Option<Self> {
        let Domain::Ball { radius } = setting.domain else { return None };
        let moved_by_g = method.steps_along_gradient()
            && (method.update == Update::Projected || setting.penalty.is_zero());
        let (sure, quiet) = (setting.sharp.g, if setting.additive { setting.sharp.b } else { f64::INFINITY });
        // G and B hold on the domain only, and masked parameters ask for gradients outside it.
        let asks_outside = matches!(method.oracle, Oracle::Dropout { mask: Mask::Parameters, .. });
        let is_bounded = moved_by_g
            && !asks_outside
            && setting.convexity == Convexity::Proved
            && sure.min(quiet).is_finite();
        is_bounded.then_some(Self { radius: radius / MARGIN, sure, quiet, left: 0.0 })
    }

    /// Accounts for step k from the points `at`, and returns whether all of them stay inside.
    pub fn covers(&mut self, k: u32, eta: f64, max_noise: f64, at: &[Points]) -> bool {
        if k.is_multiple_of(PERIOD) {
            let farthest = at.iter().fold(Lanes::ZERO, |most, w| most.fast_max(w.length_squared()));
            self.left = self.radius - farthest.to_array().into_iter().fold(0.0, f64::max).sqrt();
        }
        self.left -= MARGIN * eta * self.sure.min(self.quiet + max_noise);
        self.left > 0.0
    }

    /// For when the iterates jump.
    pub fn forget(&mut self) {
        self.left = 0.0;
    }
}
