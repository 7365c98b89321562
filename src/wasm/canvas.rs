//! The page's canvas as a chart's surface.

use crate::chart::{Color, GRID, Plotters, Surface};
use crate::math::Point;
use plotters::style::text_anchor::HPos;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, js_sys};

/// plotters draws all but the dashes, which the canvas makes in one call instead of fifty.
pub struct Canvas {
    plotters: Plotters<CanvasBackend>,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    /// `density` is canvas pixels per CSS pixel.
    pub fn new(canvas: HtmlCanvasElement, density: f64) -> Option<Self> {
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(density / GRID, 0.0, 0.0, density / GRID, 0.0, 0.0).ok()?;
        Some(Self { plotters: Plotters(CanvasBackend::with_canvas_object(canvas)?), context })
    }

    fn set_dash(&self, pattern: &[f64]) {
        let lengths: js_sys::Array = pattern.iter().map(|length| JsValue::from(length * GRID)).collect();
        self.context.set_line_dash(&lengths).ok();
    }
}

impl Surface for Canvas {
    fn stroke(&mut self, points: &[Point], color: Color, width: f64) {
        self.plotters.stroke(points, color, width);
    }

    fn dashes(&mut self, points: &[Point], color: Color, width: f64, pattern: &[f64]) {
        self.set_dash(pattern);
        self.stroke(points, color, width);
        self.set_dash(&[]);
    }

    fn fill(&mut self, corners: &[Point], color: Color) {
        self.plotters.fill(corners, color);
    }

    fn dot(&mut self, center: Point, radius: f64, color: Color) {
        self.plotters.dot(center, radius, color);
    }

    fn text(&mut self, text: &str, at: Point, align: HPos, size: f64, color: Color) {
        self.plotters.text(text, at, align, size, color);
    }
}
