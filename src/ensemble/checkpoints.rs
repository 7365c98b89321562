//! The steps at which a run is recorded.

use crate::experiment::Experiment;

/// About 110 steps, even on a log axis, with 1, each epoch's end and the last step.
pub fn of(experiment: &Experiment) -> Vec<u32> {
    with_epoch_ends(experiment, log_spaced(experiment.scenario.steps, 108))
}

/// A third as many, for a preview.
pub fn coarse(experiment: &Experiment) -> Vec<u32> {
    with_epoch_ends(experiment, log_spaced(experiment.scenario.steps, 36))
}

/// Every early step, then thinning out: enough to draw one seed's path.
pub fn dense(experiment: &Experiment) -> Vec<u32> {
    with_epoch_ends(experiment, log_spaced(experiment.scenario.steps, 600))
}

/// `count` rising steps from 1 to `last`, or all of them if there are fewer. Each is the same
/// factor above the one before, except where whole numbers are too coarse for that.
pub fn log_spaced(last: u32, count: u32) -> Vec<u32> {
    let mut stops = vec![1];
    let mut t = 1;
    for left in (1..count).rev().take(last as usize - 1) {
        let factor = libm::pow(f64::from(last) / f64::from(t), 1.0 / f64::from(left));
        t = ((f64::from(t) * factor).round() as u32).clamp(t + 1, last);
        stops.push(t);
        if t == last {
            break;
        }
    }
    stops
}

fn with_epoch_ends(experiment: &Experiment, mut stops: Vec<u32>) -> Vec<u32> {
    for epochs in experiment.methods.iter().filter_map(|prepared| prepared.method.epochs()) {
        for end in epochs.ends(experiment.scenario.steps) {
            if let Err(place) = stops.binary_search(&end) {
                stops.insert(place, end);
            }
        }
    }
    stops
}
