use super::*;
use sgd_lab::internals::ensemble::Quantity;
use sgd_lab::internals::method::StepSums;
use sgd_lab::internals::theory::{self, At, Kind, Setting, rate};
use std::collections::BTreeSet;

fn value_after_100_steps(id: &str, setting: &Setting) -> f64 {
    let mut sums = StepSums::default();
    (1..=100).for_each(|k| sums.add(&setting.method.step(k)));
    theory::find(id).unwrap().value(&At::new(setting, &sums, f64::NAN))
}

#[test]
fn the_formulas_give_their_reference_values() {
    let step = json!({ "c": 0.05, "alpha": 0 });
    let methods = json!([{ "kind": "averaged-sgd", "step": step }, { "kind": "zero-order", "step": step, "smoothing": 0.01 }]);
    let prepared_methods = experiment(&json!({ "methods": methods, "start": [1.5, 0] })).methods;
    let least_squares = Setting { least_squares: Some([2.0, 2.0]), ..prepared_methods[0].setting.clone() };
    assert_close(value_after_100_steps("lms-avg-mean", &least_squares), 0.6991385411, 1e-9);
    let zero_order = Setting { plane_b: 3.0, ..prepared_methods[1].setting.clone() };
    assert_close(value_after_100_steps("zo-mean", &zero_order), 2.067426407, 1e-9);
}

#[test]
fn the_constants_cover_every_example_at_every_point() {
    let domains = [
        json!({ "kind": "ball", "radius": 3 }),
        json!({ "kind": "box", "min": [-1, 0.5], "max": [4, 2] }),
        json!({ "kind": "plane" }),
    ];
    for (loss, domain) in LOSSES.into_iter().flat_map(|loss| domains.iter().map(move |domain| (loss, domain)))
    {
        let table = Table::new(loss, 30, Point::new(2.0, 0.5));
        let experiment = experiment(&json!({ "objective": table.objective(), "domain": domain }));
        let (problem, setting) = (&experiment.problem, &experiment.methods[0].setting);
        let (c, smooth, optimum) = (setting.sharp, setting.smooth, problem.optimum.point);
        let one = problem.learning.as_ref().unwrap().training.loss;
        let gradients = |w| {
            table
                .features
                .iter()
                .zip(&table.targets)
                .map(|(&u, &z)| one.gradient(w, u, z))
                .collect::<Vec<_>>()
        };
        let mut tightest: f64 = 0.0;
        for w in probes(600).map(|w| problem.domain.project_point(w)) {
            let (all, slope, d) = (gradients(w), problem.subgradient(w), w - optimum);
            let rms =
                |of: &dyn Fn(usize) -> f64| ((0..30).map(|row| of(row).powi(2)).sum::<f64>() / 30.0).sqrt();
            let largest = |from: Point| all.iter().map(|g| g.distance(from)).fold(0.0, f64::max);
            let (deviation, at_optimum) = (rms(&|row| all[row].distance(slope)), gradients(optimum));
            let change = slope - problem.subgradient(optimum);
            let mut pairs = vec![
                ("B", slope.length(), c.b),
                ("M", rms(&|row| all[row].length()), c.m),
                ("G", largest(Point::ZERO), c.g),
                ("s", largest(slope), c.noise.s),
                ("sigma", deviation, c.noise.sigma),
                ("v", rms(&|row| (all[row] - slope).dot(w.normalize())), c.noise.v),
                ("growth", deviation, smooth.sigma * (1.0 + smooth.growth * slope.length_squared()).sqrt()),
                ("L", change.length(), c.l * d.length()),
                ("lambda", c.lambda * d.length_squared(), change.dot(d)),
            ];
            if domain["kind"] == "plane" && loss != "hinge" {
                pairs.push((
                    "shared L",
                    rms(&|row| all[row].distance(at_optimum[row])),
                    setting.shared_sample.l * d.length(),
                ));
                assert_close(setting.shared_sample.at_optimum, rms(&|row| at_optimum[row].length()), 1e-9);
            }
            for (name, found, claimed) in pairs {
                assert!(
                    found <= claimed + 1e-9 * (1.0 + claimed.abs()) || claimed.is_nan(),
                    "{loss}, {domain}: {name} {found} > {claimed}"
                );
            }
            tightest = tightest.max(largest(Point::ZERO) / c.g);
        }
        assert!(c.g.is_infinite() || tightest > 0.8, "{loss}, {domain}: G is {tightest} reached");
    }
}

fn check_every_bound(setup: &Value, seen: &mut BTreeSet<&'static str>) {
    let report = run(setup, &["distance2", "martingale", "compensated", "stationarity", "crossings"]);
    for method in &report.methods {
        for bound in &method.bounds {
            seen.insert(bound.id);
            let measured = match bound.quantity {
                Quantity::Distance2 => method.distance2.as_ref().unwrap(),
                Quantity::Stationarity => method.stationarity.as_ref().unwrap(),
                _ => &method.gap,
            };
            for (index, &value) in bound.values.iter().enumerate() {
                let holds = match bound.kind {
                    Kind::Mean => {
                        measured.mean[index] - 4.0 * measured.stderr[index] <= value * (1.0 + 1e-9) + 1e-20
                    }
                    Kind::Point => bound.exceeded.as_ref().unwrap()[index] <= 12,
                    Kind::Path => bound.crossed.as_ref().unwrap()[index] <= 12,
                    Kind::Lower | Kind::Limit => panic!("{} is no bound on a risk", bound.id),
                };
                assert!(holds, "{} fails at step {} of {setup}", bound.id, report.t[index]);
            }
        }
    }
}

#[test]
fn every_bound_that_is_drawn_holds_at_every_scale() {
    let mut seen = BTreeSet::new();
    for loss in LOSSES {
        for scale in [0.01, 1.0, 100.0] {
            let size = scale * scale;
            let (constant, falling) =
                (json!({ "c": 0.05 / size, "alpha": 0 }), json!({ "c": 0.2 / size, "alpha": 0.6 }));
            let inverse = json!({ "c": 10.0 / size, "alpha": 1 });
            let methods = json!([
                { "kind": "sgd", "step": falling },
                { "kind": "averaged-sgd", "step": constant },
                { "kind": "averaged-sgd", "step": inverse },
                { "kind": "epoch-gd", "lambda": 0.1 * size },
                { "kind": "prox-sgd", "step": falling },
                { "kind": "prox-sgd", "step": constant, "average": "step-weighted" },
                { "kind": "dropout-sgd", "step": falling },
                { "kind": "zero-order", "step": constant, "smoothing": 0.01 / scale },
            ]);
            let table = Table::new(loss, 25, Point::splat(scale)).objective();
            for domain in [json!({ "kind": "plane" }), json!({ "kind": "ball", "radius": 1.5 / scale })] {
                for (l2, batch) in [(0.0, 1), (0.1, 1), (0.1, 5)] {
                    let setup = json!({
                        "objective": with(table.clone(), json!({ "batch": batch })), "domain": domain, "penalty": { "l2": l2 * size },
                        "start": [-1.0 / scale, 1.0 / scale], "methods": methods, "steps": 100, "seeds": 128,
                    });
                    check_every_bound(&setup, &mut seen);
                }
            }
        }
        let methods = json!([{ "kind": "averaged-sgd", "average": "step-weighted" }, { "kind": "sgd" }, { "kind": "gd" }]);
        let fresh = json!({ "kind": "generated", "loss": loss, "sampling": "fresh", "correlation": 0.5 });
        check_every_bound(
            &json!({ "objective": fresh, "methods": methods, "steps": 200, "seeds": 128 }),
            &mut seen,
        );
    }
    let expected = "avg-azuma avg-bernstein avg-mean bm11-dist epoch-hp gd-gap last-mean lms-avg-mean mart-anytime mart-self-bound prox-avg-mean prox-dist reg-avg-mean sc-avg-hp wavg-azuma zo-mean";
    for id in expected.split(' ') {
        assert!(seen.contains(id), "{id} was never drawn");
    }
}

#[test]
fn bounds_are_withheld_with_the_reason() {
    let plane = json!({ "domain": { "kind": "plane" } });
    let gaussian = json!({ "noise": { "kind": "gaussian" } });
    let (constant, long) = (json!({ "c": 0.01, "alpha": 0 }), json!({ "c": 1, "alpha": 0 }));
    let cases = [
        (
            json!({ "sampling": "reshuffled" }),
            json!({}),
            json!({ "kind": "averaged-sgd" }),
            "avg-mean",
            "biased",
        ),
        (json!({}), gaussian.clone(), json!({ "kind": "averaged-sgd" }), "avg-gauss", "not Gaussian"),
        (json!({}), gaussian, json!({ "kind": "sgd" }), "mart-azuma", "unbounded"),
        (json!({}), plane.clone(), json!({ "kind": "sgd" }), "quad-exact", "not additive"),
        (json!({}), plane.clone(), json!({ "kind": "sgd" }), "last-mean", "unbounded"),
        (json!({}), json!({}), json!({ "kind": "sgd", "step": constant }), "gd-gap", "noisy"),
        (
            json!({}),
            plane.clone(),
            json!({ "kind": "prox-sgd", "average": "step-weighted" }),
            "prox-avg-mean",
            "grows",
        ),
        (json!({}), plane.clone(), json!({ "kind": "averaged-sgd", "step": long }), "lms-avg-mean", "1/X²"),
        (
            json!({ "batch": 2 }),
            plane,
            json!({ "kind": "averaged-sgd", "step": constant }),
            "lms-avg-mean",
            "one example",
        ),
        (json!({}), json!({}), json!({ "kind": "zero-order" }), "zo-mean", "whole plane"),
        (json!({ "loss": "hinge" }), json!({}), json!({ "kind": "prox-sgd" }), "prox-dist", "hinge"),
        (json!({ "loss": "hinge" }), json!({}), json!({ "kind": "gd" }), "gd-gap", "hinge"),
        (
            json!({}),
            json!({ "noise": { "kind": "sign", "scale": [1, 0] } }),
            json!({ "kind": "gambler" }),
            "coin-azuma",
            "coin",
        ),
        (
            json!({}),
            json!({}),
            json!({ "kind": "dropout-sgd", "average": "uniform" }),
            "reg-avg-mean",
            "Dropout",
        ),
    ];
    for (objective, fields, method, id, words) in cases {
        let objective = with(json!({ "kind": "generated" }), objective);
        let report = run(
            &with(fields, json!({ "objective": objective, "methods": [method], "steps": 2, "seeds": 2 })),
            &[],
        );
        let reason = reason(&report.methods[0], id);
        assert!(reason.contains(words), "{id}: {reason}");
    }
}

#[test]
fn sampling_with_a_constant_step_is_not_promised_the_noise_free_rate() {
    let step = json!({ "c": 0.1, "alpha": 0 });
    let methods = json!([{ "kind": "sgd", "step": step }, { "kind": "gd", "step": step }]);
    let prepared_methods =
        experiment(&json!({ "objective": { "kind": "generated" }, "methods": methods })).methods;
    let exponents = [0, 1]
        .map(|index| rate::predicted(&prepared_methods[index].setting, Quantity::Gap).unwrap().exponent);
    assert_eq!(exponents, [0.0, 1.0]);
}

#[test]
fn a_batch_divides_the_variance_and_keeps_the_range() {
    let constants = |batch: u32| {
        experiment(&json!({ "objective": { "kind": "generated", "batch": batch } })).methods[0].setting.sharp
    };
    let (one, nine) = (constants(1), constants(9));
    assert_close(nine.noise.sigma, one.noise.sigma / 3.0, 1e-12);
    assert_eq!((nine.g, nine.noise.s), (one.g, one.noise.s));
}

#[test]
fn no_fresh_example_exceeds_g() {
    for (loss, correlation) in LOSSES.into_iter().flat_map(|loss| [(loss, 0.0), (loss, -0.8)]) {
        let objective = json!({ "kind": "generated", "loss": loss, "sampling": "fresh", "correlation": correlation, "batch": 5000 });
        let experiment = experiment(
            &json!({ "objective": objective, "domain": { "kind": "box", "min": [-1, 0], "max": [3, 2] } }),
        );
        let (problem, g) = (&experiment.problem, experiment.methods[0].setting.sharp.g);
        let loss = problem.learning.as_ref().unwrap().training.loss;
        let lengths = experiment.batch(0, 0, 1).unwrap().into_iter().flat_map(|drawn| {
            problem.domain.corners().map(|w| loss.gradient(w, drawn.features.into(), drawn.target).length())
        });
        let largest = lengths.fold(0.0, f64::max);
        assert!(largest <= g && largest > 0.6 * g, "{loss:?}: {largest} against {g}");
    }
}
