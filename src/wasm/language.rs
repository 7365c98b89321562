//! Hands the engine's questions about language to the page.

use super::to_js;
use crate::text::{self, Language, Message};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `translator` in www/engine/translator.ts.
    pub type Translator;
    #[wasm_bindgen(method, js_name = isEnglish)]
    fn ask_is_english(this: &Translator) -> bool;
    #[wasm_bindgen(method, js_name = phrase)]
    fn ask_phrase(this: &Translator, id: &str, slots: JsValue) -> Option<String>;
    #[wasm_bindgen(method, js_name = number)]
    fn ask_number(this: &Translator, english: &str) -> String;
    #[wasm_bindgen(method, js_name = listed)]
    fn ask_listed(this: &Translator, numbers: Vec<String>) -> String;
    #[wasm_bindgen(method, js_name = renamed)]
    fn ask_renamed(this: &Translator, words: &str) -> String;
    #[wasm_bindgen(method, js_name = width)]
    fn ask_width(this: &Translator, words: &str) -> f64;
}

#[wasm_bindgen(js_name = setTranslator)]
pub fn set_translator(translator: Translator) {
    text::set_language(Box::leak(Box::new(translator)));
}

impl Language for Translator {
    fn is_english(&self) -> bool {
        self.ask_is_english()
    }

    fn phrase(&self, Message { id, slots }: &Message) -> Option<String> {
        self.ask_phrase(id, to_js(&slots.iter().cloned().collect::<BTreeMap<_, _>>()))
    }

    fn number(&self, english: &str) -> String {
        self.ask_number(english)
    }

    fn listed(&self, numbers: Vec<String>) -> String {
        self.ask_listed(numbers)
    }

    fn renamed(&self, words: &str) -> String {
        self.ask_renamed(words)
    }

    fn width(&self, words: &str) -> f64 {
        self.ask_width(words)
    }
}
