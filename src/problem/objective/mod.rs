//! The function f that is minimized, before the penalty is added.

mod huber;
mod quadratic;

pub use quadratic::Quadratic;

use super::Minimizers;
use crate::Result;
use crate::math::{Lanes, Point, Points, Symmetric};
use crate::scenario::{Domain, ObjectiveSpec, Penalty};

pub trait Objective {
    fn value(&self, w: Point) -> f64;

    /// f′(w) + noise, for a block of seeds.
    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]);

    /// f(w* + d) − f(w*) − ⟨f′(w*), d⟩ for each offset d, written so that nothing cancels.
    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]);

    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers>;

    /// A bound on |F′| over the domain, penalty included.
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64;

    /// The strong convexity of f on the domain.
    fn strong_convexity(&self, domain: Domain) -> f64;

    /// The Lipschitz constant of f′ on the plane.
    fn smoothness(&self) -> f64;

    fn as_quadratic(&self) -> Option<&Quadratic> {
        None
    }

    fn gradient(&self, w: Point) -> Point {
        let mut out = [Points::ZERO];
        self.gradients(&[Points::splat(w)], &[Points::ZERO], &mut out);
        out[0].lane(0)
    }
}

pub fn build(spec: &ObjectiveSpec) -> Box<dyn Objective> {
    match *spec {
        ObjectiveSpec::Quadratic { hessian, center, linear } => {
            Box::new(Quadratic::new(Symmetric::from_rows(hessian), center.into(), linear.into()))
        }
        ObjectiveSpec::Huber { knee, center } => Box::new(huber::Huber { knee, center: center.into() }),
    }
}
