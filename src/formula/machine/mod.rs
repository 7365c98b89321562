//! Compiles an expression and its derivatives to programs that run on whole columns of seeds.

mod derive;
mod graph;
mod lower;
mod operation;
mod program;
mod rule_program;
mod wide;

use super::syntax::Expression;
use graph::Graph;
pub use program::Program;
pub use rule_program::RuleProgram;

#[derive(Clone)]
pub struct Programs {
    pub value: Program,
    pub gradient: Program,
    /// The value, and a bound on its rounding error in units of the machine epsilon.
    pub value_and_rounding: Program,
}

/// A program that gives only the value, in both of its outputs.
pub fn compile_value(expression: &Expression) -> Program {
    let mut graph = Graph::new();
    let value = lower::lower(&mut graph, expression);
    Program::new(&graph, [value, value])
}

impl Programs {
    pub fn compile(expression: &Expression) -> Self {
        let mut graph = Graph::new();
        let value = lower::lower(&mut graph, expression);
        let slopes = derive::slopes(&mut graph, value);
        let gradient = [Graph::X, Graph::Y].map(|variable| derive::derivative(&mut graph, &slopes, variable));
        let rounding = derive::rounding(&mut graph, &slopes);
        Self {
            value: Program::new(&graph, [value, value]),
            gradient: Program::new(&graph, gradient),
            value_and_rounding: Program::new(&graph, [value, rounding]),
        }
    }
}
