//! The panels, and all that they read: the view, the runs and the theorems on show.

mod action;
mod beside;
pub mod bytes;
mod card;
mod ceiling;
mod context;
mod curves;
pub mod kinds;
mod look;
pub mod names;
mod path;
mod pin;
mod proof;
mod runs;
mod selection;
mod verdict;
mod view;

pub use action::{Brush, Change, Gesture, GestureKind};
pub use beside::Beside;
pub use card::Card;
pub use context::Context;
pub use look::Look;
pub use pin::{Pin, PinnedBand};
pub use proof::{OpenProof, ProofAssumption, ProofScene, ProofStatus};
pub use verdict::CardState;
pub use view::{Camera, Coin, GoalLine, GoalStatistic, ProofView, Slice, Study, SweepKind, View, Zoom};

use crate::chart::Figure;
use crate::ensemble::{Measures, Pause, Quantity};
use crate::experiment::{Experiment, PreparedMethod};
use crate::problem::objective::ObjectiveSpec;
use crate::theory::Theorem;
use serde::Serialize;

/// What the page must know of a panel before it is opened. Its title is `panel-<name>` in the catalogue.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PanelKind {
    pub name: &'static str,
    pub question: Question,
    /// The switches above it, by their names in www/panels/tools.ts.
    pub tools: &'static [&'static str],
    /// The quantities that the user can choose between, if there is a choice.
    pub quantities: &'static [Quantity],
    /// Whether it can only be opened on a problem that has examples.
    pub needs_examples: bool,
    /// The kinds of objective on which it can be opened, if not on all.
    pub objectives: &'static [&'static str],
    /// The ids of the only theorems that get cards under it, if it is about certain ones.
    #[serde(skip)]
    pub theorems: &'static [&'static str],
    /// Whether a drag on its chart does anything.
    pub drags: bool,
    #[serde(skip)]
    pub open: fn() -> Box<dyn Panel>,
}

/// What a panel answers. The tabs are grouped by it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Speed,
    Motion,
    Proof,
    /// These tabs are offered only on a problem that has examples.
    Learning,
}

impl PanelKind {
    const fn new<P: Panel + Default + 'static>(
        name: &'static str,
        question: Question,
        tools: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            question,
            tools,
            quantities: &[],

            needs_examples: false,
            objectives: &[],
            theorems: &[],
            drags: false,
            open: || Box::<P>::default(),
        }
    }

    pub fn opens_on(&self, objective: &ObjectiveSpec) -> bool {
        (self.objectives.is_empty() || self.objectives.contains(&objective.kind()))
            && (!self.needs_examples || objective.batch().is_some())
    }

    pub fn may_show(&self, theorem: &Theorem) -> bool {
        self.theorems.is_empty() || self.theorems.contains(&theorem.id)
    }

    pub fn has_tool(&self, tool: &str) -> bool {
        self.tools.contains(&tool)
    }
}

impl PartialEq for PanelKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// An open panel. It lives until another is opened, so it can keep work across changes of the scenario.
pub trait Panel {
    /// What it plots, and so which theorems get cards.
    fn quantity(&self, _: &View, _focus: &PreparedMethod) -> Quantity {
        Quantity::Gap
    }

    /// The quantities whose withheld theorems get cards.
    fn explained(&self, view: &View, focus: &PreparedMethod) -> Vec<Quantity> {
        vec![self.quantity(view, focus)]
    }

    /// Adds what else the runs must measure. `measures` has an entry for each method.
    fn measure(&self, _: &Experiment, _: &View, _measures: &mut [Measures]) {}

    /// Called after each change of the scenario or the view.
    fn prepare(&mut self, _: &Context) {}

    /// Brings runs of its own to the step on show. Returns whether they are there.
    fn seek(&mut self, _t: u32, _: Pause) -> bool {
        true
    }

    /// Does long work that does not depend on the playhead. Returns whether it is done.
    fn advance(&mut self, _: Pause) -> bool {
        true
    }

    /// The share of that work which is done.
    fn progress(&self) -> f64 {
        1.0
    }

    /// That work, if it is made of trials that other workers can take on.
    fn trials(&mut self) -> Option<&mut dyn SharedTrials> {
        None
    }

    fn figures(&self, _: &Context) -> Vec<Figure> {
        Vec::new()
    }

    fn caption(&self, _: &Context) -> Caption {
        Caption::default()
    }

    fn cards(&self, context: &Context) -> Vec<Card> {
        context.cards()
    }

    /// The assumptions of the card with this id, if that card is the panel's own and no theorem about a method.
    fn assumptions_of_card(&self, _id: &str) -> Option<Vec<ProofAssumption>> {
        None
    }

    /// What it draws on the landscape, in place of the paths.
    fn overlay(&self, _: &Context) -> Overlay {
        Overlay::default()
    }

    /// What a click or a drag on its chart means. By default a click on a seed follows that seed.
    fn act(&mut self, _: &Context, gesture: &Gesture) -> Option<Change> {
        gesture.follow_picked_seed()
    }
}

/// Independent trials. Any worker with the same scenario and view gets the same result for each.
pub trait SharedTrials {
    /// Those without a result, in the order in which the panel would come to them.
    fn missing(&self) -> Vec<usize>;

    /// Bytes for `accept`.
    fn run(&self, trial: usize) -> Vec<u8>;

    fn accept(&mut self, trial: usize, result: &[u8]);
}

/// What a panel says besides its figures.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Caption {
    pub text: String,
    /// The text without its advice on what to click or drag, for an exported figure.
    pub description: String,
    /// Rows of cells, the first of them headings.
    pub table: Vec<Vec<String>>,
    /// The rows under the headings, unrounded.
    pub numbers: Vec<Vec<f64>>,
}

impl Caption {
    /// The sentences that are there, one after the other.
    fn of(sentences: impl IntoIterator<Item = Option<String>>) -> Self {
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ").into()
    }

    /// Adds a sentence that makes sense only on the page.
    fn with_advice(self, advice: Option<String>) -> Self {
        Self { text: Self::of([Some(self.text), advice]).text, ..self }
    }
}

impl From<String> for Caption {
    fn from(text: String) -> Self {
        Self { description: text.clone(), text, ..Self::default() }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlay {
    pub step: Option<kinds::StepParts>,
    pub slice: Option<Slice>,
    /// Words to write beside points, the most important first.
    pub labels: Vec<([f64; 2], String)>,
}
