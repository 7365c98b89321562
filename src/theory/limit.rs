//! The limit law of averaged SGD on a quadratic: √t·(average − w*) tends to N(0, H⁻¹ΣH⁻¹).
//!
//! H is the Hessian, and Σ the covariance of the noise at w*. A limit promises nothing at any one t.

use super::assumption::*;
use super::averaging::is_uniform;
use super::rate::is_smooth_around_optimum;
use super::{At, Kind, Prominence, Remedy, Setting, Symbol, Term, Theorem, remedy};
use crate::math::{Point, Symmetric, square};
use crate::method::Oracle;
use crate::problem::Noise;
use crate::text::{message, rounded};
use std::f64::consts::LN_10;

pub const THEOREMS: &[Theorem] = &[Theorem {
    id: "limit-mean",
    name: "theorem-limit",
    credit: "credit-polyak-ruppert",
    kind: Kind::Limit,
    prominence: Prominence::OnRequest,
    about: |method| is_uniform(method) && method.oracle == Oracle::Gradient,
    needs: &[&SLOW_DECAY, &ANY_QUADRATIC, &STRONGLY_CONVEX, &OPTIMUM_INSIDE, &FOURTH_MOMENT, &FULL_NOISE],
    terms: &[Term {
        tex: r"\frac{\operatorname{tr}(H^{-1}\Sigma)}{2t}",
        role: None,
        value: |at| trace(at) / (2.0 * at.t),
    }],
    definitions: &[r"H=F''(w^*)", r"\Sigma=\mathbb E[nn^\top\mid w=w^*]"],
    symbols: &[Symbol { name: "tr(H⁻¹Σ)", meaning: "symbol-limit-trace", value: trace }],
    remark: Some("remark-limit"),
    ..Theorem::USUAL
}];

/// The ellipse that holds 90% of the limit law.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ellipse {
    /// Half its width.
    pub reach: f64,
    /// At x, its middle is at y = slope·x.
    slope: f64,
    /// Half its height at x = 0.
    thickness: f64,
}

impl Ellipse {
    /// The squared length of a standard normal pair is above r² with probability exp(−r²/2).
    const RADIUS_SQUARED: f64 = 2.0 * LN_10;

    /// For a setting in which the theorem holds. None if it is too large or too thin to compute.
    pub fn of(setting: &Setting) -> Option<Self> {
        let (axes, noise) = (setting.quadratic?, noise_covariance(setting));
        let inverse_row = |unit: Point| axes.iter().map(|&(h, u)| u * (u.dot(unit) / h)).sum::<Point>();
        let [x, y] = [Point::X, Point::Y].map(inverse_row);
        let variance = x.dot(noise.times(x));
        let reach = (Self::RADIUS_SQUARED * variance).sqrt();
        // The product of the two half-lengths is r²·√det C.
        let product = Self::RADIUS_SQUARED * noise.determinant().sqrt() / (axes[0].0 * axes[1].0);
        let ellipse = Self { reach, slope: x.dot(noise.times(y)) / variance, thickness: product / reach };
        (reach.is_normal() && ellipse.thickness.is_normal() && ellipse.slope.is_finite()).then_some(ellipse)
    }

    pub fn contains(&self, point: Point) -> bool {
        libm::hypot(point.x / self.reach, (point.y - self.slope * point.x) / self.thickness) <= 1.0
    }

    /// Its edge, for angles from 0 to 2π.
    pub fn point_at(&self, angle: f64) -> Point {
        let (sin, cos) = libm::sincos(angle);
        Point::new(self.reach * cos, self.slope * self.reach * cos + self.thickness * sin)
    }

    /// Half its height.
    pub fn height(&self) -> f64 {
        libm::hypot(self.slope * self.reach, self.thickness)
    }
}

/// Σ. The added noise and the sampling of a batch are independent, so their covariances add.
fn noise_covariance(Setting { problem, noise, method, sharp, .. }: &Setting) -> Symmetric {
    let added = noise.unit_variance() * noise.scale() * noise.scale();
    let (sampled, batch) =
        problem.sampled_risk(method.noisy).map_or((Symmetric::default(), 1.0), |(risk, batch)| {
            (risk.covariance_at(problem.optimum.point), batch)
        });
    // Where every example is fitted exactly, what is left of its gradient is rounding.
    let rounding = square(1e-13 * sharp.l * problem.optimum.point.length());
    let sampled = if sampled.xx + sampled.yy > rounding { sampled } else { Symmetric::default() };
    Symmetric::new(added.x + sampled.xx / batch, sampled.xy / batch, added.y + sampled.yy / batch)
}

/// tr(H⁻¹Σ).
fn trace(at: &At) -> f64 {
    let noise = noise_covariance(at.setting);
    at.setting.quadratic.iter().flatten().map(|&(h, u)| u.dot(noise.times(u)) / h).sum()
}

static SLOW_DECAY: Assumption = assume(
    "assumption-slow-decay",
    |s| s.method.power().is_some_and(|power| 0.5 < power.alpha && power.alpha < 1.0),
    |_| message!("reason-decay-out-of-range"),
    &[Remedy {
        id: "remedy-slow-decay",
        apply: |scenario, method, s| remedy::set_power(scenario, method, rounded(s.largest_step(), 2), 0.6),
    }],
);

/// Unlike the exact mean, it allows the noise of sampled examples.
static ANY_QUADRATIC: Assumption = assume(
    "assumption-any-quadratic",
    |s| s.quadratic.is_some(),
    |s| message!(if s.penalty.l1 > 0.0 { "reason-l1-not-quadratic" } else { "reason-limit-not-quadratic" }),
    &[remedy::NO_L1],
);

static OPTIMUM_INSIDE: Assumption = Assumption {
    arises: |s| s.quadratic.is_some() && !s.is_on_plane(),
    ..assume(
        "assumption-optimum-inside",
        is_smooth_around_optimum,
        |_| message!("reason-optimum-not-inside"),
        &[remedy::PLANE],
    )
};

/// The proof needs it only to bound what the projections do.
static FOURTH_MOMENT: Assumption = Assumption {
    arises: |s| matches!(s.noise, Noise::StudentT { .. }) && !s.is_on_plane(),
    ..assume(
        "assumption-fourth-moment",
        |s| s.noise.has_fourth_moment(),
        |_| message!("reason-no-fourth-moment"),
        &[remedy::PLANE, remedy::BOUNDED_NOISE],
    )
};

static FULL_NOISE: Assumption = Assumption {
    arises: |s| s.quadratic.is_some() && s.noise.unit_variance().is_finite(),
    ..assume(
        "assumption-full-noise",
        |s| {
            let noise = noise_covariance(s);
            noise.determinant() > 1e-12 * noise.xx * noise.yy
        },
        |_| message!("reason-noise-on-a-line"),
        &[Remedy {
            id: "remedy-full-noise",
            apply: |scenario, _, s| {
                let size = s.noise.scale().max_element();
                scenario.noise = Noise::Gaussian { scale: [if size > 0.0 { size } else { 1.0 }; 2] };
            },
        }],
    )
};
