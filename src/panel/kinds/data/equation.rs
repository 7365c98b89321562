//! The best fit as an equation, in the table's own names and units.

use super::layout::{Kind, Layout};
use crate::math::Point;
use crate::problem::learning::Loss;
use crate::text::{exact, localized, rounded, superscript, text};

pub fn equation(layout: &Layout, w: Point) -> String {
    let [first, second, target] = &layout.columns;
    let slopes = w * target.unit / Point::new(first.unit, second.unit);
    let places = || {
        layout.shown().map(|row| Point::new(first.to_table(row.features.x), second.to_table(row.features.y)))
    };
    let (low, high) = (places().fold(Point::MAX, Point::min), places().fold(Point::MIN, Point::max));
    let mut constant = target.origin - slopes.dot(Point::new(first.origin, second.origin));
    let mut terms = vec![(slopes.x, first)];
    match layout.kind {
        Kind::Line { intercept } => constant += slopes.y * second.to_table(intercept),
        _ => terms.push((slopes.y, second)),
    }
    // Where large terms cancel, as with years, the equation needs more digits to predict as well.
    let (size, spread) =
        (slopes.abs().dot(low.abs().max(high.abs())) + constant.abs(), slopes.abs().dot(high - low));
    let digits =
        if spread > 1e-9 * size { 4 + libm::log10(size / spread).clamp(0.0, 9.0) as usize } else { 4 };

    let mut sum = if constant.abs() > 1e-12 * size { signed(constant, digits) } else { String::new() };
    for (slope, column) in terms {
        // A feature made from a word is named like `sex = male`.
        let name = if column.name.contains('=') { format!("[{}]", column.name) } else { column.name.clone() };
        sum += &match (sum.is_empty(), slope < 0.0) {
            (true, _) => format!("{} × {name}", signed(slope, digits)),
            (_, true) => format!(" − {} × {name}", signed(-slope, digits)),
            (_, false) => format!(" + {} × {name}", signed(slope, digits)),
        };
    }
    let class = || match layout.named_classes() {
        Some([_, positive]) => format!("{} = {positive}", target.name),
        None => format!("{} = +1", target.name),
    };
    match (layout.loss, layout.named_classes()) {
        (Loss::Squared, None) => format!("{} = {sum}", target.name),
        (Loss::Logistic, _) => text!("data-log-odds", class = class(), sum = sum),
        _ => text!("data-score", class = class(), sum = sum),
    }
}

fn signed(value: f64, digits: usize) -> String {
    let text = localized(exact(rounded(value + 0.0, digits)));
    match text.split_once('e') {
        Some((mantissa, exponent)) => format!("{mantissa}×10{}", superscript(exponent)),
        None => text,
    }
    .replace('-', "−")
}
