//! One method's seeds in one block, held as columns. A step is a few passes over whole columns.

use super::clearance::Clearance;
use super::detail::Detail;
use super::martingale::{Martingale, StoppingRule};
use super::reader::Reader;
use super::rounding;
use super::stationarity::Stationarity;
use super::terms::Terms;
use super::typed::TypedColumns;
use super::{Measures, Quantity};
use crate::experiment::PreparedMethod;
use crate::field::limits;
use crate::math::{LANES, Lanes, Points, Symmetric};
use crate::method::{Memory, Method, Output, Step, Update};
use crate::problem::Problem;
use crate::problem::objective::Quadratic;
use crate::random::Call;
use serde::{Deserialize, Serialize};

/// A column that a method or measure has no use for stays empty.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Iterates {
    seeds: usize,
    /// The iterates.
    pub at: Vec<Points>,
    /// Σ p_k·(w_k − w*). Summing offsets keeps the digits when w* is far from the origin.
    pub sum: Vec<Points>,
    /// The last finished epoch's mean, less w*.
    pub epoch_mean: Vec<Points>,
    /// Where the last step landed, before relaxation.
    pub landed: Vec<Points>,
    memory: Vec<Memory>,
    pub typed: Option<Box<TypedColumns>>,
    /// What a correction keeps from step to step.
    kept: Vec<Points>,
    clearance: Option<Clearance>,
    /// H, if a step is along H·(w − w*) plus the noise.
    hessian: Option<Symmetric>,
    /// f, if a step is along any other quadratic's gradient plus the noise.
    quadratic: Option<Quadratic>,
    /// A mask of the seeds that met a point where a formula is undefined.
    pub undefined: Vec<Lanes>,
    pub martingale: Vec<Martingale>,
    stopping: Option<StoppingRule>,
    pub detail: Vec<Detail>,
    /// Whether the detail is noted at every step. A proof needs it only at the steps after which the run is read.
    notes_every_step: bool,
    pub terms: Option<Terms>,
    pub stationarity: Option<Stationarity>,
    /// For each watched bound, its place in `PreparedMethod::bounds` and a mask of the seeds ever above it.
    pub crossed: Vec<(usize, Vec<Lanes>)>,
    pub diverged_at: Option<u32>,
    /// Beyond this distance from w*, an iterate is checked for rounding errors.
    pub far: Lanes,
}

impl Iterates {
    pub fn new(problem: &Problem, prepared: &PreparedMethod, measures: &Measures, seeds: usize) -> Self {
        let width = seeds.div_ceil(LANES);
        let width_if = |needed: bool| if needed { width } else { 0 };
        let Method { output, ref direction, .. } = prepared.method;
        let start = Points::splat(problem.start);
        let proves = measures.proves(prepared);
        let has_detail = measures.detail || measures.variance || (proves && prepared.setting.is_proximal());
        let has_terms =
            (measures.detail || proves) && matches!(output, Output::Average(_) | Output::EpochMean(_));
        let plain = prepared.method.steps_along_gradient() && prepared.method.is_additive(problem);
        Self {
            seeds,
            at: vec![start; width],
            sum: vec![Points::ZERO; width_if(output != Output::Last)],
            epoch_mean: vec![
                start - Points::splat(problem.optimum.point);
                width_if(prepared.method.epochs().is_some())
            ],
            landed: vec![start; width_if(prepared.method.relaxation.is_used())],
            memory: vec![Memory::default(); width_if(direction.is_some())],
            typed: prepared.method.typed.as_ref().map(|rule| Box::new(TypedColumns::new(rule, start, width))),
            kept: Vec::new(),
            clearance: Clearance::of(prepared),
            hessian: problem.centered_hessian().filter(|_| plain),
            quadratic: problem
                .objective
                .as_quadratic()
                .copied()
                .filter(|_| plain && !has_terms && problem.penalty.is_zero()),
            undefined: vec![Lanes::ZERO; width_if(problem.objective.convexity().is_of_formula())],
            martingale: vec![Martingale::default(); width_if(measures.needs_martingale())],
            stopping: StoppingRule::of(&prepared.setting),
            detail: vec![Detail::default(); width_if(has_detail)],
            notes_every_step: measures.detail,
            terms: has_terms.then(|| Terms::new(width, proves)),
            stationarity: measures.has(Quantity::Stationarity).then(|| Stationarity::new(width)),
            crossed: measures
                .watched(prepared)
                .into_iter()
                .map(|bound| (bound, vec![Lanes::ZERO; width]))
                .collect(),
            diverged_at: None,
            far: Lanes::splat(rounding::far(prepared)),
        }
    }

    pub fn bytes(&self) -> usize {
        let points = self.at.len()
            + self.sum.len()
            + self.epoch_mean.len()
            + self.landed.len()
            + self.kept.len()
            + 2 * self.memory.len()
            + self.martingale.len();
        points * size_of::<Points>()
            + size_of_val(&self.detail[..])
            + self.typed.as_deref().map_or(0, TypedColumns::bytes)
            + self.terms.as_ref().map_or(0, Terms::bytes)
            + self.stationarity.as_ref().map_or(0, Stationarity::bytes)
            + self.crossed.len() * self.at.len() * size_of::<Lanes>()
    }

    pub fn watched(&self) -> usize {
        self.crossed.len()
    }

    /// Makes the call's step. No noise is longer than `max_noise`. `gradients` is scratch space.
    /// The run is not read before a step that `is_last`.
    pub fn step(
        &mut self,
        problem: &Problem,
        method: &Method,
        (call, is_last): (Call, bool),
        step: &Step,
        (noise, max_noise): (&[Points], f64),
        gradients: &mut [Points],
    ) {
        let optimum = Points::splat(problem.optimum.point);
        if let Some(stationarity) = &mut self.stationarity {
            stationarity.add(problem, step.eta, &self.at, gradients);
        }
        let clear =
            self.clearance.as_mut().is_some_and(|left| left.covers(call.k, step.eta, max_noise, &self.at));
        let notes = self.notes_every_step || (is_last && !self.detail.is_empty());
        let may_overflow = match (self.hessian.filter(|_| !notes), self.quadratic.filter(|_| !notes)) {
            // The offset from w* is at hand for the average anyway, so this gradient needs no pass of its own.
            (Some(hessian), _) => {
                self.add_to_martingale(optimum, noise);
                let times = hessian.times_lanes();
                if let Some(terms) = &mut self.terms {
                    terms.begin_quadratic_step(optimum, step, &self.at, noise, &times);
                }
                self.descend(problem, method, step, clear, noise, |w, noise| times(w - optimum) + noise)
            }
            (None, Some(quadratic)) => {
                self.add_to_martingale(optimum, noise);
                let gradient = quadratic.gradient_in_lanes();
                self.descend(problem, method, step, clear, noise, |w, noise| gradient(w) + noise)
            }
            (None, None) => {
                method.sample(problem, call, &self.at, noise, gradients);
                if let Some(correction) = &method.correction {
                    correction.rule().apply(problem, call, &self.at, &mut self.kept, gradients);
                }
                if notes || !self.martingale.is_empty() || self.terms.is_some() {
                    self.observe(problem, method, step, noise, gradients);
                }
                let overflowed = self.hold_undefined(gradients);
                if let Some(rule) = &method.direction {
                    rule.apply(call.k, &mut self.memory, gradients);
                    for (d, undefined) in gradients.iter_mut().zip(&self.undefined) {
                        *d = d.map(|part| undefined.select(Lanes::ZERO, part));
                    }
                }
                match &method.typed {
                    Some(rule) => self.follow_rule(problem, rule, call.k, step, gradients),
                    None => {
                        self.descend(problem, method, step, clear, gradients, |_, gradient| gradient)
                            | overflowed
                    }
                }
            }
        };
        if may_overflow
            && self.diverged_at.is_none()
            && self.count(self.at.iter().map(|w| !w.is_finite())) > 0
        {
            self.diverged_at = Some(call.k);
        }
        for (index, detail) in self.detail.iter_mut().enumerate().take_while(|_| notes) {
            detail.direction = gradients[index];
            detail.landed = *self.landed.get(index).unwrap_or(&self.at[index]);
        }
        if let Some(terms) = &mut self.terms {
            terms.end_step(optimum, step, &self.at);
        }
        if let Some(length) = step.ends_epoch {
            self.restart(optimum, length);
        }
    }

    fn add_to_martingale(&mut self, optimum: Points, noise: &[Points]) {
        for ((martingale, &w), &noise) in self.martingale.iter_mut().zip(&self.at).zip(noise) {
            martingale.add(w - optimum, noise, self.stopping);
        }
    }

    /// Notes the step's whole noise g − F′(w), for whatever measures it.
    fn observe(
        &mut self,
        problem: &Problem,
        method: &Method,
        step: &Step,
        added: &[Points],
        gradients: &[Points],
    ) {
        let whole = (!method.is_additive(problem)).then(|| method.whole_noise(problem, &self.at, gradients));
        let noise = whole.as_deref().unwrap_or(added);
        self.add_to_martingale(Points::splat(problem.optimum.point), noise);
        for (index, detail) in self.detail.iter_mut().enumerate() {
            (detail.from, detail.noise, detail.gradient) = (self.at[index], noise[index], gradients[index]);
            detail.note(
                added[index],
                self.memory.get(index),
                Points::splat(problem.optimum.point),
                self.stopping,
            );
        }
        if let Some(terms) = &mut self.terms {
            terms.begin_step(problem, step, &self.at, noise, gradients);
        }
    }

    /// Holds still the seeds whose gradient is undefined. Returns whether another's is not finite.
    fn hold_undefined(&mut self, gradients: &mut [Points]) -> bool {
        let mut finite = !Lanes::ZERO;
        for ((undefined, g), &w) in self.undefined.iter_mut().zip(gradients).zip(&self.at) {
            let usable = g.is_finite();
            if (!usable | *undefined).any() {
                *undefined |= (g.x.is_nan() | g.y.is_nan()) & is_moderate(w);
                *g = g.map(|part| undefined.select(Lanes::ZERO, part));
                finite &= usable | *undefined;
            }
        }
        !finite.all()
    }

    /// Moves the iterates and adds to their sum; `gradient` gives g from w and an input.
    /// Returns whether an iterate may have overflowed.
    fn descend(
        &mut self,
        problem: &Problem,
        method: &Method,
        step: &Step,
        clear: bool,
        inputs: &[Points],
        gradient: impl Fn(Points, Points) -> Points,
    ) -> bool {
        let (optimum, weight) = (Points::splat(problem.optimum.point), Lanes::splat(step.weight));
        let add = |sum: &mut Points, w: Points| *sum += (w - optimum) * weight;
        if matches!(method.output, Output::Average(_) | Output::EpochMean(_)) {
            let inputs = inputs.iter().zip(&mut self.sum);
            return Update::Projected.land(
                problem,
                (step.eta, clear),
                &mut self.at,
                inputs,
                |w, (&input, sum)| {
                    add(sum, w);
                    gradient(w, input)
                },
            );
        }
        let relaxed = !self.landed.is_empty();
        if relaxed {
            self.landed.copy_from_slice(&self.at);
        }
        let points = if relaxed { &mut self.landed } else { &mut self.at };
        let may_overflow =
            method.update.land(problem, (step.eta, clear), points, inputs, |w, &input| gradient(w, input));
        Update::relax(step.relaxation, &mut self.at, &self.landed);
        self.sum.iter_mut().zip(&self.at).for_each(|(sum, &w)| add(sum, w));
        may_overflow
    }

    fn restart(&mut self, optimum: Points, length: u32) {
        self.clearance.iter_mut().for_each(Clearance::forget);
        self.terms.iter_mut().for_each(|terms| terms.end_epoch(&self.epoch_mean));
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
        prepared: &PreparedMethod,
        total_weight: f64,
        bound_values: &[f64],
        columns: (&mut [Points], &mut [Lanes]),
    ) {
        let (offsets, values) = columns;
        let mut crossed = std::mem::take(&mut self.crossed);
        let reader =
            Reader { problem, prepared, iterates: self, lagging: None, rounding: None, total_weight };
        let (mut in_values, mut least, mut most) = (None, Lanes::ZERO, Lanes::ZERO);
        for ((bound, masks), &bound_value) in crossed.iter_mut().zip(bound_values) {
            let theorem = prepared.bounds[*bound];
            if bound_value.is_nan() {
                continue;
            }
            if in_values.replace(theorem.quantity) != Some(theorem.quantity) {
                reader.quantity(theorem.quantity, offsets, values);
                (least, most) = values.iter().fold((values[0], values[0]), |(least, most), &value| {
                    (least.fast_min(value), most.fast_max(value))
                });
            }
            let [low, high] = theorem.allowed_range(bound_value).map(Lanes::splat);
            // Most of the time no seed of a block is outside.
            if !(most.simd_gt(high) | least.simd_lt(low)).any() {
                continue;
            }
            for (mask, value) in masks.iter_mut().zip(&*values) {
                *mask |= value.simd_gt(high) | value.simd_lt(low);
            }
        }
        self.crossed = crossed;
    }

    /// How many seeds the masks select, leaving out a last lane that only fills up the register.
    pub fn count(&self, masks: impl Iterator<Item = Lanes>) -> u32 {
        let (mut count, mut left) = (0, self.seeds);
        for mask in masks {
            let seeds = left.min(LANES);
            count += (mask.to_bitmask() & ((1 << seeds) - 1)).count_ones();
            left -= seeds;
        }
        count
    }
}

/// Farther out, a NaN is more likely overflow, as in ∞ − ∞, than a hole in the function.
pub(super) fn is_moderate(w: Points) -> Lanes {
    w.length_squared().simd_lt(Lanes::splat(limits::LARGEST * limits::LARGEST))
}
