//! The last iterate of SGD on a convex problem.
//!
//! After t calls the iterate on screen is w_n with n = t + 1, so the bound is taken at n.

use super::assumption::*;
use super::symbol::*;
use super::{At, Prominence, Recursion, Term, Theorem};
use crate::math::{WeightsOverDistance, smooth_sum, square};
use crate::method::{Method, Output, Step};

pub const THEOREMS: &[Theorem] = &[STEPS_THAT_NEVER_GROW, ANY_STEPS];

const STEPS_THAT_NEVER_GROW: Theorem = Theorem {
    id: "last-mean",
    name: "theorem-last-iterate",
    credit: "credit-after-shamir-zhang",
    about: is_last_iterate,
    needs: &[&PLAIN_STEP, &SECOND_MOMENT, &STEPS_DO_NOT_GROW],
    recursion: Some(|setting| {
        // A power rule has a faster way.
        let item: Item =
            if setting.method.power().is_some() { |_| (0.0, 0.0) } else { |eta| (1.0, square(eta)) };
        Box::new(EarlierSteps::new(item))
    }),
    terms: &[
        Term {
            tex: r"\frac{R^2}{2n\eta_n}",
            role: Some("term-distance"),
            value: |at| square(at.c.r) / (2.0 * (at.t + 1.0) * next_step(at)),
        },
        Term {
            tex: r"\frac{M^2\eta_n}{2}",
            role: Some("term-last-step"),
            value: |at| square(at.c.m) * next_step(at) / 2.0,
        },
        Term {
            tex: r"\frac{M^2}{2\eta_n}\sum_{k<n}\frac{\eta_k^2}{n-k}",
            role: Some("term-earlier-steps"),
            value: |at| square(at.c.m) * earlier_steps_sum(at) / (2.0 * next_step(at)),
        },
    ],
    definitions: &[DEFINE_N],
    symbols: &[R, M],
    ..Theorem::USUAL
};

/// The step after the last is only imagined, so the proof gives it the size e of the last positive one.
const ANY_STEPS: Theorem = Theorem {
    id: "last-any-mean",
    name: "theorem-any-schedule",
    credit: "credit-after-defazio",
    prominence: Prominence::OnlyInCase(|s| s.method.schedule.formula().is_some()),
    about: is_last_iterate,
    needs: &[&PLAIN_STEP, &SECOND_MOMENT],
    recursion: Some(|_| Box::new(EarlierSteps::new(|eta| (eta, square(eta))))),
    terms: &[
        Term {
            tex: r"\frac{R^2}{2W_1}",
            role: Some("term-distance"),
            value: |at| square(at.c.r) / (2.0 * (at.sums.powers[1] + at.sums.last_positive)),
        },
        Term {
            tex: r"\frac{M^2e}{2}",
            role: Some("term-last-step"),
            value: |at| square(at.c.m) * at.sums.last_positive / 2.0,
        },
        Term {
            tex: r"\frac{M^2}{2}\sum\frac{\eta_k^2}{W_{k+1}}",
            role: Some("term-earlier-steps"),
            value: |at| square(at.c.m) * at.recursion / 2.0,
        },
    ],
    definitions: &[r"W_k=\eta_k+\dots+\eta_t+e"],
    symbols: &[
        R,
        M,
        Symbol { name: "e", meaning: "symbol-last-positive-step", value: |at| at.sums.last_positive },
    ],
    remark: Some("remark-any-schedule"),
    ..Theorem::USUAL
};

/// A step's length and weight, from its size.
type Item = fn(f64) -> (f64, f64);

/// The sum of each step's weight over the lengths of the steps after it, where the last length counts twice.
#[derive(Clone)]
struct EarlierSteps {
    item: Item,
    row: WeightsOverDistance,
    last_length: f64,
}

impl EarlierSteps {
    fn new(item: Item) -> Self {
        Self { item, row: WeightsOverDistance::default(), last_length: 0.0 }
    }
}

impl Recursion for EarlierSteps {
    fn step(&mut self, step: &Step) {
        let (length, weight) = (self.item)(step.eta);
        if length > 0.0 {
            self.row.push(length, weight);
            self.last_length = length;
        }
    }

    fn value(&self) -> f64 {
        self.row.sum(self.last_length)
    }
}

pub(super) const DEFINE_N: &str = "n=t+1";

pub(super) fn is_last_iterate(method: &Method) -> bool {
    method.output == Output::Last && (method.power().is_some() || method.schedule.formula().is_some())
}

fn next_step(at: &At) -> f64 {
    at.setting.method.schedule.eta(at.sums.t + 1)
}

fn earlier_steps_sum(at: &At) -> f64 {
    let Some(power) = at.setting.method.power() else { return at.recursion };
    smooth_sum(at.sums.t, &|k| square(power.at(k)) / (at.t + 1.0 - k))
}
