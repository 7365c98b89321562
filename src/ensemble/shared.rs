//! Divides a timeline's seeds among workers, from step 0 to some step.
//!
//! Each helper runs some whole blocks. At a stop it hands over their samples, and where the timeline keeps a
//! state it hands over the blocks. The leader runs the first blocks, joins all in the order of the seeds, and gives
//! the timeline what that would have computed itself. So no bit depends on the division.

use super::block::Block;
use super::samples::Samples;
use super::{BLOCK, Ensemble, Measures, Pause, Record, Row, Timeline};
use crate::experiment::Experiment;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

/// What joining one value and taking its statistics costs, in gradients of a quadratic.
const COST_OF_STATISTICS: f64 = 2.0;
/// Handing over a state takes several copies of it, so a larger run stays with one worker.
const MAX_BYTES: usize = 100 << 20;

/// The leader runs ahead of its helpers until its own deliveries take this much.
const MAX_BYTES_AHEAD: usize = 32 << 20;

/// What a helper needs to know besides the scenario.
#[derive(Clone, Serialize, Deserialize)]
pub struct SeedTask {
    measures: Vec<Measures>,
    seeds: Range<u32>,
    handovers: VecDeque<Handover>,
    /// The step of the last row that has been made.
    last_row: Option<u32>,
}

/// A step at which the leader needs something.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Handover {
    t: u32,
    samples: bool,
    blocks: bool,
}

/// What was asked for at one handover.
#[derive(Serialize, Deserialize)]
pub struct Delivery {
    t: u32,
    samples: Option<Samples>,
    blocks: Option<Vec<Block>>,
}

/// One worker's seeds on their way from handover to handover.
pub struct Share {
    timeline: Timeline<NoRecord>,
    task: SeedTask,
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
    pub fn new(experiment: Rc<Experiment>, task: SeedTask) -> Self {
        let ensemble = Ensemble::new(experiment, task.seeds.clone(), task.measures[..].into());
        Self { timeline: Timeline::forward_only(ensemble, Vec::new()), task }
    }

    pub fn is_complete(&self) -> bool {
        self.task.handovers.is_empty()
    }

    /// None if it paused before the next handover, or there is none.
    pub fn deliver(&mut self, pause: Pause) -> Option<Delivery> {
        let Handover { t, samples, blocks } =
            self.task.handovers.pop_front_if(|next| self.timeline.seek(next.t, pause))?;
        let ensemble = self.timeline.ensemble();
        Some(Delivery {
            t,
            samples: samples.then(|| ensemble.samples(self.task.last_row.replace(t))),
            blocks: blocks.then(|| ensemble.blocks().to_vec()),
        })
    }
}

pub struct Leader {
    pub target: u32,
    own: Share,
    /// The deliveries that have not been joined yet: its own, and each helper's.
    made: VecDeque<Delivery>,
    received: Vec<VecDeque<Delivery>>,
    max_made: usize,
    /// No seeds, at the step of the last join. It gives that step's sums and bounds.
    joined: Ensemble,
}

impl Leader {
    /// Gives a task to each of at most `helpers`. None if that would not save `least_saving` gradients of a quadratic.
    pub fn new(
        timeline: &Timeline<Row>,
        target: u32,
        helpers: usize,
        least_saving: f64,
    ) -> Option<(Self, Vec<SeedTask>)> {
        let (ensemble, (stops, snapshots)) = (timeline.ensemble(), timeline.missing_to(target));
        let (seeds, blocks, rows) =
            (ensemble.seeds() as u32, ensemble.seeds().div_ceil(BLOCK), stops.len() as f64);
        let running =
            f64::from(target) * ensemble.cost_of_step() as f64 + rows * ensemble.cost_of_samples() as f64;
        // The leader alone takes the statistics, so it gets fewer seeds, and they limit how many helpers are of use.
        let statistics =
            COST_OF_STATISTICS * rows * f64::from(seeds) * ensemble.samples_per_row() as f64 / running;
        let helpers = helpers.min(blocks - 1).min((1.0 / statistics).ceil() as usize);
        let own_share = (1.0 - helpers as f64 * statistics) / (helpers + 1) as f64;
        let own = ((own_share * blocks as f64).round() as usize).clamp(1, blocks - helpers);
        let saving = timeline.cost_to(target) as f64 - running * own as f64 / blocks as f64;
        if helpers == 0 || saving < least_saving || ensemble.bytes() > MAX_BYTES {
            return None;
        }

        let mut steps = [stops, &snapshots, &[target]].concat();
        steps.sort_unstable();
        steps.dedup();
        let handover =
            |t| Handover { t, samples: stops.contains(&t), blocks: t == target || snapshots.contains(&t) };
        let start = |helper: usize| seeds.min(((own + (blocks - own) * helper / helpers) * BLOCK) as u32);
        let task = SeedTask {
            measures: ensemble.measures.to_vec(),
            seeds: 0..start(0),
            handovers: steps.into_iter().map(handover).collect(),
            last_row: timeline.recorded().last().map(|row| row.t),
        };
        let tasks = (0..helpers)
            .map(|helper| SeedTask { seeds: start(helper)..start(helper + 1), ..task.clone() })
            .collect();
        let leader = Self {
            target,
            own: Share::new(Rc::clone(&ensemble.experiment), task),
            made: VecDeque::new(),
            received: (0..helpers).map(|_| VecDeque::new()).collect(),
            max_made: MAX_BYTES_AHEAD
                .div_ceil(own * BLOCK * ensemble.samples_per_row().max(1) * size_of::<f64>()),
            joined: ensemble.restarted(0..0),
        };
        Some((leader, tasks))
    }

    pub fn receive(&mut self, helper: usize, deliveries: Vec<Delivery>) {
        self.received[helper].extend(deliveries);
    }

    /// The helpers whose deliveries are all used up.
    pub fn wanted(&self) -> Vec<usize> {
        (0..self.received.len()).filter(|&helper| self.received[helper].is_empty()).collect()
    }

    /// Whether it can do nothing until they have delivered.
    pub fn is_waiting(&self) -> bool {
        !self.made.is_empty() && !self.may_run() && !self.wanted().is_empty()
    }

    /// Blocks are large, so it does not run on while it holds any.
    fn may_run(&self) -> bool {
        self.made.len() < self.max_made && self.made.back().is_none_or(|last| last.blocks.is_none())
    }

    pub fn progress(&self) -> f64 {
        self.own.timeline.share_done(self.target)
    }

    /// Returns whether the timeline is at the target.
    fn advance(&mut self, timeline: &mut Timeline<Row>, pause: Pause) -> bool {
        loop {
            if !self.made.is_empty() && self.wanted().is_empty() {
                self.join(timeline);
                if pause() {
                    break;
                }
            } else if let Some(delivery) = self.may_run().then(|| self.own.deliver(pause)).flatten() {
                self.made.push_back(delivery);
            } else {
                break;
            }
        }
        self.own.is_complete() && self.made.is_empty()
    }

    /// Joins everyone's first delivery.
    fn join(&mut self, timeline: &mut Timeline<Row>) {
        let mut all = self.made.pop_front().expect("it has made one");
        for next in self.received.iter_mut().filter_map(VecDeque::pop_front) {
            assert_eq!(next.t, all.t);
            let samples = all.samples.iter_mut().flatten().zip(next.samples.into_iter().flatten());
            samples.for_each(|(own, next)| own.append(next));
            all.blocks.iter_mut().zip(next.blocks).for_each(|(own, next)| own.extend(next));
        }
        self.joined.advance_to(all.t);
        if let Some(samples) = all.samples {
            timeline.add_record(Row::of(&self.joined, samples, timeline.recorded().last()));
        }
        if let Some(blocks) = all.blocks {
            let start = self.joined.restarted(timeline.ensemble().seeds.clone());
            let planners = self.joined.planners.clone();
            timeline.jump_to(Ensemble { t: all.t, planners, blocks: blocks.into(), ..start });
        }
    }
}

impl Timeline<Row> {
    /// `seek`, shared out by a leader for this target if there is one. Nothing else may move the timeline while
    /// it has a leader, but it can go on without that at any time.
    pub fn seek_with(&mut self, leader: Option<&mut Leader>, target: u32, pause: Pause) -> bool {
        leader.is_none_or(|leader| leader.advance(self, pause)) && self.seek(target, pause)
    }
}
