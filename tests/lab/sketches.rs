//! The heights that the page computes from a sketch are the problem's own.

use crate::open;
use serde_json::{Value, json};
use sgd_lab::internals::lab::{Heights, Lab, Sketch};
use sgd_lab::internals::math::Point;

const LONG: u32 = 20_000;

fn grid() -> Vec<Point> {
    (0..81).map(|index| Point::new(f64::from(index % 9), f64::from(index / 9)) * 0.5 - 1.9).collect()
}

/// Of the objective and then of its companion, after the way from the worker to the page.
fn sketched(lab: &Lab) -> Vec<Vec<f64>> {
    let sketches: Vec<Sketch> =
        postcard::from_bytes(&postcard::to_allocvec(&lab.sketches()).unwrap()).unwrap();
    sketches.into_iter().map(|sketch| Heights::new(sketch, &[]).at(&grid())).collect()
}

/// The objective with a free optimum, with one on the boundary, and with one that a penalty moves.
fn labs(objective: &Value, method: &Value) -> [Lab; 3] {
    let ball = |radius: f64| json!({ "kind": "ball", "radius": radius });
    [(ball(20.0), json!({})), (ball(0.2), json!({})), (ball(3.0), json!({ "l1": 0.3, "l2": 0.1 }))].map(
        |(domain, penalty)| {
            let scenario =
                json!({ "objective": objective, "domain": domain, "penalty": penalty, "methods": [method] });
            open(&scenario, &json!({})).unwrap()
        },
    )
}

#[track_caller]
fn assert_close(sketched: &[f64], exact: &[f64], tolerance: f64, objective: &Value) {
    assert_eq!(sketched.len(), exact.len());
    for (a, b) in sketched.iter().zip(exact) {
        let is_same = a == b || (a.is_nan() && b.is_nan());
        assert!(is_same || (a - b).abs() <= tolerance * (b.abs() + 0.1), "{a} for {b} in {objective}");
    }
}

fn objectives() -> Vec<Value> {
    let mut all = vec![
        json!({ "kind": "quadratic", "hessian": [[2, 0.5], [0.5, 1]], "center": [0.7, -1], "linear": [0.3, 0] }),
        json!({ "kind": "huber", "knee": 0.4, "center": [1, 0.5] }),
        json!({ "kind": "formula", "text": "|x - 1| + y^4" }),
        json!({ "kind": "formula", "text": "(x^2 - 1)^2 + y^2" }),
        json!({ "kind": "formula", "text": "x^2 + y^2 - ln(x + 1.5)" }),
    ];
    for loss in ["squared", "logistic", "hinge"] {
        let features = json!([[1, 0], [1, 2], [-1, 3], [0.5, 1], [2, 1]]);
        all.push(json!({ "kind": "data", "loss": loss, "features": features, "targets": [1, -1, 1, 1, -1] }));
        for sampling in ["replacement", "reshuffled", "fresh"] {
            all.push(json!({ "kind": "generated", "loss": loss, "sampling": sampling, "batch": 3 }));
        }
    }
    all
}

/// A long table is merged, and the logistic loss is drawn more coarsely than it is measured.
fn tolerance(objective: &Value, is_expected_risk: bool) -> f64 {
    match (objective["loss"] == "logistic", is_expected_risk) {
        _ if objective["n"] == LONG && !is_expected_risk => 0.01,
        (true, true) => 0.02,
        (true, false) => 1e-9,
        (false, _) => 0.0,
    }
}

fn check_with_companion(objective: &Value) {
    let is_fresh = objective["sampling"] == "fresh";
    for lab in labs(objective, &json!({ "kind": "sgd" })) {
        let (problem, sketched) = (&lab.context.experiment.problem, sketched(&lab));
        assert_close(&sketched[0], &problem.heights(&grid()), tolerance(objective, is_fresh), objective);
        assert_eq!(sketched.len(), if objective["kind"] == "generated" { 2 } else { 1 });
        if let Some(sketched) = sketched.get(1) {
            let other = if is_fresh { problem.empirical() } else { problem.expected() };
            assert_close(
                sketched,
                &other.unwrap().unwrap().heights(&grid()),
                tolerance(objective, !is_fresh),
                objective,
            );
        }
    }
}

#[test]
fn every_objective_and_its_other_risk_keep_their_heights() {
    objectives().iter().for_each(check_with_companion);
}

#[test]
fn a_long_table_is_merged_and_keeps_its_heights_closely() {
    for loss in ["squared", "logistic", "hinge"] {
        for sampling in ["replacement", "fresh"] {
            let objective = json!({ "kind": "generated", "loss": loss, "sampling": sampling, "n": LONG });
            check_with_companion(&objective);
            let [lab, ..] = labs(&objective, &json!({ "kind": "sgd" }));
            assert!(postcard::to_allocvec(&lab.sketches()).unwrap().len() < 100_000, "{objective}");
        }
    }
}

#[test]
fn dropout_on_the_parameters_shows_the_mean_over_its_masks() {
    let keep = 0.8;
    for objective in objectives() {
        for lab in labs(&objective, &json!({ "kind": "dropout-sgd", "mask": "parameters", "keep": keep })) {
            let chance = |kept: f64| if kept == 1.0 { keep } else { 1.0 - keep };
            let mean = |w: Point| {
                let masks = [Point::ZERO, Point::X, Point::Y, Point::ONE];
                let heights = lab.context.experiment.problem.heights(&masks.map(|mask| mask * w / keep));
                masks.iter().zip(heights).map(|(mask, height)| chance(mask.x) * chance(mask.y) * height).sum()
            };
            let means: Vec<f64> = grid().into_iter().map(mean).collect();
            let tolerance = tolerance(&objective, objective["sampling"] == "fresh").max(1e-12);
            assert_close(&sketched(&lab)[1], &means, tolerance, &objective);
        }
    }
}
