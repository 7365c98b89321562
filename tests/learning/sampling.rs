use super::*;
use sgd_lab::internals::problem::learning::Loss;

fn generated(sampling: &str, n: u32, batch: u32) -> Value {
    json!({ "objective": { "kind": "generated", "n": n, "batch": batch, "sampling": sampling }, "domain": { "kind": "plane" }, "seeds": 131, "steps": 9 })
}

#[test]
fn the_listed_batches_are_the_ones_that_move_a_seed() {
    for sampling in ["replacement", "reshuffled", "fresh"] {
        let methods = json!([{ "kind": "sgd" }, { "kind": "averaged-sgd", "average": "suffix" }]);
        let setup = with(generated(sampling, 10, 3), json!({ "methods": methods }));
        let (experiment, report) = (experiment(&setup), run(&setup, &["martingale"]));
        let problem = &experiment.problem;
        let mut martingales = 0.0;
        for seed in 0..131 {
            let (mut w, mut suffix) = (problem.start, Point::ZERO);
            for k in 1..=9 {
                let batch = experiment.batch(0, seed, k).unwrap();
                let gradients =
                    batch.iter().map(|drawn| Loss::Squared.gradient(w, drawn.features.into(), drawn.target));
                let g = gradients.sum::<Point>() / 3.0;
                martingales -= (g - problem.subgradient(w)).dot(w - problem.optimum.point);
                suffix += if k > 4 { w / 5.0 } else { Point::ZERO };
                w -= g * 0.2 / f64::from(k).sqrt();
            }
            assert!(output(&report.methods[0], seed as usize).distance(w) < 1e-12, "{sampling}");
            assert!(output(&report.methods[1], seed as usize).distance(suffix) < 1e-12, "{sampling}");
        }
        assert_close(last(&report.methods[0].martingale.as_ref().unwrap().mean), martingales / 131.0, 1e-12);
        assert_eq!(report.methods[0].gradients_per_step, 3.0);
    }
}

#[test]
fn a_pass_visits_every_row_once_in_a_new_order() {
    for n in [17, 64, 1001] {
        let experiment = experiment(&generated("reshuffled", n, 4));
        let rows = |seed| {
            (1..=n)
                .flat_map(|k| experiment.batch(0, seed, k).unwrap())
                .map(|drawn| drawn.row.unwrap())
                .collect::<Vec<_>>()
        };
        let (order, n) = (rows(0), n as usize);
        for pass in order.chunks(n) {
            let mut sorted = pass.to_vec();
            sorted.sort();
            assert!(sorted.into_iter().eq(0..n as u32));
        }
        assert!(order[..n] != order[n..2 * n] && order != rows(1));
    }
}

#[test]
fn pairs_of_rows_are_equally_likely() {
    const SEEDS: u32 = 60_000;
    for (sampling, pairs) in [("replacement", 36.0), ("reshuffled", 30.0)] {
        let experiment = experiment(&generated(sampling, 6, 2));
        let mut counts = [0.0; 36];
        for batch in (0..SEEDS).map(|seed| experiment.batch(0, seed, 2).unwrap()) {
            counts[(6 * batch[0].row.unwrap() + batch[1].row.unwrap()) as usize] += 1.0;
        }
        let expected = f64::from(SEEDS) / pairs;
        let seen = counts.iter().filter(|&&count| count > 0.0);
        let chi_squared: f64 = seen.map(|count: &f64| (count - expected).powi(2) / expected).sum();
        assert!(chi_squared < 67.0, "{sampling}: {chi_squared}");
    }
}

#[test]
fn the_full_batch_is_gradient_descent() {
    let step = json!({ "c": 0.3, "alpha": 0 });
    let methods = json!({ "methods": [{ "kind": "sgd", "step": step }, { "kind": "gd", "step": step }] });
    let full = run(&with(generated("reshuffled", 12, 12), methods.clone()), &[]);
    assert_eq!(full.methods[0], full.methods[1]);
    assert!(ids(&full.methods[0]).contains(&"gd-gap"));
    let single = run(&with(generated("replacement", 12, 1), methods), &[]);
    assert_eq!(single.methods[1], full.methods[1]);
    assert_eq!(single.methods[1].gradients_per_step, 12.0);
}
