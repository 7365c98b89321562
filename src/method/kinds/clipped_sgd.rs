//! SGD with gradient clipping (Gorbunov et al. 2020).
//!
//! g ← g·min(1, τ/|g|), then w ← Proj(w − η·g).

use super::{MethodDescriptor, SweptField};
use crate::Result;
use crate::field::{Object, POSITIVE, Track};
use crate::math::{LANES, Lanes, Point, Points};
use crate::method::code::{ArrowKind, Taken};
use crate::method::{Average, Code, Correct, Output, Parts, StepSpec};
use crate::problem::Problem;
use crate::random::Call;
use serde::Serialize;

/// SGD that shortens every gradient that is longer than a threshold.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ClippedSgd {
    pub step: StepSpec,
    /// τ.
    pub threshold: f64,
    /// None outputs the last iterate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<Average>,
}

impl ClippedSgd {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::DECAYING)?,
            threshold: object
                .field("threshold")
                .slider(Track::Logarithmic { min: 0.01, max: 1000.0 })
                .number(5.0, POSITIVE)?,
            average: object.field("average").choice(&Average::NAMES)?,
        })
    }

    /// For a gradient whose squared length may overflow.
    fn clipped(&self, g: Point) -> Point {
        g * (self.threshold / libm::hypot(g.x, g.y)).min(1.0)
    }
}

impl Correct for ClippedSgd {
    fn apply(&self, _: &Problem, _: Call, _: &[Points], _: &mut Vec<Points>, gradients: &mut [Points]) {
        for g in gradients {
            *g = if g.length_squared().is_finite().all() {
                g.clamp_length(Lanes::splat(self.threshold))
            } else {
                Points::pack(&std::array::from_fn::<_, LANES, _>(|lane| self.clipped(g.lane(lane))))
            };
        }
    }

    fn is_unbiased(&self) -> bool {
        false
    }
}

impl MethodDescriptor for ClippedSgd {
    fn parts(&self) -> Parts {
        Parts { output: self.average.map_or(Output::Last, Output::Average), ..Parts::sgd(self.step.clone()) }
    }

    fn code(&self, code: &mut Code) {
        let Taken { from, gradient, direction, .. } = code.taken;
        let ([long, short], radius) =
            ([gradient, direction].map(|g| code.along(g)), code.step.eta * self.threshold);
        code.each_step();
        code.setting(r"\tau", self.threshold);
        code.average();
        code.gradient();
        let line = code.line("clip", r"g \gets g\,\min(1, \tau/\lVert g \rVert)");
        line.gives(direction).draws_circle(from, radius);
        if long != short {
            line.draws(ArrowKind::Clip, long, short);
        }
        code.descend("g");
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn swept_field(&mut self) -> Option<SweptField<'_>> {
        let typical =
            |problem: &Problem| problem.subgradient(problem.start).length() + problem.noise.scale().length();
        Some(SweptField { name: "threshold", value: &mut self.threshold, typical })
    }

    fn correction(&self) -> Option<&dyn Correct> {
        Some(self)
    }

    fn name_variant(&self) -> Option<&'static str> {
        self.average.map(|_| "averaged")
    }

    fn color_slot(&self) -> Option<usize> {
        Some(2)
    }
}
