//! The numbers that theorems are stated in. Each comes from the scenario, never from a run.

use super::{NoiseSize, Problem};
use crate::scenario::{Domain, Penalty};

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
    /// The constants when gradients carry this much noise.
    pub fn constants(&self, noise: NoiseSize) -> Constants {
        let Penalty { l1, l2 } = self.penalty;
        let b = self.objective.slope_bound(self.domain, self.penalty);
        Constants {
            r: self.start.distance(self.optimum.point),
            rho: self.domain.farthest_from(self.optimum.point),
            d: self.domain.diameter(),
            b,
            m: libm::hypot(b, noise.sigma),
            g: b + noise.s,
            noise,
            lambda: self.objective.strong_convexity(self.domain) + l2,
            l: if l1 > 0.0 { f64::INFINITY } else { self.objective.smoothness() + l2 },
        }
    }

    pub fn smooth_part(&self, noise: NoiseSize) -> SmoothPart {
        SmoothPart {
            mu: self.objective.strong_convexity(Domain::Plane),
            l: self.objective.smoothness(),
            sigma: noise.sigma,
            growth: 0.0,
            slope_at_optimum: self.objective.gradient(self.optimum.point).length(),
        }
    }
}
