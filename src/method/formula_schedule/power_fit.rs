//! Guesses the power rule c/(k + shift)^α that a formula may be another way to write.

use super::survey::SAME;
use crate::math::first_where;
use crate::method::Power;
use crate::text::rounded;

/// Beyond this, a shift leaves the steps all but constant.
const LARGEST_SHIFT: f64 = 1e8;

/// Whether the rule gives this value at k, but for rounding.
pub(super) fn agrees(power: Power, k: f64, value: f64) -> bool {
    let own = power.at(k);
    own > 0.0 && (value - own).abs() <= SAME * own
}

/// A rule that agrees with the formula at a few steps. The caller checks it at all the others.
pub(super) fn guess(value: &dyn Fn(f64) -> f64, horizon: u32) -> Option<Power> {
    let last = f64::from(horizon.max(4));
    let middle = last.sqrt().floor();
    let [at_first, at_middle, at_last] = [1.0, middle, last].map(value);
    // The α that leads from the first value to a later one.
    let decay = move |shift: f64, k: f64, at_k: f64| {
        libm::log(at_first / at_k) / libm::log1p((k - 1.0) / (1.0 + shift))
    };
    let is_enough = |shift| decay(shift, middle, at_middle).abs() >= decay(shift, last, at_last).abs();
    let solved = rounded(first_where(0.0, LARGEST_SHIFT, &is_enough), 6);
    let fitted = [0.0, 1.0, solved].into_iter().filter_map(move |shift| {
        let alpha = Some(decay(shift, last, at_last)).filter(|alpha| alpha.is_finite())?;
        // Theorems ask for an α of exactly 0, 1/2 or 1.
        let alpha = (alpha * 1e13).round() / 1e13 + 0.0;
        let power = Power { c: at_first * libm::pow(1.0 + shift, alpha), alpha, shift };
        (Power::DECAYS.contains(&alpha) && agrees(power, middle, at_middle)).then_some(power)
    });
    // A run of fewer than four steps may be constant although the formula is not.
    let fits_run =
        |&power: &Power| [horizon.min(2), horizon].map(f64::from).iter().all(|&k| agrees(power, k, value(k)));
    fitted.chain([Power { c: at_first, alpha: 0.0, shift: 0.0 }]).find(fits_run)
}
