//! Methods and pins are named by the settings in which they differ.

use crate::{lab_at, open};
use serde_json::{Value, json};
use sgd_lab::internals::chart::Mark;

fn names_on(objective: Value, methods: Value) -> Vec<String> {
    let lab = open(&json!({ "objective": objective, "methods": methods, "seeds": 2 }), &json!({})).unwrap();
    lab.context.looks().into_iter().map(|look| look.name).collect()
}

fn names(methods: Value) -> Vec<String> {
    names_on(json!({ "kind": "quadratic" }), methods)
}

fn sgd(step: Value) -> Value {
    json!({ "kind": "sgd", "step": step })
}

fn constant(c: f64) -> Value {
    sgd(json!({ "c": c, "alpha": 0 }))
}

#[test]
fn methods_are_named_by_what_differs() {
    assert_eq!(names(json!([constant(0.1), { "kind": "adam" }])), ["SGD", "Adam"]);
    assert_eq!(names(json!([constant(0.1), constant(0.03)])), ["η = 0.1", "η = 0.03"]);
    assert_eq!(
        names(json!([constant(0.1), constant(0.03), { "kind": "adam" }])),
        ["SGD, η = 0.1", "SGD, η = 0.03", "Adam"]
    );
    assert_eq!(names(json!([constant(0.10001), constant(0.10002)])), ["η = 0.10001", "η = 0.10002"]);
    assert_eq!(names(json!([constant(0.1), constant(0.1)])), ["SGD", "SGD (2)"]);
    assert_eq!(
        names(json!([{ "kind": "adam" }, { "kind": "adam", "beta2": 0.9 }])),
        ["β₂ = 0.999", "β₂ = 0.9"]
    );
    assert_eq!(
        names(json!([{ "kind": "epoch-gd" }, { "kind": "epoch-gd", "lambda": 2 }])),
        ["Epoch-GD", "λ = 2"]
    );
    let steps = [
        json!({}),
        json!({ "c": 2, "alpha": 1, "shift": 5 }),
        json!({ "alpha": 0.7 }),
        json!({ "rule": "strongly-convex", "factor": 2 }),
    ];
    assert_eq!(
        names(json!(steps.map(sgd))),
        ["η = 0.2/√t", "η = 2/(t+5)", "η = 0.2/t^0.7", "η = 2·(1/(λt))"]
    );
}

#[test]
fn typed_text_is_named_by_the_part_that_differs() {
    let steps =
        |formulas: [&str; 2]| names(json!(formulas.map(|formula| sgd(json!({ "formula": formula })))));
    assert_eq!(steps(["1 - k/T", "1/k"]), ["η = 1 - k/T", "η = 1/k"]);
    assert_eq!(
        steps(["min(1, k/10) * min(1, 5 (1 - k/T))", "min(1, k/10) * min(1, 2 (1 - k/T))"]),
        ["η = …k/10) * min(1, 5 (1 -…", "η = …k/10) * min(1, 2 (1 -…"]
    );
    assert_eq!(
        names(json!([sgd(json!({ "formula": "1/k", "c": 0.3 })), constant(0.1)])),
        ["η = 0.3·(1/k)", "η = 0.1"]
    );
    let rules = ["m = 0.9 m + g\nw = w - eta m", "m = 0.9 m + g\nw = w - eta sign(m)"];
    assert_eq!(
        names(json!(rules.map(|update| json!({ "kind": "custom", "update": update })))),
        ["w = w - eta m", "w = w - eta sign(m)"]
    );
}

#[test]
fn a_batch_is_named_wherever_batches_differ() {
    let names = |methods| names_on(json!({ "kind": "generated", "batch": 4 }), methods);
    assert_eq!(names(json!([{ "kind": "sgd" }, { "kind": "sgd", "batch": 16 }])), ["batch 4", "batch 16"]);
    assert_eq!(
        names(json!([{ "kind": "sgd" }, { "kind": "sgd", "sampling": "reshuffled" }])),
        ["with replacement", "reshuffled"]
    );
    assert_eq!(
        names(json!([{ "kind": "sgd" }, { "kind": "adam", "batch": 16 }, { "kind": "gd" }])),
        ["SGD, batch 4", "Adam, batch 16", "Gradient descent"]
    );
    assert_eq!(names(json!([{ "kind": "sgd" }, { "kind": "adam", "batch": 4 }])), ["SGD", "Adam"]);
}

#[test]
fn a_label_is_kept_as_it_is_written() {
    let labelled = |label: &str| json!({ "kind": "sgd", "label": label });
    assert_eq!(names(json!([labelled("<b>{ $x }"), constant(0.1)])), ["<b>{ $x }", "η = 0.1"]);
    assert_eq!(names(json!([labelled("a"), labelled("a (2)"), labelled("a")])), ["a", "a (2)", "a (3)"]);
    assert_eq!(names(json!([labelled(&"é".repeat(40))])), ["é".repeat(40)]);
    for (label, code) in
        [(&*"é".repeat(41), "error-long-text"), (" ", "error-label"), ("a\nb", "error-label")]
    {
        let error = open(&json!({ "methods": [labelled(label)] }), &json!({})).err().unwrap();
        assert_eq!((&*error.path, error.code()), ("methods[0].label", code));
    }
}

#[test]
fn pins_are_named_by_what_differs() {
    let scenario = |field: &str, value: Value| {
        let mut scenario =
            json!({ "methods": [constant(0.1)], "noise": { "kind": "box", "scale": [1, 1] }, "seeds": 2 });
        scenario[field] = value;
        scenario
    };
    let present = scenario("steps", json!(5));
    let names = |pinned: &[Value]| {
        let pins: Vec<_> = pinned.iter().map(|scenario| json!({ "scenario": scenario })).collect();
        open(&present, &json!({ "pins": pins })).unwrap().status().pins
    };
    let with_step = |c| scenario("methods", json!([constant(c)]));
    assert_eq!(names(&[with_step(0.1)]), ["pinned"]);
    assert_eq!(names(&[with_step(0.3), with_step(0.1)]), ["pinned: η = 0.3", "pinned: η = 0.1"]);
    assert_eq!(names(&[scenario("noise", json!({ "kind": "box", "scale": [2, 2] }))]), ["pinned: noise 2"]);
    assert_eq!(names(&[scenario("penalty", json!({ "l2": 0.5 }))]), ["pinned: L2 = 0.5"]);
    assert_eq!(names(&[scenario("methods", json!([{ "kind": "adam" }]))]), ["pinned: Adam"]);
    assert_eq!(names(&[scenario("objective", json!({ "kind": "huber" }))]), ["pinned: another function"]);
}

#[test]
fn a_chosen_band_has_its_own_methods_quantiles() {
    let scenario =
        json!({ "methods": [constant(0.1), constant(0.03), constant(0.01)], "seeds": 40, "steps": 12 });
    let lab = lab_at(&scenario, &json!({ "bands": [0, 2, 7] }), 12);
    let bands = lab.figures().swap_remove(0).marks.into_iter().filter_map(|mark| match mark {
        Mark::Band { name, points, .. } if name.contains("90%") => Some((name, points[points.len() - 1])),
        _ => None,
    });
    let report = lab.report();
    let end = |method: usize| {
        [
            12.0,
            *report.methods[method].gap.q05.last().unwrap(),
            *report.methods[method].gap.q95.last().unwrap(),
        ]
    };
    assert_eq!(
        bands.collect::<Vec<_>>(),
        [("η = 0.01, 90%".into(), end(2)), ("90% of seeds".into(), end(0))]
    );
}
