//! A formula that the user typed. Its constants are the declared ones, or unknown.

use super::{Objective, Standing};
use crate::formula::Formula;
use crate::math::{Lanes, Point, Points, Searches};
use crate::problem::Minimizers;
use crate::scenario::{Declared, Domain, Penalty};
use crate::{Error, Result};

pub struct Typed {
    pub formula: Formula,
    pub declared: Option<Declared>,
    /// What the declared B and λ speak of.
    pub domain: Domain,
    pub searches: Searches<(Point, Domain, Penalty), Point, Result<Point>>,
}

impl Typed {
    fn search(
        &self,
        start: Point,
        domain: Domain,
        penalty: Penalty,
        work: &mut u64,
    ) -> Option<Result<Point>> {
        self.searches.advance((start, domain, penalty), work, &|journal| {
            self.formula
                .minimize(
                    &|w| domain.project_point(w),
                    domain.extent(),
                    start,
                    &|w| penalty.value(w),
                    journal,
                )
                .map_err(|why| Error::new("objective", why.to_string()))
        })
    }

    fn declared_on(&self, domain: Domain) -> Option<Declared> {
        self.declared.filter(|_| domain == self.domain)
    }
}

impl Objective for Typed {
    fn value(&self, w: Point) -> f64 {
        self.formula.value(w)
    }

    fn values(&self, at: &[Points], out: &mut [Lanes]) {
        self.formula.values(at, out);
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        self.formula.gradients(at, noise, out);
    }

    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        let points: Vec<_> = offsets.iter().map(|&d| Points::splat(optimum) + d).collect();
        self.formula.values(&points, out);
        let lowest = Lanes::splat(self.formula.value(optimum));
        out.iter_mut().for_each(|out| *out -= lowest);
    }

    fn has_tangents(&self) -> bool {
        false
    }

    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        self.minimize_near(Point::ZERO, domain, penalty)
    }

    fn minimize_near(&self, start: Point, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        let found = self.search(start, domain, penalty, &mut { u64::MAX });
        found.expect("the work does not run out").map(Minimizers::single)
    }

    fn seek_minimum(&self, start: Point, domain: Domain, penalty: Penalty, work: &mut u64) -> bool {
        self.search(start, domain, penalty, work).is_some()
    }

    fn cost(&self) -> u64 {
        self.formula.cost()
    }

    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        self.declared_on(domain).and_then(|declared| declared.b).unwrap_or(f64::INFINITY)
            + penalty.slope_bound(domain)
    }

    fn strong_convexity(&self, domain: Domain) -> f64 {
        self.declared_on(domain).and_then(|declared| declared.lambda).unwrap_or(0.0)
    }

    fn smoothness(&self) -> f64 {
        self.declared.and_then(|declared| declared.l).unwrap_or(f64::INFINITY)
    }

    fn standing(&self) -> Standing {
        if self.declared.is_some() { Standing::Declared } else { Standing::Unknown }
    }
}
