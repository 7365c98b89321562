use super::*;

fn refusal(setup: Value, measure: &[&str]) -> sgd_lab::Error {
    Scenario::from_value(&setup).and_then(|scenario| sgd_lab::simulate(&scenario, measure)).unwrap_err()
}

fn data(fields: Value) -> Value {
    json!({ "objective": with(json!({ "kind": "data", "features": [[1, 2], [3, 5]], "targets": [1, 0] }), fields) })
}

#[test]
fn an_error_names_its_field() {
    let objective = |fields: Value| json!({ "objective": fields });
    let cases = [
        (objective(json!({ "kind": "data" })), "objective.features"),
        (data(json!({ "features": [] })), "objective.features"),
        (data(json!({ "features": vec![[0, 0]; 200_001] })), "objective.features"),
        (data(json!({ "features": [[1, 2], [3, null]] })), "objective.features[1][1]"),
        (data(json!({ "targets": [1] })), "objective.targets"),
        (data(json!({ "loss": "hinge" })), "objective.targets[1]"),
        (data(json!({ "sampling": "fresh" })), "objective.sampling"),
        (data(json!({ "sampling": "reshuffled", "batch": 3 })), "objective.batch"),
        (data(json!({ "batch": 100_000 })), "steps"),
        (
            objective(json!({ "kind": "generated", "loss": "hinge", "labelNoise": 0.6 })),
            "objective.labelNoise",
        ),
        (objective(json!({ "kind": "generated", "loss": "hinge", "truth": [0, 0] })), "objective.truth"),
        (objective(json!({ "kind": "formula" })), "objective.text"),
        (
            objective(json!({ "kind": "formula", "text": "x", "declared": { "G": 1 } })),
            "objective.declared.G",
        ),
        (
            json!({ "objective": { "kind": "formula", "text": "x² - y²" }, "domain": { "kind": "plane" } }),
            "objective",
        ),
        (json!({ "methods": [{ "kind": "adam", "beta2": 1 }] }), "methods[0].beta2"),
        (json!({ "methods": [{ "kind": "dropout-sgd", "keep": 0 }] }), "methods[0].keep"),
    ];
    for (setup, path) in cases {
        assert_eq!(refusal(setup, &[]).path, path);
    }
    assert_eq!(refusal(data(json!({})), &["test-risk"]).path, "measure");
    assert_eq!(refusal(objective(json!({ "kind": "formula", "text": "x² + $" })), &[]).span, Some([5, 6]));
}

#[test]
fn a_scenario_reads_back_as_it_was_written() {
    let kinds = ["dropout-sgd", "zero-order", "heavy-ball", "nesterov", "adagrad", "rmsprop", "adam"];
    let methods = json!({ "methods": kinds.map(|kind| json!({ "kind": kind })) });
    let setups = [
        (data(json!({})), "none"),
        (json!({ "objective": { "kind": "generated", "loss": "hinge" } }), "none"),
        (json!({ "objective": { "kind": "formula", "text": "x²", "declared": { "L": 2 } } }), "box"),
    ];
    for (setup, noise) in setups {
        let read = scenario(&with(setup, methods.clone()));
        let written = serde_json::to_value(&read).unwrap();
        assert_eq!(written["noise"]["kind"], noise);
        assert_eq!(scenario(&written), read);
    }
}

#[test]
fn degenerate_tables_give_no_nan() {
    let tables = [
        json!([[0, 0], [0, 0]]),
        json!([[1, 0], [2, 0]]),
        json!([[1e15, 1e-15], [-1e15, 3e-15]]),
        json!([[1, 2], [1, 2]]),
    ];
    let methods = json!(
        ["sgd", "averaged-sgd", "prox-sgd", "gd", "zero-order", "dropout-sgd", "adam"]
            .map(|kind| json!({ "kind": kind }))
    );
    for (loss, features) in
        LOSSES.into_iter().flat_map(|loss| tables.iter().map(move |features| (loss, features)))
    {
        for domain in ["ball", "box"] {
            let setup = data(json!({ "loss": loss, "features": features, "targets": [1, -1] }));
            let fields = json!({ "methods": methods, "domain": { "kind": domain }, "steps": 10, "seeds": 3 });
            let report = run(&with(setup, fields), &["distance2", "martingale", "training-risk"]);
            assert!(!format!("{report:?}").contains("NaN"), "{loss}, {features}, {domain}");
        }
    }
}
