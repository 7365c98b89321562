//! Looks phrases up in the English Fluent files, unless the page has a translation.

use super::language::other_language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;
use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

const FILES: [&str; 6] = [
    include_str!("../../locales/en/chains.ftl"),
    include_str!("../../locales/en/errors.ftl"),
    include_str!("../../locales/en/formulas.ftl"),
    include_str!("../../locales/en/names.ftl"),
    include_str!("../../locales/en/panels.ftl"),
    include_str!("../../locales/en/theorems.ftl"),
];

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Marks that isolate a slot's direction would end up in exported files.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(super::count(number.value as u64)),
        _ => None,
    }));
    bundle.set_transform(Some(|words| {
        other_language().map_or(words.into(), |page| page.renamed(words).into())
    }));
    for file in FILES {
        let resource = FluentResource::try_new(file.into()).expect("the catalogue is valid Fluent");
        bundle.add_resource(resource).expect("no id occurs twice");
    }
    bundle
});

/// A phrase of the catalogue with values for its slots. `Display` gives its words.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// `id`, or `id.attribute`.
    pub id: Cow<'static, str>,
    pub slots: Vec<(&'static str, Slot)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Slot {
    Text(String),
    /// It can select a plural form, and is written with thousands separators.
    Count(u32),
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(words) = other_language().and_then(|language| language.phrase(self)) {
            return f.write_str(&words);
        }
        let pattern = match self.id.split_once('.') {
            Some((id, name)) => {
                CATALOGUE.get_message(id).and_then(|message| Some(message.get_attribute(name)?.value()))
            }
            None => CATALOGUE.get_message(&self.id).and_then(|message| message.value()),
        };
        let pattern = pattern.unwrap_or_else(|| panic!("the catalogue has no {}", self.id));
        let slots = self.slots.iter().map(|(name, slot)| match slot {
            Slot::Text(text) => (*name, FluentValue::from(text)),
            Slot::Count(count) => (*name, FluentValue::from(count)),
        });
        let mut faults = Vec::new();
        CATALOGUE.write_pattern(f, pattern, Some(&FluentArgs::from_iter(slots)), &mut faults)?;
        debug_assert!(faults.is_empty(), "{}: {faults:?}", self.id);
        Ok(())
    }
}

impl From<String> for Slot {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Slot {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u32> for Slot {
    fn from(count: u32) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Slot {
    fn from(count: usize) -> Self {
        Self::Count(count as u32)
    }
}
