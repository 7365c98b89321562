//! The step of a typed rule. Nothing is known about where it goes, so each new point is checked.

use super::iterates::Iterates;
use crate::math::{Lanes, Point, Points};
use crate::method::{Step, TypedMemory, TypedRule};
use crate::problem::{Domain, Problem};
use serde::{Deserialize, Serialize};

/// What a block keeps for a typed rule.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct TypedColumns {
    /// One column after the other.
    memory: Vec<Points>,
    /// The rule's `output` after projection. Empty if it has none.
    output: Vec<Points>,
    /// A mask of the seeds that have overflowed or become NaN. They never come back.
    lost: Vec<Lanes>,
    /// The first seed's memory before the last step.
    pub memory_before: TypedMemory,
}

impl TypedColumns {
    pub fn new(TypedRule { rule, .. }: &TypedRule, start: Points, width: usize) -> Self {
        Self {
            memory: vec![Points::ZERO; rule.memory().len() * width],
            output: vec![start; rule.output().map_or(0, |_| width)],
            lost: vec![Lanes::ZERO; width],
            memory_before: TypedMemory::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.memory[..]) + size_of_val(&self.output[..]) + size_of_val(&self.lost[..])
    }
}

impl Iterates {
    /// The points that are measured or averaged: the iterates, or a typed rule's `output`.
    pub fn measured(&self) -> &[Points] {
        self.typed.as_ref().map(|typed| &typed.output).filter(|output| !output.is_empty()).unwrap_or(&self.at)
    }

    /// Makes step k by the rule. Returns whether a seed is lost.
    pub fn follow_rule(
        &mut self,
        problem: &Problem,
        typed: &TypedRule,
        k: u32,
        step: &Step,
        g: &mut [Points],
    ) -> bool {
        let Self { at, sum, undefined, typed: columns, detail, .. } = self;
        let TypedColumns { memory, output, lost, memory_before } =
            columns.as_deref_mut().expect("a typed rule has its columns");
        let width = at.len();
        let (optimum, weight) = (Points::splat(problem.optimum.point), Lanes::splat(step.weight));
        for (sum, &point) in sum.iter_mut().zip(if output.is_empty() { &*at } else { &*output }) {
            *sum += (point - optimum) * weight;
        }
        if !detail.is_empty() {
            memory_before
                .iter_mut()
                .zip(memory.chunks(width))
                .for_each(|(before, column)| *before = column[0].lane(0));
        }
        let held = any(undefined).then(|| [at.clone(), output.clone()]);

        typed.rule.run(typed.numbers(step.eta, k), at, g, memory);
        if let Some(column) = typed.rule.output() {
            output.copy_from_slice(&memory[column * width..][..width]);
        }

        // A seed stays where it has found a formula to be undefined.
        for (points, before) in [&mut *at, &mut *output].into_iter().zip(held.into_iter().flatten()) {
            overwrite(points, undefined, before);
        }
        project(problem.domain, at, lost);
        project(problem.domain, output, lost);
        let is_any_lost = any(lost);
        if is_any_lost {
            for points in [at, output] {
                overwrite(points, lost, std::iter::repeat(Points::splat(Point::NAN)));
            }
        }
        is_any_lost
    }
}

fn any(masks: &[Lanes]) -> bool {
    masks.iter().fold(Lanes::ZERO, |any, &mask| any | mask).any()
}

fn overwrite(points: &mut [Points], masks: &[Lanes], others: impl IntoIterator<Item = Points>) {
    for ((point, mask), other) in points.iter_mut().zip(masks).zip(others) {
        *point = other.zip(*point, |other, own| mask.select(other, own));
    }
}

/// Marks a point that cannot be projected, which would otherwise land somewhere in the domain and look like a result.
fn project(domain: Domain, points: &mut [Points], lost: &mut [Lanes]) {
    let needs_length = matches!(domain, Domain::Ball { .. });
    domain.project(points, lost, false, |point, lost| {
        *lost |= !if needs_length {
            point.length_squared().simd_le(Lanes::splat(f64::MAX))
        } else {
            point.is_finite()
        };
        point
    });
}
