//! The methods, each a choice of step sizes, an update rule and an output.

mod code;
mod constants;
mod correction;
mod direction;
mod entry;
pub mod epoch;
mod formula_schedule;
pub(crate) mod kinds;
mod oracle;
mod output;
mod relaxation;
mod schedule;
mod step;
mod typed;
mod update;

use code::Code;
pub use code::{Listing, Taken};
pub use constants::SharedSample;
use correction::Correct;
pub use correction::Correction;
use direction::Coefficients;
pub use direction::{DirectionRule, Memory};
pub use entry::MethodEntry;
pub use epoch::Epochs;
pub use formula_schedule::FormulaSchedule;
pub use kinds::*;
pub use oracle::{Mask, Oracle};
pub use output::{Average, Output};
pub use relaxation::{Relaxation, RelaxationSpec};
pub use schedule::{Power, Schedule, ScheduleSpec, StepSums};
pub use step::{Rule, StepSpec};
pub use typed::{TypedMemory, TypedRule};
pub use update::Update;

use crate::problem::Constants;
use crate::text::message;
use crate::{Error, Result};

/// What a descriptor says its method is made of. The fields are those of [`Method`].
pub(crate) struct Parts {
    pub schedule: ScheduleSpec,
    pub relaxation: RelaxationSpec,
    pub update: Update,
    pub output: Output,
    pub noisy: bool,
    pub oracle: Oracle,
    pub stops: bool,
}

impl Parts {
    fn sgd(step: StepSpec) -> Self {
        Self::with_schedule(ScheduleSpec::Steps(step))
    }

    /// SGD with these step sizes.
    fn with_schedule(schedule: ScheduleSpec) -> Self {
        Self {
            schedule,
            relaxation: 1.0.into(),
            update: Update::Projected,
            output: Output::Last,
            noisy: true,
            oracle: Oracle::Gradient,
            stops: false,
        }
    }
}

/// A method on one problem, with its step sizes worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub schedule: Schedule,
    pub relaxation: Relaxation,
    pub update: Update,
    pub output: Output,
    /// Whether its gradients carry the scenario's noise, and come from batches where there are examples.
    pub noisy: bool,
    pub oracle: Oracle,
    /// None if it leaves the sampled gradient as it is.
    pub correction: Option<Correction>,
    /// How it makes a direction from past gradients, if it does.
    pub direction: Option<DirectionRule>,
    /// The rule that takes the place of the step, if its user typed one.
    pub typed: Option<TypedRule>,
    /// Whether its martingale stops once it is above Bernstein's curve.
    pub stops: bool,
}

/// What step k does. It is the same for every seed.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub eta: f64,
    /// κ.
    pub relaxation: f64,
    /// Its share p_k of the average.
    pub weight: f64,
    /// The length of the epoch that it ends.
    pub ends_epoch: Option<u32>,
}

impl Method {
    pub fn new(spec: &MethodSpec, constants: &Constants, horizon: u32) -> Result<Self> {
        let Parts { schedule, relaxation, update, output, noisy, oracle, stops } = spec.descriptor().parts();
        let schedule = Schedule::new(schedule, constants, horizon)?;
        let relaxation = Relaxation::new(relaxation, horizon).map_err(|error| error.inside("relaxation"))?;
        if stops && !(constants.noise.s * constants.rho).is_finite() {
            return Err(Error::new("stops", message!("error-stops-unbounded")));
        }
        Ok(Self {
            schedule,
            relaxation,
            update,
            output,
            noisy,
            oracle,
            correction: Correction::of(spec),
            direction: DirectionRule::of(spec),
            typed: spec.descriptor().typed_rule().map(|text| TypedRule::new(text, horizon)).transpose()?,
            stops,
        })
    }

    /// Whether each step goes from w towards w − η·g, with g as it was sampled, as every proof about SGD assumes.
    pub fn steps_along_gradient(&self) -> bool {
        self.correction.is_none() && self.direction.is_none() && self.typed.is_none()
    }

    /// Whether it outputs its last iterate, and not an average or a typed rule's `output`.
    pub fn outputs_iterate(&self) -> bool {
        self.output == Output::Last && self.typed.as_ref().is_none_or(|typed| typed.rule.output().is_none())
    }

    pub fn step(&self, k: u32) -> Step {
        let eta = self.schedule.eta(k);
        let weight = match self.output {
            Output::Average(Average::StepWeighted) | Output::ShiftedAverage => eta,
            Output::Average(Average::TWeighted) => k.into(),
            _ => 1.0,
        };
        let ends_epoch = self.epochs().and_then(|epochs| Some(epochs.length(epochs.ended_by(k)?)));
        Step { eta, relaxation: self.relaxation.at(k), weight, ends_epoch }
    }

    /// Whether step k gives a new output, or the first.
    pub fn output_moves(&self, k: u32, step: &Step) -> bool {
        self.epochs().is_none() || k == 1 || step.ends_epoch.is_some()
    }

    /// The sum of the weights in the output's average.
    pub fn total_weight(&self, sums: &StepSums) -> f64 {
        if self.is_suffix() { (sums.t - sums.t / 2).into() } else { sums.weight }
    }

    pub fn epochs(&self) -> Option<Epochs> {
        if let Output::EpochMean(epochs) = self.output { Some(epochs) } else { None }
    }

    /// Whether step t ends an epoch.
    pub fn ends_epoch(&self, t: u32) -> bool {
        self.epochs().is_some_and(|epochs| epochs.ended_by(t).is_some())
    }

    pub fn is_suffix(&self) -> bool {
        self.output == Output::Average(Average::Suffix)
    }

    /// Its step sizes, if they are a power of k.
    pub fn power(&self) -> Option<Power> {
        self.schedule.power()
    }
}
