//! Divides a lab's long work among other workers: first the open panel's trials, and then the seeds of the full run.

use super::Lab;
use crate::ensemble::{Leader, Pause, SeedTask, Share};
use crate::experiment::Experiment;
use crate::panel::View;
use crate::panel::bytes::{from_bytes, to_bytes};
use crate::{Result, Scenario};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Helpers must save this many gradients of a quadratic, about a quarter of a second, since they take time to start.
const LEAST_SAVING: f64 = 1e8;
/// Helpers are offered after a moment. Trials that are further on than this by then will soon be done.
const LATEST_PROGRESS: f64 = 0.3;

/// What one helper is to do.
#[derive(Serialize, Deserialize)]
pub enum Task {
    Seeds(SeedTask),
    /// The panel's trials. It begins with the last.
    Trials(Vec<usize>),
}

/// What the work needs from its helpers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Needs {
    /// The helpers whose deliveries it can take now. Those of the others should wait, which keeps memory bounded.
    pub wanted: Vec<usize>,
    /// Whether it can do nothing until they have delivered.
    pub is_waiting: bool,
}

impl From<&Leader> for Needs {
    fn from(leader: &Leader) -> Self {
        Self { wanted: leader.wanted(), is_waiting: leader.is_waiting() }
    }
}

impl Lab {
    /// A task for each of at most so many helpers. It is empty if the work is divided already, or is too short.
    pub fn divide(&mut self, playhead: u32, helpers: usize) -> Vec<Task> {
        if self.needs().is_some() {
            return Vec::new();
        }
        let progress = self.panel.progress();
        if let Some(trials) = self.panel.trials().filter(|_| progress < LATEST_PROGRESS && !self.is_refining)
        {
            let missing = trials.missing();
            // The panel works from the front and the helpers from the back, so none waits for another.
            self.trial_helpers = helpers.min(missing.len());
            let task = |helper| Task::Trials(missing.iter().copied().skip(helper).step_by(helpers).collect());
            return (0..self.trial_helpers).map(task).collect();
        }
        let runs = &mut self.context.runs;
        let playhead = playhead.min(self.context.experiment.scenario.steps);
        let division = self.is_refining.then(|| Leader::new(&runs.full, playhead, helpers, LEAST_SAVING));
        let (leader, tasks) = division.flatten().unzip();
        runs.leader = leader;
        tasks.into_iter().flatten().map(Task::Seeds).collect()
    }

    /// None unless the work is divided. A change of the scenario, the view or the playhead may end that.
    pub fn needs(&self) -> Option<Needs> {
        let of_trials = (self.trial_helpers > 0)
            .then(|| Needs { wanted: (0..self.trial_helpers).collect(), is_waiting: false });
        self.context.runs.leader.as_ref().map(Needs::from).or(of_trials)
    }

    /// Takes what `Helper::advance` gave.
    pub fn receive(&mut self, helper: usize, deliveries: &[u8]) {
        if let Some(leader) = &mut self.context.runs.leader {
            leader.receive(helper, from_bytes(deliveries));
        } else if let Some(trials) = self.panel.trials().filter(|_| self.trial_helpers > 0) {
            let results: Vec<(usize, &[u8])> = from_bytes(deliveries);
            results.into_iter().for_each(|(trial, result)| trials.accept(trial, result));
        }
    }

    /// It goes on alone, and keeps the records, snapshots and trials that it has.
    pub fn end_division(&mut self) {
        (self.context.runs.leader, self.trial_helpers) = (None, 0);
    }
}

/// A task under way in another worker.
pub enum Helper {
    Seeds(Box<Share>),
    Trials(Box<Lab>, Vec<usize>),
}

impl Helper {
    /// The scenario and the view are those of the lab that gave the task.
    pub fn new(scenario: Scenario, view: View, task: Task) -> Result<Self> {
        Ok(match task {
            Task::Seeds(task) => Self::Seeds(Box::new(Share::new(Rc::new(Experiment::new(scenario)?), task))),
            Task::Trials(trials) => Self::Trials(Box::new(Lab::new(scenario, view)?), trials),
        })
    }

    /// Works until the pause, and gives its deliveries. None once it has given them all.
    pub fn advance(&mut self, pause: Pause) -> Option<Vec<u8>> {
        match self {
            Self::Seeds(share) => (!share.is_complete())
                .then(|| to_bytes(&std::iter::from_fn(|| share.deliver(pause)).collect::<Vec<_>>())),
            Self::Trials(lab, left) => {
                let (trials, mut results) = (lab.panel.trials()?, Vec::new());
                while let Some(trial) = left.pop_if(|_| results.is_empty() || !pause()) {
                    results.push((trial, trials.run(trial)));
                }
                (!results.is_empty()).then(|| to_bytes(&results))
            }
        }
    }
}
