//! Translates an expression into a graph of operations.

use super::graph::{Graph, Id};
use super::operation::Operation::*;
use crate::formula::syntax::{Expression, Function, Operand, Symbol};
use std::f64::consts::{E, PI};

/// Beyond this, repeated squaring loses more digits than `pow`.
const LARGEST_MULTIPLIED_POWER: f64 = 32.0;

pub fn lower(graph: &mut Graph, expression: &Expression) -> Id {
    match expression {
        Expression::Number(value) => graph.constant(*value),
        Expression::Symbol(Symbol::X | Symbol::Step) => Graph::X,
        Expression::Symbol(Symbol::Y | Symbol::Horizon) => Graph::Y,
        Expression::Symbol(Symbol::Pi) => graph.constant(PI),
        Expression::Symbol(Symbol::E) => graph.constant(E),
        Expression::Name(name) => graph.named(name),
        Expression::Negative(inner) => {
            let inner = lower(graph, inner);
            graph.with_constant(Multiply, -1.0, inner)
        }
        Expression::Sum(terms) => terms.iter().fold(Graph::ZERO, |sum, Operand { inverted, expression }| {
            let term = lower(graph, expression);
            graph.binary(if *inverted { Subtract } else { Add }, sum, term)
        }),
        Expression::Product(factors) => {
            factors.iter().fold(Graph::ONE, |product, Operand { inverted, expression }| {
                let factor = lower(graph, expression);
                if *inverted {
                    quotient(graph, product, factor)
                } else {
                    graph.binary(Multiply, product, factor)
                }
            })
        }
        Expression::Power(base, exponent) => {
            let (base, exponent) = (lower(graph, base), lower(graph, exponent));
            power(graph, base, exponent)
        }
        Expression::Call(function, arguments) => {
            let arguments: Vec<Id> = arguments.iter().map(|argument| lower(graph, argument)).collect();
            call(graph, *function, arguments[0], &arguments[1..])
        }
    }
}

fn quotient(graph: &mut Graph, numerator: Id, denominator: Id) -> Id {
    let denominator = graph.unary(NonZero, denominator);
    graph.binary(Divide, numerator, denominator)
}

fn power(graph: &mut Graph, base: Id, exponent: Id) -> Id {
    match graph.as_constant(exponent) {
        _ if graph.as_constant(base) == Some(E) => graph.unary(Exp, exponent),
        Some(0.0) => graph.binary(WhereDefined, Graph::ONE, base),
        Some(0.5) => graph.unary(Sqrt, base),
        Some(n) if n.fract() == 0.0 && n.abs() <= LARGEST_MULTIPLIED_POWER => {
            let product = whole_power(graph, base, n.abs() as u32);
            if n < 0.0 { quotient(graph, Graph::ONE, product) } else { product }
        }
        Some(_) => graph.binary(Power, base, exponent),
        // For x < 0, x^y would have values only on the lines where y is whole, and no slope across them.
        None => {
            let (power, root) = (graph.binary(Power, base, exponent), graph.unary(Sqrt, base));
            graph.binary(WhereDefined, power, root)
        }
    }
}

fn whole_power(graph: &mut Graph, base: Id, n: u32) -> Id {
    if n == 1 {
        return base;
    }
    let root = whole_power(graph, base, n / 2);
    let square = graph.binary(Multiply, root, root);
    if n % 2 == 1 { graph.binary(Multiply, square, base) } else { square }
}

fn call(graph: &mut Graph, function: Function, a: Id, others: &[Id]) -> Id {
    match function {
        Function::Max => others.iter().fold(a, |a, &b| graph.binary(Max, a, b)),
        Function::Min => others.iter().fold(a, |a, &b| graph.binary(Min, a, b)),
        Function::Sign => graph.unary(Sign, a),
        Function::Norm => {
            let square = call(graph, Function::Dot, a, &[a]);
            graph.unary(Sqrt, square)
        }
        Function::Dot => {
            let products = graph.binary(Multiply, a, others[0]);
            graph.unary(Total, products)
        }
        Function::Abs => graph.unary(Abs, a),
        Function::Floor => graph.unary(Floor, a),
        Function::Sqrt => graph.unary(Sqrt, a),
        Function::Exp => graph.unary(Exp, a),
        Function::Ln => graph.unary(Ln, a),
        Function::Sin => graph.unary(Sin, a),
        Function::Cos => graph.unary(Cos, a),
        Function::Tanh => graph.unary(Tanh, a),
        Function::Tan => {
            let (sine, cosine) = (graph.unary(Sin, a), graph.unary(Cos, a));
            quotient(graph, sine, cosine)
        }
        Function::Cosh => cosh(graph, a),
        // The difference of two exponentials would cancel near 0.
        Function::Sinh => {
            let (tanh, cosh) = (graph.unary(Tanh, a), cosh(graph, a));
            graph.binary(Multiply, tanh, cosh)
        }
    }
}

fn cosh(graph: &mut Graph, a: Id) -> Id {
    let opposite = graph.with_constant(Multiply, -1.0, a);
    let (rising, falling) = (graph.unary(Exp, a), graph.unary(Exp, opposite));
    let sum = graph.binary(Add, rising, falling);
    graph.with_constant(Multiply, 0.5, sum)
}
