//! The second landscape of the Side by side panel: a lab of one method, which follows the first lab's playhead.

use super::Lab;
use super::scene::Scene;
use super::status::median_gap;
use crate::Result;
use crate::experiment::Experiment;
use crate::math::Point;
use crate::panel::{View, kinds};
use serde::Serialize;
use std::rc::Rc;

pub(super) struct Second {
    /// The place of its method in the first lab.
    method: usize,
    pub lab: Lab,
}

/// What the page draws there. Lists of points are x0, y0, x1, y1, …
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SecondLandscape {
    /// The place of its method in the scenario.
    pub method: usize,
    pub has_own_problem: bool,
    /// The step that its seeds have reached.
    pub t: u32,
    /// The median gap. None at step 0, and once it has diverged.
    pub gap: Option<f64>,
    /// Its `home` holds the first landscape's too, so that both can be shown at one scale.
    pub scene: Scene,
    pub cloud: Vec<f64>,
    pub trail: Vec<f64>,
    pub iterates: Vec<f64>,
}

impl Second {
    /// Its method's place and its experiment, if the view has a second landscape. This is the part that can fail.
    pub fn prepare(
        first: &Experiment,
        view: &View,
        earlier: Option<&Self>,
    ) -> Result<Option<(usize, Rc<Experiment>)>> {
        if *view.panel != kinds::SIDE_BY_SIDE {
            return Ok(None);
        }
        let view = view.clone().within(&first.scenario);
        let beside = view.beside.unwrap_or_default();
        let Some(method) = beside.method_among(first.methods.len(), view.focus as usize) else {
            return Ok(None);
        };
        let experiment = beside.scenario(&first.scenario, method).and_then(|scenario| {
            match earlier.map(|earlier| &earlier.lab.context.experiment) {
                Some(earlier) if earlier.scenario == scenario => Ok(Rc::clone(earlier)),
                Some(earlier) if beside.has_own_problem() => earlier.followed_by(scenario).map(Rc::new),
                _ => first.followed_by(scenario).map(Rc::new),
            }
        });
        Ok(Some((method, experiment.map_err(|error| error.inside("view.beside"))?)))
    }

    pub fn new(
        (method, experiment): (usize, Rc<Experiment>),
        view: &View,
        earlier: Option<Box<Self>>,
    ) -> Box<Self> {
        let view = View { focus: 0, proof: None, pins: None, added: Vec::new(), ..view.clone() };
        Box::new(Self {
            method,
            lab: Lab::after(earlier.map(|earlier| earlier.lab), experiment, view, Vec::new()),
        })
    }
}

impl Lab {
    pub fn second_lab(&self) -> Option<&Self> {
        self.second.as_ref().map(|second| &second.lab)
    }

    pub fn second_landscape(&self) -> Option<SecondLandscape> {
        let Second { method, lab } = self.second.as_deref()?;
        let flat = |points: Vec<Point>| points.iter().flat_map(Point::to_array).collect();
        let scene = lab.scene();
        let ([low, high], [first_low, first_high]) = (scene.home.map(Point::from), self.home());
        Some(SecondLandscape {
            method: *method,
            has_own_problem: self.context.view.beside.as_ref().is_some_and(|beside| beside.has_own_problem()),
            t: lab.context.run().t(),
            gap: median_gap(&lab.context, 0),
            scene: Scene { home: [low.min(first_low), high.max(first_high)].map(Into::into), ..scene },
            cloud: flat(lab.cloud()),
            trail: flat(lab.trail(0, false)),
            iterates: flat(lab.trail(0, true)),
        })
    }
}
