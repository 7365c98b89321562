//! The mean of ln(1 + e^(−⟨w, a⟩)), with a = z·u.

use super::tiles::{Packed, Tiles};
use super::tree::Tree;
use super::{classification_slope_bound, separable_error};
use crate::Result;
use crate::learning::loss::Margin;
use crate::learning::spread::largest_residual;
use crate::learning::{Example, Examples};
use crate::math::{LANES, Lanes, Memo, Point, Points, Symmetric, square};
use crate::problem::Minimizers;
use crate::problem::objective::{Objective, Quadratic, gradients_by_lane};
use crate::scenario::{Domain, Penalty, limits};
use glam::DVec3;
use std::cell::OnceCell;
use std::rc::Rc;

/// In gradients of a quadratic.
const COST_OF_ROW: u64 = 6;

pub struct Logistic {
    examples: Rc<Examples>,
    rows: Vec<(Points, Lanes)>,
    /// How many of `rows` are in the tiles. The rest are outliers.
    tiled: usize,
    tiles: Tiles,
    /// Seeds that agree, as those of a method without noise do, share one pass over the rows.
    last: Memo<Point, Local>,
    /// Of the tiled rows and of the outliers.
    at_optimum: Memo<Point, [Local; 2]>,
    /// The largest size of each feature.
    largest: Point,
    solved: Memo<(Domain, Penalty), Result<Minimizers>>,
    convexity: Memo<Domain, f64>,
    outline: OnceCell<Option<Box<Logistic>>>,
}

/// The risk and its derivatives at one point.
#[derive(Clone, Copy)]
struct Local {
    value: f64,
    gradient: Point,
    hessian: Symmetric,
}

impl Local {
    fn of(rows: &Packed, w: Point) -> Self {
        let (w, mut totals) = (Points::splat(w), [0.0; 6]);
        for chunk in rows.chunks(256) {
            let mut sums = [Lanes::ZERO; 6];
            for &(a, weight) in chunk {
                let margin = Margin::new(w.dot(a));
                let (pull, bend) = (a * margin.miss(), a * margin.curvature());
                let terms = [margin.loss(), -pull.x, -pull.y, bend.x * a.x, bend.x * a.y, bend.y * a.y];
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * weight);
            }
            totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum.reduce_add());
        }
        let [value, x, y, xx, xy, yy] = totals;
        Self { value, gradient: Point::new(x, y), hessian: Symmetric { xx, xy, yy } }
    }

    fn tangent(&self, d: Point) -> f64 {
        self.value + self.gradient.dot(d)
    }

    fn bend(&self, d: Point) -> f64 {
        d.dot(self.hessian.times(d)) / 2.0
    }
}

fn pack(rows: &[Example]) -> Vec<(Points, Lanes)> {
    let group = |rows: &[Example]| {
        let lanes: [_; LANES] = std::array::from_fn(|lane| rows.get(lane));
        let points = lanes.map(|row| row.map_or(Point::ZERO, Example::signed));
        (Points::pack(&points), Lanes::from_array(lanes.map(|row| row.map_or(0.0, |row| row.weight))))
    };
    rows.chunks(LANES).map(group).collect()
}

/// A few rows far from the rest would shrink every tile, so they are set aside to be summed directly.
fn without_outliers(examples: &Examples) -> (Examples, Vec<Example>) {
    const MOST_OUTLIERS: usize = 256;
    let mut limit = 5.0 * Point::new(examples.moment.xx.sqrt(), examples.moment.yy.sqrt());
    let is_usual = |row: &Example, limit: Point| row.features.abs().cmple(limit).all();
    while examples.rows.iter().filter(|row| !is_usual(row, limit)).count() > MOST_OUTLIERS {
        limit = (limit * 1.5).max(Point::splat(1e-100));
    }
    let (usual, outliers) = examples.rows.iter().partition(|row| is_usual(row, limit));
    (Examples::new(usual), outliers)
}

impl Logistic {
    pub fn new(examples: Rc<Examples>) -> Self {
        let (usual, outliers) = without_outliers(&examples);
        Self {
            tiles: Tiles::new(&usual),
            rows: [pack(&usual.rows), pack(&outliers)].concat(),
            tiled: usual.rows.len().div_ceil(LANES),
            largest: examples.rows.iter().fold(Point::ZERO, |most, row| most.max(row.features.abs())),
            examples,
            last: Memo::default(),
            at_optimum: Memo::default(),
            solved: Memo::default(),
            convexity: Memo::default(),
            outline: OnceCell::new(),
        }
    }

    /// By a pass over the rows.
    fn local(&self, w: Point) -> Local {
        self.last.get(w, || Local::of(&self.rows, w))
    }

    fn evaluate(&self, w: Point) -> (f64, Point) {
        if !w.is_finite() {
            return (f64::NAN, Point::NAN);
        }
        let (tiled, outliers) = self.rows.split_at(self.tiled);
        let (value, gradient, rest) = match self.tiles.evaluate(tiled, w) {
            Some(found) if outliers.is_empty() => return found,
            Some((value, gradient)) => (value, gradient, Local::of(outliers, w)),
            None => (0.0, Point::ZERO, self.local(w)),
        };
        (value + rest.value, gradient + rest.gradient)
    }

    /// Proximal Newton steps (Lee, Sun and Saunders 2014), each solved exactly with penalty and domain.
    fn solve(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        if domain == Domain::Plane && penalty.is_zero() && self.examples.are_separable() {
            return Err(separable_error());
        }
        // From the rows, since an outlier leaves no digits in H for the others.
        let margins = |a: Point, b: Point| {
            self.examples.means(&|row| DVec3::new(a.dot(row.features), b.dot(row.features), 0.0).map(square))
        };
        let height = |w: Point| self.local(w).value + penalty.value(w);
        let mut w = domain.project_point(Point::ZERO);
        for _ in 0..300 {
            let Local { value, gradient, hessian } = self.local(w);
            // A little damping keeps the model bounded along a direction that no example has.
            let damped = |entry: f64| entry * (1.0 + 1e-11) + 1e-90;
            let hessian = Symmetric { xx: damped(hessian.xx), yy: damped(hessian.yy), ..hessian };
            let mut next = Quadratic::new(hessian, w, gradient).minimize(domain, penalty)?.point;
            let ceiling = (value + penalty.value(w)) * (1.0 + 1e-13);
            let lower = (0..400).any(|_| {
                let accepted = height(next) <= ceiling;
                next = if accepted { next } else { w.midpoint(next) };
                accepted
            });
            if !lower {
                break;
            }
            let step = next - w;
            w = next;
            // The steps converge quadratically, so one that hardly moves the margins was the last.
            let [moved, reached, _] = margins(step, w).to_array();
            if moved <= 1e-20 * reached.min(1.0) + 1e-30 || ceiling < 1e-80 {
                break;
            }
        }
        let directions = self.examples.mean_square(&|row| row.features.normalize_or_zero());
        let flat = directions.eigen().into_iter().filter(|(h, _)| h + penalty.l2 == 0.0);
        Ok(flat
            .fold(Minimizers::single(w), |found, (_, u)| found.extended(u, Point::ZERO, domain, penalty.l1)))
    }
}

impl Objective for Logistic {
    fn value(&self, w: Point) -> f64 {
        self.evaluate(w).0
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        gradients_by_lane(at, noise, out, &|w| self.evaluate(w).1);
    }

    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        let (tiled, outliers) = self.rows.split_at(self.tiled);
        let [usual, far] =
            self.at_optimum.get(optimum, || [tiled, outliers].map(|rows| Local::of(rows, optimum)));
        // This close, the difference would be mostly rounding, and the Hessian gives five digits.
        // The tiles' width says nothing of the outliers, whose margins move much faster.
        let (close, closer) = (self.tiles.half_width() * 1e-4, 2.5e-5 / self.largest);
        let above = |d: Point| {
            let height = if !d.abs().cmplt(close).all() {
                self.value(optimum + d) - usual.tangent(d) - far.tangent(d)
            } else if outliers.is_empty() || d.abs().cmplt(closer).all() {
                usual.bend(d) + far.bend(d)
            } else {
                usual.bend(d) + (Local::of(outliers, optimum + d).value - far.tangent(d))
            };
            height.abs()
        };
        for (d, out) in offsets.iter().zip(out) {
            *out = Lanes::from_array(std::array::from_fn(|lane| above(d.lane(lane))));
        }
    }

    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        self.solved.get((domain, penalty), || self.solve(domain, penalty))
    }

    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        classification_slope_bound(self.examples.moment, domain, penalty)
    }

    /// Each example bends least where its margin is largest.
    fn strong_convexity(&self, domain: Domain) -> f64 {
        if domain == Domain::Plane {
            return 0.0;
        }
        self.convexity.get(domain, || {
            let least = self.examples.mean_square(&|row| {
                let decay = libm::exp(-largest_residual(domain, row.features, 0.0) / 2.0);
                row.features * (decay / (1.0 + decay * decay))
            });
            // Far enough down the determinant underflows, and a singular matrix would pass for regular.
            Some(least.eigen()[1].0).filter(|&h| h >= limits::LARGEST_DERIVED.recip()).unwrap_or(0.0)
        })
    }

    fn smoothness(&self) -> f64 {
        self.examples.moment.eigen()[0].0 / 4.0
    }

    fn cost(&self) -> u64 {
        COST_OF_ROW * self.examples.rows.len() as u64
    }

    fn prepare(&self, w: Point, work: &mut u64) -> bool {
        *work = work.saturating_sub(COST_OF_ROW * ((self.rows.len() - self.tiled) * LANES) as u64);
        self.tiles.prepare(&self.rows[..self.tiled], w, work).unwrap_or_else(|| {
            if w.is_finite() && self.last.known(&w).is_none() {
                *work = work.saturating_sub(self.cost());
            }
            true
        })
    }

    fn outline(&self) -> Option<&dyn Objective> {
        let merged = || Some(Box::new(Self::new(Rc::new(Tree::new(&self.examples).outline()?))));
        Some(self.outline.get_or_init(merged).as_deref()?)
    }
}
