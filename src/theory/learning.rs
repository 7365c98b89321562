//! Results for least squares on the plane.

use super::assumption::*;
use super::averaging::is_uniform;
use super::symbol::*;
use super::{Prominence, Setting, Term, Theorem, remedy};
use crate::math::square;
use crate::problem::Noise;
use crate::text::{message, number};
use std::f64::consts::SQRT_2;

pub const THEOREMS: &[Theorem] = &[Theorem {
    id: "lms-avg-mean",
    name: "theorem-least-squares",
    credit: "credit-bach-moulines-2013",
    prominence: Prominence::InCase(|s| s.is_on_plane() && s.least_squares.is_some() && s.has_constant_step()),
    about: is_uniform,
    needs: &[&PLAIN_LEAST_SQUARES, &PLANE, &CONSTANT_STEP, &LEAST_SQUARES_STEP],
    terms: &[Term {
        tex: r"\frac1{2t}\Big(\frac{\sqrt2\,s_y}{1-X\sqrt\eta}+\frac R{\sqrt\eta}\Big)^2",
        role: None,
        value: |at| {
            let ([x, s_y], root) = (least_squares(at.setting), at.sums.last.sqrt());
            square(SQRT_2 * s_y / (1.0 - x * root) + at.c.r / root) / (2.0 * at.t)
        },
    }],
    definitions: &[
        r"H=\mathbb E\,uu^\top",
        r"\mathbb E\,|u|^2uu^\top\preceq X^2H",
        r"\mathbb E\,(z-\langle w^*,u\rangle)^2uu^\top\preceq s_y^2H",
    ],
    symbols: &[
        R,
        ETA,
        Symbol { name: "X", meaning: "symbol-feature-size", value: |at| least_squares(at.setting)[0] },
        Symbol { name: "sᵧ", meaning: "symbol-residual-size", value: |at| least_squares(at.setting)[1] },
    ],
    remark: Some("remark-least-squares"),
    ..Theorem::USUAL
}];

fn least_squares(setting: &Setting) -> [f64; 2] {
    setting.least_squares.unwrap_or([f64::NAN; 2])
}

static PLAIN_LEAST_SQUARES: Assumption = assume(
    "assumption-least-squares",
    |s| s.least_squares.is_some() && s.penalty.is_zero() && s.noise == Noise::None,
    |s| match s.least_squares {
        None => message!("reason-not-single-examples"),
        Some(_) => message!("reason-not-plain-least-squares"),
    },
    &[remedy::SINGLE_EXAMPLES, remedy::NO_PENALTY, remedy::NO_NOISE],
);

static LEAST_SQUARES_STEP: Assumption = Assumption {
    arises: |s| s.least_squares.is_some(),
    ..assume(
        "assumption-least-squares-step",
        |s| s.largest_step() * square(least_squares(s)[0]) < 1.0,
        |s| {
            let limit = 1.0 / square(least_squares(s)[0]);
            message!("reason-least-squares-step", step = number(s.largest_step()), limit = number(limit))
        },
        &[remedy::LEAST_SQUARES_STEP],
    )
};
