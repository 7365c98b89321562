//! A method that its user types as a few assignments. docs/rules.md describes them.
//!
//! The assignments run in order, then w ← Proj(w). No theorem about the steps of SGD applies.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::formula::MAX_CHARACTERS;
use crate::method::{Average, Code, Output, Parts, StepSpec, typed};
use serde::Serialize;
use serde_json::json;

const SGD: &str = "w = w - eta g";

/// A typed update rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Custom {
    /// The assignments, one on each line.
    pub update: String,
    pub step: StepSpec,
    /// None outputs the last iterate, or the last value of `output`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<Average>,
}

impl Custom {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        let field = object.field("update");
        let update =
            field.optional(|field| field.checked_text(|text| typed::parse(text, field.path()).map(drop)))?;
        field.record(|| json!({ "default": SGD, "maxLength": MAX_CHARACTERS }));
        Ok(Self {
            update: update.unwrap_or(SGD).into(),
            step: StepSpec::read(object, StepSpec::DECAYING)?,
            average: object.field("average").choice(&Average::NAMES)?,
        })
    }
}

impl MethodDescriptor for Custom {
    fn parts(&self) -> Parts {
        Parts { output: self.average.map_or(Output::Last, Output::Average), ..Parts::sgd(self.step.clone()) }
    }

    fn code(&self, code: &mut Code) {
        code.each_step();
        code.typed_rule();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn typed_rule(&self) -> Option<&str> {
        Some(&self.update)
    }
}
