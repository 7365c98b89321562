//! Empirical risk minimization against the sample size n, beside one pass of SGD over the same sample.

pub mod curves;
mod generated;
mod presets;

pub use curves::Curve;
pub use presets::Preset;

use crate::ensemble::{Pause, Summary, checkpoints};
use crate::experiment::Experiment;
use crate::math::Point;
use crate::method::Power;
use crate::problem::Domain;
use crate::random::{Counter, Purpose};
use crate::text::message;
use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

pub const MAX_DATA_SETS: u32 = 10_000;
const SIZES: u32 = 13;

/// A distribution and a loss.
trait Study {
    /// The excess risks of the empirical minimizer and of one-pass SGD on the first n of these draws.
    fn trial(&self, draws: Counter, n: u32) -> Trial;

    fn largest_size(&self) -> u32 {
        4096
    }

    fn curves(&self, delta: f64) -> Vec<Curve>;
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Trial {
    /// None if the sample has no minimizer.
    erm: Option<f64>,
    sgd: f64,
}

/// The trials so far. Every size gets its first data set before any gets its second.
pub struct Trials {
    study: Box<dyn Study>,
    draws: Counter,
    delta: f64,
    sizes: Vec<u32>,
    data_sets: u32,
    trials: Vec<Trial>,
    /// Later trials that other workers have made, by their places in that list.
    received: HashMap<usize, Trial>,
}

/// The excess risks at one sample size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub n: u32,
    pub data_sets: u32,
    pub erm: Summary,
    pub sgd: Summary,
    /// Data sets with no minimizer, whose excess risk counts as infinite.
    pub unsolved: u32,
}

impl Trials {
    pub fn preset(preset: Preset, data_sets: u32, random_seed: u64, delta: f64) -> Result<Self> {
        Self::new(Box::new(preset.checked()?), data_sets, random_seed, delta)
    }

    /// On the experiment's generated distribution, with its penalty, domain, start, seed and δ.
    pub fn of(experiment: &Experiment, data_sets: u32) -> Result<Self> {
        let study = generated::Generated::new(experiment)?;
        Self::new(Box::new(study), data_sets, experiment.scenario.random_seed, experiment.scenario.delta)
    }

    fn new(study: Box<dyn Study>, data_sets: u32, random_seed: u64, delta: f64) -> Result<Self> {
        if !(1..=MAX_DATA_SETS).contains(&data_sets) {
            let message = message!("error-erm-data-sets", max = MAX_DATA_SETS, value = data_sets);
            return Err(Error::new("dataSets", message));
        }
        if !(delta > 0.0 && delta < 1.0) {
            return Err(Error::new("delta", message!("error-erm-delta")));
        }
        let sizes = checkpoints::log_spaced(study.largest_size(), SIZES);
        Ok(Self {
            study,
            draws: Counter::new(random_seed, Purpose::Trials),
            delta,
            sizes,
            data_sets,
            trials: Vec::new(),
            received: HashMap::new(),
        })
    }

    fn total(&self) -> usize {
        self.sizes.len() * self.data_sets as usize
    }

    /// Makes trials, and returns whether all are made.
    pub fn advance(&mut self, pause: Pause) -> bool {
        while self.trials.len() < self.total() && !pause() {
            let place = self.trials.len();
            let trial = self.received.remove(&place).unwrap_or_else(|| self.trial(place));
            self.trials.push(trial);
        }
        self.trials.len() == self.total()
    }

    pub fn trial(&self, place: usize) -> Trial {
        let (data_set, size) = (place / self.sizes.len(), place % self.sizes.len());
        self.study.trial(self.draws.branch(data_set as u64), self.sizes[size])
    }

    pub fn missing(&self) -> Vec<usize> {
        (self.trials.len()..self.total()).filter(|place| !self.received.contains_key(place)).collect()
    }

    pub fn receive(&mut self, place: usize, trial: Trial) {
        if place >= self.trials.len() {
            self.received.insert(place, trial);
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.trials.len() + self.received.len()) as f64 / self.total() as f64
    }

    /// Every sample size n, in rising order.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The sizes that have a trial so far.
    pub fn results(&self) -> Vec<Size> {
        let size = |(index, &n): (usize, &u32)| {
            let trials = || self.trials[index..].iter().step_by(self.sizes.len());
            let summary =
                |pick: fn(&Trial) -> f64| Summary::of(&trials().map(pick).collect::<Vec<_>>(), self.delta);
            Size {
                n,
                data_sets: trials().len() as u32,
                erm: summary(|trial| excess(trial.erm.unwrap_or(f64::INFINITY))),
                sgd: summary(|trial| excess(trial.sgd)),
                unsolved: trials().filter(|trial| trial.erm.is_none()).count() as u32,
            }
        };
        self.sizes.iter().enumerate().take(self.trials.len()).map(size).collect()
    }

    /// What theory says about the empirical minimizer here.
    pub fn curves(&self) -> Vec<Curve> {
        self.study.curves(self.delta)
    }
}

/// Overflow counts as infinite, and rounding below zero as zero.
fn excess(value: f64) -> f64 {
    if value.is_nan() { f64::INFINITY } else { value.max(0.0) }
}

/// The mean of the n iterates after the start, where step k takes its gradient from example k − 1.
fn one_pass(
    n: u32,
    start: Point,
    domain: Domain,
    step: Power,
    gradient: &dyn Fn(Point, u64) -> Point,
) -> Point {
    let (mut w, mut sum) = (start, Point::ZERO);
    for k in 1..=n {
        w = domain.project_point(w - gradient(w, (k - 1).into()) * step.at(k.into()));
        sum += w;
    }
    sum / f64::from(n)
}
