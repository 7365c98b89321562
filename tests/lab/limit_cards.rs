//! A lower bound and a limit are never worded, drawn or counted as upper bounds.

use crate::{apply, finish, lab_at};
use serde_json::{Value, json};
use sgd_lab::internals::chart::Mark;
use sgd_lab::internals::lab::Lab;
use sgd_lab::internals::panel::{Card, CardState};

fn ramp(slope: f64, method: Value) -> Value {
    json!({
        "objective": { "kind": "quadratic", "hessian": [[0, 0], [0, 0]], "linear": [slope, 0] },
        "domain": { "kind": "box", "min": [-1, -1], "max": [1, 1] }, "noise": { "kind": "gaussian" },
        "start": [0, 0], "methods": [method], "steps": 100, "seeds": 200,
    })
}

fn averages(alpha: f64) -> Value {
    let methods = [1, 3].map(|c| json!({ "kind": "averaged-sgd", "step": { "c": c, "alpha": alpha } }));
    json!({ "methods": methods, "steps": 1000, "seeds": 300 })
}

fn card(lab: &Lab, id: &str) -> Card {
    lab.status().cards.into_iter().find(|card| card.id == id).unwrap()
}

#[test]
fn runs_above_a_lower_bound_agree_with_it() {
    for kind in ["sgd", "adam"] {
        let lab = lab_at(&ramp(0.075, json!({ "kind": kind })), &json!({}), 100);
        let lower = card(&lab, "twin-lower");
        assert_eq!((lower.state, &*lower.claim), (CardState::Holds, "mean gap ≥"));
        assert!(lower.verdict.contains("× the lower bound, 0.034") && lower.meaning.contains("at least"));
        let shown: Vec<_> =
            lab.figures()[0].lines().filter(|line| !line.is_hidden).map(|line| line.name.clone()).collect();
        assert!(
            ["Lower bound", "mean"].iter().all(|name| shown.iter().any(|shown| shown == name)),
            "{shown:?}"
        );
    }
}

#[test]
fn a_sample_that_misses_a_rare_mistake_does_not_speak_against_the_lower_bound() {
    let lab = lab_at(&ramp(5.0, json!({ "kind": "sgd", "step": { "c": 100 } })), &json!({}), 1);
    assert_eq!(lab.report().methods[0].gap.mean, [0.0]);
    assert_eq!(card(&lab, "twin-lower").state, CardState::Holds);
}

#[test]
fn a_lower_bound_sets_no_threshold_and_is_no_bound_of_the_sweep() {
    let scenario = ramp(0.075, json!({ "kind": "adam" }));
    let tail = lab_at(&scenario, &json!({ "panel": "tail" }), 100);
    assert!(tail.status().caption.text.starts_with("10 of 200 seeds are above"));
    assert!(!lab_at(&scenario, &json!({ "panel": "sweep" }), 100).status().caption.text.contains("theory"));
}

#[test]
fn the_lower_bound_is_offered_only_on_a_ramp() {
    let status = lab_at(&json!({ "methods": [{ "kind": "adam" }], "seeds": 1 }), &json!({}), 0).status();
    assert!(status.cards.is_empty() && status.offers.is_empty());
    let typed = lab_at(&ramp(0.075, json!({ "kind": "custom" })), &json!({}), 0);
    assert_eq!(card(&typed, "twin-lower").summary, "Withheld: may favour one side");
}

#[test]
fn a_limit_has_no_dashes_and_no_tick_on_either_side_of_it() {
    for t in [1, 1000] {
        let lab = lab_at(&averages(0.6), &json!({ "added": ["limit-mean"] }), t);
        let limit = card(&lab, "limit-mean");
        assert!(limit.state == CardState::Limit && limit.dash.is_empty() && !limit.verdict.contains("bound"));
    }
}

#[test]
fn the_panel_draws_an_ellipse_only_where_the_law_holds_and_counts_each_method() {
    let has_ellipse = |lab: &Lab| lab.figures()[0].marks.iter().any(|mark| matches!(mark, Mark::Band { .. }));
    let withheld = lab_at(&averages(0.5), &json!({ "panel": "limit" }), 1000);
    assert!(!has_ellipse(&withheld));
    let (_, remedy) = card(&withheld, "limit-mean").remedy.unwrap();
    let mut mended = apply(withheld, &remedy);
    finish(&mut mended, 1000, 0.0);
    assert!(has_ellipse(&mended));

    let caption = lab_at(&averages(0.6), &json!({ "panel": "limit" }), 1000).status().caption.text;
    let before_counts = caption.split(" of 300 seeds");
    let counts: Vec<u32> = before_counts.filter_map(|part| part.rsplit(' ').next()?.parse().ok()).collect();
    assert!(counts.len() == 2 && counts.iter().all(|count| (250..=285).contains(count)), "{caption}");
}
