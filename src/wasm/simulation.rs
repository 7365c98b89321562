use super::{stopwatch, tasks_to_js, to_js};
use crate::ensemble::{Leader, Measures, Row, Timeline};
use crate::lab::{Needs, Task};
use crate::panel::bytes::from_bytes;
use crate::{Report, Result, Scenario, report};
use wasm_bindgen::prelude::*;

/// The run behind `simulate`.
#[wasm_bindgen]
pub struct Simulation {
    timeline: Timeline<Row>,
    last: u32,
    leader: Option<Leader>,
}

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, measure: Vec<String>) -> Result<Self> {
        let timeline = report::start(Scenario::from_json(scenario)?, Measures::named(&measure)?)?;
        Ok(Self { last: timeline.ensemble().experiment().scenario.steps, timeline, leader: None })
    }

    /// The rough cost of the run, in gradients of a quadratic.
    pub fn cost(&self) -> f64 {
        self.timeline.cost_to(self.last) as f64
    }

    /// A task for each of at most so many helpers.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array[]")]
    pub fn divide(&mut self, helpers: usize) -> Vec<JsValue> {
        let (leader, tasks) = Leader::new(&self.timeline, self.last, helpers, 0.0).unzip();
        self.leader = leader;
        tasks_to_js(tasks.into_iter().flatten().map(Task::Seeds))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Needs | null")]
    pub fn needs(&self) -> JsValue {
        to_js(&self.leader.as_ref().map(Needs::from))
    }

    /// Takes what `Helper.advance` gave.
    pub fn receive(&mut self, helper: usize, deliveries: &[u8]) {
        self.leader.as_mut().expect_throw("it is not divided").receive(helper, from_bytes(deliveries));
    }

    #[wasm_bindgen(js_name = endDivision)]
    pub fn end_division(&mut self) {
        self.leader = None;
    }

    /// Works for at most about this long, and returns whether the run is complete.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let elapsed = stopwatch();
        self.timeline.seek_with(self.leader.as_mut(), self.last, &|| elapsed() >= milliseconds)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Report")]
    pub fn report(&self) -> JsValue {
        to_js(&Report::of(&self.timeline))
    }
}
