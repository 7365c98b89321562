//! The step sizes with their sums, and Epoch-GD's account of each epoch.

use crate::chart::{Axis, Figure, Scale, Series, Stroke};
use crate::ensemble::Quantity;
use crate::math::Point;
use crate::method::{Power, Schedule, StepSums, epoch};
use crate::panel::curves::{ahead, playhead, so_far, time_axis};
use crate::panel::{Caption, Change, Context, Gesture, Panel, PanelKind, Question};
use crate::text::{count, number, text};
use crate::theory;

pub const KIND: PanelKind = PanelKind::new::<Steps>("steps", Question::Speed, &[]);

/// The axis ends at this share of a typed schedule's largest step.
const SMALLEST_SHOWN: f64 = 1e-6;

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
                && context.focus().method.ends_epoch(t)
                && t < context.experiment.scenario.steps
            {
                steps.push(Point::new(point.x, schedule.eta(t + 1)));
            }
        }
        // A typed schedule may rise and fall between two checkpoints.
        steps.extend(schedule.formula().iter().flat_map(|own| own.outline()).map(Point::from));
        steps.sort_by(|a, b| a.x.total_cmp(&b.x));
        steps.dedup();
        let fate = |converges| if converges { "steps-converges" } else { "steps-diverges" };
        let fates = sums_converge(schedule).map_or([None; 2], |both| both.map(|each| Some(fate(each))));
        let sum = |name: &str, points, slot: usize, fate: Option<&'static str>| Series {
            label: fate.map_or(name.into(), |fate| text!(fate, sum = name)),
            ..Series::named(name, points, Stroke::solid(context.palette.bounds[slot], 1.5))
        };
        let lines = [
            sum(&crate::text::renamed("Ση"), curve(|sums| sums.powers[1]), 4, fates[0]),
            sum(&crate::text::renamed("Ση²"), curve(|sums| sums.powers[2]), 3, fates[1]),
            Series::named(text!("steps-curve"), steps, Stroke::solid(context.focus_look().color, 2.5)),
        ];
        let values = lines.iter().flat_map(|series| &series.points).map(|point| point.y);
        // A typed schedule may end at 0, or at a rounding error above it.
        let floor = schedule
            .formula()
            .filter(|own| own.power().is_none())
            .map_or(0.0, |own| SMALLEST_SHOWN * own.c * own.survey().largest);
        let shown = values.clone().filter(|&y| y > 0.0).map(|y| y.max(floor));
        let mut figure =
            Figure::new(time_axis(context), Axis::around(text!("steps-title"), Scale::Log, shown, 0.05));
        figure.y.zero_row = schedule.formula().is_some() && { values }.any(|y| y == 0.0);
        figure.marks.push(playhead(context));
        lines.into_iter().for_each(|series| figure.line(series));
        vec![figure]
    }

    fn caption(&self, context: &Context) -> Caption {
        let schedule = &context.focus().method.schedule;
        let text = match sums_converge(schedule) {
            Some([false, true]) => text!("steps-converging"),
            Some([false, false]) => text!("steps-too-long"),
            Some([true, _]) => text!("steps-too-short"),
            None => text!("steps-typed"),
        };
        let epochs = epochs(context);
        let table = epoch_table(&epochs);
        Caption { table, numbers: epochs.into_iter().map(Vec::from).collect(), ..text.into() }
    }
}

/// Whether Ση and Ση² stay finite. None for a typed schedule that is no power rule.
fn sums_converge(schedule: &Schedule) -> Option<[bool; 2]> {
    let of_power = |power: Power| [power.alpha > 1.0, power.alpha > 0.5];
    match schedule {
        Schedule::Power(power) => Some(of_power(*power)),
        Schedule::Formula(formula) => formula.lasting_power().map(of_power),
        // Each epoch adds 4/λ to the first, and half as much as the last one to the second.
        Schedule::Epochs { .. } => Some([false, true]),
        Schedule::Still => Some([true, true]),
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
