//! The average of clipped SGD on a convex problem. The noise needs only a finite variance.
//!
//! The notation is that of `averaging.rs`. In the measured lines, g is the clipped gradient, so S
//! includes the bias.

use super::assumption::*;
use super::averaging::{distance_term, half_mean_step, is_uniform, is_weighted, largest_share, weighted_sum};
use super::chain::chains;
use super::symbol::*;
use super::{At, Kind, Lambda, LastReason, Line, OwnLine, Remedy, Term, Theorem};
use crate::math::square;
use crate::method::{Average, Method, MethodSpec};
use crate::text::message;

pub const THEOREMS: &[Theorem] = &[
    Theorem {
        id: "clip-mean",
        name: "theorem-expectation",
        terms: &[DISTANCE, STEP, BIAS],
        definitions: &[DEFINE_WEIGHTS, DEFINE_A],
        symbols: &[R, RHO, M, TAU],
        chain: &[
            Line::Gap,
            Line::Jensen,
            Line::Convexity(Lambda::Zero),
            Line::Projection(Lambda::Zero),
            Line::Telescope(Lambda::Zero),
            Line::Own(&CLIPPED_LENGTH),
            Line::Bound(LastReason::Own("chain-bias")),
        ],
        ..CLIPPED
    },
    Theorem {
        id: "clip-hp",
        name: "theorem-clipped-tail",
        kind: Kind::Point,
        terms: &[
            DISTANCE,
            STEP,
            BIAS,
            Term { tex: r"\frac{\sqrt{2\ell V}}P", role: Some("term-variance"), value: variance_term },
            Term { tex: r"\frac{b\ell}{3P}", role: Some("term-jumps"), value: jump_term },
        ],
        definitions: &[
            DEFINE_WEIGHTS,
            DEFINE_A,
            r"V=\sum p_k^2(\sigma\rho+\eta_k\tau M/2)^2",
            r"b=\max p_k(2\tau\rho+\eta_k\tau^2/2)",
        ],
        symbols: &[R, RHO, M, SIGMA, TAU, ELL],
        chain: chains::AVERAGE_GAUSSIAN,
        ..CLIPPED
    },
];

const CLIPPED: Theorem = Theorem {
    credit: "credit-after-gorbunov",
    remark: Some("remark-clipping"),
    about: |method| threshold(method).is_some(),
    needs: &[&AVERAGED, &SECOND_MOMENT, &BOUNDED_DOMAIN, &UNIFORM_STEPS_DO_NOT_GROW],
    ..Theorem::USUAL
};

const DEFINE_WEIGHTS: &str = r"P=\sum p_k,\ J=\tfrac12\sum p_k\eta_k";
const DEFINE_A: &str =
    r"A=\frac{p_1R^2}{2\eta_1}+\frac{\rho^2}{2}\Big(\frac{p_t}{\eta_t}-\frac{p_1}{\eta_1}\Big)";

const TAU: Symbol = Symbol { name: "τ", meaning: "symbol-threshold", value: tau };

const DISTANCE: Term = Term { tex: r"\frac AP", role: Some("term-distance"), value: distance_term };
const STEP: Term = Term { tex: r"\frac{\min(M,\tau)^2J}P", role: Some("term-step-size"), value: step_term };
const BIAS: Term = Term {
    tex: r"\frac{\rho M^2}{4\tau}",
    role: Some("term-bias"),
    value: |at| at.c.rho * square(at.c.m) / (4.0 * tau(at)),
};

/// N becomes the bound on its mean.
static CLIPPED_LENGTH: OwnLine = OwnLine {
    id: "clipped-length",
    is_sure: false,
    value: |totals, at| totals.martingale + (distance_term(at) + step_term(at)),
};

static AVERAGED: Assumption = assume(
    "assumption-averaged",
    |s| is_uniform(&s.method) || is_weighted(&s.method),
    |_| message!("reason-not-averaged"),
    &[STEP_WEIGHTED],
);

static UNIFORM_STEPS_DO_NOT_GROW: Assumption =
    Assumption { arises: |s| is_uniform(&s.method), ..STEPS_DO_NOT_GROW };

const STEP_WEIGHTED: Remedy = Remedy {
    id: "remedy-step-weighted",
    apply: |scenario, method, _| {
        if let MethodSpec::ClippedSgd(clipped) = &mut scenario.methods[method].spec {
            clipped.average = Some(Average::StepWeighted);
        }
    },
};

fn threshold(method: &Method) -> Option<f64> {
    if let MethodSpec::ClippedSgd(clipped) = method.correction.as_ref()?.spec() {
        Some(clipped.threshold)
    } else {
        None
    }
}

fn tau(at: &At) -> f64 {
    threshold(&at.setting.method).unwrap_or(f64::NAN)
}

fn step_term(at: &At) -> f64 {
    square(at.c.m.min(tau(at))) * half_mean_step(at)
}

fn variance_term(at: &At) -> f64 {
    let (noise, length) = (at.c.noise.sigma * at.c.rho, tau(at) * at.c.m / 2.0);
    let variance = square(noise) * weighted_sum(at, 2, 0)
        + 2.0 * noise * length * weighted_sum(at, 2, 1)
        + square(length) * weighted_sum(at, 2, 2);
    (2.0 * at.ell() * variance).sqrt() / weighted_sum(at, 1, 0)
}

fn jump_term(at: &At) -> f64 {
    largest_share(at) * tau(at) * (2.0 * at.c.rho + at.sums.largest() * tau(at) / 2.0) * at.ell() / 3.0
}
