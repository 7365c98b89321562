//! What a row is made from: each seed's values at one step. Those of several workers' seeds can be joined.

use super::reader::Reader;
use super::{Ensemble, Quantity};
use crate::math::Lanes;
use crate::theory::Line;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One entry for each method.
pub type Samples = Vec<MethodSamples>;

#[derive(Serialize, Deserialize)]
pub struct MethodSamples {
    pub(super) quantities: [Option<Sample>; Quantity::COUNT],
    /// Aligned with `Ensemble::sampled_lines`. None if they are the same as at the last row.
    pub(super) lines: Option<Vec<Option<Sample>>>,
    /// For each watched bound, the seeds that have been above it.
    pub(super) crossed: Vec<u32>,
    pub(super) digits_lost: bool,
    /// |g − F′(w)|², if the variance is measured.
    pub(super) squared_noise: Option<Sample>,
    /// If they are measured, the seeds with a coordinate at zero: before relaxation, and after it.
    pub(super) zeros: Option<[u32; 2]>,
    pub(super) seeds: usize,
}

/// A value for each seed. It is sent as one block of bytes, which is much faster than a list.
pub struct Sample(pub Vec<f64>);

impl Ensemble {
    /// `last_row` is the step of the row before this one, if there is one.
    pub(super) fn samples(&self, last_row: Option<u32>) -> Samples {
        let of_method = |method: usize| {
            let has = |quantity| self.measures[method].has(quantity);
            let line = |line: Line| self.line_sample(method, line).map(Sample);
            let crossed = |place: usize| {
                let seeds = self.readers(method).map(|reader| reader.iterates);
                seeds.map(|iterates| iterates.count(iterates.crossed[place].1.iter().copied())).sum()
            };
            MethodSamples {
                quantities: Quantity::ALL.map(|each| has(each).then(|| Sample(self.sample(method, each)))),
                lines: last_row
                    .is_none_or(|t| self.lines_have_moved(method, t))
                    .then(|| self.sampled_lines(method).into_iter().map(line).collect()),
                crossed: (0..self.planners[method].watched.len()).map(crossed).collect(),
                digits_lost: self.digits_lost_at(method).is_some(),
                squared_noise: self.measures[method].variance.then(|| self.squared_noise(method)),
                zeros: self.measures[method]
                    .zeros
                    .then(|| [false, true].map(|relaxed| self.zeros(method, relaxed))),
                seeds: self.seeds(),
            }
        };
        (0..self.planners.len()).map(of_method).collect()
    }

    fn squared_noise(&self, method: usize) -> Sample {
        let steps = self.readers(method).flat_map(|reader| &reader.iterates.detail);
        Sample(steps.flat_map(|step| step.noise.length_squared().to_array()).take(self.seeds()).collect())
    }

    fn zeros(&self, method: usize, after_relaxation: bool) -> u32 {
        let counts = self.readers(method).map(|Reader { iterates, .. }| {
            let column =
                if after_relaxation || iterates.landed.is_empty() { &iterates.at } else { &iterates.landed };
            iterates.count(column.iter().map(|w| w.x.simd_eq(Lanes::ZERO) | w.y.simd_eq(Lanes::ZERO)))
        });
        counts.sum()
    }
}

impl MethodSamples {
    /// Adds the seeds that come next.
    pub(super) fn append(&mut self, next: Self) {
        let own = self
            .quantities
            .iter_mut()
            .chain(self.lines.iter_mut().flatten())
            .chain([&mut self.squared_noise]);
        let theirs =
            next.quantities.into_iter().chain(next.lines.into_iter().flatten()).chain([next.squared_noise]);
        own.flatten().zip(theirs.flatten()).for_each(|(own, theirs)| own.0.extend(theirs.0));
        let counts = self.crossed.iter_mut().chain(self.zeros.iter_mut().flatten());
        counts
            .zip(next.crossed.into_iter().chain(next.zeros.into_iter().flatten()))
            .for_each(|(own, theirs)| *own += theirs);
        self.seeds += next.seeds;
        self.digits_lost |= next.digits_lost;
    }
}

impl Serialize for Sample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(wide::bytemuck::cast_slice(&self.0))
    }
}

impl<'de> Deserialize<'de> for Sample {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        let mut values = vec![0.0; bytes.len() / size_of::<f64>()];
        wide::bytemuck::cast_slice_mut(&mut values).copy_from_slice(bytes);
        Ok(Self(values))
    }
}
