//! The fields that describe step sizes.

use super::field::{NOT_NEGATIVE, Object, POSITIVE};
use crate::Result;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Horizon,
    RobbinsMonro,
    StronglyConvex,
    Weighted,
}

const RULES: [(&str, Rule); 4] = [
    ("horizon", Rule::Horizon),
    ("robbins-monro", Rule::RobbinsMonro),
    ("strongly-convex", Rule::StronglyConvex),
    ("weighted", Rule::Weighted),
];

pub(super) fn read_step_or(method: &mut Object, default_c: f64, default_alpha: f64) -> Result<StepSpec> {
    method.field("step").object(|o| {
        let Some(rule) = o.field("rule").choice(&RULES)? else {
            return Ok(StepSpec::Power {
                c: o.field("c").number(default_c, POSITIVE)?,
                alpha: o.field("alpha").number(default_alpha, -1.0..=4.0)?,
                shift: o.field("shift").number(0.0, NOT_NEGATIVE)?,
            });
        };
        let factor = o.field("factor").number(1.0, POSITIVE)?;
        let lambda = match rule {
            Rule::StronglyConvex | Rule::Weighted => o.field("lambda").optional_number(POSITIVE)?,
            Rule::Horizon | Rule::RobbinsMonro => None,
        };
        Ok(StepSpec::Named { rule, factor, lambda })
    })
}
