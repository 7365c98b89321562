//! The three terms of the averaging proof on one seed, and their sum over its real gap.

use crate::chart::{Axis, Figure, Id, Marker, Scale, Series, Stroke};
use crate::ensemble::{Quantity, SeedState};
use crate::math::Point;
use crate::method::Output;
use crate::panel::curves::{followed_seed_name, time_axis};
use crate::panel::{Caption, Change, Context, Gesture, Panel, PanelKind, Question};
use crate::text::{number, text};

pub const KIND: PanelKind = PanelKind::new::<Proof>("proof", Question::Proof, &["seed", "focus"]);

#[derive(Default)]
struct Proof;

impl Panel for Proof {
    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        gesture.seek(context)
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        if !applies(context) {
            return Vec::new();
        }
        let focus = context.focus_index();
        let curve = |pick: &dyn Fn(&SeedState) -> f64| {
            let rows = context.path.timeline.records().filter(|row| !row.methods[focus].digits_lost);
            rows.map(|row| Point::new(row.t.into(), pick(&row.methods[focus]))).collect()
        };
        let look = context.focus_look();
        let mut lines: Vec<_> = (0..3)
            .map(|term| Series {
                marker: Some([Marker::Triangle, Marker::Diamond, Marker::Wedge][term]),
                ..Series::named(
                    text!(["proof-distance", "proof-step-size", "proof-martingale"][term]),
                    curve(&|state| state.terms[term]),
                    Stroke::solid(context.palette.bounds[[4, 3, 2][term]], 1.5),
                )
            })
            .collect();
        lines.push(Series::named(
            text!("proof-sum"),
            curve(&|state| state.terms.iter().sum()),
            context.bound_stroke(0),
        ));
        let gap = Series {
            marker: Some(look.marker),
            ..Series::named(text!("proof-gap"), curve(&|state| state.gap), Stroke::solid(look.color, 2.5))
        };

        // The martingale term takes both signs. The scale turns logarithmic at the size of the final gap.
        let last_gap = context
            .runs
            .ahead()
            .iter()
            .filter_map(|row| row.methods[focus].summary(Quantity::Gap))
            .map(|gap| gap.q50)
            .filter(|gap| (1e-200..1e200).contains(gap));
        let unit = last_gap.reduce(f64::min).unwrap_or(1.0) / 4.0;
        let values = lines
            .iter()
            .chain([&gap])
            .flat_map(|series| &series.points)
            .map(|point| point.y)
            .chain([-4.0 * unit, 4.0 * unit]);
        let title = text!("proof-title", seed = followed_seed_name(context));
        let mut figure =
            Figure::new(time_axis(context), Axis::around(title, Scale::Signed { unit }, values, 0.04));
        figure.gutter = 15.0;

        lines.into_iter().for_each(|series| figure.line(series));
        figure.add(gap, [Id::method(focus), Id::mark("seed")]);
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        if !applies(context) {
            return text!("proof-needs").into();
        }
        let Some(state) = context
            .path
            .timeline
            .present()
            .map(|row| &row.methods[context.focus_index()])
            .filter(|state| state.gap.is_finite())
        else {
            return text!("proof-claim").into();
        };
        let [distance, step, martingale] = state.terms;
        let sign = if martingale < 0.0 { "−" } else { "+" };
        let [gap, distance, step, martingale] = [state.gap, distance, step, martingale.abs()].map(number);
        let numbers = text!(
            "proof-numbers",
            gap = gap,
            distance = distance,
            step = step,
            sign = sign,
            martingale = martingale
        );
        Caption::of([
            Some(numbers),
            context.focus().method.has_biased_correction().then(|| text!("martingale-biased")),
        ])
    }
}

fn applies(context: &Context) -> bool {
    matches!(context.focus().method.output, Output::Average(_))
        && (context.focus().method.steps_along_gradient() || context.focus().method.correction.is_some())
        && context.focus().setting.convexity.is_convex()
}
