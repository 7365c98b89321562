//! Epoch-GD (Hazan and Kale 2011).
//!
//! Epoch k = 1, 2, … makes 2^(k+1) projected steps of size 2^(1−k)/λ. The mean of the points at
//! which it asked for gradients is its output, and starts the next epoch.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, POSITIVE, Track};
use crate::method::code::Value;
use crate::method::{Code, Epochs, Output, Parts, Schedule, ScheduleSpec, StepSpec};
use serde::Serialize;

const EPOCHS: Epochs = Epochs::Doubling;

/// SGD in epochs, each with twice as many steps as the last, of half the size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct EpochGd {
    /// The strong convexity that it assumes. None takes the problem's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lambda: Option<f64>,
}

impl EpochGd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            lambda: object
                .field("lambda")
                .slider(Track::Logarithmic { min: 0.01, max: 100.0 })
                .optional_number(POSITIVE)?,
        })
    }
}

impl MethodDescriptor for EpochGd {
    fn parts(&self) -> Parts {
        Parts {
            output: Output::EpochMean(EPOCHS),
            ..Parts::with_schedule(ScheduleSpec::Epochs { lambda: self.lambda })
        }
    }

    fn code(&self, code: &mut Code) {
        let (k, eta) = (EPOCHS.place_of(code.t()).0, code.step.eta);
        if let Schedule::Epochs { lambda } = code.method.schedule {
            code.setting(r"\lambda", lambda);
        }
        code.each_epoch(EPOCHS);
        code.line("epoch-length", r"T \gets 2^{k+1}").gives(Value::Count(EPOCHS.length(k)));
        code.line("epoch-step-size", r"\eta \gets 4/(\lambda T)").gives(eta);
        code.each_step_of_epoch(EPOCHS, "T");
        code.gradient();
        code.descend("g");
        code.restart(EPOCHS);
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        None
    }

    fn color_slot(&self) -> Option<usize> {
        Some(2)
    }
}
