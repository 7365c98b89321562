//! Update rules: what is read, what is refused, and that compiling keeps the values.

use proptest::prelude::*;
use proptest::sample::select;
use sgd_lab::internals::formula::rule::{MAX_LINES, MAX_MEMORY, UpdateRule};
use sgd_lab::internals::math::{Point, Points};
use std::collections::BTreeMap;

const W: Point = Point::new(0.5, -2.0);
const G: Point = Point::new(3.0, -4.0);
/// η, k and T.
const NUMBERS: [f64; 3] = [0.25, 3.0, 10.0];

fn rule(text: &str) -> UpdateRule {
    UpdateRule::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// w after so many steps with the same g, η, k and T.
fn after(text: &str, steps: usize) -> Point {
    let (rule, mut w) = (rule(text), [Points::splat(W); 3]);
    let mut memory = vec![Points::ZERO; w.len() * rule.memory().len()];
    (0..steps).for_each(|_| rule.run(NUMBERS, &mut w, &mut [Points::splat(G); 3], &mut memory));
    w[2].lane(1)
}

#[test]
fn a_step_gives_what_is_worked_out_by_hand() {
    for (text, expected) in [
        ("w = w - eta g", [-0.25, -1.0]),
        ("w -= η*g  # a comment; w = 0\r\n\n", [-0.25, -1.0]),
        ("ｗ ← w − 25E-2g", [-0.25, -1.0]),
        ("w /= 1 + 1; w *= 4; w += 1", [2.0, -3.0]),
        ("w = norm(g)", [5.0, 5.0]),
        ("w = dot(w, g) + sign(g) + sign(0 g)", [10.5, 8.5]),
        ("w = dot(1, g) + dot(k, 2)", [11.0, 11.0]),
        ("w = np.abs(g)**2 + T - k - t", [13.0, 20.0]),
        ("w = (-1)^k g", [-3.0, 4.0]),
        ("w = g min(1, 5/norm(w - w))", [3.0, -4.0]),
        ("g = g/2; eta = 2 eta; w = w - eta g", [-0.25, -1.0]),
        ("norm = norm(g); β₁ = 2; w = β1 norm", [10.0, 10.0]),
        ("e = 2; t = 5; w = e t", [10.0, 10.0]),
    ] {
        assert_eq!(after(text, 1), expected.into(), "{text}");
    }
}

#[test]
fn memory_starts_at_zero_and_lines_run_in_order() {
    assert_eq!(after("m = m/2 + g; w = m", 2), 1.5 * G);
    assert_eq!(after("w = m; m = m/2 + g", 2), G);
    assert_eq!(after("old = w; w = a; a = old", 1), Point::ZERO);
    assert_eq!(after("old = w; w = a; a = old", 2), W);
    assert_eq!(rule("b = 0.9; m = b m + g; d = m; w = w - d; output = w").memory(), ["m", "output"]);
}

#[test]
fn a_mistake_is_named_and_marked() {
    for (text, id, marked) in [
        ("", "rule-never-moves", ""),
        ("m = g", "rule-never-moves", ""),
        ("w = g\nw - g  ", "rule-no-assignment", "w - g"),
        ("w[0] = 1", "rule-no-assignment", "w[0] = 1"),
        ("w = w[0]", "rule-index", "w["),
        ("w = m = g", "rule-unknown-name", "m"),
        ("w == g", "rule-second-equals", "="),
        ("w =", "rule-operand-after", "="),
        ("# é😀\nw = w -\ng = g", "rule-operand-after", "-"),
        ("w = * g", "rule-operand-before", "*"),
        ("w = W", "rule-unknown-name", "W"),
        ("w = x", "rule-unknown-name", "x"),
        ("w = w - etag", "rule-joined-names", "etag"),
        ("w = alert(1)", "rule-unknown-function", "alert"),
        ("w = constructor", "rule-unknown-name", "constructor"),
        ("w = dot(g, g, g)", "rule-dot-arguments", "dot"),
        ("w = g(w)", "rule-gradient-call", "g("),
        ("w = g/||g||", "rule-bars", "|"),
        ("w = (g > 0)", "rule-comparison", ">"),
        ("k = 1; w = g", "rule-fixed-name", "k"),
        ("w = (g\nm = g)", "formula-bracket-not-closed", "("),
        ("w = g/2eta", "formula-ambiguous-fraction", "g/2eta"),
    ] {
        let error = UpdateRule::parse(text).unwrap_err();
        let found: String = text.chars().take(error.end).skip(error.start).collect();
        assert_eq!((&*error.message.id, &*found), (id, marked), "{text}");
        assert!(!error.to_string().contains('$'), "{error}");
    }
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    let check = |text: &dyn Fn(usize) -> String, limit: usize, id: &str| {
        rule(&text(limit));
        assert_eq!(UpdateRule::parse(&text(limit + 1)).unwrap_err().message.id, id);
    };
    check(&|n| format!("{:n$}", "w = g"), 2000, "rule-too-long");
    check(&|n| "w = g\n".repeat(n), MAX_LINES, "rule-too-many-lines");
    check(&|n| format!("{} = 1; w = g", "a".repeat(n)), 24, "rule-long-name");
    check(
        &|n| (0..n).map(|i| format!("m{i} += g;")).collect::<String>() + "w = g",
        MAX_MEMORY,
        "rule-too-much-memory",
    );
    check(&|n| format!("w = w{}", "+g".repeat(n)), 200, "rule-too-costly");
    check(&|n| "w = sin(w)\n".repeat(n), 20, "rule-too-costly");
    check(&|n| format!("w = {}g{}", "(".repeat(n), ")".repeat(n)), 64, "formula-too-deep");
}

#[test]
fn lines_are_typeset_with_their_names() {
    let typeset = |text| rule(text).lines().last().unwrap().1;
    assert_eq!(typeset("beta1 = 1; m_hat = g; w -= beta1 m_hat"), r"w \gets w - \beta_{1} \hat{m}");
    assert_eq!(typeset("lr = 1; w = lr g/norm(g)"), r"w \gets \frac{\mathrm{lr}\, g}{\left\|g\right\|}");
}

const NAMES: [&str; 5] = ["w", "a", "b", "c", "g"];

/// An expression that the test can work out without the compiler.
#[derive(Clone, Debug)]
enum Tree {
    Leaf(&'static str),
    Branch(usize, Box<[Tree; 2]>),
}

type Form = (&'static str, fn(Point, Point) -> Point);

const FORMS: [Form; 7] = [
    ("(A) + (B)", |a, b| a + b),
    ("(A) - (B)", |a, b| a - b),
    ("(A) (B)", |a, b| a * b),
    ("(A)/(1 + abs(B))", |a, b| a / (1.0 + b.abs())),
    ("max(A, B)", Point::max),
    ("dot(A, B)", |a, b| Point::splat(a.dot(b))),
    ("norm(A)", |a, _| Point::splat(a.length())),
];

impl Tree {
    fn any() -> impl Strategy<Value = Self> {
        let leaf = select([&NAMES[..], &["eta", "k", "2"]].concat()).prop_map(Self::Leaf);
        leaf.prop_recursive(2, 4, 2, |inner| {
            (0..FORMS.len(), inner.clone(), inner)
                .prop_map(|(form, a, b)| Self::Branch(form, Box::new([a, b])))
        })
    }

    fn text(&self) -> String {
        match self {
            Self::Leaf(name) => name.to_string(),
            Self::Branch(form, parts) => {
                FORMS[*form].0.replace('A', &parts[0].text()).replace('B', &parts[1].text())
            }
        }
    }

    fn value(&self, names: &BTreeMap<&str, Point>) -> Point {
        match self {
            Self::Leaf(name) => names.get(name).copied().unwrap_or_default(),
            Self::Branch(form, parts) => FORMS[*form].1(parts[0].value(names), parts[1].value(names)),
        }
    }
}

fn random_tokens() -> impl Strategy<Value = String> {
    let pieces = "w w g m eta η k T = = += ← ; \n # 2 .5 1e-3 + - * / ^ ** ( ) ( ) [ ] , | norm dot( sign max( pow( √ ² ⁻ _ ₁ np. é";
    let pieces: Vec<&str> = pieces.split(' ').chain([" ", " "]).collect();
    prop::collection::vec(select(pieces), 0..10).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..crate::properties::seeded() })]

    #[test]
    fn any_text_is_run_or_refused(start in select(&["", "w = ", "m = g; w = "][..]), rest in prop_oneof![any::<String>(), random_tokens()]) {
        let text = format!("{start}{rest}");
        match UpdateRule::parse(&text) {
            Ok(rule) => {
                after(&text, 1);
                rule.lines().for_each(|(_, tex)| assert_eq!(tex.matches('{').count(), tex.matches('}').count()));
            }
            Err(error) => prop_assert!(error.start <= error.end && error.end <= text.chars().count()),
        }
    }

    /// Results are written in place and columns are reused, which must never lose a value that is still needed.
    #[test]
    fn compiling_keeps_the_values(lines in prop::collection::vec((select(&NAMES[..]), Tree::any()), 1..8)) {
        let written: String = lines.iter().map(|(name, tree)| format!("{name} = {}\n", tree.text())).collect();
        let text = written + "w = w; a = a; b = b; c = c";
        let mut names = BTreeMap::from([("w", W), ("2", Point::splat(2.0))]);
        names.extend(["eta", "k"].into_iter().zip(NUMBERS.map(Point::splat)));
        for steps in 1..=3 {
            names.insert("g", G);
            for (name, tree) in &lines {
                names.insert(name, tree.value(&names));
                prop_assume!(names[name].length() < 1e30);
            }
            prop_assert_eq!(after(&text, steps), names["w"], "{}", text);
        }
    }
}
