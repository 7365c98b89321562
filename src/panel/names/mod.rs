//! Names methods and pins by the settings in which they differ.

mod words;

use super::Pin;
use crate::method::MethodEntry;
use crate::scenario::Settings;
use crate::text::text;
use serde_json::{Value, json};
use std::sync::Arc;

/// A name lists at most this many settings.
const MAX_SETTINGS: usize = 3;

/// Fields with their values, as a JSON object.
struct Fields(Value);

impl Fields {
    /// Those of its kind.
    fn of_method(method: &MethodEntry) -> Self {
        let mut fields = json!(method.spec);
        fields["kind"] = Value::Null;
        Self(fields)
    }

    /// None if the method draws no batches.
    fn of_batches(method: &MethodEntry, scenario: &Settings) -> Option<Self> {
        let batches = method.batches(&scenario.objective).filter(|_| method.descriptor().parts().noisy)?;
        Some(Self(json!({ "batch": batches.size, "sampling": batches.sampling })))
    }

    /// What changes a band, apart from the method and its batches. `noise.scale` is named `noise-scale`.
    fn of_problem(scenario: &Settings) -> Self {
        let all = json!(scenario.without_rows());
        let mut fields = json!({ "start": all["start"], "seed": all["seed"], "seeds": all["seeds"] });
        for part in ["objective", "noise", "domain", "penalty"] {
            for (field, value) in all[part].as_object().into_iter().flatten() {
                let is_one_size = field == "scale" && value[0] == value[1];
                if part != "objective" || is_short(field, value) {
                    fields[format!("{part}-{field}")] = if is_one_size { &value[0] } else { value }.clone();
                }
            }
        }
        Self(fields)
    }

    /// In words, each field in which one of `all` differs from this.
    fn set_apart_from(&self, all: &[Self]) -> Vec<String> {
        let mut fields: Vec<_> = self.0.as_object().into_iter().flatten().collect();
        fields.sort_by_key(|(field, _)| !(*field == "step" || field.ends_with("-kind")));
        let words = fields.into_iter().filter_map(|(field, value)| {
            let others: Vec<_> = all.iter().map(|other| &other.0[field]).collect();
            others.iter().any(|&other| other != value).then(|| words::setting(field, value, &others))?
        });
        words.collect()
    }
}

/// Whether a field of an objective is short enough to stand in a name.
fn is_short(field: &str, value: &Value) -> bool {
    !["batch", "sampling"].contains(&field) && (value.is_number() || value.is_string())
}

/// A method in its scenario.
type Placed<'a> = (&'a MethodEntry, &'a Settings);

/// What sets a method apart from those of its name, and what sets its batches apart from those of any method.
fn own_settings((method, scenario): Placed, all: &[Placed]) -> Vec<String> {
    let name = method.name();
    let namesakes = all.iter().filter(|(other, _)| other.kind() == method.kind() && other.name() == name);
    let namesakes: Vec<_> = namesakes.map(|(other, _)| Fields::of_method(other)).collect();
    let batches: Vec<_> =
        all.iter().filter_map(|(other, scenario)| Fields::of_batches(other, scenario)).collect();
    let mut settings = Fields::of_method(method).set_apart_from(&namesakes);
    settings.extend(Fields::of_batches(method, scenario).iter().flat_map(|own| own.set_apart_from(&batches)));
    settings
}

fn listed(mut settings: Vec<String>) -> String {
    if settings.len() > MAX_SETTINGS {
        settings.splice(MAX_SETTINGS.., ["…".into()]);
    }
    settings.join(", ")
}

/// Numbers each name that an earlier one has taken.
fn made_distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut distinct = Vec::new();
    for name in names {
        let numbered = (2u32..).map(|count| text!("name-again", name = &*name, count = count));
        let free = std::iter::once(name.clone()).chain(numbered).find(|name| !distinct.contains(name));
        distinct.extend(free);
    }
    distinct
}

/// A method's label, or else its kind and the settings that set it apart. If all are of one kind, the settings suffice.
pub fn of_methods(scenario: &Settings) -> Vec<String> {
    let all: Vec<_> = scenario.methods.iter().map(|method| (method, scenario)).collect();
    let kinds: Vec<_> = scenario.methods.iter().map(|method| method.name()).collect();
    let are_alike = kinds.iter().all(|kind| *kind == kinds[0]);
    made_distinct(all.iter().zip(&kinds).map(|(&placed, kind)| {
        placed.0.label.clone().unwrap_or_else(|| match listed(own_settings(placed, &all)) {
            settings if settings.is_empty() => kind.clone(),
            settings if are_alike => settings,
            settings => text!("name-with-settings", method = &**kind, settings = settings),
        })
    }))
}

/// Each pin by what sets it apart from the method in focus and from the other pins. Their tables must have their rows.
pub fn of_pins(pins: &[&Pin], scenario: &Settings, focus: usize) -> Vec<String> {
    let present = (&scenario.methods[focus], scenario);
    let pinned = || pins.iter().map(|pin| (&pin.scenario.methods[pin.method as usize], &pin.scenario));
    let all: Vec<_> = pinned().filter(|(_, own)| has_same_function(own, scenario)).chain([present]).collect();
    let problems: Vec<_> = all.iter().map(|(_, scenario)| Fields::of_problem(scenario)).collect();
    made_distinct(pinned().map(|(method, own)| {
        let mut settings = Vec::new();
        if all.iter().any(|(other, _)| other.name() != method.name()) {
            settings.push(method.label.clone().unwrap_or_else(|| method.name()));
        }
        if has_same_function(own, scenario) {
            settings.extend(own_settings((method, own), &all));
            settings.extend(Fields::of_problem(own).set_apart_from(&problems));
        } else {
            settings.push(text!("name-other-function"));
        }
        if settings.is_empty() {
            text!("curve-pinned")
        } else {
            text!("name-pin", settings = listed(settings))
        }
    }))
}

/// Whether two objectives differ only in fields that a name can state.
fn has_same_function(one: &Settings, other: &Settings) -> bool {
    let rest = |scenario: &Settings| {
        let mut fields = json!(scenario.without_rows().objective);
        let is_shape = |field: &str, value: &Value| field == "kind" || (value.is_array() && field != "axes");
        fields.as_object_mut().into_iter().for_each(|all| all.retain(|field, value| is_shape(field, value)));
        fields
    };
    let rows = [one, other]
        .map(|scenario| scenario.objective.table().map(|table| (&table.features, &table.targets)));
    let are_same_rows = match rows {
        // A long table is shared, so it is seldom compared row by row.
        [Some(one), Some(other)] => {
            (Arc::ptr_eq(one.0, other.0) && Arc::ptr_eq(one.1, other.1)) || one == other
        }
        _ => true,
    };
    are_same_rows && rest(one) == rest(other)
}
