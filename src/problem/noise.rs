//! The noise that is added to gradients: its fields, its size and its draws.

use crate::Result;
use crate::field::{Field, NOT_NEGATIVE, Object};
use crate::math::{Lanes, Point, Points};
use crate::random::{Stream, Ziggurat, centered_pairs, fill_rows, student};
use serde::Serialize;

/// How large the noise n is. Whatever has no finite bound is infinite.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoiseSize {
    /// E|n|² ≤ sigma².
    pub sigma: f64,
    /// E⟨n, u⟩² ≤ v² for every unit vector u.
    pub v: f64,
    /// |n| ≤ s surely.
    pub s: f64,
}

/// What is added to the gradient, independently on each axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Noise {
    None,
    Box { scale: [f64; 2] },
    Sign { scale: [f64; 2] },
    Spikes { scale: [f64; 2], probability: f64 },
    Gaussian { scale: [f64; 2] },
    StudentT { scale: [f64; 2], dof: f64 },
}

#[doc(hidden)]
impl Noise {
    pub(crate) fn read(field: &Field) -> Result<Self> {
        fn scale(object: &mut Object) -> Result<[f64; 2]> {
            object.field("scale").pair([1.0; 2], NOT_NEGATIVE)
        }
        field.of_kind(&[
            ("box", |o| Ok(Self::Box { scale: scale(o)? })),
            ("none", |_| Ok(Self::None)),
            ("sign", |o| Ok(Self::Sign { scale: scale(o)? })),
            ("spikes", |o| {
                Ok(Self::Spikes {
                    scale: scale(o)?,
                    probability: o.field("probability").number(0.02, 0.0..=1.0)?,
                })
            }),
            ("gaussian", |o| Ok(Self::Gaussian { scale: scale(o)? })),
            ("student-t", |o| {
                Ok(Self::StudentT { scale: scale(o)?, dof: o.field("dof").number(3.0, 0.5..=1e9)? })
            }),
        ])
    }

    pub fn scale(self) -> Point {
        match self {
            Self::None | Self::Spikes { probability: 0.0, .. } => Point::ZERO,
            Self::Box { scale }
            | Self::Sign { scale }
            | Self::Spikes { scale, .. }
            | Self::Gaussian { scale }
            | Self::StudentT { scale, .. } => scale.into(),
        }
    }

    /// Noise of size zero is no noise, whatever its kind.
    pub(super) fn simplified(self) -> Self {
        if self.scale() == Point::ZERO { Self::None } else { self }
    }

    /// The variance along an axis of scale 1.
    pub fn unit_variance(self) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Box { .. } => 1.0 / 3.0,
            Self::Sign { .. } | Self::Gaussian { .. } => 1.0,
            Self::Spikes { probability, .. } => probability,
            Self::StudentT { dof, .. } if dof > 2.0 => dof / (dof - 2.0),
            Self::StudentT { .. } => f64::INFINITY,
        }
    }

    /// Without a fourth moment, the standard error of a squared distance cannot be trusted.
    pub fn has_fourth_moment(self) -> bool {
        !matches!(self, Self::StudentT { dof, .. } if dof <= 4.0)
    }

    pub fn size(self) -> NoiseSize {
        let (scale, deviation) = (self.scale(), self.unit_variance().sqrt());
        let length = libm::hypot(scale.x, scale.y);
        let unbounded = matches!(self, Self::Gaussian { .. } | Self::StudentT { .. });
        NoiseSize {
            sigma: deviation * length,
            v: deviation * scale.max_element(),
            s: if unbounded { f64::INFINITY } else { length },
        }
    }

    /// What a draw costs beyond a uniform one, in gradients of a quadratic.
    pub fn extra_cost(self) -> u64 {
        match self {
            Self::Gaussian { .. } => 1,
            Self::StudentT { .. } => 2,
            _ => 0,
        }
    }

    /// The noise of some steps: a row for each step, and in it an entry for each stream.
    /// Returns a bound on the length of these draws, which may be infinite.
    pub fn draw(self, streams: &mut [Stream], out: &mut [Points]) -> f64 {
        let scale = Points::splat(self.scale());
        match self {
            Self::None => out.fill(Points::ZERO),
            Self::Box { .. } => from_uniform(streams, scale + scale, out, |u, width| u * width),
            Self::Sign { .. } => from_uniform(streams, scale, out, |u, scale| scale.flipsign(u)),
            Self::Spikes { probability, .. } => {
                let quiet = Lanes::splat((1.0 - probability) / 2.0);
                from_uniform(streams, scale, out, |u, scale| scale.flipsign(u) & u.abs().simd_gt(quiet));
            }
            Self::Gaussian { .. } => {
                fill_rows(streams, out, |stream| Points {
                    x: Lanes::from_bits(stream.next_word()),
                    y: Lanes::ZERO,
                });
                return Ziggurat::shared().convert(scale, out) * self.scale().length();
            }
            Self::StudentT { dof, .. } => {
                fill_rows(streams, out, |stream| scale.map(|_| Lanes::from_bits(stream.next_word())));
                student::convert(dof, scale, out);
                return f64::INFINITY;
            }
        }
        self.scale().length()
    }
}

/// `shape` makes each coordinate from a number that is uniform on ±1/2, and from its scale.
#[inline(never)]
fn from_uniform(
    streams: &mut [Stream],
    scale: Points,
    out: &mut [Points],
    shape: impl Fn(Lanes, Lanes) -> Lanes,
) {
    let uniform = centered_pairs(32);
    fill_rows(
        streams,
        out,
        #[inline(always)]
        |stream| uniform(stream.next_word()).zip(scale, &shape),
    );
}
