use super::to_js;
use crate::chart::{Chart, Palette, Plotters};
use crate::lab::{Lab, View};
use crate::math::Point;
use crate::problem::Problem;
use crate::{Error, Scenario, format, panel};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// One element's lab, and the chart that was last drawn of it.
#[wasm_bindgen]
pub struct Session {
    pub(super) lab: Lab,
    pub(super) chart: Chart,
}

fn read_view(text: &str) -> crate::Result<View> {
    View::from_value(&serde_json::from_str(text).map_err(|_| Error::new("view", "is not JSON"))?)
}

fn flat(points: Vec<Point>) -> Vec<f64> {
    points.iter().flat_map(|point| point.to_array()).collect()
}

/// F − F(w*) at the centers of a grid's cells, row by row from the top left.
fn height_grid(problem: &Problem, frame: &[f64], columns: u32, rows: u32) -> Vec<f64> {
    let (corner, size) = (Point::new(frame[0], frame[1]), Point::new(frame[2], -frame[3]));
    let center = |cell: u32| {
        corner
            + size * Point::new(f64::from(cell % columns) + 0.5, f64::from(cell / columns) + 0.5)
                / Point::new(columns.into(), rows.into())
    };
    problem.heights(&(0..columns * rows).map(center).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, view: &str) -> Result<Self, JsError> {
        Ok(Self { lab: Lab::new(Scenario::from_json(scenario)?, read_view(view)?)?, chart: Chart::default() })
    }

    /// On an error nothing changes.
    pub fn load(&mut self, scenario: &str, view: &str) -> Result<(), JsError> {
        Ok(self.lab.load(Scenario::from_json(scenario)?, read_view(view)?)?)
    }

    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(&mut self, view: &str) -> Result<(), JsError> {
        self.lab.look_at(read_view(view)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setDark)]
    pub fn set_dark(&mut self, dark: bool) {
        self.lab.palette = if dark { &Palette::DARK } else { &Palette::LIGHT };
    }

    /// Does about this many gradients of work, and returns whether all is computed up to the playhead.
    pub fn advance(&mut self, playhead: u32, work: u32) -> bool {
        self.lab.advance(playhead, &mut work.into())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Scenario")]
    pub fn scenario(&self) -> JsValue {
        to_js(&self.lab.experiment.scenario)
    }

    #[wasm_bindgen(unchecked_return_type = "T.View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.lab.view)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Status")]
    pub fn status(&mut self) -> JsValue {
        self.lab.take_stock();
        to_js(&self.lab.status())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Report")]
    pub fn report(&mut self) -> JsValue {
        self.lab.take_stock();
        to_js(&self.lab.report())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Scenario | null")]
    pub fn remedy(&self, theorem: &str) -> JsValue {
        to_js(&self.lab.remedy(theorem))
    }

    #[wasm_bindgen(js_name = worstSeed)]
    pub fn worst_seed(&self) -> u32 {
        self.lab.worst_seed()
    }

    #[wasm_bindgen(js_name = togglePin)]
    pub fn toggle_pin(&mut self) {
        self.lab.toggle_pin();
    }

    /// The δ that puts the tail panel's threshold here.
    #[wasm_bindgen(js_name = deltaFor)]
    pub fn delta_for(&self, threshold: f64) -> f64 {
        panel::delta_for(self.lab.subject(), threshold)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Scene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.lab.scene())
    }

    /// x0, y0, x1, y1, …
    pub fn cloud(&self) -> Vec<f64> {
        flat(self.lab.cloud())
    }

    /// x0, y0, x1, y1, …
    pub fn trail(&self, method: usize, raw: bool) -> Vec<f64> {
        flat(self.lab.trail(method, raw))
    }

    /// `frame` is left, top, width and height.
    pub fn heights(&self, frame: &[f64], columns: u32, rows: u32) -> Vec<f64> {
        height_grid(&self.lab.experiment.problem, frame, columns, rows)
    }

    /// Draws the panel. `density` is canvas pixels per CSS pixel; `hold` keeps the last axes.
    #[wasm_bindgen(js_name = drawChart)]
    pub fn draw_chart(&mut self, canvas: HtmlCanvasElement, density: f64, type_size: f64, hold: bool) {
        let mut figures = panel::figures(self.lab.subject());
        if hold {
            self.chart.lend_axes(&mut figures);
        }
        self.chart = Chart::new(
            figures,
            [canvas.width(), canvas.height()].map(|length| f64::from(length) / density),
            type_size,
        );
        if let Some(backend) = CanvasBackend::with_canvas_object(canvas) {
            self.chart.draw(&mut Plotters::new(backend, density), self.lab.palette);
        }
    }

    #[wasm_bindgen(unchecked_return_type = "T.Probe | null")]
    pub fn probe(&self, x: f64, y: f64) -> JsValue {
        to_js(&self.chart.probe([x, y]))
    }
}

/// Three significant digits, as on the charts.
#[wasm_bindgen(js_name = formatNumber)]
pub fn format_number(value: f64) -> String {
    format::number(value)
}
