//! Standard normal pairs by the ziggurat method (Marsaglia and Tsang 2000), tails included.

use super::centered_pairs;
use crate::math::{Bits, Lanes, Points};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::f64::consts::{FRAC_PI_2, SQRT_2};
use std::sync::LazyLock;

/// With this many layers, 99.6% of the draws need no branch.
const LAYERS: usize = 1024;
const PLACE_BITS: u32 = 32 - LAYERS.ilog2();
/// Where the tail starts: the value at which the layers' equal areas close at the top.
const TAIL: f64 = 4.038_849_846_109_505;

pub struct Ziggurat {
    /// Layer i reaches out to `edges[i]`, and lies wholly under the density up to `edges[i + 1]`.
    edges: [f64; LAYERS + 1],
    heights: [f64; LAYERS + 1],
    /// Each layer's full width beside its core's edge, for one load.
    spans: [Lanes; LAYERS],
}

fn density(x: f64) -> f64 {
    libm::exp(-0.5 * x * x)
}

#[inline(always)]
fn layer_of(word: u64, shift: u32) -> usize {
    (word >> (shift + PLACE_BITS)) as usize % LAYERS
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
        let spans = std::array::from_fn(|layer| Lanes::from_array([2.0 * edges[layer], edges[layer + 1]]));
        Self { edges, heights: edges.map(density), spans }
    }

    /// Turns the word held in each `x` into a pair, times `scale`. Each half of a word makes one
    /// number: its top bits pick the layer and the others the place in it. Returns a bound on their
    /// sizes before scaling.
    #[inline(never)]
    pub fn convert(&self, scale: Points, words: &mut [Points]) -> f64 {
        let mut largest = Lanes::splat(TAIL);
        let places = centered_pairs(PLACE_BITS);
        let mut kept = [Bits::ZERO; u64::BITS as usize];
        for batch in words.chunks_mut(u64::BITS as usize) {
            // The rare draws outside a layer's core are marked and finished later, so the loop has no branch.
            let mut unfinished = 0u64;
            for (out, kept) in batch.iter_mut().zip(&mut kept) {
                *kept = out.x.to_bits();
                let place = places(*kept);
                let (x, x_outside) = self.in_layers(place.x, *kept, 32);
                let (y, y_outside) = self.in_layers(place.y, *kept, 0);
                *out = Points { x: x * scale.x, y: y * scale.y };
                unfinished = unfinished << 1 | u64::from((x_outside | y_outside).any());
            }
            while unfinished != 0 {
                let index = batch.len() - 1 - unfinished.trailing_zeros() as usize;
                unfinished &= unfinished - 1;
                let (word, place) = (kept[index], places(kept[index]));
                let (x, y) = (self.finish_lanes(place.x, word, 32), self.finish_lanes(place.y, word, 0));
                batch[index] = Points { x: x * scale.x, y: y * scale.y };
                largest = largest.fast_max(x.abs()).fast_max(y.abs());
            }
        }
        largest.to_array().into_iter().fold(0.0, f64::max)
    }

    /// The candidates, and a mask of those outside their layer's core.
    #[inline(always)]
    fn in_layers(&self, place: Lanes, word: Bits, shift: u32) -> (Lanes, Lanes) {
        let [first, second] = word.to_array().map(|word| self.spans[layer_of(word, shift)]);
        let x = place * first.interleave_low(second);
        (x, x.abs().simd_ge(first.interleave_high(second)))
    }

    #[inline(always)]
    fn finish_lanes(&self, place: Lanes, word: Bits, shift: u32) -> Lanes {
        let (x, outside) = self.in_layers(place, word, shift);
        if !outside.any() {
            return x;
        }
        let (x, words) = (x.to_array(), word.to_array());
        Lanes::from_array(std::array::from_fn(|lane| {
            // Extra draws come from a generator keyed by the word, so the seed's stream keeps its pace.
            let spare = SplitMix64::seed_from_u64(words[lane].wrapping_add(shift.into()));
            self.finish(x[lane], layer_of(words[lane], shift), spare)
        }))
    }

    /// Across a layer's edge the density is nearly its chord, so few points need the exponential.
    #[inline(always)]
    fn is_under_density(&self, x: f64, height: f64, layer: usize) -> bool {
        let (outer, inner) = (self.edges[layer], self.edges[layer + 1]);
        let (low, high) = (self.heights[layer], self.heights[layer + 1]);
        let chord = low + (high - low) * (outer - x.abs()) / (outer - inner);
        // A chord is off by at most width²/8 times the second derivative, which is (x² − 1) times the density.
        let slack = (outer - inner) * (outer - inner) / 4.0 * (outer * outer).max(1.0) * high;
        if (height - chord).abs() > slack { height < chord } else { height < density(x) }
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
            if self.is_under_density(x, low + uniform() * (high - low), layer) {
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
    fn the_chord_never_contradicts_the_density() {
        let ziggurat = Ziggurat::new();
        for (layer, share) in (1..LAYERS).flat_map(|layer| [0.01, 0.3, 0.5, 0.99].map(|share| (layer, share)))
        {
            let x = ziggurat.edges[layer + 1] * share + ziggurat.edges[layer] * (1.0 - share);
            assert!(ziggurat.is_under_density(x, density(x) * (1.0 - 1e-14), layer));
            assert!(!ziggurat.is_under_density(-x, density(x) * (1.0 + 1e-14), layer));
        }
    }

    #[test]
    fn the_top_layer_has_the_same_area_as_the_bottom_one() {
        let Ziggurat { edges, heights, .. } = Ziggurat::new();
        let top = edges[LAYERS - 1] * (1.0 - heights[LAYERS - 1]);
        assert!((top / (edges[0] * heights[1]) - 1.0).abs() < 1e-8);
    }
}
