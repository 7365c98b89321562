//! The theorems. They read the scenario and never the runs.
//!
//! Notation: t counts gradient calls, ℓ = ln(1/δ), and the constants are those of
//! [`Constants`](crate::problem::Constants). docs/theory.md has each statement with its proof.

mod assumption;
mod chain;
mod quantity;
pub mod rate;
mod remedy;
mod setting;
mod symbol;
mod theorem;
mod walk;

pub use assumption::Assumption;
pub use chain::{Deviation, Lambda, LastReason, Line, OwnLine, Totals};
pub use quantity::Quantity;
pub use remedy::Remedy;
pub use setting::{At, Setting};
pub use symbol::Symbol;
pub use theorem::{Kind, Prominence, Recursion, Term, Theorem};
pub use walk::BoundWalk;

use crate::method::{Method, Oracle};

/// Declares each file as a module, and lists their `THEOREMS`.
macro_rules! families {
    ($list:ident: $($visibility:vis $file:ident,)*) => {
        $($visibility mod $file;)*
        const $list: &[&[Theorem]] = &[$($file::THEOREMS),*];
    };
}

// Their proofs take a step along an unbiased gradient, as it was sampled.
families! {
    FAMILIES:
    pub averaging,
    last_iterate,
    strongly_convex,
    fast_rates,
    pub epoch,
    pub proximal,
    smooth,
    stationary,
    pub limit,
    learning,
    pub martingale,
    pub coin,
}

// They are about other methods, which each theorem names in its `about`.
families! {
    OTHER_FAMILIES:
    zero_order,
    clipping,
    svrg,
}

// They are about what any method can do.
families! {
    GENERAL_FAMILIES:
    lower,
}

pub fn all() -> impl Iterator<Item = &'static Theorem> {
    FAMILIES.iter().chain(OTHER_FAMILIES).chain(GENERAL_FAMILIES).copied().flatten()
}

pub fn find(id: &str) -> Option<&'static Theorem> {
    all().find(|theorem| theorem.id == id)
}

/// A theorem's id. Under this name serde does not try to borrow it from what it reads.
pub type Id = &'static str;

/// For `#[serde(deserialize_with)]`.
pub fn read_id<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
    let id = <&str as serde::Deserialize>::deserialize(deserializer)?;
    find(id).map(|theorem| theorem.id).ok_or_else(|| serde::de::Error::custom(id))
}

/// The theorems about this method's output, whether or not their assumptions hold.
pub fn about(method: &Method) -> impl Iterator<Item = &'static Theorem> {
    let families: &[&[Theorem]] = match method.oracle {
        _ if !method.steps_along_gradient() => OTHER_FAMILIES,
        Oracle::Values { .. } => OTHER_FAMILIES,
        Oracle::Gradient | Oracle::Dropout { .. } => FAMILIES,
    };
    families.iter().chain(GENERAL_FAMILIES).copied().flatten().filter(|theorem| (theorem.about)(method))
}

/// The theorems on this quantity that hold and matter most here.
pub fn featured(setting: &Setting, quantity: Quantity) -> Vec<&'static Theorem> {
    let candidates = about(&setting.method).filter(|theorem| match theorem.prominence {
        _ if theorem.quantity != quantity => false,
        Prominence::Always => true,
        Prominence::InCase(_) | Prominence::OfferedInCase(_) => theorem.holds(setting),
        Prominence::OnlyInCase(arises) => arises(setting) && theorem.holds(setting),
        Prominence::OnRequest => false,
    });
    let mut chosen = at_most(3, candidates.collect());
    chosen.retain(|theorem| theorem.holds(setting));
    chosen
}

/// The theorems on these quantities that would be featured here, but are withheld.
pub fn missed(setting: &Setting, quantities: &[Quantity]) -> Vec<&'static Theorem> {
    let is_expected = |theorem: &Theorem| match theorem.prominence {
        Prominence::Always => true,
        // Where no theorem applies, more cards would only repeat the reason.
        Prominence::InCase(arises) | Prominence::OnlyInCase(arises) | Prominence::OfferedInCase(arises) => {
            arises(setting) && setting.why_no_theorem_applies().is_none()
        }
        Prominence::OnRequest => false,
    };
    let candidates = about(&setting.method).filter(|theorem| {
        quantities.contains(&theorem.quantity) && is_expected(theorem) && !theorem.holds(setting)
    });
    at_most(4, candidates.collect())
}

/// General theorems give way to those for a special case.
fn at_most(count: usize, mut theorems: Vec<&'static Theorem>) -> Vec<&'static Theorem> {
    while theorems.len() > count {
        let last_general =
            theorems.iter().rposition(|theorem| matches!(theorem.prominence, Prominence::Always));
        theorems.remove(last_general.unwrap_or(theorems.len() - 1));
    }
    theorems
}
