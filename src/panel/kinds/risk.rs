//! Training and test risk over time, with the best time to stop.

use crate::chart::{Axis, Figure, Id, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::{Measures, Quantity, Summary};
use crate::experiment::Experiment;
use crate::math::Point;
use crate::panel::curves::{ahead, band, statistic, time_axis};
use crate::panel::{Caption, Change, Context, Gesture, Panel, PanelKind, Question, View};
use crate::report::best_stop;
use crate::text::{number, text};

pub const KIND: PanelKind = PanelKind {
    needs_examples: true,
    ..PanelKind::new::<Risk>("risk", Question::Learning, &["cost", "data"])
};

#[derive(Default)]
struct Risk;

impl Panel for Risk {
    fn measure(&self, experiment: &Experiment, view: &View, measures: &mut [Measures]) {
        let risks = [Quantity::TrainingRisk, Quantity::TestRisk]
            .into_iter()
            .filter(|risk| risk.exists_in(&experiment.problem));
        let focus = &mut measures[view.focus as usize];
        *focus = risks.fold(*focus, Measures::with);
    }

    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        gesture.seek(context)
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let (focus, look) = (context.focus_index(), context.focus_look());
        let risks = [
            (text!("risk-training"), Quantity::TrainingRisk, context.palette.methods[1]),
            (text!("risk-test"), Quantity::TestRisk, context.palette.bounds[1]),
        ];
        let foreseen = |quantity, pick: fn(&Summary) -> f64| {
            ahead(context, focus, &|row| row.summary(quantity).map(pick))
        };
        let range = risks
            .iter()
            .flat_map(|&(_, quantity, _)| [foreseen(quantity, |s| s.q25), foreseen(quantity, |s| s.q75)])
            .flatten();
        let first = foreseen(Quantity::TrainingRisk, |s| s.q50).first().map_or(1.0, |point| point.y);
        let values = range.map(|point| point.y.max(1e-6 * first).min(1e3 * first));
        let mut figure = Figure::new(
            time_axis(context),
            Axis::around(text!("risk-title", method = &*look.name), Scale::Log, values, 0.08),
        );
        figure.gutter = 11.0;
        for (name, quantity, color) in
            risks.into_iter().filter(|risk| risk.1.exists_in(&context.experiment.problem))
        {
            let id = Id::mark(Quantity::NAMES[quantity as usize]);
            let curve = |pick| statistic(context, focus, quantity, pick);
            figure.y.zero_row |= curve(|s| s.q05).iter().any(|point| point.y == 0.0);
            if context.experiment.has_spread(focus) {
                let name = text!("band-of", name = &*name);
                figure.add(
                    band(name, &curve(|s| s.q05), &curve(|s| s.q95), color.faded(0.15)),
                    [id.clone(), Id::mark("band")],
                );
            }
            let marker = if quantity == Quantity::TestRisk { Marker::Hexagon } else { look.marker };
            figure.add(
                Series {
                    marker: Some(marker),
                    ..Series::named(name, curve(|s| s.mean), Stroke::solid(color, 2.5))
                },
                [id, Id::mark("mean")],
            );
        }
        if let Some((t, risk)) = turning_point(context) {
            let x = f64::from(t) * context.time_per_step(focus);
            let ink = context.palette.ink;
            figure.marks.push(Mark::Upright {
                x,
                stroke: Stroke::solid(ink.faded(0.6), 1.0),
                label: text!("risk-best-stop", step = t),
            });
            figure.marks.push(Mark::Spot {
                at: Point::new(x, risk),
                marker: Marker::Star,
                color: ink,
                label: String::new(),
            });
        }
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        match turning_point(context) {
            _ if !Quantity::TestRisk.exists_in(&context.experiment.problem) => {
                text!("risk-no-test")
            }
            Some((t, risk)) => text!("risk-lowest", risk = number(risk), step = t),
            None if context.experiment.has_spread(context.focus_index()) => {
                text!("risk-bands")
            }
            None => text!("risk-meaning"),
        }
        .into()
    }
}

/// The step with the lowest mean test risk and that risk, once the risk has risen again by more than chance.
fn turning_point(context: &Context) -> Option<(u32, f64)> {
    let test = |t: u32| {
        context.run().records().find(|row| row.t == t)?.methods[context.focus_index()]
            .summary(Quantity::TestRisk)
    };
    let t = best_stop(context.run().records(), context.focus_index())?;
    let (best, now) = (test(t)?, test(context.run().t())?);
    (now.mean > 1.01 * best.mean + 2.0 * now.stderr).then_some((t, best.mean))
}
