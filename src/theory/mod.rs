//! The theorems. They read the scenario and never the runs.
//!
//! Notation: t counts gradient calls, ℓ = ln(1/δ), and the constants are those of
//! [`Constants`](crate::problem::Constants). docs/theory.md has each statement with its proof.

mod assumption;
pub mod averaging;
mod chain;
pub mod coin;
pub mod epoch;
mod fast_rates;
mod last_iterate;
mod learning;
pub mod martingale;
pub mod proximal;
mod quantity;
pub mod rate;
mod remedy;
mod setting;
mod smooth;
mod strongly_convex;
mod symbol;
mod theorem;
mod walk;

pub use assumption::Assumption;
pub use chain::{Deviation, Lambda, LastReason, Line};
pub use quantity::Quantity;
pub use remedy::Remedy;
pub use setting::{At, Setting};
pub use symbol::Symbol;
pub use theorem::{Kind, Prominence, Recursion, Term, Theorem};
pub use walk::BoundWalk;

use crate::method::{Method, Oracle};

const FAMILIES: &[&[Theorem]] = &[
    averaging::THEOREMS,
    last_iterate::THEOREMS,
    strongly_convex::THEOREMS,
    fast_rates::THEOREMS,
    epoch::THEOREMS,
    proximal::THEOREMS,
    smooth::THEOREMS,
    learning::THEOREMS,
    martingale::THEOREMS,
    coin::THEOREMS,
];

pub fn all() -> impl Iterator<Item = &'static Theorem> {
    FAMILIES.iter().copied().flatten().chain(learning::ZERO_ORDER)
}

pub fn find(id: &str) -> Option<&'static Theorem> {
    all().find(|theorem| theorem.id == id)
}

/// The theorems about this method's output, whether or not their assumptions hold.
pub fn about(method: &Method) -> impl Iterator<Item = &'static Theorem> {
    let families: &[&[Theorem]] = match method.oracle {
        // Every proof here takes a step along g itself, so none covers momentum, adaptive steps or a typed rule.
        _ if !method.steps_along_gradient() => &[],
        Oracle::Values { .. } => &[learning::ZERO_ORDER],
        Oracle::Gradient | Oracle::Dropout { .. } => FAMILIES,
    };
    families.iter().copied().flatten().filter(|theorem| (theorem.about)(method))
}

/// The theorems on this quantity that hold and matter most here.
pub fn featured(setting: &Setting, quantity: Quantity) -> Vec<&'static Theorem> {
    let candidates = about(&setting.method).filter(|theorem| match theorem.prominence {
        _ if theorem.quantity != quantity => false,
        Prominence::Always => true,
        Prominence::InCase(_) => theorem.holds(setting),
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
        Prominence::InCase(arises) | Prominence::OnlyInCase(arises) => {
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
