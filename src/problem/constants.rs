//! The numbers that theorems are stated in. Each comes from the scenario, never from a run.

use super::{NoiseSize, Problem};
use crate::math::square;
use crate::problem::learning::Risk;
use crate::problem::{Domain, Penalty};

/// Suprema over the domain, for F with its penalty. What has no finite bound is infinite.
#[derive(Clone, Copy, Debug)]
pub struct Constants {
    /// R = |w₁ − w*|.
    pub r: f64,
    /// ρ = max |w − w*|.
    pub rho: f64,
    /// D, the domain's diameter.
    pub d: f64,
    /// |F′| ≤ B.
    pub b: f64,
    /// E|g|² ≤ M².
    pub m: f64,
    /// |g| ≤ G surely.
    pub g: f64,
    pub noise: NoiseSize,
    /// F is λ-strongly convex.
    pub lambda: f64,
    /// F′ is L-Lipschitz.
    pub l: f64,
}

/// The constants of f alone, on the whole plane, as proximal methods need them.
#[derive(Clone, Copy, Debug)]
pub struct SmoothPart {
    pub mu: f64,
    pub l: f64,
    /// E|n|² ≤ σ²·(1 + growth·|f′(w)|²).
    pub sigma: f64,
    pub growth: f64,
    /// |f′(w*)|.
    pub slope_at_optimum: f64,
}

impl Constants {
    /// The same problem as courses state it, in G and D alone.
    pub fn textbook(self) -> Self {
        let noise = NoiseSize { v: 2.0 * self.g, s: 2.0 * self.g, ..self.noise };
        Self { b: self.g, m: self.g, rho: self.d, noise, ..self }
    }
}

impl Problem {
    /// The constants when gradients come from the problem's batches and carry this much added noise.
    pub fn constants(&self, noise: NoiseSize) -> Constants {
        self.constants_with(self.penalty, noise, true)
    }

    /// `sampled` says whether the gradients come from batches.
    pub(crate) fn constants_with(&self, penalty: Penalty, added: NoiseSize, sampled: bool) -> Constants {
        let Penalty { l1, l2 } = penalty;
        let b = self.objective.slope_bound(self.domain, penalty);
        let (mut noise, mut m, mut g) = (added, libm::hypot(b, added.sigma), b + added.s);
        if let Some((risk, batch)) = self.sampled_risk(sampled) {
            let (spread, penalty_slope) = (risk.spread(self.domain), penalty.slope_bound(self.domain));
            let together = |one: f64, added: f64| libm::hypot(one / batch.sqrt(), added);
            noise = NoiseSize {
                sigma: together(spread.noise.sigma, added.sigma),
                v: together(spread.noise.v, added.v),
                s: spread.noise.s + added.s,
            };
            g = (spread.largest + penalty_slope + added.s).max(b);
            m = libm::hypot(b, noise.sigma).min(libm::hypot(spread.rms + penalty_slope, added.sigma)).max(b);
        }
        Constants {
            r: self.start.distance(self.optimum.point),
            rho: self.domain.farthest_from(self.optimum.point),
            d: self.domain.diameter(),
            b,
            m,
            g,
            noise,
            lambda: (self.objective.strong_convexity(self.domain) + l2).max(0.0),
            l: if l1 > 0.0 { f64::INFINITY } else { self.objective.smoothness() + l2 },
        }
    }

    /// The risk that batches are drawn from, with their size.
    pub(crate) fn sampled_risk(&self, noisy: bool) -> Option<(&Risk, f64)> {
        let learning = self.learning.as_ref().filter(|learning| noisy && learning.sampler().is_some())?;
        Some((learning.minimized(), learning.batch.into()))
    }

    /// `noise` is the whole of it, as in `Constants`.
    pub fn smooth_part(&self, noise: NoiseSize) -> SmoothPart {
        let (mut sigma, mut growth) = (noise.sigma, 0.0);
        let unbounded = self.sampled_risk(noise.sigma.is_infinite());
        if let Some((moments, batch)) =
            unbounded.and_then(|(risk, batch)| Some((risk.least_squares()?, batch)))
        {
            // |a + b|² ≤ 2|a|² + 2|b|². The floor keeps the ratio finite when the fit is perfect.
            let steady = (2.0 * moments.constant / batch + square(self.noise.size().sigma)).max(1e-100);
            (sigma, growth) = (steady.sqrt(), 2.0 * moments.growth / batch / steady);
        }
        SmoothPart {
            mu: self.objective.strong_convexity(Domain::Plane),
            l: self.objective.smoothness(),
            sigma,
            growth,
            slope_at_optimum: self.objective.gradient(self.optimum.point).length(),
        }
    }
}
