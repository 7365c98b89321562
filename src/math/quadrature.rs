use std::f64::consts::PI;

/// The nodes and weights on [0, 1] that integrate polynomials of degree below 2·count exactly.
pub fn gauss_legendre(count: u32) -> Vec<(f64, f64)> {
    let n = f64::from(count);
    let node = |index: u32| {
        // Newton's method on the Legendre polynomial, from the usual first guess.
        let (mut x, mut slope) = (libm::cos(PI * (f64::from(index) + 0.75) / (n + 0.5)), 0.0);
        for _ in 0..8 {
            let (below, value) = (1..count).map(f64::from).fold((1.0, x), |(below, value), k| {
                (value, ((2.0 * k + 1.0) * x * value - k * below) / (k + 1.0))
            });
            slope = n * (x * value - below) / (x * x - 1.0);
            x -= value / slope;
        }
        ((1.0 - x) / 2.0, 1.0 / ((1.0 - x * x) * slope * slope))
    };
    (0..count).map(node).collect()
}
