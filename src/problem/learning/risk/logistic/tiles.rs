//! The logistic risk in time that does not depend on n.
//!
//! The plane of weights is cut into tiles. The first visit to a tile sums the risk's Taylor
//! polynomial about its center, in one pass over the rows; later visits only evaluate it.
//! The loss's k-th Taylor coefficient is at most about 2/(kπ^k) anywhere, since its nearest
//! singularities are at ±iπ. So if the margins move by at most `reach` across a tile, in the
//! (DEGREE + 1)-norm over the rows, the error is below 2·(reach/π)^14/14.

use super::polynomial::{DEGREE, Polynomial};
use crate::math::{Lanes, Point, Points};
use crate::problem::learning::Examples;
use crate::problem::learning::loss::Margin;
use std::borrow::Cow;
use std::cell::OnceCell;

const TERMS: usize = (DEGREE + 1) * (DEGREE + 2) / 2;
/// Groups of rows that are summed before they join the polynomial, which keeps rounding small.
const CHUNK: usize = 1024;

/// Points a = z·u with their weights.
pub type Packed = [(Points, Lanes)];

/// The rows to sum for the tile with this center.
pub type Source<'a> = &'a dyn Fn(Point) -> Cow<'a, Packed>;

#[derive(Clone, Copy, PartialEq)]
pub struct Grade {
    reach: f64,
    /// Tiles on each side of the origin. Farther out, points are too scattered to share them.
    span: usize,
    /// Within this share of a tile from the optimum, the Hessian gives a better gap than the tile does.
    pub close: f64,
}

impl Grade {
    /// An error of 10⁻¹².
    pub const FINE: Self = Self { reach: 0.5, span: 48, close: 1e-4 };
    /// An error of 10⁻⁸, for a picture, which would visit every tile and few of them twice.
    pub const PICTURE: Self = Self { reach: 1.0, span: 7, close: 0.01 };
    /// An error of 10⁻⁵ with still fewer tiles, for a picture of merged rows.
    pub const SKETCH: Self = Self { reach: 1.6, span: 7, close: 0.1 };
}

pub struct Tiles {
    half_width: Point,
    span: f64,
    /// Tiles to a unit of each weight.
    per_width: Point,
    /// Column by column. In each, x and y run from −1 to 1 across the tile.
    polynomials: Vec<OnceCell<Box<Polynomial>>>,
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
        // A feature that is always zero takes the other's width, so that offsets keep their digits.
        let norms = norms.map(|norm| if norm > 0.0 { norm } else { norms.max_element().max(1e-100) });
        let half_width = grade.reach / 2.0 / norms;
        Self {
            half_width,
            span: grade.span as f64,
            per_width: 0.5 / half_width,
            polynomials: vec![OnceCell::new(); (2 * grade.span + 1).pow(2)],
        }
    }

    pub fn half_width(&self) -> Point {
        self.half_width
    }

    /// The index of the tile that holds `w`, and its center. None outside the tiles.
    #[inline(always)]
    fn locate(&self, w: Point) -> Option<(usize, Point)> {
        let side = 2.0 * self.span + 1.0;
        let place = (w * self.per_width + side / 2.0).floor();
        let inside = place.cmpge(Point::ZERO).all() && place.cmplt(Point::splat(side)).all();
        inside.then(|| ((place.x * side + place.y) as usize, (place - self.span) * 2.0 * self.half_width))
    }

    /// The risk and its gradient. None outside the tiles.
    #[inline(always)]
    pub fn evaluate(&self, rows: Source, w: Point) -> Option<(f64, Point)> {
        let (index, center) = self.locate(w)?;
        let tile = self.polynomials[index].get_or_init(|| {
            let mut polynomial = Box::new(Polynomial::ZERO);
            for chunk in rows(center).chunks(CHUNK) {
                add_rows(&mut polynomial, chunk, Points::splat(center), Points::splat(self.half_width));
            }
            polynomial
        });
        let per_half_width = 2.0 * self.per_width;
        let (value, slope) = tile.evaluate((w - center) * per_half_width);
        Some((value, slope * per_half_width))
    }
}

fn add_rows(polynomial: &mut Polynomial, rows: &Packed, center: Points, half_width: Points) {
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
    let mut terms = sums.into_iter();
    for i in 0..=DEGREE {
        let mut binomial = 1.0;
        for (j, sum) in terms.by_ref().take(DEGREE + 1 - i).enumerate() {
            *polynomial.coefficient(i, j) += binomial * sum.reduce_add();
            binomial = binomial * (i + j + 1) as f64 / (j + 1) as f64;
        }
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
