//! A formula in the step number k and the number of steps T, such as `1 - k/T`.

use super::FormulaError;
use super::machine::{self, Program};
use super::syntax::{self, Expression};
use crate::math::{LANES, Lanes, Points};
use std::cell::OnceCell;

/// Mistakes whose usual words speak of x and y, each with the words for a sequence.
const REWORDED: [(&str, &str); 6] = [
    ("formula-empty", "sequence-empty"),
    ("formula-operand-after", "sequence-operand-after"),
    ("formula-operand-before", "sequence-operand-before"),
    ("formula-unknown-name", "sequence-unknown-name"),
    ("formula-stray-equals", "sequence-stray-equals"),
    ("formula-stray-subscript", "sequence-stray-subscript"),
];

/// Where it is undefined, its value is NaN.
pub struct Sequence {
    expression: Expression,
    /// Compiled on first use, since a formula is often only checked.
    program: OnceCell<Program>,
}

impl Sequence {
    pub fn parse(text: &str) -> Result<Self, FormulaError> {
        let expression = syntax::parse_sequence(text).map_err(|mut error| {
            if let Some(&(_, id)) = REWORDED.iter().find(|(id, _)| *id == error.message.id) {
                error.message.id = id.into();
            }
            error
        })?;
        Ok(Self { expression, program: OnceCell::new() })
    }

    fn program(&self) -> &Program {
        self.program.get_or_init(|| machine::compile_value(&self.expression))
    }

    /// TeX that can follow a factor, with `counter` as the name of k.
    pub fn tex_as_factor(&self, counter: &str) -> String {
        // No TeX command that is written has the letter k in its name.
        syntax::tex_as_factor(&self.expression).replace('k', counter)
    }

    /// The rough cost of one value among many, in gradients of a quadratic.
    pub fn cost(&self) -> u64 {
        self.program().cost_in_column
    }

    pub fn value(&self, k: f64, horizon: u32) -> f64 {
        self.program().at([k, horizon.into()].into()).x
    }

    /// The values at k = `first`, `first` + 1, and so on.
    pub fn values<const COUNT: usize>(&self, first: u32, horizon: u32) -> [f64; COUNT] {
        let points = (0..COUNT).step_by(LANES).map(|offset| Points {
            x: Lanes::from_array(std::array::from_fn(|lane| f64::from(first) + (offset + lane) as f64)),
            y: Lanes::splat(horizon.into()),
        });
        let mut out = [0.0; COUNT];
        self.program().run(&points.collect::<Vec<_>>(), |offset, values, _| {
            for (out, value) in out[offset * LANES..].as_chunks_mut().0.iter_mut().zip(values) {
                *out = value.get().to_array();
            }
        });
        out
    }
}

impl PartialEq for Sequence {
    fn eq(&self, other: &Self) -> bool {
        self.expression == other.expression
    }
}
