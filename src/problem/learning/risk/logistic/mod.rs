//! The mean of ln(1 + e^(−⟨w, a⟩)), with a = z·u.

mod bands;
mod local;
mod newton;
mod polynomial;
mod rings;
mod slices;
mod tiles;

use super::classification_slope_bound;
use super::tree::Tree;
use crate::Result;
use crate::field::limits;
use crate::math::{LANES, Lanes, Memo, Point, Points, Polygon, Shear, Symmetric};
use crate::problem::learning::spread::largest_residual;
use crate::problem::learning::{Example, Examples};
use crate::problem::objective::{Evaluate, Minimize, Objective, Regularity, gradients_by_lane};
use crate::problem::{Domain, Minimizers, Penalty};
use bands::{Bands, Wanted};
use glam::DVec3;
use local::Local;
use slices::Slices;
use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;
use tiles::{Grade, Packed, Tiles};

/// In gradients of a quadratic.
const COST_OF_ROW: u64 = 6;
const COST_OF_INTERPOLATION: u64 = 150;
/// About 400 rows, which must be placed first.
const COST_OF_SLICES: u64 = 3500;

/// With more rows, a tile takes so long to sum that the bands are asked first.
const MAX_ROWS_FOR_TILES: usize = 1024;

pub struct Logistic {
    examples: Rc<Examples>,
    /// Rows, tiles and each `Local` are in sheared coordinates.
    shear: Shear,
    usual: Usual,
    outliers: Vec<(Points, Lanes)>,
    tiles: Tiles,
    grade: Grade,
    bands: OnceCell<Bands>,
    /// Seeds that agree, as those of a method without noise do, share one pass over the rows.
    last: Memo<Point, [Local; 2]>,
    at_optimum: Memo<Point, [Local; 2]>,
    /// The largest size of each feature.
    largest: Point,
    solved: Memo<(Domain, Penalty), Result<Minimizers>>,
    separable: OnceCell<bool>,
    convexity: Memo<Domain, f64>,
    outline: OnceCell<Box<Logistic>>,
}

/// What the tiles sum.
enum Usual {
    Rows(Vec<(Points, Lanes)>),
    Slices(Slices),
}

impl Usual {
    fn rows(&self, w: Point, nearby: bool) -> Cow<'_, Packed> {
        match self {
            Self::Rows(rows) => rows.into(),
            Self::Slices(slices) => pack(&slices.rows(w, nearby)).into(),
        }
    }
}

fn pack(rows: &[Example]) -> Vec<(Points, Lanes)> {
    let group = |rows: &[Example]| super::pack(rows.iter().map(|row| (row.signed(), row.weight)));
    rows.chunks(LANES).map(group).collect()
}

/// A few rows far from the rest would shrink every tile, so they are set aside to be summed directly.
fn without_outliers(examples: &Rc<Examples>) -> (Rc<Examples>, Examples) {
    const MAX_OUTLIERS: usize = 256;
    let mut limit = 5.0 * examples.sizes();
    let is_usual = |row: &Example, limit: Point| row.features.abs().cmple(limit).all();
    while examples.rows.iter().filter(|row| !is_usual(row, limit)).count() > MAX_OUTLIERS {
        limit = (limit * 1.5).max(Point::splat(1e-100));
    }
    if examples.rows.iter().all(|row| is_usual(row, limit)) {
        return (Rc::clone(examples), Examples::new(Vec::new()));
    }
    let (usual, outliers) = examples.rows.iter().partition(|row| is_usual(row, limit));
    (Rc::new(Examples::new(usual)), Examples::new(outliers))
}

impl Logistic {
    pub fn of_rows(examples: Rc<Examples>) -> Self {
        Self::new(examples, Grade::FINE)
    }

    pub fn for_pictures(examples: Rc<Examples>, merged: bool) -> Self {
        Self::new(examples, if merged { Grade::SKETCH } else { Grade::PICTURE })
    }

    fn new(examples: Rc<Examples>, grade: Grade) -> Self {
        let (mut usual, mut outliers) = without_outliers(&examples);
        let shear = Shear::widening(usual.moment);
        if usual.moment.is_narrow() {
            // An offset hides outliers, so they are sought again.
            (usual, outliers) = without_outliers(&Rc::new(examples.sheared(shear)));
        }
        let sizes = usual.rows.iter().chain(&outliers.rows).map(|row| row.features.abs());
        Self {
            shear,

            tiles: Tiles::new(&usual, grade),
            grade,
            usual: Usual::Rows(pack(&usual.rows)),
            outliers: pack(&outliers.rows),
            largest: sizes.fold(Point::ZERO, Point::max),
            examples,
            bands: OnceCell::new(),
            last: Memo::default(),
            at_optimum: Memo::default(),
            solved: Memo::of_several(),
            separable: OnceCell::new(),
            convexity: Memo::of_several(),
            outline: OnceCell::new(),
        }
    }

    /// `examples` stand for the same distribution, which is neither narrow nor has outliers.
    pub fn of_halves(halves: [(Polygon, f64); 2], examples: Rc<Examples>) -> Self {
        Self { usual: Usual::Slices(Slices::new(halves)), ..Self::of_rows(examples) }
    }

    /// Of the usual rows and of the outliers, by a pass over them.
    fn local(&self, w: Point) -> [Local; 2] {
        let at = self.shear.weights(w);
        self.last.get(w, || [&*self.usual.rows(at, false), &self.outliers].map(|rows| Local::of(rows, at)))
    }

    /// None for a picture and for a distribution, which have few rows.
    fn bands(&self) -> Option<&Bands> {
        let is_table = self.grade == Grade::FINE && matches!(self.usual, Usual::Rows(_));
        is_table.then(|| self.bands.get_or_init(|| Bands::new(&self.examples)))
    }

    /// The gradient and the risk. It is inlined, so that a caller pays only for the part that it wants.
    #[inline(always)]
    fn evaluate(&self, w: Point, wanted: Wanted) -> DVec3 {
        if !w.is_finite() {
            return DVec3::NAN;
        }
        if self.examples.rows.len() > MAX_ROWS_FOR_TILES
            && let Some(found) = self.bands().and_then(|bands| bands.interpolated(w, wanted))
        {
            return found;
        }
        let at = self.shear.weights(w);
        let (value, gradient) = match self.tiles.evaluate(&|center| self.usual.rows(center, true), at) {
            Some((value, gradient)) if self.outliers.is_empty() => (value, gradient),
            Some((value, gradient)) => {
                let far = Local::of(&self.outliers, at);
                (value + far.value, gradient + far.gradient)
            }
            None => return self.evaluate_beyond_tiles(w, wanted),
        };
        self.shear.undone().vector(gradient).extend(value)
    }

    fn evaluate_beyond_tiles(&self, w: Point, wanted: Wanted) -> DVec3 {
        if let Some(bands) = self.bands() {
            return bands.interpolated(w, wanted).unwrap_or_else(|| bands.summed(w, wanted));
        }
        let [usual, far] = self.local(w);
        self.shear.undone().vector(usual.gradient + far.gradient).extend(usual.value + far.value)
    }
}

impl Evaluate for Logistic {
    fn value(&self, w: Point) -> f64 {
        self.evaluate(w, Wanted::Value).z
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        gradients_by_lane(at, noise, out, &|w| self.evaluate(w, Wanted::Gradient).truncate());
    }

    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        let [usual, far] = self.at_optimum.get(optimum, || self.local(optimum));
        // This close, the difference would be mostly rounding, and the Hessian does better.
        // The tiles' width says nothing of the outliers, whose margins move much faster.
        let (close, closer) = (self.tiles.half_width() * self.grade.close, 2.5e-5 / self.largest);
        let above = |offset: Point| {
            let d = self.shear.weights(offset);
            let height = if !d.abs().cmplt(close).all() {
                self.value(optimum + offset) - usual.tangent(d) - far.tangent(d)
            } else if self.outliers.is_empty() || d.abs().cmplt(closer).all() {
                usual.bend(d) + far.bend(d)
            } else {
                usual.bend(d)
                    + (Local::of(&self.outliers, self.shear.weights(optimum) + d).value - far.tangent(d))
            };
            height.abs()
        };
        for (d, out) in offsets.iter().zip(out) {
            *out = Lanes::from_array(std::array::from_fn(|lane| above(d.lane(lane))));
        }
    }
}

impl Minimize for Logistic {
    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        self.solved.get((domain, penalty), || self.solve(domain, penalty))
    }
}

impl Regularity for Logistic {
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        classification_slope_bound(self.examples.moment, domain, penalty)
    }

    /// Each example bends least where its margin is largest.
    fn strong_convexity(&self, domain: Domain) -> f64 {
        if domain == Domain::Plane {
            return 0.0;
        }
        self.convexity.get(domain, || {
            let least = self.examples.mean_square(&|row| {
                let decay = libm::exp(-largest_residual(domain, row.features, 0.0) / 2.0);
                row.features * (decay / (1.0 + decay * decay))
            });
            // Far enough down the determinant underflows, and a singular matrix would pass for regular.
            Some(least.eigen()[1].0).filter(|&h| h >= limits::LARGEST_DERIVED.recip()).unwrap_or(0.0)
        })
    }

    fn smoothness(&self) -> f64 {
        self.examples.moment.eigen()[0].0 / 4.0
    }
}

impl Objective for Logistic {
    fn valley(&self) -> Option<Symmetric> {
        self.examples.moment.is_narrow().then_some(self.examples.moment)
    }

    fn cost(&self) -> u64 {
        match self.usual {
            Usual::Rows(_) => COST_OF_INTERPOLATION.min(COST_OF_ROW * self.examples.rows.len() as u64),
            Usual::Slices(_) => COST_OF_SLICES,
        }
    }

    fn outline(&self) -> Option<&dyn Objective> {
        let for_pictures = || match Tree::merged(&self.examples) {
            Some(merged) => Self::for_pictures(Rc::new(merged), true),
            None => Self::for_pictures(Rc::clone(&self.examples), false),
        };
        (self.grade == Grade::FINE).then(|| &**self.outline.get_or_init(|| Box::new(for_pictures())) as _)
    }
}
