//! What is minimized: F = objective + penalty over a domain, seen through noisy gradients.

mod constants;
mod domain;
mod gap;
mod minimizers;
mod noise;
pub mod objective;
mod penalty;
mod solve;

pub use constants::{Constants, SmoothPart};
pub use gap::Balance;
pub use minimizers::{Flat, Minimizers};
pub use noise::NoiseSize;

use crate::math::{Point, Points, Symmetric};
use crate::scenario::{Domain, Noise, Penalty, Scenario, limits};
use crate::{Error, Result};
use objective::Objective;

pub struct Problem {
    pub objective: Box<dyn Objective>,
    pub noise: Noise,
    pub domain: Domain,
    pub penalty: Penalty,
    /// w₁, inside the domain.
    pub start: Point,
    /// Its `point` is w*, the minimizer nearest to the start.
    pub optimum: Minimizers,
    pub balance: Balance,
}

impl Problem {
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let Scenario { domain, penalty, .. } = *scenario;
        let objective = objective::build(&scenario.objective);
        let start = domain.project_point(scenario.start.into());
        let optimum = objective.minimize(domain, penalty)?.nearest_to(start);
        if !optimum.point.is_finite() || optimum.point.abs().max_element() > limits::LARGEST_DERIVED {
            return Err(Error::new("objective", "is so flat that its minimum is too far away to compute"));
        }
        let balance = Balance::at(optimum.point, objective.as_ref(), domain, penalty);
        Ok(Self { objective, noise: scenario.noise.simplified(), domain, penalty, start, optimum, balance })
    }

    /// H, if F′(w) is simply H·(w − w*).
    pub fn bowl(&self) -> Option<Symmetric> {
        let f = self.objective.as_quadratic()?;
        (f.center == self.optimum.point && f.linear == Point::ZERO && self.penalty.is_zero())
            .then_some(f.hessian)
    }

    /// F(w).
    pub fn value(&self, w: Point) -> f64 {
        self.objective.value(w) + self.penalty.value(w)
    }

    /// F′(w), as subgradient methods take it.
    pub fn subgradient(&self, w: Point) -> Point {
        self.objective.gradient(w) + self.penalty.subgradient()(Points::splat(w)).lane(0)
    }
}
