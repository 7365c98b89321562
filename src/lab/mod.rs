//! An experiment under a playhead, with its open panel: everything that the page draws.

mod coin;
mod companion;
mod division;
pub mod scene;
mod second;
mod sketch;
mod status;

pub use division::{Helper, Needs, Task};
pub use second::SecondLandscape;
pub use sketch::{Heights, Sketch};
pub use status::{Legend, Status};

use crate::chart::{Figure, Palette};
use crate::experiment::Experiment;
use crate::panel::{Change, Context, Gesture, OpenProof, Panel, PinnedBand, View, kinds};
use crate::{Report, Result, Scenario};
use companion::Companion;
use second::Second;
use std::rc::Rc;

/// Milliseconds after which `advance` returns, so that a newer request need not wait long.
const TURN: f64 = 12.0;
/// A run that is nearly complete may take this long, because a picture of half of it would flicker.
const LONG_TURN: f64 = 80.0;

pub struct Lab {
    pub context: Context,
    panel: Box<dyn Panel>,
    proof: Option<OpenProof>,
    companion: Option<Companion>,
    /// The coin's own lab, while its chart and its cards replace this one's.
    coin: Option<Box<Lab>>,
    second: Option<Box<Second>>,
    /// Whether all that is left to do is the full run behind a preview.
    is_refining: bool,
    /// How many other workers run the panel's trials.
    trial_helpers: usize,
}

impl Lab {
    pub fn new(scenario: Scenario, view: View) -> Result<Self> {
        let experiment = Rc::new(Experiment::new(scenario)?);
        let pinned = PinnedBand::all(view.pins(), &experiment, None)?;
        let second =
            Second::prepare(&experiment, &view, None)?.map(|second| Second::new(second, &view, None));
        Ok(Self { second, ..Self::after(None, experiment, view, pinned) })
    }

    /// The lab for another scenario or view, with all the work that still applies. An error gives this one back.
    pub fn changed(mut self, scenario: Scenario, view: View) -> (Self, Result<()>) {
        let prepare = || {
            let present = &self.context.experiment;
            let experiment = if present.scenario == scenario {
                Rc::clone(present)
            } else {
                Rc::new(present.followed_by(scenario)?)
            };
            let pinned = PinnedBand::all(view.pins(), &experiment, Some(&self.context))?;
            Ok((pinned, Second::prepare(&experiment, &view, self.second.as_deref())?, experiment))
        };
        match prepare() {
            Ok((pinned, second, experiment)) => {
                let second = second.map(|second| Second::new(second, &view, self.second.take()));
                (Self { second, ..Self::after(Some(self), experiment, view, pinned) }, Ok(()))
            }
            Err(error) => (self, Err(error)),
        }
    }

    fn after(earlier: Option<Self>, experiment: Rc<Experiment>, view: View, pinned: Vec<PinnedBand>) -> Self {
        let view = view.within(&experiment.scenario);
        let has_same_panel =
            |old: &View| (old.panel, old.coin_on_show()) == (view.panel, view.coin_on_show());
        let (context, panel, proof, companion, coin) = match earlier {
            Some(Self { context, panel, proof, companion, coin, .. }) => {
                let panel = has_same_panel(&context.view).then_some(panel);
                (Some(context), panel, proof, companion, coin)
            }
            None => (None, None, None, None, None),
        };
        let coin = view
            .coin_on_show()
            .map(|kind| Box::new(coin::lab(kind, &experiment.scenario, &view, coin.map(|lab| *lab))));
        let mut panel =
            if coin.is_some() { Box::new(coin::NoPanel) } else { panel.unwrap_or_else(view.panel.open) };
        let mut context = Context::new(experiment, view, &*panel, pinned, context);
        panel.prepare(&context);
        context.view.proof = match &coin {
            Some(coin) => coin.context.view.proof,
            None => context.view.proof.filter(|proof| {
                context.proves(proof.theorem) || panel.assumptions_of_card(proof.theorem).is_some()
            }),
        };
        Self {
            proof: OpenProof::new(&context, proof),
            companion: Companion::new(&context.experiment, &context.view, companion),
            context,
            panel,
            coin,
            second: None,
            is_refining: false,
            trial_helpers: 0,
        }
    }

    pub fn set_dark(&mut self, dark: bool) {
        self.context.palette = Palette::of(dark);
        self.coin.iter_mut().for_each(|coin| coin.set_dark(dark));
    }

    /// Works towards the playhead for one turn, and returns whether all is done.
    /// `elapsed` gives the milliseconds since the turn began. Where a turn ends changes no result.
    pub fn advance(&mut self, playhead: u32, elapsed: &dyn Fn() -> f64) -> bool {
        let Self { context, panel, proof, coin, second, trial_helpers, .. } = self;
        let playhead = playhead.min(context.experiment.scenario.steps);
        let is_over = &|| elapsed() >= TURN;
        // Remedies come first, so that their buttons do not blink while a slider moves.
        let mut done = context.find_remedies(is_over);
        done &= proof.as_mut().is_none_or(|proof| proof.find_sharper(is_over));
        context.runs.leader.take_if(|leader| leader.target != playhead);
        context.runs.preview_if_slow(playhead);
        let shows_preview = context.runs.preview.as_ref().is_some_and(|preview| preview.t() == playhead);
        // A long run leaves the end of each turn to the paths, which must keep up with it.
        let (for_run, for_paths) =
            if context.runs.is_quick(playhead) { (LONG_TURN, LONG_TURN) } else { (0.7 * TURN, TURN) };
        done &= context.runs.shown_mut().seek(playhead, &|| elapsed() >= for_run);
        let (reached, pause) = (context.run().t(), &|| elapsed() >= for_paths);
        done &= context.path.seek(reached, pause) & panel.seek(reached, pause);
        done &= proof.as_mut().is_none_or(|proof| proof.seek(reached, pause));
        done &= coin.as_mut().is_none_or(|coin| coin.advance(reached, elapsed));
        done &= second.as_mut().is_none_or(|second| second.lab.advance(reached, elapsed));
        done &= context.runs.look_ahead(playhead, pause);
        let is_panel_done = panel.advance(is_over);
        if is_panel_done {
            *trial_helpers = 0;
        }
        done &= is_panel_done & context.pinned.iter_mut().all(|band| band.advance(is_over));
        // The whole picture is drawn from the preview before the full run begins.
        if done && shows_preview {
            context.runs.refine(playhead, is_over);
        }
        self.is_refining = done && shows_preview && context.runs.preview.is_some();
        done && context.runs.preview.is_none()
    }

    /// Readies what has been computed so far for drawing, even short of the playhead.
    pub fn record_present(&mut self) {
        self.context.runs.shown_mut().record_present();
        self.coin.iter_mut().for_each(|coin| coin.record_present());
        self.second.iter_mut().for_each(|second| second.lab.record_present());
    }

    /// The share that is done of whatever is being worked on.
    pub fn progress(&self, playhead: u32) -> f64 {
        let (runs, playhead) = (&self.context.runs, playhead.min(self.context.experiment.scenario.steps));
        let panel = self.coin.as_ref().map_or(self.panel.progress(), |coin| coin.progress(playhead));
        let second = self.second_lab().map_or(1.0, |lab| lab.progress(playhead));
        let shares = [runs.shown().share_done(playhead), panel, second, runs.progress(playhead)];
        shares.into_iter().find(|&share| share < 1.0).unwrap_or(1.0)
    }

    /// The lab that the chart and the cards are about: this one, or the coin's.
    fn subject(&self) -> &Self {
        self.coin.as_deref().unwrap_or(self)
    }

    pub fn figures(&self) -> Vec<Figure> {
        let Self { context, panel, .. } = self.subject();
        self.subject().ladder().map_or_else(|| panel.figures(context), |proof| proof.figures(context))
    }

    /// The open proof, if its ladder is in the place of the panel's chart.
    fn ladder(&self) -> Option<&OpenProof> {
        self.proof.as_ref().filter(|_| self.context.view.shows_ladder())
    }

    /// The Data panel's figures, if the view shows them beside its own.
    pub fn data_figures(&self) -> Option<Vec<Figure>> {
        self.context.view.shows_data_too().then(|| (kinds::DATA.open)().figures(&self.context))
    }

    pub fn act(&mut self, gesture: &Gesture) -> Option<Change> {
        match &mut self.coin {
            Some(coin) => coin.act(gesture),
            None => match self.ladder() {
                Some(proof) => proof.act(&self.context, gesture),
                None => self.panel.act(&self.context, gesture),
            },
        }
    }

    pub fn report(&self) -> Report {
        Report::limited_to(&self.context.measures, &self.context.runs.full)
    }
}
