//! The steps at which a run is reported.

use crate::support::*;
use serde_json::json;
use sgd_lab::internals::ensemble::checkpoints;

#[test]
fn they_rise_from_one_to_the_last_step_through_every_epoch_end() {
    for steps in (1..1200).chain([4092, 65_537, 9_999_999, 10_000_000]) {
        let experiment = experiment(&json!({ "steps": steps, "seeds": 1 }));
        for stops in [checkpoints::of(&experiment), checkpoints::dense(&experiment)] {
            assert_eq!((stops[0], last(&stops)), (1, steps));
            assert!(stops.len() >= steps.min(100) as usize, "{steps}");
            assert!(stops.windows(2).all(|t| t[0] < t[1] && t[1] <= t[0] + t[0] / 5 + 1), "{stops:?}");
            let mut ends = (1..).map(|k| 4 * (2u32.pow(k) - 1)).take_while(|&end| end <= steps);
            assert!(ends.all(|end| stops.contains(&end)), "{steps}");
        }
    }
}

#[test]
fn a_cool_down_in_the_last_fifth_has_ten_of_them() {
    let step = json!({ "formula": "min(1, 5 (1 - k/T))" });
    let experiment = experiment(&json!({ "steps": 5000, "methods": [{ "kind": "sgd", "step": step }] }));
    assert!(checkpoints::of(&experiment).iter().filter(|&&t| t > 4000).count() >= 10);
}

#[test]
fn every_list_in_a_report_is_aligned_with_them() {
    let report = run(&json!({ "seeds": 5 }), EVERYTHING);
    for method in &report.methods {
        let others = [&method.distance2, &method.martingale, &method.compensated];
        for statistics in others.map(|other| other.as_ref().unwrap()).into_iter().chain([&method.gap]) {
            assert_eq!([statistics.mean.len(), statistics.upper.len()], [report.t.len(); 2]);
        }
        assert!(method.bounds.iter().all(|bound| bound.values.len() == report.t.len()));
        assert_eq!(method.outputs.len(), 10);
    }
}
