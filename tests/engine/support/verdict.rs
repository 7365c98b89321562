//! Decides whether a sample of seeds refutes a bound, allowing five standard errors.

use sgd_lab::internals::theory::{Kind, Theorem};

pub fn too_many(above: usize, seeds: usize, theorem: &Theorem, delta: f64) -> bool {
    let expected = if theorem.sure { 0.0 } else { seeds as f64 * delta };
    above as f64 > expected + 5.0 * (expected * (1.0 - delta)).sqrt()
}

pub fn refutes(sample: &[f64], theorem: &Theorem, bound: f64, delta: f64) -> bool {
    let n = sample.len() as f64;
    if !theorem.kind.counts_seeds() {
        let mean = sample.iter().sum::<f64>() / n;
        let variance = sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (n - 1.0);
        let error = 5.0 * (variance / n).sqrt();
        return match theorem.kind {
            // Neither is an upper bound. `limits.rs` tests them.
            Kind::Lower | Kind::Limit => false,
            _ => bound.is_finite() && (mean.is_infinite() || mean - error > bound),
        };
    }
    let above = sample.iter().filter(|&&value| bound < if theorem.two_sided { value.abs() } else { value });
    too_many(above.count(), sample.len(), theorem, delta)
}
