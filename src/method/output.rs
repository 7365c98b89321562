//! What a method returns: its last iterate, or an average.

use super::Epochs;
use serde::Serialize;

/// What a method returns after t gradient calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    /// w_{t+1}.
    Last,
    /// An average of w_1..w_t.
    Average(Average),
    /// The step-weighted average of w_2..w_{t+1}.
    ShiftedAverage,
    /// The mean of the last finished epoch.
    EpochMean(Epochs),
}

/// The weights of an average of the iterates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Average {
    Uniform,
    /// The weight of w_k is η_k.
    StepWeighted,
    /// The weight of w_k is k.
    TWeighted,
    /// Uniform over the last half of the iterates.
    Suffix,
}

impl Average {
    pub(super) const NAMES: [(&str, Self); 4] = [
        ("uniform", Self::Uniform),
        ("step-weighted", Self::StepWeighted),
        ("t-weighted", Self::TWeighted),
        ("suffix", Self::Suffix),
    ];
}
