//! Several seeds in one SIMD register.

use super::Point;
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

pub const LANES: usize = 2;
pub type Lanes = wide::f64x2;
pub type Bits = wide::u64x2;

/// One point per lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub x: Lanes,
    pub y: Lanes,
}

impl Points {
    pub const ZERO: Self = Self { x: Lanes::ZERO, y: Lanes::ZERO };

    #[inline(always)]
    pub fn splat(point: Point) -> Self {
        Self { x: Lanes::splat(point.x), y: Lanes::splat(point.y) }
    }

    /// Packs up to `LANES` points, repeating the last to fill up.
    #[inline(always)]
    pub fn pack(points: &[Point]) -> Self {
        let at = |lane: usize| points[lane.min(points.len() - 1)];
        Self {
            x: Lanes::from_array(std::array::from_fn(|lane| at(lane).x)),
            y: Lanes::from_array(std::array::from_fn(|lane| at(lane).y)),
        }
    }

    #[inline(always)]
    pub fn lane(self, lane: usize) -> Point {
        Point::new(self.x.to_array()[lane], self.y.to_array()[lane])
    }

    #[inline(always)]
    pub fn map(self, mut f: impl FnMut(Lanes) -> Lanes) -> Self {
        Self { x: f(self.x), y: f(self.y) }
    }

    #[inline(always)]
    pub fn zip(self, other: Self, f: impl Fn(Lanes, Lanes) -> Lanes) -> Self {
        Self { x: f(self.x, other.x), y: f(self.y, other.y) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y
    }

    /// Twice the signed area of the triangle with the origin.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Lanes {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn length_squared(self) -> Lanes {
        self.dot(self)
    }

    /// The nearest points of the disc of this radius about the origin.
    #[inline(always)]
    pub fn clamp_length(self, radius: Lanes) -> Self {
        self * (radius / self.length_squared().sqrt()).fast_min(Lanes::ONE)
    }

    /// A mask of the lanes whose coordinates are both finite.
    #[inline(always)]
    pub fn is_finite(self) -> Lanes {
        self.x.is_finite() & self.y.is_finite()
    }
}

impl Add for Points {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl AddAssign for Points {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Points {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

impl Mul<Lanes> for Points {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Lanes) -> Self {
        self.map(|coordinate| coordinate * factor)
    }
}
