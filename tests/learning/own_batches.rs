//! A method's own batch size and sampling.

use crate::{ids, run, scenario};
use serde_json::{Value, json};
use sgd_lab::Scenario;
use sgd_lab::internals::experiment::Experiment;
use sgd_lab::internals::method::MethodSpec;
use sgd_lab::internals::theory;

fn objective(batch: u32, sampling: &str) -> Value {
    json!({ "kind": "generated", "n": 24, "batch": batch, "sampling": sampling })
}

fn refusal(scenario: Value) -> String {
    let error = Scenario::from_value(&scenario).unwrap_err();
    format!("{} {}", error.path, error.code())
}

#[test]
fn an_own_batch_gives_the_bits_and_bounds_of_an_objective_with_that_batch() {
    let measure = ["distance2", "martingale", "crossings", "proof"];
    let takes_batch = |kind: &&str| {
        let methods = json!([{ "kind": kind, "batch": 2 }]);
        Scenario::from_value(&json!({ "objective": objective(1, "replacement"), "methods": methods })).is_ok()
    };
    let kinds: Vec<_> = MethodSpec::kinds().filter(takes_batch).collect();
    assert!(kinds.contains(&"adam") && !kinds.contains(&"gd"));
    // A reshuffled batch of 24 is the whole training set, whose gradient is exact.
    for ((shared_batch, shared), (batch, sampling)) in [
        ((1, "replacement"), (16, "replacement")),
        ((4, "reshuffled"), (1, "replacement")),
        ((24, "reshuffled"), (5, "reshuffled")),
        ((2, "replacement"), (24, "reshuffled")),
        ((1, "fresh"), (3, "fresh")),
    ] {
        for kind in &kinds {
            let report = |objective: Value, methods: Value| {
                run(&json!({ "objective": objective, "methods": methods, "steps": 14, "seeds": 5 }), &measure)
            };
            let own = json!({ "kind": kind, "batch": batch, "sampling": sampling });
            let race = report(objective(shared_batch, shared), json!([{ "kind": kind }, own]));
            for (place, objective) in
                [objective(shared_batch, shared), objective(batch, sampling)].into_iter().enumerate()
            {
                let alone = report(objective, json!([{ "kind": kind }]));
                // As text, so that NaN equals NaN.
                assert_eq!(format!("{:?}", race.methods[place]), format!("{:?}", alone.methods[0]), "{own}");
            }
        }
    }
}

#[test]
fn sgd_does_not_read_the_iterates_of_an_average_with_another_batch() {
    let final_points = |methods: Value| {
        let scenario =
            json!({ "objective": objective(1, "replacement"), "methods": methods, "steps": 9, "seeds": 4 });
        run(&scenario, &[]).methods.swap_remove(0).outputs
    };
    let alone = final_points(json!([{ "kind": "sgd" }]));
    assert_eq!(final_points(json!([{ "kind": "sgd" }, { "kind": "averaged-sgd", "batch": 8 }])), alone);
    assert_ne!(final_points(json!([{ "kind": "sgd", "batch": 8 }, { "kind": "averaged-sgd" }])), alone);
}

#[test]
fn a_remedy_changes_the_methods_own_sampling() {
    let methods = json!([{ "kind": "averaged-sgd", "sampling": "reshuffled" }, { "kind": "averaged-sgd" }]);
    let value =
        json!({ "objective": objective(1, "replacement"), "methods": methods, "steps": 5, "seeds": 2 });
    let has_bound: Vec<_> =
        run(&value, &[]).methods.iter().map(|method| ids(method).contains(&"avg-mean")).collect();
    assert_eq!(has_bound, [false, true]);
    let experiment = Experiment::new(scenario(&value)).unwrap();
    let (_, mended) = experiment.remedy(theory::find("avg-mean").unwrap(), 0).unwrap();
    assert_eq!(mended.methods[0].sampling, Some(sgd_lab::Sampling::Replacement));
}

#[test]
fn a_batch_that_cannot_be_used_is_refused() {
    let with = |objective: Value, method: Value| {
        refusal(json!({ "objective": objective, "methods": [{ "kind": "sgd" }, method] }))
    };
    let plain = || objective(1, "replacement");
    let sgd = |field: &str, value: Value| json!({ "kind": "sgd", field: value });
    assert_eq!(
        with(json!({ "kind": "huber" }), sgd("batch", json!(2))),
        "methods[1].batch error-batch-needs-examples"
    );
    assert_eq!(with(plain(), json!({ "kind": "gd", "batch": 2 })), "methods[1].batch error-batch-unused");
    assert_eq!(with(plain(), sgd("batch", json!(0))), "methods[1].batch error-above-zero");
    assert_eq!(with(plain(), sgd("sampling", json!("fresh"))), "methods[1].sampling error-fresh-for-some");
    assert_eq!(
        with(objective(1, "fresh"), sgd("sampling", json!("reshuffled"))),
        "methods[1].sampling error-fresh-for-some"
    );
    assert_eq!(
        with(objective(1, "reshuffled"), sgd("batch", json!(25))),
        "methods[1].batch error-batch-above-rows"
    );
}

#[test]
fn the_limit_on_gradients_counts_each_methods_batch() {
    // 1,000 seeds × 1,000 steps × 20,000 examples is the limit.
    let with = |batch: u32| {
        let methods = json!([{ "kind": "sgd", "batch": batch }, { "kind": "sgd" }]);
        json!({ "objective": objective(10, "replacement"), "methods": methods, "seeds": 1000 })
    };
    assert!(Scenario::from_value(&with(19_990)).is_ok());
    assert_eq!(refusal(with(19_991)), "steps error-too-many-batches");
}
