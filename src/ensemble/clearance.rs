//! Spares iterates the test against the ball's edge while they provably cannot reach it.

use crate::experiment::Entrant;
use crate::math::{Lanes, Points};
use crate::method::Update;
use crate::problem::objective::Standing;
use crate::scenario::Domain;

/// Steps between two measurements.
const PERIOD: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Clearance {
    radius: f64,
    /// A step of size η moves an iterate by less than η times this.
    speed: f64,
    /// No iterate is nearer to the edge than this.
    left: f64,
}

impl Clearance {
    /// None unless the domain is a ball and |g| ≤ G is proved for what moves the iterates.
    pub fn of(Entrant { method, setting, .. }: &Entrant) -> Option<Self> {
        let Domain::Ball { radius } = setting.domain else { return None };
        let moved_by_g =
            method.steering.is_none() && (method.update == Update::Projected || setting.penalty.is_zero());
        // Both margins are far above the rounding of the steps in a period.
        let (radius, speed) = (0.99 * radius, 1.01 * setting.sharp.g);
        (moved_by_g && setting.standing == Standing::Proved && speed.is_finite()).then_some(Self {
            radius,
            speed,
            left: 0.0,
        })
    }

    /// Accounts for step k from the points `at`, and returns whether all of them stay inside.
    pub fn covers(&mut self, k: u32, eta: f64, at: &[Points]) -> bool {
        if k.is_multiple_of(PERIOD) {
            let farthest = at.iter().fold(Lanes::ZERO, |most, w| most.fast_max(w.length_squared()));
            self.left = self.radius - farthest.to_array().into_iter().fold(0.0, f64::max).sqrt();
        }
        self.left -= eta * self.speed;
        self.left > 0.0
    }

    /// For when the iterates jump.
    pub fn forget(&mut self) {
        self.left = 0.0;
    }
}
