//! The terms of the averaging proofs, summed along each seed's run.

use crate::math::{Lanes, Points};
use crate::method::Step;
use crate::problem::Problem;
use serde::{Deserialize, Serialize};

/// Each is a sum over the steps, with the weights p_k of the average. Here r_k = |w_k − w*|.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Sums {
    /// (r_k² − r_{k+1}²)/(2η_k).
    pub distance: Lanes,
    /// η_k·|g_k|²/2.
    pub step_size: Lanes,
    /// −⟨n_k, w_k − w*⟩.
    pub martingale: Lanes,
    /// ⟨F′(w_k), w_k − w*⟩.
    pub slopes: Lanes,
    /// r_k².
    pub squares: Lanes,
    /// gap(w_k), if it is measured.
    pub gaps: Lanes,
}

/// The sums of one block. The columns that are not needed are empty.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Terms {
    /// From the start, or from the start of the present epoch.
    pub sums: Vec<Sums>,
    /// The sums of the last finished epoch.
    pub epoch_sums: Vec<Sums>,
    /// Where that epoch started, less w*.
    pub epoch_starts: Vec<Points>,
    /// w_k, w_k − w* and gap(w_k) in the present step.
    from: Vec<Points>,
    offsets: Vec<Points>,
    gaps: Vec<Lanes>,
}

/// p_k and p_k·η_k/2.
#[derive(Clone, Copy)]
struct Weights {
    step: Lanes,
    squared_gradient: Lanes,
}

impl Weights {
    fn of(step: &Step) -> Self {
        Self { step: Lanes::splat(step.weight), squared_gradient: Lanes::splat(step.weight * step.eta / 2.0) }
    }
}

impl Sums {
    /// Adds the terms of a step at `offset` from w*, where F′ is `slope`, apart from the distance and the gap.
    #[inline(always)]
    fn add(&mut self, weights: Weights, offset: Points, slope: Points, noise: Points) {
        let weighted = offset * weights.step;
        self.step_size += (slope + noise).length_squared() * weights.squared_gradient;
        self.martingale -= noise.dot(weighted);
        self.slopes += slope.dot(weighted);
        self.squares += offset.dot(weighted);
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            distance: self.distance - other.distance,
            step_size: self.step_size - other.step_size,
            martingale: self.martingale - other.martingale,
            slopes: self.slopes - other.slopes,
            squares: self.squares - other.squares,
            gaps: self.gaps - other.gaps,
        }
    }
}

impl Terms {
    /// The gaps are optional, since each costs a pass over a whole table.
    pub fn new(width: usize, with_gaps: bool) -> Self {
        Self {
            sums: vec![Sums::default(); width],
            epoch_sums: Vec::new(),
            epoch_starts: Vec::new(),
            from: vec![Points::ZERO; width],
            offsets: vec![Points::ZERO; width],
            gaps: vec![Lanes::ZERO; if with_gaps { width } else { 0 }],
        }
    }

    pub fn bytes(&self) -> usize {
        (self.sums.len() + self.epoch_sums.len()) * (size_of::<Sums>() + 3 * size_of::<Points>())
    }

    /// Adds the terms that are known before the iterates move. `noise` is the whole of g − F′(w).
    pub fn begin_step(
        &mut self,
        problem: &Problem,
        step: &Step,
        at: &[Points],
        noise: &[Points],
        gradients: &[Points],
    ) {
        let optimum = Points::splat(problem.optimum.point);
        let weights = Weights::of(step);
        self.from.copy_from_slice(at);
        let inputs = at.iter().zip(noise).zip(gradients);
        for ((sums, offset), ((&w, &noise), &gradient)) in
            self.sums.iter_mut().zip(&mut self.offsets).zip(inputs)
        {
            *offset = w - optimum;
            sums.add(weights, *offset, gradient - noise, noise);
        }
        if !self.gaps.is_empty() {
            problem.gaps(&self.offsets, &mut self.gaps);
            self.sums.iter_mut().zip(&self.gaps).for_each(|(sums, &gap)| sums.gaps += gap * weights.step);
        }
    }

    /// The same in one pass, where F′(w) = H·(w − w*). `times` multiplies by H.
    pub fn begin_quadratic_step(
        &mut self,
        optimum: Points,
        step: &Step,
        at: &[Points],
        noise: &[Points],
        times: impl Fn(Points) -> Points,
    ) {
        let weights = Weights::of(step);
        self.from.copy_from_slice(at);
        for ((sums, &w), &noise) in self.sums.iter_mut().zip(at).zip(noise) {
            let offset = w - optimum;
            sums.add(weights, offset, times(offset), noise);
            sums.gaps = sums.slopes * 0.5;
        }
    }

    pub fn end_step(&mut self, optimum: Points, step: &Step, at: &[Points]) {
        if step.eta == 0.0 {
            return;
        }
        let scale = Lanes::splat(step.weight / (2.0 * step.eta));
        for ((sums, &to), &from) in self.sums.iter_mut().zip(at).zip(&self.from) {
            // The difference of two squares as a product, which keeps the digits of a short step.
            sums.distance += (from - to).dot((from - optimum) + (to - optimum)) * scale;
        }
    }

    /// `starts` is where the epoch started, less w*.
    pub fn end_epoch(&mut self, starts: &[Points]) {
        self.epoch_starts = starts.into();
        self.epoch_sums = self.sums.iter_mut().map(std::mem::take).collect();
    }
}
