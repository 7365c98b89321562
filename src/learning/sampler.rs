//! Picks each step's batch. A batch is a function of the seed and the step, so nothing is stored.

use super::Learning;
use crate::math::{LANES, Lanes, Point, Points};
use crate::random::{Call, Counter, Purpose};
use crate::scenario::Sampling;
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Sampler<'a>(pub(super) &'a Learning);

/// An example of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawn {
    /// Its place in the training set; null if it is fresh.
    pub row: Option<u32>,
    pub features: [f64; 2],
    pub target: f64,
}

impl Sampler<'_> {
    /// The places in a seed's sequence of examples that step k uses.
    fn places(self, k: u32) -> std::ops::Range<u64> {
        let batch = u64::from(self.0.batch);
        u64::from(k - 1) * batch..u64::from(k) * batch
    }

    #[inline(always)]
    fn draw(self, draws: Counter, place: u64) -> Drawn {
        let rows = self.0.rows();
        let row = match (self.0.sampling, &self.0.distribution) {
            (Sampling::Fresh, Some(distribution)) => {
                let (features, target) = distribution.draw(draws, place);
                return Drawn { row: None, features: features.into(), target };
            }
            (Sampling::Reshuffled, _) => {
                draws.branch(place / u64::from(rows)).permuted((place % u64::from(rows)) as u32, rows)
            }
            _ => draws.below(place, rows),
        };
        let example = &self.0.training.examples.rows[row as usize];
        Drawn { row: Some(row), features: example.features.into(), target: example.target }
    }

    /// The batch of the call's first seed.
    pub fn batch(self, call: Call) -> Vec<Drawn> {
        let draws = call.draws(Purpose::Rows)(0)[0];
        self.places(call.k).map(|place| self.draw(draws, place)).collect()
    }

    /// Each seed's mean gradient over its batch, plus `noise`.
    pub fn gradients(self, call: Call, at: &[Points], noise: &[Points], out: &mut [Points]) {
        const GATHERED: usize = 16;
        let (loss, share) = (self.0.training.loss, Lanes::splat(1.0 / f64::from(self.0.batch)));
        let draws = call.draws(Purpose::Rows);
        let mut examples = [(Points::ZERO, Lanes::ZERO); GATHERED];
        out.copy_from_slice(noise);
        for (chunk, (at, out)) in at.chunks(GATHERED).zip(out.chunks_mut(GATHERED)).enumerate() {
            for place in self.places(call.k) {
                // Fetching in a loop of its own lets the cache misses of a long table overlap.
                for (group, example) in examples[..at.len()].iter_mut().enumerate() {
                    let draws = draws(chunk * GATHERED + group);
                    let (mut features, mut targets) = ([Point::ZERO; LANES], [0.0; LANES]);
                    for lane in 0..LANES {
                        let drawn = self.draw(draws[lane], place);
                        (features[lane], targets[lane]) = (drawn.features.into(), drawn.target);
                    }
                    *example = (Points::pack(&features), Lanes::from_array(targets));
                }
                for ((&w, out), &(features, target)) in at.iter().zip(&mut *out).zip(&examples) {
                    *out += loss.gradients(w, features, target) * share;
                }
            }
        }
    }

    /// The rough cost of one seed's batch, in gradients of a quadratic.
    pub fn cost(self) -> u64 {
        u64::from(self.0.batch) * if self.0.sampling == Sampling::Reshuffled { 16 } else { 4 }
    }
}
