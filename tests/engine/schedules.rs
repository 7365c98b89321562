//! Step sizes and relaxations that are typed as formulas.

use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::formula::Sequence;
use sgd_lab::internals::method::Power;
use sgd_lab::internals::report::MethodReport;
use std::f64::consts::PI;

fn only(method: Value, steps: u32) -> Value {
    json!({ "methods": [method], "steps": steps, "seeds": 4 })
}

fn ids(method: &MethodReport) -> Vec<&str> {
    method.bounds.iter().map(|bound| bound.id).collect()
}

#[test]
fn the_steps_are_c_times_the_formula_in_any_order_of_asking() {
    const T: f64 = 9000.0;
    type Case = (&'static str, fn(f64) -> f64);
    let cases: [Case; 8] = [
        ("1 - k/T", |k| 1.0 - k / T),
        ("1 - t/T", |k| 1.0 - k / T),
        ("lr = lambda t: 0.5*(1 + np.cos(np.pi*t/T))", |k| 0.5 + 0.5 * (PI * k / T).cos()),
        (r"η_k = \frac{T - k}{\mathrm{T}}", |k| (T - k) / T),
        ("0.1^floor(3(K - 1)/T)", |k| 0.1f64.powi((3.0 * (k - 1.0) / T) as i32)),
        ("min(10k/T, 1, 5(1 - k/T))", |k| (10.0 * k / T).min(1.0).min(5.0 - 5.0 * k / T)),
        ("1/SQRT(T) + tanh(kt/T²)", |k| 1.0 / T.sqrt() + (k * k / T / T).tanh()),
        ("k", |k| k),
    ];
    for (formula, expected) in cases {
        let schedule =
            experiment(&only(sgd(typed(0.3, formula)), T as u32)).methods.remove(0).method.schedule;
        for k in (0..9000).map(|index| index * 4099 % 9000 + 1) {
            let (found, expected) = (schedule.eta(k), 0.3 * expected(k.into()));
            assert!((found - expected).abs() <= 1e-14 * expected.max(1.0), "{formula} at {k}: {found}");
        }
    }
}

#[test]
fn no_text_panics_or_gives_a_step_that_is_negative_or_not_finite() {
    let pieces = [
        "k",
        "T",
        "t",
        "1",
        "0.5",
        "1e9",
        "+",
        "-",
        "*",
        "/",
        "^",
        "(",
        ")",
        "|",
        ",",
        " ",
        "=",
        "floor",
        "min(",
        "cos",
        "exp",
        "ln",
        "sqrt",
        "²",
        r"\frac",
        "{",
        "}",
        "η",
        "np.",
        "$",
        "x",
        "lambda k:",
    ];
    let (mut dice, mut accepted) = (dice::Dice::new(31), 0);
    for _ in 0..20_000 {
        let formula: String = (0..dice.pick(&[2, 3, 4, 5, 8])).map(|_| dice.pick(&pieces)).collect();
        if let Err(error) = Sequence::parse(&formula) {
            assert!(error.start <= error.end && error.end <= formula.chars().count(), "{formula}");
        } else if let Ok(experiment) = try_experiment(&only(sgd(typed(1.0, &formula)), 40)) {
            let (setting, all) = (&experiment.methods[0].setting, 1..=40);
            let allowed = 0.0..=setting.largest_step() * (1.0 + 1e-9);
            assert!(all.map(|k| setting.method.step(k).eta).all(|eta| allowed.contains(&eta)), "{formula}");
            assert!(allowed.end().is_finite());
            accepted += 1;
        }
    }
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn a_run_follows_typed_steps_and_a_typed_relaxation() {
    // On w²/2 a step multiplies w by 1 − κ·η, and here η is 0, 1/4, 1/2, 3/4 and κ is 1, 1/2, 1/3, 1/4.
    let step = typed(1.0, "(k - 1)/T");
    let scenario = json!({
        "objective": { "kind": "quadratic", "hessian": [[1, 0], [0, 1]] }, "noise": { "kind": "none" },
        "domain": { "kind": "plane" }, "start": [1, 0], "steps": 4, "seeds": 1,
        "methods": [
            sgd(step.clone()), averaged("step-weighted", step.clone()), averaged("suffix", step.clone()),
            { "kind": "prox-sgd", "step": step, "relaxation": { "formula": "2/k", "c": 0.5 } },
            sgd(typed(1.0, "k/T")),
        ],
    });
    let outputs = [
        [1.0, 0.75, 0.375, 0.09375],
        [1.0, 1.0, 0.625 / 0.75, 0.90625 / 1.5],
        [1.0, 1.0, 0.875, 0.5625],
        [1.0, 0.875, 0.875 * 5.0 / 6.0, 0.875 * 5.0 / 6.0 * 0.8125],
        [0.75, 0.375, 0.09375, 0.0],
    ];
    let report = run(&scenario, &[]);
    for (index, (method, outputs)) in report.methods.iter().zip(outputs).enumerate() {
        for (&gap, w) in method.gap.mean.iter().zip(outputs) {
            assert_close(gap, w * w / 2.0, 1e-12, index);
        }
    }
    // With no noise and one curvature, this bound is an equality but for its first line.
    let shrinks = [(1.0, 0.0), (0.5, 0.25), (1.0 / 3.0, 0.5), (0.25, 0.75)];
    let expected = shrinks.map(|(kappa, eta)| 1.0 - kappa + kappa * (1.0 - eta) * (1.0 - eta));
    assert_close(last(&bound(&report.methods[3], "prox-dist").values), expected.iter().product(), 1e-12, "u");
}

#[test]
fn a_bad_step_is_refused_with_its_k() {
    for (formula, steps, code, words) in [
        ("1 - k/50", 100, "negative", "at k = 51 it is −0.02"),
        ("1 - 1.000001k/T", 100_000, "negative", "at k = 100000 "),
        ("1/|k - 1300|", 2000, "undefined", "at k = 1300 "),
        ("sqrt(7 - k)", 10, "undefined", "at k = 8 "),
        ("ln(k - 1)", 10, "undefined", "at k = 1 "),
        ("exp(k)", 1000, "large", "at k = 70 "),
        ("1 + exp(1000k)", 1000, "large", "at k = 1 it is ∞"),
        ("floor(k/11)", 10, "all-zero", "T = 10"),
        ("1e-40", 10, "small", "10⁻³⁰"),
        (
            &(1..99).map(|n| format!("sin({n}k)+")).chain(["99".into()]).collect::<String>(),
            10_000_000,
            "cost",
            "at most",
        ),
    ] {
        let error = try_run(&only(sgd(typed(1.0, formula)), steps), &[]).unwrap_err();
        assert_eq!(
            (&*error.path, error.code()),
            ("methods[0].step.formula", &*format!("error-schedule-{code}"))
        );
        assert!(error.to_string().contains(words), "{error}");
    }
    let relaxed = json!({ "kind": "prox-sgd", "relaxation": { "formula": "k/9" } });
    let error = try_run(&only(relaxed, 10), &[]).unwrap_err().to_string();
    assert!(error.starts_with("methods[0].relaxation.formula") && error.contains("at k = 10 it gives 1.11"));
    // 0.1·3/3 is a little above 0.1, and nothing is asked of the steps after the last.
    let schedule = experiment(&only(sgd(typed(1.0, "0.1 - 0.1k/T")), 3)).methods.remove(0).method.schedule;
    assert_eq!([3, 4].map(|k| schedule.eta(k)), [0.0; 2]);
}

#[test]
fn a_mistake_is_marked_in_words_about_k_and_t() {
    for (formula, marked, words) in [
        ("1 - x/T", "x", "write k for the step"),
        ("1 - step/total", "step", "write k for the step"),
        ("1 - k/", "/", "a number, k or T"),
        ("T = 100", "=", "right-hand side, like 1 - k/T"),
        ("min(1, k/T", "(", "never closed"),
        ("", "", "in k and T"),
    ] {
        let error = try_run(&only(sgd(typed(1.0, formula)), 10), &[]).unwrap_err();
        let [start, end] = error.span.unwrap();
        assert_eq!((&*error.path, &formula[start..end]), ("methods[0].step.formula", marked));
        assert!(error.to_string().contains(words), "{error}");
    }
    let mixed = try_run(&only(sgd(json!({ "formula": "1", "alpha": 1 })), 10), &[]).unwrap_err();
    assert_eq!(mixed.path, "methods[0].step.alpha");
    let tex = Sequence::parse("1 - floor(k/T)").unwrap().tex_as_factor("t");
    assert_eq!(tex, r"\left(1 - \left\lfloor \frac{t}{T}\right\rfloor\right)");
}

#[test]
fn a_formula_that_equals_a_power_rule_gets_its_numbers_and_its_theorems() {
    for (formula, c, alpha, shift) in [
        ("1", 2.0, 0.0, 0.0),
        ("sin(k)^2 + cos(k)^2", 2.0, 0.0, 0.0),
        ("1/sqrt(k)", 2.0, 0.5, 0.0),
        ("3exp(-ln(t))", 6.0, 1.0, 0.0),
        ("2/(k + 1)", 4.0, 1.0, 1.0),
        ("1/(1 + 0.01k)", 200.0, 1.0, 100.0),
        ("k^(-2/3)", 2.0, 2.0 / 3.0, 0.0),
        ("sqrt(k)/100", 0.02, -0.5, 0.0),
    ] {
        for steps in [1, 2, 300] {
            let report = |step: Value| {
                let averages = ["uniform", "step-weighted", "t-weighted", "suffix"];
                let mut methods = Vec::from(averages.map(|average| averaged(average, step.clone())));
                methods.push(sgd(step));
                run(&json!({ "methods": methods, "steps": steps, "seeds": 2 }), &[]).methods
            };
            let built_in = report(json!({ "c": c, "alpha": alpha, "shift": shift }));
            for (typed, built_in) in report(typed(2.0, formula)).iter().zip(&built_in) {
                assert_eq!(ids(typed), ids(built_in), "{formula}");
                for (typed, built_in) in typed.bounds.iter().zip(&built_in.bounds) {
                    assert_close(last(&typed.values), last(&built_in.values), 1e-9, formula);
                }
                assert_close(typed.gap.mean[0], built_in.gap.mean[0], 1e-9, formula);
            }
        }
    }
    let power = |formula| experiment(&only(sgd(typed(1.0, formula)), 1000)).methods[0].method.power();
    assert_eq!(power("min(1, 2000/k)"), Some(Power { c: 1.0, alpha: 0.0, shift: 0.0 }));
    // These differ from 1/k at one step, or by little.
    assert_eq!([power("1/k + max(0, 1 - |k - 777|)/1e9"), power("1/k + 1e-12")], [None; 2]);
}

#[test]
fn one_step_out_of_order_withholds_what_needs_falling_steps() {
    let shown = |formula| {
        let methods = [sgd(typed(0.1, formula)), averaged("uniform", typed(0.1, formula))];
        let report = run(&json!({ "methods": methods, "steps": 5000, "seeds": 1 }), &[]);
        [(0, "last-mean"), (1, "avg-mean"), (0, "last-any-mean")]
            .map(|(at, id)| ids(&report.methods[at]).contains(&id))
    };
    assert_eq!(shown("0.5^floor(k/1000)"), [true; 3]);
    assert_eq!(shown("0.5^floor(k/1000) + max(0, 1 - |k - 3217|)/1e6"), [false, false, true]);
    assert_eq!(shown("1 - k/T"), [false, false, true]);
}

#[test]
fn bounds_equal_their_sums_written_out() {
    let t = 20_000;
    for formula in ["1 - (k - 1)/T", "0.999^k", "max(0, sin(k/500))", "min(10k/T, 1, 5(1 - k/T))"] {
        let methods = [sgd(typed(0.02, formula)), averaged("step-weighted", typed(0.02, formula))];
        let scenario = json!({ "methods": methods, "steps": t, "seeds": 1 });
        let (report, setting) = (run(&scenario, &[]), experiment(&scenario).methods.remove(0).setting);
        let steps: Vec<_> = (1..=t).map(|k| setting.method.schedule.eta(k)).collect();
        let (c, e) = (setting.constants, *steps.iter().rfind(|&&eta| eta > 0.0).unwrap());
        let (sum, total) = steps.iter().rev().fold((0.0, e), |(sum, w), eta| (sum + eta * eta / w, w + eta));
        let expected = c.r * c.r / (2.0 * total) + c.m * c.m * (e + sum) / 2.0;
        assert_close(last(&bound(&report.methods[0], "last-any-mean").values), expected, 1e-7, formula);

        if ids(&report.methods[0]).contains(&"last-mean") {
            let sum: f64 = steps.iter().rev().zip(1..).map(|(eta, back)| eta * eta / f64::from(back)).sum();
            let expected = (c.r * c.r / f64::from(t + 1) + c.m * c.m * (e * e + sum)) / (2.0 * e);
            assert_close(last(&bound(&report.methods[0], "last-mean").values), expected, 1e-7, formula);
        }

        let (ell, largest) = (20f64.ln(), steps.iter().copied().fold(0.0, f64::max));
        let [p, p2] = [1, 2].map(|power| steps.iter().map(|eta| eta.powi(power)).sum::<f64>());
        let noise = c.noise.v * c.rho * (2.0 * ell * p2).sqrt() + c.noise.s * c.rho * ell * largest / 3.0;
        let expected = ((c.r * c.r + c.g * c.g * p2) / 2.0 + noise) / p;
        assert_close(last(&bound(&report.methods[1], "wavg-bernstein").values), expected, 1e-9, formula);
    }
}

#[test]
fn the_bound_and_the_runs_both_drop_with_the_cool_down() {
    let report = run(&ramp(1.0, sgd(typed(0.1, "min(1, 5(1 - k/T))"))), &[]);
    let (method, before) = (&report.methods[0], report.t.iter().rposition(|&t| t <= 800).unwrap());
    for curve in [&method.gap.mean, &bound(method, "last-any-mean").values] {
        // Level until the cool-down begins.
        assert!((0.85..1.15).contains(&(curve[before - 10] / curve[before])));
        assert!(last(curve) < 0.6 * curve[before], "{curve:?}");
    }
}

#[test]
fn methods_share_iterates_only_if_their_steps_are_the_same() {
    let gaps = |methods: Value| {
        let report = run(
            &json!({ "methods": methods, "steps": 300, "seeds": 8, "noise": { "kind": "sign", "scale": [9, 9] } }),
            &[],
        );
        report.methods[0].gap.mean.clone()
    };
    let own = || sgd(typed(0.3, "sin(pi k/T)"));
    for other in [typed(0.3, "sin(pi k/T)"), typed(0.2, "sin(pi k/T)"), typed(0.3, "sin(pi k/T)^2")] {
        assert_eq!(gaps(json!([own(), averaged("uniform", other)])), gaps(json!([own()])));
    }
}

#[test]
fn a_sudden_long_step_is_still_projected_onto_the_disc() {
    // Until step 100 no iterate can reach the edge, so the test against it is left out.
    let scenario =
        json!({ "methods": [sgd(typed(1.0, "1e-4 + 50max(0, 1 - |k - 100|)"))], "start": [0.1, 0] });
    let mut all = ensemble(&scenario, 0..64, Default::default());
    all.advance_to(100);
    let lengths: Vec<_> = all.outputs(0, usize::MAX).iter().map(|w| w.length()).collect();
    assert!(
        lengths.iter().all(|&length| length < 2.0 + 1e-9) && lengths.iter().any(|&length| length > 1.999)
    );
}
