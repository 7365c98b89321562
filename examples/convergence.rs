//! Runs averaged SGD on 1,024 seeds, and prints the gap after the last step beside each bound on it.

use sgd_lab::{Scenario, simulate};

fn main() -> sgd_lab::Result<()> {
    let scenario = Scenario::from_json(
        r#"{ "methods": [{ "kind": "averaged-sgd", "step": { "rule": "robbins-monro" } }], "steps": 1000 }"#,
    )?;
    let report = simulate(&scenario, &[])?;
    let (method, last) = (&report.methods[0], report.t.len() - 1);
    println!("mean gap after {} steps: {:.2e}", report.t[last], method.gap.mean[last]);
    for bound in &method.bounds {
        println!("{} bounds {:?} by {:.2e}", bound.id, bound.quantity, bound.values[last]);
    }
    Ok(())
}
