//! The stochastic variance reduced gradient method (Johnson and Zhang 2013).
//!
//! An epoch starts at the snapshot z, and computes the gradient f′(z) of the whole training set.
//! It makes m projected steps along f_i′(w) − f_i′(z) + f′(z). The mean of the points at which they
//! began is the output and the next snapshot. Added noise is drawn once a step, so it does not cancel.

use super::MethodDescriptor;
use crate::Result;
use crate::field::{Object, Track, limits};
use crate::math::Points;
use crate::method::code::{ArrowKind, Taken, Value};
use crate::method::{Code, Correct, Epochs, Output, Parts, StepSpec};
use crate::problem::Problem;
use crate::random::Call;
use serde::Serialize;

/// SGD that takes most of the noise out of each gradient, by comparing it with that at a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Svrg {
    pub step: StepSpec,
    /// m, the steps between two snapshots.
    pub inner: u32,
}

impl Svrg {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self {
            step: StepSpec::read(object, StepSpec::SMALL)?,
            inner: object
                .field("inner")
                .slider(Track::Logarithmic { min: 10.0, max: 10_000.0 })
                .integer(200, 1..=limits::STEPS)?,
        })
    }
}

impl Correct for Svrg {
    /// It keeps a column of z, and then one of −f′(z).
    fn apply(
        &self,
        problem: &Problem,
        call: Call,
        at: &[Points],
        kept: &mut Vec<Points>,
        gradients: &mut [Points],
    ) {
        let Some(sampler) = problem.sampler() else { return };
        let mut column = vec![Points::ZERO; at.len()];
        if (call.k - 1).is_multiple_of(self.inner) {
            problem.objective.gradients(at, &column.clone(), &mut column);
            *kept = at.iter().copied().chain(column.iter().map(|&full| Points::ZERO - full)).collect();
        }
        // The same call draws the same batch, so this is that batch's noise at z.
        let (snapshots, negated_gradients) = kept.split_at(at.len());
        sampler.gradients(call, snapshots, negated_gradients, &mut column);
        gradients.iter_mut().zip(column).for_each(|(g, noise)| *g = *g - noise);
    }

    fn is_unbiased(&self) -> bool {
        true
    }

    fn has_memory(&self) -> bool {
        true
    }

    /// The batch at z, and a share of the snapshot. The total is exact at the end of each epoch.
    fn extra_gradients(&self, problem: &Problem) -> f64 {
        let learning = problem.learning.as_ref().filter(|learning| learning.sampler().is_some());
        learning.map_or(0.0, |learning| {
            f64::from(learning.batch)
                + f64::from(learning.rows_minimized().unwrap_or(1)) / f64::from(self.inner)
        })
    }
}

impl MethodDescriptor for Svrg {
    fn parts(&self) -> Parts {
        Parts { output: Output::EpochMean(Epochs::Equal(self.inner)), ..Parts::sgd(self.step.clone()) }
    }

    fn code(&self, code: &mut Code) {
        let Taken { from, gradient, direction, output: [snapshot, _], .. } = code.taken;
        let (epochs, samples) = (Epochs::Equal(self.inner), code.problem.sampler().is_some());
        let (full, t) = (code.problem.objective.gradient(snapshot), code.t());
        code.setting("m", Value::Count(self.inner));
        code.each_epoch(epochs);
        if samples {
            code.line("snapshot", r"\mu \gets f'(z)").gives(full);
        }
        code.each_step_of_epoch(epochs, "m");
        if code.method.power().is_none_or(|power| power.alpha != 0.0) {
            code.line("step-number", r"t \gets (k - 1)\,m + j").gives(Value::Count(t));
        }
        code.step_size();
        code.sample("w", from);
        if samples {
            let [noisy, corrected] = [gradient, direction].map(|g| code.along(g));
            let line = code.line("snapshot-correction", r"g \gets g - \tfrac1b \sum_{i \in B} f_i'(z) + \mu");
            line.draws(ArrowKind::Correction, noisy, corrected).gives(direction);
        }
        code.descend("g");
        code.restart(epochs);
        code.output();
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        Some(&mut self.step)
    }

    fn correction(&self) -> Option<&dyn Correct> {
        Some(self)
    }

    fn color_slot(&self) -> Option<usize> {
        Some(5)
    }
}
