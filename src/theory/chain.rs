//! The lines of a proof that can be measured on a run. Each is meant to be at least the one before, so the ratios
//! of neighbours say where a bound loses its factor. docs/theory.md writes them out under the same ids.
//!
//! Sums run over the steps that the output averages, with its weights p_k and P = Σp_k. Here
//! N = Σp_k·η_k·|g_k|²/2, S = −Σp_k·⟨n_k, w_k − w*⟩, r_k = |w_k − w*| and Q = Σp_k·r_k².

use super::assumption::{STEPS_DO_NOT_GROW, at_most};
use super::averaging::is_weighted;
use super::{At, Setting, Theorem};
use crate::math::{Lanes, Points};
use crate::method::{Average, Output, Schedule};

/// The λ of the term −λQ/(2P) that a line keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lambda {
    Zero,
    OfStep,
    OfProblem,
}

/// What bounds S − λQ/2 in an epoch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deviation {
    SelfBounding,
    Peeling,
    Azuma,
}

/// What the last line of a proof rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastReason {
    SecondMoment,
    TailBound,
    Induction,
    /// The id of its words in chains.ftl.
    Own(&'static str),
}

/// A line that a family of theorems defines in its own file. Its words are `chain-<id>`.
#[derive(Debug)]
pub struct OwnLine {
    pub id: &'static str,
    /// As in [`Line::is_sure`].
    pub is_sure: bool,
    pub value: fn(&Totals, &At) -> Lanes,
}

impl PartialEq for OwnLine {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// What a few seeds did in the steps that their outputs average.
pub struct Totals {
    /// Where those steps began, less w*.
    pub start: Points,
    pub start_gap: Lanes,
    /// The output less w*.
    pub output: Points,
    pub output_gap: Lanes,
    /// Σp_k·gap(w_k)/P.
    pub gaps: Lanes,
    /// N/P.
    pub step_size: Lanes,
    /// S/P.
    pub martingale: Lanes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// The gap of the output.
    Gap,
    /// Σp_k·gap(w_k)/P.
    Jensen,
    /// Σp_k·⟨F′(w_k), w_k − w*⟩/P.
    Convexity(Lambda),
    /// (Σp_k·(r_k² − r_{k+1}²)/(2η_k) + N + S)/P.
    Projection(Lambda),
    /// (A + N + S)/P, where A is the theorem's distance term, or r²/(2η) at an epoch's start.
    Telescope(Lambda),
    /// (N + S)/P, since −λQ/2 cancels the distances. A suffix after step m adds λm·r²_{m+1}/(2P).
    Cancellation,
    /// An epoch's A/P becomes a quarter of the gap at its start.
    Restart(Lambda),
    /// N becomes its largest value, with |g_k| = G.
    Gradients(Lambda),
    /// S becomes the curve above the thresholds of the peeling argument.
    Shells,
    /// S − λQ/2 becomes the epoch's constant Z_k.
    EpochNoise(Deviation),

    /// r²_{t+1}. This line and the next four are about the last step of a proximal method.
    Distance,
    /// (1 − κ)·r_t² + κ·|prox(…) − w*|².
    Relaxation,
    /// The distance after the prox becomes |w_t − w* − η(g_t − f′(w*))|/(1 + ην).
    Prox,
    /// The noise in g_t becomes the bound on its mean square.
    StepNoise,
    /// The theorem's recursion, applied to r_t².
    Contraction,

    /// One of the four exact lines of Azuma's inequality on the coin, by its place in `COIN_IDS`.
    Coin(usize),

    Own(&'static OwnLine),

    Bound(LastReason),
}

pub const COIN_IDS: [&str; 4] = ["tail", "markov", "hoeffding", "best"];

impl Lambda {
    /// NaN if the step sizes are built on no λ.
    pub fn value(self, setting: &Setting) -> f64 {
        match self {
            Self::Zero => 0.0,
            Self::OfStep => setting.step_lambda().unwrap_or(f64::NAN),
            Self::OfProblem => setting.sharp.lambda,
        }
    }
}

impl Line {
    pub fn id(self) -> &'static str {
        match self {
            Self::Gap => "gap",
            Self::Jensen => "jensen",
            Self::Convexity(_) => "convexity",
            Self::Projection(_) => "projection",
            Self::Telescope(_) | Self::Cancellation => "telescope",
            Self::Restart(_) => "restart",
            Self::Gradients(_) => "gradients",
            Self::Shells => "shells",
            Self::EpochNoise(_) | Self::StepNoise => "noise",
            Self::Distance => "distance",
            Self::Relaxation => "relaxation",
            Self::Prox => "prox",
            Self::Contraction => "contraction",
            Self::Coin(place) => COIN_IDS[place],
            Self::Own(line) => line.id,
            Self::Bound(_) => "bound",
        }
    }

    /// Whether it is at least the line before it on every seed and at every step, and not only in the mean or with
    /// high probability.
    pub fn is_sure(self) -> bool {
        match self {
            Self::EpochNoise(deviation) => deviation == Deviation::Peeling,
            Self::Own(line) => line.is_sure,
            Self::Shells | Self::StepNoise | Self::Coin(_) | Self::Bound(_) => false,
            _ => true,
        }
    }

    /// Whether it follows from the line before it even though the theorem is withheld.
    fn follows_anyway(self, setting: &Setting) -> bool {
        match self {
            Self::Gap | Self::Distance | Self::Relaxation => true,
            Self::Cancellation | Self::Restart(_) => true,
            // It divides p_k by η_k, unless the two are the same.
            Self::Projection(_) => {
                is_weighted(&setting.method) || setting.method.schedule.first_zero().is_none()
            }
            Self::Jensen => setting.why_not_convex.is_none(),
            Self::Convexity(lambda) => at_most(lambda.value(setting), setting.sharp.lambda),
            Self::Telescope(_) => match setting.method.output {
                Output::Average(Average::Uniform) => (STEPS_DO_NOT_GROW.holds)(setting),
                Output::Average(Average::StepWeighted) => true,
                Output::EpochMean(_) => {
                    setting.has_constant_step() || matches!(setting.method.schedule, Schedule::Epochs { .. })
                }
                _ => false,
            },
            Self::Prox => setting.why_not_convex.is_none() && setting.smooth.l.is_finite(),
            _ => false,
        }
    }
}

impl Theorem {
    /// The first lines of its chain, as far as they are true in this setting.
    pub fn true_lines(&self, setting: &Setting) -> &'static [Line] {
        let holds = self.holds(setting);
        &self.chain[..self.chain.iter().take_while(|line| holds || line.follows_anyway(setting)).count()]
    }
}

pub(super) mod chains {
    use super::Lambda::{OfProblem, OfStep, Zero};
    use super::LastReason::{Induction, SecondMoment, TailBound};
    use super::Line::*;
    use super::{Deviation, Line};

    pub const AVERAGE_IN_MEAN: &[Line] =
        &[Gap, Jensen, Convexity(Zero), Projection(Zero), Telescope(Zero), Bound(SecondMoment)];
    pub const AVERAGE_BOUNDED: &[Line] =
        &[Gap, Jensen, Convexity(Zero), Projection(Zero), Telescope(Zero), Gradients(Zero), Bound(TailBound)];
    pub const AVERAGE_GAUSSIAN: &[Line] =
        &[Gap, Jensen, Convexity(Zero), Projection(Zero), Telescope(Zero), Bound(TailBound)];
    pub const INVERSE_STEPS: &[Line] =
        &[Gap, Jensen, Convexity(OfStep), Projection(OfStep), Cancellation, Bound(SecondMoment)];
    pub const SELF_BOUNDED: &[Line] =
        &[Gap, Jensen, Convexity(OfProblem), Projection(OfProblem), Gradients(OfProblem), Bound(TailBound)];
    pub const EPOCH_IN_MEAN: &[Line] =
        &[Gap, Jensen, Convexity(Zero), Projection(Zero), Telescope(Zero), Restart(Zero), Bound(Induction)];
    pub const EPOCH_SELF_BOUNDING: &[Line] = &epoch(Deviation::SelfBounding);
    pub const EPOCH_AZUMA: &[Line] = &epoch(Deviation::Azuma);
    pub const EPOCH_PEELING: &[Line] = &{
        let [gap, jensen, convexity, projection, telescope, restart, gradients, noise, bound] =
            epoch(Deviation::Peeling);
        [gap, jensen, convexity, projection, telescope, restart, gradients, Shells, noise, bound]
    };
    pub const PROXIMAL_STEP: &[Line] =
        &[Distance, Relaxation, Prox, StepNoise, Contraction, Bound(Induction)];
    pub const COIN: &[Line] = &[Coin(0), Coin(1), Coin(2), Coin(3)];

    const fn epoch(deviation: Deviation) -> [Line; 9] {
        [
            Gap,
            Jensen,
            Convexity(OfStep),
            Projection(OfStep),
            Telescope(OfStep),
            Restart(OfStep),
            Gradients(OfStep),
            EpochNoise(deviation),
            Bound(Induction),
        ]
    }
}
