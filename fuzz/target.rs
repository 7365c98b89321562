//! The Rust readers. `READER` names the one to fuzz.
#![no_main]

use sgd_lab::Scenario;
use sgd_lab::internals::formula::{Formula, Sequence};
use sgd_lab::internals::formula::rule::UpdateRule;
use sgd_lab::internals::math::{Point, Points};
use sgd_lab::internals::panel::View;
use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap());

fn formula(text: &str) {
    match Sequence::parse(text) {
        Ok(sequence) => _ = std::hint::black_box((sequence.values::<4>(1, 4), sequence.tex_as_factor("t"))),
        Err(error) => assert!(error.start <= error.end && error.end <= text.chars().count(), "{error}"),
    }
    match Formula::parse(text) {
        Ok(formula) => {
            assert_eq!(Formula::parse(&formula.to_string()).as_ref(), Ok(&formula));
            let tex = formula.tex();
            assert_eq!(tex.matches('{').count(), tex.matches('}').count(), "{tex}");
            std::hint::black_box((formula.value(Point::X), formula.gradient(Point::X)));
        }
        Err(error) => assert!(error.start <= error.end && error.end <= text.chars().count(), "{error}"),
    }
}

fn rule(text: &str) {
    match UpdateRule::parse(text) {
        Ok(rule) => {
            let (numbers, from, g) = ([0.1, 3.0, 10.0], Point::new(0.5, -2.0), Point::new(3.0, 0.25));
            let before: Vec<_> = (0..rule.memory().len()).map(|place| g + place as f64).collect();
            let mut memory: Vec<_> = before.iter().map(|&value| Points::splat(value)).collect();
            let mut w = [Points::splat(from)];
            rule.run(numbers, &mut w, &mut [Points::splat(g)], &mut memory);
            // The passes work in place, and must end with what the lines give one by one.
            let mut expected = from;
            for ((name, tex), (value, _)) in rule.lines().zip(rule.trace(numbers, from, g, &before)) {
                assert_eq!(tex.matches('{').count(), tex.matches('}').count(), "{tex}");
                expected = if name == "w" { value } else { expected };
            }
            assert_eq!(format!("{:?}", w[0].lane(0)), format!("{expected:?}"));
        }
        Err(error) => assert!(error.start <= error.end && error.end <= text.chars().count(), "{error}"),
    }
}

fn scenario(text: &str) {
    if let Ok(scenario) = Scenario::from_json(text) {
        assert_eq!(Scenario::from_json(&serde_json::to_string(&scenario).unwrap()), Ok(scenario));
    }
    if let Ok(view) = View::from_value(&serde_json::from_str(text).unwrap_or_default()) {
        assert_eq!(View::from_value(&serde_json::to_value(&view).unwrap()), Ok(view));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| match READER.as_str() {
    "formula" => formula(text),
    "rule" => rule(text),
    _ => scenario(text),
});
