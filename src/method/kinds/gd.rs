//! Projected gradient descent (Cauchy 1847; Goldstein 1964).
//!
//! w ← Proj(w − η·F′(w)), with the exact gradient.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::{Code, Parts, StepSpec};
use serde::Serialize;

/// Gradient descent, with no noise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gd {
    pub step: StepSpec,
}

impl Gd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self { step: StepSpec::read(object, StepSpec::CONSTANT)? })
    }
}

impl MethodDescriptor for Gd {
    fn parts(&self) -> Parts {
        Parts { noisy: false, ..Parts::sgd(self.step.clone()) }
    }

    fn code(&self, code: &mut Code) {
        code.each_step();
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

    fn color_slot(&self) -> Option<usize> {
        Some(4)
    }
}
