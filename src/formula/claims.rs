//! Looks for a point at which a claim about a formula is false. Every verdict rests on values and
//! their rounding errors, so neither rounding nor a kink refutes a true claim. A false one may pass.

use super::machine::Programs;
use crate::math::{Point, Symmetric};
use crate::text::{self, Message, message};
use std::fmt;

const SIDE: u32 = 17;
/// The half-widths of the grids. Ordinary sizes come first, so that the point named is an ordinary one.
const HALF_WIDTHS: [f64; 7] = [2.0, 10.0, 0.1, 100.0, 1e-3, 1e4, 1e6];
/// The share by which a constant may be off, since one that was computed is rounded too.
const TOLERANCE: f64 = 1e-9;

/// That a function is convex on a domain, with these constants.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// The largest slope on the domain.
    pub b: Option<f64>,
    /// The least curvature on the domain.
    pub lambda: Option<f64>,
    /// The largest curvature on the plane.
    pub l: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refutation {
    pub at: Point,
    fault: Fault,
}

/// A pair is the value that was found, and the one that was claimed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Undefined,
    Concave,
    TooFlat([f64; 2]),
    TooSteep([f64; 2]),
    TooCurved([f64; 2]),
}

pub fn refute(
    programs: &Programs,
    claim: Claim,
    project: &dyn Fn(Point) -> Point,
    extent: [Point; 2],
    optimum: Point,
) -> Option<Refutation> {
    let domain = Region { programs, project };
    let on_domain = windows(extent, [project(Point::ZERO), optimum]).into_iter().find_map(|window| {
        let grid = domain.grid(window);
        let undefined = grid.points.iter().find(|&&point| programs.value.at(point).x.is_nan());
        undefined
            .map(|&at| Refutation { at, fault: Fault::Undefined })
            .or_else(|| domain.too_flat(&grid, claim.lambda.unwrap_or(0.0)))
            .or_else(|| domain.too_steep(&grid, claim.b?))
    });
    on_domain.or_else(|| {
        let (l, plane) = (claim.l?, Region { programs, project: &|point| point });
        let windows = windows([Point::NEG_INFINITY, Point::INFINITY], [Point::ZERO, optimum]);
        windows.into_iter().find_map(|window| plane.too_curved(&plane.grid(window), l))
    })
}

fn windows([low, high]: [Point; 2], centers: [Point; 2]) -> Vec<[Point; 2]> {
    let mut windows = Vec::from_iter(low.is_finite().then_some([low, high]));
    for half_width in HALF_WIDTHS {
        let are_close = centers[0].distance(centers[1]) < half_width / 4.0;
        for &center in &centers[..if are_close { 1 } else { 2 }] {
            let window = [(center - half_width).max(low), (center + half_width).min(high)];
            if !windows.contains(&window) {
                windows.push(window);
            }
        }
    }
    windows
}

struct Grid {
    /// From the middle outwards.
    points: Vec<Point>,
    cell: Point,
}

/// The segment from `middle − half` to `middle + half`, and the mean second derivative along it.
#[derive(Clone, Copy)]
struct Chord {
    middle: Point,
    half: Point,
    curvature: f64,
    error: f64,
}

/// A formula on a convex set.
struct Region<'a> {
    programs: &'a Programs,
    project: &'a dyn Fn(Point) -> Point,
}

impl Region<'_> {
    fn grid(&self, [low, high]: [Point; 2]) -> Grid {
        let cell = (high - low) / f64::from(SIDE - 1);
        let place = |index: u32| low + cell * Point::new((index % SIDE).into(), (index / SIDE).into());
        let mut points: Vec<_> = (0..SIDE * SIDE).map(|index| (self.project)(place(index))).collect();
        let distance = |point: &Point| point.distance_squared(low.midpoint(high));
        points.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        Grid { points, cell }
    }

    /// The value, and a generous bound on its rounding error. None where it is undefined or overflows.
    fn measure(&self, at: Point) -> Option<(f64, f64)> {
        let measured = self.programs.value_and_rounding.at(at);
        measured.is_finite().then_some((measured.x, 16.0 * f64::EPSILON * measured.y + 1e-290))
    }

    fn chord(&self, middle: Point, half: Point) -> Option<Chord> {
        // On a common binary lattice both ends are exact, and so is their symmetry about the middle.
        let unit = (middle.abs() + half.abs()).map(|size| libm::scalbn(1.0, libm::frexp(size).1 - 50));
        let snapped = |point: Point| (point / unit).round() * unit;
        let half = snapped(half);
        let middle = Point::select(half.cmpeq(Point::ZERO), middle, snapped(middle));
        let inside = |point: Point| ((self.project)(point) == point).then(|| self.measure(point))?;
        let (a, b, center) = (inside(middle - half)?, inside(middle + half)?, self.measure(middle)?);
        let curvature = ((a.0 - center.0) + (b.0 - center.0)) / half.length_squared();
        let error = 4.0 * a.1.max(b.1).max(center.1) / half.length_squared();
        (curvature.is_finite() && error.is_finite()).then_some(Chord { middle, half, curvature, error })
    }

    /// The chord of the grid with the highest `score`, shortened for as long as that raises the score.
    fn worst_chord(&self, grid: &Grid, score: &dyn Fn(&Chord) -> f64) -> Option<Chord> {
        let worse = |a: Chord, b: Chord| if score(&b) > score(&a) + 1e-6 * score(&a).abs() { b } else { a };
        let length = grid.cell.max_element();
        let chords = grid.points.iter().flat_map(|&point| {
            let [steep, shallow] = self.principal_directions(point, 1e-3 * length);
            [grid.cell * Point::X, grid.cell * Point::Y, length * steep, length * shallow]
                .into_iter()
                .filter_map(move |half| self.chord(point, half))
        });
        let mut worst = chords.reduce(worse)?;
        // A kink between the grid's points shows more clearly on each shorter chord across it.
        let mut shorter = Some(worst);
        for _ in 0..40 {
            let Some(Chord { middle, half, .. }) = shorter else { break };
            let parts = [0.0, -0.5, 0.5].map(|shift| self.chord(middle + shift * half, half / 2.0));
            shorter = parts.into_iter().flatten().reduce(worse);
            worst = shorter.into_iter().fold(worst, worse);
        }
        Some(worst)
    }

    /// The directions of the largest and the least curvature, which a narrow valley hides from the axes.
    fn principal_directions(&self, at: Point, step: f64) -> [Point; 2] {
        let gradient = |at| self.programs.gradient.at(at);
        let [x, y] = [Point::X, Point::Y].map(|axis| gradient(at + step * axis) - gradient(at - step * axis));
        Symmetric::new(x.x, x.y.midpoint(y.x), y.y).eigen().map(|(_, direction)| direction)
    }

    fn too_flat(&self, grid: &Grid, lambda: f64) -> Option<Refutation> {
        let Chord { middle: at, curvature, error, .. } =
            self.worst_chord(grid, &|chord| -chord.curvature - chord.error)?;
        let found = if curvature.abs() <= error { 0.0 } else { curvature };
        let fault = if found < 0.0 { Fault::Concave } else { Fault::TooFlat([found, lambda]) };
        (curvature + error < lambda * (1.0 - TOLERANCE)).then_some(Refutation { at, fault })
    }

    fn too_curved(&self, grid: &Grid, l: f64) -> Option<Refutation> {
        let Chord { middle: at, curvature, error, .. } =
            self.worst_chord(grid, &|chord| chord.curvature.abs() - chord.error)?;
        let fault = Fault::TooCurved([curvature.abs(), l]);
        (curvature.abs() - error > l * (1.0 + TOLERANCE)).then_some(Refutation { at, fault })
    }

    fn too_steep(&self, grid: &Grid, b: f64) -> Option<Refutation> {
        let limit = b * (1.0 + TOLERANCE);
        // A gradient has no error bound, so it counts only if the values beside it confirm it.
        let is_confirmed = |&(at, gradient): &(Point, Point)| {
            let way = grid.cell.max_element() * (gradient / gradient.abs().max_element());
            let is_steep = |share: f64| {
                let other = (self.project)(at + share * way);
                let (here, there) = (self.measure(at)?, self.measure(other)?);
                Some((here.0 - there.0).abs() - here.1 - there.1 > limit * at.distance(other))
            };
            [1.0, -1.0, 1e-3, -1e-3, 1e-6, -1e-6].into_iter().any(|share| is_steep(share) == Some(true))
        };
        let gradients = grid.points.iter().map(|&at| (at, self.programs.gradient.at(at)));
        let length = |gradient: Point| libm::hypot(gradient.x, gradient.y);
        let steep = gradients.filter(|(_, gradient)| length(*gradient) > limit).filter(is_confirmed);
        let (at, gradient) =
            steep.reduce(|a, b| if length(b.1) > length(a.1) * (1.0 + TOLERANCE) { b } else { a })?;
        Some(Refutation { at, fault: Fault::TooSteep([length(gradient), b]) })
    }
}

impl Refutation {
    pub fn message(&self) -> Message {
        let [x, y] =
            self.at.to_array().map(|place| with_digits(if place.abs() < 1e-12 { 0.0 } else { place }, 5));
        let (id, pair) = match self.fault {
            Fault::Undefined => return message!("formula-refuted-undefined", x = x, y = y),
            Fault::Concave => return message!("formula-refuted-concave", x = x, y = y),
            Fault::TooFlat(pair) => ("formula-refuted-lambda", pair),
            Fault::TooSteep(pair) => ("formula-refuted-b", pair),
            Fault::TooCurved(pair) => ("formula-refuted-l", pair),
        };
        let [found, declared] = with_distinct_digits(pair);
        message!(id, x = x, y = y, found = found, declared = declared)
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Both numbers, with enough digits to differ.
fn with_distinct_digits(pair: [f64; 2]) -> [String; 2] {
    let written = |digits| pair.map(|value| with_digits(value, digits));
    (3..12).map(written).find(|[a, b]| a != b).unwrap_or_else(|| written(12))
}

fn with_digits(value: f64, digits: usize) -> String {
    text::localized(text::exact(text::rounded(value, digits))).replace('-', "−")
}
