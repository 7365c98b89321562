//! A change that a method makes to each sampled gradient before it steps along it.
//!
//! The result is the method's g. So its noise is whatever is left of g − F′(w), and the theorems
//! about SGD do not apply to it.

use super::{Method, MethodSpec};
use crate::math::Points;
use crate::problem::Problem;
use crate::random::Call;

pub(crate) trait Correct {
    /// Changes the gradients that were sampled at a block of points. `kept` starts empty, and
    /// holds whatever the block needs at a later step.
    fn apply(
        &self,
        problem: &Problem,
        call: Call,
        at: &[Points],
        kept: &mut Vec<Points>,
        gradients: &mut [Points],
    );

    /// Whether the mean of g stays the same.
    fn is_unbiased(&self) -> bool;

    /// Whether it uses gradients from earlier steps.
    fn has_memory(&self) -> bool {
        false
    }

    /// How many more single-example gradients it computes in a step, on average.
    fn extra_gradients(&self, _: &Problem) -> f64 {
        0.0
    }
}

/// The correction of a method whose descriptor has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction(MethodSpec);

impl Correction {
    pub fn of(spec: &MethodSpec) -> Option<Self> {
        spec.descriptor().correction().map(|_| Self(spec.clone()))
    }

    /// The method's settings, for the theorems about it.
    pub fn spec(&self) -> &MethodSpec {
        &self.0
    }

    pub(crate) fn rule(&self) -> &dyn Correct {
        self.0.descriptor().correction().expect("only a method with a correction has one made")
    }
}

impl Method {
    pub fn has_biased_correction(&self) -> bool {
        self.correction.as_ref().is_some_and(|correction| !correction.rule().is_unbiased())
    }
}
