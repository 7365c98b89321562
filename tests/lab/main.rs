//! The lab behind the page: every panel can be drawn of anything, and says what the engine measured.

mod cards;
mod ceiling;
mod claims;
mod colors;
mod corrections;
mod division;
mod figures;
mod gestures;
mod labels;
mod limit_cards;
mod limits;
mod names;
mod pins;
mod pointing;
mod preview;
mod proofs;
mod properties;
mod recorder;
mod scenarios;
mod side_by_side;
mod sketches;
mod sweep;
mod turns;
mod valleys;

use serde_json::{Value, json};
use sgd_lab::Scenario;
use sgd_lab::internals::lab::Lab;
use sgd_lab::internals::panel::{Change, View};
use std::cell::Cell;

const SIZE: [f64; 2] = [580.0, 370.0];

fn open(scenario: &Value, view: &Value) -> sgd_lab::Result<Lab> {
    Lab::new(Scenario::from_value(scenario)?, View::from_value(view)?)
}

/// One turn of work, on a clock that gains `tick` milliseconds each time it is read.
fn turn(lab: &mut Lab, playhead: u32, tick: f64) -> bool {
    let now = Cell::new(0.0);
    lab.advance(playhead, &|| now.replace(now.get() + tick))
}

fn finish(lab: &mut Lab, playhead: u32, tick: f64) {
    assert!((0..100_000).any(|_| turn(lab, playhead, tick)), "it makes no progress");
}

fn lab_at(scenario: &Value, view: &Value, t: u32) -> Lab {
    let mut lab = open(scenario, view).unwrap();
    finish(&mut lab, t, 0.0);
    lab
}

fn load(lab: Lab, scenario: Scenario, view: &Value) -> Lab {
    let (lab, outcome) = lab.changed(scenario, View::from_value(view).unwrap());
    outcome.unwrap();
    lab
}

fn look_at(lab: Lab, view: &Value) -> Lab {
    let scenario = lab.context.experiment.scenario.clone();
    load(lab, scenario, view)
}

/// Replaces the fields that a change names, as the page does.
fn apply(lab: Lab, change: &Change) -> Lab {
    let merged = |mut old: Value, new: &Value| {
        old.as_object_mut().unwrap().extend(new.as_object().cloned().unwrap_or_default());
        old
    };
    let present = &lab.context.experiment.scenario;
    let scenario = present.followed_by(&merged(json!(present), &change.scenario).to_string()).unwrap();
    let view = merged(json!(lab.context.view), &change.view);
    load(lab, scenario, &view)
}

/// A problem on which the bounds on the average are close to its runs.
fn tight() -> Value {
    json!({
        "objective": { "kind": "quadratic", "hessian": [[0.05, 0], [0, 0.05]], "linear": [-0.3, 0.2] },
        "domain": { "kind": "box", "min": [-1, -0.7], "max": [1, 0.7] }, "start": [-0.9, 0.6],
        "noise": { "kind": "sign", "scale": [1, 1] }, "steps": 4000, "seeds": 1024,
        "methods": [{ "kind": "averaged-sgd", "step": { "c": 0.04, "alpha": 0 } }],
    })
}
