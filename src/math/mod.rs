//! Numerical tools that know nothing about optimization.

mod lanes;
mod matrix;
mod memo;
mod order;
mod polygon;
mod quadrature;
mod root;
mod series;
mod shear;
mod stencil;
mod weights_over_distance;

pub use lanes::{Bits, LANES, Lanes, Points};
pub use matrix::Symmetric;
pub use memo::Memo;
pub use order::{ordered, sorted};
pub use polygon::Polygon;
pub use quadrature::gauss_legendre;
pub use root::first_where;
pub use series::{harmonic, smooth_sum};
pub use shear::Shear;
pub use stencil::{STENCIL, Stencil};
pub use weights_over_distance::WeightsOverDistance;

pub type Point = glam::DVec2;

pub fn square(x: f64) -> f64 {
    x * x
}
