//! What a row is made from: each seed's values at one step. Those of several workers' seeds can be joined.

use super::{Ensemble, Quantity};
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
}

/// A value for each seed. It is sent as one block of bytes, which is much faster than a list.
pub struct Sample(pub Vec<f64>);

/// Where one method's seeds are now.
#[derive(Serialize, Deserialize)]
pub struct Ending {
    /// x0, y0, x1, y1, …
    pub outputs: Sample,
    pub diverged: u32,
    pub undefined: u32,
    pub diverged_at: Option<u32>,
    pub digits_lost_at: Option<u32>,
}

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
            }
        };
        (0..self.planners.len()).map(of_method).collect()
    }

    pub fn endings(&self) -> Vec<Ending> {
        let of_method = |method: usize| Ending {
            outputs: Sample(self.outputs(method, usize::MAX).iter().flat_map(|w| w.to_array()).collect()),
            diverged: self.diverged(method),
            undefined: self.undefined(method),
            diverged_at: self.diverged_at(method),
            digits_lost_at: self.digits_lost_at(method),
        };
        (0..self.planners.len()).map(of_method).collect()
    }
}

impl MethodSamples {
    /// Adds the seeds that come next.
    pub(super) fn append(&mut self, next: Self) {
        let own = self.quantities.iter_mut().chain(self.lines.iter_mut().flatten());
        let theirs = next.quantities.into_iter().chain(next.lines.into_iter().flatten());
        own.flatten().zip(theirs.flatten()).for_each(|(own, theirs)| own.0.extend(theirs.0));
        self.crossed.iter_mut().zip(next.crossed).for_each(|(own, theirs)| *own += theirs);
        self.digits_lost |= next.digits_lost;
    }
}

impl Ending {
    /// Adds the seeds that come next.
    pub(super) fn append(&mut self, next: Self) {
        let earlier = |a: Option<u32>, b| a.into_iter().chain(b).min();
        self.outputs.0.extend(next.outputs.0);
        self.diverged += next.diverged;
        self.undefined += next.undefined;
        self.diverged_at = earlier(self.diverged_at, next.diverged_at);
        self.digits_lost_at = earlier(self.digits_lost_at, next.digits_lost_at);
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
