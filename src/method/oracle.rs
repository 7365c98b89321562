//! How a method gets its g: as a sampled gradient, a masked gradient, or from two values.

use super::Method;
use crate::math::{Lanes, Points};
use crate::problem::{Noise, Problem};
use crate::random::{Call, Purpose, box_muller};
use serde::Serialize;

/// What dropout sets to zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Mask {
    Gradient,
    Parameters,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oracle {
    Gradient,
    Dropout { mask: Mask, keep: f64 },
    Values { smoothing: f64 },
}

/// The masks of so many groups of seeds, divided by `keep`.
#[inline]
pub(super) fn masks(call: Call, keep: f64, groups: usize) -> Vec<Points> {
    let [keep, gain] = [keep, 1.0 / keep].map(Lanes::splat);
    let mut masks = call.uniforms(Purpose::Masks, groups);
    masks.iter_mut().for_each(|draw| *draw = draw.map(|draw| draw.simd_lt(keep) & gain));
    masks
}

/// The standard normal directions of so many groups of seeds.
#[inline]
pub(super) fn directions(call: Call, groups: usize) -> Vec<Points> {
    let mut directions = call.uniforms(Purpose::Directions, groups);
    directions.iter_mut().for_each(|u| *u = box_muller(*u));
    directions
}

impl Method {
    /// The estimates g at a block of points. `noise` is the additive noise.
    pub fn sample(&self, problem: &Problem, call: Call, at: &[Points], noise: &[Points], out: &mut [Points]) {
        let sampled = |at: &[Points], out: &mut [Points]| match problem.sampler().filter(|_| self.noisy) {
            Some(sampler) => {
                sampler.gradients(call, at, noise, out);
                self.update.add_penalty(problem, at, out);
            }
            None => self.update.gradients(problem, at, noise, out),
        };
        let times = |a: Points, b: Points| a.zip(b, |a, b| a * b);
        match self.oracle {
            Oracle::Gradient if self.is_deterministic(problem) => {
                self.update.gradients(problem, &at[..1], noise, &mut out[..1]);
                out.fill(out[0]);
            }
            Oracle::Gradient => sampled(at, out),
            Oracle::Dropout { mask, keep } => {
                let masks = masks(call, keep, at.len());
                match mask {
                    Mask::Gradient => sampled(at, out),
                    Mask::Parameters => {
                        sampled(&at.iter().zip(&masks).map(|(&w, &m)| times(w, m)).collect::<Vec<_>>(), out)
                    }
                }
                out.iter_mut().zip(masks).for_each(|(g, m)| *g = times(*g, m));
            }
            Oracle::Values { smoothing } => {
                let directions = directions(call, at.len());
                for ((out, &w), &u) in out.iter_mut().zip(at).zip(&directions) {
                    *out = w + u * Lanes::splat(smoothing);
                }
                let (here, there) = (problem.values(at), problem.values(out));
                for (group, out) in out.iter_mut().enumerate() {
                    *out = directions[group] * ((there[group] - here[group]) / smoothing);
                }
            }
        }
    }

    /// Whether g is the true gradient plus the additive noise, with no other randomness and no correction.
    pub fn is_additive(&self, problem: &Problem) -> bool {
        self.correction.is_none() && self.samples_only_noise(problem)
    }

    fn samples_only_noise(&self, problem: &Problem) -> bool {
        self.oracle == Oracle::Gradient && !(self.noisy && problem.sampler().is_some())
    }

    /// Whether nothing is random, so that all seeds are at one point.
    pub fn is_deterministic(&self, problem: &Problem) -> bool {
        self.samples_only_noise(problem) && !(self.noisy && problem.noise != Noise::None)
    }

    /// Whether its steps evaluate the whole objective, not just a batch.
    pub fn reads_objective(&self, problem: &Problem) -> bool {
        !self.noisy || problem.sampler().is_none()
    }

    /// How many single-example gradients a step uses, on average. A zero-order step counts each value as one.
    pub fn gradients_per_step(&self, problem: &Problem) -> f64 {
        let each = problem.learning.as_ref().map_or(1, |learning| {
            if self.noisy { learning.batch } else { learning.rows_minimized().unwrap_or(1) }
        });
        let extra =
            self.correction.as_ref().map_or(0.0, |correction| correction.rule().extra_gradients(problem));
        f64::from(each * if matches!(self.oracle, Oracle::Values { .. }) { 2 } else { 1 }) + extra
    }

    /// n = g − F′(w) at a block of points.
    pub fn whole_noise(&self, problem: &Problem, at: &[Points], sampled: &[Points]) -> Vec<Points> {
        let negated: Vec<_> = sampled.iter().map(|&g| Points::ZERO - g).collect();
        let mut noise = vec![Points::ZERO; at.len()];
        self.update.gradients(problem, at, &negated, &mut noise);
        noise.iter_mut().for_each(|noise| *noise = Points::ZERO - *noise);
        noise
    }
}
