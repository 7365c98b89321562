//! Numerical tools that know nothing about optimization.

mod lanes;
mod matrix;
mod order;
mod root;
mod series;

pub use lanes::{Bits, LANES, Lanes, Points};
pub use matrix::Symmetric;
pub use order::{ordered, sorted};
pub use root::first_where;
pub use series::{harmonic, smooth_sum};

pub type Point = glam::DVec2;

pub fn square(x: f64) -> f64 {
    x * x
}
