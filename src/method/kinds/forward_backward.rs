//! Forward–backward splitting (Lions and Mercier 1979).
//!
//! w ← prox(w − η·f′(w)), with the exact gradient of the objective alone.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::{Code, Parts, StepSpec, Update};
use serde::Serialize;

/// Proximal gradient descent, with no noise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ForwardBackward {
    pub step: StepSpec,
}

impl ForwardBackward {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self { step: StepSpec::read(object, StepSpec::CONSTANT)? })
    }
}

impl MethodDescriptor for ForwardBackward {
    fn parts(&self) -> Parts {
        Parts { noisy: false, update: Update::Proximal, ..Parts::sgd(self.step.clone()) }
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
        Some(5)
    }
}
