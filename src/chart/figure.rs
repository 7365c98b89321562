//! What a chart shows, in the units of the experiment.

use super::{Axis, Color, Id};
use crate::math::Point;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Figure {
    pub x: Axis,
    /// Its title heads the figure.
    pub y: Axis,
    /// Painted in this order.
    pub marks: Vec<Mark>,
    /// What marks answer to, each with the index of its mark.
    ids: Vec<(usize, Id)>,
    /// Its share of the height, against the other figures of the chart.
    pub weight: f64,
    /// Room at the right for the curves' labels, in characters of average width.
    pub gutter: f64,
}

#[derive(Serialize, Deserialize)]
pub enum Mark {
    Line(Series),
    /// The area between two curves over the same x values: (x, low, high).
    Band {
        name: String,
        /// Written beside it, where there is room.
        label: String,
        points: Vec<[f64; 3]>,
        color: Color,
    },
    /// A click on dot i picks seed or row i, where `pickable`.
    Dots {
        name: String,
        points: Vec<Point>,
        color: Color,
        radius: f64,
        pickable: bool,
    },
    /// A rectangle, with what to say when it is pointed at.
    Cell {
        corners: [Point; 2],
        color: Color,
        reading: Option<(String, f64)>,
    },
    /// Shades all of the plot above a height, and writes the label in the shade.
    Shade {
        above: f64,
        label: String,
    },
    /// A vertical line, labelled at the top.
    Upright {
        x: f64,
        stroke: Stroke,
        label: String,
    },
    /// A marker with a label beside it.
    Spot {
        at: Point,
        marker: Marker,
        color: Color,
        label: String,
    },
    /// A colour bar in the gutter, for a log scale of cells.
    Key {
        range: [f64; 2],
        /// What to call a cell's height when it is pointed at.
        y_name: String,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Series {
    /// Shown on hover; an empty name hides the series there.
    pub name: String,
    pub label: String,
    pub label_place: LabelPlace,
    /// Whether it is painted only while it is pointed at. Its numbers can always be read.
    pub is_hidden: bool,
    /// A NaN breaks the line.
    pub points: Vec<Point>,
    pub stroke: Stroke,
    /// Drawn at the curve's end.
    pub marker: Option<Marker>,
    /// The seed that a click on it picks.
    pub seed: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum LabelPlace {
    /// At the curve's end.
    End,
    /// At the end that moves with the playhead, or in the gutter if it would cover a curve there.
    Head,
    /// In smaller type somewhere along the curve, if there is room.
    Along,
    /// In smaller type anywhere in the plot above the mark's point, if there is room.
    Above,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stroke {
    pub color: Color,
    pub width: f64,
    pub dash: Dash,
}

/// One of the patterns of dashes, or none for a solid line.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Dash(pub Option<usize>);

const DASHES: [&[f64]; 6] = [
    &[11.0, 4.0],
    &[5.0, 4.0],
    &[1.5, 3.5],
    &[10.0, 3.5, 1.5, 3.5],
    &[16.0, 7.0],
    &[7.0, 3.0, 1.5, 3.0, 1.5, 3.0],
];

impl Dash {
    /// The lengths of dashes and gaps in turn.
    pub fn pattern(self) -> &'static [f64] {
        self.0.map_or(&[], |index| DASHES[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Marker {
    Circle,
    Square,
    Triangle,
    Diamond,
    Wedge,
    Plus,
    Hexagon,
    Star,
}

impl Figure {
    /// The width of an average character, in ems.
    pub(super) const CHARACTER: f64 = 0.52;

    /// The gutter that a label needs.
    pub fn length_of(label: &str) -> f64 {
        super::labels::text_width(label, 1.0) / Self::CHARACTER
    }

    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, marks: Vec::new(), ids: Vec::new(), weight: 1.0, gutter: 14.0 }
    }

    pub fn line(&mut self, series: Series) {
        self.marks.push(Mark::Line(series));
    }

    /// Adds a mark that a word can point at.
    pub fn add(&mut self, mark: impl Into<Mark>, ids: impl IntoIterator<Item = Id>) {
        self.ids.extend(ids.into_iter().map(|id| (self.marks.len(), id)));
        self.marks.push(mark.into());
    }

    pub fn has(&self, id: &Id) -> bool {
        self.ids.iter().any(|(_, other)| other == id)
    }

    pub(super) fn answers_to(&self, mark: usize, id: &Id) -> bool {
        self.ids.iter().any(|(index, other)| *index == mark && other == id)
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Series> {
        self.marks.iter().filter_map(|mark| if let Mark::Line(series) = mark { Some(series) } else { None })
    }
}

impl From<Series> for Mark {
    fn from(series: Series) -> Self {
        Self::Line(series)
    }
}

impl Series {
    /// A line with no name and no label.
    pub fn plain(points: Vec<Point>, stroke: Stroke) -> Self {
        Self {
            name: String::new(),
            label: String::new(),
            label_place: LabelPlace::End,
            is_hidden: false,
            points,
            stroke,
            marker: None,
            seed: None,
        }
    }

    /// A line that is labelled with its name.
    pub fn named(name: impl Into<String>, points: Vec<Point>, stroke: Stroke) -> Self {
        let name = name.into();
        Self { label: name.clone(), name, ..Self::plain(points, stroke) }
    }
}

impl Stroke {
    pub fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dash: Dash(None) }
    }
}

impl Marker {
    pub const ALL: [Self; 8] = [
        Self::Square,
        Self::Circle,
        Self::Triangle,
        Self::Diamond,
        Self::Wedge,
        Self::Plus,
        Self::Hexagon,
        Self::Star,
    ];

    /// Its corners around the origin, with y downwards and about the area of the unit disc.
    pub fn outline(self) -> Vec<Point> {
        let (corners, turn, radii): (u32, f64, &[f64]) = match self {
            Self::Circle => (16, 0.0, &[1.0]),
            Self::Square => (4, 0.5, &[1.22]),
            Self::Triangle => (3, 0.0, &[1.4]),
            Self::Diamond => (4, 0.0, &[1.3]),
            Self::Wedge => (3, 0.5, &[1.4]),
            Self::Plus => (8, 0.0, &[1.55, 0.65]),
            Self::Hexagon => (6, 0.0, &[1.12]),
            Self::Star => (10, 0.0, &[1.5, 0.68]),
        };
        let corner = |index: u32| {
            let (sin, cos) =
                libm::sincos((f64::from(index) + turn) * std::f64::consts::TAU / f64::from(corners));
            Point::new(sin, -cos) * radii[index as usize % radii.len()]
        };
        (0..corners).map(corner).collect()
    }
}
