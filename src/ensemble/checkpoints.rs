//! The steps at which a run is recorded.

use crate::experiment::{Experiment, PreparedMethod};

/// About 110 steps, even on a log axis, with 1, each epoch's end and the last step.
pub fn of(experiment: &Experiment) -> Vec<u32> {
    with_changes(experiment, log_spaced(experiment.scenario.steps, 108))
}

/// A third as many, for a preview.
pub fn coarse(experiment: &Experiment) -> Vec<u32> {
    with_changes(experiment, log_spaced(experiment.scenario.steps, 36))
}

/// Every early step, then thinning out: enough to draw one seed's path.
pub fn dense(experiment: &Experiment) -> Vec<u32> {
    with_changes(experiment, log_spaced(experiment.scenario.steps, 600))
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

/// Adds the steps at which a method may change pace: each epoch's end, and every 2% of the second half
/// of a typed schedule, whose cool-down would fall between the last few stops.
fn with_changes(experiment: &Experiment, mut stops: Vec<u32>) -> Vec<u32> {
    let last = experiment.scenario.steps;
    for PreparedMethod { method, .. } in &experiment.methods {
        stops.extend(method.epochs().into_iter().flat_map(|epochs| epochs.ends(last)));
        if method.schedule.formula().is_some() && method.power().is_none() {
            stops.extend((25..50).map(|share| (last * share).div_ceil(50)));
        }
    }
    stops.sort_unstable();
    stops.dedup();
    stops
}
