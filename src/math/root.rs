/// The smallest number in (low, high] at which a monotone condition holds, or `high`.
/// Bisects the bit patterns, so 64 tries give full precision at any scale. Needs 0 ≤ low.
pub fn first_where(low: f64, high: f64, holds: &dyn Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (low.to_bits(), high.to_bits());
    while low + 1 < high {
        let middle = low + (high - low) / 2;
        if holds(f64::from_bits(middle)) {
            high = middle;
        } else {
            low = middle;
        }
    }
    f64::from_bits(high)
}
