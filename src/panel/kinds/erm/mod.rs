//! The excess risk of the exact empirical minimizer against n, beside one pass of SGD.

mod cards;

use crate::chart::{Axis, Figure, Id, Marker, Scale, Series, Stroke};
use crate::ensemble::{Pause, Summary};
use crate::erm::{Preset, Size, Trials};
use crate::experiment::Experiment;
use crate::math::Point;
use crate::panel::bytes::{from_bytes, to_bytes};
use crate::panel::curves::band;
use crate::panel::{
    Caption, Card, Context, Panel, PanelKind, ProofAssumption, Question, SharedTrials, Study,
};
use crate::scenario::Scenario;
use crate::text::{number, text};
use crate::theory::rate;

pub const KIND: PanelKind = PanelKind { ..PanelKind::new::<ErmPanel>("erm", Question::Learning, &["study"]) };
const DATA_SETS: u32 = 200;

#[derive(Default)]
struct ErmPanel(Option<Erm>);

impl SharedTrials for Trials {
    fn missing(&self) -> Vec<usize> {
        Trials::missing(self)
    }

    fn run(&self, trial: usize) -> Vec<u8> {
        to_bytes(&self.trial(trial))
    }

    fn accept(&mut self, trial: usize, result: &[u8]) {
        self.receive(trial, from_bytes(result));
    }
}

impl Panel for ErmPanel {
    fn prepare(&mut self, context: &Context) {
        self.0 = Some(Erm::new(&context.experiment, context.view.study, self.0.take()));
    }

    fn advance(&mut self, pause: Pause) -> bool {
        self.0.as_mut().is_none_or(|erm| erm.trials.advance(pause))
    }

    fn progress(&self) -> f64 {
        self.0.as_ref().map_or(1.0, |erm| erm.trials.progress())
    }

    fn trials(&mut self) -> Option<&mut dyn SharedTrials> {
        Some(&mut self.0.as_mut()?.trials)
    }

    fn cards(&self, context: &Context) -> Vec<Card> {
        let Some(Erm { trials, .. }) = &self.0 else { return Vec::new() };
        let last = trials.results().pop();
        trials
            .curves()
            .iter()
            .enumerate()
            .map(|(slot, curve)| cards::card(context, slot, curve, last.as_ref()))
            .chain(context.cards().into_iter().filter(|card| context.proves(card.id)))
            .collect()
    }

    fn assumptions_of_card(&self, id: &str) -> Option<Vec<ProofAssumption>> {
        let curve = self.0.as_ref()?.trials.curves().into_iter().find(|curve| curve.id == id)?;
        Some(curve.assumptions.iter().map(|(id, reason)| ProofAssumption::new(id, reason.as_ref())).collect())
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let Some(erm) = &self.0 else { return Vec::new() };
        let results = erm.trials.results();
        let (mut bands, mut lines, mut ids) = (Vec::new(), Vec::new(), Vec::new());
        let mut add = |name: String, slot: usize, of: fn(&Size) -> &Summary| {
            let color = context.palette.methods[slot];
            let curve = |pick: fn(&Summary) -> f64| {
                results.iter().map(|size| Point::new(size.n.into(), pick(of(size)))).collect::<Vec<_>>()
            };
            bands.push(band(
                text!("band-of", name = &*name),
                &curve(|s| s.q05),
                &curve(|s| s.q95),
                color.faded(0.15),
            ));
            ids.push([Id::mark("mean")]);
            lines.push(Series {
                marker: Some(Marker::ALL[slot]),
                ..Series::named(name, curve(|s| s.mean), Stroke::solid(color, 2.5))
            });
        };
        add(text!("erm-sgd"), 1, |size| &size.sgd);
        add(text!("erm-erm"), 4, |size| &size.erm);
        for (slot, curve) in
            erm.trials.curves().iter().enumerate().filter(|(_, curve)| curve.withheld().is_none())
        {
            let points = erm.trials.sizes().iter().filter_map(|&n| Some(Point::new(n.into(), curve.at(n)?)));
            ids.push([Id::bound(curve.id)]);
            lines.push(Series::named(curve.name(), points.collect(), context.bound_stroke(slot)));
        }
        // A sample of one or two points can give ERM any error, which must not flatten the rest.
        let ceiling = 1e3 * results.first().map_or(1.0, |size| size.sgd.mean.max(size.erm.q50.min(1e30)));
        let values = lines
            .iter()
            .flat_map(|series| &series.points)
            .flat_map(|point| [point.y / 3.0, 2.0 * point.y])
            .map(|y| y.min(ceiling));
        let title =
            if erm.study == Study::Optimism { text!("erm-optimism-title") } else { text!("erm-title") };
        let sizes = Axis::around(
            text!("axis-sample-size"),
            Scale::Log,
            erm.trials.sizes().iter().map(|&n| n.into()),
            0.0,
        );
        let mut figure = Figure::new(sizes, Axis::around(title, Scale::Log, values, 0.02));
        figure.y.zero_row = results.iter().any(|size| size.erm.q05 == 0.0);
        bands.into_iter().for_each(|band| figure.add(band, [Id::mark("band")]));
        lines.into_iter().zip(ids).for_each(|(series, ids)| figure.add(series, ids));
        vec![figure]
    }

    fn caption(&self, _: &Context) -> Caption {
        let Some(erm) = &self.0 else { return Caption::default() };
        let results = erm.trials.results();
        let problem = match erm.study {
            Study::Own => "erm-own",
            Study::Linear => "erm-linear",
            Study::StronglyConvex => "erm-strongly-convex",
            Study::Power => "erm-power",
            Study::Optimism => "erm-optimism",
            Study::Realizable => "erm-realizable",
        };
        let sets = results.last().map_or(0, |size| size.data_sets);
        let later: Vec<_> = results
            .iter()
            .skip(results.len() / 2)
            .map(|size| Point::new(size.n.into(), size.erm.mean))
            .collect();
        let slope = rate::straight_slope(&later, 0.0).filter(|_| erm.study != Study::Realizable);
        let fit = slope.map(|slope| text!("erm-slope", slope = number(slope)));
        let unsolved =
            results.iter().rfind(|size| size.unsolved > 0).map(|size| text!("erm-unsolved", n = size.n));
        Caption::of([Some(text!(problem, sets = sets)), fit, unsolved])
    }
}

struct Erm {
    trials: Trials,
    /// Another than was asked for, if the scenario has no distribution of its own.
    study: Study,
    /// What the results depend on: the seed and δ, and for the scenario's own study the scenario.
    inputs: (u64, f64, Option<Scenario>),
}

impl Erm {
    /// `earlier` is reused if it has the same inputs.
    fn new(experiment: &Experiment, study: Study, earlier: Option<Self>) -> Self {
        let (random_seed, delta) = (experiment.scenario.random_seed, experiment.scenario.delta);
        let inputs = (random_seed, delta, (study == Study::Own).then(|| experiment.scenario.clone()));
        let earlier = match earlier {
            Some(earlier) if earlier.study == study && earlier.inputs == inputs => return earlier,
            other => other,
        };
        let preset = |preset| Trials::preset(preset, DATA_SETS, random_seed, delta);
        let trials = match study {
            Study::Own => Trials::of(experiment, DATA_SETS),
            Study::Linear => preset(Preset::Linear),
            Study::StronglyConvex => preset(Preset::StronglyConvex),
            Study::Power => preset(Preset::Power { p: 4.0 / 3.0 }),
            Study::Optimism => preset(Preset::Optimism),
            Study::Realizable => preset(Preset::Realizable),
        };
        trials.map_or_else(
            |_| Self::new(experiment, Study::Linear, earlier),
            |trials| Self { trials, study, inputs },
        )
    }
}
