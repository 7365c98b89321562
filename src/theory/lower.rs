//! A lower bound, by Le Cam's two-point method: t noisy gradients cannot tell a ramp from its mirror image.
//!
//! It holds for the mean of the two gaps, whatever the method. A method that treats left and right
//! alike has the same mean gap on both, so for it the bound holds on each ramp.

use super::assumption::*;
use super::{At, Kind, Prominence, Remedy, Setting, Symbol, Term, Theorem, remedy};
use crate::method::{Oracle, Sgd};
use crate::problem::objective::QuadraticSpec;
use crate::problem::{Domain, Noise, Penalty};
use crate::text::message;
use std::f64::consts::SQRT_2;

pub const THEOREMS: &[Theorem] = &[Theorem {
    id: "twin-lower",
    name: "theorem-lower-bound",
    credit: "credit-after-le-cam",
    kind: Kind::Lower,
    needs_convexity: false,
    prominence: Prominence::OfferedInCase(|s| is_ramp(s) && (half_width(s).is_some() || s.start.x == 0.0)),
    needs: &[
        &RAMP,
        &CENTERED_BOX,
        &START_IN_MIDDLE,
        &ONE_NOISY_GRADIENT,
        &GAUSSIAN_ALONG_X,
        &SYMMETRIC_METHOD,
    ],
    terms: &[Term {
        tex: r"2|e|h\,\Phi\Big(-\frac{|e|\sqrt t}{\sigma}\Big)",
        role: None,
        // 2Φ(−z) = erfc(z/√2).
        value: |at| {
            steepness(at) * reach(at) * libm::erfc(steepness(at) * at.t.sqrt() / deviation(at) / SQRT_2)
        },
    }],
    definitions: &[r"\Phi(z)=\Pr(Z\le z),\ Z\sim N(0,1)"],
    symbols: &[
        Symbol { name: "|e|", meaning: "symbol-ramp-slope", value: steepness },
        Symbol { name: "h", meaning: "symbol-half-width", value: reach },
        Symbol { name: "σ", meaning: "symbol-noise-deviation-along-x", value: deviation },
    ],
    remark: Some("remark-lower-bound"),
    ..Theorem::USUAL
}];

/// e, if the objective is e·x with e ≠ 0.
fn slope(Setting { problem, .. }: &Setting) -> Option<f64> {
    let linear = problem.objective.as_quadratic().filter(|_| problem.objective.smoothness() == 0.0)?.linear;
    (linear.x != 0.0 && linear.y == 0.0 && problem.learning.is_none()).then_some(linear.x)
}

/// On any other function, the remaining assumptions do not come up.
fn is_ramp(setting: &Setting) -> bool {
    slope(setting).is_some()
}

/// h, if the domain is a box from x = −h to h.
fn half_width(setting: &Setting) -> Option<f64> {
    let Domain::Box { min, max } = setting.domain else { return None };
    (min[0] == -max[0]).then_some(max[0])
}

fn steepness(at: &At) -> f64 {
    slope(at.setting).map_or(0.0, f64::abs)
}

fn reach(at: &At) -> f64 {
    half_width(at.setting).unwrap_or(0.0)
}

fn deviation(at: &At) -> f64 {
    at.setting.noise.scale().x
}

/// Whether the method gets its gradients through the scenario's noise.
fn sees_noise(setting: &Setting) -> bool {
    setting.method.noisy && !matches!(setting.method.oracle, Oracle::Values { .. })
}

const USE_SGD: Remedy = Remedy {
    id: "remedy-use-sgd",
    apply: |scenario, method, _| scenario.methods[method] = Sgd::default().into(),
};

static RAMP: Assumption = assume(
    "assumption-ramp",
    |s| is_ramp(s) && s.penalty.is_zero(),
    |s| {
        s.problem
            .objective
            .refutation()
            .map_or_else(|| message!("reason-not-a-ramp"), |found| found.message())
    },
    &[
        remedy::NO_PENALTY,
        Remedy {
            id: "remedy-ramp",
            apply: |scenario, _, s| {
                // The slope for which the bound is highest at the last step.
                let linear = [0.75 * s.noise.scale().x / f64::from(s.horizon).sqrt(), 0.0];
                scenario.objective =
                    QuadraticSpec { hessian: [[0.0; 2]; 2], center: [0.0; 2], linear }.into();
                scenario.penalty = Penalty::default();
            },
        },
    ],
);

static CENTERED_BOX: Assumption = Assumption {
    arises: is_ramp,
    ..assume(
        "assumption-centered-box",
        |s| half_width(s).is_some(),
        |_| message!("reason-box-not-centered"),
        &[Remedy {
            id: "remedy-centered-box",
            apply: |scenario, _, s| {
                let [min, max] = s.domain.extent();
                let corner = min.abs().max(max.abs()).map(|side| if side.is_finite() { side } else { 1.0 });
                scenario.domain = Domain::Box { min: (-corner).into(), max: corner.into() };
            },
        }],
    )
};

static START_IN_MIDDLE: Assumption = Assumption {
    arises: is_ramp,
    ..assume(
        "assumption-start-in-middle",
        |s| s.start.x == 0.0,
        |_| message!("reason-start-not-in-middle"),
        &[remedy::START_AT_ORIGIN],
    )
};

static ONE_NOISY_GRADIENT: Assumption = Assumption {
    arises: is_ramp,
    ..assume("assumption-one-noisy-gradient", sees_noise, |_| message!("reason-method-sees-more"), &[USE_SGD])
};

static GAUSSIAN_ALONG_X: Assumption = Assumption {
    arises: |s| is_ramp(s) && sees_noise(s),
    ..assume(
        "assumption-gaussian-along-x",
        |s| matches!(s.noise, Noise::Gaussian { scale: [x, _] } if x > 0.0),
        |_| message!("reason-not-gaussian-along-x"),
        &[Remedy {
            id: "remedy-gaussian-noise",
            apply: |scenario, _, s| {
                let [x, y] = s.noise.scale().to_array();
                scenario.noise = Noise::Gaussian { scale: [if x > 0.0 { x } else { 1.0 }, y] };
            },
        }],
    )
};

/// Every built-in method has this symmetry. Its step sizes may use R, M and G, which both ramps share.
static SYMMETRIC_METHOD: Assumption = Assumption {
    arises: is_ramp,
    ..assume(
        "assumption-symmetric-method",
        |s| s.method.typed.is_none(),
        |_| message!("reason-rule-may-favour-a-side"),
        &[USE_SGD],
    )
};
