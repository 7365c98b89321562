//! Chooses step sizes by running a few seeds with each of many.

use crate::ensemble::{Ensemble, Measures, Quantity};
use crate::experiment::Experiment;
use crate::field::limits;
use crate::method::{AveragedSgd, DirectionRule, EpochGd, MethodEntry, MethodSpec, Sgd, StepSpec};
use crate::problem::Problem;
use crate::scenario::Scenario;
use crate::text::rounded;
use std::rc::Rc;

const SEEDS: u32 = 8;
const MAX_STEPS: u32 = 1000;
/// Above this cost of a gradient, trials are cut short.
pub const COSTLY: u64 = 60;

pub struct Trial {
    problem: Rc<Problem>,
    pub scenario: Scenario,
    /// The scenario's methods, with the step sizes chosen so far.
    pub methods: Vec<MethodEntry>,
    first_gap: f64,
}

impl Trial {
    pub fn new(problem: Problem, scenario: Scenario) -> Self {
        let first_gap = problem.heights(&[problem.start])[0];
        Self { first_gap, problem: Rc::new(problem), methods: scenario.methods.clone(), scenario }
    }

    /// Gives one step to all methods that move as SGD does, and returns the share of the error that is left.
    pub fn tune_plain_methods(&mut self) -> f64 {
        let pair = [Sgd::default().into(), AveragedSgd::default().into()];
        let (left, c, alpha) = self.best_step(&pair, &[0.5, 0.0]);
        for method in self.methods.iter_mut().filter(|method| is_plain(method)) {
            *method = with_step(method.clone(), c, alpha);
        }
        left
    }

    pub fn tune_other_methods(&mut self) {
        for index in 0..self.methods.len() {
            let method = self.methods[index].clone();
            if !is_plain(&method) {
                let decays: &[f64] =
                    if matches!(method.spec, MethodSpec::EpochGd(_)) { &[0.0] } else { &[0.0, 0.5] };
                let (_, c, alpha) = self.best_step(std::slice::from_ref(&method), decays);
                self.methods[index] = with_step(method, c, alpha);
            }
        }
    }

    /// The share of the error that is left, with c and α. A later decay must do much better than an earlier one.
    fn best_step(&self, methods: &[MethodEntry], decays: &[f64]) -> (f64, f64, f64) {
        let sizes = self.sizes(&methods[0]);
        let mut best = (f64::INFINITY, sizes[0], decays[0]);
        for &alpha in decays {
            let (mut least, mut chosen) = (f64::INFINITY, sizes[0]);
            let mut longer_is_stable = false;
            for &c in sizes.iter().rev() {
                let left = self
                    .share_left(methods.iter().map(|method| with_step(method.clone(), c, alpha)).collect());
                // The next longer step must be stable too, since the page runs many more seeds than a trial.
                if std::mem::replace(&mut longer_is_stable, left.is_finite()) && left < 1.1 * least {
                    (least, chosen) = (left.min(least), c);
                } else if least < 0.3 {
                    break;
                }
            }
            if least < best.0 / 3.0 {
                best = (least, chosen, alpha);
            }
        }
        best
    }

    /// Round numbers in rising order, about the size that would reach the optimum in one step.
    fn sizes(&self, method: &MethodSpec) -> Vec<f64> {
        let Problem { start, optimum, .. } = &*self.problem;
        let distance = optimum.distance_squared(*start).sqrt();
        let is_scaled = DirectionRule::of(method).is_some_and(|rule| rule.is_scaled());
        let slope = (self.first_gap / distance).max(self.problem.subgradient(*start).length());
        // With the optimum on the boundary any step size converges, but a jump straight there shows nothing.
        let is_on_boundary = self.problem.balance.normal.length() > 1e-6 * slope;
        // Epoch-GD halves its step size with each epoch, so it must start with a larger one to get there.
        let margin = if matches!(method, MethodSpec::EpochGd(_)) { 10.0 } else { 100.0 };
        let guess = if is_scaled {
            distance / 100.0
        } else {
            distance / slope / if is_on_boundary { margin } else { 1.0 }
        };
        let guess =
            if guess.is_normal() { guess.clamp(1e3 * limits::SMALLEST, 1e-3 * limits::LARGEST) } else { 1.0 };
        let decade = libm::log10(guess).round() as i32;
        let sizes = (decade - 3..=decade + 1)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * libm::exp10(power.into())));
        sizes.map(|size| rounded(size, 1)).collect()
    }

    /// The geometric mean of the shares that are left of the gap and of the squared distance. The gap alone
    /// would count a narrow valley's floor as success. Infinite if a seed is lost or climbs far above its start.
    fn share_left(&self, methods: Vec<MethodEntry>) -> f64 {
        let affordable = u64::from(MAX_STEPS) * COSTLY / self.problem.objective.cost().max(COSTLY);
        let (steps, count) = (self.scenario.steps.min(affordable.max(50) as u32), methods.len());
        let scenario = self
            .scenario
            .with(|settings| (settings.methods, settings.steps, settings.seeds) = (methods, steps, SEEDS));
        let experiment = scenario.and_then(|scenario| Experiment::on(Rc::clone(&self.problem), scenario));
        let Ok(experiment) = experiment else { return f64::INFINITY };
        let mut ensemble =
            Ensemble::new(Rc::new(experiment), 0..SEEDS, vec![Measures::default(); count].into());
        let mean = |values: Vec<f64>| values.iter().sum::<f64>() / f64::from(SEEDS);
        let gap_share =
            |ensemble: &Ensemble, method| mean(ensemble.sample(method, Quantity::Gap)) / self.first_gap;
        for t in [2, 8, 32, steps] {
            ensemble.advance_to(t.min(steps));
            if !(0..count).all(|method| gap_share(&ensemble, method) < 1e3) {
                return f64::INFINITY;
            }
        }
        let Problem { start, optimum, .. } = &*self.problem;
        let log_shares = (0..count).flat_map(|method| {
            let distances =
                ensemble.outputs(method, usize::MAX).into_iter().map(|w| optimum.distance_squared(w));
            [gap_share(&ensemble, method), mean(distances.collect()) / optimum.distance_squared(*start)]
        });
        // Below this floor, a smaller error is no reason to prefer a step.
        libm::exp(log_shares.map(|share| libm::log(share.max(1e-8))).sum::<f64>() / (2 * count) as f64)
    }
}

fn is_plain(method: &MethodSpec) -> bool {
    method.descriptor().shares_step_with_sgd()
}

fn with_step(mut method: MethodEntry, c: f64, alpha: f64) -> MethodEntry {
    if let MethodSpec::EpochGd(EpochGd { lambda }) = &mut method.spec {
        *lambda = Some(rounded(1.0 / c, 1));
    } else if let Some(step) = method.step_mut() {
        *step = StepSpec::Power { c, alpha, shift: 0.0 };
    }
    method
}
