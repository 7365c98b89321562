//! One method's seeds in one block, held as columns. A step is a few passes over whole columns.

use super::{Measures, Quantity};
use crate::experiment::Entrant;
use crate::math::{LANES, Lanes, Points};
use crate::method::{Method, Output, Step, Update};
use crate::problem::Problem;
use crate::scenario::Domain;

/// A column that a method or measure has no use for stays empty.
#[derive(Clone)]
pub(super) struct Walkers {
    seeds: usize,
    /// The iterates.
    pub at: Vec<Points>,
    /// Σ p_k·(w_k − w*). Summing offsets keeps the digits when w* is far from the origin.
    sum: Vec<Points>,
    /// The last finished epoch's mean, less w*.
    epoch_mean: Vec<Points>,
    /// Where the last step landed, before relaxation.
    pub landed: Vec<Points>,
    pub martingale: Vec<Martingale>,
    pub detail: Vec<Detail>,
    /// For each watched bound, its place in `Entrant::bounds` and a mask of the seeds ever above it.
    pub crossed: Vec<(usize, Vec<Lanes>)>,
    pub diverged_at: Option<u32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Martingale {
    /// S_t.
    pub sum: Lanes,
    /// Q_t.
    pub squares: Lanes,
}

/// The parts of the last step.
#[derive(Clone, Copy, Default)]
pub(super) struct Detail {
    pub from: Points,
    pub noise: Points,
    pub gradient: Points,
    pub landed: Points,
    /// Σ p_k times the step inequality's distance, step-size and martingale terms.
    pub terms: [Lanes; 3],
}

impl Walkers {
    pub fn new(problem: &Problem, entrant: &Entrant, measures: &Measures, seeds: usize) -> Self {
        let width = seeds.div_ceil(LANES);
        let width_if = |needed: bool| if needed { width } else { 0 };
        let Method { output, update, .. } = entrant.method;
        let start = Points::splat(problem.start);
        Self {
            seeds,
            at: vec![start; width],
            sum: vec![Points::ZERO; width_if(output != Output::Last)],
            epoch_mean: vec![
                start - Points::splat(problem.optimum.point);
                width_if(output == Output::EpochMean)
            ],
            landed: vec![start; width_if(update.relaxation() < 1.0)],
            martingale: vec![Martingale::default(); width_if(measures.needs_martingale())],
            detail: vec![Detail::default(); width_if(measures.detail)],
            crossed: measures
                .watched(entrant)
                .into_iter()
                .map(|bound| (bound, vec![Lanes::ZERO; width]))
                .collect(),
            diverged_at: None,
        }
    }

    pub fn bytes(&self) -> usize {
        let points = self.at.len()
            + self.sum.len()
            + self.epoch_mean.len()
            + self.landed.len()
            + self.martingale.len();
        points * size_of::<Points>() + self.crossed.len() * self.at.len() * size_of::<Lanes>()
    }

    pub fn watched(&self) -> usize {
        self.crossed.len()
    }

    /// Makes step k. `gradients` is scratch space.
    pub fn step(
        &mut self,
        problem: &Problem,
        method: &Method,
        k: u32,
        step: &Step,
        noise: &[Points],
        gradients: &mut [Points],
    ) {
        let optimum = Points::splat(problem.optimum.point);
        for ((martingale, &w), &noise) in self.martingale.iter_mut().zip(&self.at).zip(noise) {
            martingale.sum -= noise.dot(w - optimum);
            martingale.squares += (w - optimum).length_squared();
        }
        let suspect = match problem.bowl() {
            // The offset from w* is at hand for the average anyway, so this gradient needs no pass of its own.
            Some(hessian) if self.detail.is_empty() => {
                let times = hessian.times_lanes();
                self.descend(problem, method, step, noise, |offset, noise| times(offset) + noise)
            }
            _ => {
                method.update.gradients(problem, &self.at, noise, gradients);
                for (index, detail) in self.detail.iter_mut().enumerate() {
                    (detail.from, detail.noise, detail.gradient) =
                        (self.at[index], noise[index], gradients[index]);
                }
                self.descend(problem, method, step, gradients, |_, gradient| gradient)
            }
        };
        if suspect && self.diverged_at.is_none() && self.diverged() > 0 {
            self.diverged_at = Some(k);
        }
        for (index, detail) in self.detail.iter_mut().enumerate() {
            detail.landed = *self.landed.get(index).unwrap_or(&self.at[index]);
            detail.add_terms(self.at[index], optimum, step);
        }
        if let Some(length) = step.ends_epoch {
            self.restart(optimum, length);
        }
    }

    /// Moves the iterates and adds to their sum; `gradient` gives g from w − w* and an input.
    /// Returns whether an iterate may have overflowed.
    fn descend(
        &mut self,
        problem: &Problem,
        method: &Method,
        step: &Step,
        inputs: &[Points],
        gradient: impl Fn(Points, Points) -> Points,
    ) -> bool {
        let (optimum, weight) = (Points::splat(problem.optimum.point), Lanes::splat(step.weight));
        let add = |sum: &mut Points, w: Points| *sum += (w - optimum) * weight;
        if matches!(method.output, Output::Average(_) | Output::EpochMean) {
            let inputs = inputs.iter().zip(&mut self.sum);
            return Update::Projected.land(problem, step.eta, &mut self.at, inputs, |w, (&input, sum)| {
                add(sum, w);
                gradient(w - optimum, input)
            });
        }
        let relaxed = !self.landed.is_empty();
        if relaxed {
            self.landed.copy_from_slice(&self.at);
        }
        let points = if relaxed { &mut self.landed } else { &mut self.at };
        let suspect =
            method.update.land(problem, step.eta, points, inputs, |w, &input| gradient(w - optimum, input));
        method.update.relax(&mut self.at, &self.landed);
        self.sum.iter_mut().zip(&self.at).for_each(|(sum, &w)| add(sum, w));
        suspect
    }

    fn restart(&mut self, optimum: Points, length: u32) {
        let share = Lanes::splat(1.0 / f64::from(length));
        for ((mean, sum), w) in self.epoch_mean.iter_mut().zip(&mut self.sum).zip(&mut self.at) {
            *mean = std::mem::take(sum) * share;
            // A seed that has diverged stays diverged.
            let alive = w.is_finite();
            *w = (optimum + *mean).zip(*w, |restarted, lost| alive.select(restarted, lost));
        }
    }

    /// Marks the seeds that are above a watched bound now. `columns` is scratch space.
    pub fn watch(
        &mut self,
        problem: &Problem,
        entrant: &Entrant,
        total_weight: f64,
        ceilings: &[f64],
        output_moved: bool,
        columns: (&mut [Points], &mut [Lanes]),
    ) {
        let (offsets, values) = columns;
        let mut crossed = std::mem::take(&mut self.crossed);
        let reader = Reader { problem, entrant, walkers: self, lagging: None, total_weight };
        let mut in_values = None;
        for ((bound, masks), &ceiling) in crossed.iter_mut().zip(ceilings) {
            let theorem = entrant.bounds[*bound];
            if theorem.quantity == Quantity::Gap && !output_moved {
                continue;
            }
            if in_values.replace(theorem.quantity) != Some(theorem.quantity) {
                reader.quantity(theorem.quantity, offsets, values);
            }
            let [low, high] = theorem.allowed_range(ceiling).map(Lanes::splat);
            for (mask, value) in masks.iter_mut().zip(&*values) {
                *mask |= value.simd_gt(high) | value.simd_lt(low);
            }
        }
        self.crossed = crossed;
    }

    /// How many seeds the masks select, leaving out a last lane that only fills up the register.
    pub fn count(&self, masks: impl Iterator<Item = Lanes>) -> u32 {
        let lanes = masks.flat_map(|mask| mask.to_bits().to_array()).take(self.seeds);
        lanes.filter(|&bits| bits != 0).count() as u32
    }

    pub fn diverged(&self) -> u32 {
        self.count(self.at.iter().map(|w| !w.is_finite()))
    }
}

impl Detail {
    fn add_terms(&mut self, to: Points, optimum: Points, step: &Step) {
        let closer = (self.from - to).dot((self.from - optimum) + (to - optimum));
        let terms = [
            closer / (2.0 * step.eta),
            self.gradient.length_squared() * (step.eta / 2.0),
            -self.noise.dot(self.from - optimum),
        ];
        for (sum, term) in self.terms.iter_mut().zip(terms) {
            *sum += term * step.weight;
        }
    }
}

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
        match quantity {
            Quantity::Gap => {
                offsets.iter_mut().enumerate().for_each(|(group, offset)| *offset = self.offset(group));
                self.problem.gaps(offsets, out);
            }
            Quantity::Distance2 => {
                out.iter_mut().enumerate().for_each(|(group, out)| *out = self.offset(group).length_squared())
            }
            Quantity::Martingale | Quantity::Compensated => {
                let rate = if quantity == Quantity::Compensated {
                    self.entrant.setting.constants.lambda / 2.0
                } else {
                    0.0
                };
                for (out, martingale) in out.iter_mut().zip(&self.walkers.martingale) {
                    *out = martingale.sum - martingale.squares * rate;
                }
            }
        }
        if self.problem.domain == Domain::Plane {
            for (out, w) in out.iter_mut().zip(&self.walkers.at) {
                *out = (w.is_finite() & out.is_finite()).select(*out, Lanes::splat(f64::INFINITY));
            }
        }
    }
}
