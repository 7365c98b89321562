//! Student's t as cos(2πU)·√(ν(V^(−2/ν) − 1)), with U and V uniform (Bailey 1994).
//!
//! V, which makes the tail, gets 44 bits of a word and U the other 20. Both functions are put
//! together from tables, to full precision and at a quarter of the cost of ln, exp and cos.

use crate::math::{Bits, Lanes, Points};
use std::cell::RefCell;
use std::f64::consts::{LN_2, TAU};
use std::hint::black_box;
use std::sync::LazyLock;

const ANGLE_BITS: u32 = 20;
const SECTORS: usize = 1 << (ANGLE_BITS / 2);
/// Tabled values of V between two powers of 2. They are 2⁻⁸ apart, so seven terms bridge a gap.
const ANCHORS: usize = 256;
const TERMS: usize = 7;
/// The bits of V's fraction that an anchor does not have.
const BETWEEN_BITS: u32 = 52 - ANCHORS.ilog2();

/// The cosine beside the sine, of the upper and of the lower half of U's bits.
static ANGLES: LazyLock<Vec<Lanes>> = LazyLock::new(|| {
    let turns = (0..2 * SECTORS).map(|i| if i < SECTORS { i * SECTORS } else { i - SECTORS });
    let angles = turns.map(|turn| TAU * turn as f64 / f64::from(1 << ANGLE_BITS));
    angles.map(|angle| Lanes::from_array([libm::cos(angle), libm::sin(angle)])).collect()
});

/// x^(−2/ν) − 1 for the three factors of V = 2⁻ᵉ·(1 − i/512)·(1 − δ). None is negative, so nothing cancels.
struct Powers {
    dof: f64,
    of_halvings: [f64; 64],
    of_anchors: [f64; ANCHORS],
    /// The binomial series in δ, highest power first.
    series: [Lanes; TERMS],
}

impl Powers {
    fn new(dof: f64) -> Box<Self> {
        let p = 2.0 / dof;
        let coefficient = |j: usize| (0..j).map(|i| (p + i as f64) / (i + 1) as f64).product();
        Box::new(Self {
            dof,
            of_halvings: std::array::from_fn(|e| libm::expm1(p * LN_2 * e as f64)),
            of_anchors: std::array::from_fn(|i| libm::expm1(-p * libm::log(1.0 - i as f64 / 512.0))),
            series: std::array::from_fn(|place| Lanes::splat(coefficient(TERMS - place))),
        })
    }

    /// `between` is a mask of the low `BETWEEN_BITS`.
    #[inline(always)]
    fn of(&self, v: Lanes, between: Bits) -> Lanes {
        let anchor = (v.to_bits() + between) & !between;
        let places = anchor.to_array().map(|bits| ((1f64.to_bits() - bits) >> BETWEEN_BITS) as usize);
        let a = Lanes::from_array(places.map(|place| self.of_halvings[place / ANCHORS % 64]));
        let b = Lanes::from_array(places.map(|place| self.of_anchors[place % ANCHORS]));
        let delta = (Lanes::from_bits(anchor) - v) / Lanes::from_bits(anchor);
        let [c7, c6, c5, c4, c3, c2, c1] = self.series;
        let square = delta * delta;
        let high = (c7 * square + (c6 * delta + c5)) * square + (c4 * delta + c3);
        let c = (high * square + (c2 * delta + c1)) * delta;
        let ab = a + b + a * b;
        ab + c + ab * c
    }
}

/// Turns the word held in each coordinate into a draw, times `scale`.
#[inline(never)]
pub fn convert(dof: f64, scale: Points, words: &mut [Points]) {
    thread_local!(static LAST: RefCell<Option<Box<Powers>>> = const { RefCell::new(None) });
    let powers = LAST.take().filter(|last| last.dof == dof).unwrap_or_else(|| Powers::new(dof));
    let (coarse, fine) = ANGLES[..2 * SECTORS].split_at(SECTORS);
    // V8 rebuilds a vector constant at each use.
    let (tail_bits, between, one, two) = black_box((
        Bits::splat(u64::MAX << ANGLE_BITS),
        Bits::splat((1 << BETWEEN_BITS) - 1),
        Lanes::ONE,
        Lanes::splat(2.0),
    ));
    let dof = Lanes::splat(dof);
    for words in words {
        *words = words.zip(
            scale,
            #[inline(always)]
            |word, scale| {
                let v = two - Lanes::from_bits((word.to_bits() & tail_bits) >> 12 | one.to_bits());
                let [first, second] = word.to_bits().to_array().map(|word| word as usize);
                let products = |turn: usize| coarse[turn / SECTORS % SECTORS] * fine[turn % SECTORS];
                let (first, second) = (products(first), products(second));
                let cos = first.interleave_low(second) - first.interleave_high(second);
                scale * ((powers.of(v, between) * dof).sqrt() * cos)
            },
        );
    }
    LAST.set(Some(powers));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Point;
    use crate::random::{Counter, Purpose};

    #[test]
    fn equals_the_formula_from_the_centre_to_the_far_tail() {
        let draws = Counter::new(1, Purpose::Noise);
        // Leading zeros bring V near 1, and leading ones near 0.
        let words = (0..20_000).map(|i| draws.word(i) >> (i % 64)).flat_map(|word| [word, !word]);
        for word in words {
            let v = 1.0 - (word >> 20) as f64 / (1u64 << 44) as f64;
            let cos = (TAU * (word % (1 << 20)) as f64 / f64::from(1 << 20)).cos();
            let dof = [0.5, 1.0, 3.0, 1e9][(word % 251 % 4) as usize];
            let radius = (dof * (-2.0 / dof * v.ln()).exp_m1()).sqrt();
            let bits = Lanes::from_bits(Bits::splat(word));
            let mut drawn = [Points { x: bits, y: bits }];
            convert(dof, Points::splat(Point::new(1.0, 3.0)), &mut drawn);
            let error = drawn[0].lane(1) - Point::new(1.0, 3.0) * radius * cos;
            assert!(error.length() <= 1e-13 * radius, "{word:x} at {dof}: {error} of {radius}");
        }
    }
}
