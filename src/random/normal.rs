//! Standard normal pairs by the ziggurat method (Marsaglia and Tsang 2000), tails included.

use super::centered_pair;
use crate::math::{Bits, LANES, Lanes, Points};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::f64::consts::{FRAC_PI_2, SQRT_2};
use std::sync::LazyLock;

/// With this many layers, 99.6% of the draws need no branch.
const LAYERS: usize = 1024;
/// Where the tail starts: the value at which the layers' equal areas close at the top.
const TAIL: f64 = 4.038_849_846_109_505;

pub struct Ziggurat {
    /// Layer i reaches out to `edges[i]`, and lies wholly under the density up to `edges[i + 1]`.
    edges: [f64; LAYERS + 1],
    heights: [f64; LAYERS + 1],
}

fn density(x: f64) -> f64 {
    libm::exp(-0.5 * x * x)
}

impl Ziggurat {
    pub fn shared() -> &'static Self {
        static TABLES: LazyLock<Box<Ziggurat>> = LazyLock::new(|| Box::new(Ziggurat::new()));
        &TABLES
    }

    fn new() -> Self {
        let area = TAIL * density(TAIL) + FRAC_PI_2.sqrt() * libm::erfc(TAIL / SQRT_2);
        let mut edges = [0.0; LAYERS + 1];
        edges[0] = area / density(TAIL);
        edges[1] = TAIL;
        for i in 2..LAYERS {
            edges[i] = (-2.0 * libm::log(area / edges[i - 1] + density(edges[i - 1]))).sqrt();
        }
        Self { edges, heights: edges.map(density) }
    }

    /// Each half of the word makes one number: its low bits pick the layer, its high bits the place.
    #[inline(always)]
    pub fn pair(&self, word: Bits) -> Points {
        const LAYER_BITS: u64 = (LAYERS as u64 - 1) * (1 << 32 | 1);
        let place =
            centered_pair(word & Bits::splat(!LAYER_BITS) | Bits::splat(LAYERS as u64 / 2 * (1 << 32 | 1)));
        let words = word.to_array();
        let axis = |place: Lanes, shift: u32| {
            let layers = words.map(|word| (word >> shift) as usize % LAYERS);
            let x = (place + place) * Lanes::new(layers.map(|layer| self.edges[layer]));
            (x, x.abs().simd_ge(Lanes::new(layers.map(|layer| self.edges[layer + 1]))))
        };
        let ((x, x_outside), (y, y_outside)) = (axis(place.x, 32), axis(place.y, 0));
        if (x_outside | y_outside).any() {
            return Points { x: self.finish_lanes(x, words, 32), y: self.finish_lanes(y, words, 0) };
        }
        Points { x, y }
    }

    #[cold]
    fn finish_lanes(&self, x: Lanes, words: [u64; LANES], shift: u32) -> Lanes {
        Lanes::new(std::array::from_fn(|lane| {
            // Extra draws come from a generator keyed by the word, so the seed's stream keeps its pace.
            let spare = SplitMix64::seed_from_u64(words[lane].wrapping_add(shift.into()));
            self.finish(x.to_array()[lane], (words[lane] >> shift) as usize % LAYERS, spare)
        }))
    }

    fn finish(&self, mut x: f64, mut layer: usize, mut spare: SplitMix64) -> f64 {
        let mut uniform = || ((spare.next_u64() >> 12) as f64 + 0.5) / (1u64 << 52) as f64;
        while x.abs() >= self.edges[layer + 1] {
            if layer == 0 {
                loop {
                    let beyond = -libm::log(uniform()) / TAIL;
                    if -2.0 * libm::log(uniform()) > beyond * beyond {
                        return (TAIL + beyond).copysign(x);
                    }
                }
            }
            let (low, high) = (self.heights[layer], self.heights[layer + 1]);
            if low + uniform() * (high - low) < density(x) {
                break;
            }
            layer = (uniform() * LAYERS as f64) as usize;
            x = (2.0 * uniform() - 1.0) * self.edges[layer];
        }
        x
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_layer_has_the_same_area_as_the_bottom_one() {
        let Ziggurat { edges, heights } = Ziggurat::new();
        let top = edges[LAYERS - 1] * (1.0 - heights[LAYERS - 1]);
        assert!((top / (edges[0] * heights[1]) - 1.0).abs() < 1e-8);
    }
}
