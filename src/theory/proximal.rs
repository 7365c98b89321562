//! Proximal methods on Φ = f + h, with f smooth and h the penalty and domain together.

use super::assumption::*;
use super::averaging::weighted_distance_term;
use super::chain::chains;
use super::last_iterate::is_last_iterate;
use super::symbol::*;
use super::{Kind, Prominence, Quantity, Recursion, Setting, Term, Theorem, remedy};
use crate::math::square;
use crate::method::{Output, Step, Update};
use crate::problem::SmoothPart;
use crate::text::{message, number};

pub const THEOREMS: &[Theorem] = &[
    Theorem {
        id: "prox-dist",
        name: "theorem-prox-distance",
        credit: "credit-after-rosasco",
        quantity: Quantity::Distance2,
        about: |method| is_last_iterate(method) && method.update != Update::Projected,
        needs: &[&SMOOTH_PART],
        chain: chains::PROXIMAL_STEP,
        recursion: Some(|setting| Box::new(Distance::new(setting))),
        terms: &[Term {
            tex: r"u_{t+1}=(1-\kappa)u_t+\kappa\,\frac{q_tu_t+\eta_t^2\sigma_*^2}{(1+\eta_t\nu)^2}",
            role: None,
            value: |at| at.recursion,
        }],
        definitions: &[
            "u_1=R^2",
            r"q_t=1-m\eta_t(2-\eta_tL')",
            r"m=\mu\ (\eta_tL'\le2),\ m=L\ (\eta_tL'>2)",
            r"L'=L(1+2\sigma^2\alpha),\ \sigma_*^2=\sigma^2(1+2\alpha|f'(w^*)|^2)",
        ],
        symbols: &[
            R,
            MU,
            NU,
            L,
            Symbol {
                name: "σ",
                meaning: "symbol-noise-rms-at-zero-gradient",
                value: |at| at.setting.smooth.sigma,
            },
            Symbol { name: "α", meaning: "symbol-noise-growth", value: |at| at.setting.smooth.growth },
            KAPPA,
        ],
        ..Theorem::USUAL
    },
    Theorem {
        id: "prox-avg-mean",
        name: "theorem-prox-average",
        credit: "credit-after-nemirovski-beck",
        about: |method| method.output == Output::ShiftedAverage,
        needs: &[&NO_RELAXATION, &SMOOTH_PART, &STEADY_NOISE, &STEPS_BELOW_LIMIT],
        recursion: Some(|setting| Box::new(NoiseSum { sum: 0.0, l: setting.smooth.l })),
        terms: &[
            Term {
                tex: r"\frac{R^2}{2\sum\eta_k}",
                role: Some("term-distance"),
                value: weighted_distance_term,
            },
            Term {
                tex: r"\frac{\sigma^2}{2\sum\eta_k}\sum\frac{\eta_k^2}{1-\eta_kL}",
                role: Some("term-noise"),
                value: |at| square(at.setting.smooth.sigma) * at.recursion / (2.0 * at.sums.powers[1]),
            },
        ],
        symbols: &[R, SIGMA, L],
        ..Theorem::USUAL
    },
    Theorem {
        id: "gd-gap",
        name: "theorem-smooth-descent",
        credit: "credit-beck-teboulle",
        kind: Kind::Path,
        sure: true,
        prominence: Prominence::InCase(|s| s.is_noise_free() && s.has_constant_step()),
        about: is_last_iterate,
        needs: &[&NOISE_FREE, &SMOOTH, &NO_RELAXATION, &CONSTANT_STEP, &STEP_WITHIN_LIMIT],
        terms: &[Term { tex: r"\frac{R^2}{2\eta t}", role: None, value: weighted_distance_term }],
        symbols: &[R, ETA, L],
        ..Theorem::USUAL
    },
];

static NO_RELAXATION: Assumption = Assumption {
    arises: Setting::is_proximal,
    ..assume(
        "assumption-no-relaxation",
        |s| !s.method.relaxation.is_used(),
        |_| message!("reason-relaxed"),
        &[remedy::NO_RELAXATION],
    )
};

static NOISE_FREE: Assumption =
    assume("assumption-no-noise", Setting::is_noise_free, |_| message!("reason-noisy"), &[remedy::NO_NOISE]);

static STEADY_NOISE: Assumption = assume(
    "assumption-steady-noise",
    |s| s.smooth.growth == 0.0,
    |_| message!("reason-noise-grows"),
    &[remedy::BOUNDED_DOMAIN],
);

static SMOOTH_PART: Assumption = Assumption { arises: |s| s.smooth.l.is_infinite(), ..SMOOTH };

static STEPS_BELOW_LIMIT: Assumption = Assumption {
    arises: |s| s.smooth.l.is_finite(),
    ..assume(
        "assumption-steps-below-limit",
        |s| s.largest_step() * s.smooth.l < 1.0,
        |s| {
            message!(
                "reason-step-not-below-limit",
                step = number(s.largest_step()),
                limit = number(1.0 / s.smooth.l)
            )
        },
        &[remedy::SHORTER_STEP],
    )
};

static STEP_WITHIN_LIMIT: Assumption = Assumption {
    arises: |s| s.step_smoothness().is_finite(),
    ..assume(
        "assumption-step-within-limit",
        |s| at_most(s.largest_step() * s.step_smoothness(), 1.0),
        |s| {
            message!(
                "reason-step-above-limit",
                step = number(s.largest_step()),
                limit = number(1.0 / s.step_smoothness())
            )
        },
        &[remedy::SAFE_CONSTANT_STEP],
    )
};

/// u_{k+1} ≥ E|w_{k+1} − w*|².
#[derive(Clone)]
pub struct Distance {
    u: f64,
    f: SmoothPart,
    nu: f64,
}

impl Distance {
    pub fn new(setting: &Setting) -> Self {
        Self { u: square(setting.sharp.r), f: setting.smooth, nu: setting.penalty.l2 }
    }

    /// What a step of size η with the relaxation κ makes of u.
    pub fn after_step(&self, u: f64, eta: f64, kappa: f64) -> f64 {
        let SmoothPart { mu, l, sigma, growth, slope_at_optimum } = self.f;
        let noisy_l = l * (1.0 + 2.0 * square(sigma) * growth);
        let noise_at_optimum = square(sigma) * (1.0 + 2.0 * growth * square(slope_at_optimum));
        let curvature = if eta * noisy_l <= 2.0 { mu } else { l };
        let contraction = (1.0 - curvature * eta * (2.0 - eta * noisy_l)).max(0.0);
        let after_prox = (contraction * u + square(eta) * noise_at_optimum) / square(1.0 + eta * self.nu);
        (1.0 - kappa) * u + kappa * after_prox
    }
}

impl Recursion for Distance {
    fn step(&mut self, step: &Step) {
        self.u = self.after_step(self.u, step.eta, step.relaxation);
    }

    fn value(&self) -> f64 {
        self.u
    }
}

/// Σ η_k²/(1 − η_k·L).
#[derive(Clone)]
struct NoiseSum {
    sum: f64,
    l: f64,
}

impl Recursion for NoiseSum {
    fn step(&mut self, step: &Step) {
        self.sum += square(step.eta) / (1.0 - step.eta * self.l);
    }

    fn value(&self) -> f64 {
        self.sum
    }
}
