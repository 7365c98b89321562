//! A scenario made ready to run: its problem solved, its steps fixed and its theorems sorted out.

use crate::Result;
use crate::method::{Method, Parts};
use crate::problem::learning::Drawn;
use crate::problem::objective::Convexity;
use crate::problem::objective::kinds::Batches;
use crate::problem::{Noise, Problem, ProblemSpec};
use crate::random::Call;
use crate::scenario::{Scenario, Settings};
use crate::theory::{self, Remedy, Setting, Theorem};
use std::rc::Rc;

pub struct Experiment {
    pub scenario: Scenario,
    pub problem: Rc<Problem>,
    pub methods: Vec<PreparedMethod>,
}

/// One method of the experiment, with what theory says about it.
pub struct PreparedMethod {
    pub method: Method,
    /// The experiment's problem, with this method's batch size and sampling.
    pub problem: Rc<Problem>,
    pub setting: Setting,
    /// The theorems about it whose assumptions hold.
    pub bounds: Vec<&'static Theorem>,
}

impl Experiment {
    pub fn new(scenario: Scenario) -> Result<Self> {
        let problem = Rc::new(Problem::new(&scenario)?);
        Self::on(problem, scenario)
    }

    /// This experiment with a change. Nothing that the change leaves alone is worked out again.
    pub fn varied(&self, change: impl FnOnce(&mut Settings)) -> Result<Self> {
        self.followed_by(self.scenario.with(change)?)
    }

    /// The experiment of another scenario. What the two have in common is not worked out again.
    pub fn followed_by(&self, scenario: Scenario) -> Result<Self> {
        let (old, new) = (ProblemSpec::from(&self.scenario), ProblemSpec::from(&scenario));
        let problem = if new != (ProblemSpec { noise: new.noise, ..old }) {
            Rc::new(Problem::reusing(new, self.problem.learning.as_ref())?)
        } else if new.noise != old.noise {
            Rc::new(self.problem.with_noise(new.noise))
        } else {
            Rc::clone(&self.problem)
        };
        Self::on(problem, scenario)
    }

    pub(crate) fn on(problem: Rc<Problem>, scenario: Scenario) -> Result<Self> {
        let prepared_methods = scenario.methods.iter().enumerate().map(|(index, spec)| {
            let is_own = |own: &Batches| Some(*own) != scenario.objective.descriptor().batches();
            let problem = match spec.batches(&scenario.objective).filter(is_own) {
                Some(own) => Rc::new(problem.with_batches(own.size, own.sampling)),
                None => Rc::clone(&problem),
            };
            let Parts { noisy, oracle, .. } = spec.descriptor().parts();
            let noise = if noisy { problem.noise } else { Noise::None };
            let constants = problem.constants_for(noisy, oracle, problem.penalty);
            let method = Method::new(spec, &constants, scenario.steps)
                .map_err(|error| error.inside(&format!("methods[{index}]")))?;
            let setting = Setting::new(&scenario, &problem, method.clone(), noise, constants);
            let bounds = theory::about(&method).filter(|theorem| theorem.holds(&setting)).collect();
            Ok(PreparedMethod { method, problem, setting, bounds })
        });
        Ok(Self { methods: prepared_methods.collect::<Result<_>>()?, problem, scenario })
    }

    /// The first single change under which a withheld theorem holds for a method, with the scenario that it gives.
    pub fn remedy(&self, theorem: &Theorem, method: usize) -> Option<(&'static Remedy, Scenario)> {
        self.remedy_among(theorem, method, |_| true).map(|(remedy, changed)| (remedy, changed.scenario))
    }

    /// The same among the changes whose settings are allowed, with the changed experiment.
    pub fn remedy_among(
        &self,
        theorem: &Theorem,
        method: usize,
        is_allowed: impl Fn(&Settings) -> bool,
    ) -> Option<(&'static Remedy, Self)> {
        let setting = &self.methods[method].setting;
        let broken = theorem.assumptions(setting).filter(|assumption| !(assumption.holds)(setting));
        broken.flat_map(|assumption| assumption.remedies).find_map(|remedy| {
            let scenario = self.scenario.with(|scenario| (remedy.apply)(scenario, method, setting)).ok()?;
            let changed = self.followed_by(Some(scenario).filter(|scenario| is_allowed(scenario))?).ok()?;
            // A claim is about one domain. Another domain would withdraw it, and the bound with it.
            let ends_claim =
                setting.convexity == Convexity::Declared && changed.scenario.domain != setting.domain;
            (!ends_claim && theorem.holds(&changed.methods[method].setting)).then_some((remedy, changed))
        })
    }

    /// The examples that a seed samples for a method at step k ≥ 1. None if the gradients are not sampled.
    pub fn batch(&self, method: usize, seed: u32, k: u32) -> Option<Vec<Drawn>> {
        let sampler = self.methods[method].problem.sampler().filter(|_| k > 0)?;
        Some(sampler.batch(Call { seed: self.scenario.random_seed, first: seed, k }))
    }

    /// Whether a method's seeds can differ from each other.
    pub fn has_spread(&self, method: usize) -> bool {
        let PreparedMethod { method, problem, .. } = &self.methods[method];
        self.scenario.seeds > 1 && !method.is_deterministic(problem)
    }
}

impl PreparedMethod {
    /// How many single-example gradients a step uses.
    pub fn gradients_per_step(&self) -> f64 {
        self.method.gradients_per_step(&self.problem)
    }

    /// The theorems about this method whose assumptions fail, each with the reason.
    pub fn withheld(&self) -> impl Iterator<Item = (&'static Theorem, String)> {
        theory::about(&self.method).filter_map(|theorem| Some((theorem, theorem.objection(&self.setting)?)))
    }

    pub fn position_of(&self, theorem: &Theorem) -> Option<usize> {
        self.bounds.iter().position(|bound| bound.id == theorem.id)
    }
}
