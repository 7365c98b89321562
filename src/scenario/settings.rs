//! The fields of a scenario, and their reader.

use crate::Result;
use crate::field::{ANY, Field, Object, default_by_reading, limits};
use crate::method::{AveragedSgd, EpochGd, MethodEntry, ProxSgd, Sgd};
use crate::problem::objective::ObjectiveSpec;
use crate::problem::{Domain, Noise, Penalty};
use crate::text::message;
use serde::Serialize;
use serde_json::json;

/// The version of the scenario format.
pub const VERSION: u32 = 1;

/// The fields of a [`Scenario`](super::Scenario), which may still be wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub version: u32,
    pub objective: ObjectiveSpec,
    /// Examples bring noise of their own, so with them this is usually `Noise::None`.
    pub noise: Noise,
    pub domain: Domain,
    pub penalty: Penalty,
    pub start: [f64; 2],
    pub methods: Vec<MethodEntry>,
    pub steps: u32,
    /// How many runs each method makes.
    pub seeds: u32,
    /// The number that seeds the random generator. In JSON it is `seed`.
    #[serde(rename = "seed")]
    #[cfg_attr(test, ts(type = "number"))]
    pub random_seed: u64,
    /// The probability with which a high-probability bound may fail.
    pub delta: f64,
    pub constants: ConstantStyle,
}

/// Whether the bounds use the sharpest constants at hand, or only G and D as courses do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ConstantStyle {
    Sharp,
    Textbook,
}

default_by_reading!(Settings);

impl Settings {
    /// Checks each field alone. `Scenario::completed` checks them against each other.
    pub(crate) fn read(object: &mut Object) -> Result<Self> {
        const LARGEST_EXACT_INTEGER: f64 = 9_007_199_254_740_991.0;
        let styles = [("sharp", ConstantStyle::Sharp), ("textbook", ConstantStyle::Textbook)];
        let version = read_version(&object.field("version"))?;
        let objective = object.field("objective").object(ObjectiveSpec::read)?;
        let noise = object.field("noise");
        let examples_are_the_noise = objective.batch().is_some() && !noise.is_given();
        Ok(Self {
            version,
            objective,
            noise: if examples_are_the_noise { Noise::None } else { Noise::read(&noise)? },
            domain: Domain::read(&object.field("domain"))?,
            penalty: Penalty::read(&object.field("penalty"))?,
            start: object.field("start").pair([1.5, 1.0], ANY)?,
            methods: read_methods(&object.field("methods"))?,
            steps: object.field("steps").integer(1000, 1..=limits::STEPS)?,
            seeds: object.field("seeds").integer(1024, 1..=limits::SEEDS)?,
            random_seed: object.field("seed").whole_number(1.0, 0.0..=LARGEST_EXACT_INTEGER)? as u64,
            delta: object.field("delta").number(0.05, 1e-15..=0.999)?,
            constants: object.field("constants").choice_or(ConstantStyle::Sharp, &styles)?,
        })
    }
}

fn read_version(field: &Field) -> Result<u32> {
    let version = field.integer(VERSION, 1..=u32::MAX)?;
    field.record(|| json!({ "maximum": VERSION }));
    if version > VERSION {
        return Err(field.error(message!("error-later-version", version = version, supported = VERSION)));
    }
    Ok(version)
}

fn read_methods(field: &Field) -> Result<Vec<MethodEntry>> {
    let expected = message!("error-methods", limit = limits::METHODS);
    Ok(field.list(1..=limits::METHODS, expected, |item| item.object(MethodEntry::read))?.unwrap_or_else(
        || {
            vec![
                Sgd::default().into(),
                AveragedSgd::default().into(),
                EpochGd::default().into(),
                ProxSgd::default().into(),
            ]
        },
    ))
}
