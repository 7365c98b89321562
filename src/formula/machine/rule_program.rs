//! An update rule as passes over columns of points, which work on the seeds' own columns in place.
//!
//! What is the same for every seed, such as 1 − 0.9^k, is worked out once per step and takes no pass.

use super::graph::{Graph, Id, Node};
use super::lower::lower;
use super::operation::{Operation, Pass};
use super::program::{COLUMN_LENGTH, last_users};
use crate::formula::rule::{GIVEN, GRADIENT, HORIZON, ITERATE, STEP_SIZE, StepNumbers};
use crate::formula::syntax::Assignment;
use crate::math::{Lanes, Point, Points};
use std::cell::Cell;

/// What an operation that calls a library function for each seed counts as.
const SLOW_OPERATION: usize = 10;
/// The columns are w, g, the memory and then the working columns.
const FIRST_MEMORY: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// A place in `RuleProgram::numbers`.
    Number(Id),
    Column(usize),
}

enum Instruction {
    Apply(Operation, [Source; 2], usize),
    Copy(Source, usize),
}

pub struct RuleProgram {
    graph: Graph,
    /// The nodes of the given names, and then those of the memory before a step.
    inputs: Vec<Id>,
    /// The node that each line gives.
    lines: Vec<Id>,
    /// For each node, its value if that is the same for every seed.
    numbers: Vec<Option<Cell<f64>>>,
    /// Those among them that change from step to step, with their operands.
    number_steps: Vec<(Id, Operation, [Id; 2])>,
    instructions: Vec<Instruction>,
    first_working: usize,
    working: Vec<[Cell<Points>; COLUMN_LENGTH]>,
    pub operations: usize,
}

impl RuleProgram {
    pub fn compile(assignments: &[Assignment], memory: &[String]) -> Self {
        let mut graph = Graph::new();
        graph.marks_undefined = false;
        let names = GIVEN.into_iter().chain(memory.iter().map(String::as_str));
        let inputs: Vec<Id> = names.map(|name| graph.variable(name)).collect();
        let mut assign = |line: &Assignment| {
            let value = lower(&mut graph, &line.value);
            graph.names.push((line.name.clone(), value));
            value
        };
        let lines = assignments.iter().map(&mut assign).collect();
        let kept = memory.iter().map(String::as_str).zip(FIRST_MEMORY..).chain([(GIVEN[ITERATE], ITERATE)]);
        let results: Vec<_> = kept.map(|(name, column)| (graph.named(name), column)).collect();
        let mut program = Self {
            numbers: numbers(&graph, &inputs[STEP_SIZE..=HORIZON]),
            graph,
            inputs,
            lines,
            number_steps: Vec::new(),
            instructions: Vec::new(),
            first_working: FIRST_MEMORY + memory.len(),
            working: Vec::new(),
            operations: 0,
        };
        program.plan(&results);
        program
    }

    /// Writes the instructions that leave each of these nodes in its column.
    fn plan(&mut self, results: &[(Id, usize)]) {
        let outputs: Vec<Id> = results.iter().map(|&(id, _)| id).collect();
        let last_users = last_users(&self.graph, &outputs);
        let occupants = [&self.inputs[..FIRST_MEMORY], &self.inputs[GIVEN.len()..]].concat();
        let mut sources: Vec<_> = (0..last_users.len()).map(Source::Number).collect();
        occupants.iter().enumerate().for_each(|(column, &id)| sources[id] = Source::Column(column));
        let mut free = Vec::new();
        for id in (0..last_users.len()).filter(|&id| last_users[id].is_some()) {
            let Node::Apply(operation, a, b) = self.graph.nodes[id] else { continue };
            if self.numbers[id].is_some() {
                self.number_steps.push((id, operation, [a, b]));
                self.operations += 1;
                continue;
            }
            for operand in [Some(a), (b != a).then_some(b)].into_iter().flatten() {
                if let Source::Column(column) = sources[operand]
                    && column >= self.first_working
                    && last_users[operand] == Some(id)
                {
                    free.push(column);
                }
            }
            // A result goes straight to its column if nothing needs the old value there any more.
            let is_vacant = |column: usize| last_users[occupants[column]].is_none_or(|user| user <= id);
            let own = results.iter().find(|&&(result, column)| result == id && is_vacant(column));
            let out =
                own.map(|&(_, column)| column).or_else(|| free.pop()).unwrap_or_else(|| self.add_column());
            self.instructions.push(Instruction::Apply(operation, [sources[a], sources[b]], out));
            sources[id] = Source::Column(out);
            self.operations += if operation.is_slow() { SLOW_OPERATION } else { 1 };
        }
        let moves = results.iter().map(|&(id, column)| (sources[id], column));
        self.plan_copies(moves.filter(|&(source, column)| source != Source::Column(column)).collect());
    }

    /// The copies must act as if they were made at once, as when two names swap their values.
    fn plan_copies(&mut self, mut copies: Vec<(Source, usize)>) {
        let overwritten: Vec<_> = copies.iter().map(|&(_, column)| Source::Column(column)).collect();
        for (source, _) in copies.iter_mut().filter(|(source, _)| overwritten.contains(source)) {
            let spare = self.add_column();
            self.instructions.push(Instruction::Copy(*source, spare));
            *source = Source::Column(spare);
        }
        self.instructions
            .extend(copies.into_iter().map(|(source, column)| Instruction::Copy(source, column)));
    }

    fn add_column(&mut self) -> usize {
        self.working.push([const { Cell::new(Points::ZERO) }; _]);
        self.first_working + self.working.len() - 1
    }

    fn number(&self, id: Id) -> &Cell<f64> {
        self.numbers[id].as_ref().expect("it is the same for every seed")
    }

    pub fn run(&self, numbers: StepNumbers, w: &mut [Points], g: &mut [Points], memory: &mut [Points]) {
        self.inputs[STEP_SIZE..].iter().zip(numbers).for_each(|(&id, value)| self.number(id).set(value));
        for &(id, operation, [a, b]) in &self.number_steps {
            self.number(id).set(operation.on_numbers(self.number(a).get(), self.number(b).get()));
        }
        let width = w.len();
        let (w, g, memory) = (cells(w), cells(g), cells(memory));
        let column = |column: usize| match column {
            ITERATE => w,
            GRADIENT => g,
            _ if column < self.first_working => &memory[(column - FIRST_MEMORY) * width..][..width],
            _ => &self.working[column - self.first_working][..width],
        };
        let operand = |source: Source| match source {
            Source::Number(id) => Operand::Same(Points::splat(Point::splat(self.number(id).get()))),
            Source::Column(index) => Operand::Column(column(index)),
        };
        for instruction in &self.instructions {
            match *instruction {
                Instruction::Apply(operation, [a, b], out) => {
                    operation.run(PointPass(operand(a), operand(b), column(out)));
                }
                Instruction::Copy(source, out) => {
                    PointPass(operand(source), operand(source), column(out)).each(|a, _| a)
                }
            }
        }
    }

    /// Each line's value for one seed, and whether it is one number for every seed.
    pub fn trace(&self, numbers: StepNumbers, w: Point, g: Point, memory: &[Point]) -> Vec<(Point, bool)> {
        let mut values = vec![Point::ZERO; self.graph.nodes.len()];
        let given = [w, g].into_iter().chain(numbers.map(Point::splat)).chain(memory.iter().copied());
        self.inputs.iter().zip(given).for_each(|(&id, value)| values[id] = value);
        for (id, &node) in self.graph.nodes.iter().enumerate() {
            values[id] = match node {
                Node::Variable => continue,
                Node::Constant(bits) => Point::splat(f64::from_bits(bits)),
                Node::Apply(operation, a, b) => {
                    let [a, b] = [a, b].map(|operand| Operand::Same(Points::splat(values[operand])));
                    let out = [Cell::new(Points::ZERO)];
                    operation.run(PointPass(a, b, &out));
                    out[0].get().lane(0)
                }
            };
        }
        self.lines.iter().map(|&id| (values[id], self.numbers[id].is_some())).collect()
    }
}

/// A cell for each node that follows from constants and from the nodes `given` alone.
fn numbers(graph: &Graph, given: &[Id]) -> Vec<Option<Cell<f64>>> {
    let mut numbers: Vec<Option<Cell<f64>>> = Vec::new();
    for (id, &node) in graph.nodes.iter().enumerate() {
        let is_number = match node {
            Node::Variable => given.contains(&id),
            Node::Constant(_) => true,
            Node::Apply(_, a, b) => numbers[a].is_some() && numbers[b].is_some(),
        };
        numbers.push(is_number.then(|| Cell::new(graph.as_constant(id).unwrap_or_default())));
    }
    numbers
}

fn cells(points: &mut [Points]) -> &[Cell<Points>] {
    Cell::from_mut(points).as_slice_of_cells()
}

#[derive(Clone, Copy)]
enum Operand<'a> {
    Same(Points),
    Column(&'a [Cell<Points>]),
}

/// Two operands, and the column for the result.
struct PointPass<'a>(Operand<'a>, Operand<'a>, &'a [Cell<Points>]);

impl PointPass<'_> {
    #[inline(always)]
    fn each_point(self, f: impl Fn(Points, Points) -> Points) {
        let out = self.2.iter();
        match (self.0, self.1) {
            (Operand::Column(a), Operand::Column(b)) => {
                out.zip(a).zip(b).for_each(|((out, a), b)| out.set(f(a.get(), b.get())));
            }
            (Operand::Column(a), Operand::Same(b)) => out.zip(a).for_each(|(out, a)| out.set(f(a.get(), b))),
            (Operand::Same(a), Operand::Column(b)) => out.zip(b).for_each(|(out, b)| out.set(f(a, b.get()))),
            (Operand::Same(a), Operand::Same(b)) => out.for_each(|out| out.set(f(a, b))),
        }
    }
}

impl Pass for PointPass<'_> {
    #[inline(always)]
    fn each(self, f: impl Fn(Lanes, Lanes) -> Lanes) {
        self.each_point(|a, b| a.zip(b, &f));
    }

    fn total(self) {
        self.each_point(|a, _| Points { x: a.x + a.y, y: a.x + a.y });
    }
}
