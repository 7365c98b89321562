//! Zero-order SGD (Nesterov 2011).
//!
//! w ← Proj(w − η·g) with g = u·(F(w + h·u) − F(w))/h, where u is standard normal.
//! The output is a weighted average of the iterates.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, POSITIVE, Track};
use crate::math::Points;
use crate::method::code::{ArrowKind, Taken};
use crate::method::oracle::directions;
use crate::method::{Average, Code, Oracle, Output, Parts, StepSpec};
use crate::text::text;
use serde::Serialize;

/// SGD that estimates each gradient from two values of the function.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ZeroOrder {
    pub step: StepSpec,
    /// h.
    pub smoothing: f64,
    pub average: Average,
}

impl ZeroOrder {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::DECAYING)?,
            smoothing: object
                .field("smoothing")
                .slider(Track::Logarithmic { min: 1e-4, max: 1.0 })
                .number(0.01, POSITIVE)?,
            average: object.field("average").choice_or(Average::StepWeighted, &Average::NAMES)?,
        })
    }
}

impl MethodDescriptor for ZeroOrder {
    fn parts(&self) -> Parts {
        Parts {
            noisy: false,
            oracle: Oracle::Values { smoothing: self.smoothing },
            output: Output::Average(self.average),
            ..Parts::sgd(self.step.clone())
        }
    }

    fn code(&self, code: &mut Code) {
        let Taken { call, from, gradient, .. } = code.taken;
        let u = directions(call, 1)[0].lane(0);
        let probe = from + u * self.smoothing;
        let [here, there] = [from, probe].map(|w| code.problem.values(&[Points::splat(w)])[0].to_array()[0]);
        code.each_step();
        code.setting("h", self.smoothing);
        code.average();
        code.line("direction", "u").after(text!("code-keyword.draw")).gives(u);
        code.line("probe", r"y \gets w + h\,u").moves(ArrowKind::Probe, from, probe);
        code.line("difference", r"\Delta \gets F(y) - F(w)").gives(there - here);
        code.line("estimate", r"g \gets u\,\Delta/h").gives(gradient);
        code.compare();
        code.descend("g");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }
}
