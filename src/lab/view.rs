//! What the page is looking at. It decides what is measured, and never changes a number.

use crate::Result;
use crate::ensemble::Quantity;
use crate::scenario::field::{ANY, Field, Object};
use crate::scenario::limits;
use crate::theory;
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub panel: Panel,
    /// The method that gets the cloud, the bands and the bounds.
    pub focus: u32,
    /// The seed whose path is drawn. Left out, it is the first, and no chart singles it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    /// What the convergence and tail panels show. Left out, it suits the method in focus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quantity: Option<Quantity>,
    /// Theorems to show besides the featured ones.
    pub added: Vec<&'static str>,
    /// Featured theorems to leave out.
    pub removed: Vec<&'static str>,
    pub guides: bool,
    /// The coin that stands in for the run in the martingale and tail panels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coin: Option<Coin>,
    pub sweep: SweepKind,
    pub study: Study,
    /// Whether time is counted in gradients used, so that a large batch pays its price.
    pub by_gradients: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slice: Option<Slice>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    #[default]
    Convergence,
    OneStep,
    Proof,
    Martingale,
    Tail,
    Peeling,
    Sweep,
    Steps,
    Slice,
    Data,
    Risk,
    Erm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Coin {
    Fair,
    Jackpot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SweepKind {
    #[default]
    Size,
    Map,
    Horizon,
}

/// The distribution that the ERM panel draws its data sets from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Study {
    /// The scenario's, where it has one.
    #[default]
    Own,
    Linear,
    StronglyConvex,
    Power,
    Optimism,
    Realizable,
}

/// A line on the landscape, and the share of the way along it at which the tangent touches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slice {
    pub from: [f64; 2],
    pub to: [f64; 2],
    pub touch: f64,
}

const PANELS: &[(&str, Panel)] = &[
    ("convergence", Panel::Convergence),
    ("one-step", Panel::OneStep),
    ("proof", Panel::Proof),
    ("martingale", Panel::Martingale),
    ("tail", Panel::Tail),
    ("peeling", Panel::Peeling),
    ("sweep", Panel::Sweep),
    ("steps", Panel::Steps),
    ("slice", Panel::Slice),
    ("data", Panel::Data),
    ("risk", Panel::Risk),
    ("erm", Panel::Erm),
];

const STUDIES: &[(&str, Study)] = &[
    ("own", Study::Own),
    ("linear", Study::Linear),
    ("strongly-convex", Study::StronglyConvex),
    ("power", Study::Power),
    ("optimism", Study::Optimism),
    ("realizable", Study::Realizable),
];

impl View {
    pub fn from_value(value: &Value) -> Result<Self> {
        Field::root(value).object(Self::read).map_err(|error| error.inside("view"))
    }

    fn read(o: &mut Object) -> Result<Self> {
        let quantities = [
            ("gap", Quantity::Gap),
            ("distance2", Quantity::Distance2),
            ("martingale", Quantity::Martingale),
        ];
        let sweeps = [("size", SweepKind::Size), ("map", SweepKind::Map), ("horizon", SweepKind::Horizon)];
        let (seed, slice) = (o.field("seed"), o.field("slice"));
        Ok(Self {
            panel: o.field("panel").choice(PANELS)?.unwrap_or_default(),
            focus: o.field("focus").integer(0, 0..=limits::METHODS as u32 - 1)?,
            seed: seed.is_given().then(|| seed.integer(0, 0..=limits::SEEDS - 1)).transpose()?,
            quantity: o.field("quantity").choice(&quantities)?,
            added: read_theorems(&o.field("added"))?,
            removed: read_theorems(&o.field("removed"))?,
            guides: o.field("guides").flag(false)?,
            coin: o.field("coin").choice(&[("fair", Coin::Fair), ("jackpot", Coin::Jackpot)])?,
            sweep: o.field("sweep").choice(&sweeps)?.unwrap_or_default(),
            study: o.field("study").choice(STUDIES)?.unwrap_or_default(),
            by_gradients: o.field("byGradients").flag(false)?,
            slice: slice.is_given().then(|| slice.object(Slice::read)).transpose()?,
        })
    }
}

impl Slice {
    fn read(o: &mut Object) -> Result<Self> {
        Ok(Self {
            from: o.field("from").pair([0.0; 2], ANY)?,
            to: o.field("to").pair([1.0; 2], ANY)?,
            touch: o.field("touch").number(0.4, 0.0..=1.0)?,
        })
    }
}

fn read_theorems(field: &Field) -> Result<Vec<&'static str>> {
    let ids: Vec<_> = theory::all().map(|theorem| (theorem.id, theorem.id)).collect();
    let items = field.list(0..=ids.len(), "a list of theorem ids")?.unwrap_or_default();
    items.iter().filter_map(|item| item.choice(&ids).transpose()).collect()
}
