use super::to_js;
use crate::ensemble::{Measures, Row, Timeline};
use crate::{Report, Scenario, report};
use wasm_bindgen::prelude::*;

/// The run behind `simulate`, made a slice at a time.
#[wasm_bindgen]
pub struct Simulation(Timeline<Row>);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, measure: Vec<String>) -> Result<Self, JsError> {
        Ok(Self(report::start(Scenario::from_json(scenario)?, Measures::named(&measure)?)?))
    }

    /// Does about this many gradients of work, and returns whether the run is complete.
    pub fn advance(&mut self, work: u32) -> bool {
        let last = self.0.ensemble().experiment().scenario.steps;
        self.0.seek(last, &mut work.into())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Report")]
    pub fn report(&self) -> JsValue {
        to_js(&Report::of(&self.0))
    }
}
