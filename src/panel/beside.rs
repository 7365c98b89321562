//! What the second landscape of the Side by side panel shows.

use super::pin::describe_short_table;
use crate::Result;
use crate::field::{ANY, Object, limits};
use crate::problem::objective::ObjectiveSpec;
use crate::problem::{Domain, Noise, Penalty};
use crate::scenario::{Scenario, Settings};
use crate::text::message;
use serde::Serialize;

/// Another method, a second problem, or both. A part of the problem that is left out is the scenario's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Beside {
    /// Left out, it is the method in focus on a second problem, and otherwise the next method.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<ObjectiveSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noise: Option<Noise>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub domain: Option<Domain>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty: Option<Penalty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<[f64; 2]>,
}

impl Beside {
    pub(super) fn read(o: &mut Object) -> Result<Self> {
        let method = o.field("method").optional(|field| field.integer(0, 0..=limits::METHODS as u32 - 1))?;
        let field = o.field("objective");
        let objective = field.optional(|field| field.object(ObjectiveSpec::read))?;
        field.amend(|schema| describe_short_table(&mut schema["anyOf"]));
        if objective
            .as_ref()
            .and_then(ObjectiveSpec::table)
            .is_some_and(|table| table.features.len() > limits::PINNED_ROWS)
        {
            return Err(field.error(message!("error-pinned-rows", limit = limits::PINNED_ROWS)));
        }
        Ok(Self {
            method,
            objective,
            noise: o.field("noise").optional(Noise::read)?,
            domain: o.field("domain").optional(Domain::read)?,
            penalty: o.field("penalty").optional(Penalty::read)?,
            start: o.field("start").optional(|field| field.pair([0.0; 2], ANY))?,
        })
    }

    pub fn has_own_problem(&self) -> bool {
        *self != Self { method: self.method, ..Self::default() }
    }

    /// The place of its method among `count`. None if it could only repeat the first landscape.
    pub fn method_among(&self, count: usize, focus: usize) -> Option<usize> {
        let chosen = self.method.map(|method| method as usize);
        if self.has_own_problem() {
            return Some(chosen.unwrap_or(focus));
        }
        chosen.into_iter().chain([(focus + 1) % count]).find(|&method| method != focus)
    }

    /// The scenario of one method on the second problem.
    pub fn scenario(&self, first: &Scenario, method: usize) -> Result<Scenario> {
        let settings = Settings {
            objective: self.objective.clone().unwrap_or_else(|| first.objective.clone()),
            noise: self.noise.unwrap_or(first.noise),
            domain: self.domain.unwrap_or(first.domain),
            penalty: self.penalty.unwrap_or(first.penalty),
            start: self.start.unwrap_or(first.start),
            methods: vec![first.methods[method].clone()],
            ..first.without_rows()
        };
        Scenario::completed(settings, first.objective.table())
    }
}
