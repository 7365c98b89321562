//! The fan of sums S_t under their envelopes.

mod fan;

use crate::chart::{Axis, Figure, Id, Scale, Series, Stroke};
use crate::ensemble::{Measures, Pause, Quantity, Summary};
use crate::experiment::{Experiment, PreparedMethod};
use crate::math::Point;
use crate::method::Schedule;
use crate::panel::curves::{ahead, band, bound_curves, drawn_bounds, followed_seed_name, so_far};
use crate::panel::{Caption, Context, Panel, PanelKind, Question, View};
use crate::text::text;
use fan::Fan;

pub const KIND: PanelKind =
    PanelKind::new::<Martingale>("martingale", Question::Proof, &["source", "seed", "bounds"]);

#[derive(Default)]
struct Martingale {
    fan: Option<Fan>,
}

impl Panel for Martingale {
    fn quantity(&self, _: &View, _: &PreparedMethod) -> Quantity {
        Quantity::Martingale
    }

    fn measure(&self, _: &Experiment, view: &View, measures: &mut [Measures]) {
        let focus = &mut measures[view.focus as usize];
        *focus = focus.with_crossings(Quantity::Martingale);
    }

    fn prepare(&mut self, context: &Context) {
        self.fan = self.fan.take().filter(|fan| fan.is_for(context)).or_else(|| Some(Fan::new(context)));
    }

    fn seek(&mut self, t: u32, pause: Pause) -> bool {
        self.fan.as_mut().is_none_or(|fan| fan.seek(t, pause))
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let (focus, color) = (context.focus_index(), context.focus_look().color);
        let envelopes = bound_curves(context);
        let spread = ahead(context, focus, &|row| {
            row.summary(Quantity::Martingale).map(|s| 1.8 * s.q95.abs().max(s.q05.abs()))
        });
        // Only the anytime envelope has a lower half, which is not worth half the picture.
        let highest = envelopes
            .iter()
            .flat_map(|(_, series)| &series.points)
            .flat_map(|point| [point.y, -0.3 * point.y]);
        let reach = highest.chain(spread.iter().flat_map(|point| [point.y, -point.y]));
        let time =
            Axis::new(text!("axis-step"), Scale::Linear, [0.0, context.experiment.scenario.steps.into()]);
        let width = spread.iter().map(|point| point.y).fold(0.0, f64::max);
        let is_narrow = width > 1e-200 && reach.clone().any(|height| height > MAX_LINEAR_RATIO * width);
        let (scale, title) = if is_narrow {
            (Scale::Signed { unit: width / 2.0 }, text!("axis-signed-log", title = title(context)))
        } else {
            (Scale::Linear, title(context))
        };
        let mut figure = Figure::new(time, Axis::around(title, scale, reach, 0.02));
        figure.gutter = 11.0;

        let quantile = |pick: fn(&Summary) -> f64| {
            so_far(context, focus, &|row| row.summary(Quantity::Martingale).map(pick))
        };
        if context.experiment.has_spread(focus) {
            figure.add(
                band(text!("band-90"), &quantile(|s| s.q05), &quantile(|s| s.q95), color.faded(0.14)),
                [Id::mark("band")],
            );
        }
        let mut paths = self.fan.as_ref().map(Fan::paths).unwrap_or_default();
        if let Some(step) = context.run().ensemble().digits_lost_at(focus) {
            paths.iter_mut().for_each(|(_, points)| points.retain(|point| point.x < step.into()));
        }
        let followed = paths.pop();
        for (seed, points) in paths {
            figure.add(
                Series { seed: Some(seed), ..Series::plain(points, Stroke::solid(color.faded(0.45), 0.5)) },
                [Id::method(focus), Id::mark("path")],
            );
        }
        if let Some((_, points)) = followed {
            figure.add(
                Series {
                    label: followed_seed_name(context),
                    ..Series::plain(points, Stroke::solid(context.palette.ink, 1.5))
                },
                [Id::mark("seed"), Id::mark("path")],
            );
        }
        for (drawn, series) in envelopes {
            if drawn.theorem.two_sided {
                figure.add(
                    Series::plain(
                        series.points.iter().map(|point| Point::new(point.x, -point.y)).collect(),
                        series.stroke,
                    ),
                    [Id::bound(drawn.theorem.id)],
                );
            }
            figure.add(series, [Id::bound(drawn.theorem.id)]);
        }
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let has_spread = context.experiment.has_spread(context.focus_index());
        let paths = text!(if has_spread { "martingale-paths" } else { "martingale-one-path" });
        let remark = match is_coin(context) {
            true if context.focus().method.stops => Some(text!("martingale-stops")),
            false if context.focus().method.has_biased_correction() => Some(text!("martingale-biased")),
            false if !drawn_bounds(context).is_empty() => Some(text!("martingale-envelopes")),
            _ => None,
        };
        let can_pick = is_coin(context) && has_spread && remark.is_none();
        Caption::of([Some(paths), remark]).with_advice(can_pick.then(|| text!("martingale-click")))
    }
}

/// Under envelopes this many times its width, the fan would be a flat line on a linear scale.
const MAX_LINEAR_RATIO: f64 = 8.0;

pub fn is_coin(context: &Context) -> bool {
    context.focus().method.schedule == Schedule::Still
}

pub fn title(context: &Context) -> String {
    if is_coin(context) { text!("axis-winnings") } else { text!("axis-martingale") }
}
