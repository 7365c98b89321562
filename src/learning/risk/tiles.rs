//! The logistic risk in time that does not depend on n.
//!
//! The plane of weights is cut into tiles. The first visit to a tile sums the risk's Taylor
//! polynomial about its center, in one pass over the rows; later visits only evaluate it.
//! The loss's k-th Taylor coefficient is at most about 2/(kπ^k) anywhere, since its nearest
//! singularities are at ±iπ. So if the margins move by at most `reach` across a tile, in the
//! (DEGREE + 1)-norm over the rows, the error is below 2·(reach/π)^14/14.

use crate::learning::Examples;
use crate::learning::loss::Margin;
use crate::math::{LANES, Lanes, Point, Points};
use std::borrow::Cow;
use std::cell::RefCell;

const DEGREE: usize = 13;
const TERMS: usize = (DEGREE + 1) * (DEGREE + 2) / 2;
/// Tiles on each side of the origin. Farther out, seeds are too scattered to share them.
const SPAN: usize = 48;
const SIDE: usize = 2 * SPAN + 1;
/// Groups of rows summed between two looks at the work left.
const CHUNK: usize = 1024;
/// In gradients of a quadratic.
const COST_OF_ROW: u64 = 25;
const COST_OF_VISIT: u64 = 30;

/// Points a = z·u with their weights.
pub type Packed = [(Points, Lanes)];

/// The rows to sum for the tile with this center.
pub type Source<'a> = &'a dyn Fn(Point) -> Cow<'a, Packed>;

#[derive(Clone, Copy)]
pub struct Grade {
    reach: f64,
    /// Within this share of a tile from the optimum, the Hessian gives a better gap than the tile does.
    pub close: f64,
}

impl Grade {
    /// An error of 10⁻¹².
    pub const FINE: Self = Self { reach: 0.5, close: 1e-4 };
    /// An error of 10⁻⁵ with a tenth of the tiles, for a picture that visits them all.
    pub const SKETCH: Self = Self { reach: 1.6, close: 0.1 };
}

pub struct Tiles {
    half_width: Point,
    /// Column by column; each is empty until it is visited.
    tiles: RefCell<Vec<Vec<Option<Box<Tile>>>>>,
}

struct Tile {
    /// Of xⁱyʲ, ordered by i and then j, where x and y run from −1 to 1 across the tile.
    coefficients: [f64; TERMS],
    /// How many groups of rows are in them so far.
    summed: usize,
    complete: bool,
}

impl Tiles {
    pub fn new(examples: &Examples, grade: Grade) -> Self {
        let largest =
            Point::from([0, 1].map(|axis| examples.largest(&|row| row.features[axis].abs()).max(1e-100)));
        let powers = examples.means(&|row| {
            let squared = (row.features / largest).map(|share| share * share);
            (1..DEGREE.div_ceil(2)).fold(squared, |power, _| power * squared).extend(0.0)
        });
        let norms = powers.truncate().map(|mean| libm::pow(mean, 1.0 / (DEGREE + 1) as f64)) * largest;
        // A feature that is always zero borrows the other's width, so that offsets keep their digits.
        let norms = norms.map(|norm| if norm > 0.0 { norm } else { norms.max_element().max(1e-100) });
        Self {
            half_width: grade.reach / 2.0 / norms,
            tiles: RefCell::new((0..SIDE).map(|_| Vec::new()).collect()),
        }
    }

    pub fn half_width(&self) -> Point {
        self.half_width
    }

    /// Hands over the tile that holds `w`, with its center. None outside the tiles.
    fn visit<T>(&self, w: Point, visit: impl FnOnce(&mut Tile, Point) -> T) -> Option<T> {
        let place = (w / (2.0 * self.half_width) + (SPAN as f64 + 0.5)).to_array();
        if !place.iter().all(|place| (0.0..SIDE as f64).contains(place)) {
            return None;
        }
        let [i, j] = place.map(|place| place as usize);
        let column = &mut self.tiles.borrow_mut()[i];
        column.resize_with(SIDE, || None);
        let tile = column[j]
            .get_or_insert_with(|| Box::new(Tile { coefficients: [0.0; TERMS], summed: 0, complete: false }));
        Some(visit(tile, (Point::new(i as f64, j as f64) - SPAN as f64) * 2.0 * self.half_width))
    }

    /// Sums some more of the tile that holds `w`, and returns whether it is complete.
    pub fn prepare(&self, rows: Source, w: Point, work: &mut u64) -> Option<bool> {
        *work = work.saturating_sub(COST_OF_VISIT);
        self.visit(w, |tile, center| tile.sum(rows, center, self.half_width, work))
    }

    /// Whether `evaluate` would have to sum a tile first.
    pub fn lacks(&self, w: Point) -> bool {
        self.visit(w, |tile, _| tile.complete) == Some(false)
    }

    /// The risk and its gradient.
    pub fn evaluate(&self, rows: Source, w: Point) -> Option<(f64, Point)> {
        self.visit(w, |tile, center| {
            tile.sum(rows, center, self.half_width, &mut { u64::MAX });
            let (value, slope) = tile.evaluate((w - center) / self.half_width);
            (value, slope / self.half_width)
        })
    }
}

impl Tile {
    /// Always makes some progress, and returns whether all rows are in.
    #[inline]
    fn sum(&mut self, rows: Source, center: Point, half_width: Point, work: &mut u64) -> bool {
        if self.complete {
            return true;
        }
        let rows = rows(center);
        while self.summed < rows.len() {
            let chunk = &rows[self.summed..rows.len().min(self.summed + CHUNK)];
            self.add(chunk, Points::splat(center), Points::splat(half_width));
            self.summed += chunk.len();
            *work = work.saturating_sub((chunk.len() * LANES) as u64 * COST_OF_ROW);
            if *work == 0 {
                break;
            }
        }
        self.complete = self.summed == rows.len();
        self.complete
    }

    fn add(&mut self, rows: &Packed, center: Points, half_width: Points) {
        let mut sums = [Lanes::ZERO; TERMS];
        for &(a, weight) in rows {
            let series = loss_series(Margin::new(center.dot(a)));
            let scaled = a.zip(half_width, |a, width| a * width);
            let mut y_powers = [Lanes::ONE; DEGREE + 1];
            for j in 1..=DEGREE {
                y_powers[j] = y_powers[j - 1] * scaled.y;
            }
            let (mut x_power, mut rest) = (weight, &mut sums[..]);
            for i in 0..=DEGREE {
                let (row, later) = rest.split_at_mut(DEGREE + 1 - i);
                for ((sum, &term), &y_power) in row.iter_mut().zip(&series[i..]).zip(&y_powers) {
                    *sum += term * y_power * x_power;
                }
                (x_power, rest) = (x_power * scaled.x, later);
            }
        }
        let mut terms = self.coefficients.iter_mut().zip(sums);
        for i in 0..=DEGREE {
            let mut binomial = 1.0;
            for (j, (coefficient, sum)) in terms.by_ref().take(DEGREE + 1 - i).enumerate() {
                *coefficient += binomial * sum.reduce_add();
                binomial = binomial * (i + j + 1) as f64 / (j + 1) as f64;
            }
        }
    }

    /// Horner's rule in y inside Horner's rule in x, each with its derivative.
    fn evaluate(&self, at: Point) -> (f64, Point) {
        let (mut value, mut slope, mut rest) = (0.0, Point::ZERO, &self.coefficients[..]);
        for length in 1..=DEGREE + 1 {
            let (earlier, row) = rest.split_at(rest.len() - length);
            let (inner, inner_slope) = row
                .iter()
                .rev()
                .fold((0.0, 0.0), |(sum, slope), term| (sum * at.y + term, slope * at.y + sum));
            slope = slope * at.x + Point::new(value, inner_slope);
            (value, rest) = (value * at.x + inner, earlier);
        }
        (value, slope)
    }
}

/// The Taylor coefficients of ln(1 + e^(−m)). Its slope is −s, where s′ = s² − s.
#[inline(always)]
fn loss_series(margin: Margin) -> [Lanes; DEGREE + 1] {
    const RECIPROCALS: [f64; DEGREE + 1] = {
        let (mut reciprocals, mut k) = ([0.0; DEGREE + 1], 1);
        while k <= DEGREE {
            reciprocals[k] = 1.0 / k as f64;
            k += 1;
        }
        reciprocals
    };
    let mut miss = [margin.miss(); DEGREE];
    for k in 0..DEGREE - 1 {
        let pairs = (0..k.div_ceil(2)).fold(Lanes::ZERO, |sum, i| sum + miss[i] * miss[k - i]);
        let middle = if k % 2 == 0 { miss[k / 2] * miss[k / 2] } else { Lanes::ZERO };
        miss[k + 1] = (pairs + pairs + middle - miss[k]) * RECIPROCALS[k + 1];
    }
    std::array::from_fn(|k| if k == 0 { margin.loss() } else { miss[k - 1] * -RECIPROCALS[k] })
}
