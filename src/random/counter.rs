//! Draws that are addressed by their place in a sequence, so that nothing is stored per seed.

use super::Purpose;
use super::stream::key;
use crate::math::{Bits, LANES, Lanes, Point, Points};
use std::f64::consts::TAU;
use std::hint::black_box;

/// A SplitMix64 sequence (Steele, Lea and Flood 2014), read at any place.
#[derive(Clone, Copy, Default)]
pub struct Counter(u64);

impl Counter {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self(key(seed, purpose, 0))
    }

    /// An independent sequence for each index.
    #[inline(always)]
    pub fn branch(self, index: u64) -> Self {
        Self(self.word(index))
    }

    #[inline(always)]
    pub fn word(self, place: u64) -> u64 {
        // Written out, since a call into the library's generator would cost more than the mixing.
        let state = self.0.wrapping_add(place.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Uniform on 0..count. Forty bits are scaled, so `count` must be below 2²⁴.
    #[inline(always)]
    pub fn below(self, place: u64, count: u32) -> u32 {
        (((self.word(place) >> 24) * u64::from(count)) >> 40) as u32
    }

    /// Uniform on the open unit square.
    #[inline(always)]
    pub fn uniform(self, place: u64) -> Point {
        let word = self.word(place);
        (Point::new(((word >> 32) as u32).into(), (word as u32).into()) + 0.5) / (1u64 << 32) as f64
    }

    /// Two standard normal numbers.
    pub fn normal(self, place: u64) -> Point {
        box_muller(Points::splat(self.uniform(place))).lane(0)
    }

    /// Where this sequence's permutation of 0..count sends `index`.
    ///
    /// A Feistel network shuffles the smallest square grid that holds them, and is applied again
    /// until it lands below `count` (Black and Rogaway 2002).
    pub fn permuted(self, mut index: u32, count: u32) -> u32 {
        const ROUNDS: u64 = 8;
        // On a tiny grid the rounds have too few outcomes to mix well.
        let side = (f64::from(count).sqrt().ceil() as u32).max(4);
        loop {
            let (mut left, mut right) = (index / side, index % side);
            for round in 0..ROUNDS {
                let sum = left + self.below(u64::from(right) * ROUNDS + round, side);
                (left, right) = (right, if sum < side { sum } else { sum - side });
            }
            index = left * side + right;
            if index < count {
                return index;
            }
        }
    }
}

/// Makes standard normal pairs of uniform ones (Box and Muller 1958).
pub fn box_muller(uniform: Points) -> Points {
    let (y, x) = (uniform.y * TAU).sin_cos();
    Points { x, y } * (uniform.x.ln() * -2.0).sqrt()
}

/// One gradient call of consecutive seeds.
#[derive(Clone, Copy)]
pub struct Call {
    /// The scenario's `seed`.
    pub seed: u64,
    /// The index of the first of the seeds.
    pub first: u32,
    /// The step, from 1.
    pub k: u32,
}

impl Call {
    /// The sequences of the seeds in each group of lanes.
    #[inline(always)]
    pub fn draws(self, purpose: Purpose) -> impl Fn(usize) -> [Counter; LANES] {
        let family = Counter::new(self.seed, purpose);
        move |group| {
            std::array::from_fn(|lane| family.branch(u64::from(self.first) + (group * LANES + lane) as u64))
        }
    }

    /// This step's point of the unit square for each seed of so many groups.
    pub fn uniforms(self, purpose: Purpose, groups: usize) -> Vec<Points> {
        let family = Counter::new(self.seed, purpose);
        let mut words = vec![0; groups * LANES];
        for (seed, word) in (u64::from(self.first)..).zip(&mut words) {
            *word = family.branch(seed).word(self.k.into());
        }
        // `Counter::uniform` in lanes: the last 32 bits of a number near 2²⁰ are its fraction.
        let base = f64::from(1 << 20);
        let (mask, base, shift) = black_box((
            Bits::splat(u32::MAX.into()),
            Lanes::splat(base),
            Lanes::splat(0.5 / (1u64 << 32) as f64),
        ));
        let uniform = |half: Bits| Lanes::from_bits(half | base.to_bits()) - base + shift;
        let words = words.as_chunks().0.iter().map(|&words| Bits::from(words));
        words.map(|word| Points { x: uniform(word >> 32), y: uniform(word & mask) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    #[test]
    fn uniforms_in_lanes_equal_those_of_single_seeds() {
        let call = Call { seed: 3, first: 5, k: 9 };
        for (group, points) in call.uniforms(Purpose::Masks, 50).into_iter().enumerate() {
            let singly = call.draws(Purpose::Masks)(group).map(|draws| draws.uniform(9));
            assert_eq!(points, Points::pack(&singly));
        }
    }

    #[test]
    fn its_words_equal_the_library_generator() {
        let mut library = SplitMix64::seed_from_u64(7);
        for place in 0..100 {
            assert_eq!(Counter(7).word(place), library.next_u64());
        }
    }
}
