//! Seeded scenarios and views that favour the edges of what is allowed.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

pub struct Picker(SplitMix64);

const SIZES: [f64; 8] = [1e-15, 1e-3, 0.3, 1.0, 1.0, 2.0, 1e3, 1e15];

impl Picker {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.0.next_u64() as usize % options.len()].clone()
    }

    fn size(&mut self) -> f64 {
        self.pick(&SIZES)
    }

    fn size_or_zero(&mut self) -> f64 {
        self.size() * self.pick(&[0.0, 1.0])
    }

    fn point(&mut self) -> [f64; 2] {
        [(); 2].map(|()| self.size() * self.pick(&[-1.0, 0.0, 1.0]))
    }

    fn objective(&mut self) -> Value {
        let loss = self.pick(&["squared", "logistic", "hinge"]);
        let options = [
            json!({ "kind": "quadratic" }),
            json!({ "kind": "quadratic", "hessian": [[self.size_or_zero(), 0], [0, self.size_or_zero()]], "center": self.point(), "linear": self.point() }),
            json!({ "kind": "quadratic", "hessian": [[0, 0], [0, 0]] }),
            json!({ "kind": "huber", "knee": self.size(), "center": self.point() }),
            json!({ "kind": "generated", "loss": loss, "n": self.pick(&[1, 2, 9]), "sampling": self.pick(&["fresh", "reshuffled", "replacement"]) }),
            json!({ "kind": "data", "loss": loss, "features": [self.point(), self.point()], "targets": [1, -1] }),
            json!({ "kind": "formula", "text": self.pick(&["x log(x) + y^2", "sqrt(x) + |y|", "exp(x^2) - cos(y)", "3", "1/x^2 + x^2"]) }),
        ];
        self.pick(&options)
    }

    fn method(&mut self) -> Value {
        let kinds =
            ["sgd", "averaged-sgd", "averaged-sgd", "prox-sgd", "gd", "adam", "zero-order", "dropout-sgd"];
        let stepping = json!({ "kind": self.pick(&kinds), "step": { "c": self.size(), "alpha": self.pick(&[-1.0, 0.0, 0.5, 1.0, 4.0]) } });
        let others = [
            json!({ "kind": "epoch-gd", "lambda": self.size() }),
            json!({ "kind": "gambler" }),
            json!({ "kind": "dropout-sgd", "mask": "parameters" }),
            json!({ "kind": "averaged-sgd", "average": "suffix" }),
        ];
        if self.pick(&[true, true, false]) { stepping } else { self.pick(&others) }
    }

    pub fn scenario(&mut self) -> Value {
        let corner = self.point();
        let domains = [
            json!({ "kind": "plane" }),
            json!({ "kind": "ball", "radius": self.size() }),
            json!({ "kind": "box", "min": corner, "max": corner.map(|low| low + self.size_or_zero()) }),
        ];
        let noise = self.pick(&["box", "sign", "spikes", "gaussian", "student-t"]);
        json!({
            "objective": self.objective(), "domain": self.pick(&domains), "start": self.point(),
            "noise": { "kind": noise, "scale": [self.size_or_zero(), self.size_or_zero()] },
            "penalty": { "l1": self.size_or_zero() * self.pick(&[0.0, 1.0]), "l2": self.size_or_zero() * self.pick(&[0.0, 1.0]) },
            "methods": [self.method(), self.method()],
            "steps": self.pick(&[1, 2, 13, 60]), "seeds": self.pick(&[1, 2, 41]),
            "delta": self.pick(&[1e-15, 0.05, 0.999]), "constants": self.pick(&["sharp", "textbook"]),
        })
    }

    pub fn view(&mut self) -> Value {
        let panels = [
            "convergence",
            "one-step",
            "proof",
            "martingale",
            "tail",
            "peeling",
            "sweep",
            "steps",
            "slice",
            "data",
            "risk",
            "erm",
        ];
        let mut view = json!({
            "panel": self.pick(&panels), "focus": self.pick(&[0, 1, 7]), "seed": self.pick(&[0, 1, 999]), "guides": true,
            "quantity": self.pick(&["gap", "distance2", "martingale"]), "sweep": self.pick(&["size", "map", "horizon"]),
            "byGradients": self.pick(&[false, true]), "study": self.pick(&["own", "realizable"]),
        });
        if self.pick(&[false, false, true]) {
            view["coin"] = self.pick(&["fair", "jackpot"]).into();
        }
        view
    }
}
