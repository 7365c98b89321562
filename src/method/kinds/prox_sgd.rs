//! Proximal SGD (Rosasco, Villa and Vũ 2014).
//!
//! y = prox(w − η·g), then w ← (1 − κ)·w + κ·y. The gradient g leaves out the penalty.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::{Average, Code, Output, Parts, RelaxationSpec, StepSpec, Update};
use serde::Serialize;

/// Proximal SGD.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ProxSgd {
    pub step: StepSpec,
    pub relaxation: RelaxationSpec,
    /// Only `StepWeighted` is allowed. None outputs the last iterate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<Average>,
}

impl ProxSgd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::DECAYING)?,
            relaxation: RelaxationSpec::read(object)?,
            average: object.field("average").choice(&[("step-weighted", Average::StepWeighted)])?,
        })
    }
}

impl MethodDescriptor for ProxSgd {
    fn parts(&self) -> Parts {
        Parts {
            update: Update::Proximal,
            relaxation: self.relaxation.clone(),
            output: self.average.map_or(Output::Last, |_| Output::ShiftedAverage),
            ..Parts::sgd(self.step.clone())
        }
    }

    fn code(&self, code: &mut Code) {
        code.each_step();
        code.gradient();
        code.descend("g");
        code.average();
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn shares_step_with_sgd(&self) -> bool {
        true
    }

    fn name_variant(&self) -> Option<&'static str> {
        self.average.map(|_| "averaged")
    }

    fn color_slot(&self) -> Option<usize> {
        Some(3)
    }
}
