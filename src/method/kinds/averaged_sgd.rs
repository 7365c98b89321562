//! Averaged SGD (Nemirovski and Yudin 1983; Polyak and Juditsky 1992).
//!
//! w ← Proj(w − η·g). The output is a weighted average of the iterates.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::{Average, Code, Output, Parts, StepSpec};
use serde::Serialize;

/// SGD whose output is an average of its iterates.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AveragedSgd {
    pub step: StepSpec,
    pub average: Average,
}

impl AveragedSgd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::DECAYING)?,
            average: object.field("average").choice_or(Average::Uniform, &Average::NAMES)?,
        })
    }
}

impl MethodDescriptor for AveragedSgd {
    fn parts(&self) -> Parts {
        Parts { output: Output::Average(self.average), ..Parts::sgd(self.step.clone()) }
    }

    fn code(&self, code: &mut Code) {
        code.each_step();
        code.average();
        code.gradient();
        code.descend("g");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn shares_step_with_sgd(&self) -> bool {
        true
    }

    fn name_variant(&self) -> Option<&'static str> {
        match self.average {
            Average::Uniform => None,
            Average::StepWeighted => Some("step-weighted"),
            Average::TWeighted => Some("t-weighted"),
            Average::Suffix => Some("suffix"),
        }
    }

    fn color_slot(&self) -> Option<usize> {
        Some(1)
    }
}
