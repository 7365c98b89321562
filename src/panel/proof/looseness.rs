//! Says in words which lines of a proof make its bound loose.

use super::ProofLine;
use super::values::{Values, are_exact, ratio};
use crate::panel::Caption;
use crate::text::{number, rounded, text};
use crate::theory::{Kind, LastReason, Line};

/// A line is named if it costs this much.
const LARGE: f64 = 1.5;
/// A factor nearer to 1 than this is written as 1.
const VISIBLE: f64 = 1.05;

/// Two digits, as on a card.
pub(super) fn factor_text(factor: f64) -> String {
    number(rounded(factor, 2))
}

pub(super) fn sentences(values: &Values, lines: &[ProofLine]) -> String {
    let (Some(_), [first, .., last]) = (values.present(), lines) else { return String::new() };
    if !values.theorem.holds(&values.context.focus().setting) {
        return if first.value.is_some() { text!("chain-withheld") } else { String::new() };
    }
    let measured = values.measured().to_string();
    let Some(ratio) = ratio(lines) else {
        return match (first.value, last.value) {
            (Some(0.0), Some(bound)) => text!("chain-zero", bound = number(bound), measured = measured),
            _ => text!("chain-no-ratio", measured = measured),
        };
    };
    let factors =
        || values.theorem.chain.iter().zip(lines).filter_map(|(&line, value)| Some((line, value.factor?)));
    let least = if factors().any(|(_, factor)| factor >= LARGE) { LARGE } else { VISIBLE };
    let named: Vec<_> = factors().filter(|&(_, factor)| factor >= least).collect();
    let (main, rest) = match list(&named) {
        Some(costs) => {
            let rest = match ratio / named.iter().map(|(_, factor)| factor).product::<f64>() {
                rest if rest >= VISIBLE => Some(text!("chain-rest-costs", factor = factor_text(rest))),
                rest if 1.0 / rest >= VISIBLE => {
                    Some(text!("chain-rest-gains", factor = factor_text(1.0 / rest)))
                }
                _ => None,
            };
            (text!("chain-ratio-split", ratio = factor_text(ratio), measured = measured, costs = costs), rest)
        }
        None => (text!("chain-ratio", ratio = factor_text(ratio), measured = measured), None),
    };
    let falls = !are_exact(values.theorem)
        && factors().any(|(line, factor)| !line.is_sure() && 1.0 / factor >= VISIBLE);
    let why = if values.theorem.kind == Kind::Mean { "chain-falls-in-mean" } else { "chain-falls-by-chance" };
    Caption::of([Some(main), rest, falls.then(|| text!(why))]).text
}

/// "Jensen costs 13×, convexity 2× and telescoping 14×".
fn list(costs: &[(Line, f64)]) -> Option<String> {
    let items = costs.iter().enumerate().map(|(place, &(line, factor))| {
        let id = if place == 0 { "chain-first-cost" } else { "chain-next-cost" };
        (place, text!(id, name = reason(line), factor = factor_text(factor)))
    });
    let joined = items.reduce(|(_, earlier), (place, next)| match place + 1 == costs.len() {
        true => (place, text!("chain-list-end", earlier = earlier, last = next)),
        false => (place, text!("chain-list", earlier = earlier, next = next)),
    });
    joined.map(|(_, text)| text)
}

fn reason(line: Line) -> String {
    match line {
        Line::Bound(LastReason::SecondMoment) => text!("chain-second-moment"),
        Line::Bound(LastReason::TailBound) => text!("chain-tail-bound"),
        Line::Bound(LastReason::Induction) => text!("chain-induction"),
        Line::Bound(LastReason::Own(id)) => text!(id),
        _ => text!(format!("chain-{}", line.id())),
    }
}
