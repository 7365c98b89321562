//! A k-d tree over the points a = z·u, which sums a half-plane of them exactly in about √n steps.

use crate::learning::{Example, Examples};
use crate::math::{Point, Shear};
use glam::DVec3;
use std::ops::Range;

const LEAF: usize = 16;
/// The cells of an outline.
const OUTLINE_CELLS: usize = 512;

pub struct Tree {
    /// Points and nodes are in sheared coordinates.
    shear: Shear,
    /// Each point with its weight.
    points: Vec<(Point, f64)>,
    /// Node i has the children 2i + 1 and 2i + 2.
    nodes: Vec<Node>,
}

#[derive(Clone, Default)]
struct Node {
    min: Point,
    max: Point,
    /// Σ weight·(a, 1).
    sum: DVec3,
    points: Range<usize>,
}

impl Tree {
    pub fn new(examples: &Examples) -> Self {
        let shear = Shear::widening(examples.moment);
        let points: Vec<_> =
            examples.rows.iter().map(|row| (shear.vector(row.signed()), row.weight)).collect();
        let count = points.len();
        let fewest_leaves = if count >= 4 * OUTLINE_CELLS { OUTLINE_CELLS } else { 1 };
        let leaves = count.div_ceil(LEAF).next_power_of_two().max(fewest_leaves);
        let mut tree = Self { shear, points, nodes: vec![Node::default(); 2 * leaves - 1] };
        // Weighing the axes by their spread keeps the cells square in whatever units the features have.
        let moment = examples.moment;
        let second = if moment.is_narrow() { moment.determinant() / moment.xx } else { moment.yy };
        let units = Point::new(second, moment.xx).map(|square| square.sqrt().max(1e-100));
        tree.grow(0, 0..count, units);
        tree
    }

    fn is_leaf(&self, index: usize) -> bool {
        2 * index + 1 >= self.nodes.len()
    }

    fn grow(&mut self, index: usize, range: Range<usize>, units: Point) -> DVec3 {
        let is_leaf = self.is_leaf(index);
        let points = &mut self.points[range.clone()];
        let (min, max) = points
            .iter()
            .fold((Point::INFINITY, Point::NEG_INFINITY), |(min, max), &(a, _)| (min.min(a), max.max(a)));
        let sum = if is_leaf {
            points.iter().map(|&(a, weight)| a.extend(1.0) * weight).sum()
        } else {
            let (axis, half) = (((max - min) * units).max_position(), points.len() / 2);
            points.select_nth_unstable_by(half, |a, b| a.0[axis].total_cmp(&b.0[axis]));
            let middle = range.start + half;
            self.grow(2 * index + 1, range.start..middle, units)
                + self.grow(2 * index + 2, middle..range.end, units)
        };
        self.nodes[index] = Node { min, max, sum, points: range };
        sum
    }

    /// Σ weight·(a, 1) over the points with ⟨w, a⟩ < 1.
    pub fn inside_margin(&self, w: Point) -> DVec3 {
        self.unsheared(self.inside_margin_under(0, self.shear.weights(w)))
    }

    fn unsheared(&self, sum: DVec3) -> DVec3 {
        self.shear.undone().vector(sum.truncate()).extend(sum.z)
    }

    fn inside_margin_under(&self, index: usize, w: Point) -> DVec3 {
        let node = &self.nodes[index];
        let (a, b) = (w * node.min, w * node.max);
        if a.max(b).element_sum() < 1.0 {
            node.sum
        } else if a.min(b).element_sum() >= 1.0 {
            DVec3::ZERO
        } else if self.is_leaf(index) {
            let counted = |&(a, weight): &(Point, f64)| a.extend(1.0) * (weight * f64::from(w.dot(a) < 1.0));
            self.points[node.points.clone()].iter().map(counted).sum()
        } else {
            self.inside_margin_under(2 * index + 1, w) + self.inside_margin_under(2 * index + 2, w)
        }
    }

    /// The rough cost of a sum, in gradients of a quadratic.
    pub fn cost(&self) -> u64 {
        10 * self.points.len().isqrt() as u64
    }

    /// The points merged into the centroids of a few cells, if there are many more than that.
    pub fn outline(&self) -> Option<Examples> {
        let cells = self.nodes.get(OUTLINE_CELLS - 1..2 * OUTLINE_CELLS - 1)?;
        let centroid = |Node { sum, .. }: &Node| Example {
            features: self.unsheared(*sum).truncate() / sum.z,
            target: 1.0,
            weight: sum.z,
        };
        Some(Examples::new(cells.iter().filter(|cell| cell.sum.z > 0.0).map(centroid).collect()))
    }
}
