//! The heavy ball method (Polyak 1964).
//!
//! m ← β·m + g, then w ← Proj(w − η·m).

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::direction::{BETA, RunningSum, SHORT_MEMORY};
use crate::method::{Code, Coefficients, Parts, StepSpec};
use serde::Serialize;

/// SGD with momentum.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeavyBall {
    pub step: StepSpec,
    /// β.
    pub momentum: f64,
}

impl HeavyBall {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::SMALL)?,
            momentum: object.field("momentum").slider(SHORT_MEMORY).number(0.9, BETA)?,
        })
    }
}

impl MethodDescriptor for HeavyBall {
    fn parts(&self) -> Parts {
        Parts::sgd(self.step.clone())
    }

    fn code(&self, code: &mut Code) {
        let [[before, _], [m, _]] = code.memory();
        code.each_step();
        code.setting(r"\beta", self.momentum);
        code.variable("m", "0", before);
        code.gradient();
        code.line("momentum", r"m \gets \beta\,m + g").gives(m);
        code.descend("m");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn direction(&self, _: u32) -> Option<Coefficients> {
        Some(Coefficients {
            m: RunningSum::decaying(self.momentum),
            of_gradient: 0.0,
            of_m: 1.0,
            scaling: None,
        })
    }
}
