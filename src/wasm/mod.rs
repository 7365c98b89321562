//! The only Rust that knows JavaScript. Scenarios come in as JSON text. Results go out as plain objects, or as
//! bytes where they only pass through JavaScript.

mod chart;
mod heap;
mod heights;
mod helper;
mod language;
mod reading;
mod session;
mod shading;
mod simulation;

use crate::lab::Task;
use crate::math::Point;
use crate::panel::bytes::to_bytes;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../www/engine/types.ts";"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The milliseconds since this call.
fn stopwatch() -> impl Fn() -> f64 {
    let start = now();
    move || now() - start
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        to_js(&crate::error::Fault::from(error))
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

fn tasks_to_js(tasks: impl IntoIterator<Item = Task>) -> Vec<JsValue> {
    tasks.into_iter().map(|task| to_bytes(&task).into_boxed_slice().into()).collect()
}

fn flat(points: &[Point]) -> Vec<f64> {
    points.iter().flat_map(|point| point.to_array()).collect()
}
