//! The hinge risk of a table at many points: Σ weight·max(0, 1 − ⟨w, a⟩), exact but for rounding.
//!
//! Take coordinates (p, q) in which w points nearly along p. The points a are cut into strips by q, and each strip is
//! sorted by p. The line ⟨w, a⟩ = 1 crosses a strip within a short range of p, so only the points in that range are
//! added one by one. Those on its inner side are added from a running sum.

use super::pack;
use super::whitening::Whitening;
use crate::math::{LANES, Lanes, Point, Points};
use crate::problem::learning::Examples;
use glam::DVec3;
use std::cell::{OnceCell, RefCell};
use std::f64::consts::PI;

/// Up to this many points, a plain sum is quicker.
const FEW: usize = 200;
/// The directions of the p axis. More would shorten the ranges, but each takes a copy of the table.
const DIRECTIONS: usize = 6;
/// The points that share a running sum and a key.
const BLOCK: usize = 8;
/// √n over this many strips balances the searches against the points that are added one by one.
const STRIP_DIVISOR: usize = 8;

pub struct Strips {
    /// Whitened, so that all directions are alike. Each comes with its weight.
    points: Vec<(Point, f64)>,
    whitening: Whitening,
    axes: [Point; DIRECTIONS],
    /// One for each axis, made on first use.
    sorted: [OnceCell<Sorted>; DIRECTIONS],
}

/// The blocks of all strips, one strip after the other. Each strip is filled up to `length` with empty blocks, and
/// ends with at least one.
#[derive(Default)]
struct Sorted {
    length: usize,
    /// Each strip's least and largest q.
    sides: Vec<Lanes>,
    /// weight·(p, q) and the weight.
    blocks: Vec<[(Points, Lanes); BLOCK / LANES]>,
    /// A block's least p, which is infinite if it is empty.
    keys: Vec<f64>,
    /// Σ weight·(p, q, 1) over the strip's blocks before this one, and over those from this one on.
    before: Vec<DVec3>,
    after: Vec<DVec3>,
    /// Scratch space, with one for each strip.
    crossings: RefCell<Vec<Crossing>>,
}

/// The range of p in which the line crosses a strip, and the blocks `first..end` that hold it.
struct Crossing {
    enters: f64,
    leaves: f64,
    first: usize,
    end: usize,
}

impl Strips {
    pub fn new(examples: &Examples) -> Self {
        let whitening = Whitening::of(examples);
        Self {
            points: examples.rows.iter().map(|row| (whitening.row(row.signed()), row.weight)).collect(),
            whitening,
            axes: std::array::from_fn(|index| libm::sincos(PI * index as f64 / DIRECTIONS as f64).into()),
            sorted: Default::default(),
        }
    }

    pub fn risks(&self, w: Points) -> Lanes {
        let [first, second] = [self.whitening.weights(w.lane(0)), self.whitening.weights(w.lane(1))];
        if self.points.len() > FEW {
            return Lanes::from_array([self.risk(first), self.risk(second)]);
        }
        let (w, mut risks) = (Points::pack(&[first, second]), Lanes::ZERO);
        for &(a, weight) in &self.points {
            risks += (Lanes::ONE - w.dot(Points::splat(a))).fast_max(Lanes::ZERO) * weight;
        }
        risks
    }

    fn risk(&self, w: Point) -> f64 {
        // It would visit every point.
        if !w.is_finite() {
            return f64::NAN;
        }
        let along = |index: usize| self.axes[index].dot(w).abs();
        let nearest =
            (1..DIRECTIONS).fold(0, |best, index| if along(index) > along(best) { index } else { best });
        let turned = |v: Point| Point::new(self.axes[nearest].dot(v), self.axes[nearest].perp_dot(v));
        let sorted = self.sorted[nearest].get_or_init(|| {
            Sorted::new(self.points.iter().map(|&(a, weight)| (turned(a), weight)).collect())
        });
        sorted.risk(turned(w))
    }
}

impl Sorted {
    fn new(mut points: Vec<(Point, f64)>) -> Self {
        let strips = points.len().isqrt().div_ceil(STRIP_DIVISOR);
        let each = points.len().div_ceil(strips);
        let length = each.div_ceil(BLOCK) + 1;
        let mut sorted = Self { length, blocks: Vec::with_capacity(strips * length), ..Self::default() };
        sort(&mut points, 1);
        points.chunks_mut(each).for_each(|strip| sorted.add(strip));
        sorted
    }

    /// The points come sorted by q.
    fn add(&mut self, strip: &mut [(Point, f64)]) {
        self.sides.push(Lanes::from_array([strip[0].0.y, strip[strip.len() - 1].0.y]));
        sort(strip, 0);
        let (mut blocks, mut total) = (strip.chunks(BLOCK), DVec3::ZERO);
        for _ in 0..self.length {
            let block = blocks.next().unwrap_or_default();
            let mut weighted = block.iter().map(|&(a, weight)| (a * weight, weight));
            let sum: DVec3 = weighted.clone().map(|(a, weight)| a.extend(weight)).sum();
            self.blocks.push(std::array::from_fn(|_| pack(&mut weighted)));
            self.keys.push(block.first().map_or(f64::INFINITY, |(a, _)| a.x));
            self.before.push(total);
            self.after.push(sum);
            total += sum;
        }
        total = DVec3::ZERO;
        for after in self.after.iter_mut().rev().take(self.length) {
            total += *after;
            *after = total;
        }
    }

    /// Each stage is a loop over the strips, so that their loads from memory overlap.
    fn risk(&self, w: Point) -> f64 {
        let (at, crossings) = (Points::splat(w), &mut *self.crossings.borrow_mut());
        crossings.clear();
        for (strip, &sides) in self.sides.iter().enumerate() {
            let [one, other] = ((Lanes::ONE - at.y * sides) / at.x).to_array();
            let (enters, leaves) = if one < other { (one, other) } else { (other, one) };
            crossings.push(Crossing {
                enters,
                leaves: leaves.min(f64::MAX),
                first: strip * self.length,
                end: 0,
            });
        }

        // A binary search for the last block that begins before the line enters.
        let mut left = self.length;
        while left > 1 {
            let half = left / 2;
            for Crossing { enters, first, .. } in crossings.iter_mut() {
                *first += half * usize::from(self.keys[*first + half] < *enters);
            }
            left -= half;
        }

        let mut losses = Lanes::ZERO;
        for Crossing { leaves, first, end, .. } in crossings.iter_mut() {
            *end = *first;
            while self.keys[*end] <= *leaves {
                let block = &self.blocks[*end];
                let loss = |group: usize| (block[group].1 - at.dot(block[group].0)).fast_max(Lanes::ZERO);
                losses += (loss(0) + loss(1)) + (loss(2) + loss(3));
                *end += 1;
            }
        }

        let mut inside = DVec3::ZERO;
        for &Crossing { first, end, .. } in crossings.iter() {
            inside += if w.x.is_sign_positive() { self.before[first] } else { self.after[end] };
        }
        (inside.z - w.dot(inside.truncate())).abs() + losses.reduce_add()
    }
}

fn sort(points: &mut [(Point, f64)], axis: usize) {
    points.sort_unstable_by(|a, b| a.0[axis].total_cmp(&b.0[axis]));
}
