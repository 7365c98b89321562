//! Reads one method's seeds in one block.

use super::Quantity;
use super::iterates::{Iterates, is_moderate};
use super::rounding::Findings;
use crate::experiment::PreparedMethod;
use crate::math::{Lanes, Points};
use crate::method::Output;
use crate::problem::{Domain, Problem};

/// Turns a block's columns into outputs and quantities.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub problem: &'a Problem,
    pub prepared: &'a PreparedMethod,
    pub iterates: &'a Iterates,
    pub lagging: Option<&'a Iterates>,
    /// There if the block is checked for rounding errors.
    pub rounding: Option<&'a Findings>,
    pub total_weight: f64,
}

impl Reader<'_> {
    pub fn width(&self) -> usize {
        self.iterates.at.len()
    }

    fn is_iterate(&self) -> bool {
        self.prepared.method.output == Output::Last || self.total_weight == 0.0
    }

    /// The outputs less w*, for as many groups as `out` holds, starting at `first`.
    fn offsets(&self, first: usize, out: &mut [Points]) {
        let Iterates { sum, epoch_mean, .. } = self.iterates;
        if self.is_iterate() {
            let optimum = Points::splat(self.problem.optimum.point);
            out.iter_mut().zip(&self.iterates.measured()[first..]).for_each(|(out, &w)| *out = w - optimum);
        } else if epoch_mean.is_empty() {
            let share = Lanes::splat(1.0 / self.total_weight);
            let sums = out.iter_mut().zip(&sum[first..]);
            match self.lagging {
                None => sums.for_each(|(out, &sum)| *out = sum * share),
                Some(lagging) => sums
                    .zip(&lagging.sum[first..])
                    .for_each(|((out, &sum), &early)| *out = (sum - early) * share),
            }
        } else {
            out.copy_from_slice(&epoch_mean[first..][..out.len()]);
        }
    }

    /// The output less w*, as it was computed.
    pub fn offset(&self, group: usize) -> Points {
        let mut offset = [Points::ZERO];
        self.offsets(group, &mut offset);
        offset[0]
    }

    /// A mask of the seeds whose outputs have lost their digits.
    pub fn digits_lost(&self, group: usize) -> Lanes {
        self.rounding.map_or(Lanes::ZERO, |findings| findings.lost[group])
    }

    /// NaN for a seed that has lost its digits.
    pub fn output(&self, group: usize) -> Points {
        let output = if self.is_iterate() {
            self.iterates.measured()[group]
        } else {
            Points::splat(self.problem.optimum.point) + self.offset(group)
        };
        output.map(|part| self.digits_lost(group).select(Lanes::splat(f64::NAN), part))
    }

    /// How many seeds have overflowed or lost their digits.
    pub fn diverged(&self) -> u32 {
        let seeds = self.iterates.at.iter().enumerate();
        self.iterates.count(seeds.map(|(group, w)| !w.is_finite() | self.digits_lost(group)))
    }

    /// `offsets` is scratch space.
    pub fn quantity(&self, quantity: Quantity, offsets: &mut [Points], out: &mut [Lanes]) {
        match quantity {
            Quantity::Gap => {
                self.offsets(0, offsets);
                self.problem.gaps(offsets, out);
            }
            Quantity::Distance2 => {
                self.offsets(0, offsets);
                out.iter_mut()
                    .zip(offsets)
                    .for_each(|(out, offset)| *out = self.problem.optimum.distances_squared(*offset));
            }
            Quantity::Martingale | Quantity::Compensated => {
                let rate = if quantity == Quantity::Compensated {
                    self.prepared.setting.constants.lambda / 2.0
                } else {
                    0.0
                };
                for (out, martingale) in out.iter_mut().zip(&self.iterates.martingale) {
                    *out = martingale.sum - martingale.squares * rate;
                }
            }
            Quantity::Stationarity => {
                self.iterates.stationarity.iter().for_each(|sums| sums.write_means(self.problem, out));
            }
            Quantity::TrainingRisk | Quantity::TestRisk => {
                offsets.iter_mut().zip(0..).for_each(|(output, group)| *output = self.output(group));
                let risk = quantity.objective(self.problem).expect("only risks that exist are measured");
                risk.values(offsets, out);
            }
        }
        self.mark_lost(out);
    }

    /// Makes the values infinite for the seeds that have diverged, lost their digits or met an undefined point.
    pub fn mark_lost(&self, out: &mut [Lanes]) {
        let lost = Lanes::splat(f64::INFINITY);
        if self.problem.domain == Domain::Plane
            || !self.iterates.undefined.is_empty()
            || self.iterates.typed.is_some()
        {
            for (out, w) in out.iter_mut().zip(&self.iterates.at) {
                *out = (w.is_finite() & out.is_finite()).select(*out, lost);
            }
        }
        for masks in std::iter::once(&self.iterates.undefined).chain(self.rounding.map(|found| &found.lost)) {
            for (out, mask) in out.iter_mut().zip(masks) {
                *out = mask.select(lost, *out);
            }
        }
    }

    /// Those that a step has found to be undefined, and those that the last step took there.
    pub fn undefined(&self) -> u32 {
        let Iterates { at, undefined, .. } = self.iterates;
        let values = self.problem.values(&at[..undefined.len()]);
        let masks = undefined.iter().zip(at).zip(values);
        self.iterates.count(masks.map(|((&known, &w), value)| known | (value.is_nan() & is_moderate(w))))
    }
}
