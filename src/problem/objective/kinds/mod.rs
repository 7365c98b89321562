//! The kinds of objective. Each has one file, with its fields, its reader and how it is built.

pub use formula::Declared;

use super::BuiltObjective;
use crate::Result;
use crate::problem::ProblemSpec;
use crate::problem::learning::{Learning, Sampling};

crate::field::kinds! {
    /// The function f that is minimized, before the penalty is added.
    pub enum ObjectiveSpec: ObjectiveDescriptor {
        "quadratic" => Quadratic(quadratic::QuadraticSpec),
        "huber" => Huber(huber::HuberSpec),
        "ripples" => Ripples(ripples::RipplesSpec),
        "data" => Data(data::DataSpec),
        "generated" => Generated(generated::GeneratedSpec),
        "formula" => Formula(formula::FormulaSpec),
    }
}

/// How steps draw examples from a training set of `rows` rows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Batches {
    pub size: u32,
    pub sampling: Sampling,
    pub rows: usize,
}

pub(crate) trait ObjectiveDescriptor {
    /// It shares the risks that `earlier` already has.
    fn build(&self, problem: &ProblemSpec, earlier: Option<&Learning>) -> Result<BuiltObjective>;

    /// Changes it into a convex function of the same kind, if it is not convex and can be.
    fn make_convex(&mut self) {}

    /// None unless it has examples.
    fn batches(&self) -> Option<Batches> {
        None
    }

    fn sampling_mut(&mut self) -> Option<(&mut u32, &mut Sampling)> {
        None
    }
}

impl ObjectiveSpec {
    /// The batch size of an objective that has examples.
    pub fn batch(&self) -> Option<u32> {
        self.descriptor().batches().map(|batches| batches.size)
    }

    /// The batch size and sampling of an objective that has examples.
    pub(crate) fn sampling_mut(&mut self) -> Option<(&mut u32, &mut Sampling)> {
        self.descriptor_mut().sampling_mut()
    }

    pub(crate) fn table(&self) -> Option<&DataSpec> {
        if let Self::Data(data) = self { Some(data) } else { None }
    }
}
