//! Work that other workers help with gives what one worker gives.

use crate::{finish, lab_at, look_at, open, turn};
use serde_json::{Value, json};
use sgd_lab::internals::lab::{Helper, Lab};
use sgd_lab::internals::panel::bytes::to_bytes;

fn helpers_of(lab: &mut Lab, playhead: u32) -> Vec<Helper> {
    let (scenario, view) = (lab.context.experiment.scenario.clone(), lab.context.view.clone());
    let tasks = lab.divide(playhead, 2);
    tasks.into_iter().map(|task| Helper::new(scenario.clone(), view.clone(), task).unwrap()).collect()
}

fn deliver(lab: &mut Lab, helpers: &mut [Helper]) {
    for helper in lab.needs().into_iter().flat_map(|needs| needs.wanted) {
        helpers[helper].advance(&|| false).inspect(|bytes| lab.receive(helper, bytes));
    }
}

fn shown(lab: &Lab) -> (Vec<u8>, Value) {
    (to_bytes(&lab.figures()), json!([lab.status().cards, lab.report()]))
}

#[test]
fn helpers_make_the_trials_of_a_sweep_and_of_erm() {
    let scenario = json!({ "objective": { "kind": "generated" }, "methods": [{ "kind": "sgd" }], "seeds": 8, "steps": 50 });
    for view in [json!({ "panel": "sweep" }), json!({ "panel": "erm" })] {
        let mut lab = open(&scenario, &view).unwrap();
        turn(&mut lab, 50, 3.0);
        let mut helpers = helpers_of(&mut lab, 50);
        assert!(helpers.len() == 2 && lab.divide(50, 2).is_empty() && lab.progress(50) < 1.0);
        deliver(&mut lab, &mut helpers);
        finish(&mut lab, 50, 0.0);
        assert!(lab.needs().is_none());
        assert!(shown(&lab) == shown(&lab_at(&scenario, &view, 50)), "{view}");
    }
}

#[test]
fn a_long_run_stays_divided_under_another_view_but_not_under_another_playhead() {
    let scenario = json!({ "methods": [{ "kind": "sgd" }], "noise": { "kind": "box" }, "seeds": 20_000, "steps": 20_000 });
    let mut lab = open(&scenario, &json!({})).unwrap();
    assert!(lab.divide(20_000, 2).is_empty(), "the preview comes first");
    let divided = (0..1000).any(|_| !turn(&mut lab, 20_000, 3.0) && lab.divide(20_000, 2).len() == 2);
    assert!(divided);
    lab = look_at(lab, &json!({ "seed": 3 }));
    (0..200).for_each(|_| assert!(!turn(&mut lab, 20_000, 3.0)));
    assert!(lab.needs().is_some_and(|needs| needs.is_waiting && needs.wanted == [0, 1]));
    finish(&mut lab, 3, 0.0);
    assert!(lab.needs().is_none());
    assert!(shown(&lab) == shown(&lab_at(&scenario, &json!({ "seed": 3 }), 3)));
}
