//! A gambler who bets on a fair coin (Doob 1953).
//!
//! w never moves, so its martingale is a plain sum of the noise: the gambler's winnings.

use super::MethodDescriptor;
use crate::Result;
use crate::field::Object;
use crate::method::code::{Taken, Value};
use crate::method::{Code, Parts, ScheduleSpec, StepSpec};
use crate::problem::Constants;
use crate::text::text;
use serde::Serialize;

/// A method that never moves, to show a plain sum of the noise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gambler {
    /// Whether it stops betting once its winnings are above Bernstein's curve.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub stops: bool,
}

impl Gambler {
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        Ok(Self { stops: object.field("stops").flag(false)? })
    }
}

impl MethodDescriptor for Gambler {
    fn parts(&self) -> Parts {
        Parts { stops: self.stops, ..Parts::with_schedule(ScheduleSpec::Still) }
    }

    fn code(&self, code: &mut Code) {
        let Taken { from, added_noise, martingale: [[before, squares], [sum, squares_after]], .. } =
            code.taken;
        let optimum = code.problem.optimum.point;
        code.each_step();
        code.setting(r"w^\ast", Value::place(optimum));
        code.variable("S", "0", before);
        let noise = if code.method.is_additive(code.problem) {
            code.line("noise", "n").after(text!("code-keyword.draw")).gives(added_noise);
            "n"
        } else {
            code.sample("w", from);
            "g - F'(w)"
        };
        // Each bet adds the same square to Q. At the optimum, where that is 0, the gambler never stops.
        let (stake, t) = (from.distance_squared(optimum), code.t());
        let bets = |squares: f64, steps| if stake > 0.0 { (squares / stake).round() as u32 } else { steps };
        let (made, made_after) = (bets(squares, t - 1), bets(squares_after, t));
        if self.stops {
            let (Constants { noise, rho, .. }, ell) = (*code.constants, -libm::log(code.delta));
            for (tex, value) in [("v", noise.v), ("s", noise.s), (r"\rho", rho), (r"\ell", ell)] {
                code.setting(tex, value);
            }
            code.variable("N", "0", Value::Count(made));
            let curve = noise.v * rho * (2.0 * f64::from(made) * ell).sqrt() + noise.s * rho * ell / 3.0;
            code.line("curve", r"C \gets v\rho\sqrt{2N\ell} + s\rho\ell/3").gives(curve);
            let answer = if made_after > made { text!("code-bets.yes") } else { text!("code-bets.no") };
            code.line("bets", r"S \le C").after(text!("code-keyword.if")).gives(Value::Words(answer));
            (code.depth, code.runs) = (code.depth + 1, made_after > made);
            code.line("bets-made", r"N \gets N + 1").gives(Value::Count(made_after));
        }
        code.line("winnings", format!(r"S \gets S - \langle {noise}, w - w^\ast \rangle")).gives(sum);
    }

    fn step_mut(&mut self) -> Option<&mut StepSpec> {
        None
    }

    fn name_variant(&self) -> Option<&'static str> {
        self.stops.then_some("stops")
    }

    fn color_slot(&self) -> Option<usize> {
        Some(1)
    }
}
