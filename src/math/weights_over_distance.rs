//! The sum Σ a_k/(x + d_k), where d_k is the distance from item k to the end of a row that keeps growing.
//!
//! Written out, it takes all the items each time that it is asked for. So neighbours that are far from the end
//! are merged into a group, of which the total weight, the mean and the variance are kept. This is the idea of the
//! fast multipole method. About a thousand groups stand for ten million items.

/// A group is at most this share as long as its distance from the end. The error is below a tenth of its cube, 4·10⁻⁷.
const NARROW: f64 = 1.0 / 64.0;
/// Rows up to this length are not merged at all.
const FIRST_MERGE: usize = 256;

#[derive(Clone, Default)]
pub struct WeightsOverDistance {
    /// The oldest first.
    groups: Vec<Group>,
    /// How many the last merging left.
    merged: usize,
}

/// Distances are measured within the group, and added up from the end of the row. Differences of places along
/// the row would lose the digits of short items that follow long ones.
#[derive(Clone, Copy)]
struct Group {
    length: f64,
    weight: f64,
    /// The weighted mean and variance of its items' distances from its own end.
    mean: f64,
    variance: f64,
}

impl WeightsOverDistance {
    /// Adds an item at the end, which moves all earlier ones away by its length.
    pub fn push(&mut self, length: f64, weight: f64) {
        self.groups.push(Group { length, weight, mean: 0.0, variance: 0.0 });
        if self.groups.len() >= FIRST_MERGE.max(2 * self.merged) {
            self.merge();
        }
    }

    pub fn sum(&self, x: f64) -> f64 {
        let (mut sum, mut distance) = (0.0, x);
        for group in self.groups.iter().rev() {
            // Taylor's formula about the group's mean.
            let middle = distance + group.mean;
            sum += group.weight / middle * (1.0 + group.variance / middle / middle);
            distance += group.length;
        }
        sum
    }

    fn merge(&mut self) {
        let (mut newer, mut distance) = (self.groups.len() - 1, 0.0);
        for place in (0..newer).rev() {
            let (older, open) = (self.groups[place], self.groups[newer]);
            if older.length + open.length <= NARROW * distance {
                self.groups[newer] = older.followed_by(open);
            } else {
                (newer, distance) = (newer - 1, distance + open.length);
                self.groups[newer] = older;
            }
        }
        self.groups.drain(..newer);
        self.merged = self.groups.len();
    }
}

impl Group {
    fn followed_by(self, newer: Self) -> Self {
        let weight = self.weight + newer.weight;
        let share = if weight > 0.0 { self.weight / weight } else { 0.0 };
        let apart = self.mean + newer.length - newer.mean;
        Self {
            length: self.length + newer.length,
            weight,
            mean: newer.mean + share * apart,
            variance: share * self.variance + (1.0 - share) * (newer.variance + share * apart * apart),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_equals_the_sum_written_out_and_stays_small() {
        let lengths: [fn(f64) -> f64; 5] = [
            |_| 1e-9,
            |k| 1.0 - k / 200_000.0,
            |k| 1e6 * k.sin().max(0.0),
            |k| 0.998f64.powf(k),
            |k| if k % 1000.0 == 0.0 { 500.0 } else { 1.0 / k },
        ];
        for (case, length) in lengths.into_iter().enumerate() {
            let mut row = WeightsOverDistance::default();
            for n in 1..200_000 {
                row.push(length(n.into()), length(n.into()).powi(2));
                if [1, 300, 5000, 199_999].contains(&n) {
                    let x = length(n.into()).max(1e-200);
                    let (written_out, _) =
                        (1..=n).rev().map(|k| length(k.into())).fold((0.0, x), |(sum, distance), length| {
                            (sum + length * length / distance, distance + length)
                        });
                    let error = row.sum(x) / written_out - 1.0;
                    assert!(error.abs() < 1e-7, "case {case}, n = {n}: {error}");
                }
            }
            // Only lengths that fall through hundreds of decades need more.
            assert!(case == 3 || row.groups.len() < 3000, "case {case}: {}", row.groups.len());
        }
    }
}
