//! Numbers with the digits of an f64 and a far wider range, so that ln(1 + exp(1000)) is 1000.

use super::operation::Operation::{self, *};
use std::f64::consts::{LN_2, LOG2_E};

/// ln 2 in two parts. The first ends in zeros, so its multiples are exact.
const LN_2_PARTS: [f64; 2] = [0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10];
/// Numbers beyond 2 to this power are infinite, which keeps sums of exponents within an i128.
const MAX_EXPONENT: i128 = 1 << 120;

/// `fraction`·2^`exponent`. The fraction's size is in [½, 1), unless it is 0, infinite or NaN.
#[derive(Clone, Copy)]
pub struct Wide {
    fraction: f64,
    exponent: i128,
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Wide {
    fn new(factor: f64, exponent: i128) -> Self {
        if factor == 0.0 || !factor.is_finite() {
            return Self { fraction: factor, exponent: 0 };
        }
        if exponent.abs() > MAX_EXPONENT {
            return (factor * if exponent > 0 { f64::INFINITY } else { 0.0 }).into();
        }
        let (fraction, shift) = libm::frexp(factor);
        Self { fraction, exponent: exponent + i128::from(shift) }
    }

    pub fn narrow(self) -> f64 {
        self.in_units_of(0)
    }

    fn in_units_of(self, exponent: i128) -> f64 {
        libm::scalbn(self.fraction, (self.exponent - exponent).clamp(-2000, 2000) as i32)
    }

    fn is_in_range(self) -> bool {
        self.exponent.abs() < 1000
    }

    pub fn apply(operation: Operation, a: Self, b: Self) -> Self {
        let on_fractions = || operation.on_numbers(a.fraction, b.fraction);
        match operation {
            Add | Total | Subtract | Max | Min => {
                let unit = match (a.fraction, b.fraction) {
                    (0.0, _) => b.exponent,
                    (_, 0.0) => a.exponent,
                    _ => a.exponent.max(b.exponent),
                };
                let [left, right] = [a, b].map(|each| each.in_units_of(unit));
                let result = operation.on_numbers(left, right);
                match operation {
                    Max | Min if result == left => a,
                    Max | Min if result == right => b,
                    _ => Self::new(result, unit),
                }
            }
            Multiply | Chain => Self::new(on_fractions(), a.exponent + b.exponent),
            Divide => Self::new(on_fractions(), a.exponent - b.exponent),
            WhereDefined | NonZero | Abs => Self::new(on_fractions(), a.exponent),
            Sign => on_fractions().into(),
            Sqrt => Self::new((a.in_units_of(a.exponent & !1)).sqrt(), a.exponent >> 1),
            Exp => exp(a.narrow()),
            Ln => ln(a).into(),
            Power => power(a, b.narrow()),
            Sin | Tanh if a.exponent < -1000 => a,
            Floor if a.exponent > 1000 => a,
            Sin | Cos | Tanh | Floor => operation.on_numbers(a.narrow(), 0.0).into(),
        }
    }
}

fn exp(power: f64) -> Wide {
    if power.abs() < 700.0 || !power.is_finite() {
        return libm::exp(power).into();
    }
    let doublings = (power * LOG2_E).round().clamp(-1e37, 1e37);
    let rest = power - doublings * LN_2_PARTS[0] - doublings * LN_2_PARTS[1];
    Wide::new(libm::exp(rest.clamp(-1.0, 1.0)), doublings as i128)
}

fn ln(a: Wide) -> f64 {
    if a.is_in_range() {
        Ln.on_numbers(a.narrow(), 0.0)
    } else {
        Ln.on_numbers(a.fraction, 0.0) + a.exponent as f64 * LN_2
    }
}

fn power(base: Wide, exponent: f64) -> Wide {
    let plain = Power.on_numbers(base.narrow(), exponent);
    if !base.fraction.is_normal() || (base.is_in_range() && plain.is_normal()) {
        return plain.into();
    }
    let size = exp(exponent * ln(Wide { fraction: base.fraction.abs(), ..base }));
    Wide::new(Power.on_numbers(base.fraction.signum(), exponent) * size.fraction, size.exponent)
}
