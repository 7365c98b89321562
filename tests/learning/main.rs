//! Learning from data, typed formulas, and the methods to compare with.

mod bounds;
mod collinear;
mod early_stopping;
mod erm;
mod input;
mod methods;
mod optima;
mod own_batches;

#[path = "../common/pause.rs"]
mod pause;
mod risks;
mod sampling;
mod typed;

use serde_json::{Value, json};
use sgd_lab::internals::experiment::Experiment;
use sgd_lab::internals::math::Point;
use sgd_lab::internals::random::{Counter, Purpose};
use sgd_lab::internals::report::MethodReport;
use sgd_lab::{Report, Scenario};

const LOSSES: [&str; 3] = ["squared", "logistic", "hinge"];

fn scenario(value: &Value) -> Scenario {
    let mut value = value.clone();
    value.as_object_mut().unwrap().entry("methods").or_insert(json!([{ "kind": "sgd" }]));
    Scenario::from_value(&value).unwrap()
}

fn experiment(value: &Value) -> Experiment {
    Experiment::new(scenario(value)).unwrap_or_else(|error| panic!("{error}"))
}

fn run(value: &Value, measure: &[&str]) -> Report {
    sgd_lab::simulate(&scenario(value), measure).unwrap()
}

/// Made by references.py.
fn references() -> Value {
    serde_json::from_str(include_str!("references.json")).unwrap()
}

fn point(value: &Value) -> Point {
    Point::from_array(serde_json::from_value(value.clone()).unwrap())
}

fn output(method: &MethodReport, seed: usize) -> Point {
    Point::from_slice(&method.outputs[2 * seed..])
}

fn last(values: &[f64]) -> f64 {
    values[values.len() - 1]
}

fn ids(method: &MethodReport) -> Vec<&'static str> {
    method.bounds.iter().map(|bound| bound.id).collect()
}

fn reason<'a>(method: &'a MethodReport, id: &str) -> &'a str {
    &method
        .withheld
        .iter()
        .find(|withheld| withheld.id == id)
        .unwrap_or_else(|| panic!("{id} is not withheld"))
        .reason
}

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected} ± {tolerance}");
}

/// A table with normal, correlated features, and the definition of its risk to check the engine by.
struct Table {
    loss: &'static str,
    features: Vec<Point>,
    targets: Vec<f64>,
}

impl Table {
    fn new(loss: &'static str, rows: u64, scale: Point) -> Self {
        let draws = Counter::new(rows, Purpose::Trials);
        let standard: Vec<_> =
            (0..rows).map(|row| draws.normal(2 * row)).map(|u| u.with_y(0.5 * u.x + u.y)).collect();
        let target = |(u, row): (&Point, u64)| {
            let number = u.x - 0.5 * u.y + 0.7 * draws.normal(2 * row + 1).x;
            if loss == "squared" { number } else { number.signum() }
        };
        let targets = standard.iter().zip(0..).map(target).collect();
        Self { loss, features: standard.iter().map(|&u| u * scale).collect(), targets }
    }

    fn objective(&self) -> Value {
        let features: Vec<_> = self.features.iter().map(Point::to_array).collect();
        json!({ "kind": "data", "loss": self.loss, "features": features, "targets": self.targets })
    }

    fn risk(&self, w: Point) -> f64 {
        let losses = self.features.iter().zip(&self.targets).map(|(u, &z)| loss(self.loss, w.dot(*u), z));
        losses.sum::<f64>() / self.targets.len() as f64
    }
}

fn loss(name: &str, prediction: f64, target: f64) -> f64 {
    let margin = prediction * target;
    match name {
        "squared" => (prediction - target).powi(2) / 2.0,
        "logistic" => (-margin).max(0.0) + (-margin.abs()).exp().ln_1p(),
        _ => (1.0 - margin).max(0.0),
    }
}

/// `base` with some fields replaced.
fn with(mut base: Value, fields: Value) -> Value {
    base.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    base
}

/// Points spread over every direction and several orders of size.
fn probes(count: u64) -> impl Iterator<Item = Point> {
    let draws = Counter::new(9, Purpose::Trials);
    (0..count).map(move |index| draws.normal(index) * 10f64.powi(1 - (index % 6) as i32))
}
