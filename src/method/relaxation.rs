//! The share κ_k of the way that a proximal step goes.

use super::formula_schedule::{FormulaSchedule, read_formula};
use crate::field::{Object, Track, limits};
use crate::text::{exact, message, rounded};
use crate::{Error, Result};
use serde::Serialize;

/// The relaxation κ_k.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum RelaxationSpec {
    Constant(f64),
    /// κ_k is c times a formula in k and T.
    Formula {
        formula: String,
        c: f64,
    },
}

impl From<f64> for RelaxationSpec {
    fn from(kappa: f64) -> Self {
        Self::Constant(kappa)
    }
}

impl RelaxationSpec {
    /// Reads a method's field `relaxation`.
    pub(super) fn read(method: &mut Object) -> Result<Self> {
        let shares = || limits::SMALLEST..=1.0;
        let field = method.field("relaxation").slider(Track::Linear { min: 0.05, max: 1.0, spacing: 0.01 });
        field.number_or_object(1.0, shares(), |object| {
            Ok(Self::Formula { formula: read_formula(object)?, c: object.field("c").number(1.0, shares())? })
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Relaxation {
    Constant(f64),
    Formula(FormulaSchedule),
}

impl Relaxation {
    pub(super) fn new(spec: RelaxationSpec, horizon: u32) -> Result<Self> {
        let schedule = match spec {
            RelaxationSpec::Constant(kappa) => return Ok(Self::Constant(kappa)),
            RelaxationSpec::Formula { formula, c } => FormulaSchedule::new(&formula, c, horizon)?,
        };
        let (largest, k) =
            (rounded(schedule.c * schedule.survey().largest, 12), schedule.survey().largest_at);
        if largest > 1.0 {
            let message = message!(
                "error-relaxation-above-one",
                k = k.to_string(),
                value = crate::text::localized(exact(largest))
            );
            return Err(Error::new("formula", message));
        }
        Ok(Self::Formula(schedule))
    }

    pub fn at(&self, k: u32) -> f64 {
        match self {
            Self::Constant(kappa) => *kappa,
            Self::Formula(schedule) => schedule.at(k).min(1.0),
        }
    }

    /// κ, if it is the same at every step.
    pub fn constant(&self) -> Option<f64> {
        let varies = self.formula().is_some_and(|own| own.power().is_none_or(|power| power.alpha != 0.0));
        (!varies).then(|| self.at(1))
    }

    /// Whether any step goes only part of the way.
    pub fn is_used(&self) -> bool {
        self.constant() != Some(1.0)
    }

    pub fn formula(&self) -> Option<&FormulaSchedule> {
        if let Self::Formula(schedule) = self { Some(schedule) } else { None }
    }
}
