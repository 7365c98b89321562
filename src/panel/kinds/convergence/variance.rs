//! The variance of the g that each method steps along.

use crate::chart::{Axis, Figure, Id, Scale, Series, Stroke};
use crate::experiment::PreparedMethod;
use crate::math::Point;
use crate::method::Epochs;
use crate::panel::Context;
use crate::panel::curves::{ahead, on_time_axis, so_far, time_axis};
use crate::text::text;

/// The axis ends this far below its top, since a variance can fall to the size of rounding errors.
const RANGE: f64 = 1e-14;

/// None unless the view asks for it, and some method has an unbiased g that is random.
pub fn figure(context: &Context, gutter: f64) -> Option<Figure> {
    let experiment = &context.experiment;
    let has_variance = |&index: &usize| {
        let PreparedMethod { method, problem, .. } = &experiment.methods[index];
        !method.is_deterministic(problem) && !method.has_biased_correction()
    };
    let methods: Vec<_> = (0..experiment.methods.len()).filter(has_variance).collect();
    if context.view.variance != Some(true) || methods.is_empty() {
        return None;
    }
    let curve = |method: usize, mut points: Vec<Point>| {
        // The first step after a snapshot has no variance at all, which would put a spike in the curve.
        if let Some(epochs @ Epochs::Equal(2..)) = experiment.methods[method].method.epochs() {
            points.retain(|point| epochs.place_of(point.x as u32).1 > 1);
        }
        on_time_axis(context, method, points)
    };
    let foreseen =
        methods.iter().flat_map(|&method| curve(method, ahead(context, method, &|row| row.variance)));
    let mut y = Axis::around(text!("axis-variance"), Scale::Log, foreseen.map(|point| point.y), 0.08);
    y.range[0] = y.range[0].max(RANGE * y.range[1]);
    let mut figure = Figure::new(time_axis(context), y);
    (figure.weight, figure.gutter) = (1.5, gutter);
    let looks = context.looks();
    for method in methods {
        let (look, points) = (&looks[method], curve(method, so_far(context, method, &|row| row.variance)));
        let series = Series::named(
            text!("curve-variance", method = &*look.name),
            points,
            Stroke::solid(look.color, 2.0),
        );
        figure.add(
            Series { label: look.name.clone(), marker: Some(look.marker), ..series },
            [Id::method(method), Id::mark("variance")],
        );
    }
    Some(figure)
}
