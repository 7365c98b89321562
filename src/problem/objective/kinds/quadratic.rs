//! f(w) = (w − center)ᵀH(w − center)/2 + linear·w, with H positive semidefinite.

use super::ObjectiveDescriptor;
use crate::Result;
use crate::field::{ANY, Field, Object, default_by_reading};
use crate::math::{Lanes, Point, Points, Symmetric, first_where, square};
use crate::problem::learning::Learning;
use crate::problem::objective::{BuiltObjective, Evaluate, Minimize, Objective, Regularity};
use crate::problem::{Domain, Minimizers, Penalty, ProblemSpec, solve};
use crate::text::message;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// (w − center)ᵀ·hessian·(w − center)/2 + linear·w.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuadraticSpec {
    pub hessian: [[f64; 2]; 2],
    pub center: [f64; 2],
    pub linear: [f64; 2],
}

default_by_reading!(QuadraticSpec);

impl QuadraticSpec {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            hessian: read_hessian(&object.field("hessian"))?,
            center: object.field("center").pair([0.0; 2], ANY)?,
            linear: object.field("linear").pair([0.0; 2], ANY)?,
        })
    }
}

fn read_hessian(field: &Field) -> Result<[[f64; 2]; 2]> {
    const DEFAULT: [[f64; 2]; 2] = [[1.0, 0.5], [0.5, 3.0]];
    field.record(|| json!({ "default": DEFAULT }));
    let rows = field.array(message!("error-matrix"), |row| row.pair([0.0; 2], ANY))?.unwrap_or(DEFAULT);
    let size = rows[0][0].abs() + rows[1][1].abs();
    if (rows[0][1] - rows[1][0]).abs() > 1e-12 * size {
        return Err(field.error(message!("error-not-symmetric")));
    }
    if !Symmetric::from_rows(rows).is_positive_semidefinite() {
        return Err(field.error(message!("error-negative-eigenvalue")));
    }
    Ok(rows)
}

impl ObjectiveDescriptor for QuadraticSpec {
    fn build(&self, _: &ProblemSpec, _: Option<&Learning>) -> Result<BuiltObjective> {
        let hessian = Symmetric::from_rows(self.hessian);
        Ok(BuiltObjective::function(Quadratic::new(hessian, self.center.into(), self.linear.into())))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Quadratic {
    pub hessian: Symmetric,
    pub center: Point,
    pub linear: Point,
    /// H's eigenvalues with their unit vectors.
    axes: [(f64, Point); 2],
}

impl Quadratic {
    pub fn new(hessian: Symmetric, center: Point, linear: Point) -> Self {
        Self { hessian, center, linear, axes: hessian.eigen() }
    }

    /// f′, with its constants already spread over the lanes.
    #[inline(always)]
    pub fn gradient_in_lanes(&self) -> impl Fn(Points) -> Points + use<> {
        let hessian = self.hessian.times_lanes();
        let (center, linear) = (Points::splat(self.center), Points::splat(self.linear));
        #[inline(always)]
        move |w| hessian(w - center) + linear
    }

    /// dᵀHd/2.
    pub fn rise(&self, d: Point) -> f64 {
        self.axes.iter().map(|(h, axis)| h / 2.0 * square(d.dot(*axis))).sum()
    }

    /// The largest |A·w + offset| over the disc, where A = H + l2·I.
    ///
    /// In A's eigenbasis, every m > a₁² gives the upper bound m·r² + Σ q_i²·m/(m − a_i²) on its
    /// square, and the best m gives the maximum itself (trust-region duality).
    fn largest_on_ball(&self, radius: f64, l2: f64, offset: Point) -> f64 {
        let axes = self.axes.map(|(h, u)| (square(h + l2), square(offset.dot(u))));
        if axes[0].0 == 0.0 {
            return offset.length();
        }
        let past_best = |m: f64| {
            axes.iter().map(|(a2, q2)| q2 * (a2 / (m - a2)) / (m - a2)).sum::<f64>() <= radius * radius
        };
        let m = first_where(axes[0].0, f64::MAX, &past_best);
        (m * radius * radius + axes.iter().map(|(a2, q2)| q2 * m / (m - a2)).sum::<f64>()).sqrt()
    }
}

impl Evaluate for Quadratic {
    fn value(&self, w: Point) -> f64 {
        let d = w - self.center;
        d.dot(self.hessian.times(d)) / 2.0 + self.linear.dot(w)
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        let gradient = self.gradient_in_lanes();
        for ((&w, &noise), out) in at.iter().zip(noise).zip(out) {
            *out = gradient(w) + noise;
        }
    }

    fn gradient(&self, w: Point) -> Point {
        let d = w - self.center;
        let [steep, shallow] = self.axes.map(|(h, axis)| axis * (h * d.dot(axis)));
        self.linear + if self.hessian.is_narrow() { steep + shallow } else { self.hessian.times(d) }
    }

    fn above_tangent(&self, _: Point, offsets: &[Points], out: &mut [Lanes]) {
        // A sum of squares along the eigenvectors is never negative, however narrow the valley.
        let [(a, u), (b, v)] = self.axes.map(|(h, axis)| (Lanes::splat(h / 2.0), Points::splat(axis)));
        for (d, out) in offsets.iter().zip(out) {
            let (along_u, along_v) = (d.dot(u), d.dot(v));
            *out = a * along_u * along_u + b * along_v * along_v;
        }
    }
}

impl Minimize for Quadratic {
    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        solve::minimize(self, domain, penalty)
    }
}

impl Regularity for Quadratic {
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        let slope = |w: Point| self.gradient(w) + penalty.l2 * w;
        let largest = |l1_slope: Point| match domain {
            Domain::Plane if self.smoothness() + penalty.l2 > 0.0 => f64::INFINITY,
            Domain::Plane => (self.linear + l1_slope).length(),
            Domain::Ball { radius } => {
                self.largest_on_ball(radius, penalty.l2, slope(Point::ZERO) + l1_slope)
            }
            Domain::Box { .. } => {
                domain.corners().iter().fold(0.0, |most, &w| (slope(w) + l1_slope).length().max(most))
            }
        };
        penalty.l1_slopes().into_iter().map(largest).fold(0.0, f64::max)
    }

    fn strong_convexity(&self, _: Domain) -> f64 {
        self.axes[1].0
    }

    fn smoothness(&self) -> f64 {
        self.axes[0].0
    }
}

impl Objective for Quadratic {
    fn valley(&self) -> Option<Symmetric> {
        self.hessian.is_narrow().then_some(self.hessian)
    }

    fn as_quadratic(&self) -> Option<&Quadratic> {
        Some(self)
    }
}
