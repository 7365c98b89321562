//! Step sizes, all fixed before the run.

use super::{FormulaSchedule, Step, epoch};
use crate::field::limits;
use crate::method::{Rule, StepSpec};
use crate::problem::Constants;
use crate::text::message;
use crate::{Error, Result};
use serde::Serialize;
use std::ops::RangeInclusive;

/// A [`Schedule`] before the problem's constants are known.
#[derive(Clone, Debug, PartialEq)]
pub enum ScheduleSpec {
    Steps(StepSpec),
    Epochs { lambda: Option<f64> },
    Still,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Schedule {
    Power(Power),
    Formula(FormulaSchedule),
    Epochs {
        lambda: f64,
    },
    /// Steps of size zero.
    Still,
}

/// η_k = c/(k + shift)^alpha.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Power {
    pub c: f64,
    pub alpha: f64,
    pub shift: f64,
}

impl Schedule {
    pub(super) fn new(spec: ScheduleSpec, constants: &Constants, horizon: u32) -> Result<Self> {
        Ok(match spec {
            ScheduleSpec::Steps(step) => {
                Self::of_steps(step, constants, horizon).map_err(|error| error.inside("step"))?
            }
            ScheduleSpec::Epochs { lambda } => {
                Self::Epochs { lambda: given_or_own_lambda(lambda, constants)? }
            }
            ScheduleSpec::Still => Self::Still,
        })
    }

    fn of_steps(spec: StepSpec, constants: &Constants, horizon: u32) -> Result<Self> {
        match spec {
            StepSpec::Power { c, alpha, shift } => Ok(Self::Power(Power { c, alpha, shift })),
            StepSpec::Named { rule, factor, lambda } => {
                Power::named(rule, factor, lambda, constants, horizon).map(Self::Power)
            }
            StepSpec::Formula { formula, c } => FormulaSchedule::new(&formula, c, horizon).map(Self::Formula),
        }
    }

    pub fn eta(&self, k: u32) -> f64 {
        match self {
            Self::Power(power) => power.at(k.into()),
            Self::Formula(formula) => formula.at(k),
            Self::Epochs { lambda } => epoch::step_size(epoch::finished(k - 1) + 1, *lambda),
            Self::Still => 0.0,
        }
    }

    /// The power rule that it follows, even if it was typed as a formula.
    pub fn power(&self) -> Option<Power> {
        match self {
            Self::Power(power) => Some(*power),
            Self::Formula(formula) => formula.power(),
            Self::Epochs { .. } | Self::Still => None,
        }
    }

    pub fn formula(&self) -> Option<&FormulaSchedule> {
        if let Self::Formula(formula) = self { Some(formula) } else { None }
    }

    /// The largest step of a run.
    pub fn largest(&self, horizon: u32) -> f64 {
        match self {
            Self::Formula(formula) => formula.at(formula.survey().largest_at),
            // The others only grow or only fall.
            _ => self.eta(1).max(self.eta(horizon)),
        }
    }

    /// The first step that is larger than an earlier one.
    pub fn first_rise(&self) -> Option<u32> {
        match self.power() {
            Some(power) => (power.alpha < 0.0).then_some(2),
            None => self.formula()?.survey().first_rise,
        }
    }

    /// The first step of size 0.
    pub fn first_zero(&self) -> Option<u32> {
        if *self == Self::Still { Some(1) } else { self.formula()?.survey().first_zero }
    }
}

impl Power {
    /// The values that α may have.
    pub(super) const DECAYS: RangeInclusive<f64> = -1.0..=4.0;

    fn named(
        rule: Rule,
        factor: f64,
        lambda: Option<f64>,
        constants: &Constants,
        horizon: u32,
    ) -> Result<Self> {
        let Constants { r, m, g, .. } = *constants;
        let (c, alpha, shift) = match rule {
            Rule::Horizon => (distance_over(r, m)? / f64::from(horizon).sqrt(), 0.0, 0.0),
            Rule::RobbinsMonro => (distance_over(r, if g.is_finite() { g } else { m })?, 0.5, 0.0),
            Rule::StronglyConvex => (1.0 / given_or_own_lambda(lambda, constants)?, 1.0, 0.0),
            Rule::Weighted => (2.0 / given_or_own_lambda(lambda, constants)?, 1.0, 1.0),
        };
        let c = factor * c;
        if !(limits::LARGEST_DERIVED.recip()..=limits::LARGEST_DERIVED).contains(&c) {
            return Err(Error::new("rule", message!("error-rule-out-of-range")));
        }
        Ok(Self { c, alpha, shift })
    }

    pub fn at(self, k: f64) -> f64 {
        // `pow` gives the same here, but takes its root in software.
        self.c
            / if self.alpha == 0.5 { (k + self.shift).sqrt() } else { libm::pow(k + self.shift, self.alpha) }
    }
}

fn distance_over(distance: f64, gradient: f64) -> Result<f64> {
    let message = if gradient.is_infinite() {
        message!("error-rule-infinite-gradient")
    } else if gradient == 0.0 {
        message!("error-rule-zero-gradient")
    } else if distance == 0.0 {
        message!("error-rule-zero-distance")
    } else {
        return Ok(distance / gradient);
    };
    Err(Error::new("rule", message))
}

fn given_or_own_lambda(given: Option<f64>, constants: &Constants) -> Result<f64> {
    let own = Some(constants.lambda).filter(|&lambda| lambda >= limits::LARGEST_DERIVED.recip());
    given.or(own).ok_or_else(|| Error::new("lambda", message!("error-lambda-needed")))
}

/// Running totals over the steps 1..=t.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepSums {
    pub t: u32,
    pub first: f64,
    pub last: f64,
    /// 0 while every step has been 0.
    pub last_positive: f64,
    largest: f64,
    /// `powers[j]` is Σ η_k^j.
    pub powers: [f64; 5],
    /// Σ p_k.
    pub weight: f64,
}

impl StepSums {
    pub fn add(&mut self, step: &Step) {
        self.t += 1;
        self.last = step.eta;
        self.largest = self.largest.max(step.eta);
        if step.eta > 0.0 {
            self.last_positive = step.eta;
        }
        if self.t == 1 {
            self.first = step.eta;
        }
        let mut power = 1.0;
        for sum in &mut self.powers {
            *sum += power;
            power *= step.eta;
        }
        self.weight += step.weight;
    }

    /// The largest step so far.
    pub fn largest(&self) -> f64 {
        self.largest
    }
}
