//! The lines of a typed rule.

use super::{ArrowKind, Code, Taken, Value};
use crate::formula::rule::{GIVEN, HORIZON, ITERATE, OUTPUT, STEP_NUMBER, name_in_tex};
use crate::method::{Output, TypedRule};
use crate::problem::Domain;
use crate::text::text;

impl Code<'_> {
    /// All that follows the step size: the gradient, the user's lines, the projection and the output.
    pub fn typed_rule(&mut self) {
        let Some(typed @ TypedRule { rule, horizon }) = &self.method.typed else { return };
        let (Taken { from, gradient, to, typed_memory, output, .. }, t) = (self.taken, self.t());
        for (name, before) in rule.memory().iter().zip(typed_memory) {
            let value = if name == OUTPUT { Value::place(before) } else { before.into() };
            self.variable(name_in_tex(name), "0", value);
        }
        if rule.reads(HORIZON) {
            self.horizon(*horizon);
        }
        if rule.reads(STEP_NUMBER) {
            self.line("typed-counter", r"k \gets t").gives(Value::Count(t));
        }
        if rule.output().is_none() {
            self.average();
        }
        self.gradient();

        let values = rule.trace(typed.numbers(self.step.eta, t), from, gradient, &typed_memory);
        let mut at = from;
        for ((name, tex), (value, is_number)) in rule.lines().zip(values) {
            // The user's fractions may hold roots and powers, which are too small to read inside a line.
            let tex = tex.replace(r"\frac", r"\dfrac");
            if name == GIVEN[ITERATE] {
                self.line("typed-step", tex).moves(ArrowKind::Steering, at, value);
                at = value;
            } else if name == OUTPUT {
                self.line("typed-output", tex).gives(Value::place(value));
            } else {
                let id = if rule.memory().iter().any(|kept| kept == name) {
                    "typed-memory"
                } else {
                    "typed-value"
                };
                self.line(id, tex).gives(if is_number { Value::Number(value.x) } else { value.into() });
            }
        }
        let is_bounded = self.problem.domain != Domain::Plane;
        if is_bounded {
            self.line("projection", r"w \gets \mathrm{Proj}(w)").moves(ArrowKind::Projection, at, to);
        }

        if rule.output().is_none() {
            return self.output();
        }
        let own = if is_bounded { r"\mathrm{Proj}(\mathrm{output})" } else { r"\mathrm{output}" };
        let (id, tex) =
            if self.method.output == Output::Last { ("output", own) } else { ("typed-average", r"\bar w") };
        self.line(id, tex).after(text!("code-keyword.output")).gives(Value::place(output[1]));
    }
}
