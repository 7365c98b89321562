//! The sweep over a field of the method in focus, such as the threshold of clipping. The step sizes stay as they are.

use super::trials::{PER_DECADE, Sweep, Trial};
use crate::experiment::Experiment;
use crate::field::limits;
use crate::method::{MethodEntry, StepSpec};
use crate::panel::{Change, Context, SweepKind, View};
use crate::text::rounded;
use serde_json::json;

/// None if the method has no such field.
pub fn sweep(experiment: &Experiment, view: &View) -> Option<Sweep> {
    let mut method = experiment.scenario.methods[view.focus as usize].clone();
    let typical = Some((method.descriptor_mut().swept_field()?.typical)(&experiment.problem));
    let typical = typical.filter(|typical| typical.is_normal()).unwrap_or(1.0);
    let middle =
        (libm::log10(typical.clamp(1e3 * limits::SMALLEST, 1e-3 * limits::LARGEST)) * PER_DECADE).round();
    let trial = |index: i32| {
        let mut trial = Trial::new(StepSpec::CONSTANT, experiment.scenario.steps, index);
        trial.setting = Some(rounded(libm::pow(10.0, (middle + f64::from(index)) / PER_DECADE), 3));
        trial
    };
    set(&mut method, 1.0);
    let base = experiment
        .varied(|scenario| (scenario.methods, scenario.seeds) = (vec![method], scenario.seeds.min(256)));
    Some(Sweep::of(SweepKind::Setting, base.ok(), (-10..=10).map(trial).collect()))
}

pub fn set(method: &mut MethodEntry, value: f64) {
    if let Some(field) = method.descriptor_mut().swept_field() {
        *field.value = value;
    }
}

/// The field's name and its value in the scenario on show.
pub fn present(context: &Context) -> Option<(&'static str, f64)> {
    let mut method = context.experiment.scenario.methods[context.focus_index()].clone();
    method.descriptor_mut().swept_field().map(|field| (field.name, *field.value))
}

pub fn load(context: &Context, value: f64) -> Change {
    let mut methods = context.experiment.scenario.methods.clone();
    set(&mut methods[context.focus_index()], value);
    Change::of_scenario(json!({ "methods": methods }))
}
