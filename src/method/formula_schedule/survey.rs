//! One pass over all the values of a typed schedule.

use crate::field::limits;
use crate::math::Point;
use crate::text::{Message, message, number};

/// A value this far below 0, as a share of the largest so far, is a rounded 0, as in 0.1 − 0.1·T/T.
const ROUNDED_ZERO: f64 = 4.0 * f64::EPSILON;
/// Values that differ by less than this share are the same but for rounding.
pub(super) const SAME: f64 = 1e-12;
/// The outline has the lowest and the highest value in each of this many parts of the run.
const OUTLINE_PARTS: u32 = 100;

#[derive(Default)]
pub struct Survey {
    pub largest: f64,
    /// The first k with that value.
    pub largest_at: u32,
    pub mean: f64,
    /// The first k whose value is above an earlier one.
    pub first_rise: Option<u32>,
    pub first_zero: Option<u32>,
    pub(super) outline: Vec<Point>,
}

impl Survey {
    /// `values` has k = 1..=horizon in order. It refuses the first that cannot be a step size.
    pub(super) fn of(values: impl Iterator<Item = (u32, f64)>, horizon: u32) -> Result<Self, Message> {
        let (mut survey, mut smallest) = (Self::default(), f64::INFINITY);
        let part_length = horizon.div_ceil(OUTLINE_PARTS);
        let (mut part_end, mut low, mut high) = (part_length, Point::INFINITY, Point::NEG_INFINITY);
        for (k, value) in values {
            if !(-ROUNDED_ZERO * survey.largest..=limits::LARGEST_SCHEDULED).contains(&value) {
                return Err(refusal(k, value));
            }
            let point = Point::new(k.into(), value.max(0.0));
            if point.y > survey.largest {
                (survey.largest, survey.largest_at) = (point.y, k);
            }
            if point.y > smallest * (1.0 + SAME) {
                survey.first_rise.get_or_insert(k);
            }
            if point.y == 0.0 {
                survey.first_zero.get_or_insert(k);
            }
            smallest = smallest.min(point.y);
            survey.mean += point.y;
            low = if point.y < low.y { point } else { low };
            high = if point.y >= high.y { point } else { high };
            if k == part_end {
                survey.outline.extend(if low.x < high.x { [low, high] } else { [high, low] });
                (part_end, low, high) = (horizon.min(k + part_length), Point::INFINITY, Point::NEG_INFINITY);
            }
        }
        survey.mean /= f64::from(horizon);
        survey.outline.dedup();
        match survey.largest {
            0.0 => Err(message!("error-schedule-all-zero", steps = horizon)),
            largest if largest < limits::LARGEST_SCHEDULED.recip() => Err(message!("error-schedule-small")),
            _ => Ok(survey),
        }
    }
}

fn refusal(k: u32, value: f64) -> Message {
    // Without separators, so that it can be typed into the formula.
    let k = k.to_string();
    if value.is_nan() {
        message!("error-schedule-undefined", k = k)
    } else if value < 0.0 {
        message!("error-schedule-negative", k = k, value = number(value))
    } else {
        message!("error-schedule-large", k = k, value = number(value))
    }
}
