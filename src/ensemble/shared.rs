//! A run to the last step whose seeds can be divided among workers.
//!
//! Each helper runs some whole blocks and hands over its samples. The leader runs the first blocks, joins
//! the samples in the order of the seeds, and takes the statistics. So no bit depends on the division.

use super::samples::{Ending, MethodSamples, Samples};
use super::{BLOCK, Ensemble, Measures, Pause, Record, Row, Timeline, checkpoints};
use crate::Result;
use crate::experiment::Experiment;
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

/// What joining one value and taking its statistics costs, in gradients of a quadratic.
const COST_OF_STATISTICS: f64 = 2.5;

/// Some seeds on their way from checkpoint to checkpoint.
pub struct Share {
    timeline: Timeline<NoRecord>,
    stops: Vec<u32>,
    /// How many stops have been sampled.
    sampled: usize,
}

/// What a share hands over at a checkpoint.
#[derive(Serialize, Deserialize)]
pub struct Delivery {
    samples: Samples,
    /// Empty before the last step.
    endings: Vec<Ending>,
}

struct NoRecord(u32);

impl Record for NoRecord {
    fn take(ensemble: &Ensemble) -> Self {
        Self(ensemble.t)
    }

    fn t(&self) -> u32 {
        self.0
    }
}

impl Share {
    /// `seeds` must start where a block does.
    pub fn new(scenario: Scenario, measures: Measures, seeds: Range<u32>) -> Result<Self> {
        let experiment = Rc::new(Experiment::new(scenario)?);
        measures.check(&experiment.problem)?;
        let measures = vec![measures; experiment.methods.len()];
        Ok(Self::of(Ensemble::new(experiment, seeds, measures.into())))
    }

    fn of(ensemble: Ensemble) -> Self {
        let stops = checkpoints::of(&ensemble.experiment);
        Self { timeline: Timeline::forward_only(ensemble, Vec::new()), stops, sampled: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.sampled == self.stops.len()
    }

    /// None if it paused before the next checkpoint, or there is none.
    pub fn deliver(&mut self, pause: Pause) -> Option<Delivery> {
        self.reach_next_stop(pause).then(|| self.sample())
    }

    fn reach_next_stop(&mut self, pause: Pause) -> bool {
        self.stops.get(self.sampled).is_some_and(|&stop| self.timeline.seek(stop, pause))
    }

    fn sample(&mut self) -> Delivery {
        let ensemble = self.timeline.ensemble();
        let samples = ensemble.samples(self.stops[..self.sampled].last().copied());
        self.sampled += 1;
        Delivery { samples, endings: if self.is_complete() { ensemble.endings() } else { Vec::new() } }
    }
}

pub struct Leader {
    own: Share,
    /// For each helper, the deliveries that have not been joined yet.
    waiting: Vec<VecDeque<Delivery>>,
    pub rows: Vec<Row>,
    /// Empty until the run is complete.
    pub endings: Vec<Ending>,
}

/// Why `Leader::advance` returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Complete,
    Paused,
    /// It needs the next delivery of the helper with this index.
    Awaits(usize),
}

impl Leader {
    /// It runs all seeds itself, unless `divide` is called.
    pub fn new(scenario: Scenario, measures: Measures) -> Result<Self> {
        let seeds = 0..scenario.seeds;
        let own = Share::new(scenario, measures, seeds)?;
        Ok(Self { own, waiting: Vec::new(), rows: Vec::new(), endings: Vec::new() })
    }

    /// The leader's own seeds.
    pub fn ensemble(&self) -> &Ensemble {
        self.own.timeline.ensemble()
    }

    /// The rough cost of the work that helpers can take over, in gradients of a quadratic.
    pub fn divisible_cost(&self) -> f64 {
        let ensemble = self.ensemble();
        let steps = self.own.timeline.cost_to(ensemble.experiment.scenario.steps);
        steps as f64 + self.own.stops.len() as f64 * ensemble.cost_of_samples() as f64
    }

    /// Before the first step, gives seeds to at most so many helpers, and returns those of each.
    pub fn divide(&mut self, helpers: usize) -> Vec<Range<u32>> {
        let ensemble = self.ensemble();
        let (seeds, blocks) = (ensemble.seeds() as u32, ensemble.blocks.len());
        let values = (self.own.stops.len() * ensemble.seeds()) as f64 * ensemble.samples_per_row() as f64;
        // The leader alone takes the statistics, so it gets fewer seeds.
        let statistics = COST_OF_STATISTICS * values / self.divisible_cost();
        let helpers = helpers.min(blocks - 1).min((1.0 / statistics).ceil() as usize);
        let own_share = (1.0 - helpers as f64 * statistics) / (helpers + 1) as f64;
        let own = ((own_share * blocks as f64).round() as usize).clamp(1, blocks - helpers);
        let start =
            |helper: usize| seeds.min(((own + (blocks - own) * helper / helpers.max(1)) * BLOCK) as u32);
        self.own = Share::of(ensemble.restarted(0..start(0)));
        self.waiting.resize_with(helpers, VecDeque::new);
        (0..helpers).map(|helper| start(helper)..start(helper + 1)).collect()
    }

    pub fn receive(&mut self, helper: usize, deliveries: Vec<Delivery>) {
        self.waiting[helper].extend(deliveries);
    }

    pub fn advance(&mut self, pause: Pause) -> Outcome {
        while self.own.reach_next_stop(pause) {
            if let Some(helper) = self.waiting.iter().position(VecDeque::is_empty) {
                return Outcome::Awaits(helper);
            }
            let Delivery { mut samples, mut endings } = self.own.sample();
            for next in self.waiting.iter_mut().filter_map(VecDeque::pop_front) {
                samples.iter_mut().zip(next.samples).for_each(|(own, next)| MethodSamples::append(own, next));
                endings.iter_mut().zip(next.endings).for_each(|(own, next)| own.append(next));
            }
            self.rows.push(Row::of(self.ensemble(), samples, self.rows.last()));
            self.endings = endings;
        }
        if self.own.is_complete() { Outcome::Complete } else { Outcome::Paused }
    }
}
