//! The error over time on a log scale, with its bands and bounds.

mod gap;
mod goal;
mod slopes;
mod variance;
mod zeros;

use crate::chart::{Axis, Dash, Figure, Id, LabelPlace, Mark, Scale, Series, Stroke};
use crate::ensemble::{Measures, Quantity, Summary};
use crate::experiment::{Experiment, PreparedMethod};
use crate::math::Point;
use crate::method::Epochs;
use crate::panel::curves::{
    ahead, at_rate, band, bound_curves, drawn_bounds, followed_seed_name, labelled_band, on_time_axis,
    so_far, statistic, time_axis,
};
use crate::panel::{
    Caption, Change, Context, Gesture, GoalStatistic, Panel, PanelKind, PinnedBand, Question, View,
};
use crate::problem::objective::Convexity;
use crate::text::{confidence, text};

use crate::theory::{self, Kind};

pub const KIND: PanelKind = PanelKind {
    quantities: &[Quantity::Gap, Quantity::Distance2, Quantity::Stationarity],
    ..PanelKind::new::<Convergence>(
        "convergence",
        Question::Speed,
        &["quantity", "slopes", "pin", "bands", "cost", "time", "variance", "seed", "bounds"],
    )
};

#[derive(Default)]
struct Convergence;

impl Panel for Convergence {
    /// Unless the user has chosen, it is the gap, or the second choice if only that has a bound.
    fn quantity(&self, view: &View, focus: &PreparedMethod) -> Quantity {
        let bounded = || usual_quantities(focus).into_iter().find(|&quantity| has_bound(focus, quantity));
        view.chosen_quantity().or_else(bounded).unwrap_or(Quantity::Gap)
    }

    /// Where the panel looks beyond the gap for a bound, the cards explain what is withheld on both quantities.
    fn explained(&self, view: &View, focus: &PreparedMethod) -> Vec<Quantity> {
        if view.chosen_quantity().is_none() && !has_bound(focus, Quantity::Gap) {
            usual_quantities(focus).into()
        } else {
            vec![self.quantity(view, focus)]
        }
    }

    fn measure(&self, experiment: &Experiment, view: &View, measures: &mut [Measures]) {
        let quantity = self.quantity(view, &experiment.methods[view.focus as usize]);
        for measures in measures {
            *measures = measures.with(quantity);
            measures.zeros = shows_zeros(experiment, view);
            measures.variance = view.variance == Some(true);
        }
    }

    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        gesture.seek(context)
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let (drawn, mut bounds): (Vec<_>, Vec<_>) = bound_curves(context).into_iter().unzip();
        // A theorem may be named after its method.
        let method = context.focus_look().name;
        for bound in bounds.iter_mut().filter(|bound| bound.label == method) {
            bound.label = text!("convergence-bound-of", method = &*method);
        }
        let mut figure = Figure::new(time_axis(context), error_axis(context, &bounds));
        figure.weight = 2.6;
        let pins = context.pinned.iter().zip(context.pin_names());
        let pins: Vec<_> = pins.filter(|(pinned, _)| pinned.quantity() == context.quantity).collect();
        let names = context
            .looks()
            .into_iter()
            .map(|look| look.name)
            .chain(pins.iter().map(|(_, name)| name.clone()))
            .chain(bounds.iter().map(|series| series.label.clone()));
        figure.gutter = names.map(|name| Figure::length_of(&name) + 1.0).fold(figure.gutter, f64::max);
        context.shade_above_ceiling(&mut figure, context.quantity);
        goal::add_line(context, &mut figure);
        add_epoch_ends(context, &mut figure);
        for (place, (pinned, name)) in pins.into_iter().enumerate() {
            add_pinned(context, pinned, name, Dash(place.checked_sub(1)), &mut figure);
        }
        if context.view.guides && !context.has_linear_time() {
            slopes::add_guides(context, &mut figure);
        }
        add_methods(context, &mut figure);
        for (drawn, series) in drawn.iter().zip(bounds) {
            figure.add(series, [Id::bound(drawn.theorem.id)]);
        }
        let has_zero = |mark: &Mark| match mark {
            Mark::Line(series) => series.points.iter().any(|point| point.y == 0.0),
            Mark::Band { points, .. } => points.iter().any(|row| row[1] == 0.0),
            _ => false,
        };
        figure.y.zero_row |= figure.marks.iter().any(has_zero);
        let variance = variance::figure(context, figure.gutter);
        let gap =
            (context.quantity == Quantity::Stationarity).then(|| gap::figure(context, figure.x.clone()));
        std::iter::once(figure)
            .chain(gap)
            .chain(variance)
            .chain(shows_zeros(&context.experiment, &context.view).then(|| zeros::figure(context)))
            .collect()
    }

    fn caption(&self, context: &Context) -> Caption {
        let curves = if context.experiment.has_spread(context.focus_index()) {
            text!("convergence-bands")
        } else if context.experiment.scenario.seeds == 1 {
            text!("convergence-one-run")
        } else {
            text!("convergence-not-random", method = context.focus_look().name)
        };
        // The thick curve is a median, which may well be below a lower bound on the mean.
        let has_lower_bound = drawn_bounds(context).iter().any(|drawn| drawn.theorem.kind == Kind::Lower);
        let remark = if has_lower_bound {
            Some(text!("convergence-lower-bound"))
        } else {
            slopes::comparison(context)
        };
        Caption::of([Some(curves), remark])
    }
}

/// The gap, and then the distance, or the gradient if the function is not convex.
fn usual_quantities(method: &PreparedMethod) -> [Quantity; 2] {
    let is_not_convex = method.setting.convexity == Convexity::NotConvex;
    [Quantity::Gap, if is_not_convex { Quantity::Stationarity } else { Quantity::Distance2 }]
}

fn has_bound(method: &PreparedMethod, quantity: Quantity) -> bool {
    !theory::featured(&method.setting, quantity).is_empty()
}

/// Whether a second figure shows the share of seeds with a coordinate at zero.
fn shows_zeros(experiment: &Experiment, view: &View) -> bool {
    experiment.methods[view.focus as usize].setting.is_proximal() && experiment.problem.penalty.l1 > 0.0
}

/// The methods out of focus whose 90% bands are drawn.
fn other_bands(context: &Context) -> impl Iterator<Item = usize> {
    let is_chosen =
        |method: usize| context.view.bands.iter().flatten().any(|&chosen| chosen as usize == method);
    (0..context.experiment.methods.len()).filter(move |&method| {
        is_chosen(method) && method != context.focus_index() && context.experiment.has_spread(method)
    })
}

fn add_methods(context: &Context, figure: &mut Figure) {
    let (focus, quantity, looks) = (context.focus_index(), context.quantity, context.looks());
    let color = looks[focus].color;
    let of_focus = |pick: fn(&Summary) -> f64| statistic(context, focus, quantity, pick);
    let ids = |method: usize, name: &str| [Id::method(method), Id::mark(name)];
    for method in other_bands(context) {
        let [q05, q95] =
            [|s: &Summary| s.q05, |s: &Summary| s.q95].map(|pick| statistic(context, method, quantity, pick));
        let name = text!("band-of", name = &*looks[method].name);
        figure.add(band(name, &q05, &q95, looks[method].color.faded(0.14)), ids(method, "band"));
    }
    if context.experiment.has_spread(focus) {
        let [q05, q25, q75, q95] =
            [of_focus(|s| s.q05), of_focus(|s| s.q25), of_focus(|s| s.q75), of_focus(|s| s.q95)];
        figure.add(labelled_band(text!("band-90"), &q05, &q95, color.faded(0.16)), ids(focus, "band"));
        figure.add(band(text!("band-50"), &q25, &q75, color.faded(0.22)), ids(focus, "band"));
    }
    let median = |method: usize, width: f64| Series {
        marker: Some(looks[method].marker),
        label_place: LabelPlace::Head,
        ..Series::named(
            &looks[method].name,
            statistic(context, method, quantity, |s| s.q50),
            Stroke::solid(looks[method].color, width),
        )
    };
    for method in (0..looks.len()).filter(|&method| method != focus) {
        figure.add(median(method, 1.5), ids(method, "median"));
    }
    // The followed seed's path does not keep the sum of its gradients.
    if context.view.seed.is_some() && quantity != Quantity::Stationarity {
        let optimum = &context.experiment.problem.optimum;
        let points =
            context.path.timeline.records().filter(|row| !row.methods[focus].digits_lost).map(|row| {
                let state = &row.methods[focus];
                Point::new(
                    row.t.into(),
                    if quantity == Quantity::Gap {
                        state.gap
                    } else {
                        optimum.distance_squared(state.output)
                    },
                )
            });
        let points = on_time_axis(context, focus, points.collect());
        let line = Series::plain(points, Stroke::solid(context.palette.ink.faded(0.6), 1.0));
        figure.add(
            Series { label: followed_seed_name(context), label_place: LabelPlace::Head, ..line },
            [Id::mark("seed")],
        );
    }
    // Where all seeds agree, these would only retrace the median.
    if of_focus(|s| s.upper) != of_focus(|s| s.q05) {
        // Each is drawn beside the bounds that speak of it. Slope guides are for the mean too.
        let bounds = drawn_bounds(context);
        let has_mean = context.view.guides || bounds.iter().any(|drawn| !drawn.theorem.kind.counts_seeds());
        let has_quantile = bounds.iter().any(|drawn| drawn.theorem.kind.counts_seeds());
        let thin = |name: String, pick, color, is_shown: bool| Series {
            label_place: LabelPlace::Along,
            is_hidden: !is_shown,
            ..Series::named(name, of_focus(pick), Stroke::solid(color, 1.0))
        };
        let quantile = text!("curve-quantile", level = confidence(context.experiment.scenario.delta));
        let upper = thin(quantile, |s| s.upper, color, has_quantile);
        figure.add(goal::stressed(context, GoalStatistic::Upper, upper), [Id::mark("quantile")]);
        let darker = color.mixed(context.palette.ink, 0.75);
        let mean = thin(text!("curve-mean"), |s| s.mean, darker, has_mean);
        figure.add(goal::stressed(context, GoalStatistic::Mean, mean), [Id::mark("mean")]);
    }
    figure.add(median(focus, 2.5), ids(focus, "median"));
}

fn add_pinned(context: &Context, pinned: &PinnedBand, name: String, dash: Dash, figure: &mut Figure) {
    let rate = if context.counts_gradients() { pinned.gradients_per_step } else { 1.0 };
    let curve = |pick: fn(&Summary) -> f64| {
        let points = pinned.summaries.iter().map(|(t, summary)| Point::new(f64::from(*t), pick(summary)));
        at_rate(context, rate, points.collect())
    };
    figure.marks.push(band(
        text!("band-of", name = &*name),
        &curve(|s| s.q05),
        &curve(|s| s.q95),
        context.palette.muted.faded(0.16),
    ));
    figure.line(Series::named(
        name,
        curve(|s| s.q50),
        Stroke { dash, ..Stroke::solid(context.palette.muted.faded(0.75), 2.0) },
    ));
}

/// Full lines when Epoch-GD is in focus, and otherwise dots on its curve.
fn add_epoch_ends(context: &Context, figure: &mut Figure) {
    for (method, look) in context.looks().iter().enumerate() {
        // Equal epochs can be very many, and their stairs show where they end.
        let Some(epochs @ Epochs::Doubling) = context.experiment.methods[method].method.epochs() else {
            continue;
        };
        let mut points =
            so_far(context, method, &|row| row.summary(context.quantity).map(|summary| summary.q50));
        points.retain(|point| epochs.ended_by(point.x as u32).is_some());
        let points = on_time_axis(context, method, points);
        let name = text!("curve-epoch-ends", method = &*look.name);
        figure.add(
            Mark::Dots { name, points, color: look.color, radius: 2.5, pickable: false },
            [Id::method(method)],
        );
        for end in epochs.ends(context.experiment.scenario.steps).filter(|_| method == context.focus_index())
        {
            figure.marks.push(Mark::Upright {
                x: f64::from(end) * context.time_per_step(method),
                stroke: Stroke::solid(look.color.faded(0.3), 1.0),
                label: String::new(),
            });
        }
    }
}

/// Wide enough for the method in focus and its bounds over the whole run. A rival that falls or
/// rises far beyond them leaves the chart, so that it does not flatten the rest.
fn error_axis(context: &Context, bounds: &[Series]) -> Axis {
    let (focus, quantity) = (context.focus_index(), context.quantity);
    let extent = |points: &[Point]| {
        let values = points.iter().map(|point| point.y).filter(|y| y.is_normal());
        values.fold([f64::INFINITY, 0.0], |[low, high], y| [y.min(low), y.max(high)])
    };
    let foreseen = |method: usize, pick: fn(&Summary) -> f64| {
        on_time_axis(context, method, ahead(context, method, &|row| row.summary(quantity).map(pick)))
    };
    let (lows, highs) = (foreseen(focus, |s| s.q25), foreseen(focus, |s| s.q95));
    let first = highs.iter().map(|point| point.y).find(|y| y.is_normal()).unwrap_or(1.0);
    let mut low = (extent(&lows)[0] / 2.0).min(extent(&highs)[0] / 2.0).min(first / 10.0);
    let mut high = extent(&highs)[1].min(1e8 * first).max(first);
    let (rival_floor, rival_ceiling) = (low / 300.0, high * 100.0);
    let mut zero_row = lows.iter().any(|point| point.y == 0.0);
    for method in 0..context.experiment.methods.len() {
        let medians = foreseen(method, |s| s.q50);
        zero_row |= medians.iter().any(|point| point.y == 0.0);
        low = low.min((extent(&medians)[0] / 1.5).max(rival_floor));
        high = high.max(extent(&medians)[1].min(rival_ceiling));
    }
    for method in other_bands(context) {
        low = low.min((extent(&foreseen(method, |s| s.q25))[0] / 2.0).max(rival_floor));
        high = high.max(extent(&foreseen(method, |s| s.q95))[1].min(rival_ceiling));
    }
    for pinned in context.pinned.iter().filter(|pinned| pinned.quantity() == quantity) {
        let last = pinned.summaries.last().map_or(low, |(_, summary)| summary.q50);
        low = low.min((last / 1.5).max(rival_floor));
    }
    for [least, most] in
        bounds.iter().map(|series| extent(&series.points)).filter(|[least, _]| *least < 1e10 * first)
    {
        high = high.max(most.min(30.0 * least));
        low = low.min(least.max(rival_floor));
    }
    let low = low.max(high * 1e-14).max(context.resolution(quantity).min(high / 100.0));
    let to_half_decade =
        |value: f64, round: fn(f64) -> f64| libm::pow(10.0, round(2.0 * libm::log10(value)) / 2.0);
    let title = text!(match quantity {
        Quantity::Distance2 => "axis-distance",
        Quantity::Stationarity => "axis-stationarity",
        _ => "axis-gap",
    });
    Axis {
        zero_row,
        ..Axis::new(
            title,
            Scale::Log,
            [to_half_decade(low, f64::floor), to_half_decade(1.1 * high, f64::ceil)],
        )
    }
}
