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
            self.crowd = Some(std::mem::replace(&mut self.run, few));
        }
        gains
    }

    /// The run of all seeds, on show or not.
    pub fn whole_run(&self) -> &Timeline<Row> {
        self.crowd.as_ref().unwrap_or(&self.run)
    }

    /// Moves the seeds on show towards the playhead, and once they are there, the crowd behind a preview.
    /// A call that completes a preview stops at that, so that it can be drawn.
    pub(super) fn seek_run(&mut self, playhead: u32, work: &mut u64) -> bool {
        let was_there = self.run.t() == playhead;
        let arrived = self.run.seek(playhead, work);
        if let Some(whole) = self.crowd.take_if(|crowd| arrived && was_there && crowd.seek(playhead, work)) {
            self.run = whole;
        }
        arrived
    }
}
