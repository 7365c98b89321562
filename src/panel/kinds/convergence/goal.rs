//! A challenge's goal: a level line, and the curve that must end below it.

use crate::chart::{Dash, Figure, Id, LabelPlace, Series, Stroke};
use crate::ensemble::Quantity;
use crate::math::Point;
use crate::panel::{Context, GoalLine, GoalStatistic};
use crate::text::{number, text};

/// The goal, while the chart shows the quantity that it is about.
fn on_show(context: &Context) -> Option<GoalLine> {
    context.view.goal.filter(|_| context.quantity == Quantity::Gap)
}

/// The curve of this statistic. If the goal is about it, it must not look less important than the median.
pub fn stressed(context: &Context, statistic: GoalStatistic, curve: Series) -> Series {
    if on_show(context).is_none_or(|goal| goal.statistic != statistic) {
        return curve;
    }
    let stroke = Stroke::solid(context.palette.ink, 2.0);
    Series { stroke, is_hidden: false, label_place: LabelPlace::Head, ..curve }
}

/// Call it once the time axis is final. The axis of the gap grows to hold the line.
pub fn add_line(context: &Context, figure: &mut Figure) {
    let Some(GoalLine { at_most, .. }) = on_show(context) else { return };
    let [low, high] = figure.y.range;
    figure.y.range = [low.min(at_most / 3.0), high.max(at_most * 3.0)];
    let points = figure.x.range.map(|x| Point::new(x, at_most)).into();
    let stroke = Stroke { color: context.palette.goal, width: 2.0, dash: Dash(Some(4)) };
    let label = text!("curve-goal-at", value = number(at_most));
    let line =
        Series { label, label_place: LabelPlace::End, ..Series::named(text!("curve-goal"), points, stroke) };
    figure.add(line, [Id::mark("goal")]);
}
