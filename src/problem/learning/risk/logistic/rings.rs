//! The logistic risk of many rows on a polar grid of weights, from which it is interpolated.
//!
//! The loss is ln 2 − m/2 + ln cosh(m/2), and only the last term is hard to sum. For a row at radius ρ
//! and angle φ, and weights at radius r and angle θ, the margin is m = rρ·cos(θ − φ). So once the rows
//! are spread over rings, the sum around a ring of weights is a sum of convolutions, which an FFT does.
//! Each ring is a fixed factor smaller than the last, so all pairs with the same rρ share one kernel.
//!
//! The term is even in m, so a ring covers only half a turn. Its nearest singularities are at m = ±iπ,
//! and the spacings below make the error for one row about 10⁻¹².

use crate::math::{LANES, Lanes, Point, STENCIL, Stencil};
use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex64;
use rustfft::{Fft, FftDirection};
use std::cell::OnceCell;
use std::f64::consts::{LN_2, PI};

/// The logarithm of the ratio of two neighbouring rings' radii.
const RADIAL_SPACING: f64 = 0.1;
/// No margin changes by more than this between two nodes of a ring.
const MARGIN_SPACING: f64 = 0.2;
const MIN_NODES: usize = 64;
/// The rings beyond the largest radius, which a stencil there needs.
const OUTER_RINGS: usize = STENCIL / 2;
/// Rows and weights are moved out to this share of the largest radius. Their terms are below 10⁻¹⁶.
const LEAST_SHARE: f64 = 1e-12;
/// Enough rings to reach it.
const RINGS: usize = 277 + 2 * STENCIL;

/// Rings are counted from the outside in. All but those of the rows are computed on first use.
pub struct Rings {
    /// The largest radius of weights. That of the rows is 1.
    reach: f64,
    max_nodes: usize,
    /// For each ring of rows, the conjugate Fourier coefficients of its mass.
    spectra: Vec<Vec<Complex64>>,
    /// Entry j + k has the cosine coefficients of the term between ring j of weights and ring k of rows.
    kernels: Vec<OnceCell<Vec<f64>>>,
    /// For each ring of weights, the sum at its nodes. The first nodes come again at the end.
    sums: Vec<OnceCell<Vec<f64>>>,
    /// By the logarithm of their length.
    transforms: Vec<OnceCell<Radix4<f64>>>,
}

type StencilAt = fn(f64) -> Stencil;

impl Rings {
    /// The largest radius of weights that so many nodes to a ring can serve.
    pub fn reach(max_nodes: usize) -> f64 {
        max_nodes as f64 * MARGIN_SPACING / PI
    }

    /// `rows` are points of the unit disc with their weights. `max_nodes` is a power of 2.
    pub fn new(rows: impl Iterator<Item = (Point, f64)>, max_nodes: usize) -> Self {
        let mut rings = Self {
            reach: Self::reach(max_nodes),
            max_nodes,
            spectra: Vec::new(),
            kernels: vec![OnceCell::new(); 2 * RINGS],
            sums: vec![OnceCell::new(); RINGS],
            transforms: (0..=max_nodes.ilog2()).map(|_| OnceCell::new()).collect(),
        };
        let spectrum = |masses: Vec<f64>| {
            let nodes = masses.len() - STENCIL;
            let wrapped = (0..nodes).map(|node| masses[node] + masses.get(nodes + node).unwrap_or(&0.0));
            rings
                .transform(wrapped.map(Complex64::from))
                .iter()
                .take(nodes / 2)
                .map(Complex64::conj)
                .collect()
        };
        rings.spectra = rings.spread(rows).into_iter().map(spectrum).collect();
        rings
    }

    /// The mean of ln cosh(⟨w, a⟩/2) over the rows. `w` must be within reach.
    pub fn value(&self, w: Point) -> f64 {
        self.interpolate(w, Stencil::of_value, Stencil::of_value, |_| 1.0)
    }

    pub fn gradient(&self, w: Point) -> Point {
        if w.length() < LEAST_SHARE * self.reach {
            return Point::ZERO;
        }
        let by_log_radius =
            self.interpolate(w, Stencil::of_slope, Stencil::of_value, |_| -1.0 / RADIAL_SPACING);
        let by_angle = self.interpolate(w, Stencil::of_value, Stencil::of_slope, |nodes| nodes as f64 / PI);
        (w * by_log_radius + w.perp() * by_angle) / w.length_squared()
    }

    /// `scale` gives a factor for a ring with so many nodes.
    fn interpolate(&self, w: Point, across: StencilAt, around: StencilAt, scale: fn(usize) -> f64) -> f64 {
        let (radial, mut angular) = (across(place_among_rings(w / self.reach)), Around::new(w, around));
        let mut total = Lanes::ZERO;
        for (ring, weight) in (radial.first..).zip(radial.weights) {
            let sums = self.sums[ring].get_or_init(|| self.sum_around(ring));
            let nodes = sums.len() - STENCIL;
            let Stencil { first, weights } = angular.on_ring_of(nodes);
            let pairs = in_lanes(&sums[*first..][..STENCIL]).zip(in_lanes(weights));
            total += pairs.fold(Lanes::ZERO, |sum, (a, b)| sum + a * b) * (weight * scale(nodes));
        }
        total.reduce_add()
    }

    /// Gives each row's mass to the nodes around it, with the weights that would interpolate there.
    fn spread(&self, rows: impl Iterator<Item = (Point, f64)>) -> Vec<Vec<f64>> {
        let mut rings: Vec<Vec<f64>> = Vec::new();
        for (a, mass) in rows {
            let (radial, mut angular) =
                (Stencil::of_value(place_among_rings(a)), Around::new(a, Stencil::of_value));
            while rings.len() < radial.first + STENCIL {
                rings.push(vec![0.0; self.nodes_for(self.radius(rings.len())) + STENCIL]);
            }
            for (ring, weight) in rings[radial.first..].iter_mut().zip(radial.weights) {
                let Stencil { first, weights } = angular.on_ring_of(ring.len() - STENCIL);
                let masses = ring[*first..][..STENCIL].as_chunks_mut::<LANES>().0;
                for (masses, share) in masses.iter_mut().zip(in_lanes(weights)) {
                    *masses = (Lanes::from_array(*masses) + share * (mass * weight)).to_array();
                }
            }
        }
        rings
    }

    fn sum_around(&self, ring: usize) -> Vec<f64> {
        let nodes = self.nodes_for(self.radius(ring));
        let mut coefficients = vec![Complex64::ZERO; nodes];
        for (spectrum, pair) in self.spectra.iter().zip(ring..) {
            let kernel = self.kernels[pair].get_or_init(|| self.kernel(pair));
            for (sum, (mass, term)) in coefficients[..nodes / 2].iter_mut().zip(spectrum.iter().zip(kernel)) {
                *sum += mass * term;
            }
        }
        let sums = self.transform(coefficients.into_iter());
        sums.iter().chain(&sums[..STENCIL]).map(|sum| sum.re).collect()
    }

    fn kernel(&self, pair: usize) -> Vec<f64> {
        let largest = self.radius(pair) * libm::exp(OUTER_RINGS as f64 * RADIAL_SPACING);
        let nodes = self.nodes_for(largest);
        let term = |node: usize| ln_cosh_of_half(largest * libm::cos(PI * node as f64 / nodes as f64));
        let quarter_turn: Vec<_> = (0..=nodes / 2).map(term).collect();
        let spectrum = self.transform((0..nodes).map(|node| quarter_turn[node.min(nodes - node)].into()));
        (0..nodes / 2).map(|n| spectrum[n].re * if n == 0 { 1.0 } else { 2.0 } / nodes as f64).collect()
    }

    /// Of a ring of weights. It is also the largest margin on that ring of rows.
    fn radius(&self, ring: usize) -> f64 {
        self.reach * libm::exp((OUTER_RINGS as f64 - ring as f64) * RADIAL_SPACING)
    }

    fn nodes_for(&self, largest_margin: f64) -> usize {
        ((PI * largest_margin / MARGIN_SPACING) as usize).next_power_of_two().clamp(MIN_NODES, self.max_nodes)
    }

    fn transform(&self, values: impl Iterator<Item = Complex64>) -> Vec<Complex64> {
        let mut values: Vec<_> = values.collect();
        let plan = || Radix4::new(values.len(), FftDirection::Forward);
        self.transforms[values.len().ilog2() as usize].get_or_init(plan).process(&mut values);
        values
    }
}

/// The stencils for one angle. Neighbouring rings mostly have as many nodes, and then share one.
struct Around {
    /// From 1 to 3, so that no stencil starts below node 0.
    half_turns: f64,
    stencil_at: StencilAt,
    nodes: usize,
    stencil: Stencil,
}

impl Around {
    fn new(point: Point, stencil_at: StencilAt) -> Self {
        let stencil = Stencil { first: 0, weights: [0.0; STENCIL] };
        Self { half_turns: 2.0 + libm::atan2(point.y, point.x) / PI, stencil_at, nodes: 0, stencil }
    }

    #[inline(always)]
    fn on_ring_of(&mut self, nodes: usize) -> &Stencil {
        if nodes != self.nodes {
            (self.nodes, self.stencil) = (nodes, (self.stencil_at)(self.half_turns * nodes as f64));
            self.stencil.first &= nodes - 1;
        }
        &self.stencil
    }
}

/// For a point of the unit disc.
fn place_among_rings(point: Point) -> f64 {
    OUTER_RINGS as f64 - libm::log(point.length().clamp(LEAST_SHARE, 1.0)) / RADIAL_SPACING
}

#[inline(always)]
fn in_lanes(numbers: &[f64]) -> impl Iterator<Item = Lanes> {
    numbers.as_chunks::<LANES>().0.iter().map(|&pair| Lanes::from_array(pair))
}

/// It keeps its digits near 0, and does not overflow.
fn ln_cosh_of_half(margin: f64) -> f64 {
    if margin.abs() > 40.0 {
        return margin.abs() / 2.0 - LN_2;
    }
    let sinh = libm::sinh(margin / 4.0);
    libm::log1p(2.0 * sinh * sinh)
}
