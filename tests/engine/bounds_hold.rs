//! No simulation refutes a bound that is shown, and the same check does refute wrong ones.

use crate::corrections;
use crate::support::dice::{Dice, Drawn};
use crate::support::verdict::{refutes, too_many};
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::ensemble::{Measures, Quantity, Record, Row};
use sgd_lab::internals::theory::{self, At, Kind, Theorem};
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Holds,
    Refuted,
    /// No run can exceed it, so it is no evidence that the theorem is right.
    Infinite,
}

/// Whether the mean is too far from an exact value, on either side. Seven standard errors, since a
/// gap has a long tail. The engine gives an exact value only if rounding spares its third digit.
fn differs(sample: &[f64], exact: f64, rounding: f64) -> bool {
    let n = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / n;
    let variance = sample.iter().map(|value| (value / mean - 1.0).powi(2)).sum::<f64>() / (n - 1.0);
    let error = if variance.is_finite() { mean * (variance / n).sqrt() } else { 0.0 };
    mean.is_nan() || (mean - exact).abs() > 7.0 * error + 1e-3 * exact + rounding
}

/// A verdict at each stop for each theorem that is shown, on the value that `curve` gives for it.
/// `rounding` gives the absolute error that a run may have in a quantity.
fn verdicts(
    scenario: &Value,
    seeds: u32,
    stops: &[u32],
    curve: impl Fn(&Theorem, &At) -> f64,
    rounding: impl Fn(Quantity) -> f64,
) -> Vec<(&'static str, Verdict)> {
    let mut measures = Measures::named(EVERYTHING).unwrap();
    // It costs a gradient at each step, and has a bound only on the plane.
    if scenario["domain"]["kind"] == "plane" {
        measures = measures.with(Quantity::Stationarity);
    }
    let mut all = ensemble(scenario, 0..seeds, measures);
    let delta = all.experiment().scenario.delta;
    let mut verdicts = Vec::new();
    for &t in stops {
        all.advance_to(t);
        for (method, row) in Row::take(&all).methods.iter().enumerate() {
            for (place, theorem) in all.experiment().methods[method].bounds.iter().enumerate() {
                let bound = curve(theorem, &all.bound_inputs(method, place));
                let (sample, rounding) = (all.sample(method, theorem.quantity), rounding(theorem.quantity));
                let crossed = row.bounds[place].crossed.filter(|_| theorem.kind == Kind::Path).unwrap_or(0);
                let refuted = if theorem.exact {
                    differs(&sample, bound, rounding)
                } else {
                    refutes(&sample, theorem, bound * (1.0 + 1e-9) + rounding, delta)
                        // Rounding alone crosses a bound of zero.
                        || (row.bounds[place].value > 0.0 && too_many(crossed as usize, seeds as usize, theorem, delta))
                };
                let verdict = match refuted {
                    _ if !bound.is_finite() => Verdict::Infinite,
                    true => Verdict::Refuted,
                    false => Verdict::Holds,
                };
                verdicts.push((theorem.id, verdict));
            }
        }
    }
    verdicts
}

pub fn random_methods(dice: &mut Dice, drawn: &Drawn) -> Value {
    let lambda = experiment(&drawn.scenario).methods[0].setting.sharp.lambda;
    let ridge = drawn.scenario["penalty"]["l2"].as_f64().unwrap();
    let natural = drawn.slope / drawn.length;
    let assumed = if lambda > 0.0 { lambda * dice.pick(&[1.0, 1.0, 0.4]) } else { natural };
    // On the plane, steps c/k swing out to about 2^(cL), and past 2⁵³ an average is all rounding.
    let assumed = assumed.max(natural * if drawn.scenario["domain"]["kind"] == "plane" { 0.1 } else { 1e-3 });
    let (keep, smoothing) = (dice.pick(&[0.2, 0.9]), drawn.length * dice.power_of_ten(-3.0, 0.0));
    let mut free =
        || step(dice.power_of_ten(-2.5, -0.4) / natural, dice.pick(&[0.0, 0.0, 0.5, 0.5, 0.8, -0.1]));
    let inverse = || step(1.0 / assumed, 1.0);
    let pool = [
        sgd(free()),
        sgd(inverse()),
        averaged("uniform", free()),
        averaged("uniform", inverse()),
        averaged("uniform", step(1.0 / if ridge > 0.0 { ridge } else { assumed }, 1.0)),
        averaged("step-weighted", free()),
        averaged("t-weighted", json!({ "c": 2.0 / assumed, "alpha": 1, "shift": 1 })),
        averaged("suffix", inverse()),
        json!({ "kind": "epoch-gd", "lambda": assumed }),
        json!({ "kind": "prox-sgd", "step": free(), "relaxation": 0.5 }),
        json!({ "kind": "prox-sgd", "step": free(), "average": "step-weighted" }),
        json!({ "kind": "gd", "step": free() }),
        json!({ "kind": "forward-backward", "step": free() }),
        json!({ "kind": "gambler" }),
        averaged("uniform", step(0.05 / natural, 0.0)),
        json!({ "kind": "dropout-sgd", "step": free(), "keep": keep }),
        json!({ "kind": "dropout-sgd", "step": inverse(), "keep": keep, "average": "uniform" }),
        json!({ "kind": "zero-order", "step": free(), "smoothing": smoothing }),
    ];
    (0..8).map(|_| dice.pick(&pool)).collect()
}

/// Typed schedules that warm up, cool down, pause, restart or jump.
pub fn random_typed_methods(dice: &mut Dice, drawn: &Drawn) -> Value {
    let formulas = [
        "1 - k/T",
        "1 - (k - 1)/T",
        "min(1, 10k/T)",
        "(1 + cos(pi k/T))/2",
        "0.5^floor(5(k - 1)/T)",
        "min(10k/T, 1, 5(1 - k/T))",
        "max(0, sin(k/3))",
        "1 - (k/16 - floor(k/16))",
        "0.01 + 1/(1 + (k - 29)^4)",
        "0.8^k",
    ];
    let relaxation = json!({ "formula": dice.pick(&formulas), "c": 0.9 });
    let mut free = || typed(dice.power_of_ten(-2.5, -0.4) * drawn.length / drawn.slope, dice.pick(&formulas));
    json!([
        sgd(free()),
        sgd(free()),
        averaged("uniform", free()),
        averaged("step-weighted", free()),
        { "kind": "prox-sgd", "step": free(), "relaxation": relaxation },
        { "kind": "prox-sgd", "step": free(), "average": "step-weighted" },
        { "kind": "gd", "step": free() },
        { "kind": "zero-order", "step": free(), "smoothing": 0.01 * drawn.length },
    ])
}

#[test]
fn every_bound_holds_under_typed_schedules_at_every_scale() {
    let (mut dice, mut held) = (Dice::new(23), HashMap::<_, u32>::new());
    for drawn in Dice::solvable_problems(24, 250) {
        let size = drawn.slope * dice.power_of_ten(-1.0, 1.0);
        let (methods, noise) = (random_typed_methods(&mut dice, &drawn), dice.pick(&every_noise([size; 2])));
        let scenario = with(&drawn.scenario, json!({ "methods": methods, "noise": noise, "steps": 130 }));
        let rounding = |quantity| 1e-13 * unit_of(quantity, drawn.length, drawn.slope);
        for (id, verdict) in verdicts(&scenario, 200, &[1, 12, 30, 110, 130], Theorem::value, rounding) {
            assert_ne!(verdict, Verdict::Refuted, "{id} in {scenario}");
            *held.entry(id).or_default() += u32::from(verdict == Verdict::Holds);
        }
    }
    let ids = "last-any-mean last-mean avg-mean avg-bernstein wavg-mean wavg-bernstein wavg-gauss prox-dist \
               prox-avg-mean bm11-dist quad-exact zo-mean";
    for id in ids.split(' ') {
        assert!(held.get(id).is_some_and(|&count| count >= 40), "{id}: {:?}", held.get(id));
    }
}

pub type RandomMethods = fn(&mut Dice, &Drawn) -> Value;

/// Each problem with a way to choose its methods. SVRG needs problems of its own.
pub fn with_methods(
    plain: impl Iterator<Item = Drawn>,
    corrected: impl Iterator<Item = Drawn>,
) -> impl Iterator<Item = (Drawn, RandomMethods)> {
    let plain = plain.map(|drawn| (drawn, random_methods as RandomMethods));
    plain.chain(corrected.map(|drawn| (drawn, corrections::random_methods as RandomMethods)))
}

fn unit_of(quantity: Quantity, length: f64, slope: f64) -> f64 {
    match quantity {
        Quantity::Distance2 => length * length,
        Quantity::Stationarity => slope * slope,
        _ => length * slope,
    }
}

fn problems() -> impl Iterator<Item = Drawn> {
    let mut dice = Dice::new(17);
    let plain_least_squares = |mut drawn: Drawn| {
        let changes = json!({ "domain": { "kind": "plane" }, "penalty": { "l2": 0 } });
        drawn.scenario = with(&drawn.scenario, changes);
        drawn.scenario["objective"] =
            with(&drawn.scenario["objective"], json!({ "loss": "squared", "batch": 1 }));
        drawn
    };
    Dice::solvable_problems(14, 1200)
        .chain(Dice::learning_problems(15, 500))
        .chain(Dice::learning_problems(16, 100).map(plain_least_squares))
        .chain((0..150).map(move |_| dice.declared_problem()))
}

#[test]
fn every_bound_holds_on_random_scenarios_at_every_scale() {
    let mut dice = Dice::new(13);
    // How many scenarios each theorem met, by whether its bound was finite at every stop.
    let (mut finite, mut infinite) = (HashMap::<_, u32>::new(), HashMap::<_, u32>::new());
    for (drawn, methods) in with_methods(problems(), corrections::problems(18, 240)) {
        let size = drawn.slope * dice.power_of_ten(-1.0, 1.0);
        let noises = every_noise([size, size * dice.pick(&[0.0, 0.3, 1.0])]);
        let sampled = drawn.scenario["objective"].get("loss").is_some();
        let quiet = sampled && dice.pick(&[true, true, false]);
        let noise = if quiet { json!({ "kind": "none" }) } else { dice.pick(&noises) };
        let style = dice.pick(&["sharp", "sharp", "textbook"]);
        let changes = json!({
            "methods": methods(&mut dice, &drawn), "noise": noise, "constants": style,
            "delta": dice.pick(&[0.02, 0.05, 0.3]), "steps": 130,
        });
        let scenario = with(&drawn.scenario, changes);
        let rounding = |quantity| 1e-13 * unit_of(quantity, drawn.length, drawn.slope);
        let seeds = if sampled { 64 } else { 200 };
        let verdicts = verdicts(&scenario, seeds, &[1, 2, 4, 12, 30, 130], Theorem::value, rounding);
        for &(id, verdict) in &verdicts {
            assert_ne!(verdict, Verdict::Refuted, "{id} in {scenario}");
        }
        for id in verdicts.iter().map(|verdict| verdict.0).collect::<BTreeSet<_>>() {
            let tally = if verdicts.contains(&(id, Verdict::Infinite)) { &mut infinite } else { &mut finite };
            *tally.entry((id, style)).or_default() += 1;
        }
    }
    // The lower bound and the limit need problems of their own, which `limits.rs` has.
    for theorem in theory::all().filter(|theorem| theorem.exact || theorem.is_upper_bound()) {
        let id = theorem.id;
        let count = |tally: &HashMap<_, u32>, style| tally.get(&(id, style)).copied().unwrap_or(0);
        let [finite, infinite] =
            [&finite, &infinite].map(|tally| ["sharp", "textbook"].map(|style| count(tally, style)));
        assert!(finite[0] >= 15, "{id} is finite in only {} scenarios", finite[0]);
        // Gaussian noise has no G to build textbook constants from.
        assert_eq!(finite[1] == 0, id.ends_with("-gauss"), "{id}");
        // Only a recursion can overflow, and only when the steps are far too long.
        let allowed = if theorem.recursion.is_some() { (finite[0] + finite[1]) / 25 } else { 0 };
        assert!(infinite[0] + infinite[1] <= allowed, "{id} is infinite in {infinite:?} scenarios");
    }
}

fn verdict(id: &str, scenario: &Value, curve: impl Fn(&Theorem, &At) -> f64) -> Verdict {
    let seeds = if theory::find(id).unwrap().exact { 40_000 } else { 2000 };
    let steps = scenario["steps"].as_u64().map_or(1000, |steps| steps.min(1000) as u32);
    verdicts(scenario, seeds, &[steps], curve, |_| 0.0).into_iter().find(|verdict| verdict.0 == id).unwrap().1
}

fn scaled(factor: f64) -> impl Fn(&Theorem, &At) -> f64 {
    move |theorem, at| factor * theorem.value(at)
}

#[test]
fn half_of_a_tight_bound_is_refuted_and_an_infinite_one_is_no_evidence() {
    for (id, scenario) in [
        ("avg-mean", ramp(1.0, averaged("uniform", step(0.03, 0.0)))),
        ("wavg-mean", ramp(1.0, averaged("step-weighted", step(0.5, 0.5)))),
        ("sc-tavg-mean", corner(averaged("t-weighted", json!({ "rule": "weighted" })))),
        ("mart-azuma", ramp(1.0, sgd(step(1e-4, 0.0)))),
        ("coin-azuma", coin(1.0)),
        ("clip-mean", ramp(1.0, corrections::clipped(100.0, "uniform", step(0.03, 0.0)))),
    ] {
        let found = [1.0, 0.5, f64::INFINITY].map(|factor| verdict(id, &scenario, scaled(factor)));
        assert_eq!(found, [Verdict::Holds, Verdict::Refuted, Verdict::Infinite], "{id}");
    }
}

#[test]
fn an_exact_mean_that_is_a_tenth_too_high_or_too_low_is_refuted() {
    for method in
        [sgd(step(0.2, 0.0)), averaged("uniform", step(0.2, 0.5)), averaged("t-weighted", step(0.3, 0.0))]
    {
        let scenario = json!({ "domain": { "kind": "plane" }, "methods": [method], "steps": 100 });
        let found = [0.9, 1.0, 1.1].map(|factor| verdict("quad-exact", &scenario, scaled(factor)));
        assert_eq!(found, [Verdict::Refuted, Verdict::Holds, Verdict::Refuted], "{scenario}");
    }
}

#[test]
fn azuma_with_g_d_under_the_root_passes_at_scale_one_and_is_refuted_at_scale_ten() {
    let misprint = |_: &Theorem, at: &At| 2.0 * (at.t * at.c.g * at.c.d * at.ell()).sqrt();
    let scenario = |scale| ramp(scale, sgd(step(1e-4, 0.0)));
    assert_eq!(verdict("mart-azuma", &scenario(1.0), misprint), Verdict::Holds);
    assert_eq!(verdict("mart-azuma", &scenario(10.0), misprint), Verdict::Refuted);
    assert_eq!(verdict("mart-azuma", &scenario(10.0), Theorem::value), Verdict::Holds);
}

#[test]
fn every_bound_has_the_units_of_its_quantity() {
    // Powers of two, so that the two problems differ by no rounding.
    let bounds = |length: f64, slope: f64, noise: &str, domain: &str| {
        let (curvature, c) = (slope / length, length / slope);
        let domain = if domain == "ball" {
            json!({ "kind": "ball", "radius": length })
        } else {
            json!({ "kind": domain })
        };
        let base = json!({
            "objective": { "kind": "quadratic", "hessian": [[curvature, 0], [0, 2.0 * curvature]] },
            "domain": domain, "noise": { "kind": noise, "scale": [slope, 0] }, "start": [length, 0],
            "steps": 70, "seeds": 1,
        });
        let lists = [step(0.25 * c, 0.0), step(0.25 * c, 0.5), step(2.0 * c, 1.0)].map(eight_methods);
        let reports = lists.map(|methods| run(&with(&base, json!({ "methods": methods })), &[]));
        reports
            .into_iter()
            .flat_map(|report| report.methods)
            .flat_map(|method| method.bounds)
            .collect::<Vec<_>>()
    };
    let (length, slope) = (1024.0, 1.0 / 64.0);
    for (noise, domain) in [("sign", "ball"), ("spikes", "ball"), ("gaussian", "ball"), ("box", "plane")] {
        let (plain, scaled) = (bounds(1.0, 1.0, noise, domain), bounds(length, slope, noise, domain));
        assert!(plain.len() == scaled.len() && plain.len() > 10);
        for (plain, scaled) in plain.iter().zip(scaled) {
            let unit = unit_of(plain.quantity, length, slope);
            assert!(last(&plain.values).is_finite(), "{}", plain.id);
            assert_close(last(&scaled.values), unit * last(&plain.values), 1e-10, plain.id);
        }
    }
}
