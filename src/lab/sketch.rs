//! An objective as plain data, from which the page computes contours without solving anything.

use crate::experiment::Experiment;
use crate::math::{Point, Symmetric};
use crate::problem::learning::{Example, Loss, Risk, Sampling};
use crate::problem::objective::{Objective, Quadratic};
use crate::problem::{Balance, Penalty, Problem, ProblemSpec};
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
pub struct Sketch {
    source: Source,
    penalty: [f64; 2],
    optimum: Point,
    /// The signs and the normal of `Balance`.
    balance: [Point; 2],
    /// The keep probability, if it shows what dropout on the parameters minimizes.
    keep: Option<f64>,
}

#[derive(PartialEq, Serialize, Deserialize)]
enum Source {
    /// A scenario whose objective is quick to build, as JSON.
    Scenario(String),
    Quadratic {
        hessian: [f64; 3],
        center: Point,
        linear: Point,
    },
    /// Weighted examples (u, z, weight), which may each stand for many rows.
    Rows {
        is_hinge: bool,
        merged: bool,
        rows: Vec<(Point, f64, f64)>,
    },
}

impl Sketch {
    pub fn of(experiment: &Experiment) -> Self {
        Self::new(experiment, &experiment.problem, is_fresh(experiment))
    }

    /// `problem` minimizes the risk that the experiment does not.
    pub(super) fn of_other_risk(experiment: &Experiment, problem: &Problem) -> Self {
        Self::new(experiment, problem, !is_fresh(experiment))
    }

    pub(super) fn dropped_out(self, keep: f64) -> Self {
        Self { keep: Some(keep), ..self }
    }

    fn new(experiment: &Experiment, problem: &Problem, is_expected_risk: bool) -> Self {
        let source = match (problem.objective.as_quadratic(), &experiment.problem.learning) {
            (Some(&Quadratic { hessian, center, linear, .. }), _) => {
                Source::Quadratic { hessian: [hessian.xx, hessian.xy, hessian.yy], center, linear }
            }
            (None, Some(learning)) if !is_expected_risk => {
                let (examples, merged) = learning.training.examples_for_pictures();
                let rows = examples.rows.iter().map(|row| (row.features, row.target, row.weight)).collect();
                Source::Rows { is_hinge: learning.training.loss == Loss::Hinge, merged, rows }
            }
            _ => {
                let mut objective = json!(experiment.scenario.objective);
                if is_expected_risk {
                    // The expected risk does not depend on the training set.
                    (objective["n"], objective["batch"], objective["sampling"]) =
                        (1.into(), 1.into(), "fresh".into());
                }
                Source::Scenario(json!({ "objective": objective }).to_string())
            }
        };
        let Problem { penalty, balance, .. } = *problem;
        let optimum = problem.optimum.point;
        Self {
            source,
            penalty: [penalty.l1, penalty.l2],
            optimum,
            balance: [balance.signs, balance.normal],
            keep: None,
        }
    }
}

fn is_fresh(experiment: &Experiment) -> bool {
    experiment.problem.learning.as_ref().is_some_and(|learning| learning.sampling == Sampling::Fresh)
}

/// A sketch, ready to be evaluated.
pub struct Heights {
    source: Source,
    problem: Problem,
    keep: Option<f64>,
}

impl Source {
    fn build(&self) -> Rc<dyn Objective> {
        match *self {
            Self::Scenario(ref text) => {
                let built = Scenario::from_json(text)
                    .and_then(|scenario| ProblemSpec::from(&scenario).build_objective(None));
                built.expect("it has been built before").objective
            }
            Self::Quadratic { hessian: [xx, xy, yy], center, linear } => {
                Rc::new(Quadratic::new(Symmetric::new(xx, xy, yy), center, linear))
            }
            Self::Rows { is_hinge, merged, ref rows } => {
                let rows =
                    rows.iter().map(|&(features, target, weight)| Example { features, target, weight });
                Risk::for_pictures(
                    if is_hinge { Loss::Hinge } else { Loss::Logistic },
                    rows.collect(),
                    merged,
                )
            }
        }
    }
}

impl Heights {
    /// It shares the objective of an `earlier` one that has the same, with all that this has worked out.
    pub fn new(sketch: Sketch, earlier: &[Self]) -> Self {
        let Sketch { source, penalty: [l1, l2], optimum, balance: [signs, normal], keep } = sketch;
        let same = earlier.iter().find(|heights| heights.source == source);
        let objective = same.map_or_else(|| source.build(), |heights| Rc::clone(&heights.problem.objective));
        let problem =
            Problem::with_known_optimum(objective, Penalty { l1, l2 }, optimum, Balance { signs, normal });
        Self { source, problem, keep }
    }

    /// F(w) − F(w*) at each point; NaN where it is undefined.
    pub fn at(&self, points: &[Point]) -> Vec<f64> {
        match self.keep {
            Some(keep) => self.problem.dropped_out(keep).heights(points),
            None => self.problem.sketch(points),
        }
    }
}
