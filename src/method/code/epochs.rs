//! The lines of a method that runs in epochs.

use super::{ArrowKind, Code, Taken, Value};
use crate::math::Point;
use crate::method::Epochs;

impl Code<'_> {
    /// Opens the loop over the epochs. The lines that follow run only at an epoch's first step.
    pub fn each_epoch(&mut self, epochs: Epochs) {
        let (k, j) = epochs.place_of(self.t());
        self.variable(r"\bar w", "w_1", Value::place(self.epoch_means(epochs)[0]));
        self.variable("z", "w_1", Value::place(self.taken.output[0]));
        self.runs = j == 1;
        self.repeat("epochs", r"k = 1, 2, \dots", k);
    }

    /// Opens the loop over an epoch's steps, and adds w to its average. `length` is TeX.
    pub fn each_step_of_epoch(&mut self, epochs: Epochs, length: &str) {
        self.runs = true;
        self.repeat("epoch-steps", &format!(r"j = 1, \dots, {length}"), epochs.place_of(self.t()).1);
        self.move_average("epoch-average", r"\bar w \gets \bar w + (w - \bar w)/j", self.epoch_means(epochs));
    }

    /// Closes that loop, and moves to the average if the epoch is over.
    pub fn restart(&mut self, epochs: Epochs) {
        let (Taken { landed, to, .. }, ends) = (self.taken, epochs.ended_by(self.t()).is_some());
        (self.depth, self.runs) = (self.depth - 1, ends);
        let line = self.line("restart", r"w \gets z \gets \bar w");
        if ends {
            line.moves(ArrowKind::Restart, landed, to);
        }
    }

    /// The epoch's average before and after this step.
    fn epoch_means(&self, epochs: Epochs) -> [Point; 2] {
        let Taken { from, sum, output: [z_before, z], .. } = self.taken;
        let (k, j) = epochs.place_of(self.t());
        // The engine keeps the epoch's sum, which the restart empties.
        let mean = if j == epochs.length(k) { z } else { self.problem.optimum.point + sum / f64::from(j) };
        [if j == 1 { z_before } else { mean + (mean - from) / f64::from(j - 1) }, mean]
    }
}
