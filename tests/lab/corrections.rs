//! What the charts show of clipped SGD and SVRG.

use crate::gestures::click;
use crate::{apply, lab_at};
use serde_json::{Value, json};
use sgd_lab::internals::chart::{Figure, Scale};
use sgd_lab::internals::math::Point;
use sgd_lab::{Scenario, simulate};

fn curve<'a>(figure: &'a Figure, label: &str) -> &'a [Point] {
    &figure.lines().rfind(|line| line.label == label).unwrap_or_else(|| panic!("no curve {label}")).points
}

fn heavy_tails() -> Value {
    json!({
        "noise": { "kind": "student-t", "dof": 1.5 }, "domain": { "kind": "plane" }, "steps": 100, "seeds": 200,
        "methods": [{ "kind": "sgd" }, { "kind": "clipped-sgd", "threshold": 2 }],
    })
}

#[test]
fn the_tail_of_sgd_is_drawn_beside_the_clipped_one() {
    let report = simulate(&Scenario::from_value(&heavy_tails()).unwrap(), &[]).unwrap();
    for focus in [0, 1] {
        let figures = lab_at(&heavy_tails(), &json!({ "panel": "tail", "focus": focus }), 100).figures();
        for (method, name) in report.methods.iter().zip(["SGD", "Clipped SGD"]) {
            let (points, quantile) = (curve(&figures[1], name), method.gap.q95[method.gap.q95.len() - 1]);
            assert!(points.iter().all(|point| (point.y > 0.051) == (point.x < quantile)), "{name}");
            assert!(points[points.len() - 1].y < 0.011, "the axis holds all of {name}'s tail");
        }
    }
}

#[test]
fn a_click_on_the_threshold_sweep_loads_that_run_and_changes_nothing_else() {
    let mut lab = lab_at(&heavy_tails(), &json!({ "panel": "sweep", "sweep": "setting", "focus": 1 }), 100);
    let points = curve(&lab.figures()[0], "Clipped SGD").to_vec();
    let best = points.iter().map(|point| point.y).fold(f64::INFINITY, f64::min);
    assert!(points[0].y > 10.0 * best && points[20].y > 10.0 * best, "{points:?}");
    let change = click(&mut lab, [points[7].x, 0.0]).unwrap();
    let loaded = apply(lab, &change).context.experiment.scenario.clone();
    let mut expected = heavy_tails();
    expected["methods"][1]["threshold"] = points[7].x.into();
    assert_eq!(loaded, Scenario::from_value(&expected).unwrap());
    assert_eq!(simulate(&loaded, &[]).unwrap().methods[1].gap.mean.last(), Some(&points[7].y));

    let without = lab_at(&heavy_tails(), &json!({ "panel": "sweep", "sweep": "setting" }), 100);
    assert_eq!(without.figures()[0].x.title, "step size c");
}

/// With both features 1, the gradients are x ∓ 1. Then SGD's variance is 1 everywhere, and SVRG's is 0.
fn two_rows(features: [f64; 2]) -> Value {
    let step = json!({ "c": 0.1, "alpha": 0 });
    json!({
        "objective": { "kind": "data", "features": features.map(|u| [u, 0.0]), "targets": [1, -1] },
        "domain": { "kind": "plane" }, "start": [1, 0], "steps": 200, "seeds": 33,
        "methods": [{ "kind": "svrg", "step": step, "inner": 20 }, { "kind": "sgd", "step": step }, { "kind": "gd", "step": step }],
    })
}

#[test]
fn the_variance_is_that_of_the_direction() {
    let view = json!({ "variance": true });
    let figures = lab_at(&two_rows([1.0, 1.0]), &view, 200).figures();
    assert_eq!(figures[1].lines().count(), 2, "gradient descent has none");
    assert!(curve(&figures[1], "SGD").iter().all(|point| (point.y - 1.0).abs() < 1e-12));
    assert!(curve(&figures[1], "SVRG").iter().all(|point| point.y < 1e-28));

    // The curvatures are 2.5 ± 1.5, and the first step is 0.1 times F′(1) = 3 long.
    let figures = lab_at(&two_rows([1.0, 2.0]), &view, 200).figures();
    let first = curve(&figures[1], "SVRG")[0];
    assert!(first.abs_diff_eq(Point::new(2.0, 0.45 * 0.45), 1e-12), "{first}");
}

#[test]
fn on_a_linear_axis_each_epoch_is_one_stair_at_its_cost() {
    let lab = lab_at(&two_rows([1.0, 1.0]), &json!({ "linearTime": true, "byGradients": true }), 200);
    let figure = &lab.figures()[0];
    // An epoch costs 2 + 2 × 20 gradients, and multiplies the gap by this.
    let factor = ((1.0 - 0.9f64.powi(20)) / 2.0).powi(2);
    assert_eq!((figure.x.scale, figure.x.range), (Scale::Linear, [0.0, 420.0]));
    let drops: Vec<_> = curve(figure, "SVRG").windows(2).filter(|pair| pair[0].y != pair[1].y).collect();
    assert_eq!(drops.len(), 10);
    for (pair, epoch) in drops.into_iter().zip(1..) {
        assert!(pair[0].x == pair[1].x && (pair[1].x - 42.0 * f64::from(epoch)).abs() < 1e-9);
        assert!((pair[1].y / pair[0].y / factor - 1.0).abs() < 1e-6);
    }
    // Against SGD's 200 gradients, SVRG's curve stops after its fourth epoch.
    let short =
        lab_at(&two_rows([1.0, 1.0]), &json!({ "linearTime": true, "byGradients": true, "focus": 1 }), 200);
    let end = *curve(&short.figures()[0], "SVRG").last().unwrap();
    assert!(end.x <= 200.0 && (end.y / (0.5 * factor.powi(4)) - 1.0).abs() < 1e-6, "{end}");
    assert_eq!((-42.0 / factor.log10()).round(), 59.0);
    assert!(lab.status().caption.text.ends_with("falls 10× in every 59 gradients."));
    let noisy = lab_at(&two_rows([1.0, 1.0]), &json!({ "linearTime": true, "focus": 1 }), 200);
    assert!(!noisy.status().caption.text.contains("falls"));
}
