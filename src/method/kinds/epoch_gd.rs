//! Epoch-GD (Hazan and Kale 2011).
//!
//! Epoch k = 1, 2, … makes 2^(k+1) projected steps of size 2^(1−k)/λ. The mean of the points at
//! which it asked for gradients is its output, and starts the next epoch.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, POSITIVE, Track};
use crate::method::code::{ArrowKind, Taken, Value};
use crate::method::{Code, Output, Parts, Schedule, ScheduleSpec, StepSpec, epoch};
use serde::Serialize;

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
            output: Output::EpochMean,
            ..Parts::with_schedule(ScheduleSpec::Epochs { lambda: self.lambda })
        }
    }

    fn code(&self, code: &mut Code) {
        let Taken { from, landed, to, sum, output: [z_before, z], .. } = code.taken;
        let k = epoch::finished(code.t() - 1) + 1;
        let (j, length, eta) = (code.t() - epoch::end(k - 1), epoch::length(k), code.step.eta);
        // The engine keeps the epoch's sum, which the restart empties.
        let mean = if j == length { z } else { code.problem.optimum.point + sum / f64::from(j) };
        let mean_before = if j == 1 { z_before } else { mean + (mean - from) / f64::from(j - 1) };
        if let Schedule::Epochs { lambda } = code.method.schedule {
            code.setting(r"\lambda", lambda);
        }
        code.variable(r"\bar w", "w_1", Value::place(mean_before));
        code.variable("z", "w_1", Value::place(z_before));

        code.runs = j == 1;
        code.repeat("epochs", r"k = 1, 2, \dots", k);
        code.line("epoch-length", r"T \gets 2^{k+1}").gives(Value::Count(length));
        code.line("epoch-step-size", r"\eta \gets 4/(\lambda T)").gives(eta);

        code.runs = true;
        code.repeat("epoch-steps", r"j = 1, \dots, T", j);
        code.move_average("epoch-average", r"\bar w \gets \bar w + (w - \bar w)/j", [mean_before, mean]);
        code.gradient();
        code.descend("g");
        code.depth -= 1;

        code.runs = j == length;
        let restart = code.line("restart", r"w \gets z \gets \bar w");
        if j == length {
            restart.moves(ArrowKind::Restart, landed, to);
        }
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        None
    }

    fn color_slot(&self) -> Option<usize> {
        Some(2)
    }
}
