//! The run behind `simulate`, and the shares of it that helpers run.

use super::{stopwatch, to_js};
use crate::ensemble::{Leader, Measures, Outcome, Share};
use crate::{Report, Result, Scenario};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Simulation {
    run: Leader,
    /// The helper whose next delivery it needs before it can go on.
    #[wasm_bindgen(readonly)]
    pub awaited: Option<usize>,
}

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, measure: Vec<String>) -> Result<Self> {
        Ok(Self {
            run: Leader::new(Scenario::from_json(scenario)?, Measures::named(&measure)?)?,
            awaited: None,
        })
    }

    /// In gradients of a quadratic.
    #[wasm_bindgen(js_name = divisibleCost)]
    pub fn divisible_cost(&self) -> f64 {
        self.run.divisible_cost()
    }

    /// For each helper that is of use, its first seed and the one after its last.
    pub fn divide(&mut self, helpers: usize) -> Vec<u32> {
        self.run.divide(helpers).into_iter().flat_map(|seeds| [seeds.start, seeds.end]).collect()
    }

    /// Takes what `SimulationShare.advance` gave.
    pub fn receive(&mut self, helper: usize, deliveries: &[u8]) {
        self.run.receive(helper, postcard::from_bytes(deliveries).unwrap_throw());
    }

    /// Works for at most about this long, and returns whether the run is complete.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let elapsed = stopwatch();
        let outcome = self.run.advance(&|| elapsed() >= milliseconds);
        self.awaited = if let Outcome::Awaits(helper) = outcome { Some(helper) } else { None };
        outcome == Outcome::Complete
    }

    /// Only once, when the run is complete.
    #[wasm_bindgen(js_name = takeReport, unchecked_return_type = "T.Report")]
    pub fn take_report(&mut self) -> JsValue {
        to_js(&Report::take_from(&mut self.run))
    }
}

#[wasm_bindgen]
pub struct SimulationShare(Share);

#[wasm_bindgen]
impl SimulationShare {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, measure: Vec<String>, first: u32, end: u32) -> Result<Self> {
        Ok(Self(Share::new(Scenario::from_json(scenario)?, Measures::named(&measure)?, first..end)?))
    }

    /// Works for about this long, and gives the deliveries of the checkpoints that it has passed.
    /// None once it has given them all.
    pub fn advance(&mut self, milliseconds: f64) -> Option<Vec<u8>> {
        if self.0.is_complete() {
            return None;
        }
        let elapsed = stopwatch();
        let deliveries: Vec<_> =
            std::iter::from_fn(|| self.0.deliver(&|| elapsed() >= milliseconds)).collect();
        Some(postcard::to_allocvec(&deliveries).unwrap_throw())
    }
}
