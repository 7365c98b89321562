//! The numbers that a theorem's card lists.

use super::At;
use crate::method::epoch;

#[derive(Clone, Copy)]
pub struct Symbol {
    pub name: &'static str,
    pub meaning: &'static str,
    pub value: fn(&At) -> f64,
}

const fn symbol(name: &'static str, meaning: &'static str, value: fn(&At) -> f64) -> Symbol {
    Symbol { name, meaning, value }
}

pub const R: Symbol = symbol("R", "distance from the start to the optimum", |at| at.c.r);
pub const RHO: Symbol = symbol("ρ", "largest distance from the optimum", |at| at.c.rho);
pub const B: Symbol = symbol("B", "largest true gradient", |at| at.c.b);
pub const M: Symbol = symbol("M", "root mean square of a sampled gradient, at most", |at| at.c.m);
pub const G: Symbol = symbol("G", "largest sampled gradient", |at| at.c.g);
pub const UNRIDGED_G: Symbol =
    symbol("G", "largest sampled gradient, without the L2 term", |at| at.setting.unridged_g);
pub const SIGMA: Symbol = symbol("σ", "root mean square of the noise", |at| at.c.noise.sigma);
pub const V: Symbol =
    symbol("v", "standard deviation of the noise along its worst direction", |at| at.c.noise.v);
pub const S: Symbol = symbol("s", "largest noise", |at| at.c.noise.s);
pub const A: Symbol = symbol("a", "half the range of the noise along any direction", |at| at.a());
pub const ELL: Symbol = symbol("ℓ", "ln(1/δ)", |at| at.ell());
pub const ETA: Symbol = symbol("η", "step size", |at| at.sums.last);
pub const LAMBDA: Symbol = symbol("λ", "strong convexity", |at| at.c.lambda);
pub const STEP_LAMBDA: Symbol =
    symbol("λ", "strong convexity that the step size assumes", |at| at.step_lambda());
pub const L: Symbol = symbol("L", "smoothness", |at| at.setting.step_smoothness());
pub const MU: Symbol = symbol("μ", "strong convexity of the smooth part", |at| at.setting.smooth.mu);
pub const NU: Symbol = symbol("ν", "strong convexity of the penalty", |at| at.setting.penalty.l2);
pub const KAPPA: Symbol = symbol("κ", "relaxation", |at| at.setting.method.update.relaxation());
pub const EPOCH: Symbol = symbol("k", "epochs finished", |at| epoch::finished(at.sums.t).into());
