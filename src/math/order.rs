/// The values in rising order. They must not hold NaN.
pub fn sorted(values: &[f64]) -> Vec<f64> {
    // Sorting them as integers shares its code with the quantiles.
    let mut keys: Vec<_> = values.iter().map(|value| ordered(value.to_bits() as i64)).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| f64::from_bits(ordered(key) as u64)).collect()
}

/// Flips a float's bits so that integers order as the floats do. It is its own inverse.
pub fn ordered(bits: i64) -> i64 {
    bits ^ ((bits >> 63) as u64 >> 1) as i64
}
