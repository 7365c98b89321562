//! Typesets an expression, so that the user sees how it was read.

use super::name_tex::name_tex;
use super::{Binding, Expression, Function, Operand, Symbol, plain};

pub fn tex(expression: &Expression) -> String {
    match expression {
        Expression::Number(value) => match plain::number(*value).split_once('e') {
            Some((digits, exponent)) => format!(r"{digits} \cdot 10^{{{exponent}}}"),
            None => plain::number(*value),
        },
        Expression::Symbol(Symbol::Pi) => r"\pi".into(),
        Expression::Symbol(symbol) => symbol.name().into(),
        Expression::Name(name) => name_tex(name),
        Expression::Negative(inner) => format!("-{}", after_operator(Binding::Product, inner)),
        Expression::Sum(terms) => sum(terms),
        Expression::Product(factors) => product(factors),
        Expression::Power(base, exponent) => {
            let text = tex(base);
            let is_scientific = matches!(**base, Expression::Number(_)) && text.contains('^');
            let base = if is_scientific || base.binding() < Binding::Atom { bracketed(&text) } else { text };
            format!("{base}^{{{}}}", tex(exponent))
        }
        Expression::Call(function, arguments) => {
            let inside = arguments.iter().map(tex).collect::<Vec<_>>().join(", ");
            match function {
                Function::Sign => format!(r"\mathrm{{sign}}{}", bracketed(&inside)),
                Function::Norm => format!(r"\left\|{inside}\right\|"),
                Function::Dot => format!(r"\left\langle {inside}\right\rangle"),
                Function::Abs => format!(r"\left|{inside}\right|"),
                Function::Floor => format!(r"\left\lfloor {inside}\right\rfloor"),
                Function::Sqrt => format!(r"\sqrt{{{inside}}}"),
                _ => format!(r"\{}{}", function.name(), bracketed(&inside)),
            }
        }
    }
}

/// With brackets, if it needs them after a multiplication sign.
pub fn tex_as_factor(expression: &Expression) -> String {
    after_operator(Binding::Product, expression)
}

fn bracketed(text: &str) -> String {
    format!(r"\left({text}\right)")
}

fn after_operator(binding: Binding, expression: &Expression) -> String {
    let text = tex(expression);
    if expression.binding() < binding || text.starts_with('-') { bracketed(&text) } else { text }
}

fn sum(terms: &[Operand]) -> String {
    let mut text = tex(&terms[0].expression);
    for term in &terms[1..] {
        text += if term.inverted { " - " } else { " + " };
        text += &after_operator(Binding::Product, &term.expression);
    }
    text
}

/// Each run of divisors goes under the factors since the last fraction, so fractions do not pile up.
fn product(factors: &[Operand]) -> String {
    let mut text = String::new();
    for run in factors.chunk_by(|left, right| !left.inverted || right.inverted) {
        let (above, below) = run.split_at(run.iter().take_while(|factor| !factor.inverted).count());
        if !text.is_empty() {
            text += r" \cdot ";
        }
        if below.is_empty() {
            text += &side_by_side(above, text.is_empty());
        } else {
            text += &format!(r"\frac{{{}}}{{{}}}", fraction_part(above), fraction_part(below));
        }
    }
    text
}

fn fraction_part(factors: &[Operand]) -> String {
    if let [only] = factors { tex(&only.expression) } else { side_by_side(factors, true) }
}

fn side_by_side(factors: &[Operand], may_lead_with_minus: bool) -> String {
    let mut text = String::new();
    for Operand { expression, .. } in factors {
        if text.is_empty() && may_lead_with_minus && expression.binding() > Binding::Sum {
            text = tex(expression);
            continue;
        }
        let factor = after_operator(Binding::Product, expression);
        if !text.is_empty() {
            // Side by side, 2 and 3 would read as 23, and 2 and ½ as a mixed number.
            let needs_dot = factor.starts_with(|c: char| c.is_ascii_digit()) || factor.starts_with(r"\frac");
            // So would two words as one.
            let has_word = text.contains(r"\mathrm") || factor.contains(r"\mathrm");
            text += if needs_dot {
                r" \cdot "
            } else if has_word {
                r"\, "
            } else {
                " "
            };
        }
        text += &factor;
    }
    text
}
