//! Each formula, against values computed separately from its statement in docs/theory.md.

use crate::corrections::clipped;
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::math::{Point, Symmetric};
use sgd_lab::internals::method::StepSums;
use sgd_lab::internals::theory::{self, At, Setting};

fn setting(method: &Value) -> Setting {
    let mut setting = experiment(&json!({ "methods": [method] })).methods.remove(0).setting;
    let c = &mut setting.sharp;
    (c.r, c.rho, c.d, c.b, c.m, c.g, c.lambda, c.l) = (1.5, 2.0, 3.0, 3.0, 4.0, 5.0, 0.5, 2.0);
    (c.noise.s, c.noise.sigma, c.noise.v) = (4.0, 2.0, 1.5);
    setting.constants = setting.sharp;
    let f = &mut setting.smooth;
    (f.mu, f.l, f.sigma, f.growth, f.slope_at_optimum) = (0.5, 2.0, 2.0, 0.0, 1.0);
    (setting.shared_sample.l, setting.shared_sample.at_optimum) = (2.0, 2.0);
    setting
}

fn value(id: &str, setting: &Setting, t: u32) -> f64 {
    let theorem = theory::find(id).unwrap();
    assert!((theorem.about)(&setting.method), "{id} is not about this method");
    let mut recursion = theorem.recursion.map(|start| start(setting));
    let mut sums = StepSums::default();
    for step in (1..=t).map(|k| setting.method.step(k)) {
        sums.add(&step);
        recursion.iter_mut().for_each(|recursion| recursion.step(&step));
    }
    theorem.value(&At::new(setting, &sums, recursion.map_or(f64::NAN, |recursion| recursion.value())))
}

#[track_caller]
fn check(id: &str, setting: &Setting, t: u32, expected: f64) {
    assert_close(value(id, setting, t), expected, 1e-9, id);
}

fn constant() -> Value {
    step(0.05, 0.0)
}

fn root() -> Value {
    step(0.3, 0.5)
}

#[test]
fn averages() {
    for (prefix, method, values) in [
        ("avg", averaged("uniform", constant()), [0.625, 2.808197465, 1.664210243, 1.343195369]),
        ("avg", averaged("uniform", root()), [1.083650492, 3.292807608, 2.148820387, 1.817947637]),
        ("wavg", averaged("step-weighted", root()), [0.8714390148, 3.647318665, 2.577575847, 1.955296146]),
    ] {
        for (suffix, expected) in ["mean", "azuma", "bernstein", "gauss"].into_iter().zip(values) {
            check(&format!("{prefix}-{suffix}"), &setting(&method), 100, expected);
        }
    }
    check("wavg-sqrt-mean", &setting(&averaged("step-weighted", step(0.375, 0.5))), 100, 1.981551056);
    let mut textbook = setting(&averaged("uniform", constant()));
    (textbook.textbook, textbook.constants) = (true, textbook.sharp.textbook());
    check("avg-azuma", &textbook, 100, 8.193240492);
}

#[test]
fn the_last_iterate_which_is_w_100_after_99_calls() {
    check("last-mean", &setting(&sgd(constant())), 99, 2.695951007);
    check("last-mean", &setting(&sgd(root())), 99, 3.100141208);
    check("sc-last-mean", &setting(&sgd(step(2.0, 1.0))), 99, 1.816760806);
}

#[test]
fn the_last_iterate_under_any_schedule() {
    let linear = typed(0.1, "max(0, 1 - k/100)");
    for (step, expected) in [(constant(), 2.697723284), (root(), 2.457125382), (linear, 1.860467662)] {
        check("last-any-mean", &setting(&sgd(step)), 100, expected);
    }
}

#[test]
fn the_last_iterate_on_a_run_too_long_to_sum_term_by_term() {
    let n = 200_000.0;
    let harmonic: f64 = (1..200_000).map(|k| 1.0 / f64::from(k)).sum();
    let closed_form = (2.25 / 0.3 + 0.3 * 16.0 * (1.0 + 2.0 * harmonic)) / (2.0 * f64::sqrt(n));
    check("last-mean", &setting(&sgd(root())), 199_999, closed_form);
}

#[test]
fn clipping() {
    for (step, mean, tail) in [(constant(), 1.425, 3.073268821), (root(), 1.883650492, 3.699809770)] {
        let setting = setting(&clipped(10.0, "uniform", step));
        check("clip-mean", &setting, 100, mean);
        check("clip-hp", &setting, 100, tail);
    }
    // This threshold is below M.
    let weighted = setting(&clipped(3.0, "step-weighted", root()));
    check("clip-mean", &weighted, 100, 3.245106086);
    check("clip-hp", &weighted, 100, 5.422792812);
}

#[test]
fn martingales() {
    let any = setting(&sgd(root()));
    check("mart-azuma", &any, 100, 195.8197465);
    check("mart-bernstein", &any, 100, 81.42102432);
    check("mart-anytime", &any, 100, 243.0248817);
    check("mart-self-bound", &any, 100, 21.46941463);
    check("mart-peeling", &any, 100, 88.76531765);
    check("coin-azuma", &experiment(&coin(8.0)).methods[0].setting, 100, 195.8197465);
}

#[test]
fn strongly_convex() {
    let inverse = || step(2.0, 1.0);
    let weighted = json!({ "c": 4, "alpha": 1, "shift": 1 });
    check("sc-avg-mean", &setting(&averaged("uniform", inverse())), 100, 0.8299804028);
    check("sc-avg-hp", &setting(&averaged("uniform", inverse())), 100, 2.549158559);
    check("sc-last-dist", &setting(&sgd(inverse())), 100, 0.64);
    check("sc-last-gap", &setting(&sgd(inverse())), 100, 0.64);
    check("sc-tavg-mean", &setting(&averaged("t-weighted", weighted)), 100, 0.6336633663);
    check("sc-suffix-mean", &setting(&averaged("suffix", inverse())), 100, 0.5402150974);
    check("sc-const-hp", &setting(&averaged("uniform", constant())), 100, 1.064694146);
    let mut ridged = setting(&averaged("uniform", inverse()));
    (ridged.g_without_l2, ridged.penalty.l2) = (5.0, 0.5);
    check("reg-avg-mean", &ridged, 100, 5.605170186);
}

#[test]
fn epochs_are_level_from_the_end_of_the_fourth_until_the_fifth_ends() {
    let epochs = setting(&json!({ "kind": "epoch-gd", "lambda": 0.5 }));
    check("epoch-total-mean", &epochs, 100, 4.923076923);
    for (id, expected) in [
        ("epoch-mean", 4.0),
        ("epoch-hp", 8.283906123),
        ("epoch-peeling", 12.85486327),
        ("epoch-azuma", 13.22468707),
    ] {
        for t in [60, 100, 123] {
            check(id, &epochs, t, expected);
        }
        assert!(value(id, &epochs, 59) > 1.1 * expected && value(id, &epochs, 124) < 0.9 * expected);
    }
}

#[test]
fn smooth_and_proximal() {
    let mut relaxed = setting(&json!({ "kind": "prox-sgd", "step": root(), "relaxation": 0.8 }));
    (relaxed.penalty.l2, relaxed.smooth.growth) = (0.25, 0.1);
    check("prox-dist", &relaxed, 100, 0.1281559656);
    let shifted = setting(&json!({ "kind": "prox-sgd", "step": root(), "average": "step-weighted" }));
    check("prox-avg-mean", &shifted, 100, 0.4560541131);
    check("gd-gap", &setting(&json!({ "kind": "gd", "step": constant() })), 100, 0.225);
    check("bm11-dist", &setting(&sgd(root())), 100, 0.9335061928);
}

#[test]
fn exact_means_with_correlated_noise() {
    // Noise is independent per axis, so the problem is turned until Σ = [1 .3; .3 .5] is diagonal.
    let [(first, u), (second, v)] = Symmetric::from_rows([[1.0, 0.3], [0.3, 0.5]]).eigen();
    let hessian = Symmetric::from_rows([[2.0, 0.5], [0.5, 1.0]]);
    let scenario = json!({
        "objective": { "kind": "quadratic", "hessian": ([u, v].map(|a| [u, v].map(|b| a.dot(hessian.times(b))))) },
        "noise": { "kind": "sign", "scale": [first.sqrt(), second.sqrt()] }, "domain": { "kind": "plane" },
        "start": ([u, v].map(|axis| axis.dot(Point::new(1.0, -2.0)))),
        "methods": [sgd(constant()), averaged("uniform", constant())],
    });
    let prepared_methods = experiment(&scenario).methods;
    check("quad-exact", &prepared_methods[0].setting, 99, 0.02032653519);
    check("quad-exact", &prepared_methods[1].setting, 100, 0.1250366731);
    assert_close(theory::coin::tail(100, 20.0), 0.02844396682, 1e-9, "coin");
}
