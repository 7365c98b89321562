//! Cuts text into tokens, and folds the many spellings of each into one.

use super::{Function, Symbol};
use crate::formula::FormulaError;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f64),
    Superscript(f64),
    Symbol(Symbol),
    Function(Function),
    Plus,
    Minus,
    Times,
    Over,
    Caret,
    Bar,
    Comma,
    /// Holds the bracket that closes it.
    Open(char),
    Close(char),
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The last token is always `End`.
pub fn tokens(typed: &[char]) -> Result<Vec<Token>, FormulaError> {
    let text: Vec<char> = typed.iter().map(|&c| folded(c)).collect();
    let mut tokens = Vec::new();
    let mut start = heading_length(&text)?;
    while start < text.len() {
        let (kind, end) = match text[start] {
            ' ' => {
                start += 1;
                continue;
            }
            '0'..='9' | '.' => number(&text, start)?,
            'a'..='z' => name(&text, start)?,
            '*' if text.get(start + 1) == Some(&'*') => (Kind::Caret, start + 2),
            c if c == '⁻' || SUPERSCRIPTS.contains(&c) => superscript(&text, start)?,
            c => (sign(c).ok_or_else(|| stray(typed[start], start))?, start + 1),
        };
        tokens.push(Token { kind, start, end });
        start = end;
    }
    tokens.push(Token { kind: Kind::End, start, end: start });
    Ok(tokens)
}

fn folded(c: char) -> char {
    match c {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '·' | '⋅' | '∙' | '•' | '×' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '∣' => '|',
        'ˆ' => '^',
        // Equation editors paste italic letters, and East Asian keyboards type full-width ones.
        '𝜋' => 'π',
        '𝑎'..='𝑧' => char::from(b'a' + (c as u32 - '𝑎' as u32) as u8),
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8).to_ascii_lowercase(),
        '\u{200b}' | '\u{feff}' | '\u{2061}' | '\u{2062}' => ' ',
        c if c.is_whitespace() => ' ',
        c => c.to_ascii_lowercase(),
    }
}

/// The length of a leading `f(x, y) =` or `z =`.
fn heading_length(text: &[char]) -> Result<usize, FormulaError> {
    let Some(equals) = text.iter().position(|&c| c == '=') else { return Ok(0) };
    let heading: String = text[..equals].iter().filter(|&&c| c != ' ').collect();
    let arguments = heading.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let name = &heading[..heading.len() - arguments.len()];
    let is_new_name = !name.is_empty() && self::name(text, skip(text, 0, |c| c == ' ')).is_err();
    if is_new_name && matches!(arguments.trim_end_matches(':'), "" | "(x,y)" | "(x)" | "(y)") {
        Ok(equals + 1)
    } else {
        Err(stray('=', equals))
    }
}

fn skip(text: &[char], from: usize, wanted: fn(char) -> bool) -> usize {
    from + text[from..].iter().take_while(|&&c| wanted(c)).count()
}

fn number(text: &[char], start: usize) -> Result<(Kind, usize), FormulaError> {
    let mut end = skip(text, start, |c| c.is_ascii_digit() || c == '.');
    // Without digits after it, the e is Euler's number.
    if let ['e', '+' | '-', '0'..='9', ..] | ['e', '0'..='9', ..] = text[end..] {
        end = skip(text, end + 2, |c| c.is_ascii_digit() || c == '.');
    }
    let digits: String = text[start..end].iter().collect();
    let problem = match as_json(&digits).map(|json| crate::format::read(&json)) {
        Some(Some(value)) => return Ok((Kind::Number(value), end)),
        Some(None) => "is too large: numbers end near 1e308",
        None => "is not a number: write one like 0.5 or 1e-3, and * to multiply",
    };
    Err(FormulaError::new(start, end, format!("\"{digits}\" {problem}")))
}

/// JSON has no .5, 5. or 05, so these gain or lose a zero. None if a point is stray.
fn as_json(digits: &str) -> Option<String> {
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let stray_point = mantissa == "." || fraction.contains('.') || exponent.contains('.');
    (!stray_point).then(|| format!("{:0>1}.{fraction:0<1}e{exponent}", whole.trim_start_matches('0')))
}

fn superscript(text: &[char], start: usize) -> Result<(Kind, usize), FormulaError> {
    let negative = text[start] == '⁻';
    let first = start + usize::from(negative);
    let digits = text[first..].iter().map_while(|c| SUPERSCRIPTS.iter().position(|digit| digit == c));
    let (value, end) =
        digits.fold((0.0, first), |(value, end), digit| (10.0 * value + digit as f64, end + 1));
    if end == first || !value.is_finite() {
        return Err(FormulaError::new(start, end, "this exponent cannot be read: write one like x^-2"));
    }
    Ok((Kind::Superscript(if negative { -value } else { value }), end))
}

/// The first name in a run of letters such as `xsiny`.
fn name(text: &[char], start: usize) -> Result<(Kind, usize), FormulaError> {
    let functions = Function::NAMES.iter().map(|&(name, function)| (name, Kind::Function(function)));
    let symbols = Symbol::ALL.iter().map(|&symbol| (symbol.name(), Kind::Symbol(symbol)));
    let begins = |name: &str| name.chars().eq(text[start..].iter().copied().take(name.len()));
    if let Some((name, kind)) = functions.chain(symbols).find(|(name, _)| begins(name)) {
        return Ok((kind, start + name.len()));
    }
    let first = start - text[..start].iter().rev().take_while(|c| c.is_ascii_lowercase()).count();
    let end = skip(text, start, |c| c.is_ascii_lowercase());
    let word: String = text[first..end].iter().collect();
    let known = "x, y, pi, e, abs, max, min, sqrt, exp, log, ln, sin, cos, tan, sinh, cosh and tanh";
    Err(FormulaError::new(first, end, format!("\"{word}\" is unknown: the names are {known}")))
}

fn sign(c: char) -> Option<Kind> {
    Some(match c {
        '+' => Kind::Plus,
        '-' => Kind::Minus,
        '*' => Kind::Times,
        '/' => Kind::Over,
        '^' => Kind::Caret,
        '|' => Kind::Bar,
        ',' => Kind::Comma,
        '(' => Kind::Open(')'),
        '[' => Kind::Open(']'),
        '{' => Kind::Open('}'),
        ')' | ']' | '}' => Kind::Close(c),
        'π' => Kind::Symbol(Symbol::Pi),
        '√' => Kind::Function(Function::Sqrt),
        '½' => Kind::Number(0.5),
        '¼' => Kind::Number(0.25),
        '¾' => Kind::Number(0.75),
        _ => return None,
    })
}

fn stray(c: char, at: usize) -> FormulaError {
    let fix = match c {
        '=' => "write only the right-hand side of F(x, y) = …",
        '\\' => "write plain text, like sqrt(x)/2, rather than TeX",
        '_' | '₀'..='₉' => "the variables are x and y, and a logarithm to base 2 is log(x)/log(2)",
        ';' => "separate arguments with a comma",
        '<' | '>' | '≤' | '≥' => "write cases with max, min or abs",
        _ => "the operators are + - * / and ^",
    };
    FormulaError::new(at, at + 1, format!("\"{c}\" cannot be used here: {fix}"))
}
