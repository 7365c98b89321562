use super::*;
use sgd_lab::internals::math::Points;

#[test]
fn values_and_gradients_follow_the_definition() {
    for loss in LOSSES {
        for scale in [Point::ONE, Point::new(200.0, 0.01), Point::new(1.0, 0.0)] {
            let mut table = Table::new(loss, 701, scale);
            // An outlier.
            table.features[3] *= 25.0;
            let f = experiment(&json!({ "objective": table.objective() })).problem.objective.clone();
            let unit = scale.max(Point::splat(0.01)).recip();
            for w in probes(60).map(|w| w * unit) {
                assert_close(f.value(w), table.risk(w), 2e-12 * (1.0 + table.risk(w)));
                for axis in Point::AXES {
                    let h = axis * unit * 1e-6;
                    let difference = (table.risk(w + h) - table.risk(w - h)) / 2e-6;
                    assert_close(f.gradient(w).dot(axis * unit), difference, 1e-7 + 1e-8 * table.risk(w));
                }
            }
        }
    }
}

type Shape = fn(Point, f64) -> Point;
const SHAPES: [(&str, Shape); 8] = [
    ("standard", |u, _| u),
    ("skewed", |u, _| u.map(f64::exp)),
    ("very skewed", |u, _| (3.0 * u).map(f64::exp)),
    ("offset", |u, _| Point::new(30.0, 50.0) + u),
    ("with an intercept", |u, _| Point::new(17.0 + u.x, 1.0)),
    ("in two units", |u, _| Point::new(u.x, -2.5 * u.x)),
    ("few values", |u, _| u.round()),
    ("well separated", |u, class| u + Point::new(7.0 * class, 0.0)),
];

/// Far from the origin, and for any long table, the logistic risk is interpolated or summed over a part of the rows.
#[test]
fn the_logistic_risk_of_any_table_follows_the_definition_at_weights_of_any_size() {
    for ((name, shape), rows) in SHAPES.into_iter().flat_map(|shape| [(shape, 150), (shape, 3000)]) {
        let mut table = Table::new("logistic", rows, Point::ONE);
        table.features.iter_mut().zip(&table.targets).for_each(|(u, &class)| *u = shape(*u, class));
        let f = experiment(&json!({ "objective": table.objective() })).problem.objective.clone();
        let longest = table.features.iter().fold(0.0, |most, u| u.length().max(most));
        for w in probes(18).flat_map(|w| [w * 1e-7, w, w * 30.0, w * 1e4]).chain([Point::ZERO]) {
            let pulls = table
                .features
                .iter()
                .zip(&table.targets)
                .map(|(&u, &z)| -z * u / (1.0 + (z * w.dot(u)).exp()));
            let (risk, gradient) = (table.risk(w), pulls.sum::<Point>() / rows as f64);
            let allowed = if risk < 1e-5 { 1e-9 * risk + 1e-290 } else { 2e-11 * (1.0 + risk) };
            assert!(
                (f.value(w) - risk).abs() <= allowed,
                "{name}, {rows} rows, {w}: {} for {risk}",
                f.value(w)
            );
            let error = f.gradient(w).distance(gradient);
            assert!(error <= 1e-10 * longest, "{name}, {rows} rows, {w}: the gradient is off by {error}");
        }
    }
}

#[test]
fn the_hinge_risks_of_many_seeds_follow_the_definition_in_every_direction() {
    for (name, shape) in SHAPES {
        for rows in [150, 201, 3001] {
            let mut table = Table::new("hinge", rows, Point::ONE);
            table.features.iter_mut().zip(&table.targets).for_each(|(u, &class)| *u = shape(*u, class));
            let problem = experiment(&json!({ "objective": table.objective() })).problem.clone();
            let longest = table.features.iter().fold(0.0, |most, u| u.length().max(most));
            let axes = [Point::ZERO, -Point::ZERO, Point::X, Point::Y, -Point::X, -Point::Y];
            for w in probes(40).flat_map(|w| [w * 1e-7, w * 0.1, w, w * 1e4]).chain(axes) {
                let found = problem.values(&[Points::pack(&[w, -w])])[0].to_array();
                for (found, risk) in found.into_iter().zip([table.risk(w), table.risk(-w)]) {
                    // No row inside the margin must give exactly 0.
                    let allowed = if risk == 0.0 { 0.0 } else { 1e-13 * (1.0 + longest * w.length()) };
                    assert!((found - risk).abs() <= allowed, "{name}, {rows} rows, {w}: {found} for {risk}");
                }
            }
        }
    }
}

#[test]
fn a_logistic_gap_keeps_its_digits_near_the_optimum() {
    for rows in [90, 5000] {
        let problem = experiment(&json!({ "objective": Table::new("logistic", rows, Point::ONE).objective(), "domain": { "kind": "plane" } })).problem;
        let curvature =
            |size: f64| problem.heights(&[problem.optimum.point + Point::new(size, size)])[0] / (size * size);
        for size in [1e-4, 1e-5, 1e-6, 1e-10] {
            assert_close(curvature(size) / curvature(1e-3), 1.0, 2e-3);
        }
    }
}

#[test]
fn the_expected_risk_is_the_integral_over_the_distribution() {
    const CELLS: u32 = 700;
    let (truth, correlation, noise) = (Point::new(1.0, -0.37), 0.6, 0.2);
    for name in LOSSES {
        let objective = json!({ "kind": "generated", "loss": name, "truth": truth.to_array(), "correlation": correlation, "labelNoise": noise, "n": 200_000 });
        let problem = experiment(&json!({ "objective": objective })).problem;
        let expected = problem.expected().unwrap().unwrap();
        for w in [Point::new(0.3, 0.9), Point::new(4.0, -3.0), expected.optimum.point] {
            let middle = |cell: u32| ((f64::from(cell) + 0.5) / f64::from(CELLS) - 0.5) * 12f64.sqrt();
            let at_cell = |cell: u32| {
                let (a, b) = (middle(cell / CELLS), middle(cell % CELLS));
                let u = Point::new(a, correlation * a + 0.8 * b);
                let (prediction, class) = (w.dot(u), truth.dot(u).signum());
                if name == "squared" {
                    return loss(name, prediction, truth.dot(u)) + noise * noise / 2.0;
                }
                (1.0 - noise) * loss(name, prediction, class) + noise * loss(name, prediction, -class)
            };
            let integral = (0..CELLS * CELLS).map(at_cell).sum::<f64>() / f64::from(CELLS * CELLS);
            assert_close(expected.value(w), integral, 2e-5 * (1.0 + integral));
            assert_close(problem.value(w), integral, 0.015 * integral);
        }
        let near = [expected.optimum.point + Point::new(0.5, -1.0)];
        assert_close(expected.sketch(&near)[0] / expected.heights(&near)[0], 1.0, 0.02);
        assert!(problem.optimum.point.distance(expected.optimum.point) < 0.03, "{name}");
    }
}

#[test]
fn a_sketch_is_close_to_the_heights_and_closer_for_a_short_table() {
    for (rows, share, slack) in [(20_000, 0.02, 1e-3), (600, 0.005, 1e-4), (500, 1e-7, 1e-8)] {
        for loss in LOSSES {
            let objective = Table::new(loss, rows, Point::ONE).objective();
            let problem =
                experiment(&json!({ "objective": objective, "domain": { "kind": "plane" } })).problem;
            let points: Vec<_> = probes(60).map(|d| problem.optimum.point + d).collect();
            for (sketched, height) in problem.sketch(&points).into_iter().zip(problem.heights(&points)) {
                assert_close(sketched, height, share * height + slack);
            }
        }
    }
}

#[test]
fn measured_risks_are_those_of_the_outputs_without_the_penalty() {
    for loss in LOSSES {
        let setup = json!({ "objective": { "kind": "generated", "loss": loss }, "penalty": { "l2": 0.3 }, "seeds": 5, "steps": 30, "methods": [{ "kind": "averaged-sgd" }] });
        let (report, problem) = (run(&setup, &["training-risk", "test-risk"]), experiment(&setup).problem);
        let (method, learning) = (&report.methods[0], problem.learning.as_ref().unwrap());
        for (measured, risk) in [
            (&method.training_risk, &learning.training),
            (&method.test_risk, learning.expected.as_ref().unwrap()),
        ] {
            let mean = (0..5).map(|seed| risk.objective.value(output(method, seed))).sum::<f64>() / 5.0;
            assert_close(last(&measured.as_ref().unwrap().mean), mean, 1e-12);
        }
    }
}

/// Along an axis the margin is uniform, so the risk has a closed form: ∫ ln(1 + e^(−m)) dm is π²/12
/// over m > 0, less an alternating series for the part beyond the largest margin.
#[test]
fn the_expected_logistic_risk_holds_for_weights_of_any_size() {
    let bend = |most: f64| {
        let term = |k: f64| (-1f64).powf(k + 1.0) * (-k * most).exp() / (k * k);
        (std::f64::consts::PI.powi(2) / 12.0 - (1..200).map(|k| term(k.into())).sum::<f64>()) / most
    };
    for noise in [0.0, 0.2] {
        let objective = json!({ "kind": "generated", "loss": "logistic", "truth": [1, 0], "labelNoise": noise, "sampling": "fresh" });
        let f = experiment(&json!({ "objective": objective })).problem.objective.clone();
        for size in [0.2, 1.0, 4.0, 9.0, 30.0, 150.0, 1e4, 1e6] {
            let most = size * 3f64.sqrt();
            for (w, wrong) in [(Point::X, noise), (Point::NEG_X, 1.0 - noise), (Point::Y, 0.5)] {
                assert_close(f.value(size * w) / (bend(most) + wrong * most / 2.0), 1.0, 1e-9);
            }
        }
        // In any direction, the slope is that of the values.
        for w in probes(12).flat_map(|w| [w, 300.0 * w]) {
            let h = 1e-5 * (1.0 + w.length());
            for axis in Point::AXES {
                assert_close(
                    f.gradient(w).dot(axis),
                    (f.value(w + h * axis) - f.value(w - h * axis)) / (2.0 * h),
                    1e-7,
                );
            }
        }
    }
}
