//! The final error against the step size, its decay, the horizon or a field of the method.

mod running;
mod setting;
mod trials;

use crate::chart::{Axis, Figure, Id, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::{Pause, Quantity, Summary};
use crate::experiment::Experiment;
use crate::math::Point;
use crate::panel::curves::band;
use crate::panel::{
    Caption, Change, Context, Gesture, Look, Panel, PanelKind, Question, SharedTrials, SweepKind,
};
use crate::text::{number, text};
use crate::theory::{Prominence, Theorem, rate};
use trials::{Outcome, Sweep, Trial};

pub const KIND: PanelKind = PanelKind::new::<SweepPanel>("sweep", Question::Speed, &["sweep"]);

#[derive(Default)]
struct SweepPanel(Option<Sweep>);

impl SweepPanel {
    fn parts(&self) -> Option<(&Sweep, &Experiment)> {
        self.0.as_ref().and_then(|sweep| Some((sweep, sweep.base.as_ref()?)))
    }
}

impl Panel for SweepPanel {
    fn prepare(&mut self, context: &Context) {
        let new = Sweep::new(&context.experiment, &context.view);
        self.0 = self.0.take().filter(|old| new.asks_the_same_as(old)).or(Some(new));
    }

    fn advance(&mut self, pause: Pause) -> bool {
        self.0.as_mut().is_none_or(|sweep| sweep.advance(pause))
    }

    fn progress(&self) -> f64 {
        self.0.as_ref().map_or(1.0, Sweep::progress)
    }

    fn trials(&mut self) -> Option<&mut dyn SharedTrials> {
        Some(self.0.as_mut()?)
    }

    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        self.0.as_ref()?.load(context, gesture.snapped.into())
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let figure = self.parts().map(|(sweep, base)| {
            if sweep.kind == SweepKind::Map { heat_map(context, sweep) } else { curves(context, sweep, base) }
        });
        figure.into_iter().collect()
    }

    fn caption(&self, context: &Context) -> Caption {
        let Some((sweep, base)) = self.parts() else { return Caption::default() };
        let (first, looks) = (&sweep.trials[0], Look::of(&base.scenario, context.palette));
        let (steps, seeds) = (first.steps, if base.has_spread(0) { base.scenario.seeds } else { 1 });
        let has_theory = (0..looks.len()).any(|method| bound_curve(context, sweep, method).is_some());
        let is_typed = context.focus().method.schedule.formula().is_some();
        let (setting, theory) = match sweep.kind {
            SweepKind::Size => (
                text!(
                    if is_typed { "sweep-size-typed" } else { "sweep-size" },
                    steps = steps,
                    seeds = seeds,
                    alpha = number(first.step.alpha)
                ),
                has_theory.then(|| text!("sweep-theory")),
            ),
            SweepKind::Map => (
                text!("sweep-map", method = &*looks[0].name, steps = steps, seeds = seeds),
                is_typed.then(|| text!("sweep-map-typed")),
            ),
            SweepKind::Setting => (
                setting::present(context)
                    .map(|(name, _)| text!(format!("sweep-of-{name}")))
                    .unwrap_or_default(),
                has_theory.then(|| text!("sweep-theory")),
            ),
            SweepKind::Horizon => (
                text!(
                    if sweep.formula.is_some() { "sweep-horizon-typed" } else { "sweep-horizon" },
                    c = number(first.step.c * f64::from(steps).sqrt())
                ),
                horizon_slopes(context, sweep, &looks),
            ),
        };
        let is_lost =
            sweep.trials.iter().flat_map(|trial| &trial.outcomes).any(|outcome| outcome.gap.is_none());
        Caption::of([Some(setting), theory, is_lost.then(|| text!("sweep-lost"))])
            .with_advice(Some(text!("sweep-click")))
    }
}

fn curve(sweep: &Sweep, method: usize, pick: &dyn Fn(&Outcome) -> f64) -> Vec<Point> {
    sweep
        .trials
        .iter()
        .filter_map(|trial| Some(Point::new(sweep.position(trial), pick(trial.outcomes.get(method)?))))
        .collect()
}

/// NaN, which breaks a line, where the runs lost their digits.
fn statistic(sweep: &Sweep, method: usize, pick: fn(&Summary) -> f64) -> Vec<Point> {
    curve(sweep, method, &|outcome| outcome.gap.as_ref().map_or(f64::NAN, pick))
}

/// A method's first bound on the mean, unless the user has taken it, or all bounds, off the picture.
fn bound_curve(context: &Context, sweep: &Sweep, method: usize) -> Option<(&'static Theorem, Vec<Point>)> {
    let holding =
        || sweep.trials.iter().filter_map(|trial| trial.outcomes.get(method)).flat_map(|each| &each.bounds);
    // A typed schedule gets the bound that is made for it.
    let own = holding().find(|(theorem, _)| matches!(theorem.prominence, Prominence::OnlyInCase(_)));
    let &(theorem, _) = own.filter(|_| sweep.formula.is_some()).or(holding().next())?;
    let has_card = context.is_shown(theorem.id);
    let all_removed = context.shown.is_empty() && !context.view.removed.is_empty();
    if all_removed || (context.view.removed.contains(&theorem.id) && !has_card) {
        return None;
    }
    let value = |outcome: &Outcome| {
        let found = outcome.bounds.iter().find(|(other, _)| other.id == theorem.id);
        found.and_then(|&(_, value)| theorem.known(value)).unwrap_or(f64::NAN)
    };
    Some((theorem, curve(sweep, method, &value)))
}

/// The gap at the start, which a bad step size can exceed by any amount.
fn first_gap(context: &Context) -> f64 {
    let problem = &context.experiment.problem;
    Some(problem.sketch(&[problem.start])[0]).filter(|gap| (1e-200..1e200).contains(gap)).unwrap_or(1.0)
}

fn curves(context: &Context, sweep: &Sweep, base: &Experiment) -> Figure {
    let (mut bands, mut lines, mut ids) = (Vec::new(), Vec::new(), Vec::new());
    let looks = Look::of(&base.scenario, context.palette);
    for (method, look) in looks.iter().enumerate() {
        let statistic = |pick: fn(&Summary) -> f64| statistic(sweep, method, pick);
        let (lows, highs) = (statistic(|s| s.q05), statistic(|s| s.q95));
        let is_lost = |point: &Point| point.y.is_nan();
        for (low, high) in lows.split(is_lost).zip(highs.split(is_lost)) {
            if base.has_spread(method) && !low.is_empty() {
                bands.push(band(text!("band-of", name = &*look.name), low, high, look.color.faded(0.16)));
            }
        }
        lines.push(Series {
            marker: Some(look.marker),
            ..Series::named(&look.name, statistic(|s| s.mean), Stroke::solid(look.color, 2.5))
        });
        ids.push(vec![Id::method(method), Id::mark("mean")]);
        if let Some((theorem, points)) = bound_curve(context, sweep, method) {
            ids.push(vec![Id::bound(theorem.id)]);
            let stroke = Stroke { color: look.color, ..context.bound_stroke(method) };
            let id = if theorem.exact { "sweep-exact-of" } else { "sweep-bound-of" };
            lines.push(Series {
                // An exact mean runs along the measured one, which has the label.
                label: if theorem.exact { String::new() } else { text!("sweep-bound") },
                marker: Some(look.marker),
                ..Series::named(text!(id, method = &*look.name), points, stroke)
            });
        }
    }
    let lowest = |series: &Series| {
        series.points.iter().map(|point| point.y).filter(|y| y.is_normal()).fold(f64::INFINITY, f64::min)
    };
    let ceiling = lines
        .iter()
        .map(lowest)
        .filter(|low| low.is_finite())
        .fold(first_gap(context), f64::max)
        .min(1e6 * first_gap(context))
        * 20.0;
    let values = lines
        .iter()
        .flat_map(|series| &series.points)
        .flat_map(|point| [point.y, point.y / 3.0])
        .filter(|&y| y > 0.0);
    let schedule = &context.focus().method.schedule;
    let (title, now) = match (sweep.kind, setting::present(context)) {
        (SweepKind::Horizon, _) => (text!("axis-horizon"), Some(context.experiment.scenario.steps.into())),
        (SweepKind::Setting, Some((name, value))) => (text!(format!("sweep-of-{name}.axis")), Some(value)),
        _ => (
            text!("axis-step-size"),
            schedule.formula().map(|typed| typed.c).or(schedule.power().map(|power| power.c)),
        ),
    };
    let x = Axis::around(title, Scale::Log, sweep.trials.iter().map(|trial| sweep.position(trial)), 0.0);
    let mut figure = Figure::new(
        x,
        Axis::around(
            text!("sweep-title"),
            Scale::Log,
            values.map(|y| y.clamp(1e-13 * ceiling, ceiling)),
            0.02,
        ),
    );
    figure.y.zero_row = lines.iter().flat_map(|series| &series.points).any(|point| point.y == 0.0);
    bands.into_iter().for_each(|band| figure.add(band, [Id::mark("band")]));
    figure.marks.extend(now.map(|x| Mark::Upright {
        x,
        stroke: Stroke::solid(context.palette.ink.faded(0.6), 1.0),
        label: text!("sweep-now"),
    }));
    lines.into_iter().zip(ids).for_each(|(series, ids)| figure.add(series, ids));
    figure
}

fn heat_map(context: &Context, sweep: &Sweep) -> Figure {
    let all_corners = || sweep.trials.iter().flat_map(Trial::cell);
    let x = Axis::around(text!("axis-step-size"), Scale::Log, all_corners().map(|corner| corner.x), 0.0);
    let mut figure = Figure::new(
        x,
        Axis::around(text!("sweep-map-title"), Scale::Linear, all_corners().map(|corner| corner.y), 0.0),
    );
    figure.gutter = 8.0;
    let medians = || sweep.trials.iter().filter_map(|trial| Some((trial, trial.outcomes.first()?.gap?.q50)));
    let ceiling = 2.0 * first_gap(context);
    let heat =
        Axis::around("", Scale::Log, medians().map(|(_, gap)| gap.clamp(1e-10 * ceiling, ceiling)), 0.0);
    for (trial, gap) in medians() {
        figure.marks.push(Mark::Cell {
            corners: trial.cell(),
            color: context.palette.heat_at(heat.share(gap)),
            reading: Some((text!("sweep-median"), gap)),
        });
    }
    figure.marks.push(Mark::Key { range: heat.range, y_name: text!("axis-decay") });
    let spot = |c: f64, alpha: f64, marker, label: String| Mark::Spot {
        at: Point::new(c, alpha),
        marker,
        color: context.palette.ink,
        label,
    };
    let best = medians()
        .reduce(|best, next| if next.1 < best.1 { next } else { best })
        .filter(|_| sweep.progress() == 1.0);
    figure.marks.extend(
        best.map(|(trial, _)| spot(trial.step.c, trial.step.alpha, Marker::Star, text!("sweep-best"))),
    );
    figure.marks.extend(
        context
            .focus()
            .method
            .power()
            .map(|power| spot(power.c, power.alpha, Marker::Circle, text!("sweep-now"))),
    );
    figure
}

/// How the last method's gap falls with the horizon, and how its bound does if it has one.
fn horizon_slopes(context: &Context, sweep: &Sweep, looks: &[Look]) -> Option<String> {
    let method = looks.len() - 1;
    let floor = context.resolution(Quantity::Gap);
    let slope = |curve: Vec<Point>| rate::straight_slope(&curve[curve.len() / 2..], floor).map(number);
    let (name, measured) = (&*looks[method].name, slope(statistic(sweep, method, |s| s.mean))?);
    let bound = bound_curve(context, sweep, method).filter(|(theorem, _)| !theorem.exact);
    Some(match bound.and_then(|(_, curve)| slope(curve)) {
        Some(bound) => text!("sweep-slopes", method = name, slope = measured, bound = bound),
        None => text!("sweep-slope", method = name, slope = measured),
    })
}
