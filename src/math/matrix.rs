use super::{Lanes, Point, Points};
use serde::{Deserialize, Serialize};

/// A symmetric 2×2 matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Symmetric {
    pub xx: f64,
    pub xy: f64,
    pub yy: f64,
    /// For a matrix so nearly singular that its entries have lost it; otherwise 0.
    determinant: f64,
}

impl Symmetric {
    pub fn new(xx: f64, xy: f64, yy: f64) -> Self {
        Self { xx, xy, yy, determinant: 0.0 }
    }

    pub fn diagonal(entries: Point) -> Self {
        Self::new(entries.x, 0.0, entries.y)
    }

    pub fn from_rows(rows: [[f64; 2]; 2]) -> Self {
        Self::new(rows[0][0], (rows[0][1] + rows[1][0]) / 2.0, rows[1][1])
    }

    pub fn with_determinant(self, determinant: f64) -> Self {
        Self { determinant, ..self }
    }

    /// Whether it is nearly singular but known not to be, so that only `eigen` keeps its digits.
    pub fn is_narrow(self) -> bool {
        self.determinant > 0.0
    }

    pub fn row(self, axis: usize) -> Point {
        [Point::new(self.xx, self.xy), Point::new(self.xy, self.yy)][axis]
    }

    pub fn times(self, v: Point) -> Point {
        Point::new(self.row(0).dot(v), self.row(1).dot(v))
    }

    /// Multiplication by this matrix, with its entries already spread over the lanes.
    #[inline(always)]
    pub fn times_lanes(self) -> impl Fn(Points) -> Points {
        // An array's `map` would go through memory, and stall the load at each step.
        let (xx, xy, yy) = (Lanes::splat(self.xx), Lanes::splat(self.xy), Lanes::splat(self.yy));
        move |v| Points { x: xx * v.x + xy * v.y, y: xy * v.x + yy * v.y }
    }

    /// Zero where the determinant is within the rounding of its two products.
    pub fn determinant(self) -> f64 {
        if self.is_narrow() {
            return self.determinant;
        }
        let determinant = self.xx * self.yy - self.xy * self.xy;
        let rounding = 16.0 * f64::EPSILON * (self.xx * self.yy).abs();
        if determinant.abs() <= rounding { 0.0 } else { determinant }
    }

    pub fn is_positive_semidefinite(self) -> bool {
        self.xx >= 0.0 && self.yy >= 0.0 && self.determinant() >= 0.0
    }

    /// The eigenvalues of a positive semidefinite matrix with their unit vectors, largest first.
    pub fn eigen(self) -> [(f64, Point); 2] {
        if self.xy == 0.0 {
            let axes = [(self.xx, Point::X), (self.yy, Point::Y)];
            return if self.xx >= self.yy { axes } else { [axes[1], axes[0]] };
        }
        let half_difference = (self.xx - self.yy) / 2.0;
        let spread = libm::hypot(half_difference, self.xy);
        let largest = (self.xx + self.yy) / 2.0 + spread;
        // Of the two ways to write the vector, take the one without cancellation.
        let vector = if half_difference >= 0.0 {
            Point::new(half_difference + spread, self.xy)
        } else {
            Point::new(self.xy, spread - half_difference)
        };
        let unit = vector / libm::hypot(vector.x, vector.y);
        [(largest, unit), (self.determinant() / largest, unit.perp())]
    }
}
