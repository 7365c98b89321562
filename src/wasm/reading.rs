//! What the page reads and checks itself. None of it solves anything.

use super::to_js;
use crate::chart::Palette;
use crate::formula::rule::UpdateRule;
use crate::formula::{Formula, FormulaError, Sequence};
use crate::lab::Legend;
use crate::panel::{Look, View};
use crate::scenario::Scenario;
use crate::{Result, field, text};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// Reads scenarios, and keeps the last one's table so that its rows need not be handed over again.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader(Option<Scenario>);

impl Reader {
    /// With `rows` (u₁, u₂, z in turn) the text leaves a table's rows out, and with empty `rows` the last ones stay.
    pub(super) fn read_both(
        &mut self,
        scenario: &str,
        rows: Option<&[f64]>,
        view: &str,
    ) -> Result<(Scenario, View)> {
        let scenario = match (rows, &self.0) {
            (Some([]), Some(last)) => last.followed_by(scenario),
            (Some(rows), _) => Scenario::with_rows(scenario, rows),
            (None, _) => Scenario::from_json(scenario),
        }?;
        let view = View::from_value(&field::parse(view, "view")?)?.within(&scenario);
        self.0 = Some(scenario.clone());
        Ok((scenario, view))
    }
}

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Both with every default written out. The scenario has rows only if its text had them.
    #[wasm_bindgen(unchecked_return_type = "[T.Scenario, T.View]")]
    pub fn read(&mut self, scenario: &str, rows: Option<Vec<f64>>, view: &str) -> Result<JsValue> {
        let (scenario, view) = self.read_both(scenario, rows.as_deref(), view)?;
        Ok(to_js(&(if rows.is_some() { scenario.without_rows() } else { scenario.into() }, view)))
    }

    /// For the methods of the scenario that was last read.
    #[wasm_bindgen(unchecked_return_type = "T.Legend[]")]
    pub fn legends(&self, dark: bool) -> JsValue {
        let looks = self.0.iter().flat_map(|scenario| Look::of(scenario, Palette::of(dark)));
        to_js(&looks.map(Legend::from).collect::<Vec<_>>())
    }
}

/// What is wrong with an update rule, and where. Undefined if nothing is.
#[wasm_bindgen(
    js_name = ruleMistake,
    unchecked_return_type = "{ message: string; start: number; end: number } | undefined"
)]
pub fn rule_mistake(text: &str) -> JsValue {
    UpdateRule::parse(text).err().map_or(JsValue::UNDEFINED, |error| to_js(&mistake(&error)))
}

/// Three significant digits, as on the charts.
#[wasm_bindgen(js_name = formatNumber)]
pub fn format_number(value: f64) -> String {
    text::number(value)
}

/// The formula as TeX, with any other names that it has for x and y; or what is wrong with it, and where.
#[wasm_bindgen(
    js_name = readFormula,
    unchecked_return_type = "{ tex: string; renamed: [string, string][] } | { message: string; start: number; end: number }"
)]
pub fn read_formula(text: &str) -> JsValue {
    to_js(&match Formula::parse(text) {
        Ok(formula) => json!({ "tex": formula.tex(), "renamed": formula.renamed() }),
        Err(error) => mistake(&error),
    })
}

/// What is wrong with a schedule's formula, and where.
#[wasm_bindgen(js_name = scheduleMistake, unchecked_return_type = "{ message: string; start: number; end: number } | null")]
pub fn schedule_mistake(text: &str) -> JsValue {
    to_js(&Sequence::parse(text).err().map(|error| mistake(&error)))
}

fn mistake(error: &FormulaError) -> Value {
    json!({ "message": error.message.to_string(), "start": error.start, "end": error.end })
}
