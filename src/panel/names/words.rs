//! One setting in a few characters, such as "η = 0.03" or "batch 16". It reads JSON, so it fits every kind of method.

use crate::text::{exact, listed, localized, number, text};
use serde_json::Value;

/// Characters of a formula or of a line of a typed rule.
const LONGEST_TEXT: usize = 22;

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
        Value::String(lines) => shortened(own_line(lines, others)),
        Value::Array(items) => {
            format!("({})", listed(items.iter().map(|item| written(item, &[], print)).collect()))
        }
        Value::Object(_) => schedule(value, print),
        Value::Bool(_) | Value::Null => value.to_string(),
    }
}

/// The first line of a text that one of the other texts lacks.
fn own_line<'a>(lines: &'a str, others: &[&Value]) -> &'a str {
    let lacks = |other: &str, line: &str| other.lines().all(|theirs| theirs.trim() != line);
    let others: Vec<_> = others.iter().filter_map(|other| other.as_str()).collect();
    let lines = lines.lines().map(str::trim).filter(|line| !line.is_empty());
    let own = lines.clone().find(|line| others.iter().any(|other| lacks(other, line)));
    own.or(lines.clone().next_back()).unwrap_or_default()
}

fn shortened(text: &str) -> String {
    let text = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let text = text.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if text.chars().count() <= LONGEST_TEXT {
        return text;
    }
    text.chars().take(LONGEST_TEXT - 1).chain(['…']).collect()
}

/// Step sizes as a formula in t.
fn schedule(step: &Value, print: Printer) -> String {
    let given = |field: &str| step[field].as_f64();
    let scaled = |formula: String| match given("c").or(given("factor")).filter(|&factor| factor != 1.0) {
        Some(factor) => format!("{}·({formula})", print(factor)),
        None => formula,
    };
    if let Some(formula) = step["formula"].as_str() {
        return scaled(shortened(formula));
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
