//! Steps that are made from function values.

use super::assumption::*;
use super::averaging::weighted_distance_term;
use super::symbol::*;
use super::{Setting, Term, Theorem, remedy};
use crate::math::square;
use crate::method::{Average, Oracle, Output};
use crate::text::{message, number};
use std::f64::consts::SQRT_2;

pub const THEOREMS: &[Theorem] = &[Theorem {
    id: "zo-mean",
    name: "theorem-zero-order",
    credit: "credit-after-nesterov",
    about: |method| matches!(method.oracle, Oracle::Values { .. }),
    needs: &[&LIPSCHITZ_ON_THE_PLANE, &STEP_WEIGHTED, &PROBE_ABOVE_ROUNDING],
    terms: &[
        Term { tex: r"\frac{R^2}{2\sum\eta_k}", role: Some("term-distance"), value: weighted_distance_term },
        Term {
            tex: r"\frac{4B^2\sum\eta_k^2}{\sum\eta_k}",
            role: Some("term-step-size"),
            value: |at| 4.0 * square(at.setting.plane_b) * at.sums.powers[2] / at.sums.powers[1],
        },
        Term {
            tex: r"\sqrt2\,hB",
            role: Some("term-smoothing"),
            value: |at| SQRT_2 * smoothing(at.setting) * at.setting.plane_b,
        },
    ],
    symbols: &[
        R,
        Symbol { name: "B", meaning: "symbol-true-gradient-on-plane", value: |at| at.setting.plane_b },
        Symbol { name: "h", meaning: "symbol-probe-length", value: |at| smoothing(at.setting) },
    ],
    ..Theorem::USUAL
}];

fn smoothing(setting: &Setting) -> f64 {
    if let Oracle::Values { smoothing } = setting.method.oracle { smoothing } else { f64::NAN }
}

static LIPSCHITZ_ON_THE_PLANE: Assumption = assume(
    "assumption-bounded-slope-on-plane",
    |s| s.plane_b.is_finite(),
    |_| message!("reason-unbounded-at-probes"),
    &[remedy::NO_PENALTY],
);

static STEP_WEIGHTED: Assumption = assume(
    "assumption-step-weighted",
    |s| s.method.output == Output::Average(Average::StepWeighted),
    |_| message!("reason-not-step-weighted"),
    &[remedy::STEP_WEIGHTED],
);

/// Listed only when it fails, since it is about the arithmetic and not the theorem.
static PROBE_ABOVE_ROUNDING: Assumption = Assumption {
    arises: |s| smoothing(s) < s.shortest_probe,
    ..assume(
        "assumption-probe-above-rounding",
        |_| false,
        |s| message!("reason-probe-too-short", limit = number(s.shortest_probe)),
        &[remedy::LONGER_PROBE],
    )
};
