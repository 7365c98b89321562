//! One item of a scenario's `methods`: a method, and the fields that every kind of method has.

use super::MethodSpec;
use crate::field::{Field, Object, limits};
use crate::problem::learning::{Sampling, read_batch};
use crate::problem::objective::ObjectiveSpec;
use crate::problem::objective::kinds::Batches;
use crate::text::message;
use crate::{Error, Result};
use serde::Serialize;
use serde_json::json;
use std::ops::{Deref, DerefMut};

/// A method in a scenario. A [`MethodSpec`], or the struct of any kind, converts with `into`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MethodEntry {
    #[serde(flatten)]
    pub spec: MethodSpec,
    /// Its name on the pictures. Left out, it is named by its kind and by the settings that set it apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Its own batch size, in place of the objective's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batch: Option<u32>,
    /// Its own sampling, in place of the objective's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sampling: Option<Sampling>,
}

impl MethodEntry {
    pub(crate) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            spec: MethodSpec::read(object)?,
            label: object.field("label").optional(read_label)?,
            batch: object.field("batch").optional(read_batch)?,
            sampling: object.field("sampling").choice(&Sampling::NAMES)?,
        })
    }

    /// Its batch size and sampling: its own, or else the objective's. None if the objective has no examples.
    pub(crate) fn batches(&self, objective: &ObjectiveSpec) -> Option<Batches> {
        let Batches { size, sampling, rows } = objective.descriptor().batches()?;
        Some(Batches { size: self.batch.unwrap_or(size), sampling: self.sampling.unwrap_or(sampling), rows })
    }

    /// Checks its own batch size and sampling against the objective, whose rows must be filled in.
    pub(crate) fn check_batches(&self, objective: &ObjectiveSpec) -> Result<()> {
        let field = match (self.batch, self.sampling) {
            (None, None) => return Ok(()),
            (Some(_), _) => "batch",
            (None, Some(_)) => "sampling",
        };
        let (Some(own), Some(shared)) = (self.batches(objective), objective.descriptor().batches()) else {
            return Err(Error::new(field, message!("error-batch-needs-examples")));
        };
        if !self.descriptor().parts().noisy {
            return Err(Error::new(field, message!("error-batch-unused", method = self.name())));
        }
        // Fresh examples minimize another risk, and all methods of a scenario share one optimum.
        if (own.sampling == Sampling::Fresh) != (shared.sampling == Sampling::Fresh) {
            return Err(Error::new("sampling", message!("error-fresh-for-some")));
        }
        own.sampling.check_batch("batch", own.size, own.rows)
    }
}

/// A label is drawn on one line, and is written into SVG, which cannot hold these characters.
fn read_label(field: &Field) -> Result<String> {
    let is_unprintable = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let label = field.text(limits::LABEL)?;
    field.record(|| json!({ "pattern": r"^(?!\s*$)[^\x00-\x1f\x7f-\x9f\ufffe\uffff]+$" }));
    if field.is_given() && (label.trim().is_empty() || label.contains(is_unprintable)) {
        return Err(field.error(message!("error-label")));
    }
    Ok(label.into())
}

impl<Spec: Into<MethodSpec>> From<Spec> for MethodEntry {
    fn from(spec: Spec) -> Self {
        Self { spec: spec.into(), label: None, batch: None, sampling: None }
    }
}

impl Deref for MethodEntry {
    type Target = MethodSpec;

    fn deref(&self) -> &MethodSpec {
        &self.spec
    }
}

impl DerefMut for MethodEntry {
    fn deref_mut(&mut self) -> &mut MethodSpec {
        &mut self.spec
    }
}
