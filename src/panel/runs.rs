//! The runs behind the pictures: all seeds, a preview from a few, and a few that look ahead.

use crate::ensemble::{Ensemble, Leader, Measures, Pause, Row, Timeline, checkpoints};
use crate::experiment::Experiment;
use std::rc::Rc;

const LOOKAHEAD_SEEDS: u32 = 32;
const PREVIEW_SEEDS: u32 = 100;
/// A run that costs more than this many gradients of a quadratic, about 25 ms, gets a preview.
const QUICK: u64 = 9_000_000;

pub struct Runs {
    /// All seeds, up to the playhead.
    pub full: Timeline<Row>,
    /// The first seeds, on show until all have reached the playhead.
    pub preview: Option<Timeline<Row>>,
    /// The first seeds, up to the last step. They give the bounds ahead of the playhead, and axes that hold still.
    lookahead: Timeline<Row>,
    /// There while other workers help with the full run behind a preview.
    pub leader: Option<Leader>,
}

impl Runs {
    pub(super) fn new(experiment: &Rc<Experiment>, measures: &[Measures]) -> Self {
        let (stops, seeds) = (checkpoints::of(experiment), experiment.scenario.seeds);
        let ensemble = |seeds: u32, measures| Ensemble::new(Rc::clone(experiment), 0..seeds, measures);
        let lookahead = ensemble(
            seeds.min(LOOKAHEAD_SEEDS),
            measures.iter().map(|each| each.without_crossings()).collect(),
        );
        Self {
            full: Timeline::new(ensemble(seeds, measures.into()), stops.clone()),
            preview: None,
            leader: None,
            lookahead: Timeline::forward_only(lookahead, stops),
        }
    }

    pub fn shown(&self) -> &Timeline<Row> {
        self.preview.as_ref().unwrap_or(&self.full)
    }

    pub fn shown_mut(&mut self) -> &mut Timeline<Row> {
        self.preview.as_mut().unwrap_or(&mut self.full)
    }

    /// Starts a preview if the full run has not begun or must go back, would be slow, and has many more seeds.
    pub fn preview_if_slow(&mut self, playhead: u32) {
        let ensemble = self.full.ensemble();
        let gains = ensemble.seeds() as u32 >= 4 * PREVIEW_SEEDS && self.full.cost_to(playhead) > QUICK;
        if gains && self.preview.is_none() && (self.full.recorded().is_empty() || playhead < ensemble.t()) {
            self.preview = Some(self.full.reduced(PREVIEW_SEEDS, checkpoints::coarse(ensemble.experiment())));
        }
    }

    /// Whether the run on show is only a moment from the playhead.
    pub fn is_quick(&self, playhead: u32) -> bool {
        self.shown().cost_to(playhead) <= QUICK
    }

    /// Moves the full run on, and ends the preview once it has arrived.
    pub fn refine(&mut self, playhead: u32, pause: Pause) {
        if self.preview.is_some() && self.full.seek_with(self.leader.as_mut(), playhead, pause) {
            (self.preview, self.leader) = (None, None);
        }
    }

    /// Returns whether the lookahead is complete. A full run of as few seeds that goes all the way serves as one.
    pub fn look_ahead(&mut self, playhead: u32, pause: Pause) -> bool {
        let last = self.full.ensemble().experiment().scenario.steps;
        (self.has_few_seeds() && playhead == last)
            || self.ahead().last().is_some_and(|row| row.t == last)
            || self.lookahead.seek(last, pause)
    }

    /// The checkpoints of the first seeds, as far as they are known, wherever the playhead is.
    pub fn ahead(&self) -> &[Row] {
        let (lookahead, full) = (self.lookahead.recorded(), self.full.recorded());
        if self.has_few_seeds() && full.len() > lookahead.len() { full } else { lookahead }
    }

    /// The share that is done of the full run, and after that of the lookahead.
    pub fn progress(&self, playhead: u32) -> f64 {
        let last = self.full.ensemble().experiment().scenario.steps;
        let looked_ahead = f64::from(self.ahead().last().map_or(0, |row| row.t)) / f64::from(last);
        let full = self.leader.as_ref().map_or(self.full.share_done(playhead), Leader::progress);
        if full < 1.0 { full } else { looked_ahead }
    }

    fn has_few_seeds(&self) -> bool {
        self.full.ensemble().seeds() as u32 <= LOOKAHEAD_SEEDS
    }
}
