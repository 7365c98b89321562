//! Averaged SGD on a convex problem, in expectation and with high probability.
//!
//! The output is Σ p_k w_k / P, with p_k = 1 or p_k = η_k. Each bound is the step inequality
//! summed with these weights, plus a tail bound on its martingale term.

use super::assumption::*;
use super::chain::chains;
use super::symbol::*;
use super::{At, Kind, Prominence, Setting, Term, Theorem};
use crate::math::square;
use crate::method::{Average, Method, Output};

pub const THEOREMS: &[Theorem] = &[
    Theorem {
        id: "avg-mean",
        about: is_uniform,
        needs: &[&SECOND_MOMENT, &BOUNDED_DOMAIN_UNLESS_CONSTANT, &STEPS_DO_NOT_GROW],
        terms: &[
            DISTANCE,
            Term { tex: r"\frac{M^2\sum\eta_k}{2t}", role: Some("term-step-size"), value: mean_step_term },
        ],
        definitions: &[DEFINE_A],
        symbols: &[R, RHO, M],
        ..IN_EXPECTATION
    },
    Theorem {
        id: "avg-azuma",
        about: is_uniform,
        needs: &[&BOUNDED_GRADIENTS, &BOUNDED_DOMAIN, &STEPS_DO_NOT_GROW],
        terms: &[
            DISTANCE,
            STEP,
            Term { tex: r"a\rho\sqrt{\frac{2\ell}{t}}", role: Some("term-noise-range"), value: azuma_term },
        ],
        definitions: &[DEFINE_A],
        ..AZUMA
    },
    Theorem {
        id: "avg-bernstein",
        about: is_uniform,
        needs: &[&BOUNDED_GRADIENTS, &BOUNDED_DOMAIN, &STEPS_DO_NOT_GROW],
        terms: &[
            DISTANCE,
            STEP,
            Term { tex: r"v\rho\sqrt{\frac{2\ell}{t}}", role: Some("term-variance"), value: variance_term },
            Term { tex: r"\frac{s\rho\ell}{3t}", role: Some("term-jumps"), value: jump_term },
        ],
        definitions: &[DEFINE_A],
        ..BERNSTEIN
    },
    Theorem {
        id: "avg-gauss",
        about: is_uniform,
        needs: &[&GAUSSIAN, &BOUNDED_SLOPE, &BOUNDED_DOMAIN, &STEPS_DO_NOT_GROW],
        terms: &[
            DISTANCE,
            Term {
                tex: r"\frac{(B^2+\sigma^2)\sum\eta_k}{2t}",
                role: Some("term-step-size"),
                value: gauss_step_term,
            },
            Term {
                tex: r"\frac{\sqrt{2\ell V_t}}{t}",
                role: Some("term-variance"),
                value: gauss_variance_term,
            },
            Term { tex: r"\frac{v^2\ell\eta_1}{t}", role: Some("term-tail"), value: gauss_tail_term },
        ],
        definitions: &[DEFINE_A, r"V_t=v^2\sum\big((\rho+\eta_kB)^2+\tfrac12\eta_k^2\sigma^2\big)"],
        ..GAUSS
    },
    Theorem {
        id: "wavg-mean",
        about: is_weighted,
        needs: &[&SECOND_MOMENT],
        terms: &[WEIGHTED_DISTANCE, WEIGHTED_MEAN_STEP],
        definitions: &[DEFINE_P],
        symbols: &[R, M],
        ..IN_EXPECTATION
    },
    Theorem {
        id: "wavg-azuma",
        about: is_weighted,
        needs: &[&BOUNDED_GRADIENTS, &BOUNDED_DOMAIN],
        terms: &[
            WEIGHTED_DISTANCE,
            WEIGHTED_STEP,
            Term {
                tex: r"\frac{a\rho\sqrt{2\ell P_2}}{P}",
                role: Some("term-noise-range"),
                value: azuma_term,
            },
        ],
        definitions: &[DEFINE_P],
        ..AZUMA
    },
    Theorem {
        id: "wavg-bernstein",
        about: is_weighted,
        needs: &[&BOUNDED_GRADIENTS, &BOUNDED_DOMAIN],
        terms: &[
            WEIGHTED_DISTANCE,
            WEIGHTED_STEP,
            Term {
                tex: r"\frac{v\rho\sqrt{2\ell P_2}}{P}",
                role: Some("term-variance"),
                value: variance_term,
            },
            Term { tex: r"\frac{s\rho\ell\hat\eta}{3P}", role: Some("term-jumps"), value: jump_term },
        ],
        definitions: &[DEFINE_P, DEFINE_LARGEST],
        ..BERNSTEIN
    },
    Theorem {
        id: "wavg-gauss",
        about: is_weighted,
        needs: &[&GAUSSIAN, &BOUNDED_SLOPE, &BOUNDED_DOMAIN],
        terms: &[
            WEIGHTED_DISTANCE,
            Term {
                tex: r"\frac{(B^2+\sigma^2)P_2}{2P}",
                role: Some("term-step-size"),
                value: gauss_step_term,
            },
            Term {
                tex: r"\frac{\sqrt{2\ell V_t}}{P}",
                role: Some("term-variance"),
                value: gauss_variance_term,
            },
            Term { tex: r"\frac{v^2\ell\hat\eta^2}{P}", role: Some("term-tail"), value: gauss_tail_term },
        ],
        definitions: &[
            DEFINE_P,
            DEFINE_LARGEST,
            r"V_t=v^2\sum\eta_k^2\big((\rho+\eta_kB)^2+\tfrac12\eta_k^2\sigma^2\big)",
        ],
        ..GAUSS
    },
    Theorem {
        id: "wavg-sqrt-mean",
        name: "theorem-robbins-monro",
        credit: "credit-after-nemirovski",
        prominence: Prominence::OnRequest,
        about: is_weighted,
        needs: &[&SECOND_MOMENT, &ROOT_STEP],
        // The step is R₀/(M₀√k) for the over-estimates R₀ = max(R, cM) and M₀ = R₀/c.
        terms: &[Term {
            tex: r"\frac{R_0M_0(2+\ln t)}{2\sqrt t}",
            role: None,
            value: |at| {
                square(at.c.r.max(at.sums.first * at.c.m)) / at.sums.first * (2.0 + libm::log(at.t))
                    / (2.0 * at.t.sqrt())
            },
        }],
        definitions: &[r"R_0=\max(R,cM)", r"M_0=R_0/c"],
        symbols: &[R, M],
        remark: Some("remark-robbins-monro"),
        ..IN_EXPECTATION
    },
];

const IN_EXPECTATION: Theorem = Theorem {
    name: "theorem-expectation",
    credit: "credit-zinkevich-nemirovski",
    chain: chains::AVERAGE_IN_MEAN,
    ..Theorem::USUAL
};

const AZUMA: Theorem = Theorem {
    name: "theorem-azuma",
    credit: "credit-azuma-nemirovski",
    kind: Kind::Point,
    symbols: &[R, RHO, G, A, ELL],
    chain: chains::AVERAGE_BOUNDED,
    ..Theorem::USUAL
};

const BERNSTEIN: Theorem = Theorem {
    name: "theorem-bernstein",
    credit: "credit-after-freedman",
    kind: Kind::Point,
    symbols: &[R, RHO, G, V, S, ELL],
    chain: chains::AVERAGE_BOUNDED,
    remark: Some("remark-bernstein"),
    ..Theorem::USUAL
};

const GAUSS: Theorem = Theorem {
    name: "theorem-gaussian-tail",
    credit: "credit-after-nemirovski",
    kind: Kind::Point,
    prominence: Prominence::InCase(Setting::is_gaussian),
    symbols: &[R, RHO, B, SIGMA, V, ELL],
    chain: chains::AVERAGE_GAUSSIAN,
    ..Theorem::USUAL
};

const DEFINE_A: &str = r"A_t=\frac{R^2}{2\eta_1}+\frac{\rho^2}{2}\Big(\frac1{\eta_t}-\frac1{\eta_1}\Big)";
const DEFINE_P: &str = r"P=\sum\eta_k,\ P_2=\sum\eta_k^2";
const DEFINE_LARGEST: &str = r"\hat\eta=\max\eta_k";

/// R²/(2Ση_k).
pub(super) fn weighted_distance_term(at: &At) -> f64 {
    square(at.c.r) / (2.0 * at.sums.powers[1])
}

const DISTANCE: Term =
    Term { tex: r"\frac{A_t}{t}", role: Some("term-distance"), value: uniform_distance_term };
const STEP: Term =
    Term { tex: r"\frac{G^2\sum\eta_k}{2t}", role: Some("term-step-size"), value: sure_step_term };
const WEIGHTED_DISTANCE: Term =
    Term { tex: r"\frac{R^2}{2P}", role: Some("term-distance"), value: weighted_distance_term };
const WEIGHTED_STEP: Term =
    Term { tex: r"\frac{G^2P_2}{2P}", role: Some("term-step-size"), value: sure_step_term };
const WEIGHTED_MEAN_STEP: Term =
    Term { tex: r"\frac{M^2P_2}{2P}", role: Some("term-step-size"), value: mean_step_term };

pub(super) fn is_uniform(method: &Method) -> bool {
    method.output == Output::Average(Average::Uniform)
}

pub(super) fn is_weighted(method: &Method) -> bool {
    method.output == Output::Average(Average::StepWeighted)
}

/// Σ p_k^m·η_k^n.
pub(super) fn weighted_sum(at: &At, m: usize, n: usize) -> f64 {
    at.sums.powers[if is_weighted(&at.setting.method) { m + n } else { n }]
}

/// The largest p_k over P.
pub(super) fn largest_share(at: &At) -> f64 {
    (if is_weighted(&at.setting.method) { at.sums.largest() } else { 1.0 }) / weighted_sum(at, 1, 0)
}

/// A/P, which bounds the sum of the differences of squared distances.
pub fn distance_term(at: &At) -> f64 {
    if is_weighted(&at.setting.method) { weighted_distance_term(at) } else { uniform_distance_term(at) }
}

fn uniform_distance_term(at: &At) -> f64 {
    let growth = 1.0 / at.sums.last - 1.0 / at.sums.first;
    let spread = if growth > 0.0 { square(at.c.rho) * growth } else { 0.0 };
    (square(at.c.r) / at.sums.first + spread) / (2.0 * at.t)
}

pub(super) fn half_mean_step(at: &At) -> f64 {
    weighted_sum(at, 1, 1) / (2.0 * weighted_sum(at, 1, 0))
}

fn mean_step_term(at: &At) -> f64 {
    square(at.c.m) * half_mean_step(at)
}

pub fn sure_step_term(at: &At) -> f64 {
    square(at.c.g) * half_mean_step(at)
}

/// ρ√(2ℓ·Σp_k²)/P.
fn deviation(at: &At) -> f64 {
    at.c.rho * (2.0 * at.ell() * weighted_sum(at, 2, 0)).sqrt() / weighted_sum(at, 1, 0)
}

fn azuma_term(at: &At) -> f64 {
    at.a() * deviation(at)
}

fn variance_term(at: &At) -> f64 {
    at.c.noise.v * deviation(at)
}

fn jump_term(at: &At) -> f64 {
    at.c.noise.s * at.c.rho * at.ell() * largest_share(at) / 3.0
}

fn gauss_step_term(at: &At) -> f64 {
    (square(at.c.b) + square(at.c.noise.sigma)) * half_mean_step(at)
}

fn gauss_variance_term(at: &At) -> f64 {
    let (rho, b, noise) = (at.c.rho, at.c.b, at.c.noise);
    let sum = square(rho) * weighted_sum(at, 2, 0)
        + 2.0 * rho * b * weighted_sum(at, 2, 1)
        + (square(b) + square(noise.sigma) / 2.0) * weighted_sum(at, 2, 2);
    noise.v * (2.0 * at.ell() * sum).sqrt() / weighted_sum(at, 1, 0)
}

fn gauss_tail_term(at: &At) -> f64 {
    square(at.c.noise.v) * at.ell() * largest_share(at) * at.sums.largest()
}
