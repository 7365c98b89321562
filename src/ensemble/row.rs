//! The statistics of all seeds at one step.

use super::samples::{MethodSamples, Sample, Samples};
use super::{Ensemble, ProofRow, Quantity, Record, Summary};
use crate::math::{Bits, Lanes};
use crate::method::StepSums;
use crate::theory::{At, Line};
use serde::Serialize;

pub struct Row {
    pub t: u32,
    pub methods: Vec<MethodRow>,
}

pub struct MethodRow {
    summaries: [Option<Summary>; Quantity::COUNT],
    /// Aligned with `PreparedMethod::bounds`; empty where theory is not measured.
    pub bounds: Vec<BoundRow>,
    /// The proofs that are measured, each with its theorem's id.
    proofs: Vec<(&'static str, ProofRow)>,
    /// The lines that those proofs share.
    lines: Vec<(Line, Summary)>,
    pub sums: StepSums,
    pub zeros: Option<ZeroShares>,
    /// The mean of |g − F′(w)|² at this step, if it is measured.
    pub variance: Option<f64>,
    /// Whether rounding errors have taken over a seed, so that the statistics say nothing of the method.
    pub digits_lost: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct BoundRow {
    pub value: f64,
    /// Seeds above it now.
    pub exceeded: Option<u32>,
    /// Seeds that have been above it at any step so far.
    pub crossed: Option<u32>,
}

/// The share of seeds with a coordinate at exactly zero.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ZeroShares {
    /// Right after the prox or projection.
    pub landed: f64,
    /// After relaxation.
    pub iterate: f64,
}

impl MethodRow {
    pub fn proof(&self, theorem: &str) -> Option<&ProofRow> {
        self.proofs.iter().find(|(id, _)| *id == theorem).map(|(_, row)| row)
    }

    pub fn summary(&self, quantity: Quantity) -> Option<&Summary> {
        self.summaries[quantity as usize].as_ref()
    }
}

impl Row {
    /// `samples` may hold more seeds than the ensemble. They were taken knowing of the row `last`.
    pub(super) fn of(ensemble: &Ensemble, samples: Samples, last: Option<&Self>) -> Self {
        let row =
            |(method, samples)| ensemble.method_row(method, samples, last.map(|row| &row.methods[method]));
        Self { t: ensemble.t, methods: samples.into_iter().enumerate().map(row).collect() }
    }
}

impl Record for Row {
    fn take(ensemble: &Ensemble) -> Self {
        Self::of(ensemble, ensemble.samples(None), None)
    }

    fn take_next(&self, ensemble: &Ensemble) -> Self {
        Self::of(ensemble, ensemble.samples(Some(self.t)), Some(self))
    }

    fn t(&self) -> u32 {
        self.t
    }
}

fn count_outside(sample: &[f64], range: [f64; 2]) -> u32 {
    let [low, high] = range.map(Lanes::splat);
    let (groups, rest) = sample.as_chunks();
    // A mask of ones is the integer −1.
    let counts = groups
        .iter()
        .map(|&group| Lanes::from_array(group))
        .fold(Bits::ZERO, |counts, values| counts - (values.simd_gt(high) | values.simd_lt(low)).to_bits());
    let left_over = rest.iter().filter(|&&value| value > range[1] || value < range[0]).count();
    counts.to_array().iter().sum::<u64>() as u32 + left_over as u32
}

impl Ensemble {
    /// What the bound at this place in `PreparedMethod::bounds` needs to be evaluated now.
    pub fn bound_inputs(&self, method: usize, bound: usize) -> At<'_> {
        self.planners[method].at(&self.experiment.methods[method], bound)
    }

    pub fn diverged(&self, method: usize) -> u32 {
        self.readers(method).map(|reader| reader.diverged()).sum()
    }

    /// How many seeds have stepped to where a formula is undefined. They stay there.
    pub fn undefined(&self, method: usize) -> u32 {
        self.readers(method).map(|reader| reader.undefined()).sum()
    }

    fn method_row(&self, method: usize, samples: MethodSamples, last: Option<&MethodRow>) -> MethodRow {
        let (measures, prepared) = (&self.measures[method], &self.experiment.methods[method]);
        let summary = |Sample(values): &Sample| Summary::of(values, self.experiment.scenario.delta);
        let theorems = prepared.bounds.iter().enumerate().filter(|_| measures.theory);
        let bounds = theorems.map(|(index, theorem)| {
            let value = theorem.value(&self.bound_inputs(method, index));
            let sample = samples.quantities[theorem.quantity as usize].as_ref();
            let place = self.planners[method].watched.iter().position(|&watched| watched == index);
            BoundRow {
                value,
                exceeded: sample
                    .filter(|_| theorem.kind.counts_seeds())
                    .map(|sample| count_outside(&sample.0, theorem.allowed_range(value))),
                crossed: place.map(|place| samples.crossed[place]),
            }
        });
        let summaries = samples.quantities.each_ref().map(|sample| sample.as_ref().map(summary));
        let lines: Vec<_> = match &samples.lines {
            Some(samples) => {
                let lines = self.sampled_lines(method).into_iter().zip(samples);
                lines.filter_map(|(line, sample)| Some((line, summary(sample.as_ref()?)))).collect()
            }
            None => last.map(|row| row.lines.clone()).unwrap_or_default(),
        };
        let summary_of = |line: Line| match line {
            Line::Gap if measures.has(Quantity::Gap) => summaries[Quantity::Gap as usize],
            _ => lines.iter().find(|(known, _)| *known == line).map(|(_, summary)| *summary),
        };
        let proofs = measures.proved_theorems(prepared);
        MethodRow {
            bounds: bounds.collect(),
            proofs: proofs
                .map(|theorem| (theorem.id, self.proof_row(method, theorem, &summary_of)))
                .collect(),
            lines,
            summaries,
            sums: *self.sums(method),
            digits_lost: samples.digits_lost,
            zeros: samples.zeros.map(|counts| {
                let [landed, iterate] = counts.map(|count| f64::from(count) / samples.seeds as f64);
                ZeroShares { landed, iterate }
            }),
            variance: samples
                .squared_noise
                .as_ref()
                .map(|Sample(all)| all.iter().sum::<f64>() / samples.seeds as f64),
        }
    }
}
