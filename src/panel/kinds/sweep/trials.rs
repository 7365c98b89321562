//! Many short experiments that differ in their step size, filled in from coarse to fine.

use super::setting;
use crate::ensemble::{Row, Summary, Timeline};
use crate::experiment::Experiment;
use crate::field::limits;
use crate::math::Point;
use crate::method::{Average, AveragedSgd, MethodEntry, MethodSpec, Power, ProxSgd, Sgd, StepSpec};
use crate::panel::{Change, Context, SweepKind, View};
use crate::scenario::Settings;
use crate::text::rounded;
use crate::theory::Theorem;
use serde_json::json;

/// Settings in a decade of c or T.
pub const PER_DECADE: f64 = 4.0;
const ALPHA_SPACING: f64 = 0.1;

pub struct Sweep {
    pub kind: SweepKind,
    /// The experiment that every trial varies, with a placeholder for its step.
    pub base: Option<Experiment>,
    /// The typed schedule that the trials scale by their c, in place of a power of k.
    pub formula: Option<String>,
    pub trials: Vec<Trial>,
    pub(super) running: Option<(usize, Timeline<Row>)>,
}

pub struct Trial {
    pub step: Power,
    pub steps: u32,
    /// In a sweep over a field, its value. Then nothing else is changed.
    pub setting: Option<f64>,
    /// Trials with more trailing zeros here run first.
    pub(super) coarseness: u32,
    /// One for each method, once it has run.
    pub outcomes: Vec<Outcome>,
}

pub struct Outcome {
    /// None if rounding errors took over a seed.
    pub gap: Option<Summary>,
    /// The bounds on the mean gap that hold.
    pub bounds: Vec<(&'static Theorem, f64)>,
}

impl Sweep {
    /// Loads the setting of the finished trial that lies at this point of the figure.
    pub fn load(&self, context: &Context, at: Point) -> Option<Change> {
        let is_here = |trial: &&Trial| match self.kind {
            SweepKind::Map => {
                matches!(trial.cell(), [min, max] if min.cmple(at).all() && at.cmple(max).all())
            }
            SweepKind::Size | SweepKind::Horizon | SweepKind::Setting => self.position(trial) == at.x,
        };
        let trial = self.trials.iter().filter(|trial| !trial.outcomes.is_empty()).find(is_here)?;
        if let Some(value) = trial.setting {
            return Some(setting::load(context, value));
        }
        let with_step = |method: &MethodEntry| with_step(method.clone(), self.step_of(trial));
        let tried: Vec<_> = self.base.as_ref()?.scenario.methods.iter().map(with_step).collect();
        let methods: Vec<_> = context.experiment.scenario.methods.iter().map(with_step).collect();
        let is_tried =
            |own: &MethodEntry, tried: &MethodEntry| MethodEntry { label: None, ..own.clone() } == *tried;
        // A method without a step size is swept as SGD and its average, so one of those gets the focus.
        let present = Some(context.focus_index())
            .filter(|&focus| tried.iter().any(|method| is_tried(&methods[focus], method)))
            .or_else(|| {
                tried.iter().rev().find_map(|method| methods.iter().position(|own| is_tried(own, method)))
            });
        let free_place = if methods.len() < limits::METHODS { methods.len() } else { context.focus_index() };
        let (focus, method) = present
            .map_or((free_place, tried[tried.len() - 1].clone()), |place| (place, methods[place].clone()));
        let mut methods = if context.view.shared_step == Some(false) {
            context.experiment.scenario.methods.clone()
        } else {
            methods
        };
        methods.splice(focus..methods.len().min(focus + 1), [method]);
        Some(Change {
            view: json!({ "focus": focus }),
            ..Change::of_scenario(json!({ "steps": trial.steps, "methods": methods }))
        })
    }
}

impl Trial {
    /// `index` is its place in the sweep, counted from the middle.
    pub fn new(step: Power, steps: u32, index: i32) -> Self {
        Self { step, steps, setting: None, coarseness: index.trailing_zeros(), outcomes: Vec::new() }
    }

    /// The corners of its cell on the map of c and α.
    pub fn cell(&self) -> [Point; 2] {
        let column = (libm::log10(self.step.c) * PER_DECADE).round();
        let row = (self.step.alpha / ALPHA_SPACING).round();
        [-0.5, 0.5].map(|side| {
            Point::new(libm::pow(10.0, (column + side) / PER_DECADE), (row + side) * ALPHA_SPACING)
        })
    }
}

impl Sweep {
    /// Where a trial lies along the x axis.
    pub fn position(&self, trial: &Trial) -> f64 {
        if self.kind == SweepKind::Horizon {
            trial.steps.into()
        } else {
            trial.setting.unwrap_or(trial.step.c)
        }
    }

    pub(super) fn step_of(&self, trial: &Trial) -> StepSpec {
        let Power { c, alpha, shift } = trial.step;
        let typed = |formula| StepSpec::Formula { formula, c };
        self.formula.clone().map_or(StepSpec::Power { c, alpha, shift }, typed)
    }

    pub(super) fn new(experiment: &Experiment, view: &View) -> Self {
        if view.sweep == SweepKind::Setting {
            let of_step_size = || Self::new(experiment, &View { sweep: SweepKind::Size, ..view.clone() });
            return setting::sweep(experiment, view).unwrap_or_else(of_step_size);
        }
        let focus = &experiment.methods[view.focus as usize];
        let formula = kept_formula(experiment, view);
        let typed = focus.method.schedule.formula().filter(|_| formula.is_some());
        let step = match typed {
            Some(typed) => Power { c: typed.c, alpha: 0.0, shift: 0.0 },
            None => focus.method.power().unwrap_or(Power {
                c: natural_c(experiment, 0.5),
                alpha: 0.5,
                shift: 0.0,
            }),
        };
        // The middle trial of a typed schedule has the mean step of the middle constant one.
        let mean = typed.map_or(1.0, |typed| typed.survey().mean);
        let horizon = experiment.scenario.steps;
        let trial = Trial::new;
        let c_at = |alpha: f64, index: i32| {
            let middle = (libm::log10(natural_c(experiment, alpha) / mean) * PER_DECADE).round();
            // With the digits that the page shows, so that typing a c gives the run that was tried.
            rounded(libm::pow(10.0, (middle + f64::from(index)) / PER_DECADE), 3)
        };
        let trials = match view.sweep {
            SweepKind::Size | SweepKind::Setting => (-10..=10)
                .map(|index| trial(Power { c: c_at(step.alpha, index), ..step }, horizon, index))
                .collect(),
            SweepKind::Map => {
                let cell = |row: i32, column: i32| {
                    trial(
                        Power {
                            c: c_at(0.5, column),
                            alpha: rounded(f64::from(row) * ALPHA_SPACING, 2),
                            ..step
                        },
                        horizon,
                        row | column,
                    )
                };
                (0..=10).flat_map(|row| (-10..=8).map(move |column| cell(row, column))).collect()
            }
            SweepKind::Horizon => {
                // The present last step, times √T: loading any point of this sweep leaves it the same.
                let c = rounded(step.at(horizon.into()) * f64::from(horizon).sqrt(), 9);
                let longest = (libm::log10(horizon.max(10_000).into()) * PER_DECADE).round() as i32;
                let retuned = |index: i32| {
                    let steps = rounded(libm::pow(10.0, f64::from(index) / PER_DECADE), 2);
                    trial(Power { c: c / steps.sqrt(), alpha: 0.0, shift: 0.0 }, steps as u32, index)
                };
                (4..=longest).map(retuned).collect()
            }
        };
        let base_with = |steps| {
            experiment.varied(|scenario| {
                let MethodEntry { spec, batch, sampling, .. } = scenario.methods[view.focus as usize].clone();
                let with_batches = |spec| MethodEntry { spec, label: None, batch, sampling };
                scenario.methods = swept_methods(spec, view.sweep).into_iter().map(with_batches).collect();
                scenario.seeds = scenario.seeds.min(if view.sweep == SweepKind::Map { 48 } else { 256 });
                set_step(scenario, &StepSpec::Power { c: 1.0, alpha: 0.0, shift: 0.0 }, steps);
            })
        };
        // A typed relaxation need not be valid for a run of one step.
        let base = base_with(1).or_else(|_| base_with(horizon));
        Self { formula, ..Self::of(view.sweep, base.ok(), trials) }
    }

    pub fn of(kind: SweepKind, base: Option<Experiment>, trials: Vec<Trial>) -> Self {
        Self { kind, base, formula: None, trials, running: None }
    }

    /// Whether the other's results are also this one's, as when only the marked c has moved.
    pub(super) fn asks_the_same_as(&self, other: &Self) -> bool {
        let settings = |sweep: &Self| {
            sweep.trials.iter().map(|trial| (trial.step, trial.steps, trial.setting)).collect::<Vec<_>>()
        };
        self.base.as_ref().map(|base| &base.scenario) == other.base.as_ref().map(|base| &base.scenario)
            && self.formula == other.formula
            && settings(self) == settings(other)
    }

    pub fn progress(&self) -> f64 {
        self.trials.iter().filter(|trial| !trial.outcomes.is_empty()).count() as f64
            / self.trials.len() as f64
    }
}

/// The typed schedule of the method in focus, if this kind of sweep keeps its shape.
fn kept_formula(experiment: &Experiment, view: &View) -> Option<String> {
    let focus = view.focus as usize;
    let is_kept = match view.sweep {
        SweepKind::Map => false,
        SweepKind::Horizon => experiment.methods[focus].method.power().is_none(),
        _ => true,
    };
    match experiment.scenario.methods[focus].clone().step_mut() {
        Some(StepSpec::Formula { formula, .. }) if is_kept => Some(formula.clone()),
        _ => None,
    }
}

/// A c of the right size for this decay, from the problem alone.
fn natural_c(experiment: &Experiment, alpha: f64) -> f64 {
    let problem = &experiment.problem;
    let constants = problem.constants(problem.noise.size());
    let candidates =
        [constants.r / constants.m, 0.3 / problem.objective.smoothness(), constants.r / constants.b];
    let at_one_half = candidates.into_iter().find(|c| c.is_normal()).unwrap_or(1.0);
    let c = at_one_half * libm::pow(experiment.scenario.steps.into(), alpha.clamp(0.0, 0.75) - 0.5);
    c.clamp(1e3 * limits::SMALLEST, 1e-3 * limits::LARGEST)
}

/// The method in focus for the map; otherwise its last iterate and its average.
fn swept_methods(mut focus: MethodSpec, kind: SweepKind) -> Vec<MethodSpec> {
    let step = StepSpec::Power { c: 1.0, alpha: 0.0, shift: 0.0 };
    let averaged = |average| AveragedSgd { step: step.clone(), average }.into();
    match focus {
        _ if kind == SweepKind::Map => {
            vec![if focus.step_mut().is_some() { focus } else { averaged(Average::Uniform) }]
        }
        MethodSpec::ProxSgd(prox) => [None, Some(Average::StepWeighted)]
            .map(|average| ProxSgd { step: step.clone(), average, ..prox.clone() }.into())
            .into(),
        MethodSpec::AveragedSgd(own) => vec![Sgd { step: step.clone() }.into(), averaged(own.average)],
        MethodSpec::Sgd(_) | MethodSpec::EpochGd(_) | MethodSpec::Gambler(_) => {
            vec![Sgd { step: step.clone() }.into(), averaged(Average::Uniform)]
        }
        _ => vec![focus],
    }
}

fn with_step(mut method: MethodEntry, new: StepSpec) -> MethodEntry {
    if let Some(step) = method.step_mut() {
        *step = new;
    }
    method
}

pub(super) fn set_step(scenario: &mut Settings, step: &StepSpec, steps: u32) {
    scenario.steps = steps;
    scenario.methods.iter_mut().for_each(|method| *method = with_step(method.clone(), step.clone()));
}
