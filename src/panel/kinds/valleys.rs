//! The share of seeds in each valley: now, on the landscape, and after the last step for many step sizes.

use crate::chart::{Axis, Figure, Id, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::{Ensemble, Measures, Pause, Quantity, Row, Timeline};
use crate::experiment::{Experiment, PreparedMethod};
use crate::math::Point;
use crate::method::{Power, StepSpec};
use crate::panel::{Caption, Change, Context, Gesture, Overlay, Panel, PanelKind, Question, View};
use crate::scenario::Settings;
use crate::text::{number, percent, rounded, text};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const KIND: PanelKind = PanelKind {
    objectives: &["ripples"],
    theorems: &["stationary-mean"],
    ..PanelKind::new::<ValleysPanel>("valleys", Question::Motion, &[])
};

const TRIAL_SEEDS: u32 = 256;
const PER_DECADE: f64 = 8.0;
/// The step sizes that are tried, counted from 2/L.
const TRIALS: RangeInclusive<i32> = -9..=9;
/// Valleys are grouped by how many hills lie between them and the central one. The last group takes the rest.
const GROUPS: usize = 4;
/// A valley with a smaller share of the seeds gets no label.
const LEAST_SHARE: f64 = 0.02;

#[derive(Default)]
struct ValleysPanel {
    /// The method in focus on its own, with c = 1. None if it has no step size.
    base: Option<Experiment>,
    /// For each step size that has been tried, the share of seeds in each group.
    shares: Vec<(f64, [f64; GROUPS])>,
    running: Option<Timeline<Row>>,
}

impl Panel for ValleysPanel {
    fn quantity(&self, _: &View, _: &PreparedMethod) -> Quantity {
        Quantity::Stationarity
    }

    fn prepare(&mut self, context: &Context) {
        let base = resized(&context.experiment, context.focus_index(), 1.0).and_then(|mut settings| {
            settings.methods = vec![settings.methods.swap_remove(context.focus_index())];
            settings.seeds = settings.seeds.min(TRIAL_SEEDS);
            context.experiment.varied(|old| *old = settings).ok()
        });
        if base.as_ref().map(|base| &base.scenario) != self.base.as_ref().map(|base| &base.scenario) {
            *self = Self { base, ..Self::default() };
        }
    }

    fn advance(&mut self, pause: Pause) -> bool {
        let Some(base) = &self.base else { return true };
        for c in sizes(base).skip(self.shares.len()) {
            let Some(mut run) = self.running.take().or_else(|| start(base, c)) else {
                // This step size is outside a scenario's limits.
                self.shares.push((c, [f64::NAN; GROUPS]));
                continue;
            };
            if !run.seek(base.scenario.steps, pause) {
                self.running = Some(run);
                return false;
            }
            self.shares.push((c, shares_of_groups(run.ensemble(), 0)));
        }
        true
    }

    fn progress(&self) -> f64 {
        if self.base.is_some() { self.shares.len() as f64 / TRIALS.count() as f64 } else { 1.0 }
    }

    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        let &(c, _) = self.shares.iter().find(|(c, _)| *c == gesture.snapped[0])?;
        let settings = resized(&context.experiment, context.focus_index(), c)?;
        Some(Change::of_scenario(serde_json::json!({ "methods": settings.methods })))
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let Some(base) = &self.base else { return Vec::new() };
        let mut figure = Figure::new(
            Axis::around(text!("axis-step-size"), Scale::Log, sizes(base), 0.0),
            Axis::new(text!("valleys-title"), Scale::Linear, [0.0, 105.0]),
        );
        let palette = context.palette;
        let step = step_of(&context.experiment, context.focus_index());
        if let Some(StepSpec::Power { c, .. } | StepSpec::Formula { c, .. }) = step {
            let (stroke, label) = (Stroke::solid(palette.ink.faded(0.6), 1.0), text!("sweep-now"));
            figure.marks.push(Mark::Upright { x: c, stroke, label });
        }
        let colors = [palette.ink, palette.bounds[4], palette.bounds[2], palette.muted];
        for group in (0..GROUPS).rev() {
            let points = self.shares.iter().map(|(c, shares)| Point::new(*c, 100.0 * shares[group]));
            let stroke = Stroke::solid(colors[group], if group == 0 { 3.0 } else { 1.5 });
            let name = text!(format!("valleys-hills-{group}"));
            let series =
                Series { marker: Some(Marker::ALL[group]), ..Series::named(name, points.collect(), stroke) };
            figure.add(series, (group == 0).then(|| Id::mark("optimum")));
        }
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let ensemble = context.run().ensemble();
        let share = percent(shares_of_groups(ensemble, context.focus_index())[0]);
        let trials = match &self.base {
            Some(base) => text!("valleys-trials", seeds = base.scenario.seeds),
            None => text!("valleys-no-step-size", method = context.focus_look().name),
        };
        let reached = self.shares.iter().filter(|(_, shares)| shares[0] > 0.0 && self.progress() == 1.0);
        let best = reached.max_by(|a, b| a.1[0].total_cmp(&b.1[0]));
        let best = best.map(|(c, shares)| text!("valleys-best", c = number(*c), share = percent(shares[0])));
        Caption::of([Some(text!("valleys-now", step = ensemble.t(), share = share)), best, Some(trials)])
            .with_advice(self.base.is_some().then(|| text!("valleys-click")))
    }

    fn overlay(&self, context: &Context) -> Overlay {
        let problem = &context.experiment.problem;
        let Some(valleys) = problem.objective.valleys(problem.penalty) else { return Overlay::default() };
        let mut shares: Vec<_> = shares_of_valleys(context.run().ensemble(), context.focus_index())
            .into_iter()
            .filter(|&(_, share)| share >= LEAST_SHARE)
            .collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        let labels = shares.into_iter().map(|(place, share)| {
            let bottom = problem.domain.project_point(valleys.bottom(place));
            (bottom.into(), percent((100.0 * share).round() / 100.0))
        });
        Overlay { labels: labels.collect(), ..Overlay::default() }
    }
}

/// Seeds that have diverged are in no valley.
fn shares_of_valleys(ensemble: &Ensemble, method: usize) -> BTreeMap<[i32; 2], f64> {
    let problem = &ensemble.experiment().problem;
    let mut counts = BTreeMap::new();
    if let Some(valleys) = problem.objective.valleys(problem.penalty) {
        for output in ensemble.outputs(method, usize::MAX).into_iter().filter(|output| output.is_finite()) {
            *counts.entry(valleys.place_of(output)).or_default() += 1.0;
        }
    }
    counts.values_mut().for_each(|count| *count /= ensemble.seeds() as f64);
    counts
}

fn shares_of_groups(ensemble: &Ensemble, method: usize) -> [f64; GROUPS] {
    let mut shares = [0.0; GROUPS];
    for ([across, up], share) in shares_of_valleys(ensemble, method) {
        let hills = across.unsigned_abs().saturating_add(up.unsigned_abs());
        shares[(hills as usize).min(GROUPS - 1)] += share;
    }
    shares
}

/// They do not depend on the method's own c, so the curves hold still while its slider moves.
fn sizes(base: &Experiment) -> impl Iterator<Item = f64> + use<> {
    let longest_stable =
        Some(2.0 / base.problem.objective.smoothness()).filter(|c| c.is_normal()).unwrap_or(1.0);
    let middle = (libm::log10(longest_stable) * PER_DECADE).round();
    TRIALS.map(move |index| rounded(libm::pow(10.0, (middle + f64::from(index)) / PER_DECADE), 2))
}

/// A method's step sizes, with any named rule worked out. None if it has no `step`.
fn step_of(experiment: &Experiment, method: usize) -> Option<StepSpec> {
    match experiment.scenario.methods[method].clone().step_mut()?.clone() {
        StepSpec::Named { .. } => {
            let Power { c, alpha, shift } = experiment.methods[method].method.power()?;
            Some(StepSpec::Power { c, alpha, shift })
        }
        step => Some(step),
    }
}

/// The scenario with this c in a method's step sizes.
fn resized(experiment: &Experiment, method: usize, size: f64) -> Option<Settings> {
    let mut step = step_of(experiment, method)?;
    if let StepSpec::Power { c, .. } | StepSpec::Formula { c, .. } = &mut step {
        *c = size;
    }
    let mut settings: Settings = experiment.scenario.clone().into();
    *settings.methods[method].step_mut()? = step;
    Some(settings)
}

fn start(base: &Experiment, c: f64) -> Option<Timeline<Row>> {
    let settings = resized(base, 0, c)?;
    let trial = Rc::new(base.varied(|old| *old = settings).ok()?);
    let ensemble = Ensemble::new(trial, 0..base.scenario.seeds, [Measures::default()].into());
    Some(Timeline::forward_only(ensemble, vec![base.scenario.steps]))
}
