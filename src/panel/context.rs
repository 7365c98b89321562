//! An experiment under a view: all that a panel reads.

use super::path::Path;
use super::runs::Runs;
use super::selection::{proved_theorem, shown_theorems};
use super::{Change, Panel, PinnedBand, View};
use crate::chart::Palette;
use crate::ensemble::{Measures, Pause, Proofs, Quantity, Row, Timeline};
use crate::experiment::{Experiment, PreparedMethod};
use crate::math::Point;
use crate::method::Epochs;
use crate::problem::Domain;
use crate::problem::objective::ObjectiveSpec;
use crate::theory::{Kind, Remedy, Theorem};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Context {
    pub experiment: Rc<Experiment>,
    pub view: View,
    pub palette: &'static Palette,
    /// What the panel plots.
    pub quantity: Quantity,
    /// The theorems on show.
    pub shown: Vec<&'static Theorem>,
    /// Theorems that have a card and no curve.
    pub undrawn: Vec<&'static Theorem>,
    /// The theorem about the method in focus whose proof is open.
    pub proved: Option<&'static Theorem>,
    /// What this view needs of each method. Runs that an earlier view started may measure more.
    pub measures: Vec<Measures>,
    pub runs: Runs,
    pub path: Path,
    pub pinned: Vec<PinnedBand>,
    /// By theorem: the change that would restore it, once that has been searched for.
    pub(super) remedies: HashMap<&'static str, Option<(&'static Remedy, Change)>>,
    /// By theorem, once that has been searched for.
    pub(super) first_steps_below_ceiling: RefCell<HashMap<&'static str, Option<u32>>>,
}

impl Context {
    /// Takes over all the work of `earlier` that still applies.
    pub fn new(
        experiment: Rc<Experiment>,
        view: View,
        panel: &dyn Panel,
        pinned: Vec<PinnedBand>,
        earlier: Option<Self>,
    ) -> Self {
        let focus = &experiment.methods[view.focus as usize];
        let quantity = panel.quantity(&view, focus);
        let shown = shown_theorems(&view, &focus.setting, quantity, &panel.explained(&view, focus));
        let proved = proved_theorem(&view, focus);
        let undrawn =
            proved.into_iter().filter(|proved| shown.iter().all(|theorem| theorem.id != proved.id)).collect();
        let mut measures = usual_measures(&experiment, &view, quantity, &shown);
        if let Some(theorem) = proved {
            let focus = &mut measures[view.focus as usize];
            *focus = if theorem.kind == Kind::Path {
                focus.with_crossings(theorem.quantity)
            } else {
                focus.with(theorem.quantity)
            };
            if !theorem.chain.is_empty() {
                focus.proofs = Proofs::Of(theorem.id);
            }
        }
        panel.measure(&experiment, &view, &mut measures);
        let palette = earlier.as_ref().map_or(&Palette::LIGHT, |earlier| earlier.palette);
        let (mut runs, mut path, mut remedies, mut needed) = (None, None, HashMap::new(), measures.clone());
        if let Some(earlier) = earlier.filter(|earlier| Rc::ptr_eq(&earlier.experiment, &experiment)) {
            // Going back to the last panel should not start the runs a third time.
            let measured = earlier.runs.full.ensemble().measures();
            needed.iter_mut().zip(measured).for_each(|(new, old)| *new = new.union(*old));
            runs = (needed == measured).then_some(earlier.runs);
            path = (earlier.view.seed == view.seed).then_some(earlier.path);
            if earlier.view.focus == view.focus {
                remedies = earlier.remedies;
            }
        }
        let runs = runs.unwrap_or_else(|| Runs::new(&experiment, &needed));
        let path = path.unwrap_or_else(|| Path::new(&experiment, view.seed.unwrap_or(0)));
        Self {
            experiment,
            view,
            palette,
            quantity,
            shown,
            undrawn,
            proved,
            measures,
            runs,
            path,
            pinned,
            remedies,
            first_steps_below_ceiling: RefCell::default(),
        }
    }

    /// Returns whether each theorem on show has had its search.
    pub fn find_remedies(&mut self, pause: Pause) -> bool {
        for theorem in self.shown.iter().chain(&self.undrawn) {
            if !self.remedies.contains_key(theorem.id) {
                if pause() {
                    return false;
                }
                let found = self.experiment.remedy(theorem, self.focus_index());
                let change =
                    found.map(|(remedy, new)| (remedy, Change::between(&self.experiment.scenario, &new)));
                self.remedies.insert(theorem.id, change);
            }
        }
        true
    }

    /// The seeds on show, up to the playhead.
    pub fn run(&self) -> &Timeline<Row> {
        self.runs.shown()
    }

    pub fn focus_index(&self) -> usize {
        self.view.focus as usize
    }

    pub fn focus(&self) -> &PreparedMethod {
        &self.experiment.methods[self.focus_index()]
    }

    pub fn is_shown(&self, id: &str) -> bool {
        self.shown.iter().any(|theorem| theorem.id == id)
    }

    pub fn has_card(&self, id: &str) -> bool {
        self.shown.iter().chain(&self.undrawn).any(|theorem| theorem.id == id)
    }

    pub fn proves(&self, id: &str) -> bool {
        self.proved.is_some_and(|theorem| theorem.id == id)
    }

    pub fn counts_gradients(&self) -> bool {
        self.view.by_gradients && self.view.panel.has_tool("cost")
    }

    pub fn has_linear_time(&self) -> bool {
        self.view.linear_time == Some(true) && self.view.panel.has_tool("time")
    }

    /// What one step of this method counts on the time axis.
    pub fn time_per_step(&self, method: usize) -> f64 {
        if self.counts_gradients() { self.experiment.methods[method].gradients_per_step() } else { 1.0 }
    }

    /// The panel's quantity for each seed of the method in focus, at the playhead.
    pub fn sample(&self) -> Vec<f64> {
        self.run().ensemble().sample(self.focus_index(), self.quantity)
    }

    /// Below this, a quantity shows the rounding of the iterates and no longer the method.
    pub fn resolution(&self, quantity: Quantity) -> f64 {
        let problem = &self.experiment.problem;
        let step = 64.0 * f64::EPSILON * problem.optimum.point.length();
        let smoothness = problem.objective.smoothness();
        match quantity {
            Quantity::Gap if smoothness.is_finite() => {
                step * (problem.balance.normal.length() + step * smoothness)
            }
            // Without a known curvature the gap is a plain difference of two values.
            Quantity::Gap => 64.0 * f64::EPSILON * problem.lowest.abs(),
            _ => step * step,
        }
    }

    /// The domain, unless it is so large that the run would be lost in it. `other` must be in it too.
    pub fn home(&self, other: Option<Point>) -> [Point; 2] {
        let problem = &self.experiment.problem;
        let (start, optimum) = (problem.start, problem.optimum.point);
        let distance = Some(start.distance(optimum)).filter(|&distance| distance > 0.0);
        let diameter = problem.domain.diameter();
        // A typed function may have features anywhere in its domain, not only around its optimum.
        let is_typed = matches!(self.experiment.scenario.objective, ObjectiveSpec::Formula(_));
        if problem.domain != Domain::Plane
            && diameter > 0.0
            && (is_typed || distance.is_none_or(|distance| diameter < 6.0 * distance))
        {
            return problem.domain.extent();
        }
        let spread = problem.optimum.to_show().map(|other| other.distance(optimum)).fold(0.0, f64::max);
        let margin = distance.unwrap_or(1.0).max(1e-9 * optimum.length()).max(spread / 4.0);
        let other = other.unwrap_or(optimum);
        let [low, high] = [start.min(other) - 0.15 * margin, start.max(other) + 0.15 * margin];
        problem.optimum.to_show().fold([low, high], |[low, high], optimum| {
            [low.min(optimum - 0.45 * margin), high.max(optimum + 0.45 * margin)]
        })
    }
}

/// The gap and the bounds of every method, and what the cards of the method in focus need.
fn usual_measures(
    experiment: &Experiment,
    view: &View,
    quantity: Quantity,
    shown: &[&Theorem],
) -> Vec<Measures> {
    let for_method = |(index, prepared): (usize, &PreparedMethod)| {
        let mut measures = Measures::default().with(Quantity::Gap);
        measures.theory = true;
        // Epoch-GD's output moves so rarely that counting costs nothing, which saves a restart when it gets the focus.
        if prepared.method.epochs() == Some(Epochs::Doubling) {
            measures = measures.with_crossings(Quantity::Gap);
        }
        let has_path_bound =
            shown.iter().any(|theorem| theorem.kind == Kind::Path && theorem.holds(&prepared.setting));
        match index == view.focus as usize {
            true if has_path_bound => measures.with_crossings(quantity),
            true => measures.with(quantity),
            false => measures,
        }
    };
    experiment.methods.iter().enumerate().map(for_method).collect()
}
