//! The seeds' averages, magnified by √t, over the ellipse that holds 90% of their limit law.

use crate::chart::{Axis, Figure, Id, Mark, Marker, Scale, Series, Stroke};
use crate::experiment::PreparedMethod;
use crate::math::Point;
use crate::panel::curves::followed_seed_name;
use crate::panel::{Caption, Context, Panel, PanelKind, Question};
use crate::text::{percent, text};
use crate::theory::{self, limit::Ellipse};
use std::f64::consts::{PI, TAU};

const THEOREM: &str = "limit-mean";
const MAX_DOTS: usize = 2048;
const EDGE_POINTS: u32 = 48;
/// The axes reach this many times as far as the ellipse.
const ROOM: f64 = 1.9;

pub const KIND: PanelKind =
    PanelKind { theorems: &[THEOREM], ..PanelKind::new::<Limit>("limit", Question::Motion, &["focus"]) };

#[derive(Default)]
struct Limit;

impl Panel for Limit {
    fn figures(&self, context: &Context) -> Vec<Figure> {
        let Some(clouds) = clouds(context) else { return Vec::new() };
        let ellipse = ellipse_of(context.focus());
        let corner = ellipse.map_or_else(
            || reach_of(&clouds[0].1),
            |ellipse| ROOM * Point::new(ellipse.reach, ellipse.height()),
        );
        let axis = |title, end: f64| Axis::around(title, Scale::Linear, [-end, end], 0.0);
        let mut figure = Figure::new(axis(text!("limit-x"), corner.x), axis(text!("limit-y"), corner.y));
        let (looks, focus) = (context.looks(), context.focus_index());
        for (method, cloud) in clouds.iter().rev() {
            let dots = Mark::Dots {
                name: looks[*method].name.clone(),
                points: cloud.iter().copied().take(MAX_DOTS).collect(),
                color: looks[*method].color.faded(0.55),
                radius: 1.5,
                pickable: *method == focus,
            };
            figure.add(dots, [Id::method(*method), Id::mark("cloud")]);
        }
        if let Some(ellipse) = ellipse {
            add_ellipse(context, &ellipse, &mut figure);
        }
        if let Some(&at) = context.view.seed.and_then(|seed| clouds[0].1.get(seed as usize)) {
            let (color, label) = (context.palette.ink, followed_seed_name(context));
            figure.add(Mark::Spot { at, marker: Marker::Diamond, color, label }, [Id::mark("seed")]);
        }
        figure.gutter = 2.0;
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let Some(clouds) = clouds(context) else { return text!("limit-needs").into() };
        let Some(ellipse) = ellipse_of(context.focus()) else { return text!("limit-withheld").into() };
        if context.run().t() == 0 {
            return text!("limit-take-a-step").into();
        }
        let looks = context.looks();
        Caption::of(clouds.iter().map(|(method, cloud)| {
            let inside = cloud.iter().filter(|&&point| ellipse.contains(point)).count();
            Some(text!(
                "limit-inside",
                method = &*looks[*method].name,
                inside = inside,
                seeds = cloud.len(),
                share = percent(inside as f64 / cloud.len() as f64)
            ))
        }))
    }
}

fn ellipse_of(prepared: &PreparedMethod) -> Option<Ellipse> {
    prepared.bounds.iter().find(|theorem| theorem.id == THEOREM).and_then(|_| Ellipse::of(&prepared.setting))
}

/// √t·(average − w*) for each seed: of the method in focus, and then of each other method that has the same limit law.
/// None if the theorem is not about the method in focus.
fn clouds(context: &Context) -> Option<Vec<(usize, Vec<Point>)>> {
    let (methods, focus) = (&context.experiment.methods, context.focus_index());
    theory::about(&context.focus().method).find(|theorem| theorem.id == THEOREM)?;
    let law = ellipse_of(context.focus());
    let others = (0..methods.len())
        .filter(|&other| other != focus && law.is_some() && ellipse_of(&methods[other]) == law);
    let (optimum, factor) = (context.experiment.problem.optimum.point, f64::from(context.run().t()).sqrt());
    let cloud = |method: usize| {
        let outputs = context.run().ensemble().outputs(method, usize::MAX);
        (method, outputs.into_iter().map(|output| (output - optimum) * factor).collect())
    };
    Some(std::iter::once(focus).chain(others).map(cloud).collect())
}

/// The corner of a rectangle about the origin that holds the cloud.
fn reach_of(cloud: &[Point]) -> Point {
    1.1 * cloud
        .iter()
        .filter(|point| point.is_finite())
        .fold(Point::ZERO, |most, point| most.max(point.abs()))
}

/// A shaded area with a soft edge, since a dashed line would look like a bound.
fn add_ellipse(context: &Context, ellipse: &Ellipse, figure: &mut Figure) {
    let rows = (0..=EDGE_POINTS).map(|index| {
        let angle = PI * f64::from(EDGE_POINTS - index) / f64::from(EDGE_POINTS);
        let [low, high] = [TAU - angle, angle].map(|angle| ellipse.point_at(angle));
        [high.x, low.y, high.y]
    });
    let rows: Vec<_> = rows.collect();
    let stroke = context.bound_strokes()[0];
    let edge = |side: usize| rows.iter().map(move |row| Point::new(row[0], row[side]));
    let ids = || [Id::bound(THEOREM)];
    figure.add(
        Series::plain(edge(1).chain(edge(2).rev()).collect(), Stroke::solid(stroke.color.faded(0.6), 4.0)),
        ids(),
    );
    let name = text!("limit-ellipse");
    figure
        .add(Mark::Band { label: name.clone(), name, points: rows, color: stroke.color.faded(0.07) }, ids());
}
