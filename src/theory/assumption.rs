//! What theorems assume, each with the reason to give when it fails.

use super::Setting;
use super::remedy::{self, Remedy};
use crate::method::{Average, Oracle, Output, Power, Schedule};
use crate::problem::Noise;
use crate::problem::objective::Convexity;
use crate::text::{Message, message, number, text};

pub struct Assumption {
    /// The id of its claim in the catalogue.
    pub id: &'static str,
    /// Whether the question comes up at all.
    pub arises: fn(&Setting) -> bool,
    pub holds: fn(&Setting) -> bool,
    pub reason: fn(&Setting) -> Message,
    /// Changes that may make it hold.
    pub remedies: &'static [Remedy],
}

impl Assumption {
    pub fn claim(&self) -> String {
        text!(self.id)
    }
}

pub(super) const fn assume(
    id: &'static str,
    holds: fn(&Setting) -> bool,
    reason: fn(&Setting) -> Message,
    remedies: &'static [Remedy],
) -> Assumption {
    Assumption { id, arises: |_| true, holds, reason, remedies }
}

/// Leaves room for the rounding in a step such as 1/λ.
pub(super) fn at_most(value: f64, limit: f64) -> bool {
    value <= limit * (1.0 + 1e-12)
}

/// Most theorems need it. A card lists it as one assumption, and a proof as `CONVEX` and `UNBIASED`.
pub static CONVEX_AND_UNBIASED: Assumption = assume(
    "assumption-convex-and-unbiased",
    |s| (CONVEX.holds)(s) && (UNBIASED.holds)(s),
    |s| s.why_not_convex.clone().unwrap_or_else(|| (UNBIASED.reason)(s)),
    &[remedy::CONVEX_OBJECTIVE, remedy::BOUNDED_NOISE, remedy::WITH_REPLACEMENT],
);

pub static CONVEX: Assumption = assume(
    "assumption-convex",
    |s| s.why_not_convex.is_none(),
    |s| s.why_not_convex.clone().unwrap_or_else(|| message!("reason-unknown-formula")),
    &[],
);

pub static UNBIASED: Assumption = assume(
    "assumption-unbiased",
    |s| s.why_biased.is_none() && s.noise.size().sigma.is_finite(),
    |s| s.why_biased.clone().unwrap_or_else(|| message!("reason-infinite-variance")),
    &[remedy::BOUNDED_NOISE, remedy::WITH_REPLACEMENT],
);

/// It never fails. A grid cannot prove declared constants, so the card says that the bound rests on them.
pub static DECLARED: Assumption = Assumption {
    arises: |s| s.convexity == Convexity::Declared,
    ..assume("assumption-declared", |_| true, |_| message!("assumption-declared"), &[])
};

pub static NO_DROPOUT: Assumption = Assumption {
    arises: |s| s.method.oracle != Oracle::Gradient,
    ..assume("assumption-no-dropout", |_| false, |_| message!("reason-dropout"), &[])
};

pub static PLAIN_STEP: Assumption = Assumption {
    arises: Setting::is_proximal,
    ..assume(
        "assumption-plain-step",
        |s| s.penalty.is_zero() && !s.method.relaxation.is_used(),
        |_| message!("reason-proximal-step"),
        &[remedy::NO_RELAXATION, remedy::NO_PENALTY],
    )
};

fn why_gradients_are_unbounded(setting: &Setting) -> Message {
    let cause = match setting.noise {
        _ if setting.sharp.b.is_infinite() && setting.convexity == Convexity::Declared => {
            message!("reason-no-declared-b")
        }
        _ if setting.sharp.b.is_infinite() => message!("reason-unbounded-gradients"),
        Noise::Gaussian { .. } => message!("reason-gaussian-unbounded"),
        _ => message!("reason-student-unbounded"),
    };
    if setting.textbook {
        message!("reason-with-textbook-constants", reason = cause.to_string())
    } else {
        cause
    }
}

const GRADIENT_REMEDIES: &[Remedy] =
    &[remedy::BOUNDED_DOMAIN, remedy::SHARP_CONSTANTS, remedy::BOUNDED_NOISE];

pub static SECOND_MOMENT: Assumption = assume(
    "assumption-second-moment",
    |s| s.constants.m.is_finite(),
    why_gradients_are_unbounded,
    GRADIENT_REMEDIES,
);

pub static BOUNDED_GRADIENTS: Assumption = assume(
    "assumption-bounded-gradients",
    |s| s.constants.g.is_finite(),
    why_gradients_are_unbounded,
    GRADIENT_REMEDIES,
);

pub static LIGHT_TAILS: Assumption = assume(
    "assumption-light-tails",
    |s| s.constants.g.is_finite() || (s.is_gaussian() && s.constants.b.is_finite()),
    why_gradients_are_unbounded,
    GRADIENT_REMEDIES,
);

pub static GAUSSIAN: Assumption = assume(
    "assumption-gaussian-noise",
    Setting::is_gaussian,
    |s| {
        if s.additive { message!("reason-not-gaussian") } else { message!("reason-sampling-not-gaussian") }
    },
    &[remedy::GAUSSIAN_NOISE],
);

pub static BOUNDED_SLOPE: Assumption = Assumption {
    arises: |s| s.is_gaussian() || s.sharp.b.is_infinite(),
    ..assume(
        "assumption-bounded-slope",
        |s| s.constants.b.is_finite(),
        why_gradients_are_unbounded,
        GRADIENT_REMEDIES,
    )
};

pub static BOUNDED_DOMAIN: Assumption = assume(
    "assumption-bounded-domain",
    |s| s.sharp.rho.is_finite(),
    |_| message!("reason-unbounded-domain"),
    &[remedy::BOUNDED_DOMAIN],
);

pub static BOUNDED_DOMAIN_UNLESS_CONSTANT: Assumption =
    Assumption { arises: |s| !s.has_constant_step(), ..BOUNDED_DOMAIN };

pub static PLANE: Assumption =
    assume("assumption-plane", Setting::is_on_plane, |_| message!("reason-bounded-domain"), &[remedy::PLANE]);

pub static STRONGLY_CONVEX: Assumption = assume(
    "assumption-strongly-convex",
    |s| s.sharp.lambda > 0.0,
    |s| match s.convexity {
        Convexity::Proved | Convexity::NotConvex => message!("reason-not-strongly-convex"),
        _ => message!("reason-no-declared-lambda"),
    },
    &[remedy::RIDGE],
);

pub static SMOOTH: Assumption = assume(
    "assumption-smooth",
    |s| s.step_smoothness().is_finite(),
    |s| match s.convexity {
        _ if s.smooth.l.is_finite() => message!("reason-l1-not-smooth"),
        Convexity::Proved => message!("reason-hinge-not-smooth"),
        _ => message!("reason-no-declared-l"),
    },
    &[remedy::NO_L1],
);

/// The proofs that need it divide by a step size, so it also asks that none is 0.
pub static STEPS_DO_NOT_GROW: Assumption = assume(
    "assumption-steps-do-not-grow",
    |s| s.method.schedule.first_rise().or(s.method.schedule.first_zero()).is_none(),
    |s| match &s.method.schedule {
        Schedule::Power(_) => message!("reason-steps-grow"),
        schedule => match schedule.first_rise() {
            Some(step) => message!("reason-step-rises", step = step),
            None => message!("reason-step-is-zero", step = schedule.first_zero().unwrap_or(1)),
        },
    },
    &[remedy::CONSTANT_STEP],
);

pub static CONSTANT_STEP: Assumption = assume(
    "assumption-constant-step",
    Setting::has_constant_step,
    |_| message!("reason-step-not-constant"),
    &[remedy::CONSTANT_STEP, remedy::SAFE_CONSTANT_STEP],
);

pub static ROOT_STEP: Assumption = assume(
    "assumption-root-step",
    |s| s.method.power().is_some_and(|power| power == Power { alpha: 0.5, shift: 0.0, ..power }),
    |_| message!("reason-step-not-root"),
    &[remedy::ROOT_STEP],
);

/// F is also λ′-strongly convex for every λ′ ≤ λ, so any step at least as long as the named one will do.
pub static INVERSE_STEP: Assumption = assume(
    "assumption-inverse-step",
    |s| s.step_lambda().is_some_and(|lambda| s.sharp.lambda == 0.0 || at_most(lambda, s.sharp.lambda)),
    why_step_does_not_fit_lambda,
    &[remedy::LAMBDA_STEP],
);

pub static WEIGHTED_STEP: Assumption = Assumption { id: "assumption-weighted-step", ..INVERSE_STEP };
pub static LAMBDA_NOT_TOO_LARGE: Assumption =
    Assumption { id: "assumption-lambda-not-too-large", ..INVERSE_STEP };

fn why_step_does_not_fit_lambda(setting: &Setting) -> Message {
    let weighted = setting.method.output == Output::Average(Average::TWeighted);
    let numerator = if weighted { 2.0 } else { 1.0 };
    let lambda = setting.sharp.lambda;
    match (setting.method.power(), setting.step_lambda()) {
        (Some(power), Some(_)) => message!(
            "reason-step-too-short",
            c = number(power.c),
            numerator = number(numerator),
            limit = number(numerator / lambda)
        ),
        (_, Some(assumed)) => {
            message!("reason-lambda-too-large", assumed = number(assumed), lambda = number(lambda))
        }
        (_, None) if weighted => message!("reason-step-not-weighted"),
        (_, None) => message!("reason-step-not-inverse"),
    }
}
