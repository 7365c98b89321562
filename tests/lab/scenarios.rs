//! Every scenario and view that can be written, with the edges of each range favoured.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::Union;
use serde_json::{Value, json};
use sgd_lab::internals::theory;

pub type Any = BoxedStrategy<Value>;

fn one_of<T: Into<Value> + Clone>(options: &[T]) -> Any {
    select(options.iter().cloned().map(Into::into).collect::<Vec<_>>()).boxed()
}

fn word(words: &str) -> Any {
    one_of(&words.split(' ').collect::<Vec<_>>())
}

fn list(item: Any, length: std::ops::RangeInclusive<usize>) -> Any {
    prop::collection::vec(item, length).prop_map(Value::from).boxed()
}

/// The `given` fields, and most of the `optional` ones.
fn object(given: &[(&'static str, Any)], optional: &[(&'static str, Any)]) -> Any {
    let given = given.iter().map(|(key, value)| (Just(*key), value.clone().prop_map(Some).boxed()));
    let optional =
        optional.iter().map(|(key, value)| (Just(*key), prop::option::weighted(0.7, value.clone()).boxed()));
    let fields: Vec<_> = given.chain(optional).collect();
    fields
        .prop_map(|fields| fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
        .boxed()
}

fn kind(kinds: &str, optional: &[(&'static str, Any)]) -> Any {
    object(&[("kind", word(kinds))], optional)
}

fn magnitude() -> impl Strategy<Value = f64> {
    let power = prop_oneof![3 => -2.0..1.0, 1 => -15.0..15.0].prop_map(|power| 10f64.powf(power));
    prop_oneof![4 => power, 1 => Just(1.0), 1 => select(&[1e-15, 1e15][..])]
}

fn magnitude_or_zero() -> impl Strategy<Value = f64> {
    prop_oneof![12 => magnitude(), 6 => Just(0.0), 1 => select(&[5e-324, 1e-300, 1e-160][..])]
}

fn positive() -> Any {
    magnitude().prop_map_into().boxed()
}

fn size() -> Any {
    magnitude_or_zero().prop_map_into().boxed()
}

fn coordinate() -> impl Strategy<Value = f64> {
    (magnitude_or_zero(), any::<bool>()).prop_map(|(size, negative)| if negative { -size } else { size })
}

fn point() -> Any {
    list(coordinate().prop_map_into().boxed(), 2..=2)
}

fn hessian() -> Any {
    let lean = select(&[0.0, 0.5, 1.0, -1.0][..]);
    let rows = |(xx, yy, lean): (f64, f64, f64)| {
        let xy = lean * xx.sqrt() * yy.sqrt();
        json!([[xx, xy], [xy, yy]])
    };
    (magnitude_or_zero(), magnitude_or_zero(), lean).prop_map(rows).boxed()
}

/// Poles, holes, plateaus and overflows come about by themselves.
fn formula() -> Any {
    let leaf = select(&["x", "y", "x", "y", "0", "2", "1e-300", "1e300"][..]).prop_map(String::from);
    let forms = "A+B A-B A*B A/B A^B A² |A|+B² max(A,B) min(A,B) sqrt(A) exp(A) ln(A) sin(A) tan(A) cosh(A)";
    let text = leaf.prop_recursive(3, 8, 2, move |inner| {
        (select(forms.split(' ').collect::<Vec<_>>()), inner.clone(), inner)
            .prop_map(|(form, a, b)| form.replace('A', &format!("({a})")).replace('B', &format!("({b})")))
    });
    (text, select(&["", " + x² + y²"][..])).prop_map(|(text, bowl)| (text + bowl).into()).boxed()
}

fn objective() -> Any {
    let loss = ("loss", word("squared logistic hinge"));
    let batch = ("batch", one_of(&[1, 1, 2, 40]));
    let table = |rows: usize| {
        let targets = prop_oneof![3 => list(one_of(&[1, -1]), rows..=rows), 1 => list(size(), rows..=rows)];
        object(
            &[("kind", word("data")), ("features", list(point(), rows..=rows)), ("targets", targets.boxed())],
            &[loss.clone(), batch.clone(), ("sampling", word("replacement reshuffled"))],
        )
    };
    let generated = [
        loss.clone(),
        batch.clone(),
        ("sampling", word("replacement reshuffled fresh")),
        ("truth", point()),
        ("labelNoise", prop_oneof![3 => one_of(&[0.0, 0.1, 0.5]), 1 => size()].boxed()),
        ("correlation", one_of(&[-0.999, 0.0, 0.5, 0.999])),
        ("n", one_of(&[1, 2, 9, 70])),
        ("dataSeed", one_of(&[0, 1, u32::MAX])),
    ];
    let declared = object(&[], &[("B", size()), ("lambda", size()), ("L", size())]);
    prop_oneof![
        6 => kind("quadratic", &[("hessian", hessian()), ("center", point()), ("linear", point())]),
        2 => kind("huber", &[("knee", positive()), ("center", point())]),
        1 => kind("ripples", &[("lambda", size()), ("amplitude", size()), ("frequency", positive())]),
        3 => Union::new([1, 2, 3, 7].map(table)),
        2 => kind("generated", &generated),
        1 => object(&[("kind", word("formula")), ("text", formula())], &[("declared", declared)]),
    ]
    .boxed()
}

fn noise() -> Any {
    let scale = ("scale", list(size(), 2..=2));
    prop_oneof![
        1 => kind("none", &[]),
        3 => kind("box sign gaussian", std::slice::from_ref(&scale)),
        1 => kind("spikes", &[scale.clone(), ("probability", one_of(&[0.0, 1e-300, 0.02, 1.0]))]),
        1 => kind("student-t", &[scale, ("dof", one_of(&[0.5, 1.0, 2.0, 3.0, 1e9]))]),
    ]
    .boxed()
}

fn domain() -> Any {
    let side = || {
        prop_oneof![5 => (coordinate(), coordinate()), 1 => coordinate().prop_map(|end| (end, end))]
            .prop_map(|(a, b)| [a.min(b), a.max(b)])
    };
    let rectangle = (side(), side())
        .prop_map(|(x, y)| json!({ "kind": "box", "min": [x[0], y[0]], "max": [x[1], y[1]] }));
    prop_oneof![kind("plane", &[]), kind("ball", &[("radius", positive())]), rectangle].boxed()
}

const RULES: [&str; 4] = [
    "m = 0.9 m + g; w -= eta m k/T",
    "w = w - eta g/norm(g); output = output + (w - output)/k",
    "w = 1e200 sign(g)",
    "output = sqrt(w)",
];

fn method() -> Any {
    let alpha = one_of(&[-1.0, 0.0, 0.0, 0.5, 0.5, 0.7, 1.0, 4.0]);
    let schedule = || word("1 1/k 1-(k-1)/T 1-k/T max(0,sin(k)) (k-1)/T 0.01^k 0.5^floor(3k/T)");
    let step = prop_oneof![
        12 => object(&[], &[("c", positive()), ("alpha", alpha), ("shift", size())]),
        3 => object(&[("formula", schedule())], &[("c", positive())]),
        1 => object(&[("rule", word("horizon robbins-monro"))], &[("factor", positive())]),
        1 => object(&[("rule", word("strongly-convex weighted"))], &[("factor", positive()), ("lambda", positive())]),
    ]
    .boxed();
    let stepping = |kinds, fields: &[_]| kind(kinds, &[fields, &[("step", step.clone())]].concat());
    let average = || ("average", word("uniform step-weighted t-weighted suffix"));
    let rate = |key| (key, one_of(&[0.0, 0.9, 0.999_999]));
    let relaxation = (
        "relaxation",
        prop_oneof![3 => one_of(&[1e-15, 0.5, 1.0]), 1 => object(&[("formula", schedule())], &[])].boxed(),
    );
    let dropout = [average(), ("mask", word("gradient parameters")), ("keep", one_of(&[0.001, 0.5, 1.0]))];
    prop_oneof![
        4 => stepping("sgd sgd gd forward-backward", &[]),
        4 => stepping("averaged-sgd", &[average()]),
        2 => kind("epoch-gd", &[("lambda", positive())]),
        2 => stepping("prox-sgd", &[relaxation, ("average", word("step-weighted"))]),
        1 => stepping("clipped-sgd", &[average(), ("threshold", positive())]),
        1 => stepping("svrg", &[("inner", one_of(&[1, 2, 7, 10_000_000]))]),
        1 => kind("gambler", &[]),
        1 => stepping("dropout-sgd", &dropout),
        1 => stepping("zero-order", &[average(), ("smoothing", positive())]),
        2 => stepping("custom", &[average(), ("update", one_of(&RULES))]),
        1 => stepping("heavy-ball nesterov", &[rate("momentum")]),
        1 => stepping("adagrad", &[("epsilon", positive())]),
        1 => stepping("rmsprop", &[rate("decay"), ("epsilon", positive())]),
        1 => stepping("adam", &[rate("beta1"), rate("beta2"), ("epsilon", positive())]),
    ]
    .boxed()
}

/// Only its size is kept small.
pub fn scenario() -> Any {
    let given = [
        ("objective", objective()),
        ("methods", prop_oneof![15 => list(method(), 1..=2), 1 => list(method(), 8..=8)].boxed()),
        ("steps", one_of(&[1, 2, 13, 60, 300])),
        ("seeds", one_of(&[1, 2, 21, 131, 513])),
    ];
    let optional = [
        ("noise", noise()),
        ("domain", domain()),
        ("penalty", prop_oneof![Just(json!({})), object(&[], &[("l1", size()), ("l2", size())])].boxed()),
        ("start", point()),
        ("seed", one_of(&[0, 2, (1u64 << 53) - 1])),
        ("delta", one_of(&[1e-15, 0.05, 0.999])),
        ("constants", word("sharp textbook")),
    ];
    object(&given, &optional)
}

pub fn view() -> Any {
    let panel = word(
        "convergence one-step side-by-side proof martingale tail peeling sweep steps slice valleys limit data risk erm",
    );
    let ids: Vec<_> = theory::all().map(|theorem| theorem.id).collect();
    let measured: Vec<_> =
        theory::all().filter(|theorem| !theorem.chain.is_empty()).map(|theorem| theorem.id).collect();
    let theorem = prop_oneof![3 => one_of(&measured), 2 => word("avg-mean avg-azuma coin-azuma erm-linear"), 1 => one_of(&ids)];
    let proof = object(
        &[("theorem", theorem.boxed())],
        &[("ladder", one_of(&[true])), ("theta", one_of(&[0.0, 0.5, 4.0]))],
    );
    let theorems = prop_oneof![list(one_of(&ids), 0..=4), Just(Value::from(ids))].boxed();
    let slice = object(&[], &[("from", point()), ("to", point()), ("touch", one_of(&[0.0, 0.4, 1.0]))]);
    let fields = [
        ("focus", one_of(&[0, 1, 7])),
        ("bands", list(one_of(&[0, 1, 7]), 0..=3)),
        ("beside", object(&[], &[("method", one_of(&[0, 1, 7]))])),
        ("seed", one_of(&[0, 1, 130, 249_999])),
        ("quantity", word("gap distance2 martingale stationarity")),
        ("added", theorems.clone()),
        ("removed", theorems),
        ("guides", one_of(&[true])),
        ("sweep", word("size map horizon setting")),
        ("study", word("own own linear strongly-convex power optimism realizable")),
        ("byGradients", one_of(&[true, false])),
        ("linearTime", one_of(&[true, false])),
        ("variance", one_of(&[true, false])),
        ("slice", slice),
        ("proof", proof),
    ];
    let coin = [("panel", word("martingale tail")), ("coin", word("fair jackpot"))];
    prop_oneof![10 => object(&[("panel", panel)], &fields), 1 => object(&coin, &fields)].boxed()
}
