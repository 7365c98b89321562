//! How far one example's gradient g strays from the mean f′: the constants of sampling.

use super::{Example, Examples, Risk};
use crate::math::{Point, Symmetric, square};
use crate::problem::learning::Loss;
use crate::problem::{Domain, NoiseSize};
use glam::DVec3;
use std::f64::consts::PI;

/// Suprema over a domain, for a single example and without the penalty.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    /// Of g − f′.
    pub noise: NoiseSize,
    /// |g| ≤ largest.
    pub largest: f64,
    /// E|g|² ≤ rms².
    pub rms: f64,
}

/// With the squared loss g − f′ = (uuᵀ − H)·d + r·u, where d is the offset from the least-squares
/// fit and r the residual there. These are its moments.
#[derive(Clone, Copy, Debug)]
pub struct LeastSquares {
    /// E|g − f′|² is dᵀ·quadratic·d, plus a linear term and `constant`.
    quadratic: Symmetric,
    pub constant: f64,
    /// dᵀ·quadratic·d ≤ growth·|f′|².
    pub growth: f64,
    /// The least X² with E|u|²uuᵀ ≼ X²·H.
    pub radius2: f64,
    /// The least s² with E r²uuᵀ ≼ s²·H.
    pub residual2: f64,
}

fn top(matrix: Symmetric) -> f64 {
    matrix.eigen()[0].0
}

impl LeastSquares {
    pub(super) fn new(examples: &Examples, fit: Point) -> Self {
        let residual = |row: &Example| fit.dot(row.features) - row.target;
        // E (uuᵀ − H)², seen through a change of coordinates.
        let squared_deviation = |change: &dyn Fn(Point) -> Point| {
            let [a, b] =
                [0, 1].map(|axis| examples.mean_square(&|row| change(deviation(examples, row, axis))));
            Symmetric::new(a.xx + b.xx, a.xy + b.xy, a.yy + b.yy)
        };
        let whiten = examples.whitening(0.5);
        Self {
            quadratic: squared_deviation(&|v| v),
            constant: examples.means(&|row| DVec3::splat((row.features * residual(row)).length_squared())).x,
            growth: top(squared_deviation(&examples.whitening(1.0))),
            radius2: top(examples.mean_square(&|row| whiten(row.features) * row.features.length())),
            residual2: top(examples.mean_square(&|row| whiten(row.features) * residual(row))),
        }
    }

    /// The largest E|g − f′|² on a bounded domain. It is expanded about the domain's center, since
    /// nearly collinear features put the fit so far away that the terms about it would cancel.
    fn largest_variance(&self, examples: &Examples, domain: Domain) -> f64 {
        let [min, max] = domain.extent();
        let center = min.midpoint(max);
        let gradient = |row: &Example| row.features * (center.dot(row.features) - row.target);
        let mean = examples.means(&|row| gradient(row).extend(0.0)).truncate();
        let terms = examples.means(&|row| {
            let noise = gradient(row) - mean;
            let [x, y] = [0, 1].map(|axis| 2.0 * deviation(examples, row, axis).dot(noise));
            DVec3::new(x, y, noise.length_squared())
        });
        let variance = |d: Point| d.dot(self.quadratic.times(d)) + terms.dot(d.extend(1.0));
        hull(domain).iter().fold(0.0, |most, &w| variance(w - center).max(most))
    }
}

/// A row of uuᵀ − H.
fn deviation(examples: &Examples, row: &Example, axis: usize) -> Point {
    row.features * row.features[axis] - examples.moment.row(axis)
}

/// The corners of a polygon around a bounded domain. A convex function is largest at one of them.
fn hull(domain: Domain) -> Vec<Point> {
    const SIDES: u32 = 128;
    let Domain::Ball { radius } = domain else { return domain.corners().into() };
    let half_turn = PI / f64::from(SIDES);
    let corner = |index: u32| {
        let (sin, cos) = libm::sincos(2.0 * half_turn * f64::from(index));
        Point::new(cos, sin) * (radius / libm::cos(half_turn))
    };
    (0..SIDES).map(corner).collect()
}

/// The largest |⟨w, u⟩ − z| over the domain.
pub(super) fn largest_residual(domain: Domain, u: Point, z: f64) -> f64 {
    match domain {
        Domain::Plane => f64::INFINITY,
        Domain::Ball { radius } => radius * u.length() + z.abs(),
        Domain::Box { .. } => {
            let [min, max] = domain.extent();
            (u.dot((min + max) / 2.0) - z).abs() + u.abs().dot((max - min) / 2.0)
        }
    }
}

impl Risk {
    pub fn spread(&self, domain: Domain) -> Spread {
        self.spread.get(domain, || {
            let (examples, slope) = (&self.examples, self.objective.slope_bound(domain, Default::default()));
            let Some(moments) = self.least_squares() else {
                // A classification loss has a slope of at most 1, so |⟨g, e⟩| ≤ |⟨u, e⟩| along any e.
                let largest = examples.largest(&|row| row.features.length());
                let rms = (examples.moment.xx + examples.moment.yy).sqrt();
                let noise = NoiseSize { sigma: rms, v: top(examples.moment).sqrt(), s: largest + slope };
                return Spread { noise, largest, rms };
            };
            let variance = match domain {
                Domain::Plane if top(moments.quadratic) > 0.0 => f64::INFINITY,
                Domain::Plane => moments.constant,
                _ => moments.largest_variance(examples, domain),
            };
            let length = |row: &Example| row.features.length();
            let residual = |row: &Example| largest_residual(domain, row.features, row.target);
            let largest = if examples.stand_for_a_distribution() {
                // Each factor is largest at an extreme point, but their product need not be.
                examples.largest(&length) * examples.largest(&residual)
            } else {
                // A row of zeros on the plane gives 0·∞, which the maximum skips.
                examples.largest(&|row| length(row) * residual(row))
            };
            let sigma = variance.sqrt();
            Spread { noise: NoiseSize { sigma, v: sigma, s: largest + slope }, largest, rms: largest }
        })
    }

    /// E|g(w) − f′(w)|².
    pub fn variance_at(&self, w: Point) -> f64 {
        self.variance.get(w, || {
            let mean = self.objective.gradient(w);
            let strays =
                |row: &Example| self.loss.gradient(w, row.features, row.target).distance_squared(mean);
            self.examples.means(&|row| DVec3::splat(strays(row))).x
        })
    }

    /// The largest Lipschitz constant of one example's gradient.
    pub fn example_smoothness(&self) -> f64 {
        let longest =
            *self.largest_square.get_or_init(|| self.examples.largest(&|row| row.features.length_squared()));
        match self.loss {
            Loss::Squared => longest,
            Loss::Logistic => longest / 4.0,
            Loss::Hinge => f64::INFINITY,
        }
    }

    /// The covariance of g(w).
    pub fn covariance_at(&self, w: Point) -> Symmetric {
        self.covariance.get(w, || {
            let mean = self.objective.gradient(w);
            self.examples.mean_square(&|row| self.loss.gradient(w, row.features, row.target) - mean)
        })
    }

    /// A J² with Var(g(w) − g(w′)) ≤ J²·|w − w′|² when both use the same example.
    pub fn jitter2(&self) -> f64 {
        *self.jitter2.get_or_init(|| match self.least_squares() {
            Some(moments) => top(moments.quadratic),
            None if self.loss == Loss::Hinge => f64::INFINITY,
            // The logistic loss bends by at most 1/4.
            None => top(self.examples.mean_square(&|row| row.features * row.features.length())) / square(4.0),
        })
    }
}
