//! The four things that a chart asks of plotters.

use super::Color;
use crate::math::Point;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Every system has Arial or a font of its widths, which labels are spaced by.
const TYPEFACE: &str = "Arial, sans-serif";

/// Coordinates and sizes are in CSS pixels.
pub trait Surface {
    fn stroke(&mut self, points: &[Point], color: Color, width: f64);
    fn fill(&mut self, corners: &[Point], color: Color);
    fn dot(&mut self, center: Point, radius: f64, color: Color);
    /// `at` is halfway up the text.
    fn text(&mut self, text: &str, at: Point, align: HPos, size: f64, color: Color);
}

/// A plotters back end. Its coordinates are whole numbers, so it needs a `density` of 2 or more.
pub struct Plotters<B: DrawingBackend> {
    area: DrawingArea<B, Shift>,
    density: f64,
}

impl<B: DrawingBackend> Plotters<B> {
    pub fn new(backend: B, density: f64) -> Self {
        Self { area: backend.into_drawing_area(), density }
    }

    fn pixel(&self, point: Point) -> (i32, i32) {
        let scaled = (point * self.density).round();
        (scaled.x as i32, scaled.y as i32)
    }

    fn pixels(&self, points: &[Point]) -> Vec<(i32, i32)> {
        points.iter().map(|&point| self.pixel(point)).collect()
    }

    fn length(&self, length: f64) -> u32 {
        ((length * self.density).round() as u32).max(1)
    }
}

fn rgba(Color { rgb: [red, green, blue], alpha }: Color) -> RGBAColor {
    RGBAColor(red, green, blue, alpha)
}

// A canvas or a string cannot fail to take a shape, so the results are dropped.
impl<B: DrawingBackend> Surface for Plotters<B> {
    fn stroke(&mut self, points: &[Point], color: Color, width: f64) {
        let style = ShapeStyle { color: rgba(color), filled: false, stroke_width: self.length(width) };
        self.area.draw(&PathElement::new(self.pixels(points), style)).ok();
    }

    fn fill(&mut self, corners: &[Point], color: Color) {
        self.area.draw(&Polygon::new(self.pixels(corners), rgba(color))).ok();
    }

    fn dot(&mut self, center: Point, radius: f64, color: Color) {
        let style = ShapeStyle { color: rgba(color), filled: true, stroke_width: 0 };
        self.area.draw(&Circle::new(self.pixel(center), self.length(radius), style)).ok();
    }

    fn text(&mut self, text: &str, at: Point, align: HPos, size: f64, color: Color) {
        let font = FontDesc::new(FontFamily::Name(TYPEFACE), size * self.density, FontStyle::Normal);
        let style = font.color(&rgba(color)).pos(Pos::new(align, VPos::Center));
        self.area.draw_text(text, &style, self.pixel(at)).ok();
    }
}
