//! A task that a worker of the pool does for a lab or for `simulate`.

use super::reading::Reader;
use super::stopwatch;
use crate::panel::bytes::from_bytes;
use crate::{Result, lab};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Helper(lab::Helper);

#[wasm_bindgen]
impl Helper {
    /// The first three are those of `Reader.read`, and `task` comes from `divide`.
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, rows: Option<Vec<f64>>, view: &str, task: &[u8]) -> Result<Self> {
        let (scenario, view) = Reader::default().read_both(scenario, rows.as_deref(), view)?;
        Ok(Self(lab::Helper::new(scenario, view, from_bytes(task))?))
    }

    /// Works for about this long. It gives bytes for `receive`, or nothing once it has given them all.
    pub fn advance(&mut self, milliseconds: f64) -> Option<Vec<u8>> {
        let elapsed = stopwatch();
        self.0.advance(&|| elapsed() >= milliseconds)
    }
}
