//! A function and its arguments: `max(x, y)`, `sin 2x`, `cos²(x)`, `√x`.

use super::cursor::{Cursor, Parsed, error};
use super::grammar::{power, signs, sum};
use super::lexer::{Kind, Token};
use super::{Expression, Function, Operand};
use crate::text::message;

pub fn call(cursor: &mut Cursor, function: Function) -> Parsed {
    let name = cursor.take();
    if matches!(cursor.peek().kind, Kind::Number(_)) && cursor.touches() && function != Function::Sqrt {
        let message = match function {
            Function::Ln => message!("formula-ambiguous-logarithm"),
            _ => message!("formula-ambiguous-function-digit", function = function.name()),
        };
        return Err(cursor.error_from(name, message));
    }
    let exponent = exponent_on_name(cursor, name)?;
    let arguments = match cursor.peek().kind {
        Kind::Open(closer) if closer != '|' => arguments(cursor, closer, function.takes_a_list())?,
        _ => vec![bare(cursor, function, name)?],
    };
    if function == Function::Dot && arguments.len() != 2 {
        return Err(error(name, message!("rule-dot-arguments")));
    }
    if function.takes_a_list() && arguments.len() < 2 {
        return Err(error(name, message!("formula-needs-list", function = function.name())));
    }
    let call = Expression::Call(function, arguments);
    match (exponent, cursor.peek().kind) {
        (None, _) => Ok(call),
        (Some(_), Kind::Caret | Kind::Superscript(_)) => {
            Err(cursor.error_from(name, message!("formula-ambiguous-function-exponents")))
        }
        (Some(exponent), _) => Ok(call.raised_to(Expression::Number(exponent))),
    }
}

fn exponent_on_name(cursor: &mut Cursor, name: Token) -> Parsed<Option<f64>> {
    let has_caret = cursor.take_if(Kind::Caret);
    if has_caret && let Some(exponent) = cursor.take_braced_number() {
        return Ok(Some(exponent));
    }
    match (has_caret, cursor.peek().kind) {
        (true, Kind::Number(exponent)) | (false, Kind::Superscript(exponent)) if exponent > 0.0 => {
            cursor.take();
            Ok(Some(exponent))
        }
        // sin⁻¹ may mean the inverse function.
        (true, _) | (_, Kind::Superscript(_)) => Err(error(name, message!("formula-inverse-function"))),
        _ => Ok(None),
    }
}

pub fn arguments(cursor: &mut Cursor, closer: char, is_list: bool) -> Parsed<Vec<Expression>> {
    let opener = cursor.take();
    cursor.enter(Kind::Close(closer))?;
    let mut arguments = vec![sum(cursor)?];
    while is_list && cursor.take_if(Kind::Comma) {
        arguments.push(sum(cursor)?);
    }
    cursor.close(opener)?;
    Ok(arguments)
}

/// Without brackets the argument runs over numbers and letters, as in sin 2πx cos y.
fn bare(cursor: &mut Cursor, function: Function, name: Token) -> Parsed {
    cursor.enter(cursor.closer())?;
    let negative = signs(cursor);
    let mut factors = vec![Operand::direct(power(cursor)?.negated_if(negative))];
    // Typed, a root has no bar to show how far it reaches.
    while function != Function::Sqrt && matches!(cursor.peek().kind, Kind::Symbol(_)) {
        factors.push(Operand::direct(power(cursor)?));
    }
    cursor.leave();
    let is_constant = factors.iter().all(|factor| factor.expression.is_named_constant_or_number());
    let may_go_on = match (cursor.peek().kind, cursor.after_next()) {
        (Kind::Function(_), _) | (Kind::Over, Kind::Function(_)) => false,
        (Kind::Times | Kind::Over, _) if function == Function::Sqrt => false,
        (Kind::Over, _) => true,
        (Kind::Times, _) => is_constant,
        _ => cursor.at_unsigned_factor(),
    };
    if may_go_on {
        return Err(
            cursor.error_from(name, message!("formula-ambiguous-argument", function = function.name()))
        );
    }
    Ok(Expression::list(Expression::Product, factors))
}
