//! What the figures hold, and where it is drawn.

use crate::recorder::draw;
use crate::{SIZE, lab_at};
use serde_json::{Value, json};
use sgd_lab::internals::chart::Figure;
use sgd_lab::internals::math::Point;
use sgd_lab::internals::panel::kinds;

#[test]
fn every_figure_survives_message_pack() {
    let scenario =
        json!({ "objective": { "kind": "generated", "loss": "logistic" }, "seeds": 40, "steps": 30 });
    let views = kinds::ALL.iter().map(|kind| json!({ "panel": kind.name, "focus": 1, "seed": 3 }));
    for view in views.chain([json!({ "panel": "sweep", "sweep": "map" })]) {
        let lab = lab_at(&scenario, &view, 20);
        let sent = postcard::to_allocvec(&lab.figures()).unwrap();
        let received: Vec<Figure> = postcard::from_bytes(&sent).unwrap();
        assert_eq!(received.is_empty(), view["panel"] == "one-step" || view["panel"] == "side-by-side");
        assert!(postcard::to_allocvec(&received).unwrap() == sent, "{view}");
        assert!(draw(received, SIZE) == draw(lab.figures(), SIZE), "{view}");
    }
}

#[test]
fn the_slice_of_a_long_table_shows_the_true_heights() {
    let scenario = json!({ "objective": { "kind": "generated", "loss": "logistic", "n": 5000 }, "methods": [{ "kind": "sgd" }], "seeds": 1 });
    let lab =
        lab_at(&scenario, &json!({ "panel": "slice", "slice": { "from": [-1.5, 1], "to": [-1, -1.5] } }), 0);
    let (slice, figures) = (lab.scene().overlay.slice.unwrap(), lab.figures());
    let curve = &figures[0].lines().next().unwrap().points;
    let places: Vec<_> =
        curve.iter().map(|point| Point::from(slice.from).lerp(slice.to.into(), point.x)).collect();
    let heights: Vec<_> = curve.iter().map(|point| point.y).collect();
    assert_eq!(heights, lab.context.experiment.problem.heights(&places));
}

#[test]
fn exact_zeros_get_their_own_row_and_small_values_do_not() {
    let cone = |method: &str| json!({ "objective": { "kind": "quadratic", "hessian": [[0, 0], [0, 0]] }, "penalty": { "l1": 1 }, "methods": [{ "kind": method }], "seeds": 64 });
    let has_row =
        |scenario: &Value| lab_at(scenario, &json!({ "quantity": "gap" }), 1000).figures()[0].y.zero_row;
    assert!(has_row(&cone("prox-sgd")));
    assert!(!has_row(&cone("sgd")));
}

#[test]
fn a_bound_is_drawn_at_its_height_on_the_axis() {
    // gd-gap is R²/(2ηt) = 1/t here, so it ends level with the tick 10⁻².
    let scenario = json!({
        "objective": { "kind": "huber", "knee": 0.01 }, "domain": { "kind": "plane" }, "start": [1, 0],
        "methods": [{ "kind": "gd", "step": { "c": 0.5 } }], "steps": 100, "seeds": 1,
    });
    let picture = draw(lab_at(&scenario, &json!({ "removed": ["last-mean"] }), 1).figures(), SIZE);
    assert!((picture.height_of("Smooth descent").unwrap() - picture.height_of("10⁻²").unwrap()).abs() < 0.01);
}

#[test]
fn the_martingale_fan_stays_open_under_far_envelopes() {
    let lab = lab_at(&json!({ "seeds": 256 }), &json!({ "panel": "martingale" }), 1000);
    let [figure] = &lab.figures()[..] else { panic!("one figure") };
    let ends = || figure.lines().filter(|line| line.seed.is_some()).map(|line| line.points.last().unwrap().y);
    let [low, high] = [ends().reduce(f64::min), ends().reduce(f64::max)].map(Option::unwrap);
    assert!(figure.y.range[1] > 10.0 * high);
    assert!(figure.y.share(high) - figure.y.share(low) > 0.2);
}

#[test]
fn the_risk_panel_carries_the_data_chart_only_when_asked() {
    let scenario = json!({ "objective": { "kind": "generated" }, "seeds": 8, "steps": 20 });
    let beside = |view: Value| lab_at(&scenario, &view, 20).data_figures();
    let alone = lab_at(&scenario, &json!({ "panel": "data" }), 20).figures();
    assert!(draw(beside(json!({ "panel": "risk", "withData": true })).unwrap(), SIZE) == draw(alone, SIZE));
    assert!(beside(json!({ "panel": "risk" })).is_none());
    assert!(beside(json!({ "panel": "risk", "withData": false })).is_none());
    assert!(beside(json!({ "panel": "tail", "withData": true })).is_none());
}
