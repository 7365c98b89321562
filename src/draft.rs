//! An experiment in the making. A long table or formula takes many slices of work to solve.

use crate::experiment::Experiment;
use crate::learning::Learning;
use crate::problem::Problem;
use crate::problem::objective::{self, Built};
use crate::{Result, Scenario};
use std::rc::Rc;

/// What a stage costs for each row of a table, in gradients of a quadratic.
const COST_OF_ROW: u64 = 40;

pub struct Draft {
    pub scenario: Scenario,
    /// What it leaves alone of this one is not worked out again.
    earlier: Rc<Problem>,
    stage: Stage,
}

enum Stage {
    Begun,
    Built(Built),
    Searched(Built),
    Solved(Rc<Problem>),
}

impl Draft {
    pub fn new(from: &Experiment, scenario: Scenario) -> Self {
        let (old, new, earlier) = (&from.scenario, &scenario, Rc::clone(&from.problem));
        let same_optimum = old.objective == new.objective
            && (old.domain, old.penalty, old.start) == (new.domain, new.penalty, new.start);
        let stage = match (same_optimum, old.noise == new.noise) {
            (true, true) => Stage::Solved(Rc::clone(&earlier)),
            (true, false) => Stage::Solved(Rc::new(earlier.with_noise(new.noise))),
            (false, _) => Stage::Begun,
        };
        Self { scenario, earlier, stage }
    }

    /// Takes the cost from `work`, and gives None if that runs out first.
    pub fn advance(&mut self, work: &mut u64) -> Result<Option<Experiment>> {
        let scenario = &self.scenario;
        while *work > 0 {
            match &self.stage {
                Stage::Begun => {
                    let built = objective::build(scenario, self.earlier.learning.as_ref())?;
                    if !Rc::ptr_eq(&built.objective, &self.earlier.objective) {
                        charge(work, built.learning.as_ref());
                    }
                    self.stage = Stage::Built(built);
                }
                Stage::Built(built) => {
                    let Scenario { start, domain, penalty, .. } = *scenario;
                    if built.objective.seek_minimum(domain.project_point(start.into()), domain, penalty, work)
                    {
                        self.stage = Stage::Searched(built.clone());
                    }
                }
                Stage::Searched(built) => {
                    let problem = Problem::of(built.clone(), scenario)?;
                    // The first picture would otherwise have to wait for it.
                    problem.objective.outline();
                    charge(work, problem.learning.as_ref());
                    self.stage = Stage::Solved(Rc::new(problem));
                }
                Stage::Solved(problem) => {
                    return Experiment::on(Rc::clone(problem), scenario.clone()).map(Some);
                }
            }
        }
        Ok(None)
    }
}

fn charge(work: &mut u64, learning: Option<&Learning>) {
    *work = work.saturating_sub(COST_OF_ROW * learning.map_or(0, |learning| u64::from(learning.rows())));
}
