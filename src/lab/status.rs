//! The words and numbers that the page shows around its pictures.

use super::Lab;
use crate::ensemble::{Quantity, Row};
use crate::method::{FormulaSchedule, Power};
use crate::panel::{Caption, Card, Context, Look, ProofStatus, View};
use crate::theory;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The step that the seeds on show have reached.
    pub t: u32,
    /// How many they are, in a preview.
    pub preview: Option<u32>,
    pub view: View,
    pub quantity: Quantity,
    pub methods: Vec<MethodStatus>,
    /// The names of the pinned bands.
    pub pins: Vec<String>,
    pub cards: Vec<Card>,
    /// The other theorems about the method in focus that this panel can show.
    pub offers: Vec<Offer>,
    pub caption: Caption,
    pub proof: Option<ProofStatus>,
    /// The problem's strong convexity.
    pub lambda: f64,
    /// The seed with the largest value of the quantity.
    pub worst_seed: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MethodStatus {
    #[serde(flatten)]
    pub legend: Legend,
    /// Its median gap at the step on show. None at step 0, and once it has diverged.
    pub gap: Option<f64>,
    /// Its step sizes, with any named rule worked out.
    pub power: Option<Power>,
    /// Points (k, η) that draw its step sizes, if they are typed as a formula.
    pub step_outline: Option<Vec<[f64; 2]>>,
    /// The same for its relaxation.
    pub relaxation_outline: Option<Vec<[f64; 2]>>,
    /// What one step counts on the time axis.
    pub time_per_step: f64,
    /// Seeds that met a point where the formula is undefined.
    pub undefined: u32,
    pub diverged: u32,
    pub diverged_at: Option<u32>,
    pub digits_lost_at: Option<u32>,
    /// Its median gap, once that has grown beyond all reason without yet overflowing.
    pub blown_up: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub id: &'static str,
    pub name: String,
    pub quantity: Quantity,
    pub holds: bool,
}

/// How a method is named and drawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Legend {
    pub name: String,
    pub color: String,
    /// Its marker's corners.
    pub marker: Vec<[f64; 2]>,
}

impl From<Look> for Legend {
    fn from(Look { name, color, marker }: Look) -> Self {
        Self { name, color: color.css(), marker: marker.outline().into_iter().map(Into::into).collect() }
    }
}

impl Lab {
    fn proof_status(&self) -> Option<ProofStatus> {
        match &self.proof {
            Some(proof) => Some(proof.status(&self.context)),
            None => ProofStatus::of_card(&*self.panel, self.context.view.proof?.theorem),
        }
    }

    pub fn status(&self) -> Status {
        let (context, subject) = (&self.context, self.subject());
        let ensemble = context.run().ensemble();
        let method = |(index, look): (usize, Look)| MethodStatus {
            legend: look.into(),
            gap: median_gap(context, index),
            power: context.experiment.methods[index].method.power(),
            step_outline: context.experiment.methods[index]
                .method
                .schedule
                .formula()
                .map(FormulaSchedule::outline),
            relaxation_outline: context.experiment.methods[index]
                .method
                .relaxation
                .formula()
                .map(FormulaSchedule::outline),
            diverged: ensemble.diverged_at(index).map_or(0, |_| ensemble.diverged(index)),
            diverged_at: ensemble.diverged_at(index),
            digits_lost_at: ensemble.digits_lost_at(index),
            blown_up: blown_up(context, index),
            time_per_step: context.time_per_step(index),
            undefined: ensemble.undefined(index),
        };
        let sample = subject.context.sample();
        let preview = [self, subject]
            .into_iter()
            .chain(self.second_lab())
            .find_map(|lab| lab.context.runs.preview.as_ref());
        Status {
            t: ensemble.t(),
            preview: preview.map(|run| run.ensemble().seeds() as u32),
            view: context.view.clone(),
            quantity: subject.context.quantity,
            methods: context.looks().into_iter().enumerate().map(method).collect(),
            pins: context.pin_names(),
            cards: subject.panel.cards(&subject.context),
            offers: offers(&subject.context),
            caption: subject.panel.caption(&subject.context),
            proof: subject.proof_status(),
            lambda: context.focus().setting.sharp.lambda,
            worst_seed: (1..sample.len())
                .fold(0, |worst, seed| if sample[seed] > sample[worst] { seed } else { worst })
                as u32,
        }
    }
}

pub(super) fn median_gap(context: &Context, method: usize) -> Option<f64> {
    let row = &context.run().present()?.methods[method];
    Some(row.summary(Quantity::Gap)?.q50).filter(|gap| gap.is_finite() && !row.digits_lost)
}

fn blown_up(context: &Context, method: usize) -> Option<f64> {
    let median = |row: &Row| row.methods[method].summary(Quantity::Gap).map(|gap| gap.q50);
    let early = context.run().records().take(2).filter_map(median).fold(0.0, f64::max);
    median(context.run().present()?).filter(|&now| {
        early > 0.0 && now > 1e9 * early && context.run().ensemble().diverged_at(method).is_none()
    })
}

fn offers(context: &Context) -> Vec<Offer> {
    let focus = context.focus();
    let fits = |quantity| quantity == context.quantity || context.view.panel.quantities.contains(&quantity);
    theory::about(&focus.method)
        .filter(|theorem| fits(theorem.quantity) && !context.has_card(theorem.id))
        .filter(|theorem| theorem.is_offered(&focus.setting) && context.view.panel.may_show(theorem))
        .map(|theorem| Offer {
            id: theorem.id,
            name: theorem.name(),
            quantity: theorem.quantity,
            holds: theorem.holds(&focus.setting),
        })
        .collect()
}
