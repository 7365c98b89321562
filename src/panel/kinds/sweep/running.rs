//! Runs a sweep's trials, from coarse to fine.

use super::setting;
use super::trials::{Outcome, Sweep, set_step};
use crate::ensemble::{Ensemble, Measures, Pause, Quantity, Row, Summary, Timeline};
use crate::panel::bytes::{from_bytes, to_bytes};
use crate::panel::{SharedTrials, SweepKind};
use crate::theory::{self, Kind};
use std::cmp::Reverse;
use std::rc::Rc;

/// An `Outcome` with ids in place of its theorems.
type SentOutcome<'a> = (Option<Summary>, Vec<(&'a str, f64)>);

impl Sweep {
    pub(super) fn advance(&mut self, pause: Pause) -> bool {
        let start_next =
            |sweep: &Self| sweep.missing().into_iter().find_map(|index| Some((index, sweep.start(index)?)));
        while let Some((index, mut timeline)) = self.running.take().or_else(|| start_next(self)) {
            if !timeline.seek(self.trials[index].steps, pause) {
                self.running = Some((index, timeline));
                return false;
            }
            self.trials[index].outcomes = outcomes_of(&timeline);
        }
        true
    }

    /// None for a trial that is outside a scenario's limits. It gets no outcome.
    fn start(&self, index: usize) -> Option<Timeline<Row>> {
        let trial = &self.trials[index];
        let varied = self.base.as_ref()?.varied(|scenario| match trial.setting {
            Some(value) => setting::set(&mut scenario.methods[0], value),
            None => set_step(scenario, &self.step_of(trial), trial.steps),
        });
        let experiment = varied.ok()?;
        let mut measures = Measures::default().with(Quantity::Gap);
        measures.theory = self.kind != SweepKind::Map;
        let (seeds, measures) = (0..experiment.scenario.seeds, vec![measures; experiment.methods.len()]);
        Some(Timeline::forward_only(
            Ensemble::new(Rc::new(experiment), seeds, measures.into()),
            vec![trial.steps],
        ))
    }
}

impl SharedTrials for Sweep {
    fn missing(&self) -> Vec<usize> {
        let mut missing: Vec<_> =
            (0..self.trials.len()).filter(|&index| self.trials[index].outcomes.is_empty()).collect();
        missing.sort_by_key(|&index| Reverse(self.trials[index].coarseness));
        missing
    }

    fn run(&self, trial: usize) -> Vec<u8> {
        let outcomes = self.start(trial).map_or(Vec::new(), |mut timeline| {
            timeline.seek(self.trials[trial].steps, &|| false);
            outcomes_of(&timeline)
        });
        let sent = |Outcome { gap, bounds }| {
            (gap, bounds.iter().map(|&(theorem, value)| (theorem.id, value)).collect())
        };
        to_bytes(&outcomes.into_iter().map(sent).collect::<Vec<SentOutcome>>())
    }

    fn accept(&mut self, trial: usize, result: &[u8]) {
        let outcome = |(gap, bounds): SentOutcome| Outcome {
            gap,
            bounds: bounds.into_iter().filter_map(|(id, value)| Some((theory::find(id)?, value))).collect(),
        };
        self.trials[trial].outcomes = from_bytes::<Vec<_>>(result).into_iter().map(outcome).collect();
        self.running.take_if(|(index, _)| *index == trial);
    }
}

fn outcomes_of(timeline: &Timeline<Row>) -> Vec<Outcome> {
    let rows = timeline.present().into_iter().flat_map(|row| &row.methods);
    let outcomes = rows.zip(&timeline.ensemble().experiment().methods).map(|(row, prepared)| {
        let bounds = prepared.bounds.iter().zip(&row.bounds).map(|(&theorem, row)| (theorem, row.value));
        let on_mean_gap =
            bounds.filter(|(theorem, _)| theorem.kind == Kind::Mean && theorem.quantity == Quantity::Gap);
        let gap = row.summary(Quantity::Gap).copied().filter(|_| !row.digits_lost);
        Outcome { gap, bounds: on_mean_gap.collect() }
    });
    outcomes.collect()
}
