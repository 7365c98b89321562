//! Cuts text into tokens.

use super::heading::{Heading, heading};
use super::paste::{self, Rewritten, begins, skip};
use super::shorthand::Shorthand;
use super::variables::{self, Mention, Name};
use super::{Function, Symbol};
use crate::formula::FormulaError;
use crate::text::message;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f64),
    Superscript(f64),
    Symbol(Symbol),
    /// A place in `Cursor::names`.
    Name(usize),
    Function(Function),
    Shorthand(Shorthand),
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

pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The user's own name for each variable that is not called x or y, with the letter that stands for it.
pub type Renamed = Vec<(String, &'static str)>;

pub type Lexed = Result<(Vec<Token>, Renamed), FormulaError>;

/// The last token is always `End`. Places count the characters of `typed`. `cut` gets the text in the lexer's own spelling.
pub fn tokens(typed: &[char], cut: fn(&[char]) -> Lexed) -> Lexed {
    let Rewritten { text, places } = paste::rewritten(typed)?;
    let (mut tokens, renamed) = cut(&text)
        .map_err(|error| FormulaError::new(places[error.start], places[error.end], error.message))?;
    for token in &mut tokens {
        (token.start, token.end) = (places[token.start], places[token.end]);
    }
    Ok((tokens, renamed))
}

/// Cuts a function of two variables, whatever their names.
pub fn named_tokens(text: &[char]) -> Lexed {
    let heading = heading(text)?;
    let text = &text[..heading.body.end];
    let (mut tokens, mut mentions) = tokenize_function(text, &heading, false)?;
    if variables::are_products(text, &mentions) {
        (tokens, mentions) = tokenize_function(text, &heading, true)?;
    }
    let symbols = variables::resolve(text, &mentions)?;
    let slots = tokens.iter_mut().filter(|token| token.kind == Kind::Symbol(Symbol::X));
    slots.zip(&symbols).for_each(|(token, &symbol)| token.kind = Kind::Symbol(symbol));
    let own_name = |symbol: Symbol| {
        let mention = mentions[symbols.iter().position(|&each| each == symbol)?];
        let name: String = text[mention.start..mention.end].iter().collect();
        (name != symbol.name()).then_some((name, symbol.name()))
    };
    let renamed: Renamed = [Symbol::X, Symbol::Y].into_iter().filter_map(own_name).collect();
    match heading.assigns_y {
        Some(sign) if renamed.is_empty() => Err(stray('=', sign)),
        _ => Ok((tokens, renamed)),
    }
}

fn tokenize_function(
    text: &[char],
    heading: &Heading,
    products: bool,
) -> Result<(Vec<Token>, Vec<Mention>), FormulaError> {
    let variable_at = |at| parameter(text, at, heading).or_else(|| variables::mention(text, at, products));
    tokenize(text, heading.body.start, &variable_at)
}

/// Every variable becomes the symbol X for now, and has a mention.
pub fn tokenize(
    text: &[char],
    mut start: usize,
    variable_at: &dyn Fn(usize) -> Option<Mention>,
) -> Result<(Vec<Token>, Vec<Mention>), FormulaError> {
    let (mut tokens, mut mentions) = (Vec::<Token>::new(), Vec::new());
    while start < text.len() {
        let word = known_word(text, start);
        let variable = variable_at(start).filter(|mention| word.is_none_or(|(_, end)| mention.end >= end));
        let (kind, end) = match (text[start], variable, word) {
            (' ', ..) => {
                start += 1;
                continue;
            }
            (_, Some(mention), _) => {
                mentions.push(mention);
                (Kind::Symbol(Symbol::X), mention.end)
            }
            (_, _, Some(word)) => word,
            (digit @ '0'..='9', ..) if awaits_fraction_part(&tokens) => {
                (Kind::Number((digit as u8 - b'0').into()), start + 1)
            }
            ('0'..='9' | '.', ..) => number(text, start)?,
            ('a'..='z', ..) => return Err(unknown_word(text, start)),
            ('*', ..) if text.get(start + 1) == Some(&'*') => (Kind::Caret, start + 2),
            (c, ..) if c == '⁻' || SUPERSCRIPTS.contains(&c) => superscript(text, start)?,
            (c, ..) => (sign(c).ok_or_else(|| stray(c, start))?, start + 1),
        };
        tokens.push(Token { kind, start, end });
        start = end;
    }
    tokens.push(Token { kind: Kind::End, start, end: start });
    Ok((tokens, mentions))
}

/// In \frac12 each digit is an argument of its own.
fn awaits_fraction_part(tokens: &[Token]) -> bool {
    let is_fraction = |token: &Token| token.kind == Kind::Shorthand(Shorthand::Fraction);
    match tokens {
        [.., before, Token { kind: Kind::Number(_), .. }] => is_fraction(before),
        _ => tokens.last().is_some_and(is_fraction),
    }
}

fn parameter(text: &[char], start: usize, heading: &Heading) -> Option<Mention> {
    let named = heading.parameters.iter().zip([Symbol::X, Symbol::Y]);
    let (name, symbol) =
        named.filter(|(name, _)| begins(&text[start..], name)).max_by_key(|(name, _)| name.len())?;
    Some(Mention { name: Name::Parameter(symbol), start, end: start + name.chars().count() })
}

pub fn number(text: &[char], start: usize) -> Result<(Kind, usize), FormulaError> {
    let mut end = skip(text, start, |c| c.is_ascii_digit() || c == '.');
    // Without digits after it, the e is Euler's number.
    if let ['e', '+' | '-', '0'..='9', ..] | ['e', '0'..='9', ..] = text[end..] {
        end = skip(text, end + 2, |c| c.is_ascii_digit() || c == '.');
    }
    let digits: String = text[start..end].iter().collect();
    let message = match as_json(&digits).map(|json| crate::text::read(&json)) {
        Some(Some(value)) => return Ok((Kind::Number(value), end)),
        Some(None) => message!("formula-number-too-large", digits = digits),
        None => message!("formula-not-a-number", digits = digits),
    };
    Err(FormulaError::new(start, end, message))
}

/// JSON has no .5, 5. or 05, so these gain or lose a zero. None if a point is stray.
fn as_json(digits: &str) -> Option<String> {
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let stray_point = mantissa == "." || fraction.contains('.') || exponent.contains('.');
    (!stray_point).then(|| format!("{:0>1}.{fraction:0<1}e{exponent}", whole.trim_start_matches('0')))
}

pub fn superscript(text: &[char], start: usize) -> Result<(Kind, usize), FormulaError> {
    let negative = text[start] == '⁻';
    let first = start + usize::from(negative);
    let digits = text[first..].iter().map_while(|c| SUPERSCRIPTS.iter().position(|digit| digit == c));
    let (value, end) =
        digits.fold((0.0, first), |(value, end), digit| (10.0 * value + digit as f64, end + 1));
    if end == first || !value.is_finite() {
        return Err(FormulaError::new(start, end, message!("formula-bad-exponent")));
    }
    Ok((Kind::Superscript(if negative { -value } else { value }), end))
}

/// The longest function or constant that begins a run of letters such as `sinhx`, and where it ends.
fn known_word(text: &[char], start: usize) -> Option<(Kind, usize)> {
    let rest = &text[start..];
    let functions = Function::NAMES.map(|(name, function)| (name, Kind::Function(function)));
    let constants = [Symbol::Pi, Symbol::E].map(|symbol| (symbol.name(), Kind::Symbol(symbol)));
    // Without a bracket, log2x may be the logarithm of 2x.
    let shorthands = Shorthand::NAMES
        .into_iter()
        .filter(|(name, _)| !name.starts_with("log") || rest.get(name.len()) == Some(&'('))
        .map(|(name, shorthand)| (name, Kind::Shorthand(shorthand)));
    let words = functions.into_iter().chain(constants).chain(shorthands);
    words
        .filter(|(name, _)| begins(rest, name))
        .map(|(name, kind)| (kind, start + name.len()))
        .max_by_key(|word| word.1)
}

pub fn is_function(name: &str) -> bool {
    Function::NAMES.iter().any(|(known, _)| *known == name)
}

/// Whether a name such as `xy` or `sinx` is a piece of a formula in x and y.
pub fn is_expression(name: &str) -> bool {
    let text: Vec<char> = name.chars().collect();
    tokenize_function(&text, &Heading::default(), true).is_ok_and(|(_, mentions)| {
        mentions.iter().all(|mention| matches!(mention.name, Name::Letter('x' | 'y')))
    })
}

fn unknown_word(text: &[char], start: usize) -> FormulaError {
    let first = start - text[..start].iter().rev().take_while(|c| c.is_ascii_lowercase()).count();
    let end = skip(text, start, |c| c.is_ascii_lowercase());
    let word: String = text[first..end].iter().collect();
    FormulaError::new(first, end, message!("formula-unknown-name", name = word))
}

pub fn sign(c: char) -> Option<Kind> {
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
        paste::LEFT_BAR => Kind::Open('|'),
        paste::RIGHT_BAR => Kind::Close('|'),
        paste::FRACTION => Kind::Shorthand(Shorthand::Fraction),
        paste::NTH_ROOT => Kind::Shorthand(Shorthand::NthRoot),
        'ℯ' => Kind::Symbol(Symbol::E),
        'π' => Kind::Symbol(Symbol::Pi),
        '√' => Kind::Function(Function::Sqrt),
        '½' => Kind::Number(0.5),
        '¼' => Kind::Number(0.25),
        '¾' => Kind::Number(0.75),
        _ => return None,
    })
}

pub fn stray(c: char, at: usize) -> FormulaError {
    let id = match c {
        '=' => "formula-stray-equals",
        '_' | '₀'..='₉' => "formula-stray-subscript",
        ';' => "formula-stray-semicolon",
        '<' | '>' | '≤' | '≥' => "formula-stray-comparison",
        _ => "formula-stray-character",
    };
    FormulaError::new(at, at + 1, message!(id, character = c.to_string()))
}
