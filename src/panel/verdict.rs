//! What the runs say about a bound: a card's state, in a few words and in full sentences.

use super::{Caption, Context};
use crate::ensemble::{BoundRow, Quantity, Summary};
use crate::experiment::PreparedMethod;

use crate::text::{Message, number, percent, rounded, text};
use crate::theory::{Kind, Theorem, coin};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum CardState {
    /// Nothing has been measured that could test it.
    Waiting,
    Holds,
    /// It is above the largest value that the domain allows, so it is true and says nothing.
    Empty,
    /// The sample is above it, as chance sometimes allows.
    Above,
    /// The sample is below a lower bound, as chance sometimes allows.
    Below,
    /// It is a limit, which no run can keep to or break.
    Limit,
    Withheld,
}

pub(super) struct Verdict {
    pub state: CardState,
    pub summary: String,
    pub sentences: String,
}

impl Verdict {
    pub fn waiting(summary: String, sentences: String) -> Self {
        Self { state: CardState::Waiting, summary, sentences }
    }

    /// The summary names only the first reason. Each has a `short` form in the catalogue, and all refuted claims share one.
    pub fn withheld(first: &Message, sentences: String) -> Self {
        let is_refutation = !first.id.starts_with("reason-");
        let reason =
            if is_refutation { text!("summary-refuted") } else { text!(format!("{}.short", first.id)) };
        let summary = text!("summary-withheld", reason = reason);
        Self { state: CardState::Withheld, summary, sentences }
    }

    /// The runs can neither support the theorem nor speak against it.
    fn untested(theorem: &Theorem, bound: f64, summary: String, reason: String) -> Self {
        let id = match theorem.kind {
            Kind::Lower => "card-lower-is",
            Kind::Limit => "card-limit-is",
            _ if theorem.exact => "card-exact-is",
            _ => "card-bound-is",
        };
        Self::waiting(summary, format!("{} {reason}", text!(id, value = number(bound))))
    }

    fn tested(holds: bool, summary: String, sentences: String) -> Self {
        Self { state: if holds { CardState::Holds } else { CardState::Above }, summary, sentences }
    }

    /// `is_reliable` speaks of the mean's standard error. `subject` selects the summary's name for the quantity.
    pub fn on_mean(
        bound: f64,
        exact: bool,
        resolution: f64,
        summary: &Summary,
        is_reliable: bool,
        subject: &str,
    ) -> Self {
        let (&Summary { mean, stderr, .. }, measured) = (summary, estimate(summary, is_reliable));
        let within_chance =
            mean.is_finite() && (mean - bound).abs() <= 3.0 * stderr + 1e-9 * bound + resolution;
        let (holds, summary, id) = match bound / mean {
            _ if exact && (within_chance || mean == bound) => (true, "summary-matches", "card-mean-exact"),
            _ if exact => (false, "summary-differs", "card-mean-exact"),
            1.05..1e15 => (true, "summary-ratio", "card-mean-ratio"),
            _ if mean <= bound => (true, "summary-below", "card-mean-below"),
            _ if within_chance => (true, "summary-meets", "card-mean-meets"),
            _ => (false, "summary-above", "card-mean-above"),
        };
        let ratio = number(rounded(bound / mean, 2));
        Self::tested(
            holds,
            text!(summary, ratio = &*ratio, subject = subject),
            text!(id, mean = measured, bound = number(bound), ratio = ratio),
        )
    }

    /// `error` is the largest standard error that a mean at the bound can have. The sample's own is no
    /// guide: it is 0 when no seed meets the rare event that makes the mean.
    fn on_lower_bound(bound: f64, summary: &Summary, error: f64) -> Self {
        let (state, short, id) = match summary.mean / bound {
            1.05..1e15 => (CardState::Holds, "summary-lower-ratio", "card-lower-ratio"),
            1e15.. => (CardState::Holds, "summary-lower-far", "card-lower-far"),
            _ if summary.mean >= bound - 3.0 * error => {
                (CardState::Holds, "summary-meets", "card-lower-meets")
            }
            _ => (CardState::Below, "summary-lower-below", "card-lower-below"),
        };
        let ratio = number(rounded(summary.mean / bound, 2));
        let sentences = text!(id, mean = estimate(summary, true), bound = number(bound), ratio = &*ratio);
        Self { state, summary: text!(short, ratio = ratio), sentences }
    }

    fn on_limit(limit: f64, summary: &Summary, is_reliable: bool) -> Self {
        let (mean, ratio) = (estimate(summary, is_reliable), number(rounded(summary.mean / limit, 2)));
        let sentences = text!("card-limit", mean = mean, limit = number(limit), ratio = &*ratio);
        Self { state: CardState::Limit, summary: text!("summary-limit", ratio = ratio), sentences }
    }
}

/// A mean with its standard error.
fn estimate(&Summary { mean, stderr, .. }: &Summary, is_reliable: bool) -> String {
    if stderr == 0.0 || stderr.is_infinite() {
        return number(mean);
    }
    let id = if is_reliable { "card-estimate" } else { "card-unreliable" };
    text!(id, mean = number(mean), error = number(rounded(stderr, 1)))
}

impl Context {
    pub(super) fn verdict(&self, theorem: &'static Theorem) -> Verdict {
        let setting = &self.focus().setting;
        if let Some((first, all)) = theorem.reasons(setting).next().zip(theorem.objection(setting)) {
            return Verdict::withheld(&first, all);
        }
        let evidence =
            self.focus().position_of(theorem).zip(self.run().present()).and_then(|(place, row)| {
                let row = &row.methods[self.focus_index()];
                Some((&row.bounds[place], row.summary(theorem.quantity)?))
            });
        let Some((bound, summary)) = evidence else {
            return Verdict::waiting(text!("summary-no-step"), text!("card-take-a-step"));
        };
        if theorem.known(bound.value).is_none() {
            return Verdict::waiting(text!("summary-unknown"), text!("card-exact-unknown"));
        }
        if let Some(step) = self.run().ensemble().digits_lost_at(self.focus_index()) {
            let reason = text!("card-digits-lost", step = step);
            return Verdict::untested(theorem, bound.value, text!("summary-digits-lost"), reason);
        }
        self.verdict_if_empty(theorem, bound.value).unwrap_or_else(|| match theorem.kind {
            Kind::Mean | Kind::Lower | Kind::Limit => self.verdict_on_mean(theorem, bound.value, summary),
            Kind::Point | Kind::Path => self.verdict_on_seeds(theorem, bound),
        })
    }

    fn verdict_if_empty(&self, theorem: &'static Theorem, bound: f64) -> Option<Verdict> {
        let largest =
            self.ceiling(theorem.quantity).filter(|&largest| bound > largest && theorem.is_upper_bound())?;
        let fact = text!(
            "card-empty",
            subject = subject(theorem.quantity),
            bound = number(bound),
            largest = number(largest)
        );
        let sentences = Caption::of([Some(fact), self.outlook_of_empty(theorem, largest)]).text;
        Some(Verdict { state: CardState::Empty, summary: text!("summary-empty"), sentences })
    }

    fn verdict_on_seeds(&self, theorem: &Theorem, bound: &BoundRow) -> Verdict {
        let (delta, seeds) = (self.experiment.scenario.delta, self.run().ensemble().seeds());
        let (now, side) = (bound.exceeded.unwrap_or(0), if theorem.two_sided { "outside" } else { "above" });
        let crossed =
            bound.crossed.filter(|_| self.measures[self.focus_index()].counts_crossings(theorem.quantity));
        let judged = crossed.filter(|_| theorem.kind == Kind::Path);
        let allowed = if theorem.sure { text!("card-allows-none") } else { percent(delta) };
        let (summary, first) = match judged {
            Some(ever) => (
                text!("summary-ever", ever = ever, seeds = seeds),
                text!("card-ever", ever = ever, seeds = seeds, allowed = allowed, now = now, side = side),
            ),
            None => (
                text!("summary-now", now = now, seeds = seeds, side = side),
                text!("card-now", seeds = seeds, allowed = allowed, now = now, side = side),
            ),
        };
        let mut sentences = vec![first];
        if judged.is_none() {
            sentences.extend(crossed.map(|ever| text!("card-crossed", ever = ever)));
            let chance = |stake: f64| coin::tail(self.run().t(), (bound.value / stake).floor() + 1.0);
            sentences.extend(
                coin::stake(&self.focus().setting)
                    .map(|stake| text!("card-chance", chance = percent(chance(stake)))),
            );
        }
        let limit = if theorem.sure { 0.0 } else { delta * seeds as f64 };
        let holds = f64::from(judged.unwrap_or(now)) <= limit;
        if !self.experiment.has_spread(self.focus_index()) {
            let summary = text!(if holds { "summary-run-holds" } else { "summary-run-fails" });
            let sentences = text!("card-one-run", bound = number(bound.value), verdict = &*summary);
            return Verdict::tested(holds, summary, sentences);
        }
        Verdict::tested(holds, summary, sentences.join(" "))
    }

    fn verdict_on_mean(&self, theorem: &Theorem, bound: f64, summary: &Summary) -> Verdict {
        /// With fewer seeds, the standard error is too uncertain to say that a mean is off.
        const ENOUGH_SEEDS: usize = 30;
        let PreparedMethod { method, setting, .. } = self.focus();
        let (is_reliable, resolution) =
            (setting.noise.has_fourth_moment(), self.resolution(theorem.quantity));
        let seeds = self.run().ensemble().seeds();
        let verdict = match theorem.kind {
            Kind::Lower => {
                // A number between 0 and the ceiling has a variance of at most the ceiling times its mean.
                let variance = self.ceiling(theorem.quantity).unwrap_or(0.0) * bound;
                Verdict::on_lower_bound(bound, summary, (variance / seeds as f64).sqrt().max(summary.stderr))
            }
            Kind::Limit => Verdict::on_limit(bound, summary, is_reliable),
            _ => Verdict::on_mean(
                bound,
                theorem.exact,
                resolution,
                summary,
                is_reliable,
                subject(theorem.quantity),
            ),
        };
        let are_too_few = seeds == 1 || (seeds < ENOUGH_SEEDS && verdict.state == CardState::Above);
        if are_too_few && !method.is_deterministic(&self.focus().problem) {
            let reason = text!("card-few-seeds", seeds = seeds);
            return Verdict::untested(theorem, bound, text!("summary-few-seeds"), reason);
        }
        verdict
    }
}

/// The key that selects a quantity's name in the catalogue.
pub(super) fn subject(quantity: Quantity) -> &'static str {
    Quantity::NAMES[quantity as usize]
}
