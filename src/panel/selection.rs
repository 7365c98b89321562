//! Which theorems get a card. It depends only on the scenario and the view, never on what was shown before.

use super::View;
use crate::experiment::PreparedMethod;
use crate::theory::{self, Quantity, Setting, Theorem};

/// The theorems on `plotted` that hold and are drawn, and those on `explained` that are withheld.
pub(super) fn shown_theorems(
    view: &View,
    setting: &Setting,
    plotted: Quantity,
    explained: &[Quantity],
) -> Vec<&'static Theorem> {
    if !view.panel.theorems.is_empty() {
        return theory::about(&setting.method).filter(|theorem| view.panel.may_show(theorem)).collect();
    }
    let (featured, missed) = (theory::featured(setting, plotted), theory::missed(setting, explained));
    let is_shown = |theorem: &&Theorem| {
        let is_among = |list: &[&Theorem]| list.iter().any(|other| other.id == theorem.id);
        let by_default = (is_among(&featured) || is_among(&missed)) && !view.removed.contains(&theorem.id);
        let fits =
            theorem.quantity == plotted || (explained.contains(&theorem.quantity) && !theorem.holds(setting));
        fits && (by_default || view.added.contains(&theorem.id))
    };
    theory::about(&setting.method).filter(is_shown).collect()
}

/// The theorem whose proof is open, if it is about the method in focus and no coin stands in for that.
pub(super) fn proved_theorem(view: &View, focus: &PreparedMethod) -> Option<&'static Theorem> {
    let id = view.proof.filter(|_| view.coin_on_show().is_none())?.theorem;
    theory::about(&focus.method).find(|theorem| theorem.id == id)
}
