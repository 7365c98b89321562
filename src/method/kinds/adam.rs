//! Adam (Kingma and Ba 2015).
//!
//! m ← β₁·m + (1 − β₁)·g and v ← β₂·v + (1 − β₂)·g², for each coordinate.
//! Then w ← Proj(w − η·m̂/(√v̂ + ε)), where m̂ = m/(1 − β₁ᵏ) and v̂ = v/(1 − β₂ᵏ).

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, POSITIVE};
use crate::method::direction::{BETA, LONG_MEMORY, RunningSum, SHORT_MEMORY, Scaling};
use crate::method::{Code, Coefficients, Parts, StepSpec};
use serde::Serialize;

/// RMSProp with momentum, corrected for starting from zero.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Adam {
    pub step: StepSpec,
    /// β₁.
    pub beta1: f64,
    /// β₂.
    pub beta2: f64,
    /// ε.
    pub epsilon: f64,
}

impl Adam {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::SMALL)?,
            beta1: object.field("beta1").slider(SHORT_MEMORY).number(0.9, BETA)?,
            beta2: object.field("beta2").slider(LONG_MEMORY).number(0.999, BETA)?,
            epsilon: object.field("epsilon").number(1e-8, POSITIVE)?,
        })
    }
}

fn correction(beta: f64, k: u32) -> f64 {
    1.0 / (1.0 - libm::pow(beta, k.into()))
}

impl MethodDescriptor for Adam {
    fn parts(&self) -> Parts {
        Parts::sgd(self.step.clone())
    }

    fn code(&self, code: &mut Code) {
        let ([[m_before, v_before], [m, v]], t) = (code.memory(), code.t());
        code.each_step();
        code.setting(r"\beta_1", self.beta1);
        code.setting(r"\beta_2", self.beta2);
        code.setting(r"\varepsilon", self.epsilon);
        code.variable("m", "0", m_before);
        code.variable("v", "0", v_before);
        code.gradient();
        code.line("first-moment", r"m \gets \beta_1 m + (1 - \beta_1)\,g").gives(m);
        code.line("second-moment", r"v \gets \beta_2 v + (1 - \beta_2)\,g^2").gives(v);
        code.line("correction", r"\hat m \gets m/(1 - \beta_1^t)").gives(m * correction(self.beta1, t));
        code.line("correction", r"\hat v \gets v/(1 - \beta_2^t)").gives(v * correction(self.beta2, t));
        code.descend(r"\hat m/(\sqrt{\hat v} + \varepsilon)");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn direction(&self, k: u32) -> Option<Coefficients> {
        Some(Coefficients {
            m: RunningSum::mean(self.beta1),
            of_gradient: 0.0,
            of_m: correction(self.beta1, k),
            scaling: Some(Scaling {
                v: RunningSum::mean(self.beta2),
                of_v: correction(self.beta2, k),
                epsilon: self.epsilon,
            }),
        })
    }

    fn color_slot(&self) -> Option<usize> {
        Some(6)
    }
}
