//! SVRG on a training set. Each epoch multiplies the bounds by q, so they are staircases.
//!
//! D(w) = gap(w) − ⟨F′(w*), w − w*⟩ is the height of F above its tangent at w*.

use super::assumption::*;
use super::strongly_convex::ZERO_GRADIENT_AT_OPTIMUM;
use super::symbol::*;
use super::{
    At, Lambda, LastReason, Line, OwnLine, Quantity, Remedy, Setting, Term, Theorem, Totals, remedy,
};
use crate::math::{Lanes, Points};
use crate::method::{Method, MethodSpec, StepSpec};
use crate::problem::Noise;
use crate::text::{message, number, rounded};

pub const THEOREMS: &[Theorem] = &[
    Theorem {
        id: "svrg-mean",
        name: "theorem-linear-rate",
        needs: &[
            &TRAINING_SET,
            &NO_ADDED_NOISE,
            &SMOOTH_EXAMPLES,
            &STRONGLY_CONVEX,
            &ONE_STEP_SIZE,
            &CONTRACTS,
            &FLAT_AT_OPTIMUM,
        ],
        terms: &[Term {
            tex: r"q^k\,\mathrm{gap}(w_1)",
            role: None,
            value: |at| shrinkage(at) * first_gap(at),
        }],
        definitions: &[DEFINE_Q],
        chain: &[
            Line::Gap,
            Line::Jensen,
            Line::Convexity(Lambda::Zero),
            Line::Projection(Lambda::Zero),
            Line::Telescope(Lambda::Zero),
            Line::Own(&RESTART),
            Line::Own(&VARIANCE),
            Line::Own(&GAP_CONTRACTION),
            Line::Bound(LastReason::Induction),
        ],
        ..LINEAR_RATE
    },
    Theorem {
        id: "svrg-dist",
        name: "theorem-linear-rate-distance",
        quantity: Quantity::Distance2,
        needs: &[
            &TRAINING_SET,
            &NO_ADDED_NOISE,
            &SMOOTH_EXAMPLES,
            &STRONGLY_CONVEX,
            &ONE_STEP_SIZE,
            &CONTRACTS,
        ],
        terms: &[Term {
            tex: r"\frac{2q^kD(w_1)}\lambda",
            role: None,
            value: |at| {
                let start = Points::splat(at.setting.start_offset);
                shrinkage(at) * as_distance(at, Lanes::splat(first_gap(at)), start).to_array()[0]
            },
        }],
        definitions: &[DEFINE_Q, r"D(w)=\mathrm{gap}(w)-\langle F'(w^*),w-w^*\rangle"],
        chain: &[
            Line::Distance,
            Line::Own(&ABOVE_TANGENT),
            Line::Own(&JENSEN),
            Line::Own(&DISTANCE_CONTRACTION),
            Line::Bound(LastReason::Induction),
        ],
        ..LINEAR_RATE
    },
];

const LINEAR_RATE: Theorem = Theorem {
    credit: "credit-after-johnson-zhang",
    remark: Some("remark-svrg"),
    about: |method| epoch_length(method).is_some(),
    symbols: &[
        Symbol { name: "q", meaning: "symbol-contraction", value: |at| contraction(at.setting) },
        EPOCH,
        Symbol { name: "m", meaning: "symbol-epoch-length", value: |at| inner(at.setting) },
        ETA,
        LAMBDA,
        Symbol { name: "L", meaning: "symbol-example-smoothness", value: |at| smoothness(at.setting) },
    ],
    ..Theorem::USUAL
};

const DEFINE_Q: &str = r"q=\frac{1/(\lambda\eta m)+2L\eta}{1-2L\eta}";

fn epoch_length(method: &Method) -> Option<u32> {
    if let MethodSpec::Svrg(svrg) = method.correction.as_ref()?.spec() { Some(svrg.inner) } else { None }
}

/// m.
fn inner(setting: &Setting) -> f64 {
    epoch_length(&setting.method).map_or(f64::NAN, f64::from)
}

/// L: the gradient of every example's loss, with the penalty, is L-Lipschitz.
fn smoothness(setting: &Setting) -> f64 {
    let learning = setting.problem.learning.as_ref().filter(|_| setting.penalty.l1 == 0.0);
    learning.map_or(f64::INFINITY, |learning| learning.training.example_smoothness() + setting.penalty.l2)
}

/// 1/(ληm) and 2Lη.
fn parts_of_contraction(setting: &Setting) -> [f64; 2] {
    let eta = setting.method.schedule.eta(1);
    [1.0 / (setting.sharp.lambda * eta * inner(setting)), 2.0 * smoothness(setting) * eta]
}

/// q. It is infinite unless η < 1/(2L).
fn contraction(setting: &Setting) -> f64 {
    let [distance, noise] = parts_of_contraction(setting);
    if noise < 1.0 { (distance + noise) / (1.0 - noise) } else { f64::INFINITY }
}

/// q^k.
fn shrinkage(at: &At) -> f64 {
    libm::pow(contraction(at.setting), (EPOCH.value)(at))
}

fn first_gap(at: &At) -> f64 {
    at.setting.problem.heights(&[at.setting.start])[0].max(0.0)
}

/// 2D/λ, at points with these gaps and offsets from w*. There F′(w*) is minus the boundary's normal.
fn as_distance(at: &At, gap: Lanes, offset: Points) -> Lanes {
    let height = gap + Points::splat(at.setting.problem.balance.normal).dot(offset);
    // Rounding in that sum must not take D below λr²/2.
    (height * (2.0 / at.c.lambda)).fast_max(offset.length_squared())
}

/// The distance at the epoch's start becomes 2·gap/λ.
static RESTART: OwnLine = OwnLine {
    id: "restart",
    is_sure: true,
    value: |totals, at| {
        totals.start_gap * parts_of_contraction(at.setting)[0] + totals.step_size + totals.martingale
    },
};

/// |g|² becomes the bound on its mean, and S its mean 0.
static VARIANCE: OwnLine = OwnLine {
    id: "reduced-variance",
    is_sure: false,
    value: |&Totals { start_gap, gaps, .. }, at| {
        let [distance, noise] = parts_of_contraction(at.setting);
        start_gap * distance + (gaps + start_gap) * noise
    },
};

static GAP_CONTRACTION: OwnLine = OwnLine {
    id: "one-epoch",
    is_sure: false,
    value: |totals, at| totals.start_gap * contraction(at.setting),
};

static ABOVE_TANGENT: OwnLine = OwnLine {
    id: "above-tangent",
    is_sure: true,
    value: |totals, at| as_distance(at, totals.output_gap, totals.output),
};

/// The part of D that is linear has the same mean over the epoch's points as at the output.
static JENSEN: OwnLine =
    OwnLine { id: "jensen", is_sure: true, value: |totals, at| as_distance(at, totals.gaps, totals.output) };

static DISTANCE_CONTRACTION: OwnLine = OwnLine {
    id: "one-epoch",
    is_sure: false,
    value: |totals, at| as_distance(at, totals.start_gap, totals.start) * contraction(at.setting),
};

fn has_training_set(setting: &Setting) -> bool {
    setting.problem.learning.as_ref().is_some_and(|learning| learning.rows_minimized().is_some())
}

static TRAINING_SET: Assumption = assume(
    "assumption-training-set",
    has_training_set,
    |s| message!(if s.problem.learning.is_some() { "reason-fresh-examples" } else { "reason-no-examples" }),
    &[remedy::WITH_REPLACEMENT],
);

static NO_ADDED_NOISE: Assumption = assume(
    "assumption-no-added-noise",
    |s| s.noise == Noise::None,
    |_| message!("reason-added-noise"),
    &[remedy::NO_NOISE],
);

static SMOOTH_EXAMPLES: Assumption = Assumption {
    arises: has_training_set,
    ..assume(
        "assumption-smooth-examples",
        |s| smoothness(s).is_finite(),
        |s| message!(if s.smooth.l.is_finite() { "reason-l1-not-smooth" } else { "reason-hinge-not-smooth" }),
        &[remedy::NO_L1],
    )
};

static ONE_STEP_SIZE: Assumption =
    Assumption { remedies: &[remedy::CONSTANT_STEP, TUNED_EPOCHS], ..CONSTANT_STEP };

static FLAT_AT_OPTIMUM: Assumption = Assumption { remedies: &[remedy::PLANE], ..ZERO_GRADIENT_AT_OPTIMUM };

static CONTRACTS: Assumption = Assumption {
    arises: |s| {
        has_training_set(s) && smoothness(s).is_finite() && s.sharp.lambda > 0.0 && s.has_constant_step()
    },
    ..assume(
        "assumption-contracts",
        |s| contraction(s) < 1.0,
        |s| match parts_of_contraction(s) {
            // No length of the epochs makes up for this.
            [_, noise] if noise >= 0.5 => message!(
                "reason-svrg-step",
                step = number(s.method.schedule.eta(1)),
                limit = number(0.25 / smoothness(s))
            ),
            [distance, noise] => message!(
                "reason-svrg-epoch",
                q = number(contraction(s)),
                length = number(inner(s) * distance / (1.0 - 2.0 * noise))
            ),
        },
        &[TUNED_EPOCHS],
    )
};

/// A remedy makes the run no longer than this.
const MAX_NEW_STEPS: f64 = 100_000.0;

/// η = 1/(10L) and m = 50L/λ give q = 1/2. A run that is too short for two such epochs gets longer.
const TUNED_EPOCHS: Remedy = Remedy {
    id: "remedy-svrg",
    apply: |scenario, method, setting| {
        let length = rounded(50.0 * smoothness(setting) / setting.sharp.lambda, 2);
        let is_affordable = 2.0 * length <= MAX_NEW_STEPS.max(scenario.steps.into());
        if let (MethodSpec::Svrg(svrg), true) = (&mut scenario.methods[method].spec, is_affordable) {
            svrg.step = StepSpec::Power { c: rounded(0.1 / smoothness(setting), 2), alpha: 0.0, shift: 0.0 };
            svrg.inner = length as u32;
            scenario.steps = scenario.steps.max(2 * length as u32);
        }
    },
};
