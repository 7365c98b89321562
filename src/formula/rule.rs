//! An update rule as a student types it: a few assignments, which run in order at each step.
//!
//! ```
//! use sgd_lab::internals::formula::rule::UpdateRule;
//! let rule = UpdateRule::parse("beta = 0.9 \n m = beta m + g \n w = w - eta m")?;
//! assert_eq!(rule.memory(), ["m"]);
//! # Ok::<(), sgd_lab::internals::formula::FormulaError>(())
//! ```

use super::FormulaError;
use super::machine::RuleProgram;
use super::syntax::{self, Assignment, Expression};
use crate::math::{Point, Points};
use crate::text::message;
use std::fmt;

/// The names that have a value before the first line. The constants below are places in this list.
pub const GIVEN: [&str; 5] = ["w", "g", "eta", "k", "T"];
pub const ITERATE: usize = 0;
pub const GRADIENT: usize = 1;
pub const STEP_SIZE: usize = 2;
pub const STEP_NUMBER: usize = 3;
pub const HORIZON: usize = 4;
/// The name whose value is measured in place of w.
pub const OUTPUT: &str = "output";

pub const MAX_LINES: usize = 40;
pub const MAX_NAME_LENGTH: usize = 24;
/// Names that are carried from step to step. Each takes 16 bytes for every seed.
pub const MAX_MEMORY: usize = 12;
/// The arithmetic of one step, as [`UpdateRule::operations`] counts it.
pub const MAX_OPERATIONS: usize = 200;

/// η, k and T, which are the same for every seed.
pub type StepNumbers = [f64; 3];

pub struct UpdateRule {
    source: String,
    assignments: Vec<Assignment>,
    memory: Vec<String>,
    program: RuleProgram,
}

impl UpdateRule {
    pub fn parse(text: &str) -> Result<Self, FormulaError> {
        let assignments = syntax::assignments(text)?;
        if !assignments.iter().any(|line| line.name == GIVEN[ITERATE] || line.name == OUTPUT) {
            let end = assignments.last().map_or(0, |line| line.span.end);
            return Err(FormulaError::new(end, end, message!("rule-never-moves")));
        }
        let memory = memory(&assignments)?;
        let program = RuleProgram::compile(&assignments, &memory);
        if program.operations > MAX_OPERATIONS {
            let message = message!("rule-too-costly", count = program.operations, max = MAX_OPERATIONS);
            let [first, last] = [0, assignments.len() - 1].map(|line| &assignments[line].span);
            return Err(FormulaError::new(first.start, last.end, message));
        }
        Ok(Self { source: text.into(), assignments, memory, program })
    }

    /// The names whose values are kept from one step to the next, in the order of their columns.
    pub fn memory(&self) -> &[String] {
        &self.memory
    }

    /// The place of `output` in the memory, if the rule assigns it.
    pub fn output(&self) -> Option<usize> {
        self.memory.iter().position(|name| name == OUTPUT)
    }

    /// Whether a line reads this one of the [`GIVEN`] names.
    pub fn reads(&self, given: usize) -> bool {
        self.assignments.iter().flat_map(|line| &line.reads).any(|name| name == GIVEN[given])
    }

    /// How many operations a step takes. A slow one, such as exp, counts as ten if it differs between seeds.
    pub fn operations(&self) -> usize {
        self.program.operations
    }

    /// Each line's name, and the line in TeX.
    pub fn lines(&self) -> impl Iterator<Item = (&str, String)> {
        let tex =
            |line: &Assignment| format!(r"{} \gets {}", name_in_tex(&line.name), syntax::tex(&line.value));
        self.assignments.iter().map(move |line| (line.name.as_str(), tex(line)))
    }

    /// Makes one step for a block of seeds. `memory` holds a column as long as `w` for each name. `g` is not changed.
    pub fn run(&self, numbers: StepNumbers, w: &mut [Points], g: &mut [Points], memory: &mut [Points]) {
        self.program.run(numbers, w, g, memory);
    }

    /// The value that each line gives in one seed's step, and whether it is one number for all seeds and both coordinates.
    pub fn trace(&self, numbers: StepNumbers, w: Point, g: Point, memory: &[Point]) -> Vec<(Point, bool)> {
        self.program.trace(numbers, w, g, memory)
    }
}

pub fn name_in_tex(name: &str) -> String {
    syntax::tex(&Expression::Name(name.into()))
}

/// A name that each step assigns before it reads it need not be kept, unless it is the output.
fn memory(assignments: &[Assignment]) -> Result<Vec<String>, FormulaError> {
    let mut memory = Vec::new();
    for (index, Assignment { name, reads, span, .. }) in assignments.iter().enumerate() {
        let is_fresh = |name: &&String| {
            GIVEN.contains(&name.as_str()) || assignments[..index].iter().any(|line| line.name == **name)
        };
        for kept in reads.iter().filter(|name| !is_fresh(name)).chain((name == OUTPUT).then_some(name)) {
            if !memory.contains(kept) {
                memory.push(kept.clone());
            }
        }
        if memory.len() > MAX_MEMORY {
            return Err(FormulaError::new(
                span.start,
                span.end,
                message!("rule-too-much-memory", max = MAX_MEMORY),
            ));
        }
    }
    Ok(memory)
}

impl fmt::Debug for UpdateRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.source.fmt(f)
    }
}

impl PartialEq for UpdateRule {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}
