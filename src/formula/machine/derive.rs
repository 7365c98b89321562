//! Forward-mode automatic differentiation, done once, by adding nodes to the graph.

use super::graph::{Graph, Id, Node};
use super::operation::Operation::{self, *};

/// For each node up to the formula's value: its two operands, each with the node's slope along it.
pub type Slopes = Vec<Option<[(Id, Id); 2]>>;

/// The least root above 0. Dividing by no less keeps a cone's slope finite where x² + y² underflows.
const LEAST_ROOT: f64 = 2.2227587494850775e-162;

pub fn slopes(graph: &mut Graph, value: Id) -> Slopes {
    let slopes_of = |id| {
        let Node::Apply(operation, a, b) = graph.nodes[id] else { return None };
        let (along_a, along_b) = rule(graph, operation, a, b, id);
        Some([(a, along_a), (b, along_b)])
    };
    (0..=value).map(slopes_of).collect()
}

pub fn derivative(graph: &mut Graph, slopes: &Slopes, variable: Id) -> Id {
    let mut derivatives = vec![Graph::ZERO; slopes.len().max(variable + 1)];
    derivatives[variable] = Graph::ONE;
    for (id, operands) in slopes.iter().enumerate() {
        for &(operand, slope) in operands.iter().flatten() {
            let term = chain(graph, slope, derivatives[operand]);
            derivatives[id] = graph.binary(Add, derivatives[id], term);
        }
    }
    let value = slopes.len() - 1;
    graph.binary(WhereDefined, derivatives[value], value)
}

/// A running error bound: each operation rounds its result, and magnifies its operands' errors.
pub fn rounding(graph: &mut Graph, slopes: &Slopes) -> Id {
    let mut errors = vec![Graph::ZERO; slopes.len()];
    for (id, operands) in slopes.iter().enumerate() {
        let Some(operands) = operands else { continue };
        errors[id] = graph.unary(Abs, id);
        for &(operand, slope) in operands {
            let gain = graph.unary(Abs, slope);
            let term = chain(graph, gain, errors[operand]);
            errors[id] = graph.binary(Add, errors[id], term);
        }
    }
    errors[slopes.len() - 1]
}

fn rule(graph: &mut Graph, operation: Operation, a: Id, b: Id, result: Id) -> (Id, Id) {
    let along_a = match operation {
        Add | Total => return (Graph::ONE, Graph::ONE),
        Subtract => return (Graph::ONE, graph.constant(-1.0)),
        Multiply | Chain if a == b => graph.with_constant(Multiply, 2.0, a),
        Multiply | Chain => return (b, a),
        Divide => {
            let ratio = graph.binary(Divide, result, b);
            return (graph.binary(Divide, Graph::ONE, b), graph.with_constant(Multiply, -1.0, ratio));
        }
        Power => {
            let lowered = graph.binary(Subtract, b, Graph::ONE);
            let (power, log) = (graph.binary(Power, a, lowered), graph.unary(Ln, a));
            return (chain(graph, b, power), chain(graph, result, log));
        }
        // A tie shares the slope equally, so that max(x, −x) agrees with |x|.
        Max | Min => {
            let lead =
                if operation == Max { graph.binary(Subtract, a, b) } else { graph.binary(Subtract, b, a) };
            let sign = graph.unary(Sign, lead);
            let half = graph.with_constant(Multiply, 0.5, sign);
            return (graph.with_constant(Add, 0.5, half), graph.with_constant(Subtract, 0.5, half));
        }
        WhereDefined | NonZero => Graph::ONE,
        Abs => graph.unary(Sign, a),
        Sign | Floor => Graph::ZERO,
        Sqrt => {
            let root = graph.with_constant(Max, LEAST_ROOT, result);
            graph.with_constant(Divide, 0.5, root)
        }
        Exp => result,
        Ln => graph.binary(Divide, Graph::ONE, a),
        Sin => graph.unary(Cos, a),
        Cos => {
            let sine = graph.unary(Sin, a);
            graph.with_constant(Multiply, -1.0, sine)
        }
        Tanh => {
            let square = graph.binary(Multiply, result, result);
            graph.binary(Subtract, Graph::ONE, square)
        }
    };
    (along_a, Graph::ZERO)
}

/// One product of the chain rule. Constant factors merge, so that x²/2 has the derivative x.
fn chain(graph: &mut Graph, a: Id, b: Id) -> Id {
    if a == Graph::ZERO || b == Graph::ZERO {
        return Graph::ZERO;
    }
    let ((a_factor, a), (b_factor, b)) = (constant_factor(graph, a), constant_factor(graph, b));
    let may_be_infinite = graph.may_be_undefined(a) || graph.may_be_undefined(b);
    let operation = if may_be_infinite && a != Graph::ONE && b != Graph::ONE { Chain } else { Multiply };
    let product = graph.binary(operation, a, b);
    graph.with_constant(Multiply, a_factor * b_factor, product)
}

fn constant_factor(graph: &Graph, id: Id) -> (f64, Id) {
    let (factor, rest) = match graph.nodes[id] {
        Node::Apply(Multiply, factor, rest) => (factor, rest),
        _ => (id, Graph::ONE),
    };
    graph.as_constant(factor).map_or((1.0, id), |factor| (factor, rest))
}
