//! Clipped SGD and SVRG: their steps, their cost, and how close their bounds come.

use crate::support::dice::{Dice, Drawn};
use crate::support::oracle::Oracle;
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::math::Point;

pub fn clipped(threshold: f64, average: &str, step: Value) -> Value {
    json!({ "kind": "clipped-sgd", "threshold": threshold, "average": average, "step": step })
}

pub fn svrg(c: f64, inner: u32) -> Value {
    json!({ "kind": "svrg", "step": step(c, 0.0), "inner": inner })
}

/// L and λ, if the problem has examples.
fn curvatures(scenario: &Value) -> Option<[f64; 2]> {
    let experiment = experiment(scenario);
    let each = experiment.problem.learning.as_ref()?.training.example_smoothness();
    Some([each + experiment.problem.penalty.l2, experiment.methods[0].setting.sharp.lambda])
}

/// Random problems. Most of those with examples get a penalty so strong that an epoch is short.
pub fn problems(seed: u64, count: usize) -> impl Iterator<Item = Drawn> {
    let mut dice = Dice::new(seed);
    let strengthened = move |mut drawn: Drawn| {
        if let Some([smoothness, _]) = curvatures(&drawn.scenario).filter(|[l, _]| (1e-9..1e9).contains(l)) {
            drawn.scenario["penalty"] = json!({ "l2": smoothness * dice.pick(&[0.0, 0.3, 3.0, 3.0]) });
        }
        Some(drawn).filter(|drawn| try_experiment(&drawn.scenario).is_ok())
    };
    Dice::solvable_problems(seed, count / 3)
        .chain(Dice::learning_problems(seed, count).filter_map(strengthened))
}

/// Both methods, with settings that suit the problem's scale.
pub fn random_methods(dice: &mut Dice, drawn: &Drawn) -> Value {
    let mut methods = Vec::from(["uniform", "step-weighted"].map(|average| {
        let c = dice.power_of_ten(-2.5, -0.4) * drawn.length / drawn.slope;
        clipped(drawn.slope * dice.power_of_ten(-1.0, 2.0), average, step(c, dice.pick(&[0.0, 0.5, -0.1])))
    }));
    if let Some([l, lambda]) = curvatures(&drawn.scenario).filter(|[l, _]| (1e-9..1e9).contains(l)) {
        for (share, length) in [(0.125, 20.0), (dice.pick(&[0.05, 0.2]), 30.0)] {
            methods.push(svrg(share / l, (length * l / lambda).min(1e6).ceil() as u32));
        }
    }
    methods.into()
}

#[track_caller]
fn assert_output(scenario: &Value, seed: usize, expected: Point) {
    let found = Point::from_slice(&run(scenario, &[]).methods[0].outputs[2 * seed..]);
    assert!(
        found.distance(expected) <= 1e-10 * (1.0 + expected.length()),
        "{found}, not {expected}, in {scenario}"
    );
}

#[test]
fn clipping_shortens_the_whole_gradient_and_keeps_its_direction() {
    // The gradient is w itself. From a length of 5, steps of 1 reach 2, and then it halves.
    let scenario = |steps: u32| {
        json!({
            "objective": { "kind": "quadratic", "hessian": [[1, 0], [0, 1]] }, "domain": { "kind": "plane" },
            "noise": { "kind": "none" }, "start": [3, 4], "steps": steps, "seeds": 3,
            "methods": [{ "kind": "clipped-sgd", "threshold": 2, "step": step(0.5, 0.0) }],
        })
    };
    for (steps, length) in [(1, 4.0), (3, 2.0), (5, 0.5)] {
        assert_output(&scenario(steps), 2, Point::new(0.6, 0.8) * length);
    }
    // The square of this gradient overflows.
    let steep = json!({ "objective": { "kind": "formula", "text": "exp(x^2) + y^2" }, "start": [20, 0] });
    assert_output(&with(&scenario(2), steep), 0, Point::new(18.0, 0.0));
}

#[test]
fn clipped_steps_without_noise_follow_the_definition() {
    let mut dice = Dice::new(41);
    for drawn in Dice::solvable_problems(42, 60).filter(|drawn| drawn.scenario["penalty"]["l1"] == 0.0) {
        let (threshold, eta) = (drawn.slope * dice.power_of_ten(-1.0, 0.5), 0.1 * drawn.length / drawn.slope);
        let changes = json!({
            "methods": [clipped(threshold, "uniform", step(eta, 0.0))], "noise": { "kind": "none" }, "steps": 20, "seeds": 1,
        });
        let (scenario, oracle) = (with(&drawn.scenario, changes), Oracle::new(&drawn.scenario));
        let next =
            |&w: &Point| Some(oracle.project(w - eta * oracle.subgradient(w).clamp_length_max(threshold)));
        assert_output(
            &scenario,
            0,
            std::iter::successors(Some(oracle.start), next).take(20).sum::<Point>() / 20.0,
        );
    }
}

#[test]
fn a_threshold_that_nothing_reaches_gives_the_runs_of_sgd_and_none_of_its_theorems() {
    let methods =
        json!([averaged("uniform", step(0.2, 0.5)), clipped(1e6, "uniform", step(0.2, 0.5)), svrg(0.1, 5)]);
    let report = run(&json!({ "methods": methods, "steps": 50, "seeds": 9 }), &[]);
    let [plain, clipped] = [0, 1].map(|method| last(&report.methods[method].gap.mean));
    assert_close(clipped, plain, 1e-12, "the mean gap");
    for (method, prefix) in report.methods[1..].iter().zip(["clip-", "svrg-"]) {
        let ids =
            method.bounds.iter().map(|bound| bound.id).chain(method.withheld.iter().map(|other| other.id));
        assert_eq!(
            ids.filter(|id| *id != "twin-lower").map(|id| id.starts_with(prefix)).collect::<Vec<_>>(),
            [true; 2]
        );
    }
}

const ROWS: [([f64; 2], f64); 5] =
    [([1.0, 0.5], 1.0), ([-0.4, 1.2], -1.0), ([2.0, -1.0], 1.0), ([0.3, 0.9], 1.0), ([-1.5, -0.2], 1.0)];

fn table(loss: &str, batch: u32) -> Value {
    json!({ "kind": "data", "loss": loss, "batch": batch, "features": ROWS.map(|row| row.0), "targets": ROWS.map(|row| row.1) })
}

#[test]
fn on_the_examples_that_were_drawn_both_methods_follow_their_definitions() {
    const SEED: u32 = 130;
    let (eta, l2, radius) = (0.3, 0.1, 0.6);
    for (loss, batch) in [("squared", 1), ("squared", 3), ("logistic", 1), ("logistic", 2)] {
        let gradient = |rows: &[usize], w: Point| {
            let of_row = |&row: &usize| {
                let (u, z) = (Point::from(ROWS[row].0), ROWS[row].1);
                u * if loss == "squared" { w.dot(u) - z } else { -z / (1.0 + (z * w.dot(u)).exp()) }
            };
            rows.iter().map(of_row).sum::<Point>() / rows.len() as f64 + l2 * w
        };
        let scenario = |method: Value| {
            json!({
                "objective": table(loss, batch), "domain": { "kind": "ball", "radius": radius }, "penalty": { "l2": l2 },
                "start": [-0.3, 0.5], "methods": [method], "steps": 30, "seeds": SEED + 1,
            })
        };
        let drawing = experiment(&scenario(svrg(eta, 7)));
        let rows = |k| -> Vec<_> {
            drawing.batch(0, SEED, k).unwrap().iter().map(|drawn| drawn.row.unwrap() as usize).collect()
        };
        let start = Point::new(-0.3, 0.5);

        // The last two steps belong to an epoch that has not ended.
        let snapshot = (0..4).fold(start, |z, epoch| {
            let (mut w, mut sum) = (z, Point::ZERO);
            for rows in (1..=7).map(|j| rows(7 * epoch + j)) {
                sum += w;
                let g = gradient(&rows, w) - gradient(&rows, z) + gradient(&[0, 1, 2, 3, 4], z);
                w = (w - eta * g).clamp_length_max(radius);
            }
            sum / 7.0
        });
        assert_output(&scenario(svrg(eta, 7)), SEED as usize, snapshot);

        let clipped_step =
            |w, k| (w - eta * gradient(&rows(k), w).clamp_length_max(0.7)).clamp_length_max(radius);
        let method = json!({ "kind": "clipped-sgd", "threshold": 0.7, "step": step(eta, 0.0) });
        assert_output(
            &scenario(method),
            SEED as usize,
            (1..=30).fold(start, |w: Point, k| clipped_step(w, k)),
        );
    }
}

#[test]
fn an_epoch_costs_a_pass_over_the_rows_and_two_batches_a_step() {
    let report = run(
        &json!({ "objective": table("squared", 3), "methods": [svrg(0.01, 4)], "steps": 40, "seeds": 1 }),
        &[],
    );
    assert_eq!(4.0 * report.methods[0].gradients_per_step, 5.0 + 2.0 * 3.0 * 4.0);
}

#[test]
fn very_many_epochs_add_few_checkpoints() {
    let report =
        run(&json!({ "methods": [svrg(0.01, 1), svrg(0.01, 3000)], "steps": 10_000, "seeds": 1 }), &[]);
    assert!(report.t.len() <= 211 && [3000, 6000, 9000].iter().all(|end| report.t.contains(end)));
}

/// Four rows with λ = 1/2 and L = 1, whose optimum is (1, 1/2) before the units change.
fn round_table(method: Value, feature: f64, target: f64) -> Value {
    let features = [[feature, 0.0], [feature, 0.0], [0.0, feature], [0.0, feature]];
    json!({
        "objective": { "kind": "data", "features": features, "targets": ([2.0, 0.0, 2.0, -1.0].map(|z| z * target)) },
        "domain": { "kind": "ball", "radius": 4.0 * target / feature }, "start": [-2.0 * target / feature, 0.5 * target / feature],
        "methods": [method], "steps": 100, "seeds": 1,
    })
}

#[test]
fn svrg_has_its_reference_values() {
    // With l2 = 0 and features of length √2, L = 2 and λ = 1. From 3 away, the first gap is 4.5.
    let root = 2f64.sqrt();
    let scenario = with(&round_table(svrg(0.05, 50), root, root), json!({ "steps": 149 }));
    let report = run(&scenario, &[]);
    for (t, epochs) in [(1, 0), (50, 1), (100, 2), (149, 2)] {
        let value = |id| bound(&report.methods[0], id).values[report.t.binary_search(&t).unwrap()];
        assert_close(value("svrg-mean"), 4.5 * 0.75f64.powi(epochs), 1e-12, t);
        assert_close(value("svrg-dist"), 9.0 * 0.75f64.powi(epochs), 1e-12, t);
    }
    // On the wall x = 0, the start is 2 away, and the slope there is no part of D.
    let wall = json!({ "domain": { "kind": "box", "min": [-3, -3], "max": [0, 3] } });
    let on_wall = run(&with(&scenario, wall), &[]);
    assert_close(last(&bound(&on_wall.methods[0], "svrg-dist").values), 4.0 * 0.5625, 1e-12, "on the wall");
    // The logistic loss bends by at most 1/4, and the longest row is (2, −1).
    let logistic = json!({ "objective": table("logistic", 1), "penalty": { "l2": 0.5 } });
    assert_eq!(curvatures(&with(&scenario, logistic)).unwrap()[0], 1.75);
}

#[test]
fn the_bounds_have_the_units_of_their_quantities() {
    let bounds = |feature: f64, target: f64| {
        let (c, threshold) = (0.1 / (feature * feature), 3.0 * feature * target);
        let methods = [
            svrg(c, 50),
            clipped(threshold, "uniform", step(c, 0.5)),
            clipped(threshold, "step-weighted", step(c, 0.5)),
        ];
        let reports = methods.map(|method| run(&round_table(method, feature, target), &[]).methods.remove(0));
        reports.into_iter().flat_map(|method| method.bounds).collect::<Vec<_>>()
    };
    let (feature, target) = (1.0 / 64.0, 32.0);
    let (plain, scaled) = (bounds(1.0, 1.0), bounds(feature, target));
    assert_eq!([plain.len(), scaled.len()], [6, 6]);
    for (plain, scaled) in plain.iter().zip(scaled) {
        let unit = if plain.id == "svrg-dist" { target / feature } else { target };
        assert_close(last(&scaled.values), unit * unit * last(&plain.values), 1e-10, plain.id);
    }
}

#[test]
fn where_clipping_reverses_the_mean_gradient_half_of_either_bound_fails() {
    // One row in 20 pulls right with the force 2, and the others pull left with 0.06. Clipped at 1, the left wins.
    let (features, targets): (Vec<_>, Vec<_>) =
        (0..20).map(|row| if row == 0 { ([2.0, 0.0], 1) } else { ([0.06, 0.0], -1) }).unzip();
    let scenario = json!({
        "objective": { "kind": "data", "loss": "hinge", "features": features, "targets": targets },
        "domain": { "kind": "box", "min": [0, 0], "max": [0.4, 0] }, "start": [0, 0],
        "methods": [clipped(1.0, "uniform", step(0.005, 0.0))], "steps": 10_000, "seeds": 100,
    });
    let method = run(&scenario, &[]).methods.remove(0);
    assert_close(last(&bound(&method, "clip-mean").values) / last(&method.gap.mean), 1.36, 0.05, "clip-mean");
    assert_close(last(&bound(&method, "clip-hp").values) / last(&method.gap.upper), 1.6, 0.05, "clip-hp");
}

#[test]
fn one_epoch_of_short_steps_has_its_closed_form_at_two_fifths_of_the_bound() {
    // With x = ληm, the mean of an epoch's points is (1 − e⁻ˣ)/x times as far away as its start, and q is about 1/x.
    let scenario = with(&round_table(svrg(0.002, 1260), 1.0, 1.0), json!({ "steps": 1260, "seeds": 200 }));
    let method = run(&scenario, &["distance2"]).methods.remove(0);
    let share = ((1.0 - (-1.26f64).exp()) / 1.26).powi(2);
    for (id, measured, first) in
        [("svrg-mean", &method.gap, 2.25), ("svrg-dist", method.distance2.as_ref().unwrap(), 9.0)]
    {
        assert_close(last(&measured.mean), share * first, 0.01, id);
        assert_close(last(&bound(&method, id).values) / last(&measured.mean), 2.48, 0.01, id);
        // Until the epoch ends it is an equality, so any smaller bound fails.
        assert_close(bound(&method, id).values[0], measured.mean[0], 1e-12, id);
    }
}
