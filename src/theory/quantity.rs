//! What theorems bound and runs measure.

use crate::problem::Problem;
use crate::problem::objective::Objective;
use serde::Serialize;

/// A number that each seed has at each step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    /// F(output) − F(w*).
    Gap,
    /// |output − w*|².
    Distance2,
    /// S_t = −Σ⟨n_k, w_k − w*⟩.
    Martingale,
    /// S_t − λQ_t/2, where Q_t = Σ|w_k − w*|².
    Compensated,
    /// The output's mean loss on the training set, without the penalty.
    TrainingRisk,
    /// Its expected loss under the distribution, without the penalty.
    TestRisk,
    /// Σ η_k·|F′(w_k)|² / Σ η_k.
    Stationarity,
}

#[doc(hidden)]
impl Quantity {
    pub const ALL: [Self; Self::COUNT] = [
        Self::Gap,
        Self::Distance2,
        Self::Martingale,
        Self::Compensated,
        Self::TrainingRisk,
        Self::TestRisk,
        Self::Stationarity,
    ];
    pub const COUNT: usize = 7;
    pub const NAMES: [&str; Self::COUNT] =
        ["gap", "distance2", "martingale", "compensated", "training-risk", "test-risk", "stationarity"];

    /// The function of the output that it evaluates, if it does and the problem has it.
    pub fn objective(self, problem: &Problem) -> Option<&dyn Objective> {
        match self {
            Self::Gap => Some(&*problem.objective),
            Self::TrainingRisk => Some(&*problem.learning.as_ref()?.training.objective),
            Self::TestRisk => Some(&*problem.learning.as_ref()?.expected.as_ref()?.objective),
            Self::Distance2 | Self::Martingale | Self::Compensated | Self::Stationarity => None,
        }
    }

    /// A risk needs examples, and the test risk their distribution.
    pub fn exists_in(self, problem: &Problem) -> bool {
        !matches!(self, Self::TrainingRisk | Self::TestRisk) || self.objective(problem).is_some()
    }
}
