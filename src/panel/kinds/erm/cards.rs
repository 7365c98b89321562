//! What theory says about ERM, as cards.

use crate::erm::{Curve, Size};
use crate::panel::card::{CardSymbol, CardTerm};
use crate::panel::verdict::Verdict;
use crate::panel::{Card, Context};
use crate::text::{confidence, number, text};
use crate::theory::Kind;

pub(super) fn card(context: &Context, slot: usize, curve: &Curve, last: Option<&Size>) -> Card {
    let value = last.and_then(|size| curve.at(size.n));
    let level = confidence(context.experiment.scenario.delta);
    let Verdict { state, summary, sentences } = match (curve.withheld(), last.zip(value)) {
        (Some(reason), _) => Verdict::withheld(reason, reason.to_string()),
        (None, None) => Verdict::waiting(text!("erm-drawing"), text!("erm-drawing")),
        (None, Some((size, value))) if curve.kind == Kind::Mean => {
            Verdict::on_mean(value, curve.exact, 0.0, &size.erm, true, "excess")
        }
        (None, Some((size, value))) => {
            let (measured, exact) = (number(size.erm.upper), number(value));
            Verdict::waiting(
                text!("summary-quantile", measured = &*measured, exact = &*exact),
                text!("erm-quantile", sets = size.data_sets, measured = measured, exact = exact),
            )
        }
    };
    let meaning = match curve.kind {
        Kind::Mean if curve.exact => "meaning-erm-exact",
        Kind::Mean => "meaning-erm-mean",
        _ => "meaning-erm-quantile",
    };
    let stroke = context.bound_stroke(slot);
    let claim = if curve.kind == Kind::Mean { "erm-claim-mean" } else { "erm-claim-quantile" };
    let symbol = |&(name, value): &(&'static str, f64)| CardSymbol {
        name,
        meaning: String::new(),
        value: number(value),
    };
    Card {
        id: curve.id,
        name: curve.name(),
        credit: curve.credit(),
        color: stroke.color.css(),
        dash: stroke.dash.pattern(),
        meaning: text!(meaning, level = &*level),
        claim: text!(claim, level = level, relation = if curve.exact { "=" } else { "≤" }),
        terms: vec![CardTerm {
            tex: curve.tex,
            role: String::new(),
            value: value.map_or(String::new(), number),
        }],
        definitions: &[],
        symbols: curve
            .symbols
            .iter()
            .copied()
            .chain(last.map(|size| ("n", size.n.into())))
            .map(|pair| symbol(&pair))
            .collect(),
        assumptions: Vec::new(),
        remark: String::new(),
        state,
        verdict: sentences,
        summary,
        remedy: None,
        can_hide: false,
    }
}
