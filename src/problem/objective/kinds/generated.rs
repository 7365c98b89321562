//! The risk of examples that are drawn from a known distribution.

use super::{Batches, ObjectiveDescriptor};
use crate::Result;
use crate::field::{ANY, NOT_NEGATIVE, Object, default_by_reading, limits};
use crate::problem::ProblemSpec;
use crate::problem::learning::{Learning, Loss, Sampling, read_batch};
use crate::problem::objective::BuiltObjective;
use crate::text::message;
use serde::Serialize;

/// A distribution of examples, and a training set of n drawn from it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GeneratedSpec {
    /// The squared loss makes it a regression, the others a classification.
    pub loss: Loss,
    /// The weights that make the targets.
    pub truth: [f64; 2],
    /// The standard deviation of a target's error, or the probability that a class is flipped.
    pub label_noise: f64,
    pub correlation: f64,
    pub n: u32,
    /// Picks the training set.
    pub data_seed: u32,
    pub batch: u32,
    pub sampling: Sampling,
}

default_by_reading!(GeneratedSpec);

impl GeneratedSpec {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        let loss = Loss::read(object)?;
        let truth_field = object.field("truth");
        let truth = truth_field.pair([1.0, -0.5], ANY)?;
        if loss != Loss::Squared && truth == [0.0; 2] {
            return Err(truth_field.error(message!("error-zero-truth")));
        }
        let (noise, noises) = if loss == Loss::Squared { (0.5, NOT_NEGATIVE) } else { (0.1, 0.0..=0.5) };
        let spec = Self {
            loss,
            truth,
            label_noise: object.field("labelNoise").number(noise, noises)?,
            correlation: object.field("correlation").number(0.0, -0.999..=0.999)?,
            n: object.field("n").integer(40, 1..=limits::ROWS)?,
            data_seed: object.field("dataSeed").integer(1, 0..=u32::MAX)?,
            batch: read_batch(&object.field("batch"))?,
            sampling: Sampling::read(object, true)?,
        };
        spec.sampling.check_batch("objective.batch", spec.batch, spec.n as usize)?;
        Ok(spec)
    }
}

impl ObjectiveDescriptor for GeneratedSpec {
    fn build(&self, _: &ProblemSpec, earlier: Option<&Learning>) -> Result<BuiltObjective> {
        Ok(BuiltObjective::risk(Learning::generated(self, earlier)))
    }

    fn batches(&self) -> Option<Batches> {
        Some(Batches { size: self.batch, sampling: self.sampling, rows: self.n as usize })
    }

    fn sampling_mut(&mut self) -> Option<(&mut u32, &mut Sampling)> {
        Some((&mut self.batch, &mut self.sampling))
    }
}
