//! Curves over time that several panels draw.

use super::Context;
use crate::chart::{Axis, Color, Mark, Scale, Series, Stroke};
use crate::ensemble::{MethodRow, Quantity, Row, Summary};
use crate::math::Point;
use crate::method::Epochs;
use crate::text::text;
use crate::theory::Theorem;

/// The time axis. It is logarithmic unless the panel has the switch for a linear one.
pub fn time_axis(context: &Context) -> Axis {
    let last = f64::from(context.experiment.scenario.steps.max(2));
    let title = text!(if context.counts_gradients() { "axis-gradients" } else { "axis-step" });
    if context.has_linear_time() {
        return Axis::new(title, Scale::Linear, [0.0, end_of_linear_time(context)]);
    }
    if !context.counts_gradients() {
        return Axis::new(title, Scale::Log, [1.0, last]);
    }
    let pinned = context.pinned.iter().map(|band| band.gradients_per_step);
    let rates =
        (0..context.experiment.methods.len()).map(|method| context.time_per_step(method)).chain(pinned);
    Axis::around(title, Scale::Log, rates.flat_map(|rate| [rate, rate * last]), 0.0)
}

/// It ends with the method in focus, so that a rival with costlier steps does not squeeze that into a corner.
fn end_of_linear_time(context: &Context) -> f64 {
    f64::from(context.experiment.scenario.steps) * context.time_per_step(context.focus_index())
}

/// Moves a method's points from steps to the units of the time axis.
pub fn on_time_axis(context: &Context, method: usize, points: Vec<Point>) -> Vec<Point> {
    at_rate(context, context.time_per_step(method), points)
}

/// The same for steps that each count `rate`. A curve stops where the axis does, so that its label is at its height there.
pub fn at_rate(context: &Context, rate: f64, mut points: Vec<Point>) -> Vec<Point> {
    points.iter_mut().for_each(|point| point.x *= rate);
    if context.has_linear_time() {
        let end = end_of_linear_time(context);
        points.retain(|point| point.x <= end);
    }
    points
}

/// A method's points over its steps, as they are drawn. In epochs, the output jumps only where one ends.
pub fn drawable(context: &Context, method: usize, points: Vec<Point>) -> Vec<Point> {
    let points = match context.experiment.methods[method].method.epochs() {
        Some(epochs) => with_stairs(epochs, points),
        None => points,
    };
    on_time_axis(context, method, points)
}

type Pick<'a> = &'a dyn Fn(&MethodRow) -> Option<f64>;

fn curve(rows: &mut dyn Iterator<Item = &Row>, method: usize, pick: Pick) -> Vec<Point> {
    rows.filter_map(|row| Some(Point::new(row.t.into(), pick(&row.methods[method])?))).collect()
}

/// Over all seeds, up to the playhead or to the step at which rounding took over.
pub fn so_far(context: &Context, method: usize, pick: Pick) -> Vec<Point> {
    curve(&mut context.run().records().take_while(|row| !row.methods[method].digits_lost), method, pick)
}

/// Over the whole run, but only from the first few seeds.
pub fn ahead(context: &Context, method: usize, pick: Pick) -> Vec<Point> {
    curve(&mut context.runs.ahead().iter(), method, pick)
}

/// One statistic of a method up to the playhead.
pub fn statistic(
    context: &Context,
    method: usize,
    quantity: Quantity,
    pick: fn(&Summary) -> f64,
) -> Vec<Point> {
    drawable(context, method, so_far(context, method, &|row| row.summary(quantity).map(pick)))
}

/// Turns the slope down to each epoch's end into a stair, where the curve was level before it.
fn with_stairs(epochs: Epochs, points: Vec<Point>) -> Vec<Point> {
    let mut stairs: Vec<Point> = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        let was_level = |epoch: u32| match (epochs, &points[..index]) {
            (Epochs::Doubling, [.., earlier, last]) => earlier.y == last.y,
            // Such an epoch may have no checkpoint inside it.
            (Epochs::Equal(_), [.., last]) => epochs.finished(last.x as u32) + 1 == epoch,
            _ => false,
        };
        if epochs.ended_by(point.x as u32).is_some_and(was_level) {
            stairs.push(Point::new(point.x, points[index - 1].y));
        }
        stairs.push(point);
    }
    stairs
}

pub fn band(name: String, low: &[Point], high: &[Point], color: Color) -> Mark {
    Mark::Band { name, label: String::new(), points: rows(low, high), color }
}

/// A band that has its name written beside it.
pub fn labelled_band(name: String, low: &[Point], high: &[Point], color: Color) -> Mark {
    Mark::Band { label: name.clone(), name, points: rows(low, high), color }
}

fn rows(low: &[Point], high: &[Point]) -> Vec<[f64; 3]> {
    low.iter().zip(high).map(|(low, high)| [low.x, low.y, high.y]).collect()
}

/// A theorem on show whose assumptions hold.
pub struct Drawn {
    pub theorem: &'static Theorem,
    /// Its place in `PreparedMethod::bounds`.
    pub place: usize,
    pub stroke: Stroke,
}

pub fn drawn_bounds(context: &Context) -> Vec<Drawn> {
    let with_strokes = context.shown.iter().zip(context.bound_strokes());
    with_strokes
        .filter_map(|(&theorem, stroke)| {
            Some(Drawn { theorem, place: context.focus().position_of(theorem)?, stroke })
        })
        .collect()
}

/// Each drawn bound over the whole run, ahead of the playhead too.
pub fn bound_curves(context: &Context) -> Vec<(Drawn, Series)> {
    let curves = drawn_bounds(context).into_iter().map(|drawn| {
        let points =
            ahead(context, context.focus_index(), &|row| drawn.theorem.known(row.bounds[drawn.place].value));
        let series = Series::named(
            drawn.theorem.name(),
            drawable(context, context.focus_index(), points),
            drawn.stroke,
        );
        (drawn, series)
    });
    curves.collect()
}

pub fn followed_seed_name(context: &Context) -> String {
    text!("curve-seed", seed = (context.view.seed.unwrap_or(0) + 1).to_string())
}

/// Marks the playhead on curves that run ahead of it.
pub fn playhead(context: &Context) -> Mark {
    Mark::Upright {
        x: context.run().t().into(),
        stroke: Stroke::solid(context.palette.muted.faded(0.5), 1.0),
        label: String::new(),
    }
}
