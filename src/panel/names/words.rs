//! One setting in a few characters, such as "η = 0.03" or "batch 16". It reads JSON, so it fits every kind of method.

use crate::text::{exact, listed, localized, number, text};
use serde_json::Value;

/// Characters of a formula or of a line of a typed rule.
const LONGEST_TEXT: usize = 22;
/// Characters that are shown from the first one in which two texts differ.
const AFTER_DIFFERENCE: usize = 6;

type Printer = fn(f64) -> String;

/// `others` are the values of this field that it must be told from. None if the field is not set.
pub(super) fn setting(field: &str, value: &Value, others: &[&Value]) -> Option<String> {
    let rounded = |value| written(value, others, number);
    let needs_all_digits = others.iter().any(|&other| other != value && rounded(other) == rounded(value));
    let words = match (field, value) {
        (_, Value::Null) => return None,
        ("average" | "mask", Value::String(option)) => text!(format!("field-{field}.{option}")),
        _ => written(value, others, if needs_all_digits { |value| localized(exact(value)) } else { number }),
    };
    let name = field.rsplit('-').next().unwrap_or(field);
    Some(text!("setting", field = field, name = name, value = words))
}

fn written(value: &Value, others: &[&Value], print: Printer) -> String {
    match value {
        Value::Number(value) => print(value.as_f64().unwrap_or_default()),
        Value::String(lines) => excerpt(lines, others.iter().copied()),
        Value::Array(items) => {
            format!("({})", listed(items.iter().map(|item| written(item, &[], print)).collect()))
        }
        Value::Object(_) => schedule(value, others, print),
        Value::Bool(_) | Value::Null => value.to_string(),
    }
}

/// The part of a text that tells it from the others: its first line that one of them lacks, or a piece of that line.
fn excerpt<'a>(text: &str, others: impl Iterator<Item = &'a Value>) -> String {
    let lines_of = |text: &str| -> Vec<Vec<char>> {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        lines
            .filter(|line| !line.is_empty())
            .map(|line| line.chars().filter(|symbol| !symbol.is_control()).collect())
            .collect()
    };
    let (lines, others) =
        (lines_of(text), others.filter_map(Value::as_str).map(lines_of).collect::<Vec<_>>());
    let own = lines.iter().find(|line| others.iter().any(|other| !other.contains(line)));
    let Some(line) = own.or(lines.last()) else { return String::new() };
    let shared = |other: &Vec<char>| line.iter().zip(other).take_while(|(a, b)| a == b).count();
    let first_difference =
        others.iter().flatten().filter(|&other| other != line).map(shared).max().unwrap_or(0);
    // The piece starts at the beginning, unless the difference would then be cut off.
    let start = (first_difference + AFTER_DIFFERENCE).min(line.len()).saturating_sub(LONGEST_TEXT);
    let end = line.len().min(start + LONGEST_TEXT);
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(start > 0), String::from_iter(&line[start..end]).trim(), dots(end < line.len()))
}

/// Step sizes as a formula in t.
fn schedule(step: &Value, others: &[&Value], print: Printer) -> String {
    let given = |field: &str| step[field].as_f64();
    let scaled = |formula: String| match given("c").or(given("factor")).filter(|&factor| factor != 1.0) {
        Some(factor) => format!("{}·({formula})", print(factor)),
        None => formula,
    };
    if let Some(formula) = step["formula"].as_str() {
        return scaled(excerpt(formula, others.iter().map(|other| &other["formula"])));
    }
    if let Some(rule) = step["rule"].as_str() {
        let lambda = given("lambda").map_or("λ".into(), print);
        return scaled(text!("setting-rule", rule = rule, lambda = lambda));
    }
    let [c, alpha, shift] = ["c", "alpha", "shift"].map(|field| given(field).unwrap_or_default());
    let time = if shift == 0.0 { "t".into() } else { format!("(t+{})", print(shift)) };
    match alpha {
        0.0 => print(c),
        0.5 => format!("{}/√{time}", print(c)),
        1.0 => format!("{}/{time}", print(c)),
        _ => format!("{}/{time}^{}", print(c), print(alpha)),
    }
}
