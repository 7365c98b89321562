//! Sparsity: the share of seeds with a coordinate at exactly zero.

use crate::chart::{Axis, Figure, Id, Scale, Series, Stroke};
use crate::ensemble::ZeroShares;
use crate::panel::Context;
use crate::panel::curves::{on_time_axis, so_far, time_axis};
use crate::text::text;

pub fn figure(context: &Context) -> Figure {
    let mut figure =
        Figure::new(time_axis(context), Axis::new(text!("axis-zeros"), Scale::Linear, [0.0, 100.0]));
    for (method, (prepared, look)) in context.experiment.methods.iter().zip(context.looks()).enumerate() {
        let share = |pick: fn(ZeroShares) -> f64| {
            on_time_axis(
                context,
                method,
                so_far(context, method, &|row| row.zeros.map(|zeros| 100.0 * pick(zeros))),
            )
        };
        if prepared.method.relaxation.is_used() {
            figure.add(
                Series::named(
                    text!("curve-before-relaxing"),
                    share(|zeros| zeros.landed),
                    Stroke::solid(look.color, 2.0),
                ),
                [Id::method(method)],
            );
            figure.add(
                Series::named(
                    text!("curve-after-relaxing"),
                    share(|zeros| zeros.iterate),
                    Stroke::solid(look.color, 1.0),
                ),
                [Id::method(method)],
            );
        } else if prepared.setting.is_proximal() || prepared.method.outputs_iterate() {
            figure.add(
                Series {
                    marker: Some(look.marker),
                    ..Series::named(look.name, share(|zeros| zeros.iterate), Stroke::solid(look.color, 2.0))
                },
                [Id::method(method)],
            );
        }
    }
    figure
}
