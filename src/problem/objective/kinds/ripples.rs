//! f(w) = λ·|w|²/2 + a·(2 − cos ωx − cos ωy): a bowl with ripples of amplitude a and frequency ω.
//!
//! It is a sum of one even function of x and the same function of y, so each axis is solved on its own.

use super::ObjectiveDescriptor;
use crate::Result;
use crate::field::{NOT_NEGATIVE, Object, POSITIVE, Track, default_by_reading};
use crate::math::{Lanes, Point, Points, first_where, square};
use crate::problem::learning::Learning;
use crate::problem::objective::{
    BuiltObjective, Convexity, Evaluate, Minimize, Objective, Regularity, Valleys,
};
use crate::problem::{Domain, Minimizers, Penalty, ProblemSpec};
use crate::text::rounded;
use serde::Serialize;
use std::f64::consts::{SQRT_2, TAU};

/// lambda·|w|²/2 + amplitude·(2 − cos(frequency·x) − cos(frequency·y)).
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RipplesSpec {
    pub lambda: f64,
    pub amplitude: f64,
    pub frequency: f64,
}

default_by_reading!(RipplesSpec);

impl RipplesSpec {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        let up_to = |max: f64| Track::Linear { min: 0.0, max, spacing: max / 200.0 };
        let frequencies = Track::Logarithmic { min: 1.0, max: 30.0 };
        Ok(Self {
            lambda: object.field("lambda").slider(up_to(2.0)).number(0.2, NOT_NEGATIVE)?,
            amplitude: object.field("amplitude").slider(up_to(1.0)).number(0.15, NOT_NEGATIVE)?,
            frequency: object.field("frequency").slider(frequencies).number(5.0, POSITIVE)?,
        })
    }

    /// aω², the most that the ripples add to the curvature or take from it.
    fn bend(&self) -> f64 {
        self.amplitude * square(self.frequency)
    }

    /// a·(1 − cos ωx), written so that it keeps its digits near 0.
    fn ripple(&self, x: f64) -> f64 {
        2.0 * self.amplitude * square(libm::sin(self.frequency * x / 2.0))
    }

    fn slope(&self, x: f64) -> f64 {
        self.lambda * x + self.amplitude * self.frequency * libm::sin(self.frequency * x)
    }
}

impl ObjectiveDescriptor for RipplesSpec {
    fn build(&self, _: &ProblemSpec, _: Option<&Learning>) -> Result<BuiltObjective> {
        Ok(BuiltObjective::function(*self))
    }

    fn make_convex(&mut self) {
        self.amplitude = rounded(self.lambda / (2.0 * square(self.frequency)), 2);
    }
}

fn each_lane(lanes: Lanes, function: impl Fn(f64) -> f64) -> Lanes {
    Lanes::from_array(lanes.to_array().map(function))
}

impl Evaluate for RipplesSpec {
    fn value(&self, w: Point) -> f64 {
        self.lambda * w.length_squared() / 2.0 + self.ripple(w.x) + self.ripple(w.y)
    }

    fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        for ((w, &noise), out) in at.iter().zip(noise).zip(out) {
            *out = w.map(|lanes| each_lane(lanes, |x| self.slope(x))) + noise;
        }
    }

    /// With θ = ωx* and φ = ωd, a ripple is a·(cos θ·(1 − cos φ) + sin θ·(sin φ − φ)) above its tangent.
    fn above_tangent(&self, optimum: Point, offsets: &[Points], out: &mut [Lanes]) {
        let along = |x: f64| {
            let (sin, cos) = libm::sincos(self.frequency * x);
            move |d: f64| {
                let phase = self.frequency * d;
                let tilt = if sin == 0.0 { 0.0 } else { self.amplitude * sin * (libm::sin(phase) - phase) };
                self.lambda * d * d / 2.0 + cos * self.ripple(d) + tilt
            }
        };
        let (along_x, along_y) = (along(optimum.x), along(optimum.y));
        for (d, out) in offsets.iter().zip(out) {
            *out = each_lane(d.x, along_x) + each_lane(d.y, along_y);
        }
    }
}

impl Minimize for RipplesSpec {
    /// The plane and every ball hold the origin, where both f and the penalty are 0.
    fn minimize(&self, domain: Domain, penalty: Penalty) -> Result<Minimizers> {
        let (profile, [min, max]) = (Profile::new(self, penalty), domain.extent());
        let lowest = |axis: usize| match (min[axis], max[axis]) {
            (low, high) if low > 0.0 => profile.lowest_between(low, high),
            (low, high) if high < 0.0 => -profile.lowest_between(-high, -low),
            _ => 0.0,
        };
        Ok(Minimizers::single(Point::new(lowest(0), lowest(1))))
    }
}

impl Regularity for RipplesSpec {
    fn slope_bound(&self, domain: Domain, penalty: Penalty) -> f64 {
        let bowl = Penalty { l2: self.lambda + penalty.l2, ..penalty }.slope_bound(domain);
        // |sin ωx| is at most 1, and at most ω·|x|.
        let ripples = (SQRT_2 / self.frequency).min(domain.farthest_from(Point::ZERO));
        bowl + self.bend() * ripples
    }

    fn strong_convexity(&self, _: Domain) -> f64 {
        let least = self.lambda - self.bend();
        // An amplitude of exactly λ/ω² may be rounded up.
        if least.abs() <= 4.0 * f64::EPSILON * self.lambda { 0.0 } else { least }
    }

    fn smoothness(&self) -> f64 {
        self.lambda + self.bend()
    }

    fn convexity(&self) -> Convexity {
        if self.strong_convexity(Domain::Plane) < 0.0 { Convexity::NotConvex } else { Convexity::Proved }
    }
}

impl Objective for RipplesSpec {
    fn cost(&self) -> u64 {
        12
    }

    fn valleys(&self, penalty: Penalty) -> Option<Box<dyn Valleys>> {
        Some(Box::new(Profile::new(self, penalty)))
    }
}

/// F along one axis, for x ≥ 0. Valley n has its bottom just before x = n·period.
struct Profile {
    /// With the L2 penalty added to λ.
    ripples: RipplesSpec,
    l1: f64,
    period: f64,
    /// How far before the end of each period the slope is lowest.
    steepest: f64,
}

impl Profile {
    fn new(ripples: &RipplesSpec, penalty: Penalty) -> Self {
        let ripples = RipplesSpec { lambda: ripples.lambda + penalty.l2, ..*ripples };
        // There the curvature λ + aω²·cos ωx is 0, if it ever is.
        let steepest = libm::acos((-ripples.lambda / ripples.bend()).max(-1.0)) / ripples.frequency;
        Self { ripples, l1: penalty.l1, period: TAU / ripples.frequency, steepest }
    }

    fn slope(&self, x: f64) -> f64 {
        self.ripples.slope(x) + self.l1
    }

    /// The slope rises from its lowest value to the end of the period, so bisection finds its zero.
    fn bottom_of(&self, valley: f64) -> f64 {
        let end = valley * self.period;
        first_where((end - self.steepest).max(0.0), end, &|x| self.slope(x) >= 0.0)
    }

    /// Beyond the end of the period that holds `low`, F is higher than at that end.
    fn lowest_between(&self, low: f64, high: f64) -> f64 {
        let value = |x: f64| self.ripples.value(Point::new(x, 0.0)) + self.l1 * x;
        let bottom = self.bottom_of((low / self.period).ceil()).clamp(low, high);
        if value(bottom) < value(low) { bottom } else { low }
    }

    /// The lowest slope rises by λ·period from one period to the next. A valley needs it to be below 0.
    fn last_valley(&self) -> f64 {
        let periods = -self.slope(-self.steepest) / (self.ripples.lambda * self.period);
        (periods.ceil() - 1.0).max(0.0)
    }
}

impl Valleys for Profile {
    fn place_of(&self, w: Point) -> [i32; 2] {
        w.to_array().map(|coordinate| {
            let x = coordinate.abs();
            let next = (x / self.period).ceil();
            let is_past_hill = self.slope(x) < 0.0 || x >= next * self.period - self.steepest;
            let valley = if is_past_hill { next } else { next - 1.0 };
            valley.min(self.last_valley()).copysign(coordinate) as i32
        })
    }

    fn bottom(&self, place: [i32; 2]) -> Point {
        place.map(f64::from).map(|valley| self.bottom_of(valley.abs()).copysign(valley)).into()
    }
}
