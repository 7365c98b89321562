//! Short ways to build and run scenarios.

pub mod dice;
pub mod oracle;
pub mod verdict;

use serde_json::{Value, json};
use sgd_lab::internals::ensemble::{Ensemble, Measures};
use sgd_lab::internals::experiment::Experiment;
use sgd_lab::internals::report::{BoundReport, MethodReport};
use sgd_lab::{Report, Scenario};
use std::ops::Range;
use std::rc::Rc;

pub const EVERYTHING: &[&str] = &["distance2", "martingale", "compensated", "crossings"];

/// `base` with the top-level fields of `changes` replaced.
pub fn with(base: &Value, changes: Value) -> Value {
    let mut merged = base.clone();
    for (key, value) in changes.as_object().unwrap() {
        merged[key] = value.clone();
    }
    merged
}

pub fn try_experiment(scenario: &Value) -> sgd_lab::Result<Experiment> {
    Experiment::new(Scenario::from_value(scenario)?)
}

pub fn experiment(scenario: &Value) -> Experiment {
    try_experiment(scenario).unwrap_or_else(|error| panic!("{error} in {scenario}"))
}

pub fn try_run(scenario: &Value, measure: &[&str]) -> sgd_lab::Result<Report> {
    sgd_lab::simulate(&Scenario::from_value(scenario)?, measure)
}

pub fn run(scenario: &Value, measure: &[&str]) -> Report {
    try_run(scenario, measure).unwrap_or_else(|error| panic!("{error} in {scenario}"))
}

pub fn all_measures() -> Measures {
    let mut measures = Measures::named(EVERYTHING).unwrap();
    (measures.zeros, measures.detail) = (true, true);
    measures
}

pub fn ensemble(scenario: &Value, seeds: Range<u32>, measures: Measures) -> Ensemble {
    let experiment = experiment(scenario);
    let measures = vec![measures; experiment.methods.len()];
    Ensemble::new(Rc::new(experiment), seeds, measures.into())
}

/// Its bounds and its limits.
pub fn results(method: &MethodReport) -> impl Iterator<Item = &BoundReport> {
    method.bounds.iter().chain(&method.limits)
}

pub fn bound<'a>(method: &'a MethodReport, id: &str) -> &'a BoundReport {
    let found = results(method).find(|bound| bound.id == id);
    found.unwrap_or_else(|| panic!("no {id}; withheld: {:?}", method.withheld))
}

pub fn last<T: Copy>(values: &[T]) -> T {
    values[values.len() - 1]
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, relative: f64, what: impl std::fmt::Display) {
    let close = found == expected || (found / expected - 1.0).abs() <= relative;
    assert!(close, "{what}: found {found:e}, expected {expected:e}");
}

pub fn step(c: f64, alpha: f64) -> Value {
    json!({ "c": c, "alpha": alpha })
}

pub fn typed(c: f64, formula: &str) -> Value {
    json!({ "formula": formula, "c": c })
}

pub fn sgd(step: Value) -> Value {
    json!({ "kind": "sgd", "step": step })
}

pub fn averaged(average: &str, step: Value) -> Value {
    json!({ "kind": "averaged-sgd", "step": step, "average": average })
}

/// A method for each kind of output.
pub fn eight_methods(step: Value) -> Value {
    json!([
        sgd(step.clone()),
        averaged("uniform", step.clone()),
        averaged("step-weighted", step.clone()),
        averaged("t-weighted", step.clone()),
        averaged("suffix", step.clone()),
        { "kind": "epoch-gd", "lambda": 0.5 / step["c"].as_f64().unwrap() },
        { "kind": "prox-sgd", "step": step, "relaxation": 0.6 },
        { "kind": "prox-sgd", "step": step, "average": "step-weighted" },
    ])
}

pub fn every_noise(scale: [f64; 2]) -> [Value; 5] {
    [
        json!({ "kind": "box", "scale": scale }),
        json!({ "kind": "sign", "scale": scale }),
        json!({ "kind": "spikes", "scale": scale, "probability": 0.1 }),
        json!({ "kind": "gaussian", "scale": scale }),
        json!({ "kind": "student-t", "scale": scale, "dof": 9 }),
    ]
}

/// A shallow slope against a wall, where the convex bounds nearly touch. `scale` multiplies its
/// lengths and its gradients.
pub fn ramp(scale: f64, method: Value) -> Value {
    json!({
        "objective": { "kind": "quadratic", "hessian": [[0, 0], [0, 0]], "linear": [0.2 * scale, 0] },
        "domain": { "kind": "box", "min": [0, -0.1 * scale], "max": [scale, 0.1 * scale] },
        "noise": { "kind": "sign", "scale": [scale, 0] },
        "start": [scale, 0], "methods": [method], "seeds": 2000,
    })
}

/// F = e·x on [−h, h] from the middle, with Gaussian noise: the problem of the lower bound.
pub fn twin_ramp(e: f64, h: f64, sigma: f64) -> Value {
    json!({
        "objective": { "kind": "quadratic", "hessian": [[0, 0], [0, 0]], "linear": [e, 0] },
        "domain": { "kind": "box", "min": [-h, -h], "max": [h, h] },
        "noise": { "kind": "gaussian", "scale": [sigma, sigma] }, "start": [0, 0], "methods": [{ "kind": "sgd" }],
    })
}

/// The ramp's strongly convex sibling, with λ = 1.
pub fn corner(method: Value) -> Value {
    json!({
        "objective": { "kind": "quadratic", "hessian": [[1, 0], [0, 1]], "linear": [0.2, 0.2] },
        "domain": { "kind": "box", "min": [0, 0], "max": [0.25, 0.25] },
        "noise": { "kind": "sign" },
        "start": [0.25, 0.25], "methods": [method], "seeds": 2000, "steps": 1020,
    })
}

/// A gambler whose martingale is a sum of fair tosses of ±stake.
pub fn coin(stake: f64) -> Value {
    with(
        &ramp(1.0, json!({ "kind": "gambler" })),
        json!({ "noise": { "kind": "sign", "scale": [stake, 0] } }),
    )
}
