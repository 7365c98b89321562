//! What is minimized: F = objective + penalty over a domain, seen through noisy gradients.

mod ceiling;
mod companions;
mod constants;
mod domain;
mod gap;
pub mod learning;
mod minimizers;
mod moved;
mod noise;
pub mod objective;
mod penalty;
pub(crate) mod search;
mod solve;

pub use companions::DroppedOut;
pub use constants::{Constants, SmoothPart};
pub use domain::Domain;
pub use gap::Balance;
pub use minimizers::{Flat, Minimizers};
pub use moved::Moved;
pub use noise::{Noise, NoiseSize};
pub use penalty::Penalty;

use crate::field::limits;
use crate::math::{Lanes, Point, Points, Symmetric};
use crate::text::message;
use crate::{Error, Result};
use learning::{Learning, Sampler, Sampling};
use objective::{BuiltObjective, Objective, ObjectiveSpec};
use std::cell::OnceCell;
use std::rc::Rc;

/// The part of a scenario that says what is minimized.
#[derive(Clone, Copy, PartialEq)]
pub struct ProblemSpec<'a> {
    pub objective: &'a ObjectiveSpec,
    pub noise: Noise,
    pub domain: Domain,
    pub penalty: Penalty,
    pub start: Point,
}

impl ProblemSpec<'_> {
    /// It shares the risks that `earlier` already has.
    pub(crate) fn build_objective(&self, earlier: Option<&Learning>) -> Result<BuiltObjective> {
        self.objective.descriptor().build(self, earlier)
    }
}

#[derive(Clone)]
pub struct Problem {
    pub objective: Rc<dyn Objective>,
    /// The examples behind the objective, if it has any.
    pub learning: Option<Learning>,
    pub noise: Noise,
    pub domain: Domain,
    pub penalty: Penalty,
    /// w₁, inside the domain.
    pub start: Point,
    /// Its `point` is w*, the minimizer nearest to the start.
    pub optimum: Minimizers,
    pub balance: Balance,
    /// F(w*).
    pub lowest: f64,
    /// Worked out on first use, since it can take another solve.
    moved: OnceCell<Moved>,
    ceiling: OnceCell<Option<f64>>,
}

impl Problem {
    pub fn new<'a>(spec: impl Into<ProblemSpec<'a>>) -> Result<Self> {
        Self::reusing(spec.into(), None)
    }

    /// It shares the risks that `earlier` already has.
    pub(crate) fn reusing(spec: ProblemSpec, earlier: Option<&Learning>) -> Result<Self> {
        let BuiltObjective { objective, learning } = spec.build_objective(earlier)?;
        let solved = Self::solved(objective, spec.domain, spec.penalty, spec.start)?;
        if let Some(learning) = &learning {
            let free = spec.domain == Domain::Plane && spec.penalty.is_zero();
            learning.minimized().examples.check_digits(solved.optimum.point, free)?;
        }
        Ok(Self { learning, noise: spec.noise.simplified(), ..solved })
    }

    /// A problem with exact gradients.
    pub fn solved(
        objective: Rc<dyn Objective>,
        domain: Domain,
        penalty: Penalty,
        start: Point,
    ) -> Result<Self> {
        let start = domain.project_point(start);
        let found = objective.minimize_near(start, domain, penalty)?;
        let mut optimum = found.clone().nearest_to(start);
        optimum.point = snapped(optimum.point, found.point, domain);
        if !optimum.point.is_finite() || optimum.point.abs().max_element() > limits::LARGEST_DERIVED {
            return Err(Error::new("objective", message!("error-far-minimum")));
        }
        let balance = Balance::at(optimum.point, objective.as_ref(), domain, penalty);
        let lowest = objective.value(optimum.point) + penalty.value(optimum.point);
        Ok(Self {
            objective,
            learning: None,
            noise: Noise::None,
            domain,
            penalty,
            start,
            optimum,
            balance,
            lowest,
            moved: OnceCell::new(),
            ceiling: OnceCell::new(),
        })
    }

    /// A problem that was solved elsewhere, for its heights alone.
    pub fn with_known_optimum(
        objective: Rc<dyn Objective>,
        penalty: Penalty,
        optimum: Point,
        balance: Balance,
    ) -> Self {
        let lowest = objective.value(optimum) + penalty.value(optimum);
        let (domain, noise, start, optimum) =
            (Domain::Plane, Noise::None, optimum, Minimizers::single(optimum));
        Self {
            objective,
            learning: None,
            noise,
            domain,
            penalty,
            start,
            optimum,
            balance,
            lowest,
            moved: OnceCell::new(),
            ceiling: OnceCell::new(),
        }
    }

    pub fn with_noise(&self, noise: Noise) -> Self {
        Self { noise: noise.simplified(), ..self.clone() }
    }

    /// The same problem, with batches that are drawn in another way from the same risk.
    pub(crate) fn with_batches(&self, batch: u32, sampling: Sampling) -> Self {
        let mut changed = self.clone();
        changed
            .learning
            .iter_mut()
            .for_each(|learning| (learning.batch, learning.sampling) = (batch, sampling));
        changed
    }

    /// The same problem from another start, with the same w*.
    pub(crate) fn with_start(&self, start: Point) -> Self {
        Self { start, ..self.clone() }
    }

    /// Where the batches come from, if they make the gradients random.
    pub fn sampler(&self) -> Option<Sampler<'_>> {
        self.learning.as_ref()?.sampler()
    }

    /// H, if F′(w) is simply H·(w − w*).
    pub fn centered_hessian(&self) -> Option<Symmetric> {
        let f = self.objective.as_quadratic()?;
        (f.center == self.optimum.point && f.linear == Point::ZERO && self.penalty.is_zero())
            .then_some(f.hessian)
    }

    /// F(w).
    pub fn value(&self, w: Point) -> f64 {
        self.objective.value(w) + self.penalty.value(w)
    }

    /// F for a block of seeds.
    pub fn values(&self, at: &[Points]) -> Vec<Lanes> {
        let mut values = vec![Lanes::ZERO; at.len()];
        self.objective.values(at, &mut values);
        if !self.penalty.is_zero() {
            values.iter_mut().zip(at).for_each(|(value, &w)| *value += self.penalty_values(w));
        }
        values
    }

    fn penalty_values(&self, w: Points) -> Lanes {
        Lanes::from_array(std::array::from_fn(|lane| self.penalty.value(w.lane(lane))))
    }

    /// F′(w), as subgradient methods take it.
    pub fn subgradient(&self, w: Point) -> Point {
        self.objective.gradient(w) + self.penalty.subgradient_at(w)
    }
}

/// The way along the minimizers from `from` may end a rounding error away from a kink or the boundary.
/// The point is put exactly there, since otherwise `Balance` would miss the kink or the boundary.
fn snapped(point: Point, from: Point, domain: Domain) -> Point {
    let ([min, max], slid) = (domain.extent(), (point - from).abs());
    Point::from_array([0, 1].map(|axis| {
        let is_here = |edge: &f64| (point[axis] - edge).abs() < 8.0 * f64::EPSILON * slid[axis];
        [0.0, min[axis], max[axis]].into_iter().find(is_here).unwrap_or(point[axis])
    }))
}
