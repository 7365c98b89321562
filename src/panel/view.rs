//! What the page is looking at. It decides what is measured, and never changes a number.

use super::{Beside, PanelKind, Pin, kinds};
use crate::Result;
use crate::ensemble::Quantity;
use crate::field::{ANY, Field, Object, limits};
use crate::scenario::Scenario;
use crate::text::message;
use crate::{erm, theory};
use serde::{Serialize, Serializer};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct View {
    #[serde(serialize_with = "name_of")]
    #[cfg_attr(test, ts(type = "Panel"))]
    pub panel: &'static PanelKind,
    /// The method that gets the cloud, the bands and the bounds.
    pub focus: u32,
    /// The methods whose bands the convergence chart shows too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bands: Option<Vec<u32>>,
    /// What the second landscape of the Side by side panel shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beside: Option<Beside>,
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
    /// Whether the convergence chart's time axis is linear. Left out, it is logarithmic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub linear_time: Option<bool>,
    /// Whether the convergence chart has the variance of each method's g under it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variance: Option<bool>,
    /// Whether the Risk panel has the Data panel's chart beside it, in the landscape's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with_data: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slice: Option<Slice>,
    /// The proof that is open in the panel's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<ProofView>,
    /// A challenge's goal, which the convergence chart draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalLine>,
    /// The bands that are pinned on the convergence chart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pins: Option<Vec<Pin>>,
    /// Left out, the landscape shows the whole run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zoom: Option<Zoom>,
    /// Left out, the landscape is flat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camera: Option<Camera>,
    /// The id of the preset that the scenario came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// Whether the step controls set every method's step. Left out, they do. It is false if the steps differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared_step: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ProofView {
    /// A card's id.
    pub theorem: &'static str,
    /// The selected line of the written proof, from 1.
    pub line: u32,
    /// Whether the lines are drawn as curves, to show why the bound is loose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ladder: Option<bool>,
    /// θ in the proof of Azuma's inequality, as a multiple of the best θ. Left out, it is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theta: Option<f64>,
}

/// This statistic of the final gap should be at most `at_most`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GoalLine {
    pub statistic: GoalStatistic,
    pub at_most: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GoalStatistic {
    Mean,
    Median,
    /// The 1 − δ quantile.
    Upper,
}

/// A rectangle of the plane. A landscape of any shape shows all of it, as large as it can.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Zoom {
    pub center: [f64; 2],
    /// Its width and height.
    pub size: [f64; 2],
    /// A zoom with this applies only to the One step panel, at this step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
}

/// The direction from which the landscape is seen in three dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Camera {
    /// Degrees about the vertical.
    pub turn: f64,
    /// Degrees above the horizon.
    pub tilt: f64,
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
    /// A field of the method in focus, such as the threshold of clipping. Without one, it is `Size`.
    Setting,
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

fn name_of<S: Serializer>(panel: &PanelKind, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(panel.name)
}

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

    pub(crate) fn read(o: &mut Object) -> Result<Self> {
        let quantities = [
            ("gap", Quantity::Gap),
            ("distance2", Quantity::Distance2),
            ("martingale", Quantity::Martingale),
            ("stationarity", Quantity::Stationarity),
        ];
        let panels: Vec<_> = kinds::ALL.iter().map(|kind| (kind.name, kind)).collect();
        let sweeps = [
            ("size", SweepKind::Size),
            ("map", SweepKind::Map),
            ("horizon", SweepKind::Horizon),
            ("setting", SweepKind::Setting),
        ];
        Ok(Self {
            panel: o.field("panel").choice_or(&kinds::ALL[0], &panels)?,
            focus: o.field("focus").integer(0, 0..=limits::METHODS as u32 - 1)?,
            bands: read_bands(&o.field("bands"))?,
            beside: o.field("beside").optional(|field| field.object(Beside::read))?,
            seed: o.field("seed").optional(|field| field.integer(0, 0..=limits::SEEDS - 1))?,
            quantity: o.field("quantity").choice(&quantities)?,
            added: read_theorems(&o.field("added"))?,
            removed: read_theorems(&o.field("removed"))?,
            guides: o.field("guides").flag(false)?,
            coin: o.field("coin").choice(&[("fair", Coin::Fair), ("jackpot", Coin::Jackpot)])?,
            sweep: o.field("sweep").choice_or(SweepKind::default(), &sweeps)?,
            study: o.field("study").choice_or(Study::default(), STUDIES)?,
            by_gradients: o.field("byGradients").flag(false)?,
            linear_time: o.field("linearTime").optional(|field| field.flag(false))?,
            variance: o.field("variance").optional(|field| field.flag(false))?,
            with_data: o.field("withData").optional(|field| field.flag(false))?,
            slice: o.field("slice").optional(|field| field.object(Slice::read))?,
            proof: o.field("proof").optional(|field| field.object(ProofView::read))?,
            goal: o.field("goal").optional(|field| field.object(GoalLine::read))?,
            pins: read_pins(&o.field("pins"))?,
            zoom: o.field("zoom").optional(|field| field.object(Zoom::read))?,
            camera: o.field("camera").optional(|field| field.object(Camera::read))?,
            preset: o.field("preset").optional(|field| field.text(limits::PRESET_ID))?.map(String::from),
            shared_step: o.field("sharedStep").optional(|field| field.flag(true))?,
        })
    }

    /// The view with its methods, seed, panel and shared step made to fit this scenario.
    pub fn within(self, scenario: &Scenario) -> Self {
        let focus = self.focus.min(scenario.methods.len() as u32 - 1);
        let panel = if self.panel.opens_on(&scenario.objective) { self.panel } else { &kinds::ALL[0] };
        let steps: Vec<_> =
            scenario.methods.iter().filter_map(|method| method.clone().step_mut().cloned()).collect();
        let shared_step =
            if steps.iter().all(|step| *step == steps[0]) { self.shared_step } else { Some(false) };
        let seed = self.seed.filter(|&seed| seed < scenario.seeds);
        let exists = |method: &u32| (*method as usize) < scenario.methods.len();
        let bands = self.bands.map(|bands| bands.into_iter().filter(exists).collect::<Vec<_>>());
        let bands = bands.filter(|bands| !bands.is_empty());
        let beside = self.beside.map(|beside| Beside { method: beside.method.filter(exists), ..beside });
        Self { focus, bands, beside, panel, seed, shared_step, ..self }
    }

    pub fn pins(&self) -> &[Pin] {
        self.pins.as_deref().unwrap_or_default()
    }

    pub fn coin_on_show(&self) -> Option<Coin> {
        self.coin.filter(|_| self.panel.has_tool("source"))
    }

    pub fn shows_ladder(&self) -> bool {
        self.proof.is_some_and(|proof| proof.ladder == Some(true))
    }

    pub fn shows_data_too(&self) -> bool {
        self.with_data == Some(true) && self.panel.has_tool("data")
    }

    /// The user's choice of quantity, if the panel offers it.
    pub(super) fn chosen_quantity(&self) -> Option<Quantity> {
        self.quantity.filter(|quantity| self.panel.quantities.contains(quantity))
    }
}

impl ProofView {
    const MAX_LINE: u32 = 99;
    pub const MAX_THETA: f64 = 4.0;

    fn read(o: &mut Object) -> Result<Self> {
        let ids: Vec<_> =
            theory::all().map(|theorem| theorem.id).chain(erm::curves::IDS).map(|id| (id, id)).collect();
        let theorem = o.field("theorem").required(message!("error-proof-theorem"))?;
        Ok(Self {
            theorem: theorem.choice(&ids)?.unwrap_or_default(),
            line: o.field("line").integer(1, 1..=Self::MAX_LINE)?,
            ladder: o.field("ladder").optional(|field| field.flag(false))?,
            theta: o.field("theta").optional_number(0.0..=Self::MAX_THETA)?,
        })
    }
}

impl GoalLine {
    fn read(o: &mut Object) -> Result<Self> {
        use GoalStatistic::{Mean, Median, Upper};
        let statistics = [("mean", Mean), ("median", Median), ("upper", Upper)];
        Ok(Self {
            statistic: o.field("statistic").choice_or(Mean, &statistics)?,
            at_most: o.field("atMost").number(0.01, limits::SMALLEST..=limits::LARGEST)?,
        })
    }
}

impl Zoom {
    fn read(o: &mut Object) -> Result<Self> {
        // A zoom can follow a run that diverges, far past the limit on a scenario's numbers.
        Ok(Self {
            center: o.field("center").pair([0.0; 2], f64::MIN..=f64::MAX)?,
            size: o.field("size").pair([2.0; 2], f64::MIN_POSITIVE..=f64::MAX)?,
            step: o.field("step").optional(|field| field.integer(0, 0..=limits::STEPS))?,
        })
    }
}

impl Camera {
    pub const FIRST: Self = Self { turn: -29.0, tilt: 34.0 };
    /// From lower down, the paths would lie behind the surface.
    pub const MIN_TILT: f64 = 17.0;

    fn read(o: &mut Object) -> Result<Self> {
        Ok(Self {
            turn: o.field("turn").number(Self::FIRST.turn, -360.0..=360.0)?,
            tilt: o.field("tilt").number(Self::FIRST.tilt, Self::MIN_TILT..=90.0)?,
        })
    }
}

fn read_bands(field: &Field) -> Result<Option<Vec<u32>>> {
    let expected = message!("error-pins", limit = limits::METHODS);
    field.list(0..=limits::METHODS, expected, |item| item.integer(0, 0..=limits::METHODS as u32 - 1))
}

fn read_pins(field: &Field) -> Result<Option<Vec<Pin>>> {
    let expected = message!("error-pins", limit = limits::PINS);
    Ok(field.list(0..=limits::PINS, expected, |item| item.object(Pin::read))?.filter(|pins| !pins.is_empty()))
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
    let given = field.list(0..=ids.len(), message!("error-theorems"), |item| item.choice(&ids))?;
    Ok(given.into_iter().flatten().flatten().collect())
}
