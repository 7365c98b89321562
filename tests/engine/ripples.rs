//! The ripples, and the bound on the gradient that holds without convexity.

use crate::support::dice::Dice;
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::math::Point;
use sgd_lab::{Convexity, Quantity};

fn ripples(lambda: f64, amplitude: f64, frequency: f64) -> Value {
    json!({
        "objective": { "kind": "ripples", "lambda": lambda, "amplitude": amplitude, "frequency": frequency },
        "domain": { "kind": "plane" }, "methods": [{ "kind": "sgd" }],
    })
}

/// One coordinate's part of F for `ripples(0.2, 0.15, 5.0)`, and its slope.
fn height(x: f64) -> f64 {
    0.1 * x * x + 0.15 * (1.0 - (5.0 * x).cos())
}

fn slope(x: f64) -> f64 {
    0.2 * x + 0.75 * (5.0 * x).sin()
}

#[test]
fn steps_without_noise_match_a_plain_loop() {
    let changes = json!({
        "noise": { "kind": "none" }, "start": [2.9, -1.7], "steps": 60, "seeds": 3, "penalty": { "l2": 0.05 },
        "methods": [sgd(step(0.3, 0.5)), averaged("uniform", step(0.3, 0.5))],
    });
    let report = run(&with(&ripples(0.2, 0.15, 5.0), changes), &["stationarity"]);
    let (mut w, mut sum, mut total) = ([2.9, -1.7], 0.0, 0.0);
    for k in 1..=60 {
        let (eta, g) = (0.3 / f64::from(k).sqrt(), w.map(|x| slope(x) + 0.05 * x));
        (sum, total) = (sum + eta * (g[0] * g[0] + g[1] * g[1]), total + eta);
        w = [w[0] - eta * g[0], w[1] - eta * g[1]];
    }
    let gap = w.map(|x| height(x) + 0.025 * x * x).iter().sum();
    assert_close(last(&report.methods[0].gap.mean), gap, 1e-12, "gap");
    for method in &report.methods {
        assert_close(last(&method.stationarity.as_ref().unwrap().mean), sum / total, 1e-12, "stationarity");
    }
    assert_close(report.constants.l.unwrap(), 4.0, 1e-15, "L");
    assert_eq!(report.constants.lambda, Some(0.0));
}

#[test]
fn no_point_of_a_box_is_lower_than_its_optimum_or_steeper_than_b() {
    let mut dice = Dice::new(5);
    for _ in 0..200 {
        let (min, size, l1) = (dice.point(5.0), dice.point(2.5).abs(), dice.pick(&[0.0, 0.2]));
        let domain = json!({ "kind": "box", "min": min.to_array(), "max": (min + size).to_array() });
        let changes = json!({ "domain": domain, "penalty": { "l1": l1 } });
        let experiment = experiment(&with(&ripples(0.2, 0.15, 5.0), changes));
        let (problem, b) = (&experiment.problem, experiment.methods[0].setting.sharp.b);
        let value = |w: Point| height(w.x) + height(w.y) + l1 * w.abs().element_sum();
        let optimum = problem.optimum.point;
        assert_eq!(problem.domain.project_point(optimum), optimum);
        for share in (0..=400).map(|index| f64::from(index) / 400.0) {
            let along = min + share * size;
            for w in [optimum.with_x(along.x), optimum.with_y(along.y), along] {
                let gap = value(w) - value(optimum);
                assert!(gap > -1e-12 && (problem.heights(&[w])[0] - gap).abs() < 1e-12, "{w} in {domain}");
                assert!(problem.subgradient(w).length() <= b);
            }
        }
    }
}

#[test]
fn a_valley_is_where_small_exact_steps_end() {
    let problem = experiment(&ripples(0.2, 0.15, 5.0)).problem;
    let (valleys, mut dice) = (problem.objective.valleys(problem.penalty).unwrap(), Dice::new(6));
    for _ in 0..200 {
        let start = dice.point(7.0);
        let end = (0..1500).fold(start, |w, _| w - 0.1 * w.map(slope));
        assert!(valleys.bottom(valleys.place_of(start)).distance(end) < 1e-9, "{start}");
    }
}

#[test]
fn only_convex_ripples_get_the_convex_theorems() {
    for domain in ["plane", "ball"] {
        let methods = eight_methods(step(0.05, 0.0));
        let changes = json!({ "domain": { "kind": domain }, "methods": methods, "steps": 2, "seeds": 1 });
        let quantities = |amplitude: f64| {
            let report = run(&with(&ripples(1.0, amplitude, 10.0), changes.clone()), &[]);
            let all: Vec<_> = report.methods.iter().flat_map(results).map(|bound| bound.quantity).collect();
            (
                report.convexity,
                report.ceiling.is_some(),
                all.iter().any(|&each| each != Quantity::Stationarity),
            )
        };
        assert_eq!(quantities(0.01), (Convexity::Proved, domain == "ball", true));
        assert_eq!(quantities(0.010_001), (Convexity::NotConvex, false, false));
    }
    let experiment =
        experiment(&json!({ "objective": { "kind": "ripples" }, "methods": [{ "kind": "sgd" }] }));
    let theorem = sgd_lab::internals::theory::find("last-mean").unwrap();
    assert_eq!(experiment.remedy(theorem, 0).unwrap().0.label(), "Make it convex");
}

#[test]
fn the_bound_has_its_reference_values() {
    // L = 2, σ = 2 and gap(w₁) = 3.
    let scenario = json!({
        "objective": { "kind": "quadratic", "hessian": [[2, 0], [0, 1]] }, "domain": { "kind": "plane" },
        "noise": { "kind": "gaussian", "scale": [2, 0] }, "start": [1, 2], "steps": 100, "seeds": 1,
        "methods": [sgd(step(0.05, 0.0)), sgd(step(0.3, 0.5))],
    });
    for (method, expected) in run(&scenario, &[]).methods.iter().zip([0.842_105_263, 1.246_845_370]) {
        assert_close(last(&bound(method, "stationary-mean").values), expected, 1e-9, "stationary-mean");
    }
}

/// The bound over the measured mean at each checkpoint, each with the mean's relative standard error.
fn ratios(scenario: &Value) -> Vec<(f64, f64)> {
    let method = run(scenario, &["stationarity"]).methods.remove(0);
    let (measured, values) =
        (method.stationarity.as_ref().unwrap(), &bound(&method, "stationary-mean").values);
    (0..values.len())
        .map(|at| (values[at] / measured.mean[at], measured.stderr[at] / measured.mean[at]))
        .collect()
}

#[test]
fn the_bound_holds_on_random_ripples_at_every_scale() {
    let mut dice = Dice::new(7);
    for _ in 0..150 {
        let (length, slope) = (dice.power_of_ten(-3.0, 3.0), dice.power_of_ten(-3.0, 3.0));
        let (lambda, frequency) = (dice.between(0.0, 1.0) * slope / length, dice.between(1.0, 9.0) / length);
        let amplitude = dice.between(0.0, 1.0) * slope * length;
        let c = dice.between(0.05, 1.95) / (lambda + amplitude * frequency * frequency);
        let noises = every_noise([slope * dice.power_of_ten(-1.0, 1.0), slope]);
        let changes = json!({
            "noise": dice.pick(&noises), "start": dice.point(3.0 * length).to_array(), "steps": 40, "seeds": 100,
            "methods": [sgd(step(c, dice.pick(&[0.0, 0.5, 1.0])))],
        });
        let scenario = with(&ripples(lambda, amplitude, frequency), changes);
        assert!(ratios(&scenario).iter().all(|(ratio, error)| ratio + 5.0 * error >= 1.0), "{scenario}");
    }
}

#[test]
fn on_a_round_bowl_the_bound_is_within_two_percent() {
    let changes = json!({ "start": [2, 1], "methods": [sgd(step(0.2, 0.0))], "seeds": 1000, "steps": 300 });
    let (ratio, error) = last(&ratios(&with(&ripples(1.0, 0.0, 1.0), changes)));
    assert!((1.0 - 3.0 * error..1.02).contains(&ratio), "{ratio}");
}
