//! The lab that a worker holds.

use super::reading::Reader;
use super::{flat, stopwatch, tasks_to_js, to_js};
use crate::lab::Lab;
use crate::opening::{Kept, opened};
use crate::panel::bytes::to_bytes;
use crate::{Result, Scenario};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Session {
    reader: Reader,
    lab: Option<Lab>,
}

impl Session {
    fn lab(&self) -> &Lab {
        self.lab.as_ref().expect_throw("nothing is loaded")
    }

    fn lab_mut(&mut self) -> &mut Lab {
        self.lab.as_mut().expect_throw("nothing is loaded")
    }
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves what `Reader.read` reads from the same arguments. On an error the lab stays as it was.
    pub fn load(&mut self, scenario: &str, rows: Option<Vec<f64>>, view: &str) -> Result<()> {
        let (scenario, view) = self.reader.read_both(scenario, rows.as_deref(), view)?;
        let (lab, outcome) = match self.lab.take() {
            Some(lab) => lab.changed(scenario, view),
            None => (Lab::new(scenario, view)?, Ok(())),
        };
        self.lab = Some(lab);
        outcome
    }

    /// Works for a few milliseconds, and returns whether all is computed up to the playhead.
    pub fn advance(&mut self, playhead: u32) -> bool {
        self.lab_mut().advance(playhead, &stopwatch())
    }

    /// A task for each of at most so many helpers, if the work is long and not divided yet.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array[]")]
    pub fn divide(&mut self, playhead: u32, helpers: usize) -> Vec<JsValue> {
        tasks_to_js(self.lab_mut().divide(playhead, helpers))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Needs | null")]
    pub fn needs(&self) -> JsValue {
        to_js(&self.lab().needs())
    }

    /// Takes what `Helper.advance` gave.
    pub fn receive(&mut self, helper: usize, deliveries: &[u8]) {
        self.lab_mut().receive(helper, deliveries);
    }

    #[wasm_bindgen(js_name = endDivision)]
    pub fn end_division(&mut self) {
        self.lab.iter_mut().for_each(Lab::end_division);
    }

    pub fn progress(&self, playhead: u32) -> f64 {
        self.lab().progress(playhead)
    }

    /// Must come before the picture is read.
    #[wasm_bindgen(js_name = preparePicture)]
    pub fn prepare_picture(&mut self, dark: bool) {
        self.lab_mut().set_dark(dark);
        self.lab_mut().record_present();
    }

    #[wasm_bindgen(unchecked_return_type = "T.Status")]
    pub fn status(&self) -> JsValue {
        to_js(&self.lab().status())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Scene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.lab().scene())
    }

    /// x0, y0, x1, y1, …
    pub fn cloud(&self) -> Vec<f64> {
        flat(&self.lab().cloud())
    }

    /// x0, y0, x1, y1, …
    pub fn trail(&self, method: usize, raw: bool) -> Vec<f64> {
        flat(&self.lab().trail(method, raw))
    }

    /// For `Chart.layOut`.
    pub fn figures(&self) -> Vec<u8> {
        to_bytes(&self.lab().figures())
    }

    /// For `Chart.layOut`, if the view shows the Data panel's chart too.
    #[wasm_bindgen(js_name = dataFigures)]
    pub fn data_figures(&self) -> Option<Vec<u8>> {
        self.lab().data_figures().map(|figures| to_bytes(&figures))
    }

    /// For `new Heights`.
    pub fn sketches(&self) -> Vec<u8> {
        to_bytes(&self.lab().sketches())
    }

    #[wasm_bindgen(js_name = secondLandscape, unchecked_return_type = "T.SecondLandscape | null")]
    pub fn second_landscape(&self) -> JsValue {
        to_js(&self.lab().second_landscape())
    }

    /// For `new Heights`, if there is a second landscape.
    #[wasm_bindgen(js_name = secondSketches)]
    pub fn second_sketches(&self) -> Option<Vec<u8>> {
        self.lab().second_lab().map(|lab| to_bytes(&lab.sketches()))
    }

    /// A `Report` in MessagePack. It can be long, and is seldom read.
    pub fn report(&self) -> Vec<u8> {
        rmp_serde::to_vec_named(&self.lab().report()).unwrap_throw()
    }

    #[wasm_bindgen(unchecked_return_type = "T.Change | null")]
    pub fn act(&mut self, #[wasm_bindgen(unchecked_param_type = "T.Gesture")] gesture: JsValue) -> JsValue {
        to_js(&self.lab_mut().act(&serde_wasm_bindgen::from_value(gesture).unwrap_throw()))
    }
}

/// The scenario with settings that suit its typed function, apart from those named in `kept`.
#[wasm_bindgen(js_name = openFormula, unchecked_return_type = "T.Scenario")]
pub fn open_formula(scenario: &str, kept: Vec<String>) -> Result<JsValue> {
    let [domain, penalty, start, noise, step] =
        ["domain", "penalty", "start", "noise", "step"].map(|name| kept.iter().any(|each| each == name));
    Ok(to_js(&opened(Scenario::from_json(scenario)?, Kept { domain, penalty, start, noise, step })?))
}
