//! The martingale of a few seeds, and the rule by which a gambler stops betting.

use crate::math::{Lanes, Points};
use crate::theory::Setting;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Martingale {
    /// S_t.
    pub sum: Lanes,
    /// Q_t.
    pub squares: Lanes,
}

/// Stop once S_t is above Bernstein's curve, vρ·√(2tℓ) + sρℓ/3.
/// A gambler at distance r from w* has made t = Q_t/r² bets.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoppingRule {
    /// vρ·√(2ℓ)/r.
    spread: f64,
    /// sρℓ/3.
    jump: f64,
}

impl StoppingRule {
    pub fn of(setting: &Setting) -> Option<Self> {
        let (noise, rho) = (&setting.constants.noise, setting.constants.rho);
        let ell = -libm::log(setting.delta);
        setting.method.stops.then(|| Self {
            spread: noise.v * rho * (2.0 * ell).sqrt() / setting.start_offset.length(),
            jump: noise.s * rho * ell / 3.0,
        })
    }
}

impl Martingale {
    /// Adds a step that is taken at `offset` from w*.
    #[inline]
    pub fn add(&mut self, mut offset: Points, noise: Points, stopping: Option<StoppingRule>) {
        if let Some(StoppingRule { spread, jump }) = stopping {
            // A bet of 0 changes neither sum, so a gambler who has stopped stays stopped.
            let stopped = self.sum.simd_gt(self.squares.sqrt() * Lanes::splat(spread) + Lanes::splat(jump));
            offset = offset.map(|part| stopped.select(Lanes::ZERO, part));
        }
        self.sum -= noise.dot(offset);
        self.squares += offset.length_squared();
    }
}
