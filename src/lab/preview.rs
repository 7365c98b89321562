//! A first picture from a few seeds, for when all of them would take more than a frame.

use super::Lab;
use crate::ensemble::{Row, Timeline, checkpoints};

const SEEDS: u32 = 100;

impl Lab {
    /// Shows the first seeds until all have caught up. Returns false if there are too few to gain by it.
    pub fn preview(&mut self) -> bool {
        let gains = self.crowd.is_none() && self.experiment.scenario.seeds >= 4 * SEEDS;
        if gains {
            let few = self.run.reduced(SEEDS, checkpoints::coarse(&self.experiment));
            self.is_complete = false;
            self.crowd = Some(std::mem::replace(&mut self.run, few));
        }
        gains
    }

    /// The run of all seeds, on show or not.
    pub fn whole_run(&self) -> &Timeline<Row> {
        self.crowd.as_ref().unwrap_or(&self.run)
    }

    /// The share of the way to the playhead that the picture has come. A preview also waits for its paths.
    pub fn share_done(&self, playhead: u32) -> f64 {
        let share = self.run.share_done(playhead.min(self.experiment.scenario.steps));
        if self.crowd.is_some() && !self.keeps_pace { 0.99 * share } else { share }
    }

    /// Moves on the crowd behind a preview, and shows it once it has arrived.
    pub(super) fn refine(&mut self, playhead: u32, work: &mut u64) {
        if let Some(whole) = self.crowd.take_if(|crowd| crowd.seek(playhead, work)) {
            self.run = whole;
        }
    }
}
