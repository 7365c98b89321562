//! Numbers as people read them.

use super::localized;

/// Reads a number written as in JSON. With `str::parse` beside it, WebAssembly would carry two readers' tables.
pub fn read(text: &str) -> Option<f64> {
    serde_json::from_str::<serde_json::Value>(text).ok()?.as_f64()
}

/// The shortest digits that read back exactly. For the same reason, this is not JSON's printer.
pub fn exact(value: f64) -> String {
    format!("{value:?}").trim_end_matches(".0").into()
}

/// The value, rounded to this many significant digits.
pub fn rounded(value: f64, digits: usize) -> f64 {
    read(&format!("{value:.*e}", digits - 1)).unwrap_or(value)
}

/// Three significant digits: 0.0125, 1,024 or 2.5×10⁻⁷.
pub fn number(value: f64) -> String {
    with_digits(value, 3)
}

/// Like `number`, with as many more digits as it takes to show a difference of `spacing`.
pub fn number_to(value: f64, spacing: f64) -> String {
    let decade = |size: f64| (libm::log10(size.abs()) + 1e-12).floor();
    with_digits(value, (decade(value) - decade(spacing) + 1.0).clamp(3.0, 16.0) as usize)
}

fn with_digits(value: f64, digits: usize) -> String {
    let text = match value.abs() {
        size if size.is_nan() => return "–".into(),
        f64::INFINITY => "∞".into(),
        0.0 => return "0".into(),
        size if (1e-4..1e6).contains(&size) => {
            let whole_digits = libm::log10(size).floor() as usize + 1;
            let size = rounded(size, digits.max(whole_digits));
            let decimals = size.to_string().split_once('.').map(|(_, decimals)| format!(".{decimals}"));
            grouped(size as u64) + &decimals.unwrap_or_default()
        }
        size => {
            let scientific = format!("{size:.*e}", digits - 1);
            let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
            match digits.trim_end_matches('0').trim_end_matches('.') {
                "1" => format!("10{}", superscript(exponent)),
                digits => format!("{digits}×10{}", superscript(exponent)),
            }
        }
    };
    localized(if value < 0.0 { format!("−{text}") } else { text })
}

/// A whole number with thousands separators.
pub fn count(value: u64) -> String {
    localized(grouped(value))
}

fn grouped(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

pub fn percent(share: f64) -> String {
    number(100.0 * share) + &localized("%")
}

/// 1 − δ as a percentage, with as many digits as it takes not to read 100%.
pub fn confidence(delta: f64) -> String {
    if delta < 1e-6 {
        format!("1−{}", number(delta))
    } else {
        localized(format!("{}%", rounded(100.0 - 100.0 * rounded(delta, 2), 9)))
    }
}

pub fn superscript(text: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    text.chars().map(|symbol| symbol.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well_at_every_size() {
        let texts =
            [0.0, 0.012_345, -1.5, 999.9, 12_345.6, 2.5e-7, 1e-9, 9.999e11, f64::INFINITY].map(number);
        assert_eq!(texts, ["0", "0.0123", "−1.5", "1,000", "12,346", "2.5×10⁻⁷", "10⁻⁹", "10¹²", "∞"]);
        assert_eq!([0.05, 0.0001].map(confidence), ["95%", "99.99%"]);
    }
}
