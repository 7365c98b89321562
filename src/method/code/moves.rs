//! The lines that move w and its average.

use super::{ArrowKind, Code, Taken, Value};
use crate::math::{Point, Points};
use crate::method::{Average, Output, Update};
use crate::problem::Domain;
use crate::text::text;

impl Code<'_> {
    /// Steps along `direction`, which is TeX. Then the prox, the projection and the relaxation, where there are any.
    pub fn descend(&mut self, direction: &str) {
        let Taken { from, landed, to, .. } = self.taken;
        let (problem, update) = (self.problem, self.method.update);
        let relaxed = self.method.relaxation.is_used();
        let name = if relaxed { "y" } else { "w" };
        let mut at = self.along(self.taken.direction);
        let (id, kind) = match self.method.direction {
            Some(_) => ("steered-step", ArrowKind::Steering),
            None if self.is_steered => ("step", ArrowKind::Steering),
            None => ("step", self.gradient_arrow()),
        };
        self.line(id, format!(r"{name} \gets w - \eta\,{direction}")).moves(kind, from, at);
        if update != Update::Projected && !problem.penalty.is_zero() {
            let mut tex = name.to_owned();
            if problem.penalty.l1 > 0.0 {
                self.setting(r"\mu_1", problem.penalty.l1);
                tex = format!(r"\mathrm{{soft}}({name}, \eta\mu_1)");
            }
            if problem.penalty.l2 > 0.0 {
                self.setting(r"\mu_2", problem.penalty.l2);
                tex += r"/(1 + \eta\mu_2)";
            }
            let shrunk = problem.penalty.prox(self.step.eta)(Points::splat(at)).lane(0);
            let id = if problem.penalty.l1 > 0.0 { "prox" } else { "shrink" };
            self.line(id, format!(r"{name} \gets {tex}")).moves(ArrowKind::Prox, at, shrunk);
            at = shrunk;
        }
        if problem.domain != Domain::Plane {
            let tex = format!(r"{name} \gets \mathrm{{Proj}}({name})");
            self.line("projection", tex).moves(ArrowKind::Projection, at, landed);
        }
        if relaxed {
            let kappa = self.step.relaxation;
            if let Some(formula) = self.method.relaxation.formula() {
                self.formula_line("relaxation-size", formula, [r"\kappa", r"c_\kappa"], kappa);
            } else {
                self.setting(r"\kappa", kappa);
            }
            let tex = r"w \gets (1 - \kappa)\,w + \kappa\,y";
            self.line("relaxation", tex).moves(ArrowKind::Relaxation, from, to);
        }
    }

    /// Adds w, as it is now, to the average. It writes nothing for a method that outputs its last iterate.
    pub fn average(&mut self) {
        let Taken { output, weight, .. } = self.taken;
        let (id, tex) = match self.method.output {
            Output::Last | Output::EpochMean(_) => return,
            Output::Average(Average::Suffix) => {
                let left_out = Value::Count(self.t() / 2);
                self.line("left-out", r"s \gets \lfloor t/2 \rfloor").gives(left_out);
                let tex = r"\bar w \gets (w_{s+1} + \dots + w_t)/(t - s)";
                return self.move_average("suffix-average", tex, output);
            }
            Output::Average(Average::Uniform) => ("average", r"\bar w \gets \bar w + (w - \bar w)/t"),
            Output::Average(Average::TWeighted) => {
                ("t-weighted-average", r"\bar w \gets \bar w + 2\,(w - \bar w)/(t + 1)")
            }
            Output::Average(Average::StepWeighted) | Output::ShiftedAverage => {
                self.variable("P", "0", weight - self.step.eta);
                self.line("total-weight", r"P \gets P + \eta").gives(weight);
                ("step-weighted-average", r"\bar w \gets \bar w + \eta\,(w - \bar w)/P")
            }
        };
        self.variable(r"\bar w", "w_1", Value::place(output[0]));
        self.move_average(id, tex, output);
    }

    pub fn move_average(&mut self, id: &'static str, tex: &str, [before, after]: [Point; 2]) {
        // An average is computed from w*, so one that stays where it is still changes in its last bits.
        let rounding = 1e-13 * (after.length() + self.problem.optimum.point.length());
        let from = if before.distance(after) > rounding { before } else { after };
        self.line(id, tex).moves(ArrowKind::Average, from, after);
    }

    /// The last line.
    pub fn output(&mut self) {
        let tex = match self.method.output {
            Output::Last => "w",
            Output::EpochMean(_) => "z",
            Output::Average(_) | Output::ShiftedAverage => r"\bar w",
        };
        let output = Value::place(self.taken.output[1]);
        self.line("output", tex).after(text!("code-keyword.output")).gives(output);
    }
}
