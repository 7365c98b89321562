//! A band that is pinned to compare with. The view holds what produced it, and its numbers are worked out here.

use super::{Context, names};
use crate::ensemble::{Ensemble, Measures, Pause, Quantity, Row, Summary, Timeline, checkpoints};
use crate::experiment::Experiment;
use crate::field::{Object, limits};
use crate::scenario::{Scenario, Settings};
use crate::text::message;
use crate::{Error, Result};
use serde::Serialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::rc::Rc;

/// What produced a pinned band.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pin {
    /// A table with neither features nor targets has the rows of the scenario on show.
    pub scenario: Settings,
    /// Which of that scenario's methods, counted from 0.
    pub method: u32,
    #[cfg_attr(test, ts(type = r#""gap" | "distance2" | "stationarity""#))]
    pub quantity: Quantity,
    /// The step at which the band ends.
    pub step: u32,
}

impl Pin {
    pub(super) fn read(o: &mut Object) -> Result<Self> {
        let field = o.field("scenario").required(message!("error-pinned-scenario"))?;
        let scenario = field.object(Settings::read)?;
        field.amend(|schema| describe_short_table(&mut schema["properties"]["objective"]["anyOf"]));
        if scenario.objective.table().is_some_and(|table| table.features.len() > limits::PINNED_ROWS) {
            return Err(field.error(message!("error-pinned-rows", limit = limits::PINNED_ROWS)));
        }
        let quantities = [
            ("gap", Quantity::Gap),
            ("distance2", Quantity::Distance2),
            ("stationarity", Quantity::Stationarity),
        ];
        let (method, quantity, step) = (o.field("method"), o.field("quantity"), o.field("step"));
        let pin = Self {
            method: method.integer(0, 0..=scenario.methods.len() as u32 - 1)?,
            quantity: quantity.choice_or(Quantity::Gap, &quantities)?,
            step: step.optional(|step| step.integer(0, 0..=scenario.steps))?.unwrap_or(scenario.steps),
            scenario,
        };
        // These two ranges depend on the pinned scenario, so the schema gets the widest.
        method.record(|| json!({ "maximum": limits::METHODS - 1 }));
        step.record(|| json!({ "maximum": limits::STEPS }));
        Ok(pin)
    }
}

/// A table in a view may leave out its rows, and may have only a few of its own.
pub(super) fn describe_short_table(objectives: &mut Value) {
    let objectives = objectives.as_array_mut().into_iter().flatten();
    for table in objectives.filter(|objective| objective["properties"]["kind"]["const"] == "data") {
        for column in ["features", "targets"] {
            table["properties"][column]["maxItems"] = limits::PINNED_ROWS.into();
            table["required"].as_array_mut().into_iter().for_each(|keys| keys.retain(|key| key != column));
        }
    }
}

#[derive(Clone)]
pub struct PinnedBand {
    /// With the rows of its table filled in.
    pin: Pin,
    pub gradients_per_step: f64,
    /// As far as they have been computed.
    pub summaries: Vec<(u32, Summary)>,
    /// The pinned method on its own, until it has reached the pinned step. Copies of the band share it.
    run: Option<Rc<RefCell<Timeline<Row>>>>,
}

impl PinnedBand {
    /// A band for each pin, beside `experiment`. The work that `earlier` has done is reused.
    pub fn all(pins: &[Pin], experiment: &Experiment, earlier: Option<&Context>) -> Result<Vec<Self>> {
        let band = |(index, pin): (usize, &Pin)| {
            let blame = |error: Error| error.inside(&format!("view.pins[{index}].scenario"));
            let scenario = Scenario::completed(pin.scenario.clone(), experiment.scenario.objective.table());
            scenario.and_then(|scenario| Self::new(pin, scenario, experiment, earlier)).map_err(blame)
        };
        pins.iter().enumerate().map(band).collect()
    }

    fn new(pin: &Pin, scenario: Scenario, beside: &Experiment, earlier: Option<&Context>) -> Result<Self> {
        let pin = Pin { scenario: scenario.clone().into(), ..*pin };
        if let Some(band) = earlier.and_then(|context| context.pinned.iter().find(|band| band.pin == pin)) {
            return Ok(band.clone());
        }
        let method = pin.method as usize;
        let pinned = beside.followed_by(scenario)?;
        let gradients_per_step = pinned.methods[method].gradients_per_step();
        // A band that has just been pinned is the one on show, so it needs no run of its own.
        let on_show = earlier
            .filter(|context| context.experiment.scenario == pinned.scenario)
            .map(|context| &context.runs.full);
        if let Some(run) = on_show.filter(|run| {
            run.present()
                .is_some_and(|row| row.t == pin.step && row.methods[method].summary(pin.quantity).is_some())
        }) {
            let summaries = summaries_of(run, method, pin.quantity);
            return Ok(Self { pin, gradients_per_step, summaries, run: None });
        }
        let alone = pinned.varied(|scenario| scenario.methods = vec![scenario.methods[method].clone()])?;
        let measures = Measures::default().with(Quantity::Gap).with(pin.quantity);
        let ensemble = Ensemble::new(Rc::new(alone), 0..pin.scenario.seeds, [measures].into());
        let run = Timeline::forward_only(ensemble, checkpoints::of(&pinned));
        Ok(Self { pin, gradients_per_step, summaries: Vec::new(), run: Some(Rc::new(run.into())) })
    }

    pub fn quantity(&self) -> Quantity {
        self.pin.quantity
    }

    /// Returns whether the band is complete.
    pub fn advance(&mut self, pause: Pause) -> bool {
        let Some(run) = &self.run else { return true };
        let arrived = run.borrow_mut().seek(self.pin.step, pause);
        self.summaries = summaries_of(&run.borrow(), 0, self.pin.quantity);
        if arrived {
            self.run = None;
        }
        arrived
    }
}

impl Context {
    /// One for each pinned band.
    pub fn pin_names(&self) -> Vec<String> {
        let pins: Vec<_> = self.pinned.iter().map(|band| &band.pin).collect();
        names::of_pins(&pins, &self.experiment.scenario, self.focus_index())
    }
}

fn summaries_of(run: &Timeline<Row>, method: usize, quantity: Quantity) -> Vec<(u32, Summary)> {
    let rows = run.records().take_while(|row| !row.methods[method].digits_lost);
    rows.filter_map(|row| Some((row.t, *row.methods[method].summary(quantity)?))).collect()
}
