//! The fields that describe a method.

use super::field::{Field, NOT_NEGATIVE, Object, POSITIVE};
use super::limits;
use crate::Result;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MethodSpec {
    Sgd {
        step: StepSpec,
    },
    AveragedSgd {
        step: StepSpec,
        average: Average,
    },
    EpochGd {
        #[serde(skip_serializing_if = "Option::is_none")]
        lambda: Option<f64>,
    },
    ProxSgd {
        step: StepSpec,
        relaxation: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        average: Option<Average>,
    },
    Gd {
        step: StepSpec,
    },
    ForwardBackward {
        step: StepSpec,
    },
    /// Never moves, so its martingale is a plain sum of the noise: the gambler's coin.
    Gambler,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Average {
    Uniform,
    StepWeighted,
    TWeighted,
    Suffix,
}

const DEFAULT_C: f64 = 0.2;
const DEFAULT_ALPHA: f64 = 0.5;

const AVERAGES: [(&str, Average); 4] = [
    ("step-weighted", Average::StepWeighted),
    ("uniform", Average::Uniform),
    ("t-weighted", Average::TWeighted),
    ("suffix", Average::Suffix),
];

const RULES: [(&str, Rule); 4] = [
    ("horizon", Rule::Horizon),
    ("robbins-monro", Rule::RobbinsMonro),
    ("strongly-convex", Rule::StronglyConvex),
    ("weighted", Rule::Weighted),
];

impl MethodSpec {
    pub fn step_mut(&mut self) -> Option<&mut StepSpec> {
        match self {
            Self::Sgd { step }
            | Self::AveragedSgd { step, .. }
            | Self::ProxSgd { step, .. }
            | Self::Gd { step }
            | Self::ForwardBackward { step } => Some(step),
            Self::EpochGd { .. } | Self::Gambler => None,
        }
    }

    pub(super) fn read_list(field: &Field) -> Result<Vec<Self>> {
        let what = format!("a list of 1 to {} methods", limits::METHODS);
        let Some(items) = field.list(1..=limits::METHODS, &what)? else {
            let step = StepSpec::Power { c: DEFAULT_C, alpha: DEFAULT_ALPHA, shift: 0.0 };
            return Ok(vec![
                Self::Sgd { step },
                Self::AveragedSgd { step, average: Average::Uniform },
                Self::EpochGd { lambda: None },
                Self::ProxSgd { step, relaxation: 1.0, average: None },
            ]);
        };
        items.iter().map(Self::read).collect()
    }

    fn read(field: &Field) -> Result<Self> {
        field.of_kind(&[
            ("sgd", |o| Ok(Self::Sgd { step: read_step(o, DEFAULT_ALPHA)? })),
            ("averaged-sgd", |o| {
                Ok(Self::AveragedSgd {
                    step: read_step(o, DEFAULT_ALPHA)?,
                    average: o.field("average").choice(&AVERAGES)?.unwrap_or(Average::Uniform),
                })
            }),
            ("epoch-gd", |o| Ok(Self::EpochGd { lambda: o.field("lambda").optional_number(POSITIVE)? })),
            ("prox-sgd", |o| {
                Ok(Self::ProxSgd {
                    step: read_step(o, DEFAULT_ALPHA)?,
                    relaxation: o.field("relaxation").number(1.0, limits::SMALLEST..=1.0)?,
                    average: o.field("average").choice(&AVERAGES[..1])?,
                })
            }),
            ("gd", |o| Ok(Self::Gd { step: read_step(o, 0.0)? })),
            ("forward-backward", |o| Ok(Self::ForwardBackward { step: read_step(o, 0.0)? })),
            ("gambler", |_| Ok(Self::Gambler)),
        ])
    }
}

fn read_step(method: &mut Object, default_alpha: f64) -> Result<StepSpec> {
    method.field("step").object(|o| {
        let Some(rule) = o.field("rule").choice(&RULES)? else {
            return Ok(StepSpec::Power {
                c: o.field("c").number(DEFAULT_C, POSITIVE)?,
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
