//! What a theorem is made of.

use super::assumption::{Assumption, CONVEX, CONVEX_AND_UNBIASED, DECLARED, UNBIASED};
use super::{At, Line, Quantity, Setting, Symbol};
use crate::method::{Method, Step};
use crate::text::{Message, text};
use serde::Serialize;

pub struct Theorem {
    pub id: &'static str,
    /// This, `credit` and `remark` are ids in the catalogue.
    pub(super) name: &'static str,
    pub(super) credit: &'static str,
    pub(super) remark: Option<&'static str>,
    pub kind: Kind,
    pub quantity: Quantity,
    /// Whether it bounds the quantity's absolute value.
    pub two_sided: bool,
    /// Whether it is an equality.
    pub exact: bool,
    /// Whether it cannot fail at all, rather than with probability δ.
    pub sure: bool,
    pub prominence: Prominence,
    /// Whether it is about this method's output.
    pub about: fn(&Method) -> bool,
    /// All theorems need unbiased gradients, and most a convex function. `needs` lists the rest.
    pub needs_convexity: bool,
    pub needs: &'static [&'static Assumption],
    /// The bound is their sum, so a card shows the very formula that is drawn.
    pub terms: &'static [Term],
    pub recursion: Option<StartRecursion>,
    /// TeX that defines the terms' abbreviations.
    pub definitions: &'static [&'static str],
    pub symbols: &'static [Symbol],
    /// The lines of its proof that are measured, from the runs up to the bound. It may have none.
    pub chain: &'static [Line],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Bounds the expectation at every t.
    Mean,
    /// Holds with probability 1 − δ at each t separately.
    Point,
    /// Holds with probability 1 − δ at all t together.
    Path,
    /// The expectation is at least this, at every t.
    Lower,
    /// The expectation divided by this tends to 1. It is not a bound.
    Limit,
}

impl Kind {
    /// Whether it is tested by counting the seeds above it. The other kinds are compared with the mean.
    pub fn counts_seeds(self) -> bool {
        matches!(self, Self::Point | Self::Path)
    }
}

/// When a theorem is shown without being asked for.
#[derive(Clone, Copy)]
pub enum Prominence {
    /// Even when withheld, to say why.
    Always,
    /// A result for a special case, such as one shape of step sizes. In that case it is shown even when withheld.
    InCase(fn(&Setting) -> bool),
    /// The same for a result that holds more widely, but is shown only in this case.
    OnlyInCase(fn(&Setting) -> bool),
    /// The same for a result about one problem. Elsewhere it is not even listed among the withheld ones.
    OfferedInCase(fn(&Setting) -> bool),
    OnRequest,
}

pub struct Term {
    pub tex: &'static str,
    pub(super) role: Option<&'static str>,
    pub value: fn(&At) -> f64,
}

impl Term {
    /// Where the term comes from, in a word or two. Empty if it needs no label.
    pub fn role(&self) -> String {
        self.role.map(|id| text!(id)).unwrap_or_default()
    }
}

/// A part of a bound that is defined step by step.
pub trait Recursion: dyn_clone::DynClone {
    fn step(&mut self, step: &Step);
    fn value(&self) -> f64;
}

pub type StartRecursion = fn(&Setting) -> Box<dyn Recursion>;

dyn_clone::clone_trait_object!(Recursion);

impl Theorem {
    /// The values that most theorems share.
    pub(super) const USUAL: Self = Self {
        id: "",
        name: "",
        credit: "",
        kind: Kind::Mean,
        quantity: Quantity::Gap,
        two_sided: false,
        exact: false,
        sure: false,
        prominence: Prominence::Always,
        about: |_| true,
        needs_convexity: true,
        needs: &[],
        terms: &[],
        recursion: None,
        definitions: &[],
        symbols: &[],
        chain: &[],
        remark: None,
    };

    /// A few words for a card or a curve.
    pub fn name(&self) -> String {
        text!(self.name)
    }

    pub fn credit(&self) -> String {
        text!(self.credit)
    }

    /// Empty if it has none.
    pub fn remark(&self) -> String {
        self.remark.map(|id| text!(id)).unwrap_or_default()
    }

    /// Its assumptions, leaving out those that do not arise in this setting.
    pub fn assumptions<'a>(
        &self,
        setting: &'a Setting,
    ) -> impl Iterator<Item = &'static Assumption> + use<'a> {
        // If no theorem applies, the constants mean nothing, so the other assumptions cannot be checked.
        let (first, is_hopeless) = if self.needs_convexity {
            (&CONVEX_AND_UNBIASED, setting.why_no_theorem_applies().is_some())
        } else {
            (&UNBIASED, setting.why_biased.is_some())
        };
        let needs = if is_hopeless { &[] } else { self.needs };
        [first, &DECLARED]
            .into_iter()
            .chain(needs.iter().copied())
            .filter(|assumption| (assumption.arises)(setting))
    }

    /// The same with the first split in two, since different lines of a proof use its halves.
    pub fn assumptions_of_proof(&self, setting: &Setting) -> impl Iterator<Item = &'static Assumption> {
        self.needs_convexity
            .then_some(&CONVEX)
            .into_iter()
            .chain([&UNBIASED])
            .chain(self.assumptions(setting).skip(1))
    }

    /// Whether the page lists it among the theorems that can be shown.
    pub fn is_offered(&self, setting: &Setting) -> bool {
        !matches!(self.prominence, Prominence::OfferedInCase(arises) if !arises(setting))
    }

    /// Whether it says that the quantity is at most its value.
    pub fn is_upper_bound(&self) -> bool {
        !self.exact && !matches!(self.kind, Kind::Lower | Kind::Limit)
    }

    pub fn holds(&self, setting: &Setting) -> bool {
        self.assumptions(setting).all(|assumption| (assumption.holds)(setting))
    }

    /// One for each assumption that fails.
    pub fn reasons(&self, setting: &Setting) -> impl Iterator<Item = Message> {
        let broken = self.assumptions(setting).filter(|assumption| !(assumption.holds)(setting));
        broken.map(|assumption| (assumption.reason)(setting))
    }

    /// Why it is withheld, if it is.
    pub fn objection(&self, setting: &Setting) -> Option<String> {
        let mut reasons: Vec<_> = self.reasons(setting).map(|reason| reason.to_string()).collect();
        reasons.dedup();
        (!reasons.is_empty()).then(|| reasons.join(" "))
    }

    /// The bound after `at.t` gradient calls. Overflow makes it infinite, never NaN.
    pub fn value(&self, at: &At) -> f64 {
        let value: f64 = self.terms.iter().map(|term| (term.value)(at)).sum();
        if value.is_nan() { f64::INFINITY } else { value }
    }

    /// An infinite bound is true, but an infinite exact value only says that it could not be computed.
    pub fn known(&self, value: f64) -> Option<f64> {
        (value.is_finite() || !self.exact).then_some(value)
    }

    /// The values of the quantity that keep to a bound of this size. Rounding is no violation.
    pub fn allowed_range(&self, bound: f64) -> [f64; 2] {
        let high = bound * (1.0 + 1e-12);
        [if self.two_sided { -high } else { f64::NEG_INFINITY }, high]
    }
}
