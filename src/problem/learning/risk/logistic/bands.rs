//! The logistic risk of a table at any weights, in time that hardly depends on its length.
//!
//! The largest row sets how fine a grid must be. So rows of very different sizes go into separate
//! bands, each with grids of its own. Weights beyond every grid make the loss straight for nearly
//! all rows, and a tree finds the others.

use super::rings::Rings;
use crate::math::{Lanes, Memo, Point, Points};
use crate::problem::learning::loss::Margin;
use crate::problem::learning::risk::tree::Tree;
use crate::problem::learning::risk::whitening::Whitening;
use crate::problem::learning::{Example, Examples};
use glam::DVec3;
use std::cell::OnceCell;
use std::f64::consts::LN_2;

/// The largest row of a band is at most this many times the smallest, apart from the last band.
const BAND_RATIO: f64 = 16.0;
/// The nodes to a ring in each of a band's grids. A grid is built once weights need it.
const GRID_SIZES: [usize; 3] = [1 << 10, 1 << 14, 1 << 17];
/// With fewer rows than this share of its nodes, a grid takes longer to build than it saves.
const NODES_PER_ROW: usize = 128;
/// A risk below this share of the largest margin has too few digits left from a grid, whose terms cancel.
const LEAST_SHARE: f64 = 1e-5;

/// Beyond this margin, on either side of 0, the loss is straight to within 10⁻¹³.
const BEND: f64 = 30.0;
/// e^(−m) underflows beyond this margin.
const WIDEST_BEND: f64 = 700.0;

/// What a caller needs. The other part of the answer may be left at zero.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Value,
    Gradient,
}

pub struct Bands {
    bands: Vec<Band>,
    /// Seeds that agree, as those of a method without noise do, share one answer.
    last_interpolated: Memo<(Point, Wanted), Option<DVec3>>,
    last_summed: Memo<(Point, Wanted), DVec3>,
}

struct Band {
    examples: Examples,
    /// Σ weight·(a, 1).
    sum: DVec3,
    /// Takes the rows into the unit disc.
    whitening: Whitening,
    grids: [OnceCell<Rings>; GRID_SIZES.len()],
    tree: OnceCell<Tree>,
}

impl Bands {
    pub fn new(examples: &Examples) -> Self {
        let whitening = Whitening::of(examples);
        let size = |row: &Example| whitening.row(row.features).length();
        let (mut bands, mut rest) = (Vec::new(), examples.rows.clone());
        while !rest.is_empty() {
            let least = rest.iter().map(size).fold(0.0, f64::max) / BAND_RATIO;
            let (mut band, smaller): (Vec<_>, Vec<_>) = rest.iter().partition(|row| size(row) >= least);
            rest = smaller;
            if rest.len() <= band.len() {
                band.append(&mut rest);
            }
            bands.push(Band::new(Examples::new(band)));
        }
        Self { bands, last_interpolated: Memo::default(), last_summed: Memo::default() }
    }

    /// The gradient and the risk. None where the risk is too small for a grid.
    pub fn interpolated(&self, w: Point, wanted: Wanted) -> Option<DVec3> {
        self.last_interpolated.get((w, wanted), || {
            let (mut total, mut terms) = (DVec3::ZERO, 1.0);
            for band in &self.bands {
                let interpolated = band.interpolated(w, wanted);
                total += interpolated.unwrap_or_else(|| band.summed(w, wanted, BEND));
                terms += interpolated.map_or(0.0, |_| band.sum.z * band.whitening.weights(w).length());
            }
            (total.z >= LEAST_SHARE * terms).then_some(total)
        })
    }

    /// The same from the rows themselves. It takes in more of them until even a tiny risk has twelve digits.
    pub fn summed(&self, w: Point, wanted: Wanted) -> DVec3 {
        self.last_summed.get((w, wanted), || {
            let mut bend = BEND;
            loop {
                let total: DVec3 = self.bands.iter().map(|band| band.summed(w, wanted, bend)).sum();
                let needed = -libm::log(1e-12 * total.z);
                if bend >= needed.min(WIDEST_BEND) {
                    return total;
                }
                bend = needed.min(bend + BEND).ceil();
            }
        })
    }
}

impl Band {
    fn new(examples: Examples) -> Self {
        let mut whitening = Whitening::of(&examples);
        whitening.scales *= examples.largest(&|row| whitening.row(row.features).length()).max(1.0);
        Self {
            sum: examples.means(&|row| row.signed().extend(1.0)),
            whitening,
            examples,
            grids: Default::default(),
            tree: OnceCell::new(),
        }
    }

    /// None if no grid reaches the weights.
    fn interpolated(&self, w: Point, wanted: Wanted) -> Option<DVec3> {
        let (Self { whitening, examples, sum, .. }, at) = (self, self.whitening.weights(w));
        let serves = |&nodes: &usize| {
            at.length() <= Rings::reach(nodes) && nodes <= NODES_PER_ROW * examples.rows.len()
        };
        let index = GRID_SIZES.iter().position(serves)?;
        let rows = examples.rows.iter().map(|row| (whitening.row(row.features), row.weight));
        let grid = self.grids[index].get_or_init(|| Rings::new(rows, GRID_SIZES[index]));
        let gradient = match wanted {
            Wanted::Value => Point::ZERO,
            Wanted::Gradient => whitening.undone(grid.gradient(at)) - sum.truncate() / 2.0,
        };
        Some(gradient.extend(LN_2 * sum.z - w.dot(sum.truncate()) / 2.0 + grid.value(at)))
    }

    /// Beyond a margin of ±`bend` it takes the loss to be 0 or −m, which is off by at most e^(−bend).
    fn summed(&self, w: Point, wanted: Wanted, bend: f64) -> DVec3 {
        let tree = self.tree.get_or_init(|| Tree::new(&self.examples));
        let (mut losses, at) = (Lanes::ZERO, Points::splat(tree.shear.weights(w)));
        let [cells, rows] = tree.sum_below(
            w,
            [-bend, bend],
            #[inline(always)]
            |a, weight| {
                let margin = at.dot(a);
                let (loss, miss) = if margin.abs().simd_gt(Lanes::splat(bend)).all() {
                    ((-margin).fast_max(Lanes::ZERO), Lanes::ONE & margin.simd_lt(Lanes::ZERO))
                } else {
                    let margin = Margin::new(margin);
                    (margin.loss(), if wanted == Wanted::Gradient { margin.miss() } else { Lanes::ZERO })
                };
                losses += weight * loss;
                (a * (weight * miss), Lanes::ZERO)
            },
        );
        (-cells - rows).with_z(losses.reduce_add() - w.dot(cells.truncate()))
    }
}
