//! What is measured besides the gap. Whatever is not asked for costs nothing.

use crate::experiment::Entrant;
use crate::problem::Problem;
use crate::problem::objective::Objective;
use crate::theory::Kind;
use crate::{Error, Result};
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
}

impl Quantity {
    pub const ALL: [Self; Self::COUNT] =
        [Self::Gap, Self::Distance2, Self::Martingale, Self::Compensated, Self::TrainingRisk, Self::TestRisk];
    pub const COUNT: usize = 6;
    const NAMES: [&str; Self::COUNT] =
        ["gap", "distance2", "martingale", "compensated", "training-risk", "test-risk"];

    /// The function of the output that it evaluates, if it does and the problem has it.
    pub(super) fn objective(self, problem: &Problem) -> Option<&dyn Objective> {
        match self {
            Self::Gap => Some(&*problem.objective),
            Self::TrainingRisk => Some(&*problem.learning.as_ref()?.training.objective),
            Self::TestRisk => Some(&*problem.learning.as_ref()?.expected.as_ref()?.objective),
            Self::Distance2 | Self::Martingale | Self::Compensated => None,
        }
    }

    /// A risk needs examples, and the test risk their distribution.
    pub fn exists_in(self, problem: &Problem) -> bool {
        !matches!(self, Self::TrainingRisk | Self::TestRisk) || self.objective(problem).is_some()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measures {
    pub(super) quantities: [bool; Quantity::COUNT],
    /// For which quantities to check at every step whether a seed is above a bound.
    pub(super) crossings: [bool; Quantity::COUNT],
    /// The bounds' values.
    pub theory: bool,
    /// The share of seeds with a coordinate at exactly zero.
    pub zeros: bool,
    /// The parts of the last step, and the terms of the averaging proof.
    pub detail: bool,
}

impl Measures {
    /// The gap and the bounds, plus the named quantities and `crossings`.
    pub fn named(names: &[impl AsRef<str>]) -> Result<Self> {
        let mut measures = Self { theory: true, ..Self::default() }.with(Quantity::Gap);
        let mut crossings = false;
        for name in names.iter().map(AsRef::as_ref) {
            match Quantity::NAMES.iter().position(|&known| known == name) {
                Some(index) => measures.quantities[index] = true,
                None if name == "crossings" => crossings = true,
                None => {
                    return Err(Error::new(
                        "measure",
                        format!("\"{name}\" is not one of {}, crossings", Quantity::NAMES.join(", ")),
                    ));
                }
            }
        }
        measures.crossings = measures.quantities.map(|measured| measured && crossings);
        Ok(measures)
    }

    pub fn with(mut self, quantity: Quantity) -> Self {
        self.quantities[quantity as usize] = true;
        self
    }

    pub fn with_crossings(mut self, quantity: Quantity) -> Self {
        self.crossings[quantity as usize] = true;
        Self { theory: true, ..self.with(quantity) }
    }

    pub fn without_crossings(self) -> Self {
        Self { crossings: [false; Quantity::COUNT], ..self }
    }

    pub fn has(&self, quantity: Quantity) -> bool {
        self.quantities[quantity as usize]
    }

    pub fn union(self, other: Self) -> Self {
        let either = |a: [bool; Quantity::COUNT], b: [bool; Quantity::COUNT]| {
            std::array::from_fn(|index| a[index] || b[index])
        };
        Self {
            quantities: either(self.quantities, other.quantities),
            crossings: either(self.crossings, other.crossings),
            theory: self.theory || other.theory,
            zeros: self.zeros || other.zeros,
            detail: self.detail || other.detail,
        }
    }

    /// Refuses a quantity that the problem does not have.
    pub fn check(&self, problem: &Problem) -> Result<()> {
        let missing =
            Quantity::ALL.into_iter().find(|&quantity| self.has(quantity) && !quantity.exists_in(problem));
        missing.map_or(Ok(()), |quantity| {
            let kinds = if quantity == Quantity::TestRisk { "generated" } else { "data or generated" };
            let name = Quantity::NAMES[quantity as usize];
            Err(Error::new("measure", format!("\"{name}\" needs an objective of kind {kinds}")))
        })
    }

    /// The same, less the quantities that the problem does not have.
    pub(super) fn within(mut self, problem: &Problem) -> Self {
        for quantity in Quantity::ALL {
            self.quantities[quantity as usize] &= quantity.exists_in(problem);
        }
        self
    }

    pub(super) fn watches_gap(&self) -> bool {
        self.crossings[Quantity::Gap as usize]
    }

    pub(super) fn needs_martingale(&self) -> bool {
        self.has(Quantity::Martingale) || self.has(Quantity::Compensated)
    }

    /// The places in `entrant.bounds` of the bounds that are checked at every step.
    pub(super) fn watched(&self, entrant: &Entrant) -> Vec<usize> {
        let is_watched = |&index: &usize| {
            let bound = entrant.bounds[index];
            bound.kind != Kind::Mean && self.crossings[bound.quantity as usize]
        };
        (0..entrant.bounds.len()).filter(is_watched).collect()
    }
}
