//! Seeded random problems.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};
use sgd_lab::math::Point;

pub struct Dice(SplitMix64);

/// A scenario without noise or methods, and the units that it is written in.
pub struct Drawn {
    pub scenario: Value,
    pub length: f64,
    pub slope: f64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn power_of_ten(&mut self, low: f64, high: f64) -> f64 {
        10f64.powf(self.between(low, high))
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.0.next_u64() as usize % options.len()].clone()
    }

    pub fn point(&mut self, reach: f64) -> Point {
        Point::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    /// Half of the problems use only multiples of 1/2, so that slopes cancel and minimizers tie.
    pub fn problem(&mut self) -> Drawn {
        let coarse = self.pick(&[true, false]);
        let number = |dice: &mut Self, low: f64, high: f64, unit: f64| {
            let value = dice.between(low, high);
            unit * if coarse { (2.0 * value).round() / 2.0 } else { value }
        };
        let pair = |dice: &mut Self, low, high, unit| [0, 1].map(|_| number(dice, low, high, unit));
        let length = self.power_of_ten(-3.0, 3.0);
        let huber = self.pick(&[true, false, false, false]);
        let slope = if huber { length } else { self.power_of_ten(-3.0, 3.0) };
        let center = pair(self, -2.0, 2.0, length);
        let objective = if huber {
            json!({ "kind": "huber", "center": center, "knee": number(self, 0.3, 3.0, length) })
        } else {
            let along = if coarse {
                Point::from(self.pick(&[[1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, -2.0]])).normalize()
            } else {
                Point::from_angle(self.between(0.0, 7.0))
            };
            let shares =
                self.pick(&[[1.0, 1.0], [1.0, 1.0], [1.0, 0.03], [1.0, 0.0], [1.0, 0.0], [0.0, 0.0]]);
            let [a, b] = shares.map(|share| number(self, 0.3, 3.0, share * slope / length));
            let Point { x, y } = along;
            let cross = (a - b) * x * y;
            let linear = [pair(self, -1.5, 1.5, slope), pair(self, -1.5, 1.5, slope), [0.0; 2]];
            json!({
                "kind": "quadratic", "center": center, "linear": self.pick(&linear),
                "hessian": [[a * x * x + b * y * y, cross], [cross, a * y * y + b * x * x]],
            })
        };
        let (min, size) = (pair(self, -2.0, 0.7, length), pair(self, 0.1, 3.0, length));
        let domains = [
            json!({ "kind": "plane" }),
            json!({ "kind": "ball", "radius": number(self, 0.3, 3.0, length) }),
            json!({ "kind": "box", "min": min, "max": [min[0] + size[0], min[1] + size[1]] }),
        ];
        let (l1, l2) = (number(self, 0.1, 1.5, slope), number(self, 0.1, 1.5, slope / length));
        let scenario = json!({
            "objective": objective, "domain": self.pick(&domains), "start": pair(self, -3.0, 3.0, length),
            "penalty": { "l1": self.pick(&[0.0, l1]), "l2": self.pick(&[0.0, 0.0, l2]) },
            "noise": { "kind": "none" }, "methods": [{ "kind": "sgd" }],
        });
        Drawn { scenario, length, slope }
    }

    /// As many random problems with a minimum.
    pub fn solvable_problems(seed: u64, count: usize) -> impl Iterator<Item = Drawn> {
        let mut dice = Self::new(seed);
        let solvable = |drawn: &Drawn| super::try_experiment(&drawn.scenario).is_ok();
        std::iter::repeat_with(move || dice.problem()).filter(solvable).take(count)
    }
}
