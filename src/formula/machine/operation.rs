//! The instructions. Each passes a NaN on, except `Chain`, and treats its lanes separately.

use crate::math::Lanes;
use std::cell::Cell;

/// Cells let an instruction write over its own input.
pub type Column = [Cell<Lanes>];

/// An operation on a and b. Those that need only a are given it twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Max,
    Min,
    /// a·b, but 0 if either is 0: in the chain rule, a slope of 0 times an infinite one is 0.
    Chain,
    /// a, or NaN where b is NaN.
    WhereDefined,
    /// a, or NaN where it is 0, which makes a pole undefined rather than infinite.
    NonZero,
    /// The sum of a's two coordinates, in an update rule.
    Total,
    Abs,
    Sign,
    Floor,
    Sqrt,
    Exp,
    Ln,
    Sin,
    Cos,
    Tanh,
}

/// One loop over operands and a place for the results.
pub trait Pass {
    fn each(self, f: impl Fn(Lanes, Lanes) -> Lanes);
    fn total(self);
}

const NAN: Lanes = Lanes::from_array([f64::NAN; _]);

impl Operation {
    /// Whether finite operands can give NaN.
    pub fn is_partial(self) -> bool {
        matches!(self, Self::Power | Self::NonZero | Self::Sqrt | Self::Ln)
    }

    /// Whether it calls a library function for each lane, which takes some twenty times as long.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Power | Self::Exp | Self::Ln | Self::Sin | Self::Cos | Self::Tanh)
    }

    /// Whether operands of ordinary size can overflow or underflow it.
    pub fn is_exponential(self) -> bool {
        matches!(self, Self::Power | Self::Exp)
    }

    pub fn apply(self, a: &Column, b: &Column, out: &Column) {
        self.run((a, b, out));
    }

    pub fn run(self, columns: impl Pass) {
        match self {
            Self::Total => columns.total(),
            Self::Add => each(columns, |a, b| a + b),
            Self::Subtract => each(columns, |a, b| a - b),
            Self::Multiply => each(columns, |a, b| a * b),
            Self::Divide => each(columns, |a, b| a / b),
            Self::Max => each(columns, |a, b| (a.simd_gt(b) | a.is_nan()).select(a, b)),
            Self::Min => each(columns, |a, b| (a.simd_lt(b) | a.is_nan()).select(a, b)),
            Self::Chain => each(columns, |a, b| (is_zero(a) | is_zero(b)).select(Lanes::ZERO, a * b)),
            Self::WhereDefined => each(columns, |a, b| b.is_nan().select(NAN, a)),
            Self::NonZero => each(columns, |a, _| is_zero(a).select(NAN, a)),
            Self::Abs => each(columns, |a, _| a.abs()),
            Self::Sign => each(columns, |a, _| (is_zero(a) | a.is_nan()).select(a, Lanes::ONE.copysign(a))),
            Self::Floor => each(columns, |a, _| a.floor()),
            Self::Sqrt => each(columns, |a, _| a.sqrt()),
            Self::Power => each_lane(columns, power),
            Self::Exp => each_lane(columns, |a, _| libm::exp(a)),
            Self::Ln => each_lane(columns, |a, _| if a > 0.0 { libm::log(a) } else { f64::NAN }),
            Self::Sin => each_lane(columns, |a, _| libm::sin(a)),
            Self::Cos => each_lane(columns, |a, _| libm::cos(a)),
            Self::Tanh => each_lane(columns, |a, _| libm::tanh(a)),
        }
    }

    pub fn on_numbers(self, a: f64, b: f64) -> f64 {
        let [a, b, out] = [a, b, 0.0].map(|number| [Cell::new(Lanes::splat(number))]);
        self.apply(&a, &b, &out);
        out[0].get().to_array()[0]
    }
}

#[inline(always)]
fn is_zero(a: Lanes) -> Lanes {
    a.simd_eq(Lanes::ZERO)
}

#[inline(always)]
fn each(columns: impl Pass, f: impl Fn(Lanes, Lanes) -> Lanes) {
    columns.each(f);
}

impl Pass for (&Column, &Column, &Column) {
    #[inline(always)]
    fn each(self, f: impl Fn(Lanes, Lanes) -> Lanes) {
        for ((a, b), out) in self.0.iter().zip(self.1).zip(self.2) {
            out.set(f(a.get(), b.get()));
        }
    }

    /// A number stands for both coordinates.
    fn total(self) {
        self.each(|a, _| a + a);
    }
}

/// libm gives the same bits on every processor, and is accurate for arguments of any size.
fn each_lane(columns: impl Pass, f: fn(f64, f64) -> f64) {
    each(columns, |a, b| {
        let ([a, other_a], [b, other_b]) = (a.to_array(), b.to_array());
        let first = f(a, b);
        // A single point fills both lanes.
        let same = (a.to_bits(), b.to_bits()) == (other_a.to_bits(), other_b.to_bits());
        Lanes::from_array([first, if same { first } else { f(other_a, other_b) }])
    });
}

fn power(base: f64, exponent: f64) -> f64 {
    let is_undefined = base.is_nan() || exponent.is_nan() || (base == 0.0 && exponent < 0.0);
    if is_undefined { f64::NAN } else { libm::pow(base, exponent) }
}
