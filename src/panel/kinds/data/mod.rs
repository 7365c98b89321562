//! The examples, the followed seed's batch, and a fan of fitted lines or boundaries over the seeds.

mod edit;
mod equation;
mod layout;

use crate::chart::{Figure, Id, Mark, Marker, Series, Stroke};
use crate::math::Point;
use crate::panel::{Caption, Change, Context, Gesture, Panel, PanelKind, Question};
use crate::problem::learning::{Example, Loss};
use crate::text::{percent, text};
use equation::equation;
use layout::{Kind, Layout, MAX_POINTS};

pub const KIND: PanelKind = PanelKind {
    needs_examples: true,
    drags: true,
    ..PanelKind::new::<Data>("data", Question::Learning, &["brush"])
};

#[derive(Default)]
struct Data;

impl Panel for Data {
    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        edit::act(context, gesture)
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let Some(layout) = Layout::of(context) else { return Vec::new() };
        let places: Vec<_> = layout.shown().map(|row| layout.place(row.features, row.target)).collect();
        let axes = layout.axes();
        let mut figure = Figure::new(axes[0].clone(), axes[1].clone());
        figure.gutter = 10.0;

        let (color, palette) = (context.focus_look().color, context.palette);
        let fits = fit_count(context);
        let stroke = if fits == 1 { Stroke::solid(color, 2.5) } else { Stroke::solid(color.faded(0.3), 1.0) };
        for w in context.run().ensemble().outputs(context.focus_index(), fits) {
            figure.add(
                Series::plain(layout.fit(w, &axes).into(), stroke),
                [Id::mark("fits"), Id::method(context.focus_index())],
            );
        }
        add_batch(context, &layout, &mut figure);
        let radius = if places.len() > 200 { 1.5 } else { 3.5 };
        let regression = layout.loss == Loss::Squared;
        let is_positive = |row: &Example| regression || row.target > 0.0;
        let class = |positive: bool| {
            layout
                .shown()
                .zip(&places)
                .map(|(row, &place)| if is_positive(row) == positive { place } else { Point::NAN })
                .collect::<Vec<_>>()
        };
        let [negative, positive] = layout.classes();
        // Class −1 is hollow, so the classes differ without colour too.
        for (name, positive, color, radius) in [
            (if regression { text!("data-examples") } else { positive }, true, palette.ink, radius),
            (negative.clone(), false, palette.bounds[1], radius),
            (text!("data-hollows", class = negative), false, palette.paper, radius - 1.5),
        ] {
            if radius > 0.0 && (positive || !regression) {
                let pickable = layout.rows.len() <= MAX_POINTS;
                figure.add(
                    Mark::Dots { name, points: class(positive), color, radius, pickable },
                    [Id::mark("points")],
                );
            }
        }
        let best = layout.fit(context.experiment.problem.optimum.point, &axes);
        let mut inside: Vec<_> =
            (0..=200).map(|index| best[0].lerp(best[1], f64::from(index) / 200.0)).collect();
        inside.retain(|point| {
            (0.0..=1.0).contains(&figure.x.share(point.x)) && (0.0..=1.0).contains(&figure.y.share(point.y))
        });
        figure.add(
            Series { label: text!("data-best-fit"), ..Series::plain(inside, context.bound_stroke(0)) },
            [Id::mark("best-fit")],
        );
        if layout.kind == Kind::Classes {
            let at = layout.place(Point::ZERO, 0.0);
            figure.marks.push(Mark::Spot {
                at,
                marker: Marker::Plus,
                color: palette.muted,
                label: String::new(),
            });
        }
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let Some(layout) = Layout::of(context) else { return Caption::default() };
        let (rows, best) = (layout.rows, context.experiment.problem.optimum.point);
        let mut sentences = Vec::new();
        if layout.table.is_some_and(|table| table.columns.is_some()) {
            sentences.push(text!("data-equation", equation = equation(&layout, best)));
            if layout.loss != Loss::Squared {
                let right = rows.iter().filter(|row| row.target * best.dot(row.features) > 0.0).count();
                sentences.push(text!("data-accuracy", share = percent(right as f64 / rows.len() as f64)));
            }
        }
        let id = if rows.len() > MAX_POINTS { "data-sample" } else { "data-points" };
        sentences.push(text!(id, points = rows.len(), seeds = fit_count(context)));
        sentences.extend((context.focus().method.noisy && context.run().t() > 0).then(|| text!("data-halo")));
        let [first, second, _] = &layout.columns;
        match layout.kind {
            Kind::Line { .. } => {}
            Kind::Trend { .. } => {
                sentences.push(text!("data-trend", second = &*second.name, first = &*first.name))
            }
            Kind::Classes => sentences.push(text!("data-origin")),
        }
        sentences.join(" ").into()
    }
}

/// How many seeds' lines are drawn. Without noise they would all be the same line.
fn fit_count(context: &Context) -> usize {
    const MAX_FITS: usize = 40;
    let experiment = &context.experiment;
    if experiment.has_spread(context.focus_index()) {
        MAX_FITS.min(experiment.scenario.seeds as usize)
    } else {
        1
    }
}

fn add_batch(context: &Context, layout: &Layout, figure: &mut Figure) {
    let batch = context
        .experiment
        .batch(context.focus_index(), context.view.seed.unwrap_or(0), context.run().t())
        .filter(|_| context.focus().method.noisy);
    let points: Vec<_> = batch
        .iter()
        .flatten()
        .take(MAX_POINTS)
        .map(|drawn| layout.place(drawn.features.into(), drawn.target))
        .collect();
    let radius = if points.len() > 64 { 4.0 } else { 8.0 };
    figure.add(
        Mark::Dots {
            name: text!("data-batch"),
            points,
            color: context.palette.methods[0].faded(0.7),
            radius,
            pickable: false,
        },
        [Id::mark("batch")],
    );
}
