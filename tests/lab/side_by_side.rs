//! The second landscape shows what a lab of its own would.

use crate::{finish, lab_at, load, look_at, open};
use serde_json::{Value, json};
use sgd_lab::Scenario;
use sgd_lab::internals::lab::Lab;
use sgd_lab::internals::panel::View;

fn scenario() -> Value {
    json!({ "methods": [{ "kind": "sgd" }, { "kind": "adam" }, { "kind": "averaged-sgd" }], "seeds": 30, "steps": 40 })
}

fn view(beside: Value) -> Value {
    json!({ "panel": "side-by-side", "focus": 1, "beside": beside })
}

#[track_caller]
fn assert_shows(lab: &Lab, mut scenario: Value, method: usize, t: u32) {
    scenario["steps"] = t.into();
    let report = sgd_lab::simulate(&Scenario::from_value(&scenario).unwrap(), &[]).unwrap();
    let second = lab.second_landscape().unwrap();
    assert_eq!((second.method, second.t, second.scene.optimum), (method, t, report.optimum.point));
    assert_eq!(second.cloud, report.methods[method].outputs);
    assert_eq!(second.gap.as_ref(), report.methods[method].gap.q50.last());
}

#[test]
fn it_shows_another_method_at_the_playhead() {
    let mut lab = lab_at(&scenario(), &view(json!({})), 33);
    assert_shows(&lab, scenario(), 2, 33);
    lab = look_at(lab, &view(json!({ "method": 0 })));
    finish(&mut lab, 7, 5.0);
    assert_shows(&lab, scenario(), 0, 7);
    assert!(look_at(lab, &json!({ "beside": { "method": 0 } })).second_landscape().is_none());
    let alone = json!({ "methods": [{ "kind": "sgd" }], "seeds": 2 });
    assert!(open(&alone, &view(json!({ "method": 1 }))).unwrap().second_landscape().is_none());
}

#[test]
fn a_second_problem_follows_changes_to_the_method() {
    let objective = json!({ "kind": "huber", "center": [-0.5, 0.25] });
    let view = view(json!({ "objective": objective }));
    let mut first = scenario();
    let lab = lab_at(&first, &view, 40);
    first["methods"][1]["beta1"] = 0.5.into();
    let mut lab = load(lab, Scenario::from_value(&first).unwrap(), &view);
    finish(&mut lab, 40, 5.0);
    first["objective"] = objective;
    assert_shows(&lab, first, 1, 40);
}

#[test]
fn a_second_problem_with_no_minimum_is_refused() {
    let lab = lab_at(&scenario(), &view(json!({})), 5);
    let slope = json!({ "kind": "quadratic", "hessian": [[0, 0], [0, 0]], "linear": [1, 0] });
    let bad = View::from_value(&view(json!({ "objective": slope, "domain": { "kind": "plane" } }))).unwrap();
    let (lab, outcome) = lab.changed(Scenario::from_value(&scenario()).unwrap(), bad);
    assert_eq!(outcome.unwrap_err().path, "view.beside.objective");
    assert_shows(&lab, scenario(), 2, 5);
}
