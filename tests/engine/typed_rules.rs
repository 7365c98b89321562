//! The kind `custom`, against the built-in methods and against steps worked out by hand.

use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::ensemble::{Measures, Row, Timeline, checkpoints};
use sgd_lab::{Kind, MethodReport, Report};

const SGD: &str = "w = w - eta g";
const HEAVY_BALL: &str = "m = 0.9 m + g\nw = w - eta m";
const ADAM: &str = "m = 0.9 m + (1 - 0.9) g; v = 0.999 v + (1 - 0.999) g^2
    w = w - eta (m/(1 - 0.9^k)) / (sqrt(v/(1 - 0.999^k)) + 1e-8)";

fn custom(update: &str) -> Value {
    json!({ "kind": "custom", "update": update, "step": step(0.05, 0.2) })
}

fn domains() -> [Value; 3] {
    [json!({ "kind": "plane" }), json!({ "kind": "ball", "radius": 2 }), json!({ "kind": "box" })]
}

/// The same with no noise, from (1, 2), where F = |w|²/2.
fn quiet(method: Value, changes: Value) -> MethodReport {
    let base = json!({
        "objective": { "kind": "quadratic", "hessian": [[1, 0], [0, 1]], "center": [0, 0] },
        "noise": { "kind": "none" }, "domain": { "kind": "plane" }, "start": [1, 2],
        "methods": [method], "steps": 3, "seeds": 1,
    });
    run(&with(&base, changes), &[]).methods.remove(0)
}

#[test]
fn typed_rules_match_the_built_in_methods() {
    let problems = [
        json!({}),
        json!({ "objective": { "kind": "ripples" }, "domain": { "kind": "plane" } }),
        json!({ "objective": { "kind": "quadratic", "center": [3, 0] }, "penalty": { "l1": 0.2, "l2": 0.1 } }),
        json!({ "objective": { "kind": "huber" }, "domain": { "kind": "box", "min": [0.5, 0.5] }, "start": [1, 1] }),
        json!({ "objective": { "kind": "generated", "loss": "logistic", "batch": 3 }, "domain": { "kind": "plane" }, "penalty": { "l2": 0.1 } }),
        json!({ "objective": { "kind": "formula", "text": "x^4 + |y|" } }),
    ];
    let same = [("sgd", SGD), ("heavy-ball", HEAVY_BALL), ("adam", ADAM)]
        .map(|(kind, update)| [json!({ "kind": kind, "step": step(0.05, 0.2) }), custom(update)]);
    let averages = ["uniform", "step-weighted", "t-weighted", "suffix"].into_iter().flat_map(|average| {
        [SGD, "w = w - eta g; output = w"].map(|update| {
            [averaged(average, step(0.05, 0.2)), with(&custom(update), json!({ "average": average }))]
        })
    });
    for methods in same.into_iter().chain(averages) {
        for problem in &problems {
            let scenario = with(problem, json!({ "methods": methods, "steps": 60, "seeds": 131 }));
            let report = run(&scenario, &["martingale"]);
            let [built_in, typed] = &report.methods[..] else { unreachable!() };
            for (found, expected) in typed.outputs.iter().zip(&built_in.outputs) {
                assert!((found - expected).abs() < 1e-11, "{found} is not {expected} in {scenario}");
            }
            assert_close(last(&typed.gap.mean), last(&built_in.gap.mean), 1e-9, &scenario);
            assert!(typed.bounds.iter().all(|bound| bound.kind == Kind::Lower), "{scenario}");
        }
    }
}

#[test]
fn a_rule_reads_the_step_number_and_the_horizon() {
    assert_eq!(quiet(custom("w = w + k/T"), json!({ "steps": 4 })).outputs, [3.5, 4.5]);
}

#[test]
fn the_output_is_measured_and_projected_but_does_not_steer() {
    // w halves at each step: the sum is (1/2 + 1/4 + 1/8)·(1, 2).
    let summed = custom("w = w - g/2; output = output + w");
    let method = quiet(summed.clone(), json!({}));
    assert_eq!((&method.outputs[..], last(&method.gap.mean)), (&[0.875, 1.75][..], 2.5 * 0.875 * 0.875));
    let in_box = json!({ "domain": { "kind": "box", "min": [0, 0], "max": [1, 1] }, "start": [1, 1] });
    assert_eq!(quiet(custom("w = w - g/2; output = 16 w - 3 + k"), in_box.clone()).outputs, [1.0, 1.0]);
    assert_eq!(quiet(custom("output = output + 3 (2 - k) + 0.25"), in_box).outputs, [0.75, 0.75]);
    // The start and the first two outputs: (1 + 1/2 + 3/4)/3.
    assert_eq!(quiet(with(&summed, json!({ "average": "uniform" })), json!({})).outputs, [0.75, 1.5]);
}

#[test]
fn a_jump_that_no_gradient_explains_is_still_projected() {
    let scenario = json!({ "methods": [custom("w = 100 max(0, k - 19)")], "steps": 20, "seeds": 3 });
    for coordinate in &run(&scenario, &[]).methods[0].outputs {
        assert_close(*coordinate, 2f64.sqrt(), 1e-12, "on the edge of the ball");
    }
}

#[test]
fn a_seed_that_overflows_or_becomes_nan_is_lost_for_good_on_every_domain() {
    for domain in domains() {
        for update in ["w = sqrt(abs(k - 2) - 0.5)", "w = 1/(k - 2)", "w = w/2; output = 0/(k - 2)"] {
            let method = quiet(custom(update), json!({ "domain": domain, "start": [1, 1] }));
            assert_eq!(method.diverged_at, Some(2), "{update} on {domain}");
            assert!(
                method.gap.mean[0].is_finite() && last(&method.gap.q50) == f64::INFINITY,
                "{update} on {domain}"
            );
        }
    }
    let long =
        |method: Value| quiet(with(&method, json!({ "step": step(1e6, 0.0) })), json!({ "steps": 99 }));
    assert_eq!(long(custom(SGD)).diverged_at.unwrap(), long(sgd(json!({}))).diverged_at.unwrap());
}

#[test]
fn a_seed_is_held_where_the_function_is_undefined() {
    let objective = json!({ "kind": "formula", "text": "x - ln(x) + y^2" });
    let method = quiet(custom("w = w - 2 + 0/norm(g)"), json!({ "objective": objective }));
    assert_eq!((method.undefined, method.diverged_at, &method.outputs[..]), (1, None, &[-1.0, 0.0][..]));
}

#[test]
fn memory_survives_replay_and_ignores_the_other_seeds() {
    let with_output = custom("m = 0.9 m + g/norm(g); w = w - eta m; output = 0.9 output + 0.1 w");
    let methods = [custom(ADAM), with(&with_output, json!({ "average": "suffix" })), with_output];
    let scenario = json!({ "methods": methods, "steps": 400, "seeds": 301 });
    let whole = run(&scenario, &[]);
    let ensemble = ensemble(&scenario, 0..301, Measures::named(&[""; 0]).unwrap());
    let stops = checkpoints::of(ensemble.experiment());
    let mut timeline = Timeline::<Row>::new(ensemble, stops);
    for target in [390, 333, 1, 399, 250, 400] {
        assert!(timeline.seek(target, &|| false));
    }
    assert!(Report::of(&timeline) == whole);
    for (method, expected) in methods.iter().zip(&whole.methods) {
        let alone = run(&with(&scenario, json!({ "methods": [method], "seeds": 3 })), &[]);
        assert_eq!(alone.methods[0].outputs, expected.outputs[..6]);
    }
}

#[test]
fn a_mistake_names_its_field_its_line_and_its_characters() {
    let error = try_run(&json!({ "methods": [custom("m = g\nw = w - eta n")] }), &[]).unwrap_err();
    assert_eq!((&*error.path, error.span), ("methods[0].update", Some([18, 19])));
    assert!(error.to_string().contains("line 2: \"n\" has no value"), "{error}");
}
