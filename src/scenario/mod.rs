//! What a user writes: one value that describes a whole experiment.

mod settings;

pub use settings::{ConstantStyle, Settings, VERSION};

use crate::field::{Field, limits, parse};
use crate::problem::ProblemSpec;
use crate::problem::objective::{DataSpec, ObjectiveSpec};
use crate::text::message;
use crate::{Error, Result};
use serde::Serialize;
use serde_json::{Value, json};
use std::ops::Deref;

/// [`Settings`] that have been checked. They can be read, but not changed in place.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scenario(Settings);

impl Scenario {
    /// Refuses the same values as [`from_json`](Self::from_json), with the same errors.
    pub fn new(settings: Settings) -> Result<Self> {
        // The reader knows every range, so the settings go through it. A table's rows stay out, for speed.
        Self::read(&json!(settings.without_rows()), settings.objective.table())
    }

    /// Fields that are left out get their defaults.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_value(&parse(text, "scenario")?)
    }

    pub fn from_value(value: &Value) -> Result<Self> {
        Self::read(value, None)
    }

    /// A copy with a change, which is checked again.
    pub fn with(&self, change: impl FnOnce(&mut Settings)) -> Result<Self> {
        let mut settings = self.0.clone();
        change(&mut settings);
        Self::new(settings)
    }

    /// Like `from_json`, but a `data` objective with neither features nor targets keeps this
    /// scenario's, so that a long table need not be written and read again for every change.
    #[doc(hidden)]
    pub fn followed_by(&self, text: &str) -> Result<Self> {
        Self::read(&parse(text, "scenario")?, self.objective.table())
    }

    /// Like `from_json`, with a `data` objective's rows given as numbers: u₁, u₂, z in turn.
    #[doc(hidden)]
    pub fn with_rows(text: &str, rows: &[f64]) -> Result<Self> {
        Self::read(&parse(text, "scenario")?, Some(&DataSpec::of_rows(rows)))
    }

    fn read(value: &Value, rows: Option<&DataSpec>) -> Result<Self> {
        Self::completed(Field::root(value).object(Settings::read)?, rows)
    }

    /// Checks what `Settings::read` gave, field against field. A table with no rows takes those of `rows`.
    pub(crate) fn completed(mut settings: Settings, rows: Option<&DataSpec>) -> Result<Self> {
        if let ObjectiveSpec::Data(data) = &mut settings.objective {
            data.complete(rows)?;
        }
        let Settings { seeds, steps, ref methods, ref objective, .. } = settings;
        let mut batches = 0;
        for (index, method) in methods.iter().enumerate() {
            method.check_batches(objective).map_err(|error| error.inside(&format!("methods[{index}]")))?;
            batches += method.batches(objective).map_or(1, |own| own.size as usize);
        }
        let gradients = f64::from(seeds) * f64::from(steps) * batches as f64;
        if gradients > limits::GRADIENTS {
            let id =
                if batches > methods.len() { "error-too-many-batches" } else { "error-too-many-gradients" };
            let [gradients, limit] = [gradients, limits::GRADIENTS].map(|count| (count as u64).to_string());
            return Err(Error::new("steps", message!(id, gradients = gradients, limit = limit)));
        }
        Ok(Self(settings))
    }
}

impl Settings {
    pub(crate) fn without_rows(&self) -> Self {
        let mut copy = self.clone();
        if let ObjectiveSpec::Data(data) = &mut copy.objective {
            (data.features, data.targets) = Default::default();
        }
        copy
    }
}

impl Deref for Scenario {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.0
    }
}

impl From<Scenario> for Settings {
    fn from(scenario: Scenario) -> Self {
        scenario.0
    }
}

impl<'a> From<&'a Scenario> for ProblemSpec<'a> {
    fn from(scenario: &'a Scenario) -> Self {
        let Settings { ref objective, noise, domain, penalty, start, .. } = scenario.0;
        Self { objective, noise, domain, penalty, start: start.into() }
    }
}
