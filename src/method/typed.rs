//! A typed update rule, in a run of a known length.

use crate::formula::rule::{MAX_MEMORY, StepNumbers, UpdateRule};
use crate::math::Point;
use crate::text::message;
use crate::{Error, Result};
use std::rc::Rc;

/// One seed's memory, in the order of [`UpdateRule::memory`].
pub type TypedMemory = [Point; MAX_MEMORY];

#[derive(Clone, Debug, PartialEq)]
pub struct TypedRule {
    pub rule: Rc<UpdateRule>,
    /// T.
    pub horizon: u32,
}

impl TypedRule {
    pub(super) fn new(text: &str, horizon: u32) -> Result<Self> {
        Ok(Self { rule: Rc::new(parse(text, "update")?), horizon })
    }

    pub fn numbers(&self, eta: f64, k: u32) -> StepNumbers {
        [eta, k.into(), self.horizon.into()]
    }
}

/// Blames the field at `path` for a mistake, and names its line.
pub(super) fn parse(text: &str, path: &str) -> Result<UpdateRule> {
    UpdateRule::parse(text).map_err(|error| {
        let line = 1 + text.chars().take(error.start).filter(|&c| c == '\n').count();
        let message = message!("error-update", line = line, reason = error.message.to_string());
        Error { span: Some([error.start, error.end]), ..Error::new(path, message) }
    })
}
