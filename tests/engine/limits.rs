//! The limit law and the lower bound, neither of which is an upper bound.

use crate::support::dice::Dice;
use crate::support::*;
use serde_json::{Value, json};
use sgd_lab::internals::math::Point;
use sgd_lab::internals::theory::limit::Ellipse;
use sgd_lab::{Kind, MethodSpec};

/// H⁻¹ = [2 −1; −1 2]/3 and Σ = diag(4, 1), in these units of length and slope.
fn bowl(length: f64, slope: f64, c: f64) -> Value {
    let h = slope / length;
    json!({
        "objective": { "kind": "quadratic", "hessian": [[2.0 * h, h], [h, 2.0 * h]], "center": [length, 0] },
        "noise": { "kind": "sign", "scale": [2.0 * slope, slope] }, "domain": { "kind": "plane" },
        "start": [0, 0], "methods": [averaged("uniform", step(c / h, 0.6))], "steps": 100, "seeds": 1,
    })
}

#[test]
fn the_limit_and_its_ellipse_have_the_values_worked_out_by_hand_in_any_units() {
    for (length, slope) in [(1.0, 1.0), (1e3, 1e-3), (1e-3, 1e2)] {
        let scenario = bowl(length, slope, 1.0);
        let method = run(&scenario, &[]).methods.remove(0);
        // tr(H⁻¹Σ) = 10/3.
        assert_close(last(&method.limits[0].values), length * slope / 60.0, 1e-12, "limit-mean");
        assert!(method.bounds.iter().all(|bound| bound.kind != Kind::Limit));
        let ellipse = Ellipse::of(&experiment(&scenario).methods[0].setting).unwrap();
        for angle in [0.0, 1.0, 2.5, 4.0] {
            // C⁻¹ = HΣ⁻¹H.
            let Point { x, y } = ellipse.point_at(angle) / length;
            assert_close((2.0 * x + y).powi(2) / 4.0 + (x + 2.0 * y).powi(2), 2.0 * 10f64.ln(), 1e-12, angle);
        }
    }
}

#[test]
fn long_runs_meet_the_limit_whatever_the_step_size_and_the_source_of_the_noise() {
    let examples = |sampling: &str, batch: u32| {
        let objective =
            json!({ "kind": "generated", "sampling": sampling, "batch": batch, "correlation": 0.4 });
        let noise = json!({ "kind": "gaussian", "scale": [0.3, 0] });
        with(&bowl(1.0, 1.0, 0.7), json!({ "objective": objective, "noise": noise, "start": [0.5, 0] }))
    };
    let disc = json!({ "domain": { "kind": "ball", "radius": 2 } });
    for scenario in [
        bowl(1.0, 1.0, 0.6),
        bowl(1e-3, 1e3, 0.9),
        with(&bowl(1.0, 1.0, 3.0), disc),
        examples("fresh", 1),
        examples("replacement", 2),
    ] {
        let scenario = with(&scenario, json!({ "steps": 3000, "seeds": 800 }));
        let report = run(&scenario, &[]);
        let method = &report.methods[0];
        assert_close(last(&method.gap.mean), last(&bound(method, "limit-mean").values), 0.15, &scenario);
        let ellipse = Ellipse::of(&experiment(&scenario).methods[0].setting).unwrap();
        let magnified = |&output| (Point::from(output) - Point::from(report.optimum.point)) * 3000f64.sqrt();
        let points = method.outputs.as_chunks::<2>().0.iter().map(magnified);
        let inside = points.filter(|&point| ellipse.contains(point)).count();
        assert_close(inside as f64, 720.0, 0.05, &scenario);
    }
}

#[test]
fn the_lower_bound_has_its_reference_value_in_any_units() {
    for (length, slope) in [(1.0, 1.0), (1e3, 1e-3), (1e-3, -1e2)] {
        let scenario = twin_ramp(0.1 * slope, 1.5 * length, 2.0 * f64::abs(slope));
        let method =
            run(&with(&scenario, json!({ "steps": 100, "seeds": 1 })), &["crossings"]).methods.remove(0);
        let lower = bound(&method, "twin-lower");
        assert_close(last(&lower.values), 0.092_561_262 * length * slope.abs(), 1e-8, "twin-lower");
        assert_eq!((lower.kind, &lower.exceeded, &lower.crossed), (Kind::Lower, &None, &None));
    }
}

#[test]
fn no_method_that_gets_the_lower_bound_is_below_it_at_any_scale() {
    let mut dice = Dice::new(8);
    let mut left_out = Vec::new();
    for kind in MethodSpec::kinds() {
        for _ in 0..8 {
            let (h, sigma) = (dice.power_of_ten(-3.0, 3.0), dice.power_of_ten(-3.0, 3.0));
            let e = dice.pick(&[-1.0, 1.0]) * dice.between(0.02, 0.3) * sigma;
            let step = step(dice.power_of_ten(-1.5, 1.0) * h / sigma, dice.pick(&[0.0, 0.5, 1.0]));
            let method = match kind {
                "epoch-gd" => json!({ "kind": kind, "lambda": sigma / h }),
                "gambler" => json!({ "kind": kind }),
                _ => json!({ "kind": kind, "step": step }),
            };
            let scenario =
                with(&twin_ramp(e, h, sigma), json!({ "methods": [method], "steps": 30, "seeds": 500 }));
            let method = try_run(&scenario, &[]).ok().map(|mut report| report.methods.remove(0));
            let Some(method) = method.filter(|method| results(method).any(|bound| bound.id == "twin-lower"))
            else {
                left_out.push(kind);
                break;
            };
            for (mean, lower) in method.gap.mean.iter().zip(&bound(&method, "twin-lower").values) {
                let error = (2.0 * e.abs() * h * lower / 500.0).sqrt();
                assert!(mean + 4.0 * error >= *lower, "{scenario}");
            }
        }
    }
    left_out.sort_unstable();
    assert_eq!(left_out, ["custom", "forward-backward", "gd", "zero-order"]);
}

/// One huge step goes to the wall that the gradient points away from, which is the best that can be done.
#[test]
fn one_long_step_meets_the_lower_bound_so_that_a_higher_one_would_be_false() {
    let changes = json!({ "methods": [sgd(step(1e9, 0.0))], "steps": 1, "seeds": 100_000 });
    let method = run(&with(&twin_ramp(1.5, 1.0, 2.0), changes), &[]).methods.remove(0);
    assert_close(method.gap.mean[0], bound(&method, "twin-lower").values[0], 0.02, "twin-lower");
}

#[test]
fn no_typed_rule_is_below_the_lower_bound_on_both_ramps_and_the_best_one_meets_it() {
    // 2·0.075·Φ(−0.75).
    let lower = 0.15 * 0.226_627;
    let mean_over_both = |update: &str| {
        let changes =
            json!({ "methods": [{ "kind": "custom", "update": update }], "steps": 100, "seeds": 10_000 });
        let gap = |e| last(&run(&with(&twin_ramp(e, 1.0, 1.0), changes.clone()), &[]).methods[0].gap.mean);
        (gap(0.075) + gap(-0.075)) / 2.0
    };
    for update in ["s = s + g\nw = -1000 s", "s = s + g\nw = 0\noutput = -1000 s"] {
        assert_close(mean_over_both(update), lower, 0.04, update);
    }
    for update in ["w = w - 1", "s = s + g\nw = -1000 (s + 8)", "w = w - 0.1 g"] {
        assert!(mean_over_both(update) > 1.1 * lower, "{update}");
    }
}

#[test]
fn an_exact_fit_has_no_limit_law() {
    for (truth, correlation) in [([0.7, -0.3], 0.5), ([0.1, 0.9], 0.3), ([700.0, -300.0], 0.5)] {
        let objective =
            json!({ "kind": "generated", "labelNoise": 0, "truth": truth, "correlation": correlation });
        let methods = json!([{ "kind": "averaged-sgd", "step": { "c": 0.4, "alpha": 0.55 } }]);
        let scenario =
            json!({ "objective": objective, "domain": { "kind": "plane" }, "methods": methods, "seeds": 1 });
        assert!(run(&scenario, EVERYTHING).methods[0].limits.is_empty(), "{scenario}");
    }
}
