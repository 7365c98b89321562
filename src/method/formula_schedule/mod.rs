//! A schedule that is typed as a formula: c times a function of k and T.
//!
//! Every value of the run is computed once before it starts, to refuse bad ones and to learn what
//! theorems ask of them. Only a fixed number of values is kept, so memory does not grow with T.

mod power_fit;
mod survey;

pub use survey::Survey;

use super::Power;
use crate::field::{Object, limits};
use crate::formula::Sequence;
use crate::math::{Memo, Point};
use crate::text::message;
use crate::{Error, Result};
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

/// Values that are computed together.
const WINDOW: usize = 128;
/// The windows that are kept. A run, its half-speed copy and the first seeds are each at another step.
const KEPT_WINDOWS: usize = 32;

/// Reads an object's field `formula`.
pub(super) fn read_formula(object: &mut Object) -> Result<String> {
    let field = object.field("formula");
    let check = |text: &str| Sequence::parse(text).map(drop).map_err(|error| error.in_field(field.path()));
    Ok(field.checked_text(check)?.into())
}

#[derive(Clone, PartialEq)]
pub struct FormulaSchedule {
    pub c: f64,
    values: Rc<Values>,
}

/// The formula over one run, without the factor c.
struct Values {
    sequence: Sequence,
    horizon: u32,
    survey: Survey,
    /// The power rule that gives the same values, if there is one.
    power: Option<Power>,
    /// Each with its first k. Window n is kept at place n mod `KEPT_WINDOWS`.
    windows: RefCell<Vec<(u32, [f64; WINDOW])>>,
}

thread_local! {
    /// A slider, a sweep and the remedies all try one formula again and again.
    static RECENT: Memo<(String, u32), Result<Rc<Values>>> = Memo::of_several();
}

impl FormulaSchedule {
    pub(super) fn new(formula: &str, c: f64, horizon: u32) -> Result<Self> {
        let compute = || Values::new(formula, horizon).map(Rc::new);
        Ok(Self { c, values: RECENT.with(|recent| recent.get((formula.into(), horizon), compute))? })
    }

    /// After the end of the run, where the formula has not been checked, the last value goes on.
    pub fn at(&self, k: u32) -> f64 {
        match self.power() {
            Some(power) => power.at(k.into()),
            None => self.c * self.values.at(k.clamp(1, self.values.horizon)),
        }
    }

    /// The power rule that has the same values in this run.
    pub fn power(&self) -> Option<Power> {
        self.values.power.map(|power| Power { c: self.c * power.c, ..power })
    }

    /// The same, if the formula also follows it far beyond the run.
    pub fn lasting_power(&self) -> Option<Power> {
        let Values { sequence, horizon, power, .. } = &*self.values;
        let far = [2.0, 1e3, 1e6].map(|factor| factor * f64::from(*horizon));
        let lasts = |power| far.iter().all(|&k| power_fit::agrees(power, k, sequence.value(k, *horizon)));
        self.power().filter(|_| power.is_some_and(lasts))
    }

    /// What the formula's values are like, without the factor c.
    pub fn survey(&self) -> &Survey {
        &self.values.survey
    }

    /// Enough points (k, value) to draw it.
    pub fn outline(&self) -> Vec<[f64; 2]> {
        self.survey().outline.iter().map(|&Point { x, y }| [x, self.c * y]).collect()
    }

    pub fn horizon(&self) -> u32 {
        self.values.horizon
    }

    /// The formula as a factor in TeX, with `counter` as the name of k.
    pub fn tex(&self, counter: &str) -> String {
        self.values.sequence.tex_as_factor(counter)
    }
}

impl Values {
    fn new(formula: &str, horizon: u32) -> Result<Self> {
        let sequence = Sequence::parse(formula).map_err(|error| error.in_field("formula"))?;
        let affordable = limits::SCHEDULE_COST / sequence.cost();
        if u64::from(horizon) > affordable {
            return Err(Error::new("formula", message!("error-schedule-cost", limit = affordable as u32)));
        }
        let windows = (1..=horizon).step_by(WINDOW).map(|first| sequence.values::<WINDOW>(first, horizon));
        let mut power = power_fit::guess(&|k| sequence.value(k, horizon), horizon);
        let values = (1..=horizon).zip(windows.flatten()).inspect(|&(k, value)| {
            power = power.filter(|&power| power_fit::agrees(power, k.into(), value));
        });
        let survey = Survey::of(values, horizon).map_err(|message| Error::new("formula", message))?;
        let kept = if power.is_some() { 0 } else { KEPT_WINDOWS.min((horizon as usize).div_ceil(WINDOW)) };
        Ok(Self { sequence, horizon, survey, power, windows: RefCell::new(vec![(0, [0.0; WINDOW]); kept]) })
    }

    fn at(&self, k: u32) -> f64 {
        let (window, offset) = ((k - 1) as usize / WINDOW, (k - 1) as usize % WINDOW);
        let (kept, first) = (&mut self.windows.borrow_mut()[window % KEPT_WINDOWS], k - offset as u32);
        if kept.0 != first {
            *kept = (first, self.sequence.values(first, self.horizon));
        }
        // The survey lets a value be below 0 only by rounding.
        kept.1[offset].max(0.0)
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.horizon == other.horizon && self.sequence == other.sequence
    }
}

impl fmt::Debug for FormulaSchedule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} × {}", self.c, self.tex("k"))
    }
}
