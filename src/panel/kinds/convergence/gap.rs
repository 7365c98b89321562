//! The gap, under the chart of the gradient: one can fall while the other does not.

use crate::chart::{Axis, Figure, Id, Scale, Series, Stroke};
use crate::ensemble::{Quantity, Summary};
use crate::panel::Context;
use crate::panel::curves::{ahead, statistic};
use crate::text::text;

/// The axis spans at least this factor, so that a gap that hardly changes looks level.
const LEAST_SPAN: f64 = 30.0;

pub fn figure(context: &Context, time: Axis) -> Figure {
    let methods = 0..context.experiment.methods.len();
    let mean = |summary: &Summary| summary.mean;
    let foreseen = |method| ahead(context, method, &|row| row.summary(Quantity::Gap).map(mean));
    let first = foreseen(context.focus_index()).first().map_or(1.0, |point| point.y);
    let gaps = methods.flat_map(foreseen).map(|point| point.y.max(1e-12 * first).min(1e3 * first));
    let mut figure = Figure::new(
        time,
        Axis::around(text!("axis-mean-gap"), Scale::Log, gaps.chain([first / LEAST_SPAN]), 0.1),
    );
    for (method, look) in context.looks().into_iter().enumerate() {
        let stroke = Stroke::solid(look.color, if method == context.focus_index() { 2.5 } else { 1.5 });
        let series = Series::named(look.name, statistic(context, method, Quantity::Gap, mean), stroke);
        figure.add(Series { marker: Some(look.marker), ..series }, [Id::method(method)]);
    }
    figure
}
