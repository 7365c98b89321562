//! SGD with dropout (Srivastava et al. 2014).
//!
//! Each step draws m with independent entries, 1 with probability p and otherwise 0. In place of g,
//! dropout on the gradient uses m∘g(w)/p, and dropout on the parameters uses m∘g(m∘w/p)/p.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, Track};
use crate::math::Point;
use crate::method::code::{Taken, Value};
use crate::method::oracle::masks;
use crate::method::{Average, Code, Mask, Oracle, Output, Parts, StepSpec};
use crate::text::text;
use serde::Serialize;

/// SGD that sets coordinates to zero at random.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DropoutSgd {
    pub step: StepSpec,
    pub mask: Mask,
    /// p.
    pub keep: f64,
    /// None outputs the last iterate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<Average>,
}

impl DropoutSgd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        let masks = [("gradient", Mask::Gradient), ("parameters", Mask::Parameters)];
        Ok(Self {
            step: StepSpec::read(object, StepSpec::DECAYING)?,
            mask: object.field("mask").choice_or(Mask::Gradient, &masks)?,
            keep: object
                .field("keep")
                .slider(Track::Linear { min: 0.05, max: 1.0, spacing: 0.01 })
                .number(0.5, 0.001..=1.0)?,
            average: object.field("average").choice(&Average::NAMES)?,
        })
    }
}

impl MethodDescriptor for DropoutSgd {
    fn parts(&self) -> Parts {
        let Self { step, mask, keep, average } = self.clone();
        Parts {
            oracle: if keep < 1.0 { Oracle::Dropout { mask, keep } } else { Oracle::Gradient },
            output: average.map_or(Output::Last, Output::Average),
            ..Parts::sgd(step)
        }
    }

    fn code(&self, code: &mut Code) {
        let Taken { call, from, gradient, .. } = code.taken;
        code.each_step();
        code.average();
        if self.keep < 1.0 {
            let scaled = masks(call, self.keep, 1)[0].lane(0);
            code.setting("p", self.keep);
            code.line("mask", "m").after(text!("code-keyword.draw")).gives(scaled.min(Point::ONE));
            if self.mask == Mask::Parameters {
                code.line("masked-parameters", r"u \gets m \odot w/p").gives(Value::place(from * scaled));
                code.sample("u", from * scaled);
            } else {
                code.sample("w", from);
            }
            code.line("masked-gradient", r"g \gets m \odot g/p").gives(gradient);
            code.compare();
        } else {
            code.gradient();
        }
        code.descend("g");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn name_variant(&self) -> Option<&'static str> {
        Some(match self.mask {
            Mask::Gradient => "gradient",
            Mask::Parameters => "parameters",
        })
    }
}
