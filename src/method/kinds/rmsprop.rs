//! RMSProp (Tieleman and Hinton 2012).
//!
//! v ← β·v + (1 − β)·g², then w ← Proj(w − η·g/(√v + ε)), for each coordinate.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, POSITIVE};
use crate::method::direction::{BETA, LONG_MEMORY, RunningSum, Scaling};
use crate::method::{Code, Coefficients, Parts, StepSpec};
use serde::Serialize;

/// SGD that divides by the root of a running mean of squared gradients.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rmsprop {
    pub step: StepSpec,
    /// β.
    pub decay: f64,
    /// ε.
    pub epsilon: f64,
}

impl Rmsprop {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::SMALL)?,
            decay: object.field("decay").slider(LONG_MEMORY).number(0.99, BETA)?,
            epsilon: object.field("epsilon").number(1e-8, POSITIVE)?,
        })
    }
}

impl MethodDescriptor for Rmsprop {
    fn parts(&self) -> Parts {
        Parts::sgd(self.step.clone())
    }

    fn code(&self, code: &mut Code) {
        let [[_, before], [_, v]] = code.memory();
        code.each_step();
        code.setting(r"\beta", self.decay);
        code.setting(r"\varepsilon", self.epsilon);
        code.variable("v", "0", before);
        code.gradient();
        code.line("second-moment", r"v \gets \beta\,v + (1 - \beta)\,g^2").gives(v);
        code.descend(r"g/(\sqrt v + \varepsilon)");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn direction(&self, _: u32) -> Option<Coefficients> {
        Some(Coefficients::scaled(Scaling {
            v: RunningSum::mean(self.decay),
            of_v: 1.0,
            epsilon: self.epsilon,
        }))
    }
}
