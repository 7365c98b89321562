//! Random bits for many seeds at once.
//!
//! Each seed has its own generator for each purpose and draws the same number of words on every
//! step. So a draw depends only on the scenario's `seed`, the seed's index, the purpose and the step.

mod normal;
mod stream;

pub use normal::Ziggurat;
pub use stream::{Purpose, Stream};

use crate::math::{Bits, Lanes, Points};

/// The top 52 bits as a number in [1, 2).
#[inline(always)]
pub fn one_to_two(bits: Bits) -> Lanes {
    Lanes::from_bits((bits >> 12) | Lanes::ONE.to_bits())
}

/// Two independent numbers, uniform on (−1/2, 1/2), from the two halves of a word.
/// They take the midpoints of 2³² cells, so they are symmetric about zero and never zero.
#[inline(always)]
pub fn centered_pair(word: Bits) -> Points {
    // In a number of size 2²⁰ the last bit is worth 2⁻³², so 32 bits fill the fraction exactly.
    const BASE: f64 = (1 << 20) as f64;
    let base = Lanes::splat(BASE).to_bits();
    let center = Lanes::splat(BASE + 0.5);
    let half_cell = Lanes::splat(0.5 / (1u64 << 32) as f64);
    let centered = |half: Bits| Lanes::from_bits(half | base) - center + half_cell;
    Points { x: centered(word >> 32), y: centered(word & Bits::splat(0xffff_ffff)) }
}
