//! Random bits for many seeds at once.
//!
//! Each seed has its own generator for each purpose and draws the same number of words on every
//! step. So a draw depends only on the scenario's `seed`, the seed's index, the purpose and the step.

mod counter;
mod normal;
mod stream;
pub mod student;

pub use counter::{Call, Counter, box_muller};
pub use normal::Ziggurat;
pub use stream::{Purpose, Stream, fill_rows};

use crate::math::{Bits, Lanes, Points};
use std::hint::black_box;

/// Makes two independent numbers, uniform on (−1/2, 1/2), from the low `bits` bits of each half of
/// a word. They are odd multiples of 2^(−bits), so they are symmetric about zero and never zero.
#[inline(always)]
pub fn centered_pairs(bits: u32) -> impl Fn(Bits) -> Points {
    // The last `bits` bits of a number of this size are its fraction.
    let base = (1u64 << (52 - bits)) as f64;
    // V8 rebuilds a vector constant at each use, but keeps an unknown value in a register.
    let (mask, odd, center) =
        black_box((Bits::splat((1 << bits) - 1), Bits::splat(base.to_bits() | 1), Lanes::splat(base + 0.5)));
    move |word| {
        let centered = |half: Bits| Lanes::from_bits(half | odd) - center;
        let high = if bits == 32 { word >> 32 } else { (word >> 32) & mask };
        Points { x: centered(high), y: centered(word & mask) }
    }
}
