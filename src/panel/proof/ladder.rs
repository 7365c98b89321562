//! A proof's lines as curves, from the runs up to the bound.

use super::Theta;
use super::looseness::factor_text;
use super::values::{Values, are_exact};
use crate::chart::{Axis, Figure, Id, LabelPlace, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::{MethodRow, Quantity};
use crate::math::Point;
use crate::panel::curves::{ahead, drawable, time_axis};
use crate::panel::{Change, Gesture, ProofView};
use crate::text::{Message, rounded, text};
use crate::theory::Line;
use serde_json::json;

/// The chart against θ shows at least this multiple of the best θ. At 2, Hoeffding's line is back at 1.
const THETA_RANGE: f64 = 2.2;
const THETA_POINTS: u32 = 88;

pub(super) fn figure(values: &Values) -> Option<Figure> {
    let mut figure = match values.theorem.chain {
        [] => return None,
        _ if are_exact(values.theorem) => against_theta(values, values.theta()?),
        _ => against_time(values),
    };
    // A label's length changes with its factor, and the plot should hold still.
    let names = values.theorem.chain.iter().map(|&line| Figure::length_of(&name(values, line)));
    figure.gutter = names.reduce(f64::max)? + 4.5;
    Some(figure)
}

pub(super) fn act(values: &Values, gesture: &Gesture) -> Option<Change> {
    if !are_exact(values.theorem) {
        return gesture.seek(values.context);
    }
    let multiple = rounded((gesture.at[0] / values.theta()?.best).clamp(0.0, ProofView::MAX_THETA), 3);
    Some(Change::of_view(
        json!({ "proof": ProofView { theta: Some(multiple), ..values.context.view.proof? } }),
    ))
}

fn against_time(values: &Values) -> Figure {
    let Values { context, theorem, run, .. } = *values;
    let focus = context.focus_index();
    let value = |row: &MethodRow, place: usize| Some(row.proof(theorem.id)?[place]?.value);
    let foreseen: Vec<_> =
        (0..theorem.chain.len()).map(|place| ahead(context, focus, &|row| value(row, place))).collect();
    let mut figure = Figure::new(time_axis(context), value_axis(values, &foreseen));
    context.shade_above_ceiling(&mut figure, theorem.quantity);
    let curves = (0..theorem.chain.len()).map(|place| {
        let rows = run.records().take_while(|row| !row.methods[focus].digits_lost);
        let points =
            rows.filter_map(|row| Some(Point::new(row.t.into(), value(&row.methods[focus], place)?)));
        drawable(context, focus, points.collect())
    });
    let curves: Vec<_> = curves.collect();
    figure.y.zero_row = curves.iter().flatten().any(|point| point.y == 0.0);
    add_curves(&mut figure, values, curves);
    figure
}

/// It holds the whole run of the first seeds, so that it does not move with the playhead.
fn value_axis(values: &Values, foreseen: &[Vec<Point>]) -> Axis {
    let quantity = values.theorem.quantity;
    let heights = || foreseen.iter().flatten().map(|point| point.y).filter(|&y| y.is_normal() && y > 0.0);
    let first = foreseen[0].iter().map(|point| point.y).find(|y| y.is_normal()).unwrap_or(1.0);
    let high = heights().fold(first, f64::max).min(1e10 * first);
    // One seed can come much nearer to the optimum than their mean does.
    let room = if values.seed.is_some() { 30.0 } else { 2.0 };
    let floor = values.context.resolution(quantity).min(high / 100.0).max(1e-14 * high);
    let low = (heights().fold(first, f64::min) / room).max(floor);
    let title =
        if quantity == Quantity::Gap { text!("chain-title-gap") } else { text!("chain-title-distance") };
    Axis::new(title, Scale::Log, [low, 1.5 * high])
}

fn against_theta(values: &Values, theta: Theta) -> Figure {
    let range = if theta.value <= THETA_RANGE * theta.best { THETA_RANGE } else { ProofView::MAX_THETA };
    let multiples = (0..=THETA_POINTS).map(|point| range * f64::from(point) / f64::from(THETA_POINTS));
    let chances: Vec<_> =
        multiples.map(|multiple| (multiple * theta.best, values.chances(multiple))).collect();
    let curves: Vec<Vec<_>> = (0..values.theorem.chain.len())
        .map(|place| chances.iter().map(|(theta, all)| Point::new(*theta, all[place])).collect())
        .collect();
    let heights = curves.iter().flatten().map(|point| point.y.clamp(1e-6 * values.chances(1.0)[3], 4.0));
    let positive =
        heights.zip(curves.iter().flatten()).filter(|(_, point)| point.y > 0.0).map(|(height, _)| height);
    let mut figure = Figure::new(
        Axis::new(text!("chain-axis-theta"), Scale::Linear, [0.0, range * theta.best]),
        Axis::around(text!("chain-title-coin"), Scale::Log, positive, 0.06),
    );
    figure.y.zero_row = curves[0][0].y == 0.0;
    let stroke = Stroke::solid(values.context.palette.muted, 1.5);
    figure.marks.push(Mark::Upright { x: theta.value, stroke, label: text!("chain-chosen-theta") });
    add_curves(&mut figure, values, curves);
    figure
}

/// Each curve is labelled with its factor at the playhead. Later ones are thinner or dashed, so that a curve shows
/// through the next one where they coincide.
fn add_curves(figure: &mut Figure, values: &Values, curves: Vec<Vec<Point>>) {
    let (context, chain) = (values.context, values.theorem.chain);
    let look = context.focus_look();
    let mut slots = (0..Marker::ALL.len()).filter(|&slot| Marker::ALL[slot] != look.marker).cycle();
    for (place, ((&line, value), points)) in chain.iter().zip(values.lines()).zip(curves).enumerate() {
        let (stroke, marker) = match place {
            0 => (Stroke::solid(look.color, 2.5), Some(look.marker)),
            _ if place + 1 == chain.len() => (context.usual_stroke(values.theorem), None),
            _ => {
                let slot = slots.next().unwrap_or_default();
                (
                    Stroke::solid(context.palette.methods[slot], if place % 2 == 0 { 2.5 } else { 1.2 }),
                    Some(Marker::ALL[slot]),
                )
            }
        };
        let name = name(values, line);
        let label = value.factor.map_or(name.clone(), |factor| {
            text!("chain-label-factor", name = &*name, factor = factor_text(factor))
        });
        if !points.is_empty() {
            let id = (place + 1 == chain.len()).then(|| Id::bound(values.theorem.id));
            let label_place = LabelPlace::Head;
            figure.add(Series { label, label_place, marker, ..Series::named(name, points, stroke) }, id);
        }
    }
}

fn name(values: &Values, line: Line) -> String {
    match line {
        _ if line == values.theorem.chain[0] => {
            let Message { id, slots } = values.measured();
            Message { id: format!("{id}.label").into(), slots }.to_string()
        }
        Line::Bound(_) => text!("chain-label-bound"),
        _ => text!(format!("chain-{}.label", line.id())),
    }
}
