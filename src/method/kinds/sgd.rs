//! Stochastic gradient descent (Robbins and Monro 1951).
//!
//! w ← Proj(w − η·g). The output is the last iterate.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::{Code, Parts, StepSpec};
use serde::Serialize;

/// Stochastic gradient descent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sgd {
    pub step: StepSpec,
}

impl Sgd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self { step: StepSpec::read(object, StepSpec::DECAYING)? })
    }
}

impl MethodDescriptor for Sgd {
    fn parts(&self) -> Parts {
        Parts::sgd(self.step.clone())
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
        Some(0)
    }
}
