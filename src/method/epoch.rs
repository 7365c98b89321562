//! Epochs, which are counted from 1. Each starts from the mean of the points of the one before.

/// How long a method's epochs are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Epochs {
    /// Those of Epoch-GD: 4, 8, 16, … steps.
    Doubling,
    /// Each has this many steps.
    Equal(u32),
}

/// A run is recorded at no more ends of epochs than this.
const MAX_RECORDED_ENDS: u32 = 100;

impl Epochs {
    pub fn length(self, epoch: u32) -> u32 {
        match self {
            Self::Doubling => length(epoch),
            Self::Equal(length) => length,
        }
    }

    /// The step that ends this epoch.
    pub fn end(self, epoch: u32) -> u32 {
        match self {
            Self::Doubling => end(epoch),
            Self::Equal(length) => length * epoch,
        }
    }

    /// How many epochs are complete after t steps.
    pub fn finished(self, t: u32) -> u32 {
        match self {
            Self::Doubling => finished(t),
            Self::Equal(length) => t / length,
        }
    }

    /// The epoch that step t ends, if any.
    pub fn ended_by(self, t: u32) -> Option<u32> {
        Some(self.finished(t)).filter(|&epoch| epoch > 0 && self.end(epoch) == t)
    }

    /// The epoch of step t ≥ 1, and the step's number in that epoch.
    pub fn place_of(self, t: u32) -> (u32, u32) {
        let before = self.finished(t - 1);
        (before + 1, t - self.end(before))
    }

    /// The steps up to t that end an epoch. Of very many, it gives an evenly spaced selection.
    pub fn ends(self, t: u32) -> impl Iterator<Item = u32> {
        let stride = self.finished(t).div_ceil(MAX_RECORDED_ENDS).max(1);
        (1..=self.finished(t) / stride).map(move |index| self.end(index * stride))
    }
}

/// T_k of Epoch-GD, which the functions below are about too.
pub fn length(epoch: u32) -> u32 {
    2 << epoch
}

pub fn step_size(epoch: u32, lambda: f64) -> f64 {
    4.0 / (lambda * f64::from(length(epoch)))
}

/// The gradient call that ends this epoch: 4(2^k − 1).
pub fn end(epoch: u32) -> u32 {
    (4 << epoch) - 4
}

/// How many epochs are complete after t calls.
pub fn finished(t: u32) -> u32 {
    (t / 4 + 1).ilog2()
}
