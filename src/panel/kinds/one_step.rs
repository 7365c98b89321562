//! One step of the followed seed: the method's pseudo-code with that step's values.

use crate::method::{Listing, Taken};
use crate::panel::{Context, Overlay, Panel, PanelKind, Question};
use crate::random::Call;
use serde::Serialize;

pub const KIND: PanelKind = PanelKind::new::<OneStep>("one-step", Question::Motion, &["seed"]);

#[derive(Default)]
struct OneStep;

impl Panel for OneStep {
    fn overlay(&self, context: &Context) -> Overlay {
        Overlay { step: step_parts(context), ..Overlay::default() }
    }
}

/// The followed seed's last step under the method in focus.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepParts {
    /// w_t.
    pub from: [f64; 2],
    /// w_{t+1}.
    pub to: [f64; 2],
    pub code: Listing,
}

fn step_parts(context: &Context) -> Option<StepParts> {
    let (timeline, index, focus) = (&context.path.timeline, context.focus_index(), context.focus());
    let row = timeline.present()?;
    let state = &row.methods[index];
    if !(state.iterate.is_finite() && state.gradient.is_finite()) || state.digits_lost || state.held {
        return None;
    }
    let scenario = &context.experiment.scenario;
    let taken = Taken {
        call: Call { seed: scenario.random_seed, first: context.view.seed.unwrap_or(0), k: row.t },
        from: state.from,
        added_noise: state.added_noise,
        gradient: state.gradient,
        direction: state.direction,
        landed: state.landed,
        to: state.iterate,
        memory: state.memory,
        typed_memory: timeline.ensemble().typed_memory(index).unwrap_or_default(),
        output: [context.path.previous_output(index)?, state.output],
        martingale: state.martingale,
        sum: state.sum,
        weight: timeline.ensemble().sums(index).weight,
    };
    let problem = (&*focus.problem, &focus.setting.constants, scenario.delta);
    let code = scenario.methods[index].listing(&focus.method, problem, taken);
    Some(StepParts { from: state.from.into(), to: state.iterate.into(), code })
}
