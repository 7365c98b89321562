//! F along a line: under its chord, and over its tangent and its strong-convexity parabola.

use crate::chart::{Axis, Figure, Mark, Marker, Scale, Series, Stroke};
use crate::math::{Point, square};
use crate::panel::{Caption, Change, Context, Gesture, Overlay, Panel, PanelKind, Question, Slice};
use crate::text::{number, text};
use serde_json::json;

pub const KIND: PanelKind =
    PanelKind { drags: true, ..PanelKind::new::<SlicePanel>("slice", Question::Motion, &[]) };
const SAMPLES: u32 = 200;

#[derive(Default)]
struct SlicePanel;

impl Panel for SlicePanel {
    fn overlay(&self, context: &Context) -> Overlay {
        Overlay { slice: Some(slice(context)), ..Overlay::default() }
    }

    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        Some(Change::of_view(
            json!({ "slice": Slice { touch: gesture.at[0].clamp(0.0, 1.0), ..slice(context) } }),
        ))
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let problem = &context.experiment.problem;
        let Slice { from, to, touch } = slice(context);
        let (from, to) = (Point::from(from), Point::from(to));
        let shares: Vec<_> = (0..=SAMPLES).map(|index| f64::from(index) / f64::from(SAMPLES)).collect();
        let heights = problem.heights(&shares.iter().map(|&share| from.lerp(to, share)).collect::<Vec<_>>());
        let curve = |height: &dyn Fn(f64) -> f64| {
            shares.iter().map(|&share| Point::new(share, height(share))).collect::<Vec<_>>()
        };

        let touched = from.lerp(to, touch);
        let (level, slope) = (problem.heights(&[touched])[0], problem.subgradient(touched).dot(to - from));
        let tangent = |share: f64| level + slope * (share - touch);
        let bend = lambda(context) * from.distance_squared(to) / 2.0;
        let palette = context.palette;
        let mut lines = vec![
            Series::named(
                "F",
                shares.iter().copied().zip(heights.iter().copied()).map(Point::from).collect(),
                Stroke::solid(palette.ink, 3.0),
            ),
            Series::named(
                text!("slice-chord"),
                curve(&|share| heights[0] + share * (heights[heights.len() - 1] - heights[0])),
                Stroke::solid(palette.bounds[3], 1.5),
            ),
            Series::named(text!("slice-tangent"), curve(&tangent), Stroke::solid(palette.bounds[4], 1.5)),
        ];
        if bend > 0.0 {
            lines.push(Series::named(
                text!("slice-parabola"),
                curve(&|share| tangent(share) + bend * square(share - touch)),
                Stroke { color: palette.bounds[1], ..context.bound_stroke(1) },
            ));
        }
        let values = lines.iter().flat_map(|series| &series.points).map(|point| point.y);
        let mut figure = Figure::new(
            Axis::new(text!("slice-share"), Scale::Linear, [0.0, 1.0]),
            Axis::around(text!("slice-title"), Scale::Linear, values, 0.05),
        );
        figure.gutter = 11.0;
        lines.into_iter().for_each(|series| figure.line(series));
        figure.marks.push(Mark::Spot {
            at: Point::new(touch, level),
            marker: Marker::Circle,
            color: palette.bounds[4],
            label: String::new(),
        });
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let lambda = lambda(context);
        let parabola = match lambda > 0.0 {
            true => text!("slice-lambda", lambda = number(lambda)),
            false => text!("slice-no-lambda"),
        };
        Caption::from(parabola).with_advice(Some(text!("slice-drag")))
    }
}

/// A refuted claim gives no parabola.
fn lambda(context: &Context) -> f64 {
    if context.experiment.problem.objective.refutation().is_some() {
        0.0
    } else {
        context.focus().setting.sharp.lambda
    }
}

/// The slice, with its ends inside the domain, where λ is valid.
fn slice(context: &Context) -> Slice {
    let problem = &context.experiment.problem;
    let Slice { from, to, touch } = context.view.slice.unwrap_or_else(|| {
        let beyond = problem.start.lerp(problem.optimum.point, 1.4);
        let end = if problem.domain.project_point(beyond) == beyond { beyond } else { problem.optimum.point };
        let ends = if problem.start == end { context.home(None) } else { [problem.start, end] };
        Slice { from: ends[0].into(), to: ends[1].into(), touch: 0.4 }
    });
    let [from, to] = [from, to].map(|end| problem.domain.project_point(end.into()).into());
    Slice { from, to, touch }
}
