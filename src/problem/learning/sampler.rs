//! Picks each step's batch. A batch is a function of the seed and the step, so nothing is stored.

use super::Learning;
use crate::math::{LANES, Lanes, Point, Points};
use crate::problem::learning::Sampling;
use crate::random::{Call, Counter, Purpose};
use serde::Serialize;

/// It is also the most seeds that one call may have.
const DRAWN_TOGETHER: usize = 128;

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

    /// The examples at some places of each seed's sequence, place by place. Picking all rows before
    /// fetching any lets the cache misses of a long table overlap. `rows` is left alone for fresh examples.
    fn draw(self, seeds: &[Counter], first: u64, rows: &mut [u32], examples: &mut [(Point, f64)]) {
        let count = self.0.rows();
        if let (Sampling::Fresh, Some(distribution)) = (self.0.sampling, &self.0.distribution) {
            for (examples, place) in examples.chunks_mut(seeds.len()).zip(first..) {
                examples
                    .iter_mut()
                    .zip(seeds)
                    .for_each(|(example, &seed)| *example = distribution.draw(seed, place));
            }
            return;
        }
        for (rows, place) in rows.chunks_mut(seeds.len()).zip(first..) {
            let rows = rows.iter_mut().zip(seeds);
            if self.0.sampling == Sampling::Reshuffled {
                let (pass, index) = (place / u64::from(count), (place % u64::from(count)) as u32);
                rows.for_each(|(row, seed)| *row = seed.branch(pass).permuted(index, count));
            } else {
                rows.for_each(|(row, seed)| *row = seed.below(place, count));
            }
        }
        let table = &self.0.training.examples.rows[..];
        for (example, &row) in examples.iter_mut().zip(&*rows) {
            *example = (table[row as usize].features, table[row as usize].target);
        }
    }

    /// The batch of the call's first seed.
    pub fn batch(self, call: Call) -> Vec<Drawn> {
        let seed = [call.draws(Purpose::Rows)(0)[0]];
        let drawn = |place| {
            let (mut row, mut example) = ([0], [(Point::ZERO, 0.0)]);
            self.draw(&seed, place, &mut row, &mut example);
            let [(features, target)] = example;
            Drawn {
                row: (self.0.sampling != Sampling::Fresh).then_some(row[0]),
                features: features.into(),
                target,
            }
        };
        self.places(call.k).map(drawn).collect()
    }

    /// Each seed's mean gradient over its batch, plus `noise`.
    pub fn gradients(self, call: Call, at: &[Points], noise: &[Points], out: &mut [Points]) {
        let (loss, share) = (self.0.training.loss, Lanes::splat(1.0 / f64::from(self.0.batch)));
        let (draws, count) = (call.draws(Purpose::Rows), at.len() * LANES);
        let seeds = &mut [Counter::default(); DRAWN_TOGETHER][..count];
        for (group, seeds) in seeds.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            *seeds = draws(group);
        }
        // A few seeds with a large batch draw many places at once, so that cache misses still overlap.
        let together = (DRAWN_TOGETHER / count).clamp(1, self.0.batch as usize);
        let (mut rows, mut examples) = ([0; DRAWN_TOGETHER], [(Point::ZERO, 0.0); DRAWN_TOGETHER]);
        out.copy_from_slice(noise);
        let places = self.places(call.k);
        for first in places.clone().step_by(together) {
            let drawn = (places.end - first).min(together as u64) as usize * count;
            self.draw(seeds, first, &mut rows[..drawn], &mut examples[..drawn]);
            for examples in examples[..drawn].chunks(count) {
                for ((&w, out), examples) in at.iter().zip(&mut *out).zip(examples.as_chunks::<LANES>().0) {
                    let column = |pick: fn(&(Point, f64)) -> f64| {
                        Lanes::from_array(std::array::from_fn(|lane| pick(&examples[lane])))
                    };
                    let features =
                        Points { x: column(|example| example.0.x), y: column(|example| example.0.y) };
                    *out += loss.gradients(w, features, column(|example| example.1)) * share;
                }
            }
        }
    }

    /// The rough cost of one seed's batch, in gradients of a quadratic.
    pub fn cost(self) -> u64 {
        u64::from(self.0.batch) * if self.0.sampling == Sampling::Reshuffled { 16 } else { 4 }
    }
}
