//! Rewrites text from NumPy, MATLAB, JavaScript, LaTeX and equation editors in the lexer's own spelling.

use crate::formula::FormulaError;
use crate::text::message;

/// LaTeX commands that have no plain spelling become private characters.
pub const FRACTION: char = '\u{e000}';
pub const NTH_ROOT: char = '\u{e001}';
pub const LEFT_BAR: char = '\u{e002}';
pub const RIGHT_BAR: char = '\u{e003}';

pub const LIBRARIES: [&str; 8] = ["np.", "numpy.", "jnp.", "math.", "torch.", "tf.", "sp.", "sympy."];
/// Commands that only set the typeface of their argument.
const TYPEFACES: [&str; 9] =
    ["mathrm", "mathbf", "mathit", "mathcal", "boldsymbol", "bm", "operatorname", "text", "vec"];

pub struct Rewritten {
    pub text: Vec<char>,
    /// Where each character of `text` begins in what was typed, and then where the last one ends.
    pub places: Vec<usize>,
}

pub fn rewritten(typed: &[char]) -> Result<Rewritten, FormulaError> {
    let mut source: Vec<char> = typed.iter().map(|&c| normalized(c)).collect();
    blank_dollars(&mut source);
    let (mut text, mut places, mut dropped_braces) = (Vec::new(), vec![0], Vec::new());
    let mut at = 0;
    while at < source.len() {
        let rest = &source[at..];
        let (length, replacement) = match rest {
            _ if dropped_braces.contains(&at) => (1, None),
            ['\\', ..] => command(&source, at, &mut dropped_braces)?,
            ['.', operator @ ('^' | '*' | '/'), ..] => (2, Some(*operator)),
            _ if begins(rest, "theta") => (5, Some('θ')),
            _ if begins(rest, "beta") => (4, Some('β')),
            _ => match LIBRARIES.iter().find(|prefix| begins(rest, prefix)) {
                Some(prefix) => (prefix.len(), None),
                None => (1, Some(rest[0])),
            },
        };
        at += length;
        if let Some(replacement) = replacement {
            text.push(replacement);
            places.push(at);
        }
    }
    while matches!(text.last(), Some(' ' | ';')) {
        text.pop();
    }
    Ok(Rewritten { text, places })
}

pub fn begins(text: &[char], prefix: &str) -> bool {
    prefix.chars().eq(text.iter().copied().take(prefix.chars().count()))
}

pub fn skip(text: &[char], from: usize, wanted: fn(char) -> bool) -> usize {
    from + text[from..].iter().take_while(|&&c| wanted(c)).count()
}

/// Dollar signs are skipped only where they stand on both sides of the formula.
fn blank_dollars(text: &mut [char]) {
    let is_margin = |c: &&char| matches!(c, '$' | ' ');
    let start = text.iter().take_while(is_margin).count();
    let end = text.len() - text[start..].iter().rev().take_while(is_margin).count();
    if text[..start].contains(&'$') && text[end..].contains(&'$') {
        text[..start].fill(' ');
        text[end..].fill(' ');
    }
}

/// How many characters the LaTeX command at `at` takes, and what stands for them.
fn command(
    text: &[char],
    at: usize,
    dropped_braces: &mut Vec<usize>,
) -> Result<(usize, Option<char>), FormulaError> {
    let end = skip(text, at + 1, |c| c.is_ascii_lowercase()).max(at + 2).min(text.len());
    let name: String = text[at + 1..end].iter().collect();
    let next = skip(text, end, |c| c == ' ');
    let (end, replacement) = match (name.as_str(), &text[next..]) {
        ("left" | "bigl" | "biggl", ['|', ..]) => (next + 1, Some(LEFT_BAR)),
        ("right" | "bigr" | "biggr", ['|', ..]) => (next + 1, Some(RIGHT_BAR)),
        ("lvert", _) => (end, Some(LEFT_BAR)),
        ("rvert", _) => (end, Some(RIGHT_BAR)),
        ("vert", _) => (end, Some('|')),
        ("left" | "right" | "big" | "bigl" | "bigr" | "bigg" | "biggl" | "biggr" | "!", _) => (end, None),
        ("," | ";" | ":" | " " | "quad" | "qquad" | "displaystyle" | "(" | ")" | "[" | "]", _) => {
            (end, Some(' '))
        }
        ("{" | "}", _) => (end, Some(text[at + 1])),
        ("cdot" | "times", _) => (end, Some('*')),
        ("div", _) => (end, Some('/')),
        ("frac" | "dfrac" | "tfrac", _) => (end, Some(FRACTION)),
        ("sqrt", ['[', ..]) => (next, Some(NTH_ROOT)),
        // After a digit, a plain e could begin an exponent.
        ("mathrm" | "text", ['{', 'e', '}', ..]) => (next + 3, Some('ℯ')),
        (name, ['{', inside @ ..]) if TYPEFACES.contains(&name) && inside.contains(&'}') => {
            let length = inside.iter().take_while(|&&c| c != '}').count();
            if inside[..length].contains(&'{') {
                (end, None)
            } else {
                dropped_braces.push(next + 1 + length);
                (next + 1, None)
            }
        }
        (name, _) if matches!(name, "pi" | "theta" | "beta") || super::lexer::is_function(name) => {
            (at + 1, None)
        }
        ("|", _) => return Err(FormulaError::new(at, end, message!("formula-norm"))),
        _ => return Err(FormulaError::new(at, end, message!("formula-unknown-command", name = name))),
    };
    Ok((end - at, replacement))
}

pub fn normalized(c: char) -> char {
    match c {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '·' | '⋅' | '∙' | '•' | '×' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '∣' => '|',
        'ˆ' => '^',
        // Equation editors paste italic letters, and East Asian keyboards type full-width ones.
        '𝜋' => 'π',
        '𝜃' | 'ϑ' | 'Θ' => 'θ',
        '𝛽' => 'β',
        '𝑎'..='𝑧' => char::from(b'a' + (c as u32 - '𝑎' as u32) as u8),
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8).to_ascii_lowercase(),
        '\u{200b}' | '\u{feff}' | '\u{2061}' | '\u{2062}' => ' ',
        c if c.is_whitespace() => ' ',
        c => c.to_ascii_lowercase(),
    }
}
