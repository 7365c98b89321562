use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sgd_lab::internals::formula::Formula;
use sgd_lab::internals::math::Point;

const AT: Point = Point::new(0.7, -1.3);

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn random_tokens() -> impl Strategy<Value = String> {
    let pieces = "x y x y e pi 2 0 1 .5 1e-30 + - * / ^ ** ( ) ( ) [ ] | | , = f sin ln max( √ ² ⁻ ⁻¹ ½ 𝑥 . \
        \\ \\frac \\left \\right \\sqrt \\text{ { } _ ₁ w b np. pow( @ => : ; $";
    let pieces: Vec<&str> = pieces.split(' ').chain([" "]).collect();
    prop::collection::vec(select(pieces), 0..9).prop_map(|pieces| pieces.concat())
}

/// A formula, and its value at `AT` worked out without the compiler.
fn well_formed() -> impl Strategy<Value = (String, f64)> {
    let leaf = select(vec![("x", AT.x), ("y", AT.y), ("0", 0.0), ("1", 1.0), ("2.5", 2.5)]);
    leaf.prop_map(|(text, value)| (text.to_string(), value)).prop_recursive(6, 40, 2, |inner| {
        (inner.clone(), inner, 0..9).prop_map(|((a, u), (b, v), kind)| match kind {
            0 => (format!("({a})+({b})"), u + v),
            1 => (format!("({a})-({b})"), u - v),
            2 => (format!("({a})({b})"), u * v),
            3 => (format!("({a})/(1+|{b}|)"), u / (1.0 + v.abs())),
            4 => (format!("-({a})"), -u),
            5 => (format!("({a})²"), u * u),
            6 => (format!("max({a},{b})"), u.max(v)),
            7 => (format!("3^-cos({a})"), libm::pow(3.0, -libm::cos(u))),
            _ => (format!("sin({a})"), libm::sin(u)),
        })
    })
}

fn check_round_trip_or_error(text: &str) {
    match Formula::parse(text) {
        Ok(formula) => {
            let again = crate::formula(&formula.to_string());
            assert_eq!(again, formula);
            assert_eq!(again.tex(), formula.tex());
        }
        Err(error) => assert!(error.start <= error.end && error.end <= text.chars().count(), "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_refused(text in any::<String>()) {
        check_round_trip_or_error(&text);
    }

    #[test]
    fn any_run_of_tokens_is_read_or_refused(text in random_tokens()) {
        check_round_trip_or_error(&text);
    }

    #[test]
    fn compiling_and_printing_keep_the_value((text, value) in well_formed()) {
        prop_assert_eq!(crate::formula(&text).value(AT), value);
        check_round_trip_or_error(&text);
    }
}
