//! The slope that theory predicts on a log-log chart. It is a guide for large t, not a bound.

use super::assumption::at_most;
use super::{Quantity, Setting};
use crate::math::Point;
use crate::method::{Average, Output, Power, Schedule};
use crate::problem::{Domain, Noise};

/// t^(−exponent), times ln t if `logarithmic`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub exponent: f64,
    pub logarithmic: bool,
}

impl Rate {
    pub const fn power(exponent: f64) -> Self {
        Self { exponent, logarithmic: false }
    }

    pub const LOG_T_OVER_T: Self = Self { exponent: 1.0, logarithmic: true };

    pub fn at(self, t: f64) -> f64 {
        libm::pow(t, -self.exponent) * if self.logarithmic { 1.0 + libm::log(t) } else { 1.0 }
    }
}

/// The mean falls at least this fast in the long run. None where theory offers no power of t.
pub fn predicted(setting: &Setting, quantity: Quantity) -> Option<Rate> {
    let lambda = setting.sharp.lambda;
    let falls = quantity == Quantity::Gap || (quantity == Quantity::Distance2 && lambda > 0.0);
    // Without either bound, as for x⁴ on the plane, any step can be too long.
    let is_lipschitz_or_smooth = setting.sharp.b.is_finite() || setting.smooth.l.is_finite();
    if !falls
        || !is_lipschitz_or_smooth
        || !setting.has_known_rates()
        || setting.sharp.noise.sigma.is_infinite()
    {
        return None;
    }
    if let Schedule::Epochs { lambda: assumed } = setting.method.schedule {
        return at_most(assumed, lambda).then_some(Rate::power(1.0));
    }
    let Power { c, alpha, .. } = setting.method.power().filter(|power| (0.0..=1.0).contains(&power.alpha))?;
    let kappa = setting.method.relaxation.constant()?;
    if alpha == 0.0 && setting.is_noise_free() {
        return at_most(c * setting.step_smoothness(), 1.0).then_some(Rate::power(1.0));
    }
    if alpha == 0.0 && setting.domain == Domain::Plane && c * (setting.smooth.l + setting.penalty.l2) >= 2.0 {
        return None;
    }
    if alpha == 1.0 {
        return with_inverse_step(setting, quantity, c * kappa);
    }
    let averaged = setting.method.output != Output::Last;
    Some(if lambda > 0.0 && averaged && is_smooth_around_optimum(setting) {
        averaged_when_smooth(setting, alpha)
    } else if is_step_weighted(setting) {
        // (1 + Ση²)/Ση, and Ση² grows like ln t when alpha is 1/2.
        Rate { exponent: alpha.min(1.0 - alpha), logarithmic: alpha == 0.5 }
    } else {
        Rate::power(if lambda > 0.0 { alpha } else { alpha.min(1.0 - alpha) })
    })
}

/// With c/k the effect of the start falls like t^(−λcκ). If F has a slope at w*, the gap is linear in the distance.
fn with_inverse_step(setting: &Setting, quantity: Quantity, c_kappa: f64) -> Option<Rate> {
    let contraction = setting.sharp.lambda * c_kappa;
    let linear = setting.has_slope_at_optimum && quantity == Quantity::Gap;
    let start_decay = if linear { contraction } else { 2.0 * contraction };
    match setting.method.output {
        _ if contraction == 0.0 || is_step_weighted(setting) => None,
        _ if start_decay < 1.0 - 1e-9 => Some(Rate::power(start_decay)),
        _ if start_decay < 1.0 + 1e-9 && !linear => Some(Rate::LOG_T_OVER_T),
        Output::Average(Average::Uniform) if linear => Some(Rate::LOG_T_OVER_T),
        _ => Some(Rate::power(1.0)),
    }
}

/// The errors cancel in the average (Polyak and Juditsky 1992). What is left is a variance of 1/t,
/// a bias of the size of the step unless the gradient is linear, and the weight of the start.
fn averaged_when_smooth(setting: &Setting, alpha: f64) -> Rate {
    if is_step_weighted(setting) && alpha >= 0.5 {
        return Rate { exponent: 2.0 * (1.0 - alpha), logarithmic: alpha == 0.5 };
    }
    let stops_reaching_boundary = alpha > 0.0 && !matches!(setting.noise, Noise::StudentT { .. });
    let linear = setting.quadratic.is_some() && (setting.domain == Domain::Plane || stops_reaching_boundary);
    Rate::power(if linear { 1.0 } else { (2.0 * alpha).min(1.0) })
}

fn is_step_weighted(setting: &Setting) -> bool {
    matches!(setting.method.output, Output::Average(Average::StepWeighted) | Output::ShiftedAverage)
}

/// A boundary that only touches w* is enough to keep all errors on one side, where they cannot cancel.
pub(super) fn is_smooth_around_optimum(setting: &Setting) -> bool {
    let optimum = setting.start - setting.start_offset;
    let margin = 1e-12 * (optimum.length() + setting.start.length()) + f64::MIN_POSITIVE;
    let mut neighbours =
        [Point::X, Point::Y, Point::NEG_X, Point::NEG_Y].map(|way| optimum + margin * way).into_iter();
    !setting.has_slope_at_optimum
        && setting.smooth.l.is_finite()
        && neighbours.all(|w| setting.domain.project_point(w) == w)
}

/// The least-squares slope of ln y against ln t, over the points where both exist.
pub fn fitted_slope(points: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let logs: Vec<_> = points
        .filter(|&(_, y)| y > 0.0 && y.is_finite())
        .map(|(t, y)| (libm::log(t), libm::log(y)))
        .collect();
    let mean_x = logs.iter().map(|point| point.0).sum::<f64>() / logs.len() as f64;
    let moment =
        |pick: fn(&(f64, f64)) -> f64| logs.iter().map(|point| (point.0 - mean_x) * pick(point)).sum::<f64>();
    (logs.len() >= 4).then(|| moment(|point| point.1) / moment(|point| point.0))
}

/// The slope of a curve that is about straight on log-log axes, to two decimals. One that bends, or
/// that reaches `floor` or infinity, has no single slope to report.
pub fn straight_slope(points: &[Point], floor: f64) -> Option<f64> {
    if !points.iter().all(|point| point.y > floor && point.y.is_finite()) {
        return None;
    }
    let fit = |part: &[Point]| fitted_slope(part.iter().map(|point| (point.x, point.y)));
    let whole = fit(points)?;
    let half = (points.len() / 2).max(4);
    let bend = fit(&points[..half])? - fit(&points[points.len() - half..])?;
    (bend.abs() <= 0.4 + 0.3 * whole.abs()).then(|| (100.0 * whole).round() / 100.0)
}
