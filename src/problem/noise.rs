//! Draws the additive noise, and knows its size.

use crate::math::{Bits, Lanes, Point, Points};
use crate::random::{Stream, Ziggurat, centered_pairs, fill_rows, one_to_two};
use crate::scenario::Noise;
use std::f64::consts::TAU;
use wide::bytemuck::cast;
use wide::f64x8;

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

impl Noise {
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

    /// The noise of some steps: a row for each step, and in it an entry for each stream.
    pub fn draw(self, streams: &mut [Stream], out: &mut [Points]) {
        let scale = Points::splat(self.scale());
        match self {
            Self::None => out.fill(Points::ZERO),
            Self::Box { .. } => draw_uniform(streams, scale + scale, out),
            Self::Sign { .. } | Self::Spikes { .. } => {
                draw_uniform(streams, Points::splat(Point::ONE), out);
                let quiet = Lanes::splat((1.0 - self.unit_variance()) / 2.0);
                for out in out {
                    *out = out.zip(scale, |u, scale| scale.flipsign(u) & u.abs().simd_gt(quiet));
                }
            }
            Self::Gaussian { .. } => {
                fill_rows(streams, out, |stream| Points {
                    x: Lanes::from_bits(stream.next_word()),
                    y: Lanes::ZERO,
                });
                Ziggurat::shared().convert(scale, out);
            }
            Self::StudentT { dof, .. } => {
                fill_rows(streams, out, |stream| scale.map(|_| Lanes::from_bits(stream.next_word())));
                student_t(dof, scale, out);
            }
        }
    }
}

/// Uniform on ±width/2.
fn draw_uniform(streams: &mut [Stream], width: Points, out: &mut [Points]) {
    let uniform = centered_pairs(32);
    fill_rows(streams, out, |stream| uniform(stream.next_word()).zip(width, |u, width| u * width));
}

/// cos(2πU)·√(ν(V^(−2/ν) − 1)) has Student's distribution (Bailey 1994). V, which makes the
/// tail, gets 44 bits of the word and U the other 20.
fn student_t(dof: f64, scale: Points, words: &mut [Points]) {
    const ANGLE_BITS: u64 = (1 << 20) - 1;
    // Eight at a time, the long polynomials overlap and share their constants.
    let wide = |quad: &[Lanes; 4], part: &dyn Fn(Bits) -> Lanes| -> f64x8 {
        cast(quad.map(|word| part(word.to_bits())))
    };
    for chunk in words.chunks_mut(2) {
        let last = chunk[chunk.len() - 1];
        let quad = [chunk[0].x, chunk[0].y, last.x, last.y];
        let v = wide(&quad, &|word| Lanes::splat(2.0) - one_to_two(word & Bits::splat(!ANGLE_BITS)));
        let turn = wide(&quad, &|word| one_to_two(word << 44));
        let radius = ((v.ln() * (-2.0 / dof)).exp_m1() * dof).fast_max(f64x8::ZERO).sqrt();
        let drawn: [[Lanes; 2]; 2] = cast(radius * (turn * TAU).cos());
        for (out, [x, y]) in chunk.iter_mut().zip(drawn) {
            *out = Points { x: scale.x * x, y: scale.y * y };
        }
    }
}
