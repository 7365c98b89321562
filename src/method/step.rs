//! The fields that describe step sizes.

use super::Power;
use super::formula_schedule::read_formula;
use crate::Result;
use crate::field::{NOT_NEGATIVE, Object, POSITIVE, Track};
use serde::Serialize;

/// The step sizes η_k.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(untagged)]
pub enum StepSpec {
    /// η_k = c/(k + shift)^alpha.
    Power { c: f64, alpha: f64, shift: f64 },
    /// A step that follows the problem's constants.
    Named {
        rule: Rule,
        factor: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        lambda: Option<f64>,
    },
    /// η_k is c times a formula in k and T.
    Formula { formula: String, c: f64 },
}

/// Step sizes that theorems recommend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// R/(M√T).
    Horizon,
    /// R/(G√k).
    RobbinsMonro,
    /// 1/(λk).
    StronglyConvex,
    /// 2/(λ(k + 1)).
    Weighted,
}

const RULES: [(&str, Rule); 4] = [
    ("horizon", Rule::Horizon),
    ("robbins-monro", Rule::RobbinsMonro),
    ("strongly-convex", Rule::StronglyConvex),
    ("weighted", Rule::Weighted),
];

impl StepSpec {
    pub(crate) const DECAYING: Power = Power { c: 0.2, alpha: 0.5, shift: 0.0 };
    pub(crate) const CONSTANT: Power = Power { alpha: 0.0, ..Self::DECAYING };
    /// Momentum and scaling make a step longer, so such methods start from a smaller step size.
    pub(crate) const SMALL: Power = Power { c: 0.02, ..Self::CONSTANT };

    /// Reads a method's field `step`.
    pub(super) fn read(method: &mut Object, default: Power) -> Result<Self> {
        const SIZES: Track = Track::Logarithmic { min: 1e-4, max: 100.0 };
        const DECAYS: Track = Track::Linear { min: 0.0, max: 1.2, spacing: 0.01 };
        method.field("step").object(|o| {
            if o.has("formula") {
                return Ok(Self::Formula {
                    formula: read_formula(o)?,
                    c: o.field("c").number(1.0, POSITIVE)?,
                });
            }
            let Some(rule) = o.branch("rule", &RULES)? else {
                return Ok(Self::Power {
                    c: o.field("c").slider(SIZES).number(default.c, POSITIVE)?,
                    alpha: o.field("alpha").slider(DECAYS).number(default.alpha, Power::DECAYS)?,
                    shift: o.field("shift").number(default.shift, NOT_NEGATIVE)?,
                });
            };
            let factor = o.field("factor").number(1.0, POSITIVE)?;
            let lambda = match rule {
                Rule::StronglyConvex | Rule::Weighted => o.field("lambda").optional_number(POSITIVE)?,
                Rule::Horizon | Rule::RobbinsMonro => None,
            };
            Ok(Self::Named { rule, factor, lambda })
        })
    }
}
