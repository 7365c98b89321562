//! The part of a graph that two outputs need, run one instruction at a time over columns.

use super::graph::{Graph, Id, Node};
use super::operation::{Column, Operation};
use super::wide::Wide;
use crate::math::{LANES, Lanes, Point, Points};
use std::cell::{Cell, RefCell};

/// Long enough to hide the cost of choosing an instruction, short enough to stay in the cache.
pub const COLUMN_LENGTH: usize = 64;

/// Products and quotients of two numbers between this and its inverse neither overflow nor underflow.
const SAFE_SIZE: f64 = 1e150;

type Register = [Cell<Lanes>; COLUMN_LENGTH];

#[derive(Clone)]
struct Instruction {
    operation: Operation,
    a: usize,
    b: usize,
    out: usize,
}

#[derive(Clone)]
pub struct Program {
    instructions: Vec<Instruction>,
    /// x, y, then the constants and the working columns.
    registers: Vec<Register>,
    /// The same registers for one point whose working values leave the range of f64. Only a
    /// program with an exponential or a power has them.
    wide_registers: Option<RefCell<Vec<Wide>>>,
    outputs: [usize; 2],
    /// Of one point, in gradients of a quadratic.
    pub cost_in_column: u64,
}

impl Program {
    pub fn new(graph: &Graph, outputs: [Id; 2]) -> Self {
        let last_users = last_users(graph, &outputs);
        let mut program = Self {
            instructions: Vec::new(),
            registers: Vec::new(),
            wide_registers: None,
            outputs,
            cost_in_column: 0,
        };
        let mut register_of = vec![0; graph.nodes.len()];
        let mut free = Vec::new();
        for (id, &node) in graph.nodes.iter().enumerate() {
            register_of[id] = match node {
                Node::Variable => program.add_register(0.0),
                _ if last_users[id].is_none() => continue,
                Node::Constant(bits) => program.add_register(f64::from_bits(bits)),
                Node::Apply(operation, a, b) => {
                    let is_last_use =
                        |operand: Id| last_users[operand] == Some(id) && graph.as_constant(operand).is_none();
                    free.extend(is_last_use(a).then_some(register_of[a]));
                    free.extend((b != a && is_last_use(b)).then_some(register_of[b]));
                    let out = free.pop().unwrap_or_else(|| program.add_register(0.0));
                    program.instructions.push(Instruction {
                        operation,
                        a: register_of[a],
                        b: register_of[b],
                        out,
                    });
                    out
                }
            };
        }
        program.outputs = outputs.map(|id| register_of[id]);
        if program.instructions.iter().any(|each| each.operation.is_exponential()) {
            let fills = program.registers.iter().map(|register| register[0].get().to_array()[0].into());
            program.wide_registers = Some(RefCell::new(fills.collect()));
        }
        let all = program.instructions.len() as u64;
        let slow = program.instructions.iter().filter(|each| each.operation.is_slow()).count() as u64;
        program.cost_in_column = 1 + all / 6 + 4 * slow;
        program
    }

    fn add_register(&mut self, fill: f64) -> usize {
        self.registers.push(std::array::from_fn(|_| Cell::new(Lanes::splat(fill))));
        self.registers.len() - 1
    }

    /// Gives `read` each chunk's offset in `at`, and the two outputs there.
    #[inline(always)]
    pub fn run(&self, at: &[Points], mut read: impl FnMut(usize, &Column, &Column)) {
        for (index, chunk) in at.chunks(COLUMN_LENGTH).enumerate() {
            let [first, second] = self.run_chunk(chunk);
            read(index * COLUMN_LENGTH, first, second);
        }
    }

    /// The two outputs at one point.
    pub fn at(&self, point: Point) -> Point {
        let [x, y] = self.run_chunk(&[Points::splat(point)]).map(|column| column[0].get());
        Points { x, y }.lane(0)
    }

    fn run_chunk(&self, at: &[Points]) -> [&Column; 2] {
        let column = |register: usize| &self.registers[register][..at.len()];
        for ((point, x), y) in at.iter().zip(column(Graph::X)).zip(column(Graph::Y)) {
            x.set(point.x);
            y.set(point.y);
        }
        if let Some(wide) = &self.wide_registers {
            self.run_guarded(at, &mut wide.borrow_mut());
        } else {
            for &Instruction { operation, a, b, out } in &self.instructions {
                operation.apply(column(a), column(b), column(out));
            }
        }
        self.outputs.map(column)
    }

    /// Runs the instructions, and runs them again in `wide` for each point that came near an overflow or underflow.
    fn run_guarded(&self, at: &[Points], wide: &mut [Wide]) {
        let column = |register: usize| &self.registers[register][..at.len()];
        // A number that underflows matters only to an operation that can make it large again.
        let magnifies = self.instructions.iter().any(|each| each.operation.is_partial());
        let [large, small] = [SAFE_SIZE, if magnifies { 1.0 / SAFE_SIZE } else { 0.0 }].map(Lanes::splat);
        let mut near_limits = [Lanes::ZERO; COLUMN_LENGTH];
        for &Instruction { operation, a, b, out } in &self.instructions {
            operation.apply(column(a), column(b), column(out));
            // An exponential that gives 0 has underflowed. Any other 0 is exact.
            let exact = Lanes::splat(if operation.is_exponential() { -1.0 } else { 0.0 });
            for (near_limit, result) in near_limits.iter_mut().zip(column(out)) {
                let size = result.get().abs();
                *near_limit = *near_limit | size.simd_gt(large) | (size.simd_lt(small) & size.simd_gt(exact));
            }
        }
        for (row, (points, near_limit)) in
            at.iter().zip(near_limits).enumerate().filter(|(_, (_, near_limit))| near_limit.any())
        {
            let mut done = Point::NAN;
            for lane in
                (0..LANES).filter(|&lane| near_limit.to_array()[lane] != 0.0 && points.lane(lane).is_finite())
            {
                // A single point fills every lane.
                if points.lane(lane) != done {
                    done = points.lane(lane);
                    (wide[Graph::X], wide[Graph::Y]) = (done.x.into(), done.y.into());
                    for &Instruction { operation, a, b, out } in &self.instructions {
                        wide[out] = Wide::apply(operation, wide[a], wide[b]);
                    }
                }
                for output in self.outputs {
                    let mut lanes = column(output)[row].get().to_array();
                    lanes[lane] = wide[output].narrow();
                    column(output)[row].set(Lanes::from_array(lanes));
                }
            }
        }
    }
}

/// The last node to read each node; `None` for those that the outputs do not need.
pub fn last_users(graph: &Graph, outputs: &[Id]) -> Vec<Option<Id>> {
    let mut users = vec![None; graph.nodes.len()];
    for &output in outputs {
        users[output] = Some(Id::MAX);
    }
    for (id, &node) in graph.nodes.iter().enumerate().rev() {
        if let (Node::Apply(_, a, b), Some(_)) = (node, users[id]) {
            users[a].get_or_insert(id);
            users[b].get_or_insert(id);
        }
    }
    users
}
