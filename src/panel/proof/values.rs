//! The values of the open proof's lines at the playhead.

use super::{ProofLine, Theta};
use crate::ensemble::{Row, Timeline};
use crate::panel::verdict::subject;
use crate::panel::{Caption, Context};
use crate::text::{Message, confidence, message, number, text};
use crate::theory::{Kind, Line, Theorem, coin};

pub(super) struct Values<'a> {
    pub context: &'a Context,
    pub theorem: &'static Theorem,
    /// The seed whose values these are. Without one they are statistics of all seeds.
    pub seed: Option<u32>,
    pub run: &'a Timeline<Row>,
}

/// Whether the lines are calculated, and not measured.
pub(super) fn are_exact(theorem: &Theorem) -> bool {
    matches!(theorem.chain, [Line::Coin(_), ..])
}

fn factor(before: Option<f64>, value: Option<f64>) -> Option<f64> {
    let (before, value) = before.zip(value)?;
    Some(value / before).filter(|factor| before > 0.0 && value > 0.0 && factor.is_normal())
}

pub(super) fn ratio(lines: &[ProofLine]) -> Option<f64> {
    factor(lines.first()?.value, lines.last()?.value)
}

impl Values<'_> {
    /// One for each line of the theorem's chain.
    pub fn lines(&self) -> Vec<ProofLine> {
        let row =
            self.present().and_then(|row| row.methods[self.context.focus_index()].proof(self.theorem.id));
        let has_spread =
            self.seed.is_none() && self.context.experiment.has_spread(self.context.focus_index());
        let chances = self.theta().map(|theta| self.chances(theta.value / theta.best));
        let mut before = None;
        let lines = self.theorem.chain.iter().enumerate().map(|(place, line)| {
            let measured = row.and_then(|row| row[place]);
            let value = if are_exact(self.theorem) {
                chances.map(|all| all[place])
            } else {
                measured.map(|row| row.value)
            };
            let value = value.filter(|value| value.is_finite());
            ProofLine {
                id: line.id(),
                value,
                factor: factor(std::mem::replace(&mut before, value), value),
                standard_error: measured
                    .and_then(|row| row.standard_error)
                    .filter(|_| has_spread && value.is_some()),
            }
        });
        lines.collect()
    }

    /// The row at the playhead, unless rounding has taken over or there are no lines.
    pub fn present(&self) -> Option<&Row> {
        let row = self.run.present().filter(|_| !self.theorem.chain.is_empty())?;
        (!row.methods[self.context.focus_index()].digits_lost).then_some(row)
    }

    pub fn theta(&self) -> Option<Theta> {
        let setting = &self.context.focus().setting;
        let stake = coin::stake(setting).filter(|&stake| stake > 0.0 && are_exact(self.theorem))?;
        let best = coin::best_exponent(self.present()?.t, setting.delta) / stake;
        let multiple = self.context.view.proof?.theta.unwrap_or(1.0);
        self.theorem.holds(setting).then_some(Theta { value: multiple * best, best })
    }

    /// The coin's lines at this multiple of the best θ.
    pub fn chances(&self, multiple: f64) -> [f64; 4] {
        coin::chances(self.run.t(), self.context.experiment.scenario.delta, multiple)
    }

    /// What the values are, as sentences.
    pub fn statistic(&self) -> Option<String> {
        let (row, focus) = (self.present()?, self.context.focus());
        let (t, seeds) = (row.t, self.run.ensemble().seeds());
        if are_exact(self.theorem) {
            self.theta()?;
            let x = row.methods[self.context.focus_index()].bounds[focus.position_of(self.theorem)?].value;
            return Some(text!("chain-statistic-exact", t = t, x = number(x)));
        }
        let statistic = match self.seed {
            Some(seed) => text!("chain-statistic-seed", seed = (seed + 1).to_string(), t = t),
            None if self.theorem.kind == Kind::Mean => text!("chain-statistic-mean", seeds = seeds, t = t),
            None => text!(
                "chain-statistic-quantile",
                level = confidence(focus.setting.delta),
                seeds = seeds,
                t = t
            ),
        };
        let epoch = focus.method.epochs().map(|epochs| match epochs.finished(t) {
            0 => text!("chain-no-epoch"),
            last => text!("chain-epoch", epoch = last),
        });
        Some(Caption::of([Some(statistic), epoch]).text)
    }

    /// The name of the first line. It has the attribute `label`.
    pub fn measured(&self) -> Message {
        let (subject, delta) = (subject(self.theorem.quantity), self.context.experiment.scenario.delta);
        match self.seed {
            _ if are_exact(self.theorem) => message!("chain-measured-exact"),
            Some(seed) => message!("chain-measured-seed", subject = subject, seed = (seed + 1).to_string()),
            None if self.theorem.kind == Kind::Mean => message!("chain-measured-mean", subject = subject),
            None => message!("chain-measured-quantile", level = confidence(delta)),
        }
    }
}
