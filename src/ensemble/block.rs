//! A cache-sized group of seeds, in which all methods share each draw of the noise.

use super::group::{Group, Scratch};
use super::iterates::Iterates;
use super::planner::Plan;
use super::reader::Reader;
use super::rounding::{self, Check};
use super::{Measures, Quantity};
use crate::experiment::{Experiment, PreparedMethod};
use crate::math::LANES;
use crate::method::{Method, Output};
use crate::random::{Purpose, Stream};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Block {
    runs: Runs,
    /// There from the step at which an iterate is so far out that rounding may matter.
    check: Option<Box<Check>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Runs {
    pub lead: Group,
    /// For each method, the place of its iterates in `lead`. Two methods can share a place.
    places: Vec<usize>,
    /// The suffix-averaged methods again, at step ⌊t/2⌋. Their sums are the half to leave out,
    /// which gives the suffix average at every t with no history kept.
    lagging: Option<Group>,
}

impl Block {
    pub fn new(experiment: &Experiment, measures: &[Measures], seeds: Range<u32>) -> Self {
        Self { runs: Runs::new(experiment, measures, seeds), check: None }
    }

    pub fn advance(&mut self, experiment: &Experiment, plans: &[Plan], scratch: &mut Scratch) {
        let (mut t, end) = (plans[0].done, plans[0].done + plans[0].steps.len() as u32);
        if !rounding::can_go_far(experiment) {
            return self.runs.advance(experiment, plans, t..end, scratch);
        }
        while t < end {
            if self.check.is_none() && t.is_multiple_of(rounding::PERIOD) {
                self.check = Check::if_needed(&self.runs, experiment).map(Box::new);
            }
            if let Some(check) = &mut self.check {
                t += 1;
                check.step(&mut self.runs, experiment, plans, t, scratch);
            } else {
                let next = (t + 1).next_multiple_of(rounding::PERIOD).min(end);
                self.runs.advance(experiment, plans, t..next, scratch);
                t = next;
            }
        }
    }

    pub fn reader<'a>(&'a self, experiment: &'a Experiment, method: usize, total_weight: f64) -> Reader<'a> {
        let rounding = self.check.as_ref().map(|check| &check.methods[method]);
        Reader { rounding, ..self.runs.reader(experiment, method, total_weight) }
    }

    pub fn bytes(&self) -> usize {
        self.runs.bytes()
    }
}

impl Runs {
    fn new(experiment: &Experiment, measures: &[Measures], seeds: Range<u32>) -> Self {
        let streams: Vec<_> = seeds
            .clone()
            .step_by(LANES)
            .map(|first| Stream::new(experiment.scenario.random_seed, Purpose::Noise, first))
            .collect();
        let iterates = |index: usize, measures: &Measures| {
            let prepared = &experiment.methods[index];
            (index, Iterates::new(&prepared.problem, prepared, measures, seeds.len()))
        };
        let suffix = (0..measures.len()).filter(|&index| experiment.methods[index].method.is_suffix());
        let lagging: Vec<_> = suffix
            .map(|index| {
                let Measures { detail, proofs, .. } = measures[index];
                iterates(index, &Measures { detail, proofs, ..Measures::default() })
            })
            .collect();
        let sources: Vec<_> = (0..measures.len())
            .map(|index| source_of_iterates(experiment, &measures[index], index))
            .collect();
        let stepped: Vec<_> = (0..measures.len()).filter(|&index| sources[index] == index).collect();
        Self {
            places: sources.iter().map(|source| stepped.partition_point(|index| index < source)).collect(),
            lagging: (!lagging.is_empty()).then(|| Group {
                first: seeds.start,
                lags: true,
                streams: streams.clone(),
                iterates: lagging,
            }),
            lead: Group {
                first: seeds.start,
                lags: false,
                iterates: stepped.iter().map(|&index| iterates(index, &measures[index])).collect(),
                streams,
            },
        }
    }

    pub fn groups_mut(&mut self) -> impl Iterator<Item = &mut Group> {
        std::iter::once(&mut self.lead).chain(&mut self.lagging)
    }

    pub fn advance(
        &mut self,
        experiment: &Experiment,
        plans: &[Plan],
        span: Range<u32>,
        scratch: &mut Scratch,
    ) {
        for group in self.groups_mut() {
            group.advance(experiment, plans, span.clone(), scratch);
        }
    }

    pub fn iterates_of(&self, method: usize) -> &Iterates {
        &self.lead.iterates[self.places[method]].1
    }

    pub fn reader<'a>(&'a self, experiment: &'a Experiment, method: usize, total_weight: f64) -> Reader<'a> {
        let mut lagging = self.lagging.iter().flat_map(|group| &group.iterates);
        Reader {
            problem: &experiment.methods[method].problem,
            prepared: &experiment.methods[method],
            iterates: self.iterates_of(method),
            lagging: lagging.find(|(index, _)| *index == method).map(|(_, iterates)| iterates),
            rounding: None,
            total_weight,
        }
    }

    pub fn bytes(&self) -> usize {
        self.lead.bytes() + self.lagging.as_ref().map_or(0, Group::bytes)
    }
}

/// The method whose iterates this one reads. SGD and averaged SGD with the same step sizes and batches have the
/// same iterates, so only the averaged one is stepped, unless SGD has to count something at every step.
fn source_of_iterates(experiment: &Experiment, measures: &Measures, index: usize) -> usize {
    let own = &experiment.methods[index];
    let counts_each_step = measures.detail
        || measures.needs_martingale()
        || measures.has(Quantity::Stationarity)
        || !measures.watched(own).is_empty();
    let batches = |prepared: &PreparedMethod| {
        prepared.problem.learning.as_ref().map(|learning| (learning.batch, learning.sampling))
    };
    let has_same_iterates = |other: &PreparedMethod| {
        matches!(other.method.output, Output::Average(_))
            && batches(own) == batches(other)
            && own.method == Method { output: Output::Last, ..other.method.clone() }
    };
    experiment.methods.iter().position(has_same_iterates).filter(|_| !counts_each_step).unwrap_or(index)
}
