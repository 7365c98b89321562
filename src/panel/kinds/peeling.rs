//! The peeling argument: each seed at (Q_t, S_t), with Freedman's threshold on each dyadic shell.

use crate::chart::{Axis, Figure, Id, Mark, Marker, Scale, Series, Stroke};
use crate::ensemble::Quantity;
use crate::experiment::PreparedMethod;
use crate::math::Point;
use crate::panel::curves::{Drawn, drawn_bounds, followed_seed_name};
use crate::panel::{Caption, Context, Panel, PanelKind, Question, View};
use crate::text::text;
use crate::theory::At;
use crate::theory::martingale::Peeling;

pub const KIND: PanelKind = PanelKind::new::<PeelingPanel>("peeling", Question::Proof, &["seed", "bounds"]);

#[derive(Default)]
struct PeelingPanel;

impl Panel for PeelingPanel {
    fn quantity(&self, _: &View, _: &PreparedMethod) -> Quantity {
        Quantity::Compensated
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        if context.run().t() == 0 {
            return Vec::new();
        }
        let (ensemble, focus) = (context.run().ensemble(), context.focus_index());
        let sums = ensemble.sample(focus, Quantity::Martingale);
        let mut seeds: Vec<_> =
            ensemble.squared_distance_sums(focus).into_iter().zip(sums).map(Point::from).collect();
        // A preview may not reach it.
        let followed = context.view.seed.and_then(|seed| seeds.get(seed as usize).copied());
        seeds.truncate(MAX_DOTS);
        let at = inputs(context);
        let peeling = at.as_ref().map(Peeling);

        // The shells far below the seeds hold none, so the picture starts a few shells under them.
        let top = peeling.as_ref().map(|peeling| peeling.edge(peeling.shell_count()));
        let squares = seeds.iter().flat_map(|seed| [seed.x, seed.x / 16.0]).chain(top);
        let x = Axis::around("Qₜ = Σ |w − w*|²", Scale::Log, squares, 0.01);
        let unit = seeds
            .iter()
            .map(|seed| seed.y.abs())
            .filter(|size| size.is_normal())
            .reduce(f64::max)
            .map_or(1.0, |largest| largest / 2.0);
        let bounds = drawn_bounds(context);
        let height = |drawn: &Drawn, q: f64| {
            let at = ensemble.bound_inputs(focus, drawn.place);
            at.c.lambda * q / 2.0 + drawn.theorem.value(&at)
        };
        let ceilings = bounds.iter().map(|drawn| height(drawn, x.range[1]));
        let y = Axis::around(
            text!("peeling-title"),
            Scale::Signed { unit },
            seeds.iter().map(|seed| seed.y).chain(ceilings),
            0.04,
        );
        let mut figure = Figure::new(x, y);
        if let Some(peeling) = &peeling {
            add_argument(context, peeling, &mut figure);
        }
        for drawn in &bounds {
            let name =
                &crate::text::renamed(if drawn.theorem.id == PEELING { "λQ/2 + Z" } else { "λQ/2 + Cℓ" });
            figure.add(
                Series::named(name, graph(&figure.x, |q| height(drawn, q)), drawn.stroke),
                [Id::bound(drawn.theorem.id)],
            );
        }
        figure.add(
            Mark::Dots {
                name: text!("curve-seeds"),
                points: seeds,
                color: context.focus_look().color.faded(0.7),
                radius: 1.5,
                pickable: true,
            },
            [Id::method(focus), Id::mark("cloud")],
        );
        if let Some(at) = followed {
            let (color, label) = (context.palette.ink, followed_seed_name(context));
            figure.add(Mark::Spot { at, marker: Marker::Diamond, color, label }, [Id::mark("seed")]);
        }
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        if context.run().t() == 0 {
            return text!("peeling-take-a-step").into();
        }
        let dots = match context.run().ensemble().seeds() {
            ..=MAX_DOTS => text!("peeling-all-seeds"),
            seeds => text!("peeling-first-seeds", shown = MAX_DOTS, seeds = seeds),
        };
        let shells = inputs(context).map(|at| text!("peeling-shells", shells = Peeling(&at).shell_count()));
        let is_withheld = shells.is_none() && context.is_shown(PEELING);
        Caption::of([Some(dots), shells]).with_advice(is_withheld.then(|| text!("peeling-withheld")))
    }
}

const MAX_DOTS: usize = 2048;
const PEELING: &str = "mart-peeling";

/// What the shells are built from, while their theorem holds and is on show.
fn inputs(context: &Context) -> Option<At<'_>> {
    let drawn = drawn_bounds(context).into_iter().find(|drawn| drawn.theorem.id == PEELING)?;
    Some(context.run().ensemble().bound_inputs(context.focus_index(), drawn.place))
}

fn graph(x: &Axis, height: impl Fn(f64) -> f64) -> Vec<Point> {
    (0..=80).map(|index| x.value(f64::from(index) / 80.0)).map(|q| Point::new(q, height(q))).collect()
}

fn add_argument(context: &Context, peeling: &Peeling, figure: &mut Figure) {
    let [bottom, top] = figure.y.range;
    let mut thresholds = Vec::new();
    for shell in 0..=peeling.shell_count() {
        let [inner, outer] = [
            if shell == 0 { figure.x.range[0].min(peeling.edge(0)) } else { peeling.edge(shell - 1) },
            peeling.edge(shell),
        ];
        if shell % 2 == 1 {
            figure.marks.push(Mark::Cell {
                corners: [Point::new(inner, bottom), Point::new(outer, top)],
                color: context.palette.muted.faded(0.08),
                reading: None,
            });
        }
        thresholds.extend([
            Point::new(inner, peeling.threshold(shell)),
            Point::new(outer, peeling.threshold(shell)),
            Point::NAN,
        ]);
    }
    figure.add(
        Series {
            label: text!("peeling-freedman"),
            ..Series::plain(thresholds, Stroke::solid(context.palette.bounds[2], 2.5))
        },
        [Id::mark("threshold")],
    );
    figure.line(Series::named(
        text!("peeling-envelope"),
        graph(&figure.x, peeling.envelope()),
        Stroke::solid(context.palette.muted, 1.0),
    ));
}
