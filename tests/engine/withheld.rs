//! Each theorem is withheld, with the reason, when any one of its assumptions is broken.

use crate::corrections::{clipped, svrg};
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::erm::{Preset, Trials, curves};
use sgd_lab::internals::theory::{self, Setting, Symbol, Term};
use std::collections::BTreeSet;

/// Changes to a scenario, where `method` holds those to its only method, and part of the reason.
type Fault = (Value, &'static str);

fn changed(scenario: &Value, changes: &Value) -> Value {
    let mut scenario = with(scenario, changes.clone());
    if let Some(method) = scenario.as_object_mut().unwrap().remove("method") {
        scenario["methods"][0] = with(&scenario["methods"][0], method);
    }
    scenario
}

fn stepping(step: Value, reason: &'static str) -> Fault {
    (json!({ "method": { "step": step } }), reason)
}

/// Theorems, a scenario in which they hold, and the ways to break them. On the default disc λ is
/// 0.88 and L is 3.12.
fn cases() -> Vec<(&'static str, Value, Vec<Fault>)> {
    let only = |method: Value| json!({ "methods": [method], "steps": 10, "seeds": 1 });
    let (plane, huber) =
        (json!({ "domain": { "kind": "plane" } }), json!({ "objective": { "kind": "huber" } }));
    let normal = json!({ "noise": { "kind": "gaussian" } });
    let steep = || (plane.clone(), "gradients are unbounded");
    let unbounded = || (with(&plane, huber.clone()), "domain is unbounded");
    let gaussian = || (normal.clone(), "Gaussian noise is unbounded");
    let student = || (json!({ "noise": { "kind": "student-t" } }), "Student-t noise is unbounded");
    let textbook = || (with(&normal, json!({ "constants": "textbook" })), "Textbook constants");
    let bounded = || (json!({ "noise": { "kind": "box" } }), "not Gaussian");
    let flat = || (huber.clone(), "not strongly convex");
    let kink = |reason| (json!({ "penalty": { "l1": 0.1 } }), reason);
    let disc = || (json!({ "domain": { "kind": "ball" } }), "whole plane");
    let growing = || stepping(step(0.2, -0.5), "grow");
    let warm_up = || stepping(typed(0.2, "min(k/3, 1, 5/k)"), "step 2 is larger");
    let to_zero = || stepping(typed(0.2, "1 - k/T"), "Step 10 has the size 0");
    // The largest step is neither the first nor the last.
    let hump = |reason| stepping(typed(0.4, "1/(1 + (k - 5)^2)"), reason);
    let decaying = || stepping(step(0.2, 0.5), "not constant");
    let short = || stepping(step(1.0, 1.0), "too short");
    let wrong_shape = || stepping(step(2.0, 0.5), "not c/k");
    let relaxed = |reason| (json!({ "method": { "kind": "prox-sgd", "relaxation": 0.5 } }), reason);
    let not_plain = || relaxed("proximal step");
    let varying = || {
        let relaxation = json!({ "formula": "min(1, 9/k)" });
        (json!({ "method": { "kind": "prox-sgd", "relaxation": relaxation } }), "proximal step")
    };
    let proximal =
        || (json!({ "method": { "kind": "prox-sgd" }, "penalty": { "l2": 0.1 } }), "proximal step");
    let overestimated = || (json!({ "method": { "lambda": 0.9 } }), "assumes λ = 0.9");

    let uniform = only(averaged("uniform", step(0.2, 0.5)));
    let weighted = only(averaged("step-weighted", step(0.2, 0.5)));
    let (last, last_inverse) = (only(sgd(step(0.2, 0.5))), only(sgd(step(2.0, 1.0))));
    let inverse = |average| only(averaged(average, step(2.0, 1.0)));
    let shifted = |c: f64| json!({ "c": c, "alpha": 1, "shift": 1 });
    let epochs = only(json!({ "kind": "epoch-gd", "lambda": 0.8 }));
    let ridged = with(&with(&inverse("uniform"), unbounded().0), json!({ "penalty": { "l2": 0.5 } }));
    let on_boundary = json!({ "objective": { "kind": "quadratic", "center": [2.2, 0] } });
    let examples = |loss: &str, batch: u32| json!({ "objective": { "kind": "generated", "loss": loss, "batch": batch } });
    let least_squares =
        with(&with(&only(averaged("uniform", step(0.05, 0.0))), plane.clone()), examples("squared", 1));
    let training =
        with(&with(&only(svrg(0.02, 100_000)), examples("logistic", 1)), json!({ "penalty": { "l2": 1 } }));
    let svrg_faults = || {
        vec![
            (json!({ "objective": { "kind": "generated", "sampling": "fresh" } }), "no fixed training set"),
            (json!({ "objective": { "kind": "generated", "sampling": "reshuffled" } }), "biased"),
            (normal.clone(), "noise that is added"),
            (json!({ "penalty": { "l1": 0.1, "l2": 1 } }), "not smooth"),
            (json!({ "penalty": {}, "domain": { "kind": "plane" } }), "not strongly convex"),
            decaying(),
            stepping(step(0.3, 0.0), "not below 1/(4L)"),
            (json!({ "method": { "inner": 10 } }), "an epoch needs more than"),
        ]
    };
    let wall = (json!({ "domain": { "kind": "box", "min": [-2, -2], "max": [0, 2] } }), "boundary");
    vec![
        ("svrg-dist", training.clone(), svrg_faults()),
        ("svrg-mean", training, [svrg_faults(), vec![wall]].concat()),
        (
            "clip-mean clip-hp",
            with(&only(clipped(5.0, "uniform", step(0.2, 0.5))), student().0),
            vec![
                steep(),
                unbounded(),
                growing(),
                textbook(),
                (json!({ "method": { "average": "suffix" } }), "not the uniform"),
            ],
        ),
        (
            "lms-avg-mean",
            least_squares,
            vec![
                (examples("squared", 2), "one example a step"),
                kink("more than plain"),
                (normal.clone(), "more than plain"),
                disc(),
                decaying(),
                stepping(step(1.0, 0.0), "not below 1/X²"),
            ],
        ),
        (
            "zo-mean",
            with(&only(json!({ "kind": "zero-order" })), huber.clone()),
            vec![
                (json!({ "penalty": { "l2": 0.1 } }), "whole plane"),
                (json!({ "method": { "average": "uniform" } }), "not the step-weighted"),
                (json!({ "method": { "smoothing": 1e-15 } }), "rounding"),
            ],
        ),
        (
            "avg-mean",
            uniform.clone(),
            vec![steep(), unbounded(), growing(), warm_up(), to_zero(), textbook()],
        ),
        (
            "avg-azuma avg-bernstein",
            uniform.clone(),
            vec![steep(), unbounded(), growing(), warm_up(), to_zero(), gaussian(), student()],
        ),
        (
            "avg-gauss",
            with(&uniform, normal.clone()),
            vec![bounded(), steep(), unbounded(), growing(), warm_up(), to_zero(), textbook()],
        ),
        ("wavg-mean", weighted.clone(), vec![steep(), textbook()]),
        (
            "wavg-sqrt-mean",
            weighted.clone(),
            vec![steep(), stepping(step(0.2, 0.6), "not c/√k"), hump("not c/√k")],
        ),
        ("wavg-azuma wavg-bernstein", weighted.clone(), vec![steep(), unbounded(), gaussian(), student()]),
        ("wavg-gauss", with(&weighted, normal.clone()), vec![bounded(), steep(), unbounded(), textbook()]),
        ("last-mean", last.clone(), vec![not_plain(), proximal(), steep(), growing(), warm_up(), to_zero()]),
        (
            "last-any-mean",
            only(sgd(typed(0.2, "sin(pi k/T)"))),
            vec![not_plain(), proximal(), steep(), textbook(), varying()],
        ),
        ("sc-avg-mean", inverse("uniform"), vec![flat(), steep(), short(), wrong_shape(), hump("not c/k")]),
        ("sc-suffix-mean", inverse("suffix"), vec![flat(), steep(), short(), wrong_shape()]),
        ("sc-last-mean sc-last-dist", last_inverse.clone(), vec![not_plain(), flat(), steep(), short()]),
        (
            "sc-last-gap",
            last_inverse,
            vec![not_plain(), flat(), steep(), short(), kink("not smooth"), (on_boundary, "boundary")],
        ),
        (
            "sc-tavg-mean",
            only(averaged("t-weighted", shifted(4.0))),
            vec![
                flat(),
                steep(),
                stepping(shifted(2.0), "too short"),
                stepping(step(4.0, 1.0), "not c/(k+1)"),
            ],
        ),
        (
            "reg-avg-mean",
            ridged,
            vec![
                disc(),
                (normal.clone(), "gradients are unbounded"),
                stepping(step(3.0, 1.0), "not exactly"),
                (json!({ "penalty": {} }), "no L2 penalty"),
                (json!({ "start": [9, 0] }), "farther"),
            ],
        ),
        ("sc-const-hp", only(averaged("uniform", step(0.2, 0.0))), vec![flat(), gaussian(), decaying()]),
        ("sc-avg-hp", inverse("uniform"), vec![flat(), gaussian(), short(), wrong_shape()]),
        ("epoch-mean epoch-total-mean", epochs.clone(), vec![flat(), steep(), overestimated()]),
        ("epoch-hp epoch-peeling epoch-azuma", epochs, vec![flat(), steep(), gaussian(), overestimated()]),
        ("prox-dist", only(json!({ "kind": "prox-sgd" })), vec![]),
        (
            "prox-avg-mean",
            only(json!({ "kind": "prox-sgd", "average": "step-weighted" })),
            vec![
                relaxed("relaxation"),
                stepping(step(0.33, 0.5), "not below 1/L"),
                stepping(step(0.2, -0.5), "not below 1/L"),
                hump("The largest step, 0.4, is not below 1/L"),
            ],
        ),
        (
            "gd-gap",
            with(&only(sgd(step(0.32, 0.0))), json!({ "noise": { "kind": "none" } })),
            vec![
                (normal.clone(), "noisy"),
                kink("not smooth"),
                relaxed("relaxation"),
                decaying(),
                hump("not constant"),
                stepping(step(0.33, 0.0), "above 1/L"),
            ],
        ),
        ("bm11-dist", with(&last, plane.clone()), vec![not_plain(), disc(), flat(), kink("not smooth")]),
        (
            "quad-exact",
            with(&last, plane.clone()),
            vec![not_plain(), proximal(), disc(), kink("not a quadratic")],
        ),
        (
            "stationary-mean",
            with(
                &with(&only(sgd(step(0.2, 0.5))), plane.clone()),
                json!({ "objective": { "kind": "ripples" } }),
            ),
            vec![not_plain(), disc(), kink("not smooth"), stepping(step(0.51, 0.5), "not below 2/L")],
        ),
        (
            "limit-mean",
            only(averaged("uniform", step(0.2, 0.7))),
            vec![
                stepping(step(0.2, 0.5), "above 1/2"),
                stepping(step(0.2, 1.0), "below 1"),
                kink("not a quadratic"),
                (
                    json!({ "objective": { "kind": "quadratic", "hessian": [[1, 0], [0, 0]] } }),
                    "not strongly convex",
                ),
                (json!({ "objective": { "kind": "quadratic", "center": [3, 0] } }), "boundary"),
                (json!({ "noise": { "kind": "student-t", "dof": 4 } }), "fourth moment"),
                (json!({ "noise": { "kind": "box", "scale": [1, 0] } }), "not an ellipse"),
            ],
        ),
        (
            "twin-lower",
            with(&twin_ramp(0.1, 1.5, 2.0), only(sgd(step(0.2, 0.5)))),
            vec![
                (huber.clone(), "F = e·x"),
                kink("no penalty"),
                (json!({ "domain": { "kind": "ball" } }), "not a box"),
                (json!({ "domain": { "kind": "box", "min": [-1, -1], "max": [2, 1] } }), "equally far"),
                (json!({ "start": [0.1, 0] }), "not at x = 0"),
                (json!({ "method": { "kind": "gd" } }), "exact gradients"),
                (json!({ "method": { "kind": "custom" } }), "left and right"),
                (json!({ "method": { "kind": "zero-order" } }), "exact values"),
                (json!({ "noise": { "kind": "box" } }), "no Gaussian noise"),
                (json!({ "noise": { "kind": "gaussian", "scale": [0, 1] } }), "no Gaussian noise"),
            ],
        ),
        ("mart-azuma mart-anytime", last.clone(), vec![not_plain(), student(), unbounded(), textbook()]),
        ("mart-bernstein", last.clone(), vec![not_plain(), gaussian(), unbounded()]),
        ("mart-peeling mart-self-bound", last, vec![not_plain(), flat(), gaussian(), steep()]),
        ("coin-azuma", with(&coin(1.0), json!({ "seeds": 1 })), vec![(normal.clone(), "not a fair")]),
    ]
}

#[test]
fn each_broken_assumption_is_named_and_one_change_mends_it() {
    let mut covered = Vec::new();
    for (ids, valid, faults) in cases() {
        for id in ids.split(' ') {
            let theorem = theory::find(id).unwrap();
            assert!(
                results(&run(&valid, &[]).methods[0]).any(|bound| bound.id == id),
                "{id} is withheld with nothing broken"
            );
            let mut broken = Vec::new();
            for (changes, reason) in &faults {
                let scenario = changed(&valid, changes);
                assert_withheld(id, &scenario, reason);
                let experiment = experiment(&scenario);
                let setting = &experiment.methods[0].setting;
                broken.extend(theorem.assumptions(setting).filter(|a| !(a.holds)(setting)).map(|a| a.id));
                let (_, remedied) =
                    experiment.remedy(theorem, 0).unwrap_or_else(|| panic!("{id}: {scenario}"));
                // Through JSON, since that is how the page applies it.
                let report = run(&serde_json::to_value(remedied).unwrap(), &[]);
                assert!(bound(&report.methods[0], id).values.iter().all(|value| value.is_finite()));
            }
            let heavy_tailed = json!({ "noise": { "kind": "student-t", "dof": 2 } });
            if id == "zo-mean" {
                // Its steps use exact values, which no noise of the gradients reaches.
                bound(&run(&changed(&valid, &heavy_tailed), &[]).methods[0], id);
            } else {
                assert_withheld(id, &changed(&valid, &heavy_tailed), "infinite variance");
            }
            let setting = experiment(&valid).methods.remove(0).setting;
            // Additive noise cannot grow with the gradient, so the next test breaks that one.
            let mut needs = theorem
                .needs
                .iter()
                .filter(|need| (need.arises)(&setting) && need.id != "assumption-steady-noise");
            assert_eq!(needs.find(|need| !broken.contains(&need.id)).map(|need| need.id), None, "{id}");
            covered.push(id);
        }
    }
    assert_eq!(theory::all().map(|theorem| theorem.id).find(|id| !covered.contains(id)), None);
}

#[track_caller]
fn assert_withheld(id: &str, scenario: &Value, reason: &str) {
    let method = run(scenario, &[]).methods.remove(0);
    let given = method.withheld.iter().find(|withheld| withheld.id == id).map(|withheld| &withheld.reason);
    assert!(given.is_some_and(|given| given.contains(reason)), "{id}: {given:?} in {scenario}");
    assert!(results(&method).all(|bound| bound.id != id));
}

fn with_growing_noise() -> Setting {
    let scenario = json!({ "methods": [{ "kind": "prox-sgd", "average": "step-weighted" }] });
    let mut setting = experiment(&scenario).methods.remove(0).setting;
    setting.smooth.growth = 0.1;
    setting
}

#[test]
fn the_prox_average_needs_noise_that_does_not_grow() {
    let objection = theory::find("prox-avg-mean").unwrap().objection(&with_growing_noise());
    assert!(objection.unwrap().contains("noise grows"));
}

#[test]
fn a_gap_bound_is_offered_only_for_the_output_that_it_is_about() {
    let offered = |method: Value| {
        let report = run(&json!({ "methods": [method], "steps": 1, "seeds": 1 }), &[]).methods.remove(0);
        let ids =
            report.bounds.iter().map(|bound| bound.id).chain(report.withheld.iter().map(|other| other.id));
        let is_about_output = |id: &&str| {
            let theorem = theory::find(id).unwrap();
            theorem.quantity != theory::Quantity::Stationarity
                && theorem.kind != theory::Kind::Lower
                && !id.starts_with("mart-")
        };
        ids.filter(is_about_output).collect::<Vec<_>>()
    };
    assert_eq!(offered(averaged("suffix", step(2.0, 1.0))), ["sc-suffix-mean"]);
    assert_eq!(offered(json!({ "kind": "prox-sgd", "average": "step-weighted" })), ["prox-avg-mean"]);
    assert!(offered(json!({ "kind": "epoch-gd" })).iter().all(|id| id.starts_with("epoch-")));
    assert!(offered(json!({ "kind": "sgd" })).iter().all(|id| !id.contains("avg") && !id.contains("prox")));
}

/// The faults of `cases`, and those that need examples, masks or a formula.
fn faulty_settings() -> Vec<Setting> {
    let mut scenarios: Vec<_> = cases()
        .into_iter()
        .flat_map(|(_, valid, faults)| faults.into_iter().map(move |(changes, _)| changed(&valid, &changes)))
        .collect();
    let dropout = |mask| json!({ "kind": "dropout-sgd", "mask": mask, "average": "uniform" });
    let methods =
        json!([{ "kind": "sgd" }, { "kind": "averaged-sgd" }, dropout("gradient"), dropout("parameters")]);
    let objectives = [
        json!({ "kind": "formula", "text": "x^2 + y^2" }),
        json!({ "kind": "formula", "text": "x^2 + y^2", "declared": {} }),
        json!({ "kind": "generated", "loss": "squared" }),
        json!({ "kind": "generated", "loss": "hinge" }),
        json!({ "kind": "ripples" }),
        json!({ "kind": "generated", "sampling": "reshuffled" }),
    ];
    scenarios.extend(objectives.map(|objective| json!({ "objective": objective, "methods": methods })));
    scenarios.push(json!({ "noise": { "kind": "student-t", "dof": 2 } }));
    let mut settings: Vec<_> = scenarios
        .iter()
        .flat_map(|scenario| experiment(scenario).methods)
        .map(|method| method.setting)
        .collect();
    settings.push(with_growing_noise());
    settings
}

/// Wording a phrase panics if its id or one of its slots is missing.
#[test]
fn every_phrase_of_the_theory_is_worded() {
    let (settings, mut worded) = (faulty_settings(), BTreeSet::new());
    for theorem in theory::all() {
        worded.extend([theorem.name(), theorem.credit(), theorem.remark()]);
        worded.extend(theorem.terms.iter().map(Term::role));
        worded.extend(theorem.symbols.iter().map(Symbol::meaning));
        for setting in &settings {
            for assumption in theorem.assumptions(setting).chain(theorem.assumptions_of_proof(setting)) {
                worded.insert(assumption.claim());
                if !(assumption.holds)(setting) {
                    worded.insert((assumption.reason)(setting).to_string());
                    worded.extend(assumption.remedies.iter().map(|remedy| remedy.label()));
                }
            }
        }
    }
    let presets = [Preset::Linear, Preset::Optimism, Preset::Power { p: 2.0 }, Preset::Realizable];
    let of_presets =
        presets.into_iter().flat_map(|preset| Trials::preset(preset, 1, 1, 0.05).unwrap().curves());
    for curve in
        of_presets.chain([curves::strongly_convex(1.0, 0.0), curves::strongly_convex(f64::INFINITY, 1.0)])
    {
        worded.extend(
            [curve.name(), curve.credit()].into_iter().chain(curve.withheld().map(ToString::to_string)),
        );
    }
    let is_worded = |phrase: &str| {
        let between_slots = || phrase.split(['{', '}']).step_by(2);
        worded.contains(phrase)
            || (phrase.contains('{')
                && worded.iter().any(|words| between_slots().all(|part| words.contains(part))))
    };
    let catalogue =
        include_str!("../../locales/en/theorems.ftl").lines().filter_map(|line| line.split_once(" = "));
    // The short form of a reason belongs to a card.
    let phrases = catalogue.filter(|(id, _)| id.trim() != ".short");
    let unused: Vec<_> = phrases.filter(|(_, phrase)| !is_worded(phrase)).map(|(id, _)| id).collect();
    assert_eq!(unused, [""; 0]);
}
