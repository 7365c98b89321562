//! Lays out, paints and reads the figures that the worker has sent.

use super::{flat, to_js};
use crate::chart::{self, Align, Color, Figure, Id, Layer, Mark, Palette, Stroke, Surface};
use crate::math::Point;
use crate::panel::bytes::from_bytes;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `ChartPen` in www/ui/chart-pen.ts. A colour is 0xRRGGBB.
    pub type Pen;
    #[wasm_bindgen(method)]
    fn line(this: &Pen, points: &[f64], color: u32, alpha: f64, width: f64, dashes: &[f64]);
    #[wasm_bindgen(method)]
    fn polygon(this: &Pen, corners: &[f64], color: u32, alpha: f64);
    #[wasm_bindgen(method)]
    fn discs(this: &Pen, centers: &[f64], color: u32, alpha: f64, radius: f64);
    #[wasm_bindgen(method)]
    fn write(this: &Pen, text: &str, x: f64, y: f64, align: &str, size: f64, color: u32);

    /// `Sheet` in www/panels/numbers.ts.
    pub type Sheet;
    #[wasm_bindgen(method)]
    fn figure(this: &Sheet, title: &str, x_title: &str);
    #[wasm_bindgen(method)]
    fn series(this: &Sheet, mark: &str, name: &str, seed: Option<u32>);
    /// x, y, x2, y2 and value, as far as the mark has them.
    #[wasm_bindgen(method)]
    fn row(this: &Sheet, numbers: &[f64]);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Chart(chart::Chart);

#[wasm_bindgen]
impl Chart {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sizes are in CSS pixels, and `hold` keeps the last axes. Returns whether the axes must be painted again.
    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(&mut self, figures: &[u8], width: f64, height: f64, type_size: f64, hold: bool) -> bool {
        let mut figures: Vec<Figure> = from_bytes(figures);
        if hold {
            self.0.lend_axes(&mut figures);
        }
        let last = std::mem::replace(&mut self.0, chart::Chart::new(figures, [width, height], type_size));
        !self.0.has_axes_of(&last)
    }

    #[wasm_bindgen(js_name = paintAxes)]
    pub fn paint_axes(&self, mut pen: Pen, dark: bool) {
        self.0.draw(&mut pen, Palette::of(dark), Layer::Axes);
    }

    /// `pointed` is the id of the marks that stand out, such as `mark:band`.
    #[wasm_bindgen(js_name = paintMarks)]
    pub fn paint_marks(&self, mut pen: Pen, dark: bool, pointed: Option<String>) {
        let pointed = pointed.map(Id);
        self.0.draw(&mut pen, Palette::of(dark), pointed.as_ref().map_or(Layer::Marks, Layer::PointedAt));
    }

    #[wasm_bindgen(unchecked_return_type = "T.Probe | null")]
    pub fn probe(&self, x: f64, y: f64) -> JsValue {
        to_js(&self.0.probe([x, y]))
    }

    #[wasm_bindgen(js_name = probeNearest, unchecked_return_type = "T.Probe | null")]
    pub fn probe_nearest(&self, x: f64, y: f64) -> JsValue {
        to_js(&self.0.probe_nearest([x, y]))
    }
}

/// Hands the numbers behind the figures to `sheet`.
#[wasm_bindgen(js_name = listFigures)]
pub fn list_figures(figures: &[u8], sheet: &Sheet) {
    for figure in from_bytes::<Vec<Figure>>(figures) {
        sheet.figure(&figure.y.title, &figure.x.title);
        figure.marks.iter().for_each(|mark| sheet.list(mark));
    }
}

/// The figures with their axes and styles, as `Figure` in www/export/figures.ts.
#[wasm_bindgen(js_name = readFigures)]
pub fn read_figures(figures: &[u8]) -> JsValue {
    to_js(&from_bytes::<Vec<Figure>>(figures))
}

/// The light theme's colours for heat maps, from low to high.
#[wasm_bindgen(js_name = heatColors)]
pub fn heat_colors() -> JsValue {
    to_js(&Palette::LIGHT.heat)
}

fn packed(Color { rgb: [red, green, blue], .. }: Color) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

impl Surface for Pen {
    fn stroke(&mut self, points: &[Point], Stroke { color, width, dash }: Stroke) {
        self.line(&flat(points), packed(color), color.alpha, width, dash.pattern());
    }

    fn fill(&mut self, corners: &[Point], color: Color) {
        self.polygon(&flat(corners), packed(color), color.alpha);
    }

    fn dots(&mut self, centers: &[Point], radius: f64, color: Color) {
        self.discs(&flat(centers), packed(color), color.alpha, radius);
    }

    fn text(&mut self, text: &str, at: Point, align: Align, size: f64, color: Color) {
        self.write(text, at.x, at.y, ["left", "center", "right"][align as usize], size, packed(color));
    }
}

impl Sheet {
    fn list(&self, mark: &Mark) {
        let points = |points: &[Point]| points.iter().for_each(|point| self.row(&point.to_array()));
        match mark {
            Mark::Line(line) => {
                self.series("line", if line.name.is_empty() { &line.label } else { &line.name }, line.seed);
                points(&line.points);
            }
            Mark::Band { name, points, .. } => {
                self.series("band", name, None);
                points.iter().for_each(|&[x, low, high]| self.row(&[x, low, f64::NAN, high]));
            }
            Mark::Dots { name, points: dots, .. } => {
                self.series("dot", name, None);
                points(dots);
            }
            Mark::Cell { corners: [a, b], reading, .. } => {
                let (name, value) = reading.clone().unwrap_or((String::new(), f64::NAN));
                self.series("cell", &name, None);
                self.row(&[a.x, a.y, b.x, b.y, value]);
            }
            Mark::Upright { x, label, .. } => {
                self.series("upright", label, None);
                self.row(&[*x]);
            }
            Mark::Shade { above, label } => {
                self.series("shade", label, None);
                self.row(&[f64::NAN, *above]);
            }
            Mark::Spot { at, label, .. } => {
                self.series("spot", label, None);
                points(&[*at]);
            }
            Mark::Key { .. } => {}
        }
    }
}
