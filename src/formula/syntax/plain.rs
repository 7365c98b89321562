//! Writes an expression as text that parses to the same expression.

use super::{Binding, Expression, Operand};
pub use crate::text::exact as number;

pub fn plain(expression: &Expression) -> String {
    match expression {
        Expression::Number(value) => number(*value),
        Expression::Symbol(symbol) => symbol.name().into(),
        Expression::Name(name) => name.clone(),
        Expression::Negative(inner) => format!("-{}", at_least(Binding::Power, inner)),
        Expression::Sum(terms) => list(terms, Binding::Product, [" + ", " - "]),
        Expression::Product(factors) => list(factors, Binding::Negative, [" * ", " / "]),
        Expression::Power(base, exponent) => {
            format!("{}^{}", at_least(Binding::Atom, base), at_least(Binding::Negative, exponent))
        }
        Expression::Call(function, arguments) => {
            format!("{}({})", function.name(), arguments.iter().map(plain).collect::<Vec<_>>().join(", "))
        }
    }
}

fn at_least(binding: Binding, expression: &Expression) -> String {
    if expression.binding() < binding { format!("({})", plain(expression)) } else { plain(expression) }
}

fn list(operands: &[Operand], binding: Binding, operators: [&str; 2]) -> String {
    let mut text = String::new();
    for operand in operands {
        if !text.is_empty() {
            text += operators[usize::from(operand.inverted)];
        }
        text += &at_least(binding, &operand.expression);
    }
    text
}
