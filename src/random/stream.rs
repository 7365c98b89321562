use crate::math::{Bits, LANES};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// What a stream's draws are for. The numbers are part of what a saved scenario means.
#[derive(Clone, Copy)]
pub enum Purpose {
    Noise = 0,
    Rows = 1,
    Masks = 2,
    Directions = 3,
    TrainingSet = 4,
    Trials = 5,
}

/// One xoshiro256+ generator (Blackman and Vigna) per lane. Its lowest bits are its weakest, so
/// they only ever become the last digits of a number.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stream([Bits; 4]);

impl Stream {
    /// The generators of the seeds `first`, `first + 1`, …
    pub fn new(seed: u64, purpose: Purpose, first: u32) -> Self {
        let mut seeders: [_; LANES] =
            std::array::from_fn(|lane| SplitMix64::seed_from_u64(key(seed, purpose, first + lane as u32)));
        Self(std::array::from_fn(|_| Bits::from_array(std::array::from_fn(|lane| seeders[lane].next_u64()))))
    }

    #[inline(always)]
    pub fn next_word(&mut self) -> Bits {
        let [a, b, c, d] = self.0;
        let (ca, db) = (c ^ a, d ^ b);
        self.0 = [a ^ db, b ^ ca, ca ^ (b << 17), (db << 45) | (db >> 19)];
        a + d
    }
}

/// Fills `out` with a row for each of some steps, and in each row an entry for each stream.
#[inline(always)]
pub fn fill_rows<T>(streams: &mut [Stream], out: &mut [T], draw: impl Fn(&mut Stream) -> T) {
    // Several draws for each load of a generator save most of the memory traffic.
    const AT_ONCE: usize = 4;
    let width = streams.len();
    let mut groups = out.chunks_exact_mut(AT_ONCE * width);
    for group in &mut groups {
        let (front, back) = group.split_at_mut(2 * width);
        let ((a, b), (c, d)) = (front.split_at_mut(width), back.split_at_mut(width));
        for (stream, (((a, b), c), d)) in streams.iter_mut().zip(a.iter_mut().zip(b).zip(c).zip(d)) {
            let mut held = *stream;
            *a = draw(&mut held);
            *b = draw(&mut held);
            *c = draw(&mut held);
            *d = draw(&mut held);
            *stream = held;
        }
    }
    for row in groups.into_remainder().chunks_exact_mut(width) {
        for (stream, out) in streams.iter_mut().zip(row) {
            *out = draw(stream);
        }
    }
}

/// The scenario's seed is scrambled first, so that seed 1's second run is not seed 2's first.
pub(super) fn key(seed: u64, purpose: Purpose, index: u32) -> u64 {
    let family = SplitMix64::seed_from_u64(seed << 8 | purpose as u64).next_u64();
    family.wrapping_add(index.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_xoshiro::Xoshiro256Plus;

    #[test]
    fn each_lane_equals_the_library_generator() {
        for lane in 0..LANES {
            let mut stream = Stream::new(7, Purpose::Noise, 40);
            let mut library = Xoshiro256Plus::seed_from_u64(key(7, Purpose::Noise, 40 + lane as u32));
            for _ in 0..100 {
                assert_eq!(stream.next_word().to_array()[lane], library.next_u64());
            }
        }
    }
}
