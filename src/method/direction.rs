//! Steps along a direction d that is made from past gradients, as momentum and adaptive methods take.
//!
//! Each seed keeps m, a running sum of g, and v, a running sum of g². Both start at zero.
//! Squares and roots are taken for each coordinate.

use super::MethodSpec;
use crate::field::Track;
use crate::math::{Lanes, Point, Points};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The range of β, the share of a running sum that is kept at each step.
pub const BETA: RangeInclusive<f64> = 0.0..=0.999_999;
pub const SHORT_MEMORY: Track = Track::Linear { min: 0.0, max: 0.99, spacing: 0.01 };
pub const LONG_MEMORY: Track = Track::Linear { min: 0.5, max: 0.999, spacing: 0.001 };

/// sum ← kept·sum + added·term.
#[derive(Clone, Copy)]
pub struct RunningSum {
    pub kept: f64,
    pub added: f64,
}

/// d = of_gradient·g + of_m·m, after m is updated.
pub struct Coefficients {
    pub m: RunningSum,
    pub of_gradient: f64,
    pub of_m: f64,
    pub scaling: Option<Scaling>,
}

/// Divides d by √(of_v·v) + ε, after v is updated.
pub struct Scaling {
    pub v: RunningSum,
    pub of_v: f64,
    pub epsilon: f64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    m: Points,
    v: Points,
}

/// The rule of a method whose descriptor has a `direction`.
#[derive(Clone, Debug, PartialEq)]
pub struct DirectionRule(MethodSpec);

impl Memory {
    /// m and v.
    pub(super) fn of_first_seed(self) -> [Point; 2] {
        [self.m.lane(0), self.v.lane(0)]
    }
}

impl RunningSum {
    pub fn decaying(beta: f64) -> Self {
        Self { kept: beta, added: 1.0 }
    }

    pub fn mean(beta: f64) -> Self {
        Self { kept: beta, added: 1.0 - beta }
    }
}

impl Coefficients {
    /// The gradient, scaled, with no momentum.
    pub fn scaled(scaling: Scaling) -> Self {
        Self { m: RunningSum { kept: 0.0, added: 0.0 }, of_gradient: 1.0, of_m: 0.0, scaling: Some(scaling) }
    }
}

impl DirectionRule {
    pub fn of(spec: &MethodSpec) -> Option<Self> {
        spec.descriptor().direction(1).map(|_| Self(spec.clone()))
    }

    /// Whether it divides by the size of the gradients, so that a step size is a distance.
    pub fn is_scaled(&self) -> bool {
        self.coefficients(1).scaling.is_some()
    }

    fn coefficients(&self, k: u32) -> Coefficients {
        self.0.descriptor().direction(k).expect("a method has a direction at every step or at none")
    }

    pub(super) fn memory_after(&self, k: u32, before: Memory, gradient: Point) -> Memory {
        let mut memory = [before];
        self.apply(k, &mut memory, &mut [Points::splat(gradient)]);
        memory[0]
    }

    /// Turns step k's gradients into directions.
    pub fn apply(&self, k: u32, memories: &mut [Memory], gradients: &mut [Points]) {
        let Coefficients { m, of_gradient, of_m, scaling } = self.coefficients(k);
        let [m_kept, m_added, of_gradient, of_m] = [m.kept, m.added, of_gradient, of_m].map(Lanes::splat);
        let scaling =
            scaling.map(|Scaling { v, of_v, epsilon }| [v.kept, v.added, of_v, epsilon].map(Lanes::splat));
        for (memory, out) in memories.iter_mut().zip(gradients) {
            let g = *out;
            memory.m = memory.m * m_kept + g * m_added;
            *out = g * of_gradient + memory.m * of_m;
            if let Some([kept, added, of_v, epsilon]) = scaling {
                memory.v = memory.v.zip(g, |v, g| v * kept + g * g * added);
                *out = out.zip(memory.v, |d, v| d / ((v * of_v).sqrt() + epsilon));
            }
        }
    }
}
