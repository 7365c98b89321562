//! Lagrange interpolation from the nearest nodes of an evenly spaced grid.

use std::sync::LazyLock;

/// How many nodes one interpolation uses. Half of them lie on each side of the place.
pub const STENCIL: usize = 16;

/// 1/Π(i − j) over all other nodes j.
static SCALES: LazyLock<[f64; STENCIL]> = LazyLock::new(|| {
    let product = |i: usize| (0..STENCIL).filter(|&j| j != i).map(|j| i as f64 - j as f64).product::<f64>();
    std::array::from_fn(|i| 1.0 / product(i))
});

/// A weight for each of the nodes `first`, `first + 1`, … Node i lies at the place i.
#[derive(Clone, Copy)]
pub struct Stencil {
    pub first: usize,
    pub weights: [f64; STENCIL],
}

impl Stencil {
    /// The weights that give the value at `place`, which must be at least `STENCIL / 2`.
    pub fn of_value(place: f64) -> Self {
        let (first, offset) = first_node(place);
        let (mut weights, mut before, mut after) = (*SCALES, 1.0, 1.0);
        for (i, j) in (0..STENCIL).zip((0..STENCIL).rev()) {
            weights[i] *= before;
            weights[j] *= after;
            before *= offset - i as f64;
            after *= offset - j as f64;
        }
        Self { first, weights }
    }

    /// The weights that give the derivative there.
    pub fn of_slope(place: f64) -> Self {
        let (first, offset) = first_node(place);
        // The product rule, on pairs of a product and its derivative.
        let times_factor = |(product, slope): (f64, f64), node: usize| {
            let factor = offset - node as f64;
            (product * factor, slope * factor + product)
        };
        let mut before = [(1.0, 0.0); STENCIL];
        (1..STENCIL).for_each(|i| before[i] = times_factor(before[i - 1], i - 1));
        let (mut weights, mut after) = (*SCALES, (1.0, 0.0));
        for i in (0..STENCIL).rev() {
            weights[i] *= before[i].1 * after.0 + before[i].0 * after.1;
            after = times_factor(after, i);
        }
        Self { first, weights }
    }
}

/// The first node of the stencil around a place, and the place counted from it.
fn first_node(place: f64) -> (usize, f64) {
    let first = place as usize + 1 - STENCIL / 2;
    (first, place - first as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_a_sine_and_its_derivative() {
        let apply = |Stencil { first, weights }| {
            weights.iter().zip(first..).map(|(weight, node)| weight * (0.2 * node as f64).sin()).sum::<f64>()
        };
        for place in [8.0, 8.3, 40.999, 77.5] {
            assert!((apply(Stencil::of_value(place)) - (0.2 * place).sin()).abs() < 1e-14);
            assert!((apply(Stencil::of_slope(place)) - 0.2 * (0.2 * place).cos()).abs() < 1e-14);
        }
    }
}
