//! Reads one method's seeds in one block.

use super::Quantity;
use super::walkers::{Walkers, is_moderate};
use crate::experiment::Entrant;
use crate::math::{Lanes, Points};
use crate::method::Output;
use crate::problem::Problem;
use crate::scenario::Domain;

/// Turns a block's columns into outputs and quantities.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub problem: &'a Problem,
    pub entrant: &'a Entrant,
    pub walkers: &'a Walkers,
    pub lagging: Option<&'a Walkers>,
    pub total_weight: f64,
}

impl Reader<'_> {
    pub fn width(&self) -> usize {
        self.walkers.at.len()
    }

    fn is_iterate(&self) -> bool {
        self.entrant.method.output == Output::Last || self.total_weight == 0.0
    }

    /// The output less w*.
    #[inline(always)]
    fn offset(&self, group: usize) -> Points {
        if self.is_iterate() {
            return self.walkers.at[group] - Points::splat(self.problem.optimum.point);
        }
        if let Some(&mean) = self.walkers.epoch_mean.get(group) {
            return mean;
        }
        let left_out = self.lagging.map_or(Points::ZERO, |lagging| lagging.sum[group]);
        (self.walkers.sum[group] - left_out) * Lanes::splat(1.0 / self.total_weight)
    }

    pub fn output(&self, group: usize) -> Points {
        if self.is_iterate() {
            self.walkers.at[group]
        } else {
            Points::splat(self.problem.optimum.point) + self.offset(group)
        }
    }

    /// `offsets` is scratch space.
    pub fn quantity(&self, quantity: Quantity, offsets: &mut [Points], out: &mut [Lanes]) {
        self.quantity_from(0, quantity, offsets, out);
    }

    /// The same for as many groups as `out` holds, starting at `first`.
    pub fn quantity_from(&self, first: usize, quantity: Quantity, offsets: &mut [Points], out: &mut [Lanes]) {
        match quantity {
            Quantity::Gap => {
                offsets.iter_mut().zip(first..).for_each(|(offset, group)| *offset = self.offset(group));
                self.problem.gaps(offsets, out);
            }
            Quantity::Distance2 => out
                .iter_mut()
                .zip(first..)
                .for_each(|(out, group)| *out = self.offset(group).length_squared()),
            Quantity::Martingale | Quantity::Compensated => {
                let rate = if quantity == Quantity::Compensated {
                    self.entrant.setting.constants.lambda / 2.0
                } else {
                    0.0
                };
                for (out, martingale) in out.iter_mut().zip(self.walkers.martingale.iter().skip(first)) {
                    *out = martingale.sum - martingale.squares * rate;
                }
            }
            Quantity::TrainingRisk | Quantity::TestRisk => {
                offsets.iter_mut().zip(first..).for_each(|(output, group)| *output = self.output(group));
                let risk = quantity.objective(self.problem).expect("only risks that exist are measured");
                risk.values(offsets, out);
            }
        }
        let lost = Lanes::splat(f64::INFINITY);
        if self.problem.domain == Domain::Plane || !self.walkers.undefined.is_empty() {
            for (out, w) in out.iter_mut().zip(&self.walkers.at[first..]) {
                *out = (w.is_finite() & out.is_finite()).select(*out, lost);
            }
        }
        for (out, undefined) in out.iter_mut().zip(self.walkers.undefined.iter().skip(first)) {
            *out = undefined.select(lost, *out);
        }
    }

    /// Those that a step has found to be undefined, and those that the last step took there.
    pub fn undefined(&self) -> u32 {
        let Walkers { at, undefined, .. } = self.walkers;
        let values = self.problem.values(&at[..undefined.len()]);
        let masks = undefined.iter().zip(at).zip(values);
        self.walkers.count(masks.map(|((&known, &w), value)| known | (value.is_nan() & is_moderate(w))))
    }
}
