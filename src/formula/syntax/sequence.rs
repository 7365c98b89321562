//! The variables of a sequence: k or t for the step, and T for the number of steps.

use super::Symbol;
use super::heading::heading;
use super::lexer::{self, Kind, Lexed, Renamed, Token, stray};
use super::paste::skip;
use super::variables::{Mention, Name};
use crate::formula::FormulaError;

pub fn tokens(typed: &[char]) -> Result<Vec<Token>, FormulaError> {
    let (mut tokens, _) = lexer::tokens(typed, cut)?;
    // The lexer sees only small letters, so the typed text tells T from t.
    for token in tokens.iter_mut().filter(|token| token.kind == Kind::Symbol(Symbol::X)) {
        let is_horizon = matches!(typed[token.end - 1], 'T' | 'Ｔ');
        token.kind = Kind::Symbol(if is_horizon { Symbol::Horizon } else { Symbol::Step });
    }
    Ok(tokens)
}

fn cut(text: &[char]) -> Lexed {
    let body = heading(text)?.body;
    // `eta = …` is a heading, but `T = 100` tries to set a variable.
    let first = skip(text, 0, |c| c == ' ');
    let sets_variable = matches!(text.get(first), Some('k' | 't'))
        && text.get(skip(text, first + 1, |c| c == ' ')..body.start) == Some(&['=']);
    if sets_variable {
        return Err(stray('=', body.start - 1));
    }
    let variable_at = |start: usize| {
        matches!(text[start], 'k' | 't').then_some(Mention { name: Name::Letter('k'), start, end: start + 1 })
    };
    let (tokens, _) = lexer::tokenize(&text[..body.end], body.start, &variable_at)?;
    Ok((tokens, Renamed::new()))
}
