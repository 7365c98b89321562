//! Epoch-GD. The bounds cover the output z_k of each finished epoch, so they are staircases.

use super::assumption::*;
use super::chain::chains;
use super::martingale::{DEFINE_C, peeling_constant};
use super::symbol::*;
use super::{At, Deviation, Kind, Prominence, Term, Theorem};
use crate::math::square;
use crate::method::{Epochs, Output, epoch};

pub const THEOREMS: &[Theorem] = &[
    Theorem {
        id: "epoch-mean",
        name: "theorem-expectation",
        terms: &[Term {
            tex: r"\frac{8M^2}{\lambda T_{k+1}}",
            role: None,
            value: |at| 8.0 * at.u() / f64::from(epoch::length(epoch::finished(at.sums.t) + 1)),
        }],
        definitions: &[DEFINE_LENGTH],
        symbols: &[M, STEP_LAMBDA, EPOCH],
        ..IN_EXPECTATION
    },
    Theorem {
        id: "epoch-total-mean",
        name: "theorem-total-budget",
        prominence: Prominence::OnRequest,
        terms: &[Term {
            tex: r"\frac{16M^2}{\lambda(t+4)}",
            role: None,
            value: |at| 16.0 * at.u() / (at.t + 4.0),
        }],
        symbols: &[M, STEP_LAMBDA],
        ..IN_EXPECTATION
    },
    Theorem {
        id: "epoch-hp",
        chain: chains::EPOCH_SELF_BOUNDING,
        name: "theorem-self-bounding",
        terms: &[
            Term { value: |at| parts(at, self_bounding)[0], ..CARRIED },
            STEP,
            Term {
                tex: r"\frac{C\ell_k}{T_k}",
                role: Some("term-noise"),
                value: |at| parts(at, self_bounding)[2],
            },
        ],
        definitions: &[DEFINE_START, DEFINE_LENGTH, DEFINE_ELL, DEFINE_C],
        symbols: &[G, STEP_LAMBDA, RHO, A, V, S, EPOCH],
        ..HIGH_PROBABILITY
    },
    Theorem {
        id: "epoch-peeling",
        chain: chains::EPOCH_PEELING,
        name: "theorem-peeling",
        credit: "credit-after-hazan-kale-bartlett",
        prominence: Prominence::OnRequest,
        terms: &[
            Term { value: |at| parts(at, peeling)[0], ..CARRIED },
            STEP,
            Term { tex: r"\frac{Z_k}{T_k}", role: Some("term-noise"), value: |at| parts(at, peeling)[2] },
        ],
        definitions: &[
            DEFINE_START,
            DEFINE_LENGTH,
            DEFINE_ELL,
            r"Z_k=\Big(\frac{2v^2}{\lambda}+\frac{2s\rho}{3}\Big)\big(\ell_k+\ln(2k+2)\big)+s\rho",
        ],
        symbols: &[G, STEP_LAMBDA, RHO, V, S, EPOCH],
        ..HIGH_PROBABILITY
    },
    Theorem {
        id: "epoch-azuma",
        chain: chains::EPOCH_AZUMA,
        name: "theorem-azuma",
        terms: &[
            Term { value: |at| parts(at, azuma)[0], ..CARRIED },
            STEP,
            Term {
                tex: r"a\rho\sqrt{\frac{2\ell_k}{T_k}}",
                role: Some("term-noise-range"),
                value: |at| parts(at, azuma)[2],
            },
        ],
        definitions: &[DEFINE_START, DEFINE_LENGTH, DEFINE_ELL],
        symbols: &[G, STEP_LAMBDA, RHO, A, EPOCH],
        remark: Some("remark-epoch-azuma"),
        ..HIGH_PROBABILITY
    },
];

const IN_EXPECTATION: Theorem = Theorem {
    credit: "credit-hazan-kale",
    about: |method| method.output == Output::EpochMean(Epochs::Doubling),
    needs: &[&STRONGLY_CONVEX, &SECOND_MOMENT, &LAMBDA_NOT_TOO_LARGE],
    chain: chains::EPOCH_IN_MEAN,
    ..Theorem::USUAL
};

const HIGH_PROBABILITY: Theorem = Theorem {
    credit: "credit-after-hazan-kale",
    remark: Some("remark-epoch"),
    kind: Kind::Path,
    needs: &[&STRONGLY_CONVEX, &BOUNDED_GRADIENTS, &LAMBDA_NOT_TOO_LARGE],
    ..IN_EXPECTATION
};

const DEFINE_LENGTH: &str = "T_k=2^{k+1}";
const DEFINE_START: &str = r"b_0=\frac{G^2}{2\lambda}";
const DEFINE_ELL: &str = r"\ell_k=\ln\frac{k(k+1)}{\delta}";

const CARRIED: Term =
    Term { tex: r"\frac{b_{k-1}}{4}", role: Some("term-carried-over"), value: |_| f64::NAN };
const STEP: Term = Term {
    tex: r"\frac{2G^2}{\lambda T_k}",
    role: Some("term-step-size"),
    value: |at| parts(at, |_| 0.0)[1],
};

/// The three terms of b_k = b_{k−1}/4 + 2G²/(λT_k) + Z_k/T_k. Before an epoch has ended, the
/// first holds b_0. `deviation` gives Z_k.
fn parts(at: &At, deviation: fn(&At) -> f64) -> [f64; 3] {
    let scale = square(at.c.g) / at.step_lambda();
    (1..=epoch::finished(at.sums.t)).fold([scale / 2.0, 0.0, 0.0], |before, k| {
        let length = f64::from(epoch::length(k));

        [
            before.iter().sum::<f64>() / 4.0,
            2.0 * scale / length,
            deviation(&in_epoch(at, k, epoch::length(k))) / length,
        ]
    })
}

/// Epoch k alone: T_k calls, with its share of δ.
pub fn in_epoch<'a>(at: &At<'a>, k: u32, length: u32) -> At<'a> {
    At { t: length.into(), delta: at.delta / (f64::from(k) * f64::from(k + 1)), ..*at }
}

impl Deviation {
    /// Z_k, from `in_epoch`.
    pub fn value(self, at: &At) -> f64 {
        match self {
            Self::SelfBounding => self_bounding(at),
            Self::Peeling => peeling(at),
            Self::Azuma => azuma(at),
        }
    }
}

fn self_bounding(at: &At) -> f64 {
    at.self_bounding(at.step_lambda()) * at.ell()
}

fn peeling(at: &At) -> f64 {
    peeling_constant(at, at.step_lambda())
}

fn azuma(at: &At) -> f64 {
    at.a() * at.c.rho * (2.0 * at.t * at.ell()).sqrt()
}
