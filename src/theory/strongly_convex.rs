//! Steps of size 1/(λk) on a strongly convex problem, in expectation.

use super::assumption::*;
use super::averaging::is_uniform;
use super::chain::chains;
use super::last_iterate::{DEFINE_N, is_last_iterate};
use super::symbol::*;
use super::{Prominence, Quantity, Setting, Term, Theorem, remedy};
use crate::math::{harmonic, square};
use crate::method::{Average, Method, Output};
use crate::text::{message, number};

pub const THEOREMS: &[Theorem] = &[
    Theorem {
        id: "sc-avg-mean",
        chain: chains::INVERSE_STEPS,
        name: "theorem-strongly-convex",
        credit: "credit-hazan",
        prominence: Prominence::InCase(Setting::has_inverse_step),
        about: is_uniform,
        terms: &[Term {
            tex: r"\frac{M^2H_t}{2\lambda t}",
            role: None,
            value: |at| at.u() * harmonic(at.sums.t) / (2.0 * at.t),
        }],
        definitions: &[DEFINE_HARMONIC],
        ..INVERSE
    },
    Theorem {
        id: "sc-tavg-mean",
        chain: chains::INVERSE_STEPS,
        name: "theorem-weighted-average",
        credit: "credit-lacoste-julien",
        about: |method| method.output == Output::Average(Average::TWeighted),
        needs: &[&STRONGLY_CONVEX, &SECOND_MOMENT, &WEIGHTED_STEP],
        terms: &[Term {
            tex: r"\frac{2M^2}{\lambda(t+1)}",
            role: None,
            value: |at| 2.0 * at.u() / (at.t + 1.0),
        }],
        ..INVERSE
    },
    Theorem {
        id: "sc-suffix-mean",
        chain: chains::INVERSE_STEPS,
        name: "theorem-suffix-average",
        credit: "credit-after-rakhlin",
        about: Method::is_suffix,
        terms: &[Term {
            tex: r"\frac{M^2(1+H_t-H_m)}{2\lambda(t-m)}",
            role: None,
            value: |at| {
                let (t, m) = (at.sums.t, at.sums.t / 2);
                at.u() * (1.0 + harmonic(t) - harmonic(m)) / (2.0 * f64::from(t - m))
            },
        }],
        definitions: &[r"m=\lfloor t/2\rfloor", DEFINE_HARMONIC],
        ..INVERSE
    },
    Theorem {
        id: "sc-last-mean",
        name: "theorem-strongly-convex",
        credit: "credit-after-shamir-zhang",
        prominence: Prominence::InCase(Setting::has_inverse_step),
        about: is_last_iterate,
        terms: &[Term {
            tex: r"\frac{M^2(1+2H_t)}{2\lambda n}",
            role: None,
            value: |at| at.u() * (1.0 + 2.0 * harmonic(at.sums.t)) / (2.0 * (at.t + 1.0)),
        }],
        definitions: &[DEFINE_N, DEFINE_HARMONIC],
        ..INVERSE
    },
    Theorem {
        id: "sc-last-dist",
        name: "theorem-distance",
        credit: "credit-after-rakhlin",
        quantity: Quantity::Distance2,
        about: is_last_iterate,
        terms: &[Term {
            tex: r"\frac{M^2}{\lambda^2t}",
            role: None,
            value: |at| at.u() / (at.step_lambda() * at.t),
        }],
        ..INVERSE
    },
    Theorem {
        id: "sc-last-gap",
        name: "theorem-smooth",
        credit: "credit-after-rakhlin",
        prominence: Prominence::InCase(Setting::has_inverse_step),
        about: is_last_iterate,
        needs: &[
            &PLAIN_STEP,
            &STRONGLY_CONVEX,
            &SECOND_MOMENT,
            &INVERSE_STEP,
            &SMOOTH,
            &ZERO_GRADIENT_AT_OPTIMUM,
        ],
        terms: &[Term {
            tex: r"\frac{L}{2}\cdot\frac{M^2}{\lambda^2t}",
            role: None,
            value: |at| at.c.l / 2.0 * at.u() / (at.step_lambda() * at.t),
        }],
        symbols: &[M, STEP_LAMBDA, L],
        ..INVERSE
    },
    Theorem {
        id: "reg-avg-mean",
        chain: chains::INVERSE_STEPS,
        name: "theorem-regularized",
        credit: "credit-after-hazan",
        prominence: Prominence::InCase(|s| s.is_on_plane() && s.penalty.l2 > 0.0 && s.has_inverse_step()),
        about: is_uniform,
        needs: &[&PLANE, &NO_DROPOUT, &LIPSCHITZ_LOSS, &L2_PENALTY, &RIDGE_STEP, &START_NEAR_ORIGIN],
        terms: &[Term {
            tex: r"\frac{2G^2(1+\ln t)}{\mu t}",
            role: None,
            value: |at| {
                2.0 * square(at.setting.g_without_l2) * (1.0 + libm::log(at.t))
                    / (at.setting.penalty.l2 * at.t)
            },
        }],
        symbols: &[G_WITHOUT_L2, Symbol { name: "μ", ..NU }],
        remark: Some("remark-regularized"),
        ..Theorem::USUAL
    },
];

const INVERSE: Theorem = Theorem {
    needs: &[&PLAIN_STEP, &STRONGLY_CONVEX, &SECOND_MOMENT, &INVERSE_STEP],
    symbols: &[M, STEP_LAMBDA],
    ..Theorem::USUAL
};

pub(super) const DEFINE_HARMONIC: &str = r"H_t=1+\tfrac12+\dots+\tfrac1t";

pub(super) static ZERO_GRADIENT_AT_OPTIMUM: Assumption = Assumption {
    arises: |s| s.sharp.l.is_finite(),
    ..assume(
        "assumption-zero-gradient-at-optimum",
        |s| !s.has_slope_at_optimum,
        |_| message!("reason-optimum-on-boundary"),
        &[remedy::BOUNDED_DOMAIN],
    )
};

static LIPSCHITZ_LOSS: Assumption = assume(
    "assumption-bounded-gradients-without-l2",
    |s| s.g_without_l2.is_finite(),
    |_| message!("reason-unbounded-without-l2"),
    &[remedy::BOUNDED_NOISE],
);

static L2_PENALTY: Assumption = assume(
    "assumption-l2-penalty",
    |s| s.penalty.l2 > 0.0,
    |_| message!("reason-no-l2-penalty"),
    &[remedy::RIDGE],
);

static RIDGE_STEP: Assumption = Assumption {
    arises: L2_PENALTY.holds,
    ..assume(
        "assumption-ridge-step",
        |s| s.step_lambda().is_some_and(|mu| at_most(mu, s.penalty.l2) && at_most(s.penalty.l2, mu)),
        |s| message!("reason-step-not-ridge", c = number(1.0 / s.penalty.l2)),
        &[remedy::RIDGE_STEP, remedy::RIDGE],
    )
};

static START_NEAR_ORIGIN: Assumption = assume(
    "assumption-start-near-origin",
    |s| at_most(s.start.length() * s.penalty.l2, s.g_without_l2),
    |s| message!("reason-start-too-far", limit = number(s.g_without_l2 / s.penalty.l2)),
    &[remedy::START_AT_ORIGIN],
);
