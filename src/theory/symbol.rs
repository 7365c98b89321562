//! The numbers that a theorem's card lists.

use super::At;
use crate::text::text;

#[derive(Clone, Copy)]
pub struct Symbol {
    pub name: &'static str,
    pub(super) meaning: &'static str,
    pub value: fn(&At) -> f64,
}

impl Symbol {
    pub fn meaning(&self) -> String {
        text!(self.meaning)
    }
}

const fn symbol(name: &'static str, meaning: &'static str, value: fn(&At) -> f64) -> Symbol {
    Symbol { name, meaning, value }
}

pub const R: Symbol = symbol("R", "symbol-start-distance", |at| at.c.r);
pub const RHO: Symbol = symbol("ρ", "symbol-largest-distance", |at| at.c.rho);
pub const B: Symbol = symbol("B", "symbol-true-gradient", |at| at.c.b);
pub const M: Symbol = symbol("M", "symbol-gradient-rms", |at| at.c.m);
pub const G: Symbol = symbol("G", "symbol-sampled-gradient", |at| at.c.g);
pub const G_WITHOUT_L2: Symbol =
    symbol("G", "symbol-sampled-gradient-without-l2", |at| at.setting.g_without_l2);
pub const SIGMA: Symbol = symbol("σ", "symbol-noise-rms", |at| at.c.noise.sigma);
pub const V: Symbol = symbol("v", "symbol-noise-deviation", |at| at.c.noise.v);
pub const S: Symbol = symbol("s", "symbol-largest-noise", |at| at.c.noise.s);
pub const A: Symbol = symbol("a", "symbol-noise-half-range", |at| at.a());
pub const ELL: Symbol = symbol("ℓ", "symbol-log-confidence", |at| at.ell());
pub const ETA: Symbol = symbol("η", "symbol-step-size", |at| at.sums.last);
pub const LAMBDA: Symbol = symbol("λ", "symbol-strong-convexity", |at| at.c.lambda);
pub const STEP_LAMBDA: Symbol = symbol("λ", "symbol-assumed-strong-convexity", |at| at.step_lambda());
pub const L: Symbol = symbol("L", "symbol-smoothness", |at| at.setting.step_smoothness());
pub const MU: Symbol = symbol("μ", "symbol-smooth-part-strong-convexity", |at| at.setting.smooth.mu);
pub const NU: Symbol = symbol("ν", "symbol-penalty-strong-convexity", |at| at.setting.penalty.l2);
pub const KAPPA: Symbol = symbol("κ", "symbol-relaxation", |at| at.relaxation());
pub const EPOCH: Symbol = symbol("k", "symbol-epochs", |at| {
    at.setting.method.epochs().map_or(0, |epochs| epochs.finished(at.sums.t)).into()
});
