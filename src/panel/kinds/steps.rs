//! The step sizes with their sums, and Epoch-GD's account of each epoch.

use crate::chart::{Axis, Figure, Scale, Series, Stroke};
use crate::ensemble::Quantity;
use crate::math::Point;
use crate::method::{Schedule, StepSums, epoch};
use crate::panel::curves::{ahead, log_time, playhead, so_far};
use crate::panel::{Caption, Change, Context, Gesture, Panel, PanelKind, Question};
use crate::text::{count, number, text};
use crate::theory;

pub const KIND: PanelKind = PanelKind::new::<Steps>("steps", Question::Speed, &[]);

#[derive(Default)]
struct Steps;

impl Panel for Steps {
    fn act(&mut self, context: &Context, gesture: &Gesture) -> Option<Change> {
        gesture.seek(context)
    }

    fn figures(&self, context: &Context) -> Vec<Figure> {
        let schedule = &context.focus().method.schedule;
        let curve =
            |pick: fn(&StepSums) -> f64| ahead(context, context.focus_index(), &|row| Some(pick(&row.sums)));
        let mut steps = Vec::new();
        for point in curve(|sums| sums.last) {
            steps.push(point);
            let t = point.x as u32;
            if matches!(schedule, Schedule::Epochs { .. })
                && epoch::ended_by(t).is_some()
                && t < context.experiment.scenario.steps
            {
                steps.push(Point::new(point.x, schedule.eta(t + 1)));
            }
        }
        let fates = sums_converge(schedule)
            .map(|converges| if converges { "steps-converges" } else { "steps-diverges" });
        let sum = |name: &str, points, slot: usize, fate: &'static str| Series {
            label: text!(fate, sum = name),
            ..Series::named(name, points, Stroke::solid(context.palette.bounds[slot], 1.5))
        };
        let lines = [
            sum("Ση", curve(|sums| sums.powers[1]), 4, fates[0]),
            sum("Ση²", curve(|sums| sums.powers[2]), 3, fates[1]),
            Series::named(text!("steps-curve"), steps, Stroke::solid(context.focus_look().color, 2.5)),
        ];
        let values = lines.iter().flat_map(|series| &series.points).map(|point| point.y);
        let mut figure =
            Figure::new(log_time(context), Axis::around(text!("steps-title"), Scale::Log, values, 0.05));
        figure.marks.push(playhead(context));
        lines.into_iter().for_each(|series| figure.line(series));
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let schedule = &context.focus().method.schedule;
        let text = match sums_converge(schedule) {
            [false, true] => text!("steps-converging"),
            [false, false] => {
                text!("steps-too-long")
            }
            [true, _] => text!("steps-too-short"),
        };
        let epochs = epochs(context);
        Caption { text, table: epoch_table(&epochs), numbers: epochs.into_iter().map(Vec::from).collect() }
    }
}

/// Whether Ση and Ση² stay finite.
fn sums_converge(schedule: &Schedule) -> [bool; 2] {
    match schedule {
        Schedule::Power(power) => [power.alpha > 1.0, power.alpha > 0.5],
        // Each epoch adds 4/λ to the first, and half as much as the last one to the second.
        Schedule::Epochs { .. } => [false, true],
        Schedule::Still => [true, true],
    }
}

/// A row for each epoch, if  the method in focus has epochs. NaN is a value that is not known.
fn epochs(context: &Context) -> Vec<[f64; 5]> {
    let Schedule::Epochs { lambda } = context.focus().method.schedule else {
        return Vec::new();
    };
    let promise = theory::find("epoch-mean").and_then(|theorem| context.focus().position_of(theorem));
    let achieved = so_far(context, context.focus_index(), &|row| Some(row.summary(Quantity::Gap)?.mean));
    let promised = ahead(context, context.focus_index(), &|row| Some(row.bounds[promise?].value));
    let after = |k: u32, curve: &[Point]| {
        curve.iter().find(|point| point.x == f64::from(epoch::end(k))).map_or(f64::NAN, |point| point.y)
    };
    let row = |k: u32| {
        [
            k.into(),
            epoch::length(k).into(),
            epoch::step_size(k, lambda),
            after(k, &achieved),
            after(k, &promised),
        ]
    };
    (1..=epoch::finished(context.experiment.scenario.steps)).map(row).collect()
}

fn epoch_table(epochs: &[[f64; 5]]) -> Vec<Vec<String>> {
    let written = |[k, length, step, gap, promised]: [f64; 5]| {
        vec![count(k as u64), count(length as u64), number(step), number(gap), number(promised)]
    };
    let ids = ["epochs-epoch", "epochs-length", "epochs-step-size", "epochs-gap", "epochs-bound"];
    let headings = (!epochs.is_empty()).then(|| ids.map(|id| text!(id)).into());
    headings.into_iter().chain(epochs.iter().copied().map(written)).collect()
}
