//! The shares of the Valleys panel are those of real runs.

use crate::lab_at;
use serde_json::{Value, json};

fn ripples(c: f64) -> Value {
    json!({
        "objective": { "kind": "ripples" }, "domain": { "kind": "plane" }, "noise": { "kind": "gaussian" },
        "start": [1.5, 1], "methods": [{ "kind": "sgd", "step": { "c": c } }], "steps": 100, "seeds": 100,
    })
}

#[test]
fn the_chart_and_the_landscape_give_the_share_of_seeds_in_the_central_valley() {
    let lab = lab_at(&ripples(1.0), &json!({ "panel": "valleys" }), 100);
    // The slope 0.2x + 0.75 sin 5x is 0 on the top of the first hill.
    let share = lab.cloud().iter().filter(|w| w.abs().max_element() < 0.663_92).count();
    assert!((10..90).contains(&share));
    assert!(lab.scene().overlay.labels.contains(&([0.0; 2], format!("{share}%"))));
    let figure = lab.figures().remove(0);
    let at_one = |name: &str| {
        let lines = figure.lines().filter(|line| line.name.contains(name));
        lines.flat_map(|line| &line.points).filter(|point| point.x == 1.0).map(|point| point.y).sum::<f64>()
    };
    assert!((at_one("central") - share as f64).abs() < 1e-9 && (at_one("") - 100.0).abs() < 1e-9);
}

#[test]
fn ripples_open_on_the_gradient_and_say_why_the_gap_has_no_bound() {
    let lab = lab_at(&ripples(0.3), &json!({}), 100);
    let cards: Vec<_> = lab.status().cards.into_iter().map(|card| (card.id, card.summary)).collect();
    assert_eq!(cards[0], ("last-mean", "Withheld: not convex".into()));
    assert!(cards.len() == 2 && cards[1].1.ends_with("the mean gradient²"), "{cards:?}");
    assert_eq!(lab.figures()[1].y.title, "Mean gap");
    assert_eq!(lab_at(&json!({}), &json!({ "panel": "valleys" }), 0).context.view.panel.name, "convergence");
}
