//! The language of the page. Without a page, all is English.

use super::Message;
use std::cell::Cell;

/// The page has the translations, `Intl` and the fonts, so the engine asks it.
pub trait Language {
    /// Whether the next four would change nothing.
    fn is_english(&self) -> bool;
    /// None if the phrase is missing or broken.
    fn phrase(&self, message: &Message) -> Option<String>;
    /// A number that is written in English, with the language's own signs.
    fn number(&self, english: &str) -> String;
    fn listed(&self, numbers: Vec<String>) -> String;
    /// With the symbols that a lecturer has renamed.
    fn renamed(&self, words: &str) -> String;
    /// Of a chart's label, in ems.
    fn width(&self, words: &str) -> f64;
}

thread_local!(static LANGUAGE: Cell<Option<&'static dyn Language>> = const { Cell::new(None) });

pub fn set_language(language: &'static dyn Language) {
    LANGUAGE.set(Some(language));
}

pub(super) fn other_language() -> Option<&'static dyn Language> {
    LANGUAGE.get().filter(|language| !language.is_english())
}

/// A number that is written in English, such as 1,024.5 or 95%, as the page writes it.
pub fn localized(english: impl Into<String>) -> String {
    let english = english.into();
    other_language().map(|language| language.number(&english)).unwrap_or(english)
}

/// Numbers in a row, with a sign between them that is not the decimal sign.
pub fn listed(numbers: Vec<String>) -> String {
    match other_language() {
        Some(language) => language.listed(numbers),
        None => numbers.join(", "),
    }
}

/// For symbols that are in no phrase.
pub fn renamed(words: &str) -> String {
    other_language().map_or_else(|| words.into(), |language| language.renamed(words))
}

/// In ems, if there is a page to measure it.
pub fn measured_width(words: &str) -> Option<f64> {
    LANGUAGE.get().map(|language| language.width(words))
}
