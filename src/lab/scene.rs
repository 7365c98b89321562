//! What the landscape draws, in the coordinates of the problem.

use super::{Lab, Sketch};
use crate::math::{Point, Symmetric};
use crate::panel::{Overlay, ProofScene};
use crate::problem::Flat;
use crate::problem::learning::Sampling;
use crate::problem::objective::ObjectiveSpec;
use crate::text::text;
use serde::Serialize;

/// More seeds than this add nothing to the cloud's look.
const CLOUD_SEEDS: usize = 2048;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub start: [f64; 2],
    pub optimum: [f64; 2],
    pub optimum_name: String,
    /// Isolated minima that are as low as the optimum.
    pub other_optima: Vec<[f64; 2]>,
    /// A sentence, if the domain or the penalty moves the optimum.
    pub moved: Option<String>,
    /// The minimizer of a second objective that is drawn beside the first, with its name.
    pub companion: Option<([f64; 2], String)>,
    /// The directions in which other minimizers lie.
    pub flats: Vec<Flat>,
    /// The corners of the rectangle that should be in sight at first.
    pub home: [[f64; 2]; 2],
    /// For each method, where its epochs have restarted.
    pub restarts: Vec<Vec<[f64; 2]>>,
    /// The outline of 90% of the cloud.
    pub region: Vec<[f64; 2]>,
    pub proof: Option<ProofScene>,
    #[serde(flatten)]
    pub overlay: Overlay,
}

impl Lab {
    pub fn scene(&self) -> Scene {
        let problem = &self.context.experiment.problem;
        let restarts = self.context.experiment.methods.iter().enumerate().map(|(method, prepared)| {
            let rows = self.context.path.timeline.records().filter(|row| prepared.method.ends_epoch(row.t));
            rows.map(|row| row.methods[method].output.into()).collect()
        });
        Scene {
            start: problem.start.into(),
            optimum: problem.optimum.point.into(),
            optimum_name: self.optimum_name(),
            other_optima: problem.optimum.others.iter().map(|&other| other.into()).collect(),
            moved: problem.why_moved(),
            companion: self
                .companion
                .as_ref()
                .and_then(|other| Some((other.minimizer?.into(), text!(other.name)))),
            flats: problem.optimum.flats.clone(),
            home: self.home().map(Into::into),
            restarts: restarts.collect(),
            region: central_region(&self.cloud(), 0.9).into_iter().map(Into::into).collect(),
            proof: self.context.proof_scene(),
            overlay: self.panel.overlay(&self.context),
        }
    }

    pub(super) fn home(&self) -> [Point; 2] {
        self.context.home(self.companion.as_ref().and_then(|other| other.minimizer))
    }

    fn optimum_name(&self) -> String {
        match (&self.context.experiment.scenario.objective, &self.context.experiment.problem.learning) {
            (ObjectiveSpec::Formula(_), _) => text!("optimum-numerical"),
            (_, Some(learning)) if learning.sampling == Sampling::Fresh => text!("optimum-expected"),
            (_, Some(_)) => text!("optimum-training"),
            (_, None) => text!("optimum-exact"),
        }
    }

    /// The objective, and then its companion if it has one.
    pub fn sketches(&self) -> Vec<Sketch> {
        let experiment = &self.context.experiment;
        std::iter::once(Sketch::of(experiment))
            .chain(self.companion.as_ref().map(|other| other.sketch(experiment)))
            .collect()
    }

    /// The first seeds' outputs under the method in focus.
    pub fn cloud(&self) -> Vec<Point> {
        self.context.run().ensemble().outputs(self.context.focus_index(), CLOUD_SEEDS)
    }

    /// The followed seed's outputs from the start on, or with `raw` the iterates behind an average.
    pub fn trail(&self, method: usize, raw: bool) -> Vec<Point> {
        if raw && self.context.experiment.methods[method].method.outputs_iterate() {
            return Vec::new();
        }
        let states = self.context.path.timeline.records().map(|row| &row.methods[method]);
        let mut points: Vec<_> = std::iter::once(self.context.experiment.problem.start)
            .chain(states.map(|state| if raw { state.iterate } else { state.output }))
            .collect();
        points.dedup();
        points
    }
}

/// A convex outline of the `share` of the points that are nearest their mean, in the cloud's own
/// metric. Unlike an ellipse, it stops at a wall.
fn central_region(cloud: &[Point], share: f64) -> Vec<Point> {
    const DIRECTIONS: u32 = 48;
    let n = cloud.len() as f64;
    let mean = cloud.iter().sum::<Point>() / n;
    let moment = |pick: fn(Point) -> f64| cloud.iter().map(|&point| pick(point - mean)).sum::<f64>() / n;
    let axes = Symmetric::new(moment(|d| d.x * d.x), moment(|d| d.x * d.y), moment(|d| d.y * d.y)).eigen();
    if cloud.len() < 20 || !axes[0].0.is_normal() {
        return Vec::new();
    }
    let [first, second] =
        axes.map(|(variance, direction)| direction / variance.max(1e-12 * axes[0].0).sqrt());
    let whitened: Vec<_> = cloud
        .iter()
        .map(|&point| Point::new((point - mean).dot(first), (point - mean).dot(second)))
        .collect();
    let radii: Vec<_> = whitened.iter().map(|point| point.length_squared()).collect();
    let limit = crate::ensemble::Summary::of(&radii, 1.0 - share).upper;
    let kept: Vec<_> = (0..cloud.len()).filter(|&seed| radii[seed] <= limit).collect();
    let outermost = |turn: u32| {
        let (sin, cos) = libm::sincos(f64::from(turn) * std::f64::consts::TAU / f64::from(DIRECTIONS));
        let reach = |seed: usize| whitened[seed].dot(Point::new(cos, sin));
        cloud[kept
            .iter()
            .fold(
                (0, f64::NEG_INFINITY),
                |best, &seed| if reach(seed) > best.1 { (seed, reach(seed)) } else { best },
            )
            .0]
    };
    let mut outline: Vec<_> = (0..DIRECTIONS).map(outermost).collect();
    outline.dedup();
    outline
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scenario;
    use crate::panel::View;

    #[test]
    fn the_region_holds_nine_seeds_in_ten() {
        let mut lab =
            Lab::new(Scenario::from_json("{}").unwrap(), View::from_value(&serde_json::json!({})).unwrap())
                .unwrap();
        assert!(lab.advance(50, &|| 0.0));
        let (cloud, region) = (lab.cloud(), central_region(&lab.cloud(), 0.9));
        let sides = |point: Point| {
            (0..region.len())
                .map(move |i| (i, point))
                .map(|(i, point)| (region[(i + 1) % region.len()] - region[i]).perp_dot(point - region[i]))
        };
        let inside = cloud
            .iter()
            .filter(|&&point| sides(point).all(|side| side >= 0.0) || sides(point).all(|side| side <= 0.0))
            .count();
        assert!((0.89..=0.905).contains(&(inside as f64 / cloud.len() as f64)), "{inside}");
    }
}
