//! Slope guides, and the measured slope beside the predicted one.

use crate::chart::{Figure, Series, Stroke};
use crate::math::Point;
use crate::panel::Context;
use crate::panel::curves::so_far;
use crate::text::{number, rounded, text};
use crate::theory::rate::{self, Rate};

fn name(rate: Rate) -> String {
    match rate.exponent {
        0.5 if rate.logarithmic => "log t / √t".into(),
        _ if rate.logarithmic => "log t / t".into(),
        0.5 => "1/√t".into(),
        1.0 => "1/t".into(),
        exponent => text!("slope-guide", slope = number(-exponent)),
    }
}

/// Thin grey strokes that fan out from one point: they have a slope, and their height means nothing.
pub fn add_guides(context: &Context, figure: &mut Figure) {
    let alpha = context
        .focus()
        .method
        .power()
        .map(|power| power.alpha)
        .filter(|alpha| ![0.0, 0.5, 1.0].contains(alpha));
    let rates =
        [Rate::power(0.5), Rate::LOG_T_OVER_T, Rate::power(1.0)].into_iter().chain(alpha.map(Rate::power));
    let times: Vec<_> = (0..=12).map(|index| figure.x.value(0.08 + 0.035 * f64::from(index))).collect();
    // Every guide must end inside the chart, the steepest too.
    let fall = times[12] / times[0];
    let start = (figure.y.value(0.05) * fall).min(figure.y.value(0.95));
    for rate in rates {
        // log t / t is shown with the slope that it has at the end of the run.
        let shift = figure.x.range[1] / times[12];
        let points =
            times.iter().map(|&t| Point::new(t, start * rate.at(t * shift) / rate.at(times[0] * shift)));
        figure.line(Series {
            label: name(rate),
            ..Series::plain(points.collect(), Stroke::solid(context.palette.muted.faded(0.75), 1.0))
        });
    }
}

/// A sentence, or nothing where the end of the curve has no single slope.
pub fn comparison(context: &Context) -> Option<String> {
    let method = &context.focus().method;
    let in_epochs = method.epochs().is_some();
    let window = f64::from(context.run().t()) / if in_epochs { 20.0 } else { 10.0 };
    let means = so_far(context, context.focus_index(), &|row| {
        row.summary(context.quantity).map(|summary| summary.mean)
    });
    let is_recent = |point: &Point| point.x >= window && (!in_epochs || method.ends_epoch(point.x as u32));
    let recent: Vec<_> = means.into_iter().filter(is_recent).collect();
    let is_current =
        window >= 1.0 && context.run().ensemble().digits_lost_at(context.focus_index()).is_none();
    if context.has_linear_time() {
        return linear_rate(context, recent).filter(|_| is_current);
    }
    let slope = rate::straight_slope(&recent, context.resolution(context.quantity)).filter(|_| is_current)?;
    let (theory, rate) = match rate::predicted(&context.focus().setting, context.quantity) {
        Some(rate) if rate.logarithmic => ("rate", name(rate)),
        Some(rate) if rate.exponent == 0.0 => ("floor", String::new()),
        Some(rate) => ("slope", number(rounded(-rate.exponent, 2))),
        None => ("none", String::new()),
    };
    let id =
        if context.experiment.has_spread(context.focus_index()) { "slope-of-mean" } else { "slope-of-run" };
    Some(text!(id, slope = number(slope), theory = theory, rate = rate))
}

/// How long the mean takes to fall by a factor of 10, if that time stays the same.
fn linear_rate(context: &Context, mut means: Vec<Point>) -> Option<String> {
    /// Over a smaller fall, in factors of e, a power of t looks straight too.
    const LEAST_FALL: f64 = 6.0;
    let floor = 100.0 * context.resolution(context.quantity);
    means.retain(|point| point.y > floor);
    let last = means.last()?.x;
    // Against e^(t/last), a linear rate is a power.
    means.iter_mut().for_each(|point| point.x = libm::exp(point.x / last));
    let fall = Some(-rate::straight_slope(&means, floor)?).filter(|&fall| fall >= LEAST_FALL)?;
    let time = last * context.time_per_step(context.focus_index()) * std::f64::consts::LN_10 / fall;
    let id = if context.counts_gradients() { "linear-rate-in-gradients" } else { "linear-rate-in-steps" };
    Some(text!(id, time = number(rounded(time, 2))))
}
