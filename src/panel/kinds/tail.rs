//! The distribution over seeds at the playhead: a histogram, and its tail under the theorems' tails.

use super::martingale;
use crate::chart::{Axis, Figure, Id, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::Quantity;
use crate::experiment::PreparedMethod;
use crate::math::{Point, sorted};
use crate::panel::curves::{Drawn, drawn_bounds, followed_seed_name};
use crate::panel::{Caption, Change, Context, Gesture, GestureKind, Panel, PanelKind, Question, View};
use crate::text::{number, percent, rounded, text};
use crate::theory::{At, coin};
use serde_json::json;

pub const KIND: PanelKind = PanelKind {
    quantities: &[Quantity::Gap, Quantity::Martingale],
    drags: true,
    ..PanelKind::new::<Tail>("tail", Question::Proof, &["source", "seed", "bounds"])
};

#[derive(Default)]
struct Tail {
    /// Each new δ restarts the run, so a drag keeps the thresholds from its first move.
    thresholds: Vec<Point>,
}

impl Panel for Tail {
    fn quantity(&self, view: &View, _: &PreparedMethod) -> Quantity {
        view.chosen_quantity().unwrap_or(Quantity::Gap)
    }

    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        gesture.follow_picked_seed().or_else(|| {
            if gesture.kind != GestureKind::Drag {
                self.thresholds = thresholds(context);
            }
            let distance = |point: &&Point| (point.x - gesture.at[0]).abs();
            let nearest = self.thresholds.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            Some(Change::of_scenario(json!({ "delta": nearest.y })))
        })
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let Some(marked) = present_threshold(context) else { return Vec::new() };
        let (sample, bounds, delta) =
            (context.sample(), tail_bounds(context), context.experiment.scenario.delta);
        let ordered = sorted(&sample);
        let rarest = (0.3 / sample.len() as f64).min(delta / 3.0).min(0.01);
        let ends = bounds.iter().map(|drawn| threshold(context, drawn, rarest));
        let rivals = rivals(context);
        let rival_ends =
            rivals.iter().filter_map(|(_, ordered)| ordered.iter().copied().rfind(|gap| gap.is_finite()));
        let x = value_axis(context, &ordered, ends.chain(rival_ends).collect());

        let mut histogram = histogram(context, &x, &ordered);
        let mut survival = Figure::new(x, Axis::new(text!("tail-title"), Scale::Log, [rarest, 1.0]));
        survival.weight = 2.0;
        let label = if rivals.is_empty() { String::new() } else { context.focus_look().name };
        add_survival(context, &ordered, label, &mut survival);
        add_rivals(context, &rivals, &mut survival);
        for drawn in &bounds {
            let deltas = (0..=40).map(|index| libm::pow(rarest, f64::from(index) / 40.0).min(0.999));
            let points = deltas.map(|delta| Point::new(threshold(context, drawn, delta), delta)).collect();
            survival.add(
                Series { label: drawn.theorem.name(), ..Series::plain(points, drawn.stroke) },
                [Id::bound(drawn.theorem.id)],
            );
        }
        add_mean_bounds(context, &mut survival);
        let ink = context.palette.ink;
        histogram.add(
            Mark::Upright { x: marked, stroke: Stroke::solid(ink, 1.5), label: text!("tail-threshold") },
            [Id::mark("threshold")],
        );
        survival.add(
            Mark::Upright { x: marked, stroke: Stroke::solid(ink, 1.5), label: String::new() },
            [Id::mark("threshold")],
        );
        survival.add(
            Mark::Spot {
                at: Point::new(marked, delta),
                marker: Marker::Circle,
                color: ink,
                label: format!("{} = {}", crate::text::renamed("δ"), number(delta)),
            },
            [Id::mark("threshold")],
        );
        let above = |value: f64| {
            (ordered.len() - ordered.partition_point(|&other| other < value)) as f64 / ordered.len() as f64
        };
        let seeds: Vec<_> = sample
            .iter()
            .take(2048)
            .map(|&value| Point::new(value, if above(value) <= 0.03 { above(value) } else { f64::NAN }))
            .collect();
        survival.add(
            Mark::Dots {
                name: text!("curve-seeds"),
                points: seeds,
                color: context.focus_look().color,
                radius: 2.0,
                pickable: true,
            },
            [Id::method(context.focus_index())],
        );
        if let Some(value) = context.view.seed.and_then(|seed| sample.get(seed as usize).copied()) {
            survival.add(
                Mark::Spot {
                    at: Point::new(value, above(value)),
                    marker: Marker::Diamond,
                    color: ink,
                    label: followed_seed_name(context),
                },
                [Id::mark("seed")],
            );
        }
        (histogram.gutter, survival.gutter) = (9.0, 9.0);
        vec![histogram, survival]
    }

    fn caption(&self, context: &Context) -> Caption {
        let Some(marked) = present_threshold(context) else {
            return Caption::of([(context.run().t() == 0).then(|| text!("tail-take-a-step"))]);
        };
        let sample = context.sample();
        let above = sample.iter().filter(|&&value| value > marked).count();
        let delta = percent(context.experiment.scenario.delta);
        let threshold = number(marked);
        Caption::from(text!(
            "tail-above",
            above = above,
            seeds = sample.len(),
            threshold = threshold,
            delta = delta
        ))
        .with_advice(Some(text!("tail-drag")))
    }
}

const BINS: usize = 60;

/// The bound's value now, had δ been this.
fn threshold(context: &Context, drawn: &Drawn, delta: f64) -> f64 {
    drawn
        .theorem
        .value(&At { delta, ..context.run().ensemble().bound_inputs(context.focus_index(), drawn.place) })
}

fn tail_bounds(context: &Context) -> Vec<Drawn> {
    drawn_bounds(context)
        .into_iter()
        .filter(|drawn| drawn.theorem.kind.counts_seeds() && !drawn.theorem.sure)
        .collect()
}

/// A bound on the mean has no tail. Its value is shown only while a word points at it.
fn add_mean_bounds(context: &Context, figure: &mut Figure) {
    for drawn in drawn_bounds(context).iter().filter(|drawn| !drawn.theorem.kind.counts_seeds()) {
        let value = threshold(context, drawn, context.experiment.scenario.delta);
        if (0.0..=1.0).contains(&figure.x.share(value)) {
            let line = Series::plain(figure.y.range.map(|y| Point::new(value, y)).into(), drawn.stroke);
            figure.add(
                Series { label: drawn.theorem.name(), is_hidden: true, ..line },
                [Id::bound(drawn.theorem.id)],
            );
        }
    }
}

/// The threshold that δ sets: the lowest tail bound, or without one the sample's own quantile.
fn lowest_threshold(context: &Context, bounds: &[Drawn], delta: f64) -> Option<f64> {
    bounds.iter().map(|drawn| threshold(context, drawn, delta)).reduce(f64::min)
}

/// Where the threshold lies now for each round δ, as points (threshold, δ). A drag looks δ up here.
fn thresholds(context: &Context) -> Vec<Point> {
    if context.run().present().is_none() {
        return Vec::new();
    }
    let (bounds, ordered) = (tail_bounds(context), sorted(&context.sample()));
    let quantile = |delta: f64| ordered[ordered.len() - 1 - (delta * ordered.len() as f64) as usize];
    let deltas = (2..=200).map(|index| rounded(libm::pow(10.0, f64::from(-index) / 40.0), 2));
    deltas
        .map(|delta| {
            Point::new(lowest_threshold(context, &bounds, delta).unwrap_or_else(|| quantile(delta)), delta)
        })
        .collect()
}

fn present_threshold(context: &Context) -> Option<f64> {
    let row =
        Some(&context.run().present()?.methods[context.focus_index()]).filter(|row| !row.digits_lost)?;
    let quantile = row.summary(context.quantity)?.upper;
    Some(
        lowest_threshold(context, &tail_bounds(context), context.experiment.scenario.delta)
            .unwrap_or(quantile),
    )
}

fn value_axis(context: &Context, ordered: &[f64], mut values: Vec<f64>) -> Axis {
    values.extend([
        ordered[ordered.len() / 200],
        ordered[ordered.partition_point(|value| value.is_finite()).max(1) - 1],
    ]);
    if context.quantity != Quantity::Gap {
        return Axis::around(martingale::title(context), Scale::Linear, values, 0.03);
    }
    let positive = &ordered[ordered.partition_point(|&value| value <= 0.0)..];
    let unit = positive.get(positive.len() / 20).copied().filter(|unit| unit.is_normal()).unwrap_or(1.0);
    let scale = if positive.len() == ordered.len() { Scale::Log } else { Scale::Signed { unit } };
    Axis::around(text!("tail-gap"), scale, values, 0.03)
}

fn histogram(context: &Context, x: &Axis, ordered: &[f64]) -> Figure {
    let mut edges: Vec<_> = (0..=BINS).map(|bin| x.value(bin as f64 / BINS as f64)).collect();
    if martingale::is_coin(context) {
        // Winnings are whole numbers, of one parity for a fair coin. Bins that held unequal shares of them would look ragged.
        let spacing = if coin::stake(&context.focus().setting).is_some() { 2.0 } else { 1.0 };
        let width = ((edges[1] - edges[0]) / spacing).ceil() * spacing;
        let first = ordered[0] - spacing / 2.0 - ((ordered[0] - x.range[0]) / width).ceil() * width;
        edges = (0..=BINS + 2).map(|bin| first + bin as f64 * width).collect();
    }
    let below = |edge: f64| ordered.partition_point(|&value| value < edge);
    let counts: Vec<_> = edges.windows(2).map(|bin| (below(bin[1]) - below(bin[0])) as f64).collect();
    let tallest = counts.iter().copied().fold(1.0, f64::max);
    let mut figure = Figure::new(
        x.clone(),
        Axis::new(text!("tail-histogram", step = context.run().t()), Scale::Linear, [0.0, 1.1 * tallest]),
    );
    let color = context.focus_look().color;
    for (bin, &seeds) in edges.windows(2).zip(&counts).filter(|(_, seeds)| **seeds > 0.0) {
        figure.add(
            Mark::Cell {
                corners: [Point::new(bin[0], 0.0), Point::new(bin[1], seeds)],
                color,
                reading: Some((text!("curve-seeds"), seeds)),
            },
            [Id::method(context.focus_index())],
        );
    }
    figure
}

/// The methods whose tails are drawn beside that of the focus, with their gaps in order. A correction
/// such as clipping is meant to change the tail, so methods with and without one are compared.
fn rivals(context: &Context) -> Vec<(usize, Vec<f64>)> {
    let (run, methods) = (context.run().ensemble(), &context.experiment.methods);
    let is_rival = |&index: &usize| {
        methods[index].method.correction.is_some() != context.focus().method.correction.is_some()
            && context.quantity == Quantity::Gap
            && context.experiment.has_spread(index)
            && run.digits_lost_at(index).is_none()
    };
    (0..methods.len())
        .filter(is_rival)
        .map(|index| (index, sorted(&run.sample(index, Quantity::Gap))))
        .collect()
}

fn add_rivals(context: &Context, rivals: &[(usize, Vec<f64>)], figure: &mut Figure) {
    let looks = context.looks();
    for (index, ordered) in rivals {
        let (look, points) = (&looks[*index], shares_above(&figure.x, ordered));
        figure.add(Series::named(&look.name, points, Stroke::solid(look.color, 2.0)), [Id::method(*index)]);
    }
}

fn positions(x: &Axis) -> impl Iterator<Item = f64> {
    const SAMPLES: u32 = 400;
    (0..=SAMPLES).map(|index| x.value(f64::from(index) / f64::from(SAMPLES)))
}

/// The share of the values that is above each position on the axis, until there are none.
fn shares_above(x: &Axis, ordered: &[f64]) -> Vec<Point> {
    let share = |x: f64| 1.0 - ordered.partition_point(|&value| value <= x) as f64 / ordered.len() as f64;
    positions(x).map(|x| Point::new(x, share(x))).take_while(|point| point.y > 0.0).collect()
}

fn add_survival(context: &Context, ordered: &[f64], label: String, figure: &mut Figure) {
    let (n, xs, points) = (ordered.len() as f64, positions(&figure.x), shares_above(&figure.x, ordered));
    let exact = coin::stake(&context.focus().setting).map(|stake| {
        xs.map(move |x| Point::new(x, coin::tail(context.run().t(), (x / stake).floor() + 1.0)))
    });
    let exact: Option<Vec<_>> =
        exact.map(|points| points.take_while(|point| point.y >= figure.y.range[0]).collect());
    let color = context.focus_look().color;
    let band = points.iter().map(|point| {
        let [low, high] = wilson_interval(point.y, n);
        [point.x, low, high]
    });
    figure.add(
        Mark::Band {
            name: text!("tail-band"),
            label: String::new(),
            points: band.collect(),
            color: color.faded(0.2),
        },
        [Id::mark("band")],
    );
    if let Some(points) = exact {
        figure.line(Series::named(text!("tail-exact"), points, Stroke::solid(context.palette.muted, 1.0)));
    }
    figure.add(
        Series { name: text!("tail-share"), label, ..Series::plain(points, Stroke::solid(color, 2.0)) },
        [Id::method(context.focus_index())],
    );
}

/// The 95% interval for a probability that was seen as `share` of n (Wilson 1927).
fn wilson_interval(share: f64, n: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let pull = Z * Z / n;
    let half = Z * (share * (1.0 - share) / n + pull / (4.0 * n)).sqrt();
    [-half, half].map(|side| (share + pull / 2.0 + side) / (1.0 + pull))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_end_of_the_interval_is_1_96_of_its_own_standard_errors_away() {
        for end in wilson_interval(0.03, 200.0) {
            assert!(((0.03 - end).abs() / (end * (1.0 - end) / 200.0).sqrt() - 1.96).abs() < 1e-3);
        }
    }
}
