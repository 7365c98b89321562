use super::*;

/// For f = wᵀHw/2 − ⟨ξ, w⟩ and z = (1 − ηh)ᵗ along each axis of H, gradient descent on the mean of n
/// examples has E gap = Σ h·(z²e² + (1 − z)²·Var ξ/(nh²))/2. Signs for ξ let the mean be enumerated.
#[test]
fn descent_on_the_empirical_risk_has_the_exact_mean_gap() {
    let (h, start, size, eta) = (Point::new(2.0, 0.1), Point::new(1.5, 0.2), Point::new(0.5, 0.3), 0.2);
    for steps in [1, 7, 300] {
        let gap = |signs: u32| {
            let example =
                |bits: u32| size * Point::new(f64::from(bits & 1) * 2.0 - 1.0, f64::from(bits & 2) - 1.0);
            let mean = (example(signs) + example(signs >> 2)) / 2.0;
            let setup = json!({
                "objective": { "kind": "quadratic", "hessian": [[h.x, 0], [0, h.y]], "linear": (-mean).to_array() },
                "domain": { "kind": "plane" }, "start": start.to_array(), "steps": steps, "seeds": 1,
                "methods": [{ "kind": "gd", "step": { "c": eta } }],
            });
            let w = output(&run(&setup, &[]).methods[0], 0);
            h.dot(w * w) / 2.0
        };
        let z = (1.0 - eta * h).powf(steps.into());
        let exact = h.dot((z * start).powf(2.0) + ((1.0 - z) * size / h).powf(2.0) / 2.0) / 2.0;
        assert_close((0..16).map(gap).sum::<f64>() / 16.0, exact, 1e-12);
    }
}

#[test]
fn test_risk_turns_upward_while_training_risk_falls() {
    let setup = json!({
        "objective": { "kind": "generated", "n": 8, "truth": [1, 1], "correlation": 0.95, "labelNoise": 1, "dataSeed": 5 },
        "domain": { "kind": "plane" }, "start": [0, 0], "steps": 3000, "seeds": 256,
        "methods": [{ "kind": "sgd", "step": { "c": 0.04, "alpha": 0 } }],
    });
    let report = run(&setup, &["training-risk", "test-risk"]);
    let method = &report.methods[0];
    let best = report.t.iter().position(|&t| Some(t) == method.best_stop).unwrap();
    let [training, test] =
        [&method.training_risk, &method.test_risk].map(|risk| &risk.as_ref().unwrap().mean);
    assert!(test[0] > 2.0 * test[best] && last(test) > 2.0 * test[best], "{test:?}");
    assert!(last(training) < training[best]);
}
