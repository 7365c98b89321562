//! A k-d tree over the points a = z·u, which sums a half-plane of them exactly in about √n steps.

use super::pack;
use crate::math::{LANES, Lanes, Point, Points, Shear};
use crate::problem::learning::{Example, Examples};
use glam::DVec3;
use std::cell::RefCell;

const LEAF: usize = 32;
/// The cells of an outline.
const OUTLINE_CELLS: usize = 512;

pub struct Tree {
    /// Points and nodes are in sheared coordinates.
    pub shear: Shear,
    /// Each leaf's points with their weights, padded to `groups_per_leaf` groups.
    groups: Vec<(Points, Lanes)>,
    groups_per_leaf: usize,
    /// Node i has the children 2i + 1 and 2i + 2. The leaves are the nodes after these.
    branches: Vec<Children>,
    /// Scratch space: the nodes that a sum has to look into. The first is always the root.
    queue: RefCell<Vec<u32>>,
}

/// The two children of a node, one in each lane.
#[derive(Clone, Default)]
struct Children {
    /// The smallest and largest coordinates.
    corners: [Points; 2],
    /// Σ weight·a.
    sum: Points,
    mass: Lanes,
}

/// The points under a node.
struct Cell {
    corners: [Point; 2],
    /// Σ weight·(a, 1).
    sum: DVec3,
}

impl Tree {
    pub fn new(examples: &Examples) -> Self {
        let rows = examples.rows.len();
        let for_outline = if rows >= 4 * OUTLINE_CELLS { OUTLINE_CELLS } else { 1 };
        Self::with_leaves(examples, rows.div_ceil(LEAF).next_power_of_two().max(for_outline))
    }

    /// The outline of any rows that outnumber its cells.
    pub fn merged(examples: &Examples) -> Option<Examples> {
        (examples.rows.len() > OUTLINE_CELLS).then(|| Self::with_leaves(examples, OUTLINE_CELLS).outline())?
    }

    fn with_leaves(examples: &Examples, leaves: usize) -> Self {
        let shear = Shear::widening(examples.moment);
        let mut points: Vec<_> =
            examples.rows.iter().map(|row| (shear.vector(row.signed()), row.weight)).collect();
        let groups_per_leaf = points.len().div_ceil(leaves).div_ceil(LANES);
        let mut tree = Self {
            shear,
            groups: Vec::with_capacity(leaves * groups_per_leaf),
            groups_per_leaf,
            branches: vec![Children::default(); leaves - 1],
            queue: vec![0; 2 * leaves].into(),
        };
        // Weighing the axes by their spread keeps the cells square in whatever units the features have.
        let moment = examples.moment;
        let second = if moment.is_narrow() { moment.determinant() / moment.xx } else { moment.yy };
        let units = Point::new(second, moment.xx).map(|square| square.sqrt().max(1e-100));
        tree.grow(0, &mut points, units);
        tree
    }

    fn grow(&mut self, index: usize, points: &mut [(Point, f64)], units: Point) -> Cell {
        let (min, max) = points
            .iter()
            .fold((Point::INFINITY, Point::NEG_INFINITY), |(min, max), &(a, _)| (min.min(a), max.max(a)));
        if index >= self.branches.len() {
            let mut rest = points.iter().copied();
            self.groups.extend((0..self.groups_per_leaf).map(|_| pack(&mut rest)));
            return Cell {
                corners: [min, max],
                sum: points.iter().map(|&(a, weight)| a.extend(1.0) * weight).sum(),
            };
        }
        let (axis, half) = (((max - min) * units).max_position(), points.len() / 2);
        points.select_nth_unstable_by(half, |a, b| a.0[axis].total_cmp(&b.0[axis]));
        let (low, high) = points.split_at_mut(half);
        let (low, high) = (self.grow(2 * index + 1, low, units), self.grow(2 * index + 2, high, units));
        self.branches[index] = Children {
            corners: [0, 1].map(|side| Points::pack(&[low.corners[side], high.corners[side]])),
            sum: Points::pack(&[low.sum.truncate(), high.sum.truncate()]),
            mass: Lanes::from_array([low.sum.z, high.sum.z]),
        };
        Cell { corners: [min, max], sum: low.sum + high.sum }
    }

    /// Σ weight·(a, 1) over the points with ⟨w, a⟩ < 1.
    pub fn inside_margin(&self, w: Point) -> DVec3 {
        let at = Points::splat(self.shear.weights(w));
        let [whole, rows] = self.sum_below(
            w,
            [1.0; 2],
            #[inline(always)]
            |a, weight| {
                let counted = weight & at.dot(a).simd_lt(Lanes::ONE);
                (a * counted, counted)
            },
        );
        whole + rows
    }

    /// Σ weight·(a, 1) over the cells whose margins are all below `low`, and then the sum of `term` over the
    /// sheared points of the leaves that have margins between `low` and `high`.
    #[inline(always)]
    pub fn sum_below(
        &self,
        w: Point,
        [low, high]: [f64; 2],
        mut term: impl FnMut(Points, Lanes) -> (Points, Lanes),
    ) -> [DVec3; 2] {
        let w = self.shear.weights(w);
        let (at, up) = (Points::splat(w), w.to_array().map(|entry| usize::from(entry > 0.0)));
        let (low, high) = (Lanes::splat(low), Lanes::splat(high));
        let total = |sum: Points, mass: Lanes| {
            self.unsheared(DVec3::from([sum.x, sum.y, mass].map(Lanes::reduce_add)))
        };

        // It goes level by level with no branch on a margin, so that the loads from memory overlap.
        let queue = &mut self.queue.borrow_mut()[..];
        let (mut sum, mut mass, mut next, mut end) = (Points::ZERO, Lanes::ZERO, 0, 1);
        while next < end
            && let Some(children) = self.branches.get(queue[next] as usize)
        {
            let Children { corners, .. } = children;
            let is_below = (at.x * corners[up[0]].x + at.y * corners[up[1]].y).simd_lt(low);
            let reaches_down = (at.x * corners[1 - up[0]].x + at.y * corners[1 - up[1]].y).simd_lt(high);
            (sum, mass) = (sum + children.sum.map(|part| part & is_below), mass + (children.mass & is_below));
            let (is_cut, first_child) =
                ((reaches_down & !is_below).to_bitmask() as usize, 2 * queue[next] + 1);
            queue[end] = first_child;
            end += is_cut & 1;
            queue[end] = first_child + 1;
            end += is_cut >> 1;
            next += 1;
        }
        let cells = total(sum, mass);

        (sum, mass) = (Points::ZERO, Lanes::ZERO);
        for &node in &queue[next..end] {
            let first = (node as usize - self.branches.len()) * self.groups_per_leaf;
            for &(a, weight) in &self.groups[first..][..self.groups_per_leaf] {
                let (point, counted) = term(a, weight);
                (sum, mass) = (sum + point, mass + counted);
            }
        }
        [cells, total(sum, mass)]
    }

    fn unsheared(&self, sum: DVec3) -> DVec3 {
        self.shear.undone().vector(sum.truncate()).extend(sum.z)
    }

    /// The rough cost of a sum, in gradients of a quadratic.
    pub fn cost(&self) -> u64 {
        5 * (self.groups.len() * LANES).isqrt() as u64
    }

    /// The points merged into the centroids of a few cells, if there are many more than that.
    pub fn outline(&self) -> Option<Examples> {
        let parents = self.branches.get(OUTLINE_CELLS / 2 - 1..OUTLINE_CELLS - 1)?;
        let cells = parents.iter().flat_map(|Children { sum, mass, .. }| {
            [0, 1].map(|lane| self.unsheared(sum.lane(lane).extend(mass.to_array()[lane])))
        });
        let centroid = |sum: DVec3| Example { features: sum.truncate() / sum.z, target: 1.0, weight: sum.z };
        Some(Examples::new(cells.filter(|sum| sum.z > 0.0).map(centroid).collect()))
    }
}
