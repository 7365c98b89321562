//! The measured lines of the proofs.

use crate::bounds_hold::{RandomMethods, random_methods, random_typed_methods, with_methods};
use crate::corrections::{self, clipped, svrg};
use crate::support::dice::Dice;
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::ensemble::{Measures, Quantity};
use sgd_lab::internals::theory::{self, Line};
use std::collections::BTreeSet;

/// Each line of a theorem's proof at the last step.
fn lines(scenario: &Value, id: &str) -> Vec<f64> {
    let report = run(scenario, &["proof"]);
    let lines = bound(&report.methods[0], id).proof.as_ref().unwrap();
    lines.iter().map(|line| last(&line.values).unwrap()).collect()
}

#[track_caller]
fn check(scenario: &Value, id: &str, expected: &[f64], relative: f64) {
    let found = lines(scenario, id);
    assert_eq!(found.len(), expected.len(), "{id}");
    for (place, (&found, &expected)) in found.iter().zip(expected).enumerate() {
        assert_close(found, expected, relative, format!("line {place} of {id}"));
    }
}

#[test]
fn every_sure_inequality_holds_on_every_seed_and_step_at_every_scale() {
    let mut dice = Dice::new(21);
    let mut met = BTreeSet::new();
    let plain = Dice::solvable_problems(22, 400).chain(Dice::learning_problems(23, 60));
    let typed = Dice::solvable_problems(25, 80).map(|drawn| (drawn, random_typed_methods as RandomMethods));
    for (drawn, methods) in with_methods(plain, corrections::problems(27, 60)).chain(typed) {
        let size = drawn.slope * dice.power_of_ten(-1.0, 1.0);
        let changes = json!({
            "methods": methods(&mut dice, &drawn), "noise": dice.pick(&every_noise([size, 0.3 * size])),
            "constants": dice.pick(&["sharp", "sharp", "textbook"]), "steps": 30,
        });
        let mut scenario = with(&drawn.scenario, changes);
        if scenario["methods"][2]["kind"] == "svrg" {
            scenario["noise"] = json!({ "kind": "none" });
        }
        let mut all = ensemble(&scenario, 0..5, Measures::named(&["proof"]).unwrap());
        for t in 1..=30 {
            all.advance_to(t);
            for (method, prepared) in all.experiment().methods.iter().enumerate() {
                for theorem in &prepared.bounds {
                    let samples: Vec<_> =
                        theorem.chain.iter().map(|&line| all.line_sample(method, line)).collect();
                    for (pair, line) in samples.windows(2).zip(theorem.chain.iter().skip(1)) {
                        let ([Some(before), Some(after)], true) = (pair, line.is_sure()) else { continue };
                        let unit = drawn.length
                            * if theorem.quantity == Quantity::Distance2 {
                                drawn.length
                            } else {
                                drawn.slope
                            };
                        for (before, after) in before.iter().zip(after) {
                            let holds = *after >= before - 1e-9 * (unit + before.abs());
                            assert!(
                                holds,
                                "{line:?} of {}: {after} < {before} at {t} for method {method} in {scenario}",
                                theorem.id
                            );
                        }
                        met.insert(theorem.id);
                    }
                }
            }
        }
    }
    let measured = theory::all().filter(|theorem| theorem.chain.iter().any(|line| line.is_sure()));
    assert_eq!(met, measured.map(|theorem| theorem.id).collect());
}

#[test]
fn the_lines_that_hold_only_statistically_are_in_order_over_many_seeds() {
    let inverse = step(1.0, 1.0);
    for (method, noise) in [
        (averaged("uniform", step(0.05, 0.0)), "sign"),
        (averaged("uniform", step(0.05, 0.0)), "gaussian"),
        (averaged("step-weighted", step(0.1, 0.5)), "sign"),
        (averaged("suffix", inverse), "sign"),
        (clipped(1.2, "uniform", step(0.05, 0.0)), "student-t"),
        (json!({ "kind": "epoch-gd" }), "sign"),
        (json!({ "kind": "prox-sgd", "step": step(0.1, 0.0), "relaxation": 0.7 }), "sign"),
    ] {
        let report =
            run(&with(&corner(method), json!({ "noise": { "kind": noise }, "steps": 252 })), &["proof"]);
        for bound in &report.methods[0].bounds {
            let values: Vec<_> =
                bound.proof.iter().flatten().map(|line| last(&line.values).unwrap()).collect();
            // Where a line is an equality in the mean, the sample is off by a few percent.
            assert!(values.is_sorted_by(|before, after| *before <= 1.05 * after), "{}: {values:?}", bound.id);
            assert!(values.last().is_none_or(|&value| value == last(&bound.values)), "{}", bound.id);
        }
    }
}

/// F = x²/2 on a disc of radius 2, from x = 1, so that R = λ = 1 and M = G = 2.
fn parabola(method: Value, steps: u32) -> Value {
    json!({
        "objective": { "kind": "quadratic", "hessian": [[1, 0], [0, 1]] }, "domain": { "kind": "ball", "radius": 2 },
        "noise": { "kind": "none" }, "start": [1, 0], "methods": [method], "steps": steps, "seeds": 3,
    })
}

#[test]
fn short_runs_without_noise_give_the_values_worked_out_by_hand() {
    let check = |scenario: &Value, id, expected: &[f64]| check(scenario, id, expected, 1e-9);
    // The iterates are 1, 1/2 and 1/4. So N = 5/16, Q = 5/4 and A = 1.
    let halving = parabola(averaged("uniform", step(0.5, 0.0)), 2);
    check(&halving, "avg-mean", &[0.28125, 0.3125, 0.625, 0.625, 0.65625, 1.5]);
    check(&halving, "avg-azuma", &[0.28125, 0.3125, 0.625, 0.625, 0.65625, 1.5, 1.5]);
    check(&halving, "sc-const-hp", &[0.28125, 0.3125, 0.3125, 0.3125, 1.1875, 1.5]);

    // F = x on [0, 1]. The iterates are 3/4, 1/4 and then 0, which is the projection of −1/4.
    let wall = json!({
        "objective": { "kind": "quadratic", "hessian": [[0, 0], [0, 0]], "linear": [1, 0] },
        "domain": { "kind": "box", "min": [0, 0], "max": [1, 0] }, "start": [0.75, 0],
    });
    let weighted = parabola(averaged("step-weighted", step(0.5, 0.0)), 2);
    check(&with(&weighted, wall), "wavg-mean", &[0.5, 0.5, 0.5, 0.53125, 0.53125, 0.53125]);

    // The step 2/k assumes λ = 1/2. The iterates are 1, −1, 0 and 0, and the suffix is the middle two.
    let suffix = parabola(averaged("suffix", step(2.0, 1.0)), 3);
    check(&suffix, "sc-suffix-mean", &[0.125, 0.25, 0.375, 0.375, 0.375, 11.0 / 3.0]);

    // The first epoch has η = 1 and the iterates 1, 0, 0 and 0. The fifth step belongs to the next one.
    let epoch = parabola(json!({ "kind": "epoch-gd" }), 5);
    check(&epoch, "epoch-mean", &[0.03125, 0.125, 0.25, 0.25, 0.25, 0.25, 4.0]);
    check(&epoch, "epoch-peeling", &[0.03125, 0.125, 0.125, 0.125, 0.125, 0.125, 2.0, 2.0, 2.125, 2.5]);

    // Clipped at 1/2, the iterates are 1, 3/4 and 1/2. So N = 1/8 and S = 11/16, and the bias term is 4.
    let short = parabola(clipped(0.5, "uniform", step(0.5, 0.0)), 2);
    check(
        &short,
        "clip-mean",
        &[49.0 / 128.0, 25.0 / 64.0, 25.0 / 32.0, 25.0 / 32.0, 29.0 / 32.0, 29.0 / 32.0, 4.5625],
    );

    // The rows ±(1, 0) with the penalty 1 give F = x² + y²/2, so L = 2, λ = 1, and q = 1/2. A step multiplies y by 0.95.
    let rows = json!({
        "objective": { "kind": "data", "features": [[1, 0], [-1, 0]], "targets": [0, 0] }, "penalty": { "l2": 1 }, "start": [0, 1],
    });
    let epoch = with(&parabola(svrg(0.05, 100), 150), rows);
    let mean = |factor: f64| (1.0 - factor.powi(100)) / (1.0 - factor) / 100.0;
    let (distance, squares) = (mean(0.95).powi(2), mean(0.9025));
    let (telescope, variance) = (0.1 + 0.025 * squares, 0.1 + 0.1 * (squares + 1.0));
    check(
        &epoch,
        "svrg-mean",
        &[distance / 2.0, squares / 2.0, squares, squares, telescope, telescope, variance, 0.25, 0.25],
    );
    check(&epoch, "svrg-dist", &[distance, distance, squares, 0.5, 0.5]);

    // With ν = 1 the prox takes 1/2 to 1/3, and relaxation gives 2/3.
    let prox = parabola(json!({ "kind": "prox-sgd", "step": step(0.5, 0.0), "relaxation": 0.5 }), 1);
    let ninths = [4.0, 5.0, 5.0, 5.0, 5.0, 5.0].map(|ninths| ninths / 9.0);
    check(&with(&prox, json!({ "penalty": { "l2": 1 } })), "prox-dist", &ninths);
}

#[test]
fn the_lines_keep_their_digits_far_from_the_origin() {
    let around = |center: f64| {
        json!({
            "objective": { "kind": "quadratic", "hessian": [[1, 0.3], [0.3, 1.6]], "center": [center, center] },
            "domain": { "kind": "box", "min": [center - 2.0, center - 2.0], "max": [center + 2.0, center + 2.0] },
            "start": [center - 1.5, center + 1.0], "methods": [averaged("uniform", step(0.2, 0.5))], "seeds": 20,
        })
    };
    check(&around(1e8), "avg-mean", &lines(&around(0.0), "avg-mean"), 1e-4);
}

#[test]
fn the_bowl_has_the_means_that_were_derived_for_it() {
    let bowl = json!({
        "objective": { "kind": "quadratic", "hessian": [[1, 0.3], [0.3, 1.6]] }, "start": [-1.5, 1.1],
        "methods": [averaged("uniform", step(0.2, 0.5))], "steps": 1000, "seeds": 4000,
    });
    check(&bowl, "avg-mean", &[0.00087, 0.0116, 0.0232, 0.0232, 0.320, 0.392], 0.04);
}

#[test]
fn the_coin_has_its_closed_forms() {
    // With δ = e⁻² and 16 tosses of ±3, x = 24 and the best θc is 1/2. It takes 12 heads to reach x.
    let delta = (-2f64).exp() * (1.0 + 1e-14);
    let scenario = with(&coin(3.0), json!({ "steps": 16, "delta": delta, "seeds": 1 }));
    let tail = (1820.0 + 560.0 + 120.0 + 16.0 + 1.0) / 65536.0;
    check(&scenario, "coin-azuma", &[tail, (-4f64).exp() * 0.5f64.cosh().powi(16), delta, delta], 1e-9);
    let [_, markov, hoeffding, _] = theory::coin::chances(16, delta, 2.0);
    assert_close(markov, (-8f64).exp() * 1f64.cosh().powi(16), 1e-9, "Markov at twice the best θ");
    assert_close(hoeffding, 1.0, 1e-9, "Hoeffding at twice the best θ");
}

#[test]
fn measuring_proofs_changes_no_other_number() {
    let mut dice = Dice::new(24);
    let bowl = Dice::solvable_problems(25, 30).chain(Dice::learning_problems(26, 10));
    let drawn =
        bowl.map(|drawn| with(&drawn.scenario, json!({ "methods": random_methods(&mut dice, &drawn) })));
    for scenario in drawn.chain([json!({ "methods": eight_methods(step(0.3, 0.5)) })]) {
        let scenario = with(&scenario, json!({ "noise": { "kind": "box" }, "steps": 40, "seeds": 7 }));
        let mut measured = run(&scenario, &["proof"]);
        for bound in measured.methods.iter_mut().flat_map(|method| &mut method.bounds) {
            let ids: Vec<_> = bound.proof.take().unwrap().iter().map(|line| line.id).collect();
            assert!(ids.into_iter().eq(theory::find(bound.id).unwrap().chain.iter().copied().map(Line::id)));
        }
        assert_eq!(format!("{measured:?}"), format!("{:?}", run(&scenario, &[])), "{scenario}");
    }
}
