use crate::math::{Bits, LANES};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// What a stream's draws are for. The numbers are part of what a saved scenario means.
#[derive(Clone, Copy)]
pub enum Purpose {
    Noise = 0,
}

/// One xoshiro256++ generator (Blackman and Vigna) per lane.
#[derive(Clone, Copy)]
pub struct Stream([Bits; 4]);

impl Stream {
    /// The generators of the seeds `first`, `first + 1`, …
    pub fn new(seed: u64, purpose: Purpose, first: u32) -> Self {
        let mut seeders: [_; LANES] =
            std::array::from_fn(|lane| SplitMix64::seed_from_u64(key(seed, purpose, first + lane as u32)));
        Self(std::array::from_fn(|_| Bits::new(std::array::from_fn(|lane| seeders[lane].next_u64()))))
    }

    #[inline(always)]
    pub fn next_word(&mut self) -> Bits {
        let rotate = |bits: Bits, by: u32| (bits << by) | (bits >> (64 - by));
        let [a, b, c, d] = self.0;
        let (ca, db) = (c ^ a, d ^ b);
        self.0 = [a ^ db, b ^ ca, ca ^ (b << 17), rotate(db, 45)];
        rotate(a + d, 23) + a
    }
}

/// The scenario's seed is scrambled first, so that seed 1's second run is not seed 2's first.
fn key(seed: u64, purpose: Purpose, index: u32) -> u64 {
    let family = SplitMix64::seed_from_u64(seed << 8 | purpose as u64).next_u64();
    family.wrapping_add(index.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::Xoshiro256PlusPlus;

    #[test]
    fn each_lane_equals_the_library_generator() {
        for lane in 0..LANES {
            let mut stream = Stream::new(7, Purpose::Noise, 40);
            let mut library = Xoshiro256PlusPlus::seed_from_u64(key(7, Purpose::Noise, 40 + lane as u32));
            for _ in 0..100 {
                assert_eq!(stream.next_word().to_array()[lane], library.next_u64());
            }
        }
    }
}
