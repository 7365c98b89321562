//! Finds the step at which rounding takes over a seed's output.
//!
//! Steps that are too long at first throw the iterates far out, and shorter ones bring them back.
//! The rounding errors made out there can be larger than all that is left. So once a seed is far
//! out, a copy of it runs with its last bits changed, and the two outputs are compared at each step
//! (stochastic arithmetic, Vignes 1993). A run that stays near the optimum pays for no copy.

use super::block::Runs;
use super::group::{DRAWN_STEPS, Scratch};
use super::planner::Plan;
use super::reader::Reader;
use crate::experiment::{Experiment, PreparedMethod};
use crate::math::{Lanes, Point, Points};
use serde::{Deserialize, Serialize};

/// Steps between two looks at how far out the iterates are.
pub(super) const PERIOD: u32 = DRAWN_STEPS as u32;
/// An iterate is far out at this many times the distances of an ordinary run.
const FAR: f64 = 1e6;
/// An output has lost its digits when rounding moves it by this share of its distance from w*.
const TOLERANCE: f64 = 0.01;
/// Rounding explains an error up to this share of a seed's farthest distance. If the copy strays by
/// more, the method is chaotic, and each of the two paths is a fair sample.
const EXPLAINED: f64 = 1e-12;

/// The largest coordinate in size. Unlike a length, it cannot overflow.
fn size(offset: Points) -> Lanes {
    offset.x.abs().fast_max(offset.y.abs())
}

/// How far step t moves an iterate that is at w*: by the noise, and by the slope at a kink.
fn jitter(PreparedMethod { method, setting, .. }: &PreparedMethod, t: u32) -> f64 {
    let sigma = setting.shared_sample.at_optimum;
    let noise = if sigma.is_finite() { sigma } else { setting.noise.scale().length() };
    method.schedule.eta(t)
        * (noise + if setting.has_slope_at_optimum { setting.smooth.slope_at_optimum } else { 0.0 })
}

/// The distance from w* beyond which a method's iterates are far out.
pub(super) fn far(prepared: &PreparedMethod) -> f64 {
    let PreparedMethod { setting, .. } = prepared;
    let ordinary = setting.sharp.r + jitter(prepared, setting.horizon).min(jitter(prepared, 1));
    FAR * if ordinary > 0.0 { ordinary } else { 1.0 }
}

/// Whether the domain leaves any method room to go far out.
pub(super) fn can_go_far(experiment: &Experiment) -> bool {
    experiment.methods.iter().any(|prepared| prepared.setting.sharp.rho > far(prepared))
}

/// A block's perturbed copy, and what the comparison has found.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Check {
    copy: Runs,
    pub methods: Vec<Findings>,
}

/// One method's seeds.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Findings {
    /// Each seed's farthest distance from w*, or 0 if it has never been far out.
    peaks: Vec<Lanes>,
    /// A mask of the seeds that have lost their digits.
    pub lost: Vec<Lanes>,
    /// The first step at which one did.
    pub lost_at: Option<u32>,
}

impl Check {
    /// None while no iterate is far out. Until a seed is, its copy has the same bits, so it makes no
    /// difference to a seed that another one began the check.
    pub fn if_needed(runs: &Runs, experiment: &Experiment) -> Option<Self> {
        let optimum = Points::splat(experiment.problem.optimum.point);
        let needed = runs.lead.iterates.iter().any(|(_, iterates)| {
            let beyond = |any: Lanes, &w: &Points| any | size(w - optimum).simd_gt(iterates.far);
            iterates.at.iter().fold(Lanes::ZERO, beyond).any()
        });
        needed.then(|| {
            let column = vec![Lanes::ZERO; runs.lead.streams.len()];
            let findings = Findings { peaks: column.clone(), lost: column, lost_at: None };
            Self { copy: runs.clone(), methods: vec![findings; experiment.methods.len()] }
        })
    }

    /// Makes step t with both the runs and their copy, and compares them.
    pub fn step(
        &mut self,
        runs: &mut Runs,
        experiment: &Experiment,
        plans: &[Plan],
        t: u32,
        scratch: &mut Scratch,
    ) {
        self.perturb(experiment, t);
        runs.advance(experiment, plans, t - 1..t, scratch);
        self.copy.advance(experiment, plans, t - 1..t, scratch);
        for (method, (findings, plan)) in self.methods.iter_mut().zip(plans).enumerate() {
            let total_weight = plan.total_weights[(t - 1 - plan.done) as usize];
            let [run, copy] = [&*runs, &self.copy].map(|runs| runs.reader(experiment, method, total_weight));
            findings.compare(&run, &copy, t);
        }
    }

    /// Changes the last bits of the copy's iterates that are far out, if step t begins a period.
    fn perturb(&mut self, experiment: &Experiment, t: u32) {
        let optimum = Points::splat(experiment.problem.optimum.point);
        // The half-speed runs get the same changes at the same steps of their own.
        for group in self.copy.groups_mut() {
            let done = group.steps_at(t - 1);
            if group.steps_at(t) == done || !done.is_multiple_of(PERIOD) {
                continue;
            }
            let way = if done.is_multiple_of(2 * PERIOD) { Point::new(1.0, -1.0) } else { Point::ONE };
            let factors = Points::splat(Point::ONE + f64::EPSILON * way);
            for (_, iterates) in &mut group.iterates {
                for w in &mut iterates.at {
                    let is_far = size(*w - optimum).simd_gt(iterates.far);
                    *w = w.zip(factors, |part, factor| is_far.select(part * factor, part));
                }
            }
        }
        if (t - 1).is_multiple_of(PERIOD) {
            for (method, findings) in self.methods.iter_mut().enumerate() {
                let iterates = self.copy.iterates_of(method);
                for (peak, &w) in findings.peaks.iter_mut().zip(&iterates.at) {
                    let distance = size(w - optimum);
                    *peak = distance.simd_gt(iterates.far.fast_max(*peak)).select(distance, *peak);
                }
            }
        }
    }
}

impl Findings {
    fn compare(&mut self, run: &Reader, copy: &Reader, t: u32) {
        // An output may pass close to w* by chance. An error far below what the noise does is harmless.
        let harmless = jitter(run.prepared, t) / f64::from(t).sqrt()
            + 1e-9 * (run.prepared.setting.sharp.r + run.problem.optimum.point.length());
        for (group, (lost, &peak)) in self.lost.iter_mut().zip(&self.peaks).enumerate() {
            let offset = run.offset(group);
            // A suffix average is the difference of two sums, and may be rounded to 0 in both runs.
            let of_sum = run.iterates.sum.get(group).filter(|_| run.lagging.is_some());
            let cancelled = of_sum.map_or(Lanes::ZERO, |&sum| size(sum) * (f64::EPSILON / run.total_weight));
            let allowed = (size(offset) + harmless) * TOLERANCE;
            *lost |= (size(offset - copy.offset(group)) + cancelled).simd_gt(allowed)
                & (peak * EXPLAINED).simd_gt(allowed)
                & run.iterates.at[group].is_finite();
        }
        if self.lost_at.is_none() && run.iterates.count(self.lost.iter().copied()) > 0 {
            self.lost_at = Some(t);
        }
    }
}
