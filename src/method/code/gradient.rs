//! The lines that make g.

use super::{ArrowKind, Code, Taken, Value};
use crate::math::{Point, Points};
use crate::method::{Method, Oracle, Update};
use crate::problem::Noise;
use crate::problem::learning::Sampler;
use crate::text::text;

/// A larger batch is given by its size.
const LISTED_EXAMPLES: usize = 4;

impl Code<'_> {
    /// Sets g to the gradient at w, as this problem samples it.
    pub fn gradient(&mut self) {
        self.sample("w", self.taken.from);
        if !self.method.is_additive(self.problem) {
            self.compare();
        }
    }

    /// The lines of `gradient` at the point with this name, without the comparison.
    pub fn sample(&mut self, name: &str, at: Point) {
        let added_noise = self.taken.added_noise;
        let (problem, method) = (self.problem, self.method);
        let sampled = self.sampled_at(at);
        let adds_noise = method.noisy && problem.noise != Noise::None;
        let [slope, noise] = self.arrows().map(|arrow| method.is_additive(problem).then_some(arrow));
        let (exact, exact_value) = (self.exact_name(name), self.exact_at(at));
        let (id, mut tex) = if let Some(sampler) = problem.sampler().filter(|_| method.noisy) {
            self.draw_batch(sampler);
            let mean = format!(r"\tfrac1b \sum_{{i \in B}} f_i'({name})");
            if method.update == Update::Projected && !problem.penalty.is_zero() {
                ("penalized-batch-gradient", format!("{mean} + h'({name})"))
            } else {
                ("batch-gradient", mean)
            }
        } else if adds_noise {
            let id = if self.leaves_penalty_out() { "smooth-gradient" } else { "true-gradient" };
            self.line(id, &exact).after(text!("code-keyword.compute")).gives(exact_value).arrow = slope;
            ("sampled-gradient", exact)
        } else {
            (if self.leaves_penalty_out() { "smooth-gradient" } else { "exact-gradient" }, exact)
        };
        if adds_noise {
            self.line("noise", "n").after(text!("code-keyword.draw")).gives(added_noise).arrow = noise;
            tex += " + n";
        }
        let (from, to, kind) = (self.taken.from, self.along(sampled), self.gradient_arrow());
        let is_steered = self.is_steered;
        let line = self.line(id, format!(r"g \gets {tex}")).gives(sampled);
        // Otherwise this is the step itself, whose line draws it.
        if is_steered {
            line.draws(kind, from, to);
        }
    }

    /// This step's sampled gradient at a point, with no mask or correction.
    pub(super) fn sampled_at(&self, at: Point) -> Point {
        let (point, noise, mut sampled) =
            ([Points::splat(at)], [Points::splat(self.taken.added_noise)], [Points::ZERO]);
        let plain = Method { oracle: Oracle::Gradient, ..self.method.clone() };
        plain.sample(self.problem, self.taken.call, &point, &noise, &mut sampled);
        sampled[0].lane(0)
    }

    /// Splits g into the true gradient and the noise, for a method that computes neither.
    pub fn compare(&mut self) {
        let (tex, exact) = (self.exact_name("w"), self.exact_at(self.taken.from));
        let ([slope, noise], rest) = (self.arrows(), self.taken.gradient - exact);
        let keyword = text!("code-keyword.compare");
        self.line("unseen-gradient", &tex).after(keyword.clone()).gives(exact).arrow = Some(slope);
        self.line("unseen-noise", format!("g - {tex}")).after(keyword).gives(rest).arrow = Some(noise);
    }

    fn draw_batch(&mut self, sampler: Sampler) {
        let batch = sampler.batch(self.taken.call);
        let size = batch.len() as u32;
        self.setting("b", Value::Count(size));
        let rows: Option<Vec<_>> =
            batch.iter().map(|drawn| Some((drawn.row? + 1).to_string())).take(LISTED_EXAMPLES).collect();
        let words = match rows {
            None => text!("code-batch.fresh", size = size),
            Some(_) if batch.len() > LISTED_EXAMPLES => text!("code-batch.many", size = size),
            Some(rows) => text!("code-batch.rows", size = size, rows = crate::text::listed(rows)),
        };
        self.line("batch", "B").after(text!("code-keyword.draw")).gives(Value::Words(words));
    }

    fn leaves_penalty_out(&self) -> bool {
        self.method.update != Update::Projected && !self.problem.penalty.is_zero()
    }

    /// The gradient without noise at the point with this name.
    fn exact_name(&self, point: &str) -> String {
        format!("{}'({point})", if self.leaves_penalty_out() { "f" } else { "F" })
    }

    fn exact_at(&self, at: Point) -> Point {
        let mut exact = [Points::ZERO];
        self.method.update.gradients(self.problem, &[Points::splat(at)], &[Points::ZERO], &mut exact);
        exact[0].lane(0)
    }

    /// Where a step along this direction would end.
    pub fn along(&self, direction: Point) -> Point {
        self.taken.from - self.step.eta * direction
    }

    pub(super) fn gradient_arrow(&self) -> ArrowKind {
        if self.method.is_deterministic(self.problem) { ArrowKind::Exact } else { ArrowKind::Sampled }
    }

    /// Those of the true gradient and of the noise, one after the other.
    fn arrows(&self) -> [(ArrowKind, [[f64; 2]; 2]); 2] {
        let Taken { from, gradient, .. } = self.taken;
        let [from, aimed, sampled] =
            [from, self.along(self.exact_at(from)), self.along(gradient)].map(Point::into);
        [(ArrowKind::Slope, [from, aimed]), (ArrowKind::Noise, [aimed, sampled])]
    }
}
