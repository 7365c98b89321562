//! Numbers and formulas as the page writes them.

use super::to_js;
use crate::format;
use crate::formula::Formula;
use wasm_bindgen::prelude::*;

/// Three significant digits, as on the charts.
#[wasm_bindgen(js_name = formatNumber)]
pub fn format_number(value: f64) -> String {
    format::number(value)
}

/// The formula as TeX; or what is wrong with it, and from which character to which.
#[wasm_bindgen(js_name = readFormula, unchecked_return_type = "string | [string, number, number]")]
pub fn read_formula(text: &str) -> JsValue {
    match Formula::parse(text) {
        Ok(formula) => formula.tex().into(),
        Err(error) => to_js(&(error.message, error.start as u32, error.end as u32)),
    }
}
