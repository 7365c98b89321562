//! AdaGrad (Duchi, Hazan and Singer 2011).
//!
//! v ← v + g², then w ← Proj(w − η·g/(√v + ε)), for each coordinate.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, POSITIVE};
use crate::method::direction::{RunningSum, Scaling};
use crate::method::{Code, Coefficients, Parts, StepSpec};
use serde::Serialize;

/// SGD that divides by the root of the sum of squared gradients.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Adagrad {
    pub step: StepSpec,
    /// ε.
    pub epsilon: f64,
}

impl Adagrad {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::CONSTANT)?,
            epsilon: object.field("epsilon").number(1e-8, POSITIVE)?,
        })
    }
}

impl MethodDescriptor for Adagrad {
    fn parts(&self) -> Parts {
        Parts::sgd(self.step.clone())
    }

    fn code(&self, code: &mut Code) {
        let [[_, before], [_, v]] = code.memory();
        code.each_step();
        code.setting(r"\varepsilon", self.epsilon);
        code.variable("v", "0", before);
        code.gradient();
        code.line("squares", r"v \gets v + g^2").gives(v);
        code.descend(r"g/(\sqrt v + \varepsilon)");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn direction(&self, _: u32) -> Option<Coefficients> {
        Some(Coefficients::scaled(Scaling { v: RunningSum::decaying(1.0), of_v: 1.0, epsilon: self.epsilon }))
    }
}
