//! The examples, the followed seed's batch, and a fan of fitted lines or boundaries over the seeds.

use super::Caption;
use crate::chart::{Axis, Figure, Mark, Scale, Series, Stroke};
use crate::format::count;
use crate::lab::Lab;
use crate::learning::{Example, Learning};
use crate::math::Point;
use crate::scenario::{DataSpec, Loss, ObjectiveSpec, Sampling};
use std::rc::Rc;

/// Of a longer table, rows at even spaces are drawn, and none can be edited.
const MOST_POINTS: usize = 1000;
const FAN: usize = 40;

/// How examples, which have three numbers, are laid out in a plane.
#[derive(Clone, Copy)]
enum Layout {
    /// The target against the first feature. The second is this constant.
    Line { intercept: f64 },
    /// The same, less what the second feature explains with this weight.
    Partial { weight: f64 },
    /// The two features, with the class as colour.
    Classes,
}

impl Layout {
    fn of(lab: &Lab, learning: &Learning) -> Self {
        let rows = &learning.training.examples.rows;
        let intercept = rows[0].features.y;
        if rows.len() > 1 && rows.iter().all(|row| row.features.y == intercept) {
            Self::Line { intercept }
        } else if learning.training.loss == Loss::Squared {
            Self::Partial { weight: lab.experiment.problem.optimum.point.y }
        } else {
            Self::Classes
        }
    }

    fn place(self, features: Point, target: f64) -> Point {
        match self {
            Self::Line { .. } => Point::new(features.x, target),
            Self::Partial { weight } => Point::new(features.x, target - weight * features.y),
            Self::Classes => features,
        }
    }

    /// The example at this place that is otherwise like `old`.
    fn moved(self, old: Example, to: Point, loss: Loss) -> Example {
        let (features, target) = match self {
            Self::Line { intercept } => {
                (Point::new(to.x, intercept), if loss == Loss::Squared { to.y } else { old.target })
            }
            Self::Partial { weight } => (old.features.with_x(to.x), to.y + weight * old.features.y),
            Self::Classes => (to, old.target),
        };
        Example { features, target, ..old }
    }

    /// The fit of these weights, long enough to cross the figure.
    fn fit(self, w: Point, figure: &Figure) -> Vec<Point> {
        let line = |height: f64| figure.x.range.map(|x| Point::new(x, w.x * x + height)).into();
        match self {
            Self::Line { intercept } => line(w.y * intercept),
            Self::Partial { .. } => line(0.0),
            Self::Classes => {
                let reach: f64 = figure.x.range.iter().chain(&figure.y.range).map(|end| end.abs()).sum();
                [-reach, reach].map(|along| along * w.perp().normalize() * -w.y.signum()).into()
            }
        }
    }
}

pub fn figures(lab: &Lab) -> Vec<Figure> {
    let Some(learning) = &lab.experiment.problem.learning else { return Vec::new() };
    let (layout, rows) = (Layout::of(lab, learning), &learning.training.examples.rows);
    let shown = || rows.iter().step_by(rows.len().div_ceil(MOST_POINTS));
    let places: Vec<_> = shown().map(|row| layout.place(row.features, row.target)).collect();
    let title = match layout {
        Layout::Line { .. } => "Target",
        Layout::Partial { .. } => "Target, less the share of feature 2 at the optimum",
        Layout::Classes => "Feature 2",
    };
    let axis =
        |title, pick: fn(&Point) -> f64| Axis::around(title, Scale::Linear, places.iter().map(pick), 0.12);
    let mut figure = Figure::new(axis("feature 1", |place| place.x), axis(title, |place| place.y));
    figure.gutter = 10.0;

    let (color, palette) = (lab.focus_look().color, lab.palette);
    for w in lab.run.ensemble().outputs(lab.focus_index(), FAN) {
        figure.line(Series::plain(layout.fit(w, &figure), Stroke::solid(color.faded(0.3), 1.0)));
    }
    add_batch(lab, layout, &mut figure);
    let radius = if places.len() > 200 { 1.5 } else { 3.5 };
    let regression = learning.training.loss == Loss::Squared;
    let is_positive = |row: &Example| regression || row.target > 0.0;
    let class = |positive: bool| {
        shown()
            .zip(&places)
            .map(|(row, &place)| if is_positive(row) == positive { place } else { Point::NAN })
            .collect::<Vec<_>>()
    };
    // Class −1 is hollow, so the classes differ without colour too.
    for (name, positive, color, radius) in [
        (if regression { "examples" } else { "class +1" }, true, palette.ink, radius),
        ("class −1", false, palette.bounds[1], radius),
        ("class −1, hollows", false, palette.paper, radius - 1.5),
    ] {
        figure.marks.extend((radius > 0.0 && (positive || !regression)).then(|| Mark::Dots {
            name: name.into(),
            points: class(positive),
            color,
            radius,
            pickable: rows.len() <= MOST_POINTS,
        }));
    }
    let best = layout.fit(lab.experiment.problem.optimum.point, &figure);
    let mut inside: Vec<_> = (0..=200).map(|index| best[0].lerp(best[1], f64::from(index) / 200.0)).collect();
    inside.retain(|point| {
        (0.0..=1.0).contains(&figure.x.share(point.x)) && (0.0..=1.0).contains(&figure.y.share(point.y))
    });
    figure.line(Series { label: "best fit".into(), ..Series::plain(inside, lab.bound_stroke(0)) });
    vec![figure]
}

fn add_batch(lab: &Lab, layout: Layout, figure: &mut Figure) {
    let batch =
        lab.experiment.batch(lab.view.seed.unwrap_or(0), lab.run.t()).filter(|_| lab.focus().method.noisy);
    let points: Vec<_> = batch
        .iter()
        .flatten()
        .take(MOST_POINTS)
        .map(|drawn| layout.place(drawn.features.into(), drawn.target))
        .collect();
    let radius = if points.len() > 64 { 4.0 } else { 8.0 };
    figure.marks.push(Mark::Dots {
        name: "batch".into(),
        points,
        color: lab.palette.methods[0].faded(0.7),
        radius,
        pickable: false,
    });
}

pub fn caption(lab: &Lab) -> Caption {
    let Some(learning) = &lab.experiment.problem.learning else { return Caption::default() };
    let rows = learning.rows() as usize;
    let classes = if learning.training.loss == Loss::Squared { "" } else { " (● +1, ○ −1)" };
    let shown = if rows > MOST_POINTS {
        format!("A sample of the {}", count(rows as u64))
    } else {
        count(rows as u64)
    };
    format!("{shown} points{classes}, the fits of {FAN} seeds, and a halo on this step’s batch.").into()
}

/// The training set as a table of its own, after a point is moved, added (no `row`) or removed (no `to`).
/// `class` is that of an added point.
pub fn edited(lab: &Lab, row: Option<usize>, to: Option<Point>, class: f64) -> Option<ObjectiveSpec> {
    let learning = lab
        .experiment
        .problem
        .learning
        .as_ref()
        .filter(|learning| learning.rows() as usize <= MOST_POINTS)?;
    let (layout, loss) = (Layout::of(lab, learning), learning.training.loss);
    let mut rows = learning.training.examples.rows.clone();
    match (row.filter(|&row| row < rows.len()), to) {
        (Some(row), Some(to)) => rows[row] = layout.moved(rows[row], to, loss),
        (Some(row), None) if rows.len() > 1 => _ = rows.remove(row),
        (None, Some(to)) => {
            rows.push(layout.moved(Example { features: Point::ZERO, target: class, weight: 0.0 }, to, loss))
        }
        _ => return None,
    }
    let reshuffled = learning.sampling == Sampling::Reshuffled;
    Some(ObjectiveSpec::Data(DataSpec {
        features: Rc::new(rows.iter().map(|row| row.features.into()).collect()),
        targets: Rc::new(rows.iter().map(|row| row.target).collect()),
        loss,
        batch: if reshuffled { learning.batch.min(rows.len() as u32) } else { learning.batch },
        sampling: if reshuffled { Sampling::Reshuffled } else { Sampling::Replacement },
    }))
}
