//! The largest value that the domain allows. A bound above it is true and says nothing.

use super::Context;
use crate::chart::{Figure, Mark};
use crate::ensemble::Quantity;
use crate::math::square;
use crate::method::Method;
use crate::text::text;
use crate::theory::{BoundWalk, Theorem};

/// The search for the step from which a bound says something goes this many times beyond the run.
const BEYOND_RUN: u32 = 16;
/// It stops here in any case, after some milliseconds.
const LAST_SEARCHED: u32 = 500_000;

/// The axis grows until the shade has this share of it, which leaves room for its label.
const LEAST_SHADE: f64 = 0.07;

impl Context {
    pub(super) fn ceiling(&self, quantity: Quantity) -> Option<f64> {
        let problem = &self.experiment.problem;
        match quantity {
            Quantity::Gap => problem.ceiling(),
            Quantity::Distance2 => Some(square(problem.domain.farthest_from(problem.optimum.point)))
                .filter(|largest| largest.is_finite()),
            _ => None,
        }
    }

    /// A sentence on when a bound that is now above the ceiling comes down to it.
    pub(super) fn outlook_of_empty(&self, theorem: &'static Theorem, ceiling: f64) -> Option<String> {
        let (setting, t) = (&self.focus().setting, self.run().t());
        // The assumptions were checked up to the last step, and growing or typed steps may break them after it.
        let Method { schedule, relaxation, .. } = &setting.method;
        let is_typed = schedule.formula().or(relaxation.formula()).is_some();
        let goes_on = !is_typed && schedule.first_rise().is_none();
        let last = (setting.horizon * if goes_on { BEYOND_RUN } else { 1 }).min(LAST_SEARCHED);
        let search = || BoundWalk::new(theorem, setting).first_at_most(ceiling, last);
        match *self.first_steps_below_ceiling.borrow_mut().entry(theorem.id).or_insert_with(search) {
            Some(step) if step > setting.horizon => Some(text!("card-empty-until-later", step = step)),
            Some(step) => (step > t).then(|| text!("card-empty-until", step = step)),
            None => (last > t).then(|| text!("card-empty-still", step = last)),
        }
    }

    /// Shades the part of a figure that is above the ceiling. It should be the figure's first mark.
    pub(super) fn shade_above_ceiling(&self, figure: &mut Figure, quantity: Quantity) {
        let [bottom, top] = figure.y.range;
        let Some(ceiling) = self.ceiling(quantity).filter(|&ceiling| bottom < ceiling && ceiling < top)
        else {
            return;
        };
        let label = if quantity == Quantity::Gap { text!("ceiling-gap") } else { text!("ceiling-distance") };
        figure.y.range[1] = figure.y.value(figure.y.share(ceiling) / (1.0 - LEAST_SHADE)).max(top);
        figure.marks.push(Mark::Shade { above: ceiling, label });
    }
}
