//! The martingale paths of a few seeds, recorded at even spaces in time.

use crate::ensemble::{Ensemble, Measures, Pause, Quantity, Record, Timeline};
use crate::experiment::Experiment;
use crate::math::Point;
use crate::panel::Context;
use std::ops::Range;
use std::rc::Rc;

const SEEDS: u32 = 48;
const STOPS: u32 = 125;

pub struct Fan {
    /// The first seeds, then the followed one.
    runs: [(Range<u32>, Timeline<Sums>); 2],
    /// The experiment, the method and the followed seed.
    subject: (Rc<Experiment>, u32, Option<u32>),
}

struct Sums {
    t: u32,
    values: Vec<f64>,
}

impl Record for Sums {
    fn take(ensemble: &Ensemble) -> Self {
        Self { t: ensemble.t(), values: ensemble.sample(0, Quantity::Martingale) }
    }

    fn t(&self) -> u32 {
        self.t
    }
}

impl Fan {
    pub(super) fn new(Context { experiment, view, .. }: &Context) -> Self {
        let alone = experiment
            .varied(|scenario| scenario.methods = vec![scenario.methods[view.focus as usize].clone()]);
        let alone =
            Rc::new(alone.unwrap_or_else(|_| unreachable!("a method that runs with others runs alone")));
        let steps = alone.scenario.steps;
        let stops: Vec<_> = (1..=STOPS.min(steps))
            .map(|stop| (u64::from(stop) * u64::from(steps) / u64::from(STOPS.min(steps))) as u32)
            .collect();
        let followed = view.seed.unwrap_or(0);
        let runs = [0..alone.scenario.seeds.min(SEEDS), followed..followed + 1].map(|seeds| {
            let ensemble = Ensemble::new(
                Rc::clone(&alone),
                seeds.clone(),
                [Measures::default().with(Quantity::Martingale)].into(),
            );
            (seeds, Timeline::new(ensemble, stops.clone()))
        });
        Self { runs, subject: (Rc::clone(experiment), view.focus, view.seed) }
    }

    pub(super) fn is_for(&self, Context { experiment, view, .. }: &Context) -> bool {
        Rc::ptr_eq(&self.subject.0, experiment) && (self.subject.1, self.subject.2) == (view.focus, view.seed)
    }

    pub(super) fn seek(&mut self, t: u32, pause: Pause) -> bool {
        self.runs.iter_mut().all(|(_, timeline)| timeline.seek(t, pause))
    }

    /// Each seed with its points (t, S_t). The followed seed comes last.
    pub fn paths(&self) -> Vec<(u32, Vec<Point>)> {
        let mut paths = Vec::new();
        for (seeds, timeline) in &self.runs {
            for (index, seed) in seeds.clone().enumerate() {
                let points = timeline.records().map(|sums| Point::new(sums.t.into(), sums.values[index]));
                paths.push((seed, std::iter::once(Point::ZERO).chain(points).collect()));
            }
        }
        paths
    }
}
