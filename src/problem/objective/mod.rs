//! The function f that is minimized, before the penalty is added.

pub(crate) mod kinds;

pub use kinds::quadratic::Quadratic;
pub use kinds::*;

use super::learning::Learning;
use super::{Domain, Minimizers, Penalty};
use crate::Result;
use crate::formula::Refutation;
use crate::math::{LANES, Lanes, Point, Points, Symmetric};
use serde::Serialize;
use std::rc::Rc;

/// How we know that an objective is convex and has its constants.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Convexity {
    Proved,
    /// The user claims it of a typed formula.
    Declared,
    /// There is no claim, or the claim was found to be false.
    Unknown,
    /// It is not convex, and the engine has proved its constants.
    NotConvex,
}

impl Convexity {
    /// Whether the theorems for convex functions may be used.
    pub fn is_convex(self) -> bool {
        matches!(self, Self::Proved | Self::Declared)
    }

    /// Whether the objective is a typed formula, which may be undefined in places and has its minimum searched for.
    pub fn is_of_formula(self) -> bool {
        matches!(self, Self::Declared | Self::Unknown)
    }
}

/// The values and gradients of f.
pub trait Evaluate {
    fn value(&self, w: Point) -> f64;

    fn values(&self, at: &[Points], out: &mut [Lanes]) {
        for (w, out) in at.iter().zip(out) {
            *out = Lanes::from_array(std::array::from_fn(|lane| self.value(w.lane(lane))));
        }
    }

    /// f′(w) + noise, for a block of seeds.
    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]);

    fn gradient(&self, w: Point) -> Point {
        let mut out = [Points::ZERO];
        self.gradients(&[Points::splat(w)], &[Points::ZERO], &mut out);
        out[0].lane(0)
    }

    /// f(w* + d) − f(w*) − ⟨f′(w*), d⟩ for each offset d, written so that nothing cancels.
    /// Without `has_tangents`, it is f(w* + d) − f(w*).
    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]);

    /// Whether `gradient` at a minimizer is sure to balance the penalty and the boundary. It is not
    /// at a kink, nor at a minimizer that was only found numerically.
    fn has_tangents(&self) -> bool {
        true
    }
}

/// Finds the minimizers of f plus a penalty over a domain.
pub trait Minimize {
    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers>;

    /// For an objective that cannot list its minimizers, and picks the one nearest `start` itself.
    fn minimize_near(&self, _start: Point, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        self.minimize(domain, penalty)
    }
}

/// The constants of f that theorems are stated in.
pub trait Regularity {
    /// A bound on |F′| over the domain, penalty included.
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64;

    /// The least curvature of f on the domain. It is below 0 only if f is not convex.
    fn strong_convexity(&self, domain: Domain) -> f64;

    /// The Lipschitz constant of f′ on the plane.
    fn smoothness(&self) -> f64;

    fn convexity(&self) -> Convexity {
        Convexity::Proved
    }

    /// The point at which the user's claim about the objective was found to be false.
    fn refutation(&self) -> Option<Refutation> {
        None
    }
}

/// A function to minimize. Its own methods tell callers where they can save time or digits.
pub trait Objective: Evaluate + Minimize + Regularity {
    /// The shape of its curvature, if that is so narrow that rounding a point's coordinates changes
    /// the slope across the valley by more than the slope along it.
    fn valley(&self) -> Option<Symmetric> {
        None
    }

    fn as_quadratic(&self) -> Option<&Quadratic> {
        None
    }

    /// The valleys of f plus this penalty, if it can list them.
    fn valleys(&self, _: Penalty) -> Option<Box<dyn Valleys>> {
        None
    }

    /// About what an evaluation costs, in gradients of a quadratic.
    fn cost(&self) -> u64 {
        1
    }

    /// A cheaper objective that looks the same in a picture.
    fn outline(&self) -> Option<&dyn Objective> {
        None
    }
}

/// Valleys in a grid on the plane. The central one has the place [0, 0].
pub trait Valleys {
    /// The place of the valley whose bottom is reached by going straight downhill from `w`.
    fn place_of(&self, w: Point) -> [i32; 2];

    fn bottom(&self, place: [i32; 2]) -> Point;
}

/// `Evaluate::gradients` for an objective that works a point at a time.
pub fn gradients_by_lane(
    at: &[Points],
    noise: &[Points],
    out: &mut [Points],
    gradient: &dyn Fn(Point) -> Point,
) {
    for ((w, &noise), out) in at.iter().zip(noise).zip(out) {
        *out = Points::pack(&std::array::from_fn::<_, LANES, _>(|lane| gradient(w.lane(lane)))) + noise;
    }
}

/// An objective, with its examples if it has any.
#[derive(Clone)]
pub(crate) struct BuiltObjective {
    pub objective: Rc<dyn Objective>,
    pub learning: Option<Learning>,
}

impl BuiltObjective {
    fn function(objective: impl Objective + 'static) -> Self {
        Self { objective: Rc::new(objective), learning: None }
    }

    fn risk(learning: Learning) -> Self {
        Self { objective: Rc::clone(&learning.minimized().objective), learning: Some(learning) }
    }
}
