//! A list of operations in which constants are folded and nothing is computed twice.

use super::operation::Operation::{self, *};

/// A node's place in the graph. Operands come before their users.
pub type Id = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Node {
    Variable,
    /// Bits, so that a NaN equals itself.
    Constant(u64),
    Apply(Operation, Id, Id),
}

pub struct Graph {
    pub nodes: Vec<Node>,
    may_be_undefined: Vec<bool>,
    /// What each name of an update rule stands for. A later entry hides an earlier one.
    pub names: Vec<(String, Id)>,
    /// Whether a pole is NaN, as a function needs. In an update rule 1/0 is infinite, so min(1, 1/0) is 1.
    pub marks_undefined: bool,
}

impl Graph {
    pub const X: Id = 0;
    pub const Y: Id = 1;
    pub const ZERO: Id = 2;
    pub const ONE: Id = 3;

    pub fn new() -> Self {
        let mut graph = Self {
            nodes: vec![Node::Variable; 2],
            may_be_undefined: vec![false; 2],
            names: Vec::new(),
            marks_undefined: true,
        };
        graph.constant(0.0);
        graph.constant(1.0);
        graph
    }

    pub fn variable(&mut self, name: &str) -> Id {
        let id = self.intern(Node::Variable, self.nodes.len(), false);
        self.names.push((name.into(), id));
        id
    }

    pub fn named(&self, name: &str) -> Id {
        self.names.iter().rfind(|(known, _)| known == name).expect("the parser knows every name").1
    }

    pub fn may_be_undefined(&self, id: Id) -> bool {
        self.may_be_undefined[id]
    }

    pub fn as_constant(&self, id: Id) -> Option<f64> {
        if let Node::Constant(bits) = self.nodes[id] { Some(f64::from_bits(bits)) } else { None }
    }

    pub fn constant(&mut self, value: f64) -> Id {
        self.intern(Node::Constant((value + 0.0).to_bits()), 0, !value.is_finite())
    }

    pub fn unary(&mut self, operation: Operation, a: Id) -> Id {
        self.binary(operation, a, a)
    }

    /// Simplifies only where the value stays the same: 0·log(x) is still undefined for x < 0.
    pub fn binary(&mut self, operation: Operation, a: Id, b: Id) -> Id {
        match (operation, self.as_constant(a), self.as_constant(b)) {
            (NonZero | WhereDefined, ..) if !self.marks_undefined => a,
            (_, Some(a), Some(b)) if !leaves_range(operation, a, b) => {
                self.constant(operation.on_numbers(a, b))
            }
            (Add | Multiply, None, Some(_)) => self.binary(operation, b, a),
            (Add | Multiply, None, None) if a > b => self.binary(operation, b, a),
            (Add, Some(0.0), _) | (Multiply, Some(1.0), _) => b,
            (Subtract, _, Some(0.0)) => a,
            (WhereDefined, ..) if !self.may_be_undefined[b] => a,
            _ => {
                let may_be_undefined =
                    operation.is_partial() || self.may_be_undefined[a] || self.may_be_undefined[b];
                self.intern(Node::Apply(operation, a, b), a.max(b), may_be_undefined)
            }
        }
    }

    pub fn with_constant(&mut self, operation: Operation, constant: f64, b: Id) -> Id {
        let a = self.constant(constant);
        self.binary(operation, a, b)
    }

    fn intern(&mut self, node: Node, not_before: Id, may_be_undefined: bool) -> Id {
        if let Some(offset) = self.nodes[not_before..].iter().position(|&other| other == node) {
            return not_before + offset;
        }
        self.nodes.push(node);
        self.may_be_undefined.push(may_be_undefined);
        self.nodes.len() - 1
    }
}

/// A constant such as exp(1000) is not folded, so that a program can work it out with a wider range.
fn leaves_range(operation: Operation, a: f64, b: f64) -> bool {
    let result = operation.on_numbers(a, b);
    operation.is_exponential() && (result.is_infinite() || (result == 0.0 && a != 0.0))
}
