//! A preview is the run of the first seeds, says so, and leaves no trace.

use crate::{finish, lab_at, look_at, open, turn};
use serde_json::{Value, json};
use sgd_lab::internals::lab::Lab;

const STEPS: u32 = 1000;
/// Enough to make the run slow.
const SEEDS: u32 = 4000;

fn view() -> Value {
    json!({ "focus": 1 })
}

fn previewed(view: &Value) -> Lab {
    let mut lab = open(&json!({ "seeds": SEEDS }), view).unwrap();
    assert!(!turn(&mut lab, STEPS, 0.0), "it stops to be drawn");
    assert_eq!((lab.status().t, lab.status().preview), (STEPS, Some(100)));
    lab
}

fn shown(lab: &Lab) -> Value {
    json!([lab.status().cards, lab.scene(), lab.context.sample()])
}

/// A run that has begun gets no preview.
fn without_preview(view: &Value) -> Lab {
    let mut lab = lab_at(&json!({ "seeds": SEEDS }), view, 1);
    assert!(turn(&mut lab, STEPS, 0.0));
    lab
}

#[test]
fn it_shows_the_first_hundred_seeds_and_then_all() {
    let mut lab = previewed(&view());
    assert_eq!(shown(&lab), shown(&lab_at(&json!({ "seeds": 100 }), &view(), STEPS)));
    assert_eq!(lab.report().methods[0].outputs.len(), 2 * SEEDS as usize);

    let mut shares = vec![lab.progress(STEPS)];
    while !turn(&mut lab, STEPS, 3.0) {
        shares.push(lab.progress(STEPS));
        assert_eq!(lab.status().preview, Some(100));
    }
    assert!(shares.len() > 10 && shares.is_sorted() && shares[0] < 0.1, "{shares:?}");
    let direct = without_preview(&view());
    assert_eq!(lab.status().preview, None);
    assert_eq!((shown(&lab), json!(lab.report())), (shown(&direct), json!(direct.report())));
}

#[test]
fn a_panel_that_measures_more_starts_both_runs_again() {
    let martingale = json!({ "focus": 1, "panel": "martingale" });
    let mut lab = look_at(previewed(&view()), &martingale);
    assert_eq!(lab.status().t, 0);
    finish(&mut lab, STEPS, 0.0);
    assert_eq!(shown(&lab), shown(&without_preview(&martingale)));
}

#[test]
fn its_paths_are_whole_however_short_the_turns() {
    let mut lab = open(&json!({ "seeds": SEEDS }), &view()).unwrap();
    while lab.context.runs.full.t() == 0 {
        turn(&mut lab, STEPS, 10.0);
    }
    assert_eq!(lab.status().preview, Some(100));
    assert_eq!(lab.trail(0, false), lab_at(&json!({ "seeds": 1 }), &view(), STEPS).trail(0, false));
}

#[test]
fn a_sweep_fills_in_before_the_full_run_begins() {
    let mut lab = look_at(previewed(&view()), &json!({ "focus": 1, "panel": "sweep" }));
    let mut shares = Vec::new();
    while lab.context.runs.full.t() == 0 {
        shares.push(lab.progress(STEPS));
        turn(&mut lab, STEPS, 3.0);
    }
    assert_eq!(lab.figures()[0].lines().next().unwrap().points.len(), 21);
    assert!(shares.is_sorted() && shares.iter().any(|share| (0.4..0.6).contains(share)), "{shares:?}");
}

#[test]
fn a_preview_of_the_coin_says_so_too() {
    let mut lab = lab_at(&json!({ "seeds": 10_000, "methods": [{ "kind": "sgd" }] }), &json!({}), STEPS);
    lab = look_at(lab, &json!({ "panel": "tail", "coin": "fair" }));
    assert!(!turn(&mut lab, STEPS, 0.0));
    assert!(lab.status().caption.text.contains("of 100 seeds"));
    assert_eq!(lab.status().preview, Some(100));
}

#[test]
fn few_seeds_and_quick_runs_get_none() {
    for (seeds, steps, preview) in [(399, 100_000, None), (400, 100_000, Some(100)), (SEEDS, 100, None)] {
        let mut lab = open(&json!({ "seeds": seeds, "steps": steps }), &view()).unwrap();
        turn(&mut lab, steps, 10.0);
        assert_eq!(lab.status().preview, preview, "{seeds} seeds");
    }
}

#[test]
fn a_step_back_that_needs_a_long_replay_gets_one() {
    // So many seeds leave room for few snapshots.
    let scenario = json!({ "seeds": 250_000, "steps": 40 });
    let mut lab = lab_at(&scenario, &view(), 40);
    assert!(!turn(&mut lab, 39, 3.0));
    while lab.status().t != 39 {
        turn(&mut lab, 39, 3.0);
        assert_eq!(lab.status().preview, Some(100));
    }
    assert_ne!(lab.context.runs.full.t(), 39, "the preview comes before the replay");
    finish(&mut lab, 39, 0.0);
    assert_eq!((lab.status().t, lab.status().preview), (39, None));
}
