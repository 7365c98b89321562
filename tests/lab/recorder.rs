//! A surface that keeps what is drawn on it.

use plotters::style::text_anchor::HPos;
use sgd_lab::chart::{Chart, Color, Surface};
use sgd_lab::lab::{Lab, Status};
use sgd_lab::math::Point;
use sgd_lab::panel;

#[derive(Default, PartialEq)]
pub struct Recorder {
    pub points: Vec<Point>,
    pub texts: Vec<(String, Point)>,
}

impl Recorder {
    /// Of the first text that reads so.
    pub fn height_of(&self, wanted: &str) -> Option<f64> {
        self.texts.iter().find(|(text, _)| text == wanted).map(|(_, at)| at.y)
    }
}

impl Surface for Recorder {
    fn stroke(&mut self, points: &[Point], _: Color, _: f64) {
        self.points.extend(points);
    }

    fn fill(&mut self, corners: &[Point], _: Color) {
        self.points.extend(corners);
    }

    fn dot(&mut self, center: Point, _: f64, _: Color) {
        self.points.push(center);
    }

    fn text(&mut self, text: &str, at: Point, _: HPos, _: f64, _: Color) {
        self.points.push(at);
        self.texts.push((text.into(), at));
    }
}

/// Draws the open panel, and points at its middle.
pub fn draw(lab: &Lab, size: [f64; 2]) -> Recorder {
    let mut recorder = Recorder::default();
    let chart = Chart::new(panel::figures(lab.subject()), size, 13.0);
    chart.draw(&mut recorder, lab.palette);
    let readings = chart.probe(size.map(|length| length / 2.0)).into_iter().flat_map(|probe| probe.readings);
    recorder
        .texts
        .extend(readings.map(|reading| (format!("{}: {}", reading.name, reading.value), Point::ZERO)));
    recorder
}

/// Everything that the page asks of a lab in one frame: the chart, and the rest as text.
pub fn frame(lab: &mut Lab, size: [f64; 2]) -> (Recorder, String) {
    lab.take_stock();
    // Progress is only on show until the frame is complete.
    let words =
        serde_json::to_string_pretty(&(Status { progress: 0.0, ..lab.status() }, lab.scene())).unwrap();
    assert!(lab.worst_seed() < lab.experiment.scenario.seeds);
    (draw(lab, size), words)
}
