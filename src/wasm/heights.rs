use crate::lab::{self, Sketch};
use crate::math::Point;
use crate::panel::bytes::from_bytes;
use wasm_bindgen::prelude::*;

/// The objective, and its companion if it has one, for the page to draw contours of.
#[wasm_bindgen]
pub struct Heights(Vec<lab::Heights>);

#[wasm_bindgen]
impl Heights {
    #[wasm_bindgen(constructor)]
    pub fn new(sketches: &[u8]) -> Self {
        Self(Vec::new()).followed_by(sketches)
    }

    /// The same as `new`, and quicker where only the penalty or the domain has changed.
    #[wasm_bindgen(js_name = followedBy)]
    pub fn followed_by(&self, sketches: &[u8]) -> Self {
        let sketches: Vec<Sketch> = from_bytes(sketches);
        Self(sketches.into_iter().map(|sketch| lab::Heights::new(sketch, &self.0)).collect())
    }

    /// At x0, y0, x1, y1, …; NaN where it is undefined.
    pub fn at(&self, places: &[f64], of_companion: bool) -> Vec<f64> {
        self.0[usize::from(of_companion)].at(&places
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(Point::from_array)
            .collect::<Vec<_>>())
    }
}
