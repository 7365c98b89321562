//! Draws that are addressed by their place in a sequence, so that nothing is stored per seed.

use super::Purpose;
use super::stream::key;
use crate::math::{LANES, Point, Points};
use std::f64::consts::TAU;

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
        let draws = self.draws(purpose);
        let mut points = vec![Points::ZERO; groups];
        for (group, out) in points.iter_mut().enumerate() {
            let [first, second] = draws(group);
            *out = Points::pack(&[first.uniform(self.k.into()), second.uniform(self.k.into())]);
        }
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    #[test]
    fn its_words_equal_the_library_generator() {
        let mut library = SplitMix64::seed_from_u64(7);
        for place in 0..100 {
            assert_eq!(Counter(7).word(place), library.next_u64());
        }
    }
}
