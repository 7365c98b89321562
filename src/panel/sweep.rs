//! The final error against the step size, its decay or the horizon.

use super::Caption;
use super::curves::band;
use crate::chart::{Axis, Figure, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::Summary;
use crate::experiment::Experiment;
use crate::format::{count, number};
use crate::lab::sweep::{ALPHA_SPACING, Outcome, PER_DECADE, Sweep, Trial};
use crate::lab::{Lab, Look, SweepKind};
use crate::math::Point;
use crate::theory::rate;

fn parts(lab: &Lab) -> Option<(&Sweep, &Experiment)> {
    lab.sweep.as_ref().and_then(|sweep| Some((sweep, sweep.base.as_ref()?)))
}

pub fn figures(lab: &Lab) -> Vec<Figure> {
    let figure = parts(lab).map(|(sweep, base)| {
        if sweep.kind == SweepKind::Map { heat_map(lab, sweep) } else { curves(lab, sweep, base) }
    });
    figure.into_iter().collect()
}

fn position(sweep: &Sweep, trial: &Trial) -> f64 {
    if sweep.kind == SweepKind::Horizon { trial.steps.into() } else { trial.step.c }
}

fn curve(sweep: &Sweep, method: usize, pick: &dyn Fn(&Outcome) -> f64) -> Vec<Point> {
    sweep
        .trials
        .iter()
        .filter_map(|trial| Some(Point::new(position(sweep, trial), pick(trial.outcomes.get(method)?))))
        .collect()
}

/// The gap at the start, which a bad step size can exceed by any amount.
fn first_gap(lab: &Lab) -> f64 {
    let problem = &lab.experiment.problem;
    Some(problem.sketch(&[problem.start])[0]).filter(|gap| (1e-200..1e200).contains(gap)).unwrap_or(1.0)
}

fn curves(lab: &Lab, sweep: &Sweep, base: &Experiment) -> Figure {
    let (mut bands, mut lines) = (Vec::new(), Vec::new());
    let looks = Look::of(&base.scenario.methods, lab.palette);
    for (method, look) in looks.iter().enumerate() {
        let statistic = |pick: fn(&Summary) -> f64| curve(sweep, method, &|outcome| pick(&outcome.gap));
        bands.push(band(
            &format!("{}, 90%", look.name),
            &statistic(|s| s.q05),
            &statistic(|s| s.q95),
            look.color.faded(0.16),
        ));
        lines.push(Series {
            marker: Some(look.marker),
            ..Series::named(&look.name, statistic(|s| s.mean), Stroke::solid(look.color, 2.5))
        });
        if let Some(&(theorem, _)) =
            sweep.trials.iter().find_map(|trial| trial.outcomes.get(method)?.bounds.first())
        {
            let value = |outcome: &Outcome| {
                outcome
                    .bounds
                    .iter()
                    .find(|(other, _)| other.id == theorem.id)
                    .map_or(f64::NAN, |(_, value)| *value)
            };
            let stroke = Stroke { color: look.color, ..lab.bound_stroke(method) };
            let label = if theorem.exact { "exact mean" } else { "bound" };
            lines.push(Series {
                // An exact mean runs along the measured one, which has the label.
                label: if theorem.exact { "" } else { label }.into(),
                marker: Some(look.marker),
                ..Series::named(format!("{}, {label}", look.name), curve(sweep, method, &value), stroke)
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
        .fold(first_gap(lab), f64::max)
        .min(1e6 * first_gap(lab))
        * 20.0;
    let values = lines
        .iter()
        .flat_map(|series| &series.points)
        .flat_map(|point| [point.y, point.y / 3.0])
        .filter(|&y| y > 0.0);
    let title = if sweep.kind == SweepKind::Horizon { "horizon T" } else { "step size c" };
    let x = Axis::around(title, Scale::Log, sweep.trials.iter().map(|trial| position(sweep, trial)), 0.0);
    let mut figure = Figure::new(
        x,
        Axis::around(
            "Mean gap after the last step",
            Scale::Log,
            values.map(|y| y.clamp(1e-13 * ceiling, ceiling)),
            0.02,
        ),
    );
    figure.y.zero_row = lines.iter().flat_map(|series| &series.points).any(|point| point.y == 0.0);
    figure.marks = bands;
    let now = if sweep.kind == SweepKind::Horizon {
        Some(lab.experiment.scenario.steps.into())
    } else {
        lab.focus().method.power().map(|power| power.c)
    };
    figure.marks.extend(now.map(|x| Mark::Upright {
        x,
        stroke: Stroke::solid(lab.palette.ink.faded(0.6), 1.0),
        label: "now".into(),
    }));
    lines.into_iter().for_each(|series| figure.line(series));
    figure
}

fn heat_map(lab: &Lab, sweep: &Sweep) -> Figure {
    let half_width = libm::pow(10.0, 0.5 / PER_DECADE);
    let corners = |trial: &Trial| {
        [
            Point::new(trial.step.c / half_width, trial.step.alpha - ALPHA_SPACING / 2.0),
            Point::new(trial.step.c * half_width, trial.step.alpha + ALPHA_SPACING / 2.0),
        ]
    };
    let all_corners = || sweep.trials.iter().flat_map(corners);
    let x = Axis::around("step size c", Scale::Log, all_corners().map(|corner| corner.x), 0.0);
    let mut figure = Figure::new(
        x,
        Axis::around(
            "Decay α; the colour is the median final gap",
            Scale::Linear,
            all_corners().map(|corner| corner.y),
            0.0,
        ),
    );
    figure.gutter = 8.0;
    let medians = || sweep.trials.iter().filter_map(|trial| Some((trial, trial.outcomes.first()?.gap.q50)));
    let ceiling = 2.0 * first_gap(lab);
    let heat =
        Axis::around("", Scale::Log, medians().map(|(_, gap)| gap.clamp(1e-10 * ceiling, ceiling)), 0.0);
    for (trial, gap) in medians() {
        figure.marks.push(Mark::Cell {
            corners: corners(trial),
            color: lab.palette.heat_at(heat.share(gap)),
            reading: Some(("median gap", gap)),
        });
    }
    figure.marks.push(Mark::Key { range: heat.range });
    let spot = |c: f64, alpha: f64, marker, label: &str| Mark::Spot {
        at: Point::new(c, alpha),
        marker,
        color: lab.palette.ink,
        label: label.into(),
    };
    let best = medians()
        .reduce(|best, next| if next.1 < best.1 { next } else { best })
        .filter(|_| sweep.progress() == 1.0);
    figure.marks.extend(best.map(|(trial, _)| spot(trial.step.c, trial.step.alpha, Marker::Star, "best")));
    figure
        .marks
        .extend(lab.focus().method.power().map(|power| spot(power.c, power.alpha, Marker::Circle, "now")));
    figure
}

pub fn caption(lab: &Lab) -> Caption {
    let Some((sweep, base)) = parts(lab) else { return Caption::default() };
    let (seeds, first) = (count(base.scenario.seeds.into()), &sweep.trials[0]);
    let looks = Look::of(&base.scenario.methods, lab.palette);
    let setting = match sweep.kind {
        SweepKind::Size => format!(
            "{} steps with α = {}, {seeds} seeds each, 90% bands; theory is dashed.",
            count(first.steps.into()),
            number(first.step.alpha)
        ),
        SweepKind::Map => {
            format!("{}, {} steps, {seeds} seeds each.", looks[0].name, count(first.steps.into()))
        }
        SweepKind::Horizon => {
            let means = curve(sweep, looks.len() - 1, &|outcome| outcome.gap.mean);
            let slope =
                rate::fitted_slope(means.iter().skip(means.len() / 2).map(|point| (point.x, point.y)));
            let fit = slope.map_or(String::new(), |slope| {
                format!(
                    " Slope of the average: {}; theory: −0.5 or steeper.",
                    number((100.0 * slope).round() / 100.0)
                )
            });
            format!("Constant step {}/√T.{fit}", number(first.step.c * f64::from(first.steps).sqrt()))
        }
    };
    format!("{setting} Click to load.").into()
}
