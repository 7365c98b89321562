//! Pseudo-code as the page gets it.

use crate::math::Point;
use crate::text::text;
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    /// What is the same at every step.
    pub settings: Vec<Named>,
    /// The variables as the step found them.
    pub before: Vec<Named>,
    pub lines: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CodeSymbol"))]
pub struct Named {
    pub tex: String,
    pub value: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CodeLine"))]
pub struct Line {
    pub id: &'static str,
    pub title: String,
    pub note: String,
    /// The word before the formula, such as "for". It may be empty.
    pub keyword: String,
    pub tex: String,
    /// How many loops and conditions are around it.
    pub depth: u8,
    /// Whether this step passes through it.
    pub runs: bool,
    pub value: Option<Value>,
    /// What the landscape draws for it, from where to where.
    pub arrow: Option<(ArrowKind, [[f64; 2]; 2])>,
    /// The center and radius of a circle that the landscape draws for it. Its name is `code-<id>.circle`.
    pub circle: Option<([f64; 2], f64)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CodeValue"))]
#[serde(tag = "kind", content = "is", rename_all = "kebab-case")]
pub enum Value {
    Count(u32),
    Number(f64),
    Vector([f64; 2]),
    /// A point of the landscape, which needs enough digits to show a short step.
    Place([f64; 2]),
    Words(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ArrowKind {
    Probe,
    Slope,
    Noise,
    Sampled,
    Exact,
    Clip,
    Correction,
    Steering,
    Prox,
    Projection,
    Relaxation,
    Restart,
    Average,
}

impl Line {
    pub(super) fn new(id: &'static str, tex: String) -> Self {
        let (title, note) = (text!(format!("code-{id}")), text!(format!("code-{id}.note")));
        Self {
            id,
            title,
            note,
            keyword: String::new(),
            tex,
            depth: 0,
            runs: true,
            value: None,
            arrow: None,
            circle: None,
        }
    }

    pub(crate) fn after(&mut self, keyword: String) -> &mut Self {
        self.keyword = keyword;
        self
    }

    pub(crate) fn gives(&mut self, value: impl Into<Value>) -> &mut Self {
        self.value = Some(value.into());
        self
    }

    pub(crate) fn draws(&mut self, kind: ArrowKind, from: Point, to: Point) -> &mut Self {
        self.arrow = Some((kind, [from.into(), to.into()]));
        self
    }

    pub(crate) fn draws_circle(&mut self, center: Point, radius: f64) -> &mut Self {
        self.circle = Some((center.into(), radius));
        self
    }

    /// For a line that takes a point to a new place, or leaves it where it is.
    pub(crate) fn moves(&mut self, kind: ArrowKind, from: Point, to: Point) -> &mut Self {
        if from == to {
            self.note = text!("code-no-change");
        } else {
            self.draws(kind, from, to);
        }
        self.gives(Value::place(to))
    }
}

impl Value {
    pub(crate) fn place(point: Point) -> Self {
        Self::Place(point.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Point> for Value {
    fn from(vector: Point) -> Self {
        Self::Vector(vector.into())
    }
}
