//! The mean of max(0, 1 − ⟨w, a⟩), with a = z·u.
//!
//! With P the mass inside the margin and S its sum of a, the risk is P − ⟨w, S⟩ and −S a subgradient.

use super::cuts::{Cuts, Touching};
use super::strips::Strips;
use super::tree::Tree;
use super::{classification_slope_bound, separable_error};
use crate::Result;
use crate::math::{Lanes, Memo, Point, Points, Polygon, Symmetric};
use crate::problem::learning::Examples;
use crate::problem::objective::{Evaluate, Minimize, Objective, Regularity};
use crate::problem::{Domain, Minimizers, Penalty, search};
use glam::DVec3;
use std::cell::OnceCell;

/// Up to this cost, a sum over the rows is as quick as a look at the cuts.
const CHEAP_SUM: u64 = 100;

pub struct Hinge {
    mass: Mass,
    moment: Symmetric,
    /// Seeds that agree, as those of a method without noise do, share one sum.
    last: Memo<Point, DVec3>,
    lowest: Memo<Point, f64>,
    solved: Memo<(Point, Domain, Penalty), Point>,
    outline: OnceCell<Option<Box<Hinge>>>,
}

enum Mass {
    /// The tree is quick to make, and serves the solver. The strips are quicker for the values at many seeds.
    Rows(Tree, Box<Strips>),
    /// The correctly and the wrongly labelled half, each with its density.
    Halves([(Polygon, f64); 2]),
}

impl Hinge {
    pub fn of_rows(examples: &Examples) -> Self {
        Self::new(Mass::Rows(Tree::new(examples), Box::new(Strips::new(examples))), examples.moment)
    }

    pub fn of_halves(halves: [(Polygon, f64); 2], moment: Symmetric) -> Self {
        Self::new(Mass::Halves(halves), moment)
    }

    fn new(mass: Mass, moment: Symmetric) -> Self {
        Self {
            mass,
            moment,
            last: Memo::default(),
            lowest: Memo::default(),
            solved: Memo::of_several(),
            outline: OnceCell::new(),
        }
    }

    /// S and P.
    fn inside_margins(&self, w: Points) -> (Points, Lanes) {
        let (sum, mass) = match &self.mass {
            Mass::Rows(tree, _) => {
                let [a, b] = [w.lane(0), w.lane(1)];
                let [a, b] =
                    [self.last.get(a, || tree.inside_margin(a)), self.last.get(b, || tree.inside_margin(b))];
                (Points::pack(&[a.truncate(), b.truncate()]), Lanes::from_array([a.z, b.z]))
            }
            Mass::Halves(halves) => {
                halves.iter().fold((Points::ZERO, Lanes::ZERO), |(sum, mass), (half, density)| {
                    let (area, part) = half.clipped_integrals(w);
                    (sum + part * Lanes::splat(*density), mass + area * *density)
                })
            }
        };
        // NaN where w is not finite.
        let lost = !w.is_finite();
        (sum.map(|part| part | lost), mass | lost)
    }

    /// (S, P) at one point.
    fn inside_margin(&self, w: Point) -> DVec3 {
        let (sum, mass) = self.inside_margins(Points::splat(w));
        sum.lane(0).extend(mass.to_array()[0])
    }

    fn risks(&self, w: Points) -> Lanes {
        match &self.mass {
            Mass::Rows(_, strips) => strips.risks(w) | !w.is_finite(),
            Mass::Halves(_) => self.risks_from_sums(w),
        }
    }

    fn risks_from_sums(&self, w: Points) -> Lanes {
        let (sum, mass) = self.inside_margins(w);
        (mass - w.dot(sum)).abs()
    }

    /// Without an L2 term the minimizers may fill a polygon. A weak enough pull towards the start
    /// picks exactly the nearest (Mangasarian and Meyer 1979), and a far weaker one checks that it was.
    fn solve(&self, start: Point, domain: Domain, penalty: Penalty) -> Point {
        let slope = (self.moment.xx + self.moment.yy).sqrt();
        let (slope, scale) = if slope > 0.0 { (slope, 1.0 / slope) } else { (1.0, 1.0) };
        let touching = |w| self.inside_margin(w);
        let mut cuts = (self.cost() > CHEAP_SUM).then(|| Cuts::new(&touching, self.moment, domain, penalty));
        let mut pulled = |strength: f64| {
            let pull = strength * slope / (scale + start.length());
            let search = |touching: Touching| {
                search::by_bisection(domain, scale, &|w| {
                    penalty.subgradient_at(w) - touching(w).truncate() + (w - start) * pull
                })
            };
            cuts.as_mut().map_or_else(|| search(&touching), |cuts| cuts.minimize(&search))
        };
        if penalty.l2 > 0.0 {
            return pulled(0.0);
        }
        let value = |w: Point| self.value(w) + penalty.value(w);
        // Along a narrow valley the slopes are small and the way is long, so the pull must be weaker still.
        let [(steep, _), (shallow, _)] = self.moment.eigen();
        let weakest = if shallow > 0.0 { (1e-14 * shallow / steep).min(1e-22) } else { 1e-22 };
        let (nearest, lowest) = (pulled(1e-10), pulled(weakest));
        let rounding =
            8.0 * f64::EPSILON * (1.0 + lowest.abs().dot(self.inside_margin(lowest).truncate().abs()));
        if value(nearest) <= value(lowest) + rounding { nearest } else { lowest }
    }
}

impl Evaluate for Hinge {
    fn value(&self, w: Point) -> f64 {
        self.risks_from_sums(Points::splat(w)).to_array()[0]
    }

    fn values(&self, at: &[Points], out: &mut [Lanes]) {
        out.iter_mut().zip(at).for_each(|(out, &w)| *out = self.risks(w));
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        for ((&w, &noise), out) in at.iter().zip(noise).zip(out) {
            *out = noise - self.inside_margins(w).0;
        }
    }

    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        let lowest = self.lowest.get(optimum, || self.risks(Points::splat(optimum)).to_array()[0]);
        for (d, out) in offsets.iter().zip(out) {
            *out = self.risks(Points::splat(optimum) + *d) - lowest;
        }
    }

    fn has_tangents(&self) -> bool {
        false
    }
}

impl Minimize for Hinge {
    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        self.minimize_near(Point::ZERO, domain, penalty)
    }

    fn minimize_near(&self, start: Point, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        // Without label noise, examples come arbitrarily close to the boundary but never cross it.
        let clean = matches!(self.mass, Mass::Halves([_, (_, 0.0)]));
        if clean && domain == Domain::Plane && penalty.is_zero() {
            return Err(separable_error());
        }
        let start = if penalty.l2 > 0.0 { Point::ZERO } else { start };
        Ok(Minimizers::single(
            self.solved.get((start, domain, penalty), || self.solve(start, domain, penalty)),
        ))
    }
}

impl Regularity for Hinge {
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        classification_slope_bound(self.moment, domain, penalty)
    }

    fn strong_convexity(&self, _: Domain) -> f64 {
        0.0
    }

    fn smoothness(&self) -> f64 {
        f64::INFINITY
    }
}

impl Objective for Hinge {
    fn cost(&self) -> u64 {
        match &self.mass {
            Mass::Rows(tree, _) => tree.cost(),
            Mass::Halves(_) => 16,
        }
    }

    fn outline(&self) -> Option<&dyn Objective> {
        let Mass::Rows(tree, _) = &self.mass else { return None };
        Some(self.outline.get_or_init(|| Some(Box::new(Self::of_rows(&tree.outline()?)))).as_deref()?)
    }
}
