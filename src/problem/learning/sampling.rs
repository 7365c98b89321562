//! The fields that say how a step picks its examples.

use crate::field::{Field, Object, limits};
use crate::text::message;
use crate::{Error, Result};
use serde::Serialize;

/// Where a step's examples come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Sampling {
    /// Independent picks from the training set.
    Replacement,
    /// Passes through the training set, each in a new order.
    Reshuffled,
    /// New draws from the distribution, so the expected risk is what is minimized.
    Fresh,
}

impl Sampling {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("replacement", Self::Replacement), ("reshuffled", Self::Reshuffled), ("fresh", Self::Fresh)];

    /// Fresh examples need a distribution to draw from.
    pub(crate) fn read(object: &mut Object, has_distribution: bool) -> Result<Self> {
        let all = Self::NAMES;
        object.field("sampling").choice_or(Self::Replacement, if has_distribution { &all } else { &all[..2] })
    }

    pub(crate) fn check_batch(self, path: &str, batch: u32, rows: usize) -> Result<()> {
        if self == Self::Reshuffled && batch as usize > rows {
            return Err(Error::new(path, message!("error-batch-above-rows", rows = rows, batch = batch)));
        }
        Ok(())
    }
}

pub(crate) fn read_batch(field: &Field) -> Result<u32> {
    field.integer(1, 1..=limits::ROWS)
}
