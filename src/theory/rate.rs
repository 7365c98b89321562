//! The slope that theory predicts on a log-log chart. It is a guide for large t, not a bound.

use super::Setting;
use crate::ensemble::Quantity;
use crate::method::{Output, Power, Schedule};
use crate::scenario::Average;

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
    if !setting.has_known_rates()
        || setting.sharp.noise.sigma.is_infinite()
        || (lambda == 0.0 && quantity != Quantity::Gap)
    {
        return None;
    }
    let Power { c, alpha, .. } = match setting.method.schedule {
        Schedule::Epochs { lambda: assumed } => return (assumed <= lambda).then_some(Rate::power(1.0)),
        Schedule::Power(power) if (0.0..=1.0).contains(&power.alpha) => power,
        Schedule::Power(_) | Schedule::Still => return None,
    };
    if alpha == 0.0 && setting.is_noise_free() {
        return (c * setting.step_smoothness() <= 1.0).then_some(Rate::power(1.0));
    }
    if lambda == 0.0 {
        return (alpha < 1.0).then_some(Rate::power(alpha.min(1.0 - alpha)));
    }
    let output = setting.method.output;
    let step_weighted = matches!(output, Output::Average(Average::StepWeighted) | Output::ShiftedAverage);
    if alpha == 1.0 {
        // With c/k the start is forgotten like t^(−λcκ), and the gap at an edge is linear in the distance.
        let pull = lambda * c * setting.method.update.relaxation();
        let forgetting = if setting.has_edge && quantity == Quantity::Gap { pull } else { 2.0 * pull };
        return match output {
            _ if step_weighted => None,
            _ if forgetting < 1.0 - 1e-9 => Some(Rate::power(forgetting)),
            _ if forgetting < 1.0 + 1e-9 && !setting.has_edge => Some(Rate::LOG_T_OVER_T),
            Output::Average(Average::Uniform) if setting.has_edge => Some(Rate::LOG_T_OVER_T),
            _ => Some(Rate::power(1.0)),
        };
    }
    Some(Rate::power(match output {
        _ if step_weighted => alpha.min(1.0 - alpha),
        // In a smooth bowl the errors cancel in the average (Polyak and Juditsky 1992).
        Output::Average(_)
            if !setting.has_edge
                && (alpha >= 0.5 || (setting.quadratic.is_some() && setting.sharp.rho.is_infinite())) =>
        {
            1.0
        }
        _ => alpha,
    }))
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
