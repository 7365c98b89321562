//! What is kept of a step for a picture of the step itself, or for a proof about one step.

use super::martingale::{Martingale, StoppingRule};
use crate::math::Points;
use crate::method::Memory;
use serde::{Deserialize, Serialize};

/// The parts of the last step.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Detail {
    pub from: Points,
    pub noise: Points,
    pub gradient: Points,
    /// What the method steps along: the gradient, or a direction made from past gradients.
    pub direction: Points,
    pub landed: Points,
    /// The scenario's part of the noise.
    pub added_noise: Points,
    /// Before the step.
    pub memory: Memory,
    /// Before and after the step.
    pub martingale: [Martingale; 2],
}

impl Detail {
    /// Notes what only the pseudo-code shows. `from` and `noise` must be this step's.
    pub fn note(
        &mut self,
        added: Points,
        memory: Option<&Memory>,
        optimum: Points,
        rule: Option<StoppingRule>,
    ) {
        (self.added_noise, self.memory) = (added, memory.copied().unwrap_or_default());
        self.martingale[0] = self.martingale[1];
        self.martingale[1].add(self.from - optimum, self.noise, rule);
    }
}
