//! Exact statistics of one number over the seeds.

use crate::math::{Bits, Lanes, ordered, sorted};
use serde::{Deserialize, Serialize};

/// The q-quantile of n values is the ⌈qn⌉-th smallest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub mean: f64,
    /// The mean's standard error; 0 for a single seed.
    pub stderr: f64,
    pub q05: f64,
    pub q25: f64,
    pub q50: f64,
    pub q75: f64,
    pub q95: f64,
    /// The 1 − δ quantile.
    pub upper: f64,
}

impl Summary {
    /// `values` must not be empty or hold NaN.
    pub fn of(values: &[f64], delta: f64) -> Self {
        let ranks = [0.05, 0.25, 0.5, 0.75, 0.95, 1.0 - delta].map(|q| rank(q, values.len()));
        let [q05, q25, q50, q75, q95, upper] = order_statistics(values, ranks);
        let (mean, stderr) = mean_and_stderr(values, q50);
        Self { mean, stderr, q05, q25, q50, q75, q95, upper }
    }
}

/// ⌈qn⌉ − 1, where a product that is whole but for rounding counts as whole.
fn rank(q: f64, n: usize) -> usize {
    ((q * n as f64 - 1e-9).ceil() as usize).clamp(1, n) - 1
}

/// One pass counts the values into buckets, a second collects the few buckets that hold a wanted
/// rank, and only those are searched.
fn order_statistics<const N: usize>(values: &[f64], ranks: [usize; N]) -> [f64; N] {
    const BUCKETS: usize = 512;
    // So few values are sorted sooner than the buckets are counted.
    if values.len() <= BUCKETS / 8 {
        let sorted = sorted(values);
        return ranks.map(|rank| sorted[rank]);
    }
    let bucket = bucket_map(values, BUCKETS);
    let (groups, rest) = values.as_chunks();
    let mut buckets: Vec<_> = groups.iter().map(|&group| bucket(Lanes::from_array(group))).collect();
    buckets.extend(rest.iter().map(|&value| bucket(Lanes::splat(value))));
    let buckets = &wide::bytemuck::cast_slice::<_, u64>(&buckets)[..values.len()];
    let mut counts = [0u32; BUCKETS];
    buckets.iter().for_each(|&bucket| counts[bucket as usize % BUCKETS] += 1);

    let mut total = 0;
    let ends = counts.map(|count| {
        total += count as usize;
        total
    });
    let homes = ranks.map(|rank| ends.partition_point(|&end| end <= rank));
    let mut wanted = [false; BUCKETS];
    let mut places: [usize; N] =
        std::array::from_fn(|i| ranks[i] + counts[homes[i]] as usize - ends[homes[i]]);
    let mut kept = 0;
    for home in homes {
        if !std::mem::replace(&mut wanted[home], true) {
            let count = counts[home] as usize;
            kept += count;
            places
                .iter_mut()
                .zip(homes)
                .filter(|(_, other)| *other > home)
                .for_each(|(place, _)| *place += count);
        }
    }

    let mut candidates = vec![0; kept + 1];
    let mut length = 0;
    for (value, &bucket) in values.iter().zip(buckets) {
        candidates[length] = value.to_bits() as i64;
        length += usize::from(wanted[bucket as usize % BUCKETS]);
    }
    candidates.iter_mut().for_each(|bits| *bits = ordered(*bits));
    candidates[..kept].sort_unstable();
    places.map(|place| f64::from_bits(ordered(candidates[place]) as u64))
}

/// A map to 0..count that never falls, and spreads these values out. It is even in their logarithm.
#[inline(always)]
fn bucket_map(values: &[f64], count: usize) -> impl Fn(Lanes) -> Bits {
    // A small sample sets the scale, so that a stray zero or outlier does not crowd the buckets.
    let sample = values.iter().step_by(values.len().div_ceil(32)).filter(|value| **value != 0.0);
    let (least, most) =
        sample.fold((f64::MAX, f64::MIN), |(least, most), &value| (least.min(value), most.max(value)));
    // Positive numbers are in the order of their bits, so values of both signs are lifted first.
    let lift = -3.0 * least.clamp(-1e300, 0.0);
    let [low, high] = [least, most].map(|value| (value + lift).clamp(0.0, f64::MAX).abs().to_bits());
    let margin = high.abs_diff(low) / 8;
    let shift = (64 - (10 * margin).leading_zeros()).saturating_sub(count.ilog2());
    let first = low.saturating_sub(margin);
    let last = first.saturating_add(u64::MAX >> (64 - count.ilog2() - shift)).min(f64::MAX.to_bits());
    let [lift, floor, bound_value] = [lift, f64::from_bits(first), f64::from_bits(last)].map(Lanes::splat);
    move |values| {
        ((values + lift).fast_max(floor).fast_min(bound_value).abs().to_bits() - floor.to_bits()) >> shift
    }
}

/// Works with deviations from the median, so that equal values give their own mean and no error.
fn mean_and_stderr(values: &[f64], median: f64) -> (f64, f64) {
    let n = values.len() as f64;
    let moments = |scale: f64| {
        let add = |(sum, squares): (f64, f64), value: &f64| {
            let deviation = (value - median) * scale;
            (sum + deviation, squares + deviation * deviation)
        };
        let (sum, squares) = values.iter().fold((0.0, 0.0), add);
        let variance = (squares - sum * sum / n) / (n - 1.0).max(1.0);
        (median + sum / n / scale, (variance.abs() / n).sqrt() / scale)
    };
    // Squares overflow and underflow long before the values do.
    let (mean, stderr) = match moments(1.0) {
        (_, stderr) if !stderr.is_finite() => moments(2f64.powi(-600)),
        (mean, stderr) if mean.abs().max(stderr) < 1e-130 => moments(2f64.powi(600)),
        found => found,
    };
    if stderr.is_finite() { (mean, stderr) } else { (f64::INFINITY, f64::INFINITY) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn one_to_a_hundred() {
        let values: Vec<_> = (1..=100).rev().map(f64::from).collect();
        let summary = Summary::of(&values, 0.07);
        assert_eq!(
            [summary.q05, summary.q25, summary.q50, summary.q75, summary.q95, summary.upper],
            [5.0, 25.0, 50.0, 75.0, 95.0, 93.0]
        );
        assert_eq!(summary.mean, 50.5);
        assert!((summary.stderr - (101.0f64 / 12.0).sqrt()).abs() < 1e-12);
    }

    #[test]
    fn huge_and_infinite_values_give_no_nan() {
        let huge = Summary::of(&[1e300, 3e300], 0.05);
        assert!((huge.mean / 2e300 - 1.0).abs() < 1e-12 && (huge.stderr / 1e300 - 1.0).abs() < 1e-12);
        let lost = Summary::of(&[1.0, f64::INFINITY, f64::INFINITY], 0.05);
        assert_eq!(
            [lost.q05, lost.q50, lost.mean, lost.stderr],
            [1.0, f64::INFINITY, f64::INFINITY, f64::INFINITY]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn order_statistics_equal_a_full_sort(
            mut values in prop::collection::vec(prop_oneof![Just(0.0), Just(f64::INFINITY), 1.0..1.001, -1e9..1e9, prop::num::f64::NORMAL], 1..3000),
            shares in prop::array::uniform3(0.0..1.0),
        ) {
            let ranks = shares.map(|q| rank(q, values.len()));
            let found = order_statistics(&values, ranks);
            values.sort_by(f64::total_cmp);
            prop_assert_eq!(found, ranks.map(|rank| values[rank]));
        }
    }
}
