//! A seed's bits depend on nothing but the scenario's seed and its own index.

use crate::pause::pause_after;
use crate::support::dice::Dice;
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::ensemble::{Leader, Measures, Quantity, Record, Row, Share, Timeline, checkpoints};
use sgd_lab::internals::experiment::Experiment;
use sgd_lab::internals::panel::bytes::{from_bytes, to_bytes};
use sgd_lab::{Report, Scenario};
use std::rc::Rc;

/// Every noise, on the plain bowl (which has a fast path) and on a penalized one against a wall.
fn scenarios() -> impl Iterator<Item = Value> {
    let pressed = json!({ "objective": { "kind": "quadratic", "center": [3, 0] }, "penalty": { "l1": 0.2 } });
    every_noise([2.0, 1.0]).into_iter().flat_map(move |noise| {
        let base =
            json!({ "noise": noise, "methods": eight_methods(step(0.3, 0.5)), "steps": 301, "seeds": 131 });
        [with(&base, pressed.clone()), base]
    })
}

#[test]
fn a_seed_ignores_the_seed_count_the_other_methods_and_the_measures() {
    for scenario in scenarios() {
        let whole = run(&scenario, EVERYTHING);
        for (index, method) in scenario["methods"].as_array().unwrap().iter().enumerate() {
            let alone = run(&with(&scenario, json!({ "methods": [method], "seeds": 5 })), &[]);
            assert_eq!(
                alone.methods[0].outputs,
                whole.methods[index].outputs[..10],
                "{method} in {scenario}"
            );
        }
    }
}

#[test]
fn an_ensemble_of_one_seed_equals_that_seed_of_the_whole() {
    for scenario in scenarios() {
        let mut whole = ensemble(&scenario, 0..131, Measures::named(&["martingale"]).unwrap());
        whole.advance_to(301);
        for seed in [0, 1, 127, 128, 130] {
            let mut one = ensemble(&scenario, seed..seed + 1, all_measures());
            one.advance_to(301);
            let quantities =
                [Quantity::Gap, Quantity::Distance2, Quantity::Martingale, Quantity::Compensated];
            for (method, quantity) in (0..8).flat_map(|method| quantities.map(|quantity| (method, quantity)))
            {
                let expected = whole.sample(method, quantity)[seed as usize];
                assert_eq!(one.sample(method, quantity), [expected], "seed {seed}, {method} in {scenario}");
            }
        }
    }
}

#[test]
fn another_scenario_seed_shares_no_run_with_this_one() {
    let outputs =
        |seed: u64| run(&json!({ "seed": seed, "steps": 3, "seeds": 200 }), &[]).methods.remove(0).outputs;
    let first = outputs(1);
    assert!(outputs(2).iter().all(|x| !first.contains(x)));
}

fn timeline(scenario: &Value) -> Timeline<Row> {
    let seeds = scenario["seeds"].as_u64().unwrap() as u32;
    let ensemble = ensemble(scenario, 0..seeds, Measures::named(EVERYTHING).unwrap());
    let stops = checkpoints::of(ensemble.experiment());
    Timeline::new(ensemble, stops)
}

fn in_one_go(scenario: &Value, target: u32) -> Report {
    let mut timeline = timeline(scenario);
    assert!(timeline.seek(target, &|| false));
    Report::of(&timeline)
}

#[test]
fn slicing_the_work_changes_nothing() {
    let mut dice = Dice::new(3);
    for scenario in scenarios() {
        let mut sliced = timeline(&scenario);
        let mut slices = 0;
        while !sliced.seek(301, &pause_after(dice.pick(&[0, 1, 3, 9]))) {
            slices += 1;
        }
        assert!(slices > 20);
        assert!(Report::of(&sliced) == run(&scenario, EVERYTHING), "{scenario}");
    }
}

#[test]
fn scrubbing_back_and_forth_changes_nothing() {
    let scenario = with(&scenarios().nth(6).unwrap(), json!({ "steps": 1000, "seeds": 801 }));
    let mut scrubbed = timeline(&scenario);
    for target in [700, 333, 1000, 1, 0, 950, 601, 602] {
        // A seek that is given up halfway must leave no trace.
        scrubbed.seek(1000 - target, &pause_after(2));
        while !scrubbed.seek(target, &pause_after(4)) {}
        assert!(Report::of(&scrubbed) == in_one_go(&scenario, target), "at {target}");
    }
    // Too few turns for a replay from the start, so this goes through a snapshot.
    scrubbed.seek(1000, &|| false);
    assert!(scrubbed.seek(990, &pause_after(12)));
    assert!(Report::of(&scrubbed) == in_one_go(&scenario, 990));
}

/// Moves a timeline on with so many helpers, whose tasks and deliveries pass through bytes. It stops after `turns`.
fn divide(timeline: &mut Timeline<Row>, scenario: &Value, target: u32, helpers: usize, turns: usize) {
    let (mut leader, tasks) = Leader::new(timeline, target, helpers, f64::MIN).unwrap();
    assert_eq!(tasks.len(), helpers);
    let experiment = Rc::new(Experiment::new(Scenario::from_value(scenario).unwrap()).unwrap());
    let share = |task| Share::new(Rc::clone(&experiment), from_bytes(&to_bytes(task)));
    let (mut shares, pause): (Vec<_>, _) = (tasks.iter().map(share).collect(), pause_after(5));
    for _ in 0..turns {
        if timeline.seek_with(Some(&mut leader), target, &pause) {
            return assert_eq!(timeline.t(), target);
        }
        for helper in leader.wanted() {
            let deliveries: Vec<_> = std::iter::from_fn(|| shares[helper].deliver(&pause)).take(7).collect();
            leader.receive(helper, from_bytes(&to_bytes(&deliveries)));
        }
    }
}

#[test]
fn dividing_the_seeds_among_workers_changes_nothing() {
    let ordinary = json!({
        "methods": [
            { "kind": "epoch-gd" },
            { "kind": "averaged-sgd", "average": "suffix" },
            { "kind": "prox-sgd", "relaxation": 0.5 },
            { "kind": "adam" },
            { "kind": "custom", "update": "m = 0.5 m + g; w -= eta m" },
        ],
        "penalty": { "l1": 0.3 },
    });
    // Some seeds of each share overflow, at different steps, and others meet the logarithm's edge.
    let unruly = json!({
        "objective": { "kind": "formula", "text": "x^4/4 + y^2 - ln(y + 3)" },
        "domain": { "kind": "plane" },
        "noise": { "kind": "student-t", "dof": 1.5 },
        "methods": [{ "kind": "sgd", "step": step(0.05, 0.0) }],
    });
    let mut measures = Measures::named(&["distance2", "crossings", "proof"]).unwrap();
    (measures.zeros, measures.variance) = (true, true);
    for scenario in [ordinary, unruly].map(|each| with(&each, json!({ "seeds": 401, "steps": 3000 }))) {
        let start =
            || Timeline::<Row>::new(ensemble(&scenario, 0..401, measures), vec![1, 9, 700, 2000, 3000]);
        // It goes back through the snapshots, and then on from the joined state.
        let seen = |mut timeline: Timeline<Row>| {
            [2500, 2200, 3000].map(|t| {
                assert!(timeline.seek(t, &|| false));
                let rows = timeline.records().flat_map(|row| &row.methods);
                format!(
                    "{:?}{:?}",
                    Report::of(&timeline),
                    rows.map(|row| (row.zeros, row.variance)).collect::<Vec<_>>()
                )
            })
        };
        let alone = seen(start());
        for (head_start, helpers, turns) in [(0, 1, usize::MAX), (20, 3, usize::MAX), (0, 2, 4)] {
            let mut timeline = start();
            timeline.seek(head_start, &|| false);
            divide(&mut timeline, &scenario, 2500, helpers, turns);
            assert!(seen(timeline) == alone, "{helpers} helpers on {scenario}");
        }
    }
}

#[test]
fn the_lines_of_an_epoch_that_are_copied_equal_those_that_are_measured() {
    let scenario = json!({ "methods": [{ "kind": "epoch-gd" }], "seeds": 40, "steps": 300 });
    let ensemble = ensemble(&scenario, 0..40, Measures::named(&["proof"]).unwrap());
    let mut timeline: Timeline<Row> = Timeline::new(ensemble, (1..=300).collect());
    for t in 1..=300 {
        timeline.seek(t, &|| false);
        let lines = |row: &Row| format!("{:?}", row.methods[0].proof("epoch-hp").unwrap());
        assert_eq!(lines(timeline.present().unwrap()), lines(&Row::take(timeline.ensemble())), "at {t}");
    }
}
