//! Recursive descent, one function for each level of precedence.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = signed (("*" | "/") signed | power)*
//! signed  = ("+" | "-")* power
//! power   = atom (superscript | "^" signed)?
//! atom    = number | symbol | call | shorthand | "(" sum ")" | "|" sum "|"
//! ```

use super::call::call;
use super::cursor::{Cursor, Parsed};
use super::lexer::{Kind, Renamed, Token, named_tokens, tokens};
use super::shorthand::expanded;
use super::{Expression, Function, Operand, sequence};
use crate::formula::{FormulaError, MAX_CHARACTERS};
use crate::text::message;

pub fn parse(text: &str) -> Parsed<(Expression, Renamed)> {
    let (tokens, renamed) = tokens(&characters(text)?, named_tokens)?;
    Ok((whole(tokens)?, renamed))
}

/// Reads a formula in k and T.
pub fn parse_sequence(text: &str) -> Parsed {
    whole(sequence::tokens(&characters(text)?)?)
}

fn characters(text: &str) -> Parsed<Vec<char>> {
    let characters: Vec<char> = text.chars().take(MAX_CHARACTERS + 1).collect();
    if characters.len() > MAX_CHARACTERS {
        let message = message!("formula-too-long", max = MAX_CHARACTERS);
        return Err(FormulaError::new(MAX_CHARACTERS, text.chars().count(), message));
    }
    Ok(characters)
}

fn whole(tokens: Vec<Token>) -> Parsed {
    let mut cursor = Cursor::new(tokens);
    let first = cursor.peek();
    let expression = sum(&mut cursor)?;
    cursor.close(first)?;
    Ok(expression)
}

pub fn sum(cursor: &mut Cursor) -> Parsed {
    let mut terms = vec![Operand::direct(product(cursor)?)];
    while matches!(cursor.peek().kind, Kind::Plus | Kind::Minus) {
        let inverted = cursor.take().kind == Kind::Minus;
        terms.push(Operand { inverted, expression: product(cursor)? });
    }
    Ok(Expression::list(Expression::Sum, terms))
}

fn product(cursor: &mut Cursor) -> Parsed {
    let first = cursor.peek();
    let mut factors = vec![Operand::direct(signed(cursor)?)];
    let mut follows_bars = false;
    loop {
        follows_bars |= cursor.previous().kind == Kind::Bar;
        if matches!(cursor.peek().kind, Kind::Times | Kind::Over) {
            let inverted = cursor.take().kind == Kind::Over;
            factors.push(Operand { inverted, expression: signed(cursor)? });
        } else if cursor.at_unsigned_factor() {
            check_unsigned_factor(cursor, first, &factors[factors.len() - 1], follows_bars)?;
            factors.push(Operand::direct(power(cursor)?));
        } else {
            return Ok(Expression::list(Expression::Product, factors));
        }
    }
}

fn check_unsigned_factor(cursor: &Cursor, first: Token, last: &Operand, follows_bars: bool) -> Parsed<()> {
    // In "1/2 x" the space ends the fraction.
    let fraction_ended = matches!(last.expression, Expression::Number(_)) && !cursor.touches();
    match (cursor.peek().kind, cursor.after_next()) {
        (Kind::Number(_), _) => {
            Err(cursor.error_from(cursor.previous(), message!("formula-operator-missing")))
        }
        (Kind::Bar, Kind::Plus | Kind::Minus) if follows_bars => {
            Err(cursor.error_from(first, message!("formula-ambiguous-bars")))
        }
        _ if last.inverted && !fraction_ended => {
            Err(cursor.error_from(first, message!("formula-ambiguous-fraction")))
        }
        _ => Ok(()),
    }
}

/// Takes a run of signs, and tells whether they make a minus.
pub fn signs(cursor: &mut Cursor) -> bool {
    let mut negative = false;
    while matches!(cursor.peek().kind, Kind::Plus | Kind::Minus) {
        negative ^= cursor.take().kind == Kind::Minus;
    }
    negative
}

fn signed(cursor: &mut Cursor) -> Parsed {
    let negative = signs(cursor);
    Ok(power(cursor)?.negated_if(negative))
}

pub fn power(cursor: &mut Cursor) -> Parsed {
    let first = cursor.peek();
    let base = atom(cursor)?;
    if !matches!(cursor.peek().kind, Kind::Superscript(_) | Kind::Caret) {
        return Ok(base);
    }
    let operator = cursor.take();
    cursor.enter(cursor.closer())?;
    let exponent = match operator.kind {
        Kind::Superscript(value) => Expression::Number(value.abs()).negated_if(value < 0.0),
        _ => signed(cursor)?,
    };
    cursor.leave();
    // x^2y is x²y to everyone, but e^2x is as often meant as e^(2x).
    let is_open_ended = operator.kind == Kind::Caret && !matches!(cursor.previous().kind, Kind::Close(_));
    match cursor.peek().kind {
        Kind::Symbol(_) | Kind::Name(_)
            if is_open_ended && cursor.touches() && base.is_named_constant_or_number() =>
        {
            Err(cursor.error_from(first, message!("formula-ambiguous-exponent")))
        }
        Kind::Over if is_open_ended && exponent == Expression::Number(1.0) && cursor.touches() => {
            Err(cursor.error_from(first, message!("formula-ambiguous-root")))
        }
        _ => Ok(base.raised_to(exponent)),
    }
}

pub fn atom(cursor: &mut Cursor) -> Parsed {
    let token = cursor.peek();
    let atom = match token.kind {
        Kind::Number(value) => Expression::Number(value),
        Kind::Symbol(symbol) => Expression::Symbol(symbol),
        Kind::Name(place) => Expression::Name(cursor.names[place].clone()),
        Kind::Function(function) => return call(cursor, function),
        Kind::Shorthand(shorthand) => return expanded(cursor, shorthand),
        Kind::Open('|') => {
            return Ok(Expression::Call(Function::Abs, vec![enclosed(cursor, Kind::Close('|'))?]));
        }
        Kind::Open(closer) => return enclosed(cursor, Kind::Close(closer)),
        Kind::Bar => return Ok(Expression::Call(Function::Abs, vec![enclosed(cursor, Kind::Bar)?])),
        _ => return Err(cursor.missing_operand()),
    };
    cursor.take();
    Ok(atom)
}

fn enclosed(cursor: &mut Cursor, closer: Kind) -> Parsed {
    let opener = cursor.take();
    cursor.enter(closer)?;
    let inside = sum(cursor)?;
    cursor.close(opener)?;
    Ok(inside)
}
