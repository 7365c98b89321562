//! A method's pseudo-code, with the values that one seed had at one step.
//!
//! Each descriptor writes its own from the lines in the files beside this one. The values come
//! from the engine's own step, so the formulas are a claim about it that a test can check.

mod epochs;
mod gradient;
mod line;
mod moves;
mod typed;

pub use line::{ArrowKind, Listing, Value};
use line::{Line, Named};

use super::{FormulaSchedule, Memory, Method, MethodSpec, Schedule, Step, TypedMemory};
use crate::math::Point;
use crate::problem::{Constants, Problem};
use crate::random::Call;
use crate::text::text;

/// What one seed's step began with, and what it made.
#[derive(Clone, Copy)]
pub struct Taken {
    pub call: Call,
    pub from: Point,
    /// The scenario's noise, without that of a batch or a mask.
    pub added_noise: Point,
    /// Before any correction, once a descriptor gets it.
    pub gradient: Point,
    pub direction: Point,
    /// Before relaxation or a restart.
    pub landed: Point,
    pub to: Point,
    /// Before the step.
    pub memory: Memory,
    pub typed_memory: TypedMemory,
    /// These are before and after the step. `martingale` holds S and Q.
    pub output: [Point; 2],
    pub martingale: [[f64; 2]; 2],
    /// Σ p_k·(w_k − w*) and Σ p_k, after the step.
    pub sum: Point,
    pub weight: f64,
}

pub(crate) struct Code<'a> {
    pub problem: &'a Problem,
    pub constants: &'a Constants,
    pub delta: f64,
    /// Without its correction, whose lines the descriptor writes.
    pub method: &'a Method,
    /// Whether the step is along something else than the sampled gradient.
    is_steered: bool,
    pub taken: Taken,
    pub step: Step,
    /// How many loops and conditions are around the next line.
    pub depth: u8,
    /// Whether this step passes through the next line.
    pub runs: bool,
    /// The assignments of the first line.
    start: Vec<String>,
    listing: Listing,
}

impl MethodSpec {
    /// Its pseudo-code, with the values of a step that `method` has taken.
    pub(crate) fn listing(
        &self,
        method: &Method,
        (problem, constants, delta): (&Problem, &Constants, f64),
        taken: Taken,
    ) -> Listing {
        let (step, start, listing) = (method.step(taken.call.k), Vec::new(), Listing::default());
        let is_steered = !method.steps_along_gradient();
        let (is_corrected, method) =
            (method.correction.is_some(), &Method { correction: None, ..method.clone() });
        let mut code = Code {
            problem,
            constants,
            delta,
            method,
            is_steered,
            taken,
            step,
            depth: 0,
            runs: true,
            start,
            listing,
        };
        if is_corrected {
            code.taken.gradient = code.sampled_at(taken.from);
        }
        code.variable("w", "w_1", Value::place(taken.from));
        self.descriptor().code(&mut code);
        let start = Line { runs: code.t() == 1, ..Line::new("start", code.start.join(r",\; ")) };
        code.listing.lines.insert(0, start);
        code.listing
    }
}

impl Code<'_> {
    pub fn t(&self) -> u32 {
        self.taken.call.k
    }

    /// Names something that is the same at every step.
    pub fn setting(&mut self, tex: &'static str, value: impl Into<Value>) {
        self.listing.settings.push(Named { tex: tex.into(), value: value.into() });
    }

    /// Names something that is carried from step to step, with its first value and its value before this step.
    pub fn variable(&mut self, tex: impl Into<String>, first: &str, before: impl Into<Value>) {
        let tex = tex.into();
        self.start.push(format!(r"{tex} \gets {first}"));
        self.listing.before.push(Named { tex, value: before.into() });
    }

    /// Adds a line, whose words are `code-<id>` in names.ftl.
    pub fn line(&mut self, id: &'static str, tex: impl Into<String>) -> &mut Line {
        self.listing.lines.push_mut(Line { depth: self.depth, runs: self.runs, ..Line::new(id, tex.into()) })
    }

    /// Opens a loop, whose counter has reached `now`.
    pub fn repeat(&mut self, id: &'static str, tex: &str, now: u32) {
        self.line(id, tex).after(text!("code-keyword.for")).gives(Value::Count(now));
        self.depth += 1;
    }

    /// Opens the loop over the steps, and sets the step size.
    pub fn each_step(&mut self) {
        self.repeat("steps", r"t = 1, 2, \dots", self.t());
        self.step_size();
    }

    pub fn step_size(&mut self) {
        if let Some(formula) = self.method.schedule.formula() {
            return self.formula_line("step-size", formula, [r"\eta", "c"], self.step.eta);
        }
        let Schedule::Power(power) = self.method.schedule else { return };
        self.setting("c", power.c);
        let tex = if power.alpha == 0.0 {
            r"\eta \gets c"
        } else if power.shift == 0.0 {
            self.setting(r"\alpha", power.alpha);
            r"\eta \gets c/t^\alpha"
        } else {
            self.setting(r"\alpha", power.alpha);
            self.setting("t_0", power.shift);
            r"\eta \gets c/(t + t_0)^\alpha"
        };
        let eta = self.step.eta;
        self.line("step-size", tex).gives(eta);
    }

    /// Sets `name` to `factor` times a typed formula, which gives `value` at this step.
    fn formula_line(
        &mut self,
        id: &'static str,
        formula: &FormulaSchedule,
        [name, factor]: [&'static str; 2],
        value: f64,
    ) {
        self.setting(factor, formula.c);
        self.horizon(formula.horizon());
        self.line(id, format!(r"{name} \gets {factor} \cdot {}", formula.tex("t"))).gives(value);
    }

    /// Names T, unless another line has done so.
    fn horizon(&mut self, horizon: u32) {
        if self.listing.settings.iter().all(|setting| setting.tex != "T") {
            self.setting("T", Value::Count(horizon));
        }
    }

    /// The running sums m and v, before and after this step.
    pub fn memory(&self) -> [[Point; 2]; 2] {
        let Taken { call, gradient, memory, .. } = self.taken;
        let after =
            self.method.direction.as_ref().map_or(memory, |rule| rule.memory_after(call.k, memory, gradient));
        [memory, after].map(Memory::of_first_seed)
    }
}
