//! What is measured besides the gap. Whatever is not asked for costs nothing.

use crate::experiment::PreparedMethod;
use crate::problem::Problem;
use crate::text::message;
use crate::theory::{self, Quantity, Theorem};
use crate::{Error, Result};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measures {
    pub(super) quantities: [bool; Quantity::COUNT],
    /// For which quantities to check at every step whether a seed is above a bound.
    pub(super) crossings: [bool; Quantity::COUNT],
    /// The bounds' values.
    pub theory: bool,
    /// The share of seeds with a coordinate at exactly zero.
    pub zeros: bool,
    /// The mean of |g − F′(w)|² over the seeds.
    pub variance: bool,
    /// The parts of the last step, and the terms of the averaging proof.
    pub detail: bool,
    pub proofs: Proofs,
}

/// The theorems whose proofs are measured line by line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Proofs {
    #[default]
    None,
    /// The one with this id, even if it is withheld.
    Of(#[serde(deserialize_with = "theory::read_id")] theory::Id),
    AllThatHold,
}

impl Measures {
    /// The gap and the bounds, plus the named quantities, `crossings` and `proof`.
    pub fn named(names: &[impl AsRef<str>]) -> Result<Self> {
        let mut measures = Self { theory: true, ..Self::default() }.with(Quantity::Gap);
        let mut crossings = false;
        for name in names.iter().map(AsRef::as_ref) {
            match Quantity::NAMES.iter().position(|&known| known == name) {
                Some(index) => measures.quantities[index] = true,
                None if name == "crossings" => crossings = true,
                None if name == "proof" => measures.proofs = Proofs::AllThatHold,
                None => {
                    let options = [&Quantity::NAMES[..], &["crossings", "proof"]].concat().join(", ");
                    return Err(Error::new(
                        "measure",
                        message!("error-measure", name = name, options = options),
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

    pub fn counts_crossings(&self, quantity: Quantity) -> bool {
        self.crossings[quantity as usize]
    }

    pub fn has(&self, quantity: Quantity) -> bool {
        self.quantities[quantity as usize]
    }

    /// Proofs cost too much to keep on, so only those of `self` stay.
    pub fn union(self, other: Self) -> Self {
        let either = |a: [bool; Quantity::COUNT], b: [bool; Quantity::COUNT]| {
            std::array::from_fn(|index| a[index] || b[index])
        };
        Self {
            quantities: either(self.quantities, other.quantities),
            crossings: either(self.crossings, other.crossings),
            theory: self.theory || other.theory,
            zeros: self.zeros || other.zeros,
            variance: self.variance || other.variance,
            detail: self.detail || other.detail,
            proofs: self.proofs,
        }
    }

    /// Refuses a quantity that the problem does not have.
    pub fn check(&self, problem: &Problem) -> Result<()> {
        let missing =
            Quantity::ALL.into_iter().find(|&quantity| self.has(quantity) && !quantity.exists_in(problem));
        missing.map_or(Ok(()), |quantity| {
            let id = if quantity == Quantity::TestRisk {
                "error-measure-needs-distribution"
            } else {
                "error-measure-needs-examples"
            };
            Err(Error::new("measure", message!(id, name = Quantity::NAMES[quantity as usize])))
        })
    }

    /// The same, less the quantities that the problem does not have.
    pub(super) fn within(mut self, problem: &Problem) -> Self {
        for quantity in Quantity::ALL {
            self.quantities[quantity as usize] &= quantity.exists_in(problem);
        }
        self
    }

    /// Whether it evaluates the whole objective at every step.
    pub(super) fn evaluates_each_step(&self) -> bool {
        self.crossings[Quantity::Gap as usize] || self.needs_martingale() || self.detail
    }

    pub(super) fn needs_martingale(&self) -> bool {
        self.has(Quantity::Martingale) || self.has(Quantity::Compensated)
    }

    pub(super) fn proved_theorems(
        &self,
        prepared: &PreparedMethod,
    ) -> impl Iterator<Item = &'static Theorem> {
        let (one, all) = match self.proofs {
            Proofs::None => (None, &[][..]),
            Proofs::Of(id) => (theory::about(&prepared.method).find(|theorem| theorem.id == id), &[][..]),
            Proofs::AllThatHold => (None, &prepared.bounds[..]),
        };
        one.into_iter().chain(all.iter().copied()).filter(|theorem| !theorem.chain.is_empty())
    }

    pub(super) fn proves(&self, prepared: &PreparedMethod) -> bool {
        self.proved_theorems(prepared).next().is_some()
    }

    /// The places in `prepared.bounds` of the bounds that are checked at every step.
    pub(super) fn watched(&self, prepared: &PreparedMethod) -> Vec<usize> {
        let is_watched = |&index: &usize| {
            let bound = prepared.bounds[index];
            bound.kind.counts_seeds() && self.crossings[bound.quantity as usize]
        };
        (0..prepared.bounds.len()).filter(is_watched).collect()
    }
}
