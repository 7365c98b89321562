//! Without convexity, SGD still makes the gradient small.

use super::assumption::*;
use super::symbol::*;
use super::{At, Quantity, Term, Theorem, remedy};
use crate::math::square;
use crate::method::Schedule;
use crate::problem::objective::Convexity;
use crate::text::{message, number};

pub const THEOREMS: &[Theorem] = &[Theorem {
    id: "stationary-mean",
    name: "theorem-small-gradient",
    credit: "credit-after-ghadimi-lan",
    quantity: Quantity::Stationarity,
    needs_convexity: false,
    // A restart moves the iterate without a gradient step.
    about: |method| !matches!(method.schedule, Schedule::Epochs { .. } | Schedule::Still),
    needs: &[&PLAIN_STEP, &PLANE, &KNOWN_TO_BE_SMOOTH, &NOISE_HAS_A_LIMIT, &STEPS_BELOW_TWO_OVER_L],
    terms: &[
        Term {
            tex: r"\frac{\mathrm{gap}(w_1)}{q\sum\eta_k}",
            role: Some("term-start"),
            value: |at| start_gap(at) / progress(at),
        },
        Term {
            tex: r"\frac{L\sigma^2\sum\eta_k^2}{2q\sum\eta_k}",
            role: Some("term-noise"),
            value: |at| at.c.l * square(at.c.noise.sigma) * at.sums.powers[2] / (2.0 * progress(at)),
        },
    ],
    definitions: &[r"q=1-\tfrac12L\max\eta_k"],
    symbols: &[Symbol { name: "gap(w₁)", meaning: "symbol-start-gap", value: start_gap }, L, SIGMA],
    remark: Some("remark-small-gradient"),
    ..Theorem::USUAL
}];

fn start_gap(at: &At) -> f64 {
    let problem = &at.setting.problem;
    problem.heights(&[problem.start])[0].max(0.0)
}

/// q·Ση_k.
fn progress(at: &At) -> f64 {
    (1.0 - at.c.l * at.sums.largest() / 2.0) * at.sums.powers[1]
}

/// A formula's declared L counts only while its claim stands.
static KNOWN_TO_BE_SMOOTH: Assumption = Assumption {
    holds: |s| s.convexity != Convexity::Unknown && (SMOOTH.holds)(s),
    reason: |s| (if s.convexity == Convexity::Unknown { CONVEX.reason } else { SMOOTH.reason })(s),
    ..SMOOTH
};

/// Infinite variance of the added noise is the business of `UNBIASED`.
static NOISE_HAS_A_LIMIT: Assumption = Assumption {
    arises: |s| !s.additive,
    ..assume(
        "assumption-steady-noise",
        |s| s.sharp.noise.sigma.is_finite(),
        |_| message!("reason-noise-grows"),
        &[],
    )
};

static STEPS_BELOW_TWO_OVER_L: Assumption = Assumption {
    arises: |s| s.sharp.l.is_finite(),
    ..assume(
        "assumption-steps-below-twice-limit",
        |s| s.largest_step() * s.sharp.l < 2.0,
        |s| {
            let (step, limit) = (number(s.largest_step()), number(2.0 / s.sharp.l));
            message!("reason-step-not-below-twice-limit", step = step, limit = limit)
        },
        &[remedy::SHORTER_STEP],
    )
};
