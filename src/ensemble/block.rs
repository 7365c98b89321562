//! A cache-sized group of seeds, in which all methods share each draw of the noise.

use super::Measures;
use super::clock::Plan;
use super::reader::Reader;
use super::walkers::Walkers;
use crate::experiment::{Entrant, Experiment};
use crate::math::{LANES, Lanes, Points};
use crate::method::{Method, Output};
use crate::random::{Call, Purpose, Stream};
use crate::scenario::Noise;
use std::ops::Range;

/// Steps whose noise is drawn together.
const DRAWN_STEPS: usize = 4;

#[derive(Clone)]
pub(super) struct Block {
    lead: Group,
    /// For each method, the place in `lead` of the walkers that carry its iterates.
    carriers: Vec<usize>,
    /// The suffix-averaged methods again, at step ⌊t/2⌋. Their sums are the half to leave out,
    /// which gives the suffix average at every t with no history kept.
    lagging: Option<Group>,
}

#[derive(Clone)]
struct Group {
    /// The index of its first seed.
    first: u32,
    streams: Vec<Stream>,
    /// Each with its method's index.
    walkers: Vec<(usize, Walkers)>,
}

/// Columns that are reused from block to block.
#[derive(Clone)]
pub(super) struct Scratch {
    noise: Vec<Points>,
    silence: Vec<Points>,
    points: Vec<Points>,
    values: Vec<Lanes>,
}

impl Scratch {
    pub fn new(width: usize) -> Self {
        let column = vec![Points::ZERO; width];
        Self {
            noise: column.repeat(DRAWN_STEPS),
            silence: column.clone(),
            points: column,
            values: vec![Lanes::ZERO; width],
        }
    }
}

impl Block {
    pub fn new(experiment: &Experiment, measures: &[Measures], seeds: Range<u32>) -> Self {
        let streams: Vec<_> = seeds
            .clone()
            .step_by(LANES)
            .map(|first| Stream::new(experiment.scenario.seed, Purpose::Noise, first))
            .collect();
        let walkers = |index: usize, measures: &Measures| {
            (index, Walkers::new(&experiment.problem, &experiment.entrants[index], measures, seeds.len()))
        };
        let suffix = (0..measures.len()).filter(|&index| experiment.entrants[index].method.is_suffix());
        let lagging: Vec<_> = suffix
            .map(|index| walkers(index, &Measures { detail: measures[index].detail, ..Measures::default() }))
            .collect();
        let hosts: Vec<_> =
            (0..measures.len()).map(|index| host(experiment, &measures[index], index)).collect();
        let stepped: Vec<_> = (0..measures.len()).filter(|&index| hosts[index] == index).collect();
        Self {
            carriers: hosts.iter().map(|host| stepped.partition_point(|index| index < host)).collect(),
            lagging: (!lagging.is_empty()).then(|| Group {
                first: seeds.start,
                streams: streams.clone(),
                walkers: lagging,
            }),
            lead: Group {
                first: seeds.start,
                walkers: stepped.iter().map(|&index| walkers(index, &measures[index])).collect(),
                streams,
            },
        }
    }

    pub fn advance(&mut self, experiment: &Experiment, plans: &[Plan], scratch: &mut Scratch) {
        self.lead.advance(experiment, plans, false, scratch);
        if let Some(lagging) = &mut self.lagging {
            lagging.advance(experiment, plans, true, scratch);
        }
    }

    pub fn reader<'a>(&'a self, experiment: &'a Experiment, method: usize, total_weight: f64) -> Reader<'a> {
        let mut lagging = self.lagging.iter().flat_map(|group| &group.walkers);
        Reader {
            problem: &experiment.problem,
            entrant: &experiment.entrants[method],
            walkers: &self.lead.walkers[self.carriers[method]].1,
            lagging: lagging.find(|(index, _)| *index == method).map(|(_, walkers)| walkers),
            total_weight,
        }
    }

    pub fn bytes(&self) -> usize {
        let group = |group: &Group| {
            size_of_val(&group.streams[..])
                + group.walkers.iter().map(|(_, walkers)| walkers.bytes()).sum::<usize>()
        };
        group(&self.lead) + self.lagging.as_ref().map_or(0, group)
    }
}

/// A last iterate is also the raw path of an average with the same steps, and then needs no walkers
/// of its own. Returns the method whose walkers serve this one.
fn host(experiment: &Experiment, measures: &Measures, index: usize) -> usize {
    let guest = &experiment.entrants[index];
    let keeps_tallies = measures.detail || measures.needs_martingale() || !measures.watched(guest).is_empty();
    let hosts = |other: &Entrant| {
        matches!(other.method.output, Output::Average(_))
            && guest.method == Method { output: Output::Last, ..other.method }
    };
    experiment.entrants.iter().position(hosts).filter(|_| !keeps_tallies).unwrap_or(index)
}

impl Group {
    fn advance(&mut self, experiment: &Experiment, plans: &[Plan], lagging: bool, scratch: &mut Scratch) {
        let problem = &*experiment.problem;
        let width = self.streams.len();
        let steps = |method: usize| if lagging { &plans[method].lagging_steps } else { &plans[method].steps };
        let draws = problem.noise != Noise::None
            && self.walkers.iter().any(|(method, _)| experiment.entrants[*method].method.noisy);
        let count = steps(self.walkers[0].0).len();
        let mut loudest = 0.0;
        for index in 0..count {
            let row = index % DRAWN_STEPS;
            if draws && row == 0 {
                let rows = DRAWN_STEPS.min(count - index);
                loudest = problem.noise.draw(&mut self.streams, &mut scratch.noise[..rows * width]);
            }
            for (method, walkers) in &mut self.walkers {
                let (entrant, plan, step) =
                    (&experiment.entrants[*method], &plans[*method], &steps(*method)[index]);
                let noise =
                    if entrant.method.noisy { &scratch.noise[row * width..] } else { &scratch.silence };
                let k = if lagging { plan.done / 2 } else { plan.done } + index as u32 + 1;
                walkers.step(
                    problem,
                    &entrant.method,
                    Call { seed: experiment.scenario.seed, first: self.first, k },
                    step,
                    (&noise[..width], loudest),
                    &mut scratch.points[..width],
                );
                let ceilings = &plan.ceilings[index * walkers.watched()..][..walkers.watched()];
                if !ceilings.iter().all(|ceiling| ceiling.is_nan()) {
                    let columns = (&mut scratch.points[..width], &mut scratch.values[..width]);
                    walkers.watch(problem, entrant, plan.total_weights[index], ceilings, columns);
                }
            }
        }
    }
}
