//! The result of a run, as `simulate` and the element give it.

use crate::ensemble::{Ensemble, Measures, Proofs, Quantity, Row, Summary, Timeline, checkpoints};
use crate::experiment::Experiment;
use crate::problem::objective::Convexity;
use crate::scenario::Scenario;
use crate::theory::{Kind, Theorem};
use crate::{Result, problem};
use serde::Serialize;
use std::rc::Rc;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub optimum: Optimum,
    pub constants: ReportedConstants,
    /// The largest gap in the domain, rounded up. None on the plane, and where F is not known to be convex.
    pub ceiling: Option<f64>,
    /// In JSON it is `standing`.
    #[serde(rename = "standing")]
    pub convexity: Convexity,
    /// The checkpoints, with which every list of numbers below is aligned.
    pub t: Vec<u32>,
    pub methods: Vec<MethodReport>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Optimum {
    pub point: [f64; 2],
    pub value: f64,
    /// Whether a search found it, so that a lower point may exist.
    pub numerical: bool,
}

/// Null where infinite.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportedConstants {
    #[serde(rename = "R")]
    pub r: Option<f64>,
    pub rho: Option<f64>,
    #[serde(rename = "D")]
    pub d: Option<f64>,
    #[serde(rename = "B")]
    pub b: Option<f64>,
    #[serde(rename = "M")]
    pub m: Option<f64>,
    #[serde(rename = "G")]
    pub g: Option<f64>,
    pub sigma: Option<f64>,
    pub v: Option<f64>,
    pub s: Option<f64>,
    pub lambda: Option<f64>,
    #[serde(rename = "L")]
    pub l: Option<f64>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MethodReport {
    pub gap: Statistics,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub distance2: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub martingale: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub compensated: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub training_risk: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub test_risk: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stationarity: Option<Statistics>,
    /// The checkpoint with the lowest mean test risk.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub best_stop: Option<u32>,
    /// Single-example gradients, with a share of each snapshot.
    pub gradients_per_step: f64,
    /// x0, y0, x1, y1, …: each seed's output at the last checkpoint.
    #[serde(rename = "final")]
    pub outputs: Vec<f64>,
    /// How many seeds left the finite numbers, or lost their digits to rounding.
    pub diverged: u32,
    pub diverged_at: Option<u32>,
    /// The first step at which a seed lost its digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub digits_lost_at: Option<u32>,
    /// How many seeds stepped to where the formula is undefined. Their gap counts as infinite.
    pub undefined: u32,
    pub bounds: Vec<BoundReport>,
    /// What the means tend to. They are listed apart, since they bound nothing. It is left out if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<BoundReport>>", optional))]
    pub limits: Vec<BoundReport>,
    pub withheld: Vec<Withheld>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    pub mean: Vec<f64>,
    pub stderr: Vec<f64>,
    pub q05: Vec<f64>,
    pub q25: Vec<f64>,
    pub q50: Vec<f64>,
    pub q75: Vec<f64>,
    pub q95: Vec<f64>,
    /// The 1 − δ quantile.
    pub upper: Vec<f64>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoundReport {
    pub id: &'static str,
    pub kind: Kind,
    pub quantity: Quantity,
    pub values: Vec<f64>,
    /// Seeds above it now.
    pub exceeded: Option<Vec<u32>>,
    /// Seeds that have ever been above it.
    pub crossed: Option<Vec<u32>>,
    /// The lines of its proof that can be measured, from the runs up to the bound. It is left out unless `proof` is
    /// measured, and is empty for a theorem without such lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub proof: Option<Vec<LineReport>>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineReport {
    pub id: &'static str,
    /// Means for a mean bound, and otherwise 1 − δ quantiles. Null until the epoch that a line is about has ended.
    pub values: Vec<Option<f64>>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Withheld {
    pub id: &'static str,
    pub reason: String,
}

/// Runs a scenario to its last step. `measure` names what to measure besides the gap:
/// `distance2`, `martingale`, `compensated`, `training-risk`, `test-risk`, `stationarity`, `crossings` and `proof`.
pub fn simulate(scenario: &Scenario, measure: &[&str]) -> Result<Report> {
    let mut timeline = start(scenario.clone(), Measures::named(measure)?)?;
    timeline.seek(scenario.steps, &|| false);
    Ok(Report::of(&timeline))
}

/// The run that `simulate` makes, at step 0.
pub fn start(scenario: Scenario, measures: Measures) -> Result<Timeline<Row>> {
    let experiment = Rc::new(Experiment::new(scenario)?);
    measures.check(&experiment.problem)?;
    let stops = checkpoints::of(&experiment);
    let (seeds, measures) = (0..experiment.scenario.seeds, vec![measures; experiment.methods.len()]);
    Ok(Timeline::forward_only(Ensemble::new(experiment, seeds, measures.into()), stops))
}

/// The earliest of these steps with the lowest mean test risk, if that is measured.
pub fn best_stop<'a>(rows: impl Iterator<Item = &'a Row>, method: usize) -> Option<u32> {
    let risks = rows.filter_map(|row| Some((row.t, row.methods[method].summary(Quantity::TestRisk)?.mean)));
    risks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(t, _)| t)
}

#[doc(hidden)]
impl Report {
    /// The run up to its present step.
    pub fn of(timeline: &Timeline<Row>) -> Self {
        Self::limited_to(timeline.ensemble().measures(), timeline)
    }

    /// The same, without what the run has measured beyond `measures`.
    pub fn limited_to(measures: &[Measures], timeline: &Timeline<Row>) -> Self {
        let ensemble = timeline.ensemble();
        let problem = &ensemble.experiment().problem;
        let rows: Vec<_> = timeline.records().collect();
        let convexity = problem.objective.convexity();
        let mut constants = ReportedConstants::from(problem.constants(problem.noise.size()));
        if convexity == Convexity::Unknown {
            constants = ReportedConstants { b: None, m: None, g: None, lambda: None, l: None, ..constants };
        }
        Self {
            optimum: Optimum {
                point: problem.optimum.point.into(),
                value: problem.lowest,
                numerical: convexity.is_of_formula(),
            },
            constants,
            ceiling: problem.ceiling(),
            convexity,
            t: rows.iter().map(|row| row.t).collect(),
            methods: (0..ensemble.measures().len())
                .map(|method| MethodReport::of(ensemble, &rows, method, measures[method]))
                .collect(),
        }
    }
}

impl From<problem::Constants> for ReportedConstants {
    fn from(c: problem::Constants) -> Self {
        let all = [c.r, c.rho, c.d, c.b, c.m, c.g, c.noise.sigma, c.noise.v, c.noise.s, c.lambda, c.l];
        let [r, rho, d, b, m, g, sigma, v, s, lambda, l] =
            all.map(|value| value.is_finite().then_some(value));
        Self { r, rho, d, b, m, g, sigma, v, s, lambda, l }
    }
}

impl MethodReport {
    fn of(ensemble: &Ensemble, rows: &[&Row], method: usize, measures: Measures) -> Self {
        let prepared = &ensemble.experiment().methods[method];
        let best_stop = best_stop(rows.iter().copied(), method).filter(|_| measures.has(Quantity::TestRisk));
        let rows = || rows.iter().map(|row| &row.methods[method]);
        let statistics =
            |quantity| Statistics::of(&rows().filter_map(|row| row.summary(quantity)).collect::<Vec<_>>());
        let if_measured = |quantity| measures.has(quantity).then(|| statistics(quantity));
        let lines_of = |theorem: &Theorem| {
            let values =
                |place: usize| rows().map(|row| Some(row.proof(theorem.id)?[place]?.value)).collect();
            let lines = theorem.chain.iter().enumerate();
            lines.map(|(place, line)| LineReport { id: line.id(), values: values(place) }).collect()
        };
        let bounds = prepared.bounds.iter().enumerate().map(|(index, theorem)| BoundReport {
            id: theorem.id,
            kind: theorem.kind,
            quantity: theorem.quantity,
            values: rows().map(|row| row.bounds[index].value).collect(),
            exceeded: rows()
                .map(|row| row.bounds[index].exceeded.filter(|_| measures.has(theorem.quantity)))
                .collect(),
            crossed: rows()
                .map(|row| row.bounds[index].crossed.filter(|_| measures.counts_crossings(theorem.quantity)))
                .collect(),
            proof: (measures.proofs == Proofs::AllThatHold || measures.proofs == Proofs::Of(theorem.id))
                .then(|| lines_of(theorem)),
        });
        let (limits, bounds) = bounds.partition(|bound| bound.kind == Kind::Limit);
        Self {
            gap: statistics(Quantity::Gap),
            distance2: if_measured(Quantity::Distance2),
            martingale: if_measured(Quantity::Martingale),
            compensated: if_measured(Quantity::Compensated),
            training_risk: if_measured(Quantity::TrainingRisk),
            test_risk: if_measured(Quantity::TestRisk),
            stationarity: if_measured(Quantity::Stationarity),
            best_stop,
            gradients_per_step: prepared.gradients_per_step(),
            undefined: ensemble.undefined(method),
            outputs: ensemble.outputs(method, usize::MAX).iter().flat_map(|point| point.to_array()).collect(),
            diverged: ensemble.diverged(method),
            diverged_at: ensemble.diverged_at(method),
            digits_lost_at: ensemble.digits_lost_at(method),
            bounds,
            limits,
            withheld: prepared
                .withheld()
                .map(|(theorem, reason)| Withheld { id: theorem.id, reason })
                .collect(),
        }
    }
}

impl Statistics {
    fn of(summaries: &[&Summary]) -> Self {
        let column = |pick: fn(&Summary) -> f64| summaries.iter().map(|summary| pick(summary)).collect();
        Self {
            mean: column(|s| s.mean),
            stderr: column(|s| s.stderr),
            q05: column(|s| s.q05),
            q25: column(|s| s.q25),
            q50: column(|s| s.q50),
            q75: column(|s| s.q75),
            q95: column(|s| s.q95),
            upper: column(|s| s.upper),
        }
    }
}
