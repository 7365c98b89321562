//! A theorem as a card: its formula with today's numbers, its assumptions and a verdict.

use super::verdict::{Verdict, subject};
use super::{CardState, Change, Context};
use crate::chart::Stroke;
use crate::ensemble::Quantity;
use crate::method::Schedule;
use crate::text::{confidence, number, text};
use crate::theory::{At, Kind, Setting, Theorem};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub id: &'static str,
    pub name: String,
    pub credit: String,
    pub color: String,
    pub dash: &'static [f64],
    /// What is bounded, and how surely.
    pub claim: String,
    /// What this kind of bound promises, for a newcomer.
    pub meaning: String,
    pub terms: Vec<CardTerm>,
    pub definitions: &'static [&'static str],
    pub symbols: Vec<CardSymbol>,
    pub assumptions: Vec<(String, bool)>,
    pub remark: String,
    pub state: CardState,
    /// The verdict, or why the bound is withheld.
    pub verdict: String,
    /// The same in a few words.
    pub summary: String,
    /// A change that would restore a withheld bound, with its label.
    pub remedy: Option<(String, Change)>,
    pub can_hide: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardTerm {
    pub tex: &'static str,
    pub role: String,
    pub value: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardSymbol {
    pub name: &'static str,
    pub meaning: String,
    pub value: String,
}

impl Context {
    pub(super) fn cards(&self) -> Vec<Card> {
        let undrawn = self.undrawn.iter().map(|theorem| (theorem, self.usual_stroke(theorem)));
        let theorems = self.shown.iter().zip(self.bound_strokes()).chain(undrawn);
        theorems.map(|(theorem, stroke)| self.card(theorem, stroke)).collect()
    }

    fn card(&self, theorem: &'static Theorem, stroke: Stroke) -> Card {
        let setting = &self.focus().setting;
        let place = self.focus().position_of(theorem).filter(|_| self.run().present().is_some());
        let at = place.map(|place| self.run().ensemble().bound_inputs(self.focus_index(), place));
        let today = |value: fn(&At) -> f64| {
            let known = at.as_ref().map(value).and_then(|value| theorem.known(value));
            known.map_or(String::new(), number)
        };
        let Verdict { state, summary, sentences } = self.verdict(theorem);
        let symbols = theorem.symbols.iter().filter(|_| at.is_some());
        Card {
            id: theorem.id,
            name: theorem.name(),
            credit: theorem.credit(),
            color: stroke.color.css(),
            dash: stroke.dash.pattern(),
            claim: claim(theorem, setting.delta),
            meaning: meaning(theorem, setting.delta),
            terms: theorem
                .terms
                .iter()
                .map(|term| CardTerm { tex: term.tex, role: term.role(), value: today(term.value) })
                .collect(),
            definitions: theorem.definitions,
            symbols: symbols
                .map(|symbol| CardSymbol {
                    name: symbol.name,
                    meaning: symbol.meaning(),
                    value: today(symbol.value),
                })
                .collect(),
            assumptions: assumptions(theorem, setting),
            remark: theorem.remark(),
            state,
            verdict: sentences,
            summary,
            remedy: self
                .remedies
                .get(theorem.id)
                .cloned()
                .flatten()
                .map(|(remedy, change)| (remedy.label(), change)),
            can_hide: !self.proves(theorem.id) && self.view.panel.theorems.is_empty(),
        }
    }
}

/// A coin has no objective or domain to speak of.
pub(super) fn is_about_tosses(theorem: &Theorem, setting: &Setting) -> bool {
    let tosses = setting.method.schedule == Schedule::Still && setting.sharp.g.is_finite();
    tosses && theorem.quantity == Quantity::Martingale && theorem.holds(setting)
}

fn assumptions(theorem: &Theorem, setting: &Setting) -> Vec<(String, bool)> {
    // This is what the assumptions about the objective and the domain come to for a coin.
    if is_about_tosses(theorem, setting) {
        return vec![(text!("card-fair-bets"), true), (text!("card-bounded-stakes"), true)];
    }
    theorem.assumptions(setting).map(|assumption| (assumption.claim(), (assumption.holds)(setting))).collect()
}

fn claim(theorem: &Theorem, delta: f64) -> String {
    let subject = match theorem.quantity {
        Quantity::Gap => text!("tail-gap"),
        Quantity::Distance2 => text!("card-distance"),
        Quantity::Martingale if theorem.two_sided => "|Sₜ|".into(),
        Quantity::Martingale => "Sₜ".into(),
        Quantity::Compensated => crate::text::renamed("Sₜ − λQₜ/2"),
        Quantity::TrainingRisk => text!("risk-training"),
        Quantity::TestRisk => text!("risk-test"),
        Quantity::Stationarity => text!("card-stationarity"),
    };
    let id = match theorem.kind {
        Kind::Mean if theorem.exact => "card-claim-exact",
        Kind::Mean => "card-claim-mean",
        Kind::Lower => "card-claim-lower",
        Kind::Limit => "card-claim-limit",
        _ if theorem.sure => "card-claim-sure",
        Kind::Point => "card-claim-point",
        Kind::Path => "card-claim-path",
    };
    text!(id, subject = subject, level = confidence(delta))
}

/// What it promises, and then what its tail inequality uses.
fn meaning(theorem: &Theorem, delta: f64) -> String {
    let id = match theorem.kind {
        Kind::Mean if theorem.exact => "meaning-exact",
        Kind::Mean => "meaning-mean",
        Kind::Lower => "meaning-lower",
        Kind::Limit => "meaning-limit",
        _ if theorem.sure => "meaning-sure",
        Kind::Point => "meaning-point",
        Kind::Path => "meaning-path",
    };
    let name = text!(
        "meaning-subject",
        subject = subject(theorem.quantity),
        sides = if theorem.two_sided { "both" } else { "upper" }
    );
    let promise = text!(id, subject = name, level = confidence(delta));
    let inequality = match theorem.id.rsplit('-').next() {
        Some("azuma") => "meaning-azuma",
        Some("bernstein") => "meaning-bernstein",
        Some("gauss") => "meaning-gauss",
        Some("hp" | "peeling" | "bound") => "meaning-freedman",
        _ => return promise,
    };
    format!("{promise} {}", text!(inequality))
}
