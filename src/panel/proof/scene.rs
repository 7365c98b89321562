//! What the landscape needs to draw a line of the open proof.

use crate::method::{Method, Output};
use crate::panel::Context;
use serde::Serialize;
use std::ops::RangeInclusive;

const MAX_ITERATES: u32 = 200;

/// The followed seed at the playhead t.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProofScene {
    /// Some of the iterates that the average covers, spread evenly over its steps.
    pub iterates: Vec<[f64; 2]>,
    /// The method's output.
    pub average: [f64; 2],
    /// w_t.
    pub from: [f64; 2],
    /// Where the step ends before the projection or the prox.
    pub thrown: [f64; 2],
    /// w_{t+1}, before any restart.
    pub to: [f64; 2],
    /// F′(w_t).
    pub gradient: [f64; 2],
}

impl Context {
    pub fn proof_scene(&self) -> Option<ProofScene> {
        self.proved?;
        let (index, method, timeline) = (self.focus_index(), &self.focus().method, &self.path.timeline);
        let row = timeline.present()?;
        let state = Some(&row.methods[index]).filter(|state| state.gap.is_finite())?;
        let steps = averaged_steps(method, row.t);
        let rows: Vec<_> = timeline.records().filter(|row| steps.contains(&row.t)).collect();
        let span = f64::from(steps.end() - steps.start());
        let mut places: Vec<_> = (0..MAX_ITERATES)
            .map(|place| {
                steps.start() + (span * f64::from(place) / f64::from(MAX_ITERATES - 1)).round() as u32
            })
            .map(|step| rows.partition_point(|row| row.t < step))
            .collect();
        places.dedup();
        let iterates = places.into_iter().filter_map(|place| rows.get(place)).map(|row| {
            let state = &row.methods[index];
            if method.output == Output::ShiftedAverage { state.iterate } else { state.from }.into()
        });
        Some(ProofScene {
            iterates: iterates.collect(),
            average: state.output.into(),
            from: state.from.into(),
            thrown: (state.from - method.schedule.eta(row.t) * state.direction).into(),
            to: if method.epochs().is_some() { state.landed } else { state.iterate }.into(),
            gradient: self.experiment.problem.subgradient(state.from).into(),
        })
    }
}

/// The steps whose iterates the output after t steps is made of. For the last iterate, all of them.
fn averaged_steps(method: &Method, t: u32) -> RangeInclusive<u32> {
    match method.epochs().map(|epochs| (epochs, epochs.finished(t))) {
        Some((_, 0)) => 1..=1,
        Some((epochs, last)) => epochs.end(last - 1) + 1..=epochs.end(last),
        _ if method.is_suffix() => t / 2 + 1..=t,
        _ => 1..=t,
    }
}
