//! The few things that a chart asks of plotters.

use super::Color;
use super::geometry::dashed;
use crate::math::Point;
use plotters::prelude::{Color as _, DrawingBackend, FontDesc, FontFamily, FontStyle, RGBAColor};
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Every system has Arial or a font of its widths, which labels are spaced by.
pub const TYPEFACE: &str = "Arial, sans-serif";

/// Coordinates and sizes are in CSS pixels.
pub trait Surface {
    fn stroke(&mut self, points: &[Point], color: Color, width: f64);
    /// `pattern` has the lengths of dashes and gaps in turn.
    fn dashes(&mut self, points: &[Point], color: Color, width: f64, pattern: &[f64]) {
        dashed(points, pattern).iter().for_each(|dash| self.stroke(dash, color, width));
    }
    fn fill(&mut self, corners: &[Point], color: Color);
    fn dot(&mut self, center: Point, radius: f64, color: Color);
    /// `at` is halfway up the text.
    fn text(&mut self, text: &str, at: Point, align: HPos, size: f64, color: Color);
}

/// plotters' coordinates are whole numbers, so it counts in this many parts of a CSS pixel.
pub const GRID: f64 = 8.0;

/// A plotters back end whose target is scaled by 1/`GRID`. A drawing area would clamp to the unscaled size.
pub struct Plotters<B>(pub B);

fn on_grid(point: Point) -> (i32, i32) {
    let scaled = (point * GRID).round();
    (scaled.x as i32, scaled.y as i32)
}

fn grid_length(length: f64) -> u32 {
    (length * GRID).round() as u32
}

fn rgba(Color { rgb: [red, green, blue], alpha }: Color) -> RGBAColor {
    RGBAColor(red, green, blue, alpha)
}

// A canvas cannot fail to take a shape, so the results are dropped.
impl<B: DrawingBackend> Surface for Plotters<B> {
    fn stroke(&mut self, points: &[Point], color: Color, width: f64) {
        let style = rgba(color).stroke_width(grid_length(width));
        self.0.draw_path(points.iter().copied().map(on_grid), &style).ok();
    }

    fn fill(&mut self, corners: &[Point], color: Color) {
        self.0.fill_polygon(corners.iter().copied().map(on_grid), &rgba(color).filled()).ok();
    }

    fn dot(&mut self, center: Point, radius: f64, color: Color) {
        self.0.draw_circle(on_grid(center), grid_length(radius), &rgba(color).filled(), true).ok();
    }

    fn text(&mut self, text: &str, at: Point, align: HPos, size: f64, color: Color) {
        let font = FontDesc::new(FontFamily::Name(TYPEFACE), size * GRID, FontStyle::Normal);
        let style = font.color(&rgba(color)).pos(Pos::new(align, VPos::Center));
        self.0.draw_text(text, &style, on_grid(at)).ok();
    }
}
