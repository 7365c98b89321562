//! The value of each line of a proof, for each seed and over all seeds.

use super::detail::Detail;
use super::reader::Reader;
use super::terms::Sums;
use super::{Ensemble, Quantity, Summary, rounding};
use crate::experiment::PreparedMethod;
use crate::math::{Lanes, Points, square};
use crate::problem::Domain;
use crate::theory::martingale::Peeling;
use crate::theory::proximal::Distance;
use crate::theory::{self, At, Kind, Lambda, Line, OwnLine, Theorem, Totals, averaging, coin};

/// A line over all seeds: its mean in the proof of a mean bound, and otherwise its 1 − δ quantile.
#[derive(Clone, Copy, Debug)]
pub struct LineRow {
    pub value: f64,
    /// Given for a mean.
    pub standard_error: Option<f64>,
}

/// Aligned with the theorem's chain. A line that has no value here is None.
pub type ProofRow = Vec<Option<LineRow>>;

impl Ensemble {
    /// A line for every seed, where the proof is measured. It is infinite for a seed that diverged.
    /// None if it is the same for all seeds by its nature, or is about an epoch that has not ended.
    pub fn line_sample(&self, method: usize, line: Line) -> Option<Vec<f64>> {
        let prepared = &self.experiment.methods[method];
        let at = At::new(&prepared.setting, self.sums(method), f64::NAN);
        let mut values = Vec::with_capacity(self.seeds() + 1);
        for reader in self.readers(method) {
            let mut out = match line {
                Line::Gap => return Some(self.sample(method, Quantity::Gap)),
                Line::Distance => return Some(self.sample(method, Quantity::Distance2)),
                Line::Coin(_) | Line::Bound(_) => return None,
                Line::Own(line) => reader.own_line(line, &at)?,
                _ if prepared.setting.is_proximal() => reader.line_of_step(line, &at),
                _ => reader.line_of_average(line, &at)?,
            };
            out.iter_mut().for_each(|out| *out = out.is_finite().select(*out, Lanes::splat(f64::INFINITY)));
            reader.mark_lost(&mut out);
            values.extend_from_slice(wide::bytemuck::cast_slice(&out));
        }
        values.truncate(self.seeds());
        Some(values)
    }

    /// The lines of the measured proofs that need a sample of their own. Several theorems share each.
    pub(super) fn sampled_lines(&self, method: usize) -> Vec<Line> {
        let (prepared, measures) = (&self.experiment.methods[method], &self.measures[method]);
        let mut lines = Vec::new();
        for &line in
            measures.proved_theorems(prepared).flat_map(|theorem| theorem.true_lines(&prepared.setting))
        {
            if !(lines.contains(&line) || (line == Line::Gap && measures.has(Quantity::Gap))) {
                lines.push(line);
            }
        }
        lines
    }

    /// Whether the lines may differ from those at an earlier step. Those about an epoch stay until the next
    /// one ends, unless a seed is lost.
    pub(super) fn lines_have_moved(&self, method: usize, since: u32) -> bool {
        let PreparedMethod { method, problem, .. } = &self.experiment.methods[method];
        method.epochs().is_none_or(|epochs| epochs.finished(since) != epochs.finished(self.t))
            || problem.objective.convexity().is_of_formula()
            || problem.domain == Domain::Plane
            || rounding::can_go_far(&self.experiment)
    }

    pub(super) fn proof_row(
        &self,
        method: usize,
        theorem: &Theorem,
        summary_of: &dyn Fn(Line) -> Option<Summary>,
    ) -> ProofRow {
        let (prepared, delta) = (&self.experiment.methods[method], self.experiment.scenario.delta);
        let exact = |value| LineRow { value, standard_error: None };
        let row_of = |line: Line| match line {
            Line::Coin(place) => Some(exact(coin::chances(self.t, delta, 1.0)[place])),
            Line::Bound(_) => {
                Some(exact(theorem.value(&self.bound_inputs(method, prepared.position_of(theorem)?))))
            }
            _ => {
                let summary = summary_of(line)?;
                Some(match theorem.kind {
                    Kind::Mean | Kind::Lower | Kind::Limit => {
                        LineRow { value: summary.mean, standard_error: Some(summary.stderr) }
                    }
                    Kind::Point | Kind::Path => exact(summary.upper),
                })
            }
        };
        let mut row: Vec<_> =
            theorem.true_lines(&prepared.setting).iter().map(|&line| row_of(line)).collect();
        row.resize(theorem.chain.len(), None);
        row
    }
}

impl Reader<'_> {
    /// The sums over the steps that the output averages.
    #[inline(always)]
    pub fn sums(&self, group: usize) -> Option<Sums> {
        let terms = self.iterates.terms.as_ref()?;
        match self.lagging.and_then(|lagging| lagging.terms.as_ref()) {
            Some(left_out) => Some(terms.sums[group].minus(left_out.sums[group])),
            None if self.prepared.method.epochs().is_some() => terms.epoch_sums.get(group).copied(),
            None => Some(terms.sums[group]),
        }
    }

    fn own_line(&self, line: &OwnLine, at: &At) -> Option<Vec<Lanes>> {
        self.sums(0)?;
        let (starts, weight) = match self.prepared.method.epochs() {
            Some(epochs) => (
                self.iterates.terms.as_ref()?.epoch_starts.clone(),
                epochs.length(epochs.finished(at.sums.t)).into(),
            ),
            None => (vec![Points::splat(at.setting.start_offset); self.width()], self.total_weight),
        };
        let outputs: Vec<_> = (0..self.width()).map(|group| self.offset(group)).collect();
        let [start_gaps, output_gaps] = [&starts, &outputs].map(|offsets| {
            let mut gaps = vec![Lanes::ZERO; offsets.len()];
            self.problem.gaps(offsets, &mut gaps);
            gaps
        });
        let value = |group: usize| {
            let sums = self.sums(group)?;
            let totals = Totals {
                start: starts[group],
                start_gap: start_gaps[group],
                output: outputs[group],
                output_gap: output_gaps[group],
                gaps: sums.gaps / weight,
                step_size: sums.step_size / weight,
                martingale: sums.martingale / weight,
            };
            Some((line.value)(&totals, at))
        };
        (0..self.width()).map(value).collect()
    }

    fn line_of_average(&self, line: Line, at: &At) -> Option<Vec<Lanes>> {
        self.sums(0)?;
        let method = &self.prepared.method;
        let last_epoch = method.epochs().map(|epochs| (epochs, epochs.finished(at.sums.t)));
        let in_epoch = last_epoch.map(|(epochs, k)| theory::epoch::in_epoch(at, k, epochs.length(k)));
        let total = in_epoch.map_or(self.total_weight, |epoch| epoch.t);
        let step_lambda = Lambda::OfStep.value(at.setting);
        let epoch_step = || last_epoch.map_or(f64::NAN, |(epochs, k)| method.schedule.eta(epochs.end(k)));

        // Every line is what it has made of the distances, plus a function of the sums.
        let same = |value: f64| vec![Lanes::splat(value); self.width()];
        let squared = |offset: Points, factor: f64| offset.length_squared() * factor;
        let starts = &self.iterates.terms.as_ref()?.epoch_starts;
        let mut out = match line {
            Line::Telescope(_) | Line::Gradients(_) if in_epoch.is_none() => {
                same(averaging::distance_term(at))
            }
            Line::Telescope(_) => {
                starts.iter().map(|&start| squared(start, 0.5 / (epoch_step() * total))).collect()
            }
            Line::Restart(_) | Line::Gradients(_) | Line::Shells | Line::EpochNoise(_) => {
                let mut gaps = same(0.0);
                self.problem.gaps(starts, &mut gaps);
                gaps.into_iter().map(|gap| gap / 4.0).collect()
            }
            Line::Cancellation if self.lagging.is_some() => {
                let optimum = Points::splat(self.problem.optimum.point);
                let factor = step_lambda * f64::from(at.sums.t / 2) / (2.0 * total);
                self.lagging?.at.iter().map(|&w| squared(w - optimum, factor)).collect()
            }
            _ => same(0.0),
        };
        let largest_steps = || match in_epoch {
            Some(_) => total * epoch_step() * square(at.c.g) / 2.0,
            None => total * averaging::sure_step_term(at),
        };
        let mut add = |lambda: Lambda, sum: &dyn Fn(&Sums) -> Lanes| {
            let (half_lambda, share) = (lambda.value(at.setting) / 2.0, 1.0 / total);
            for (out, sums) in out.iter_mut().zip((0..self.width()).filter_map(|group| self.sums(group))) {
                *out += (sum(&sums) - sums.squares * half_lambda) * share;
            }
        };
        match line {
            Line::Jensen => add(Lambda::Zero, &|sums| sums.gaps),
            Line::Convexity(lambda) => add(lambda, &|sums| sums.slopes),
            Line::Projection(lambda) => add(lambda, &|sums| sums.distance + sums.step_size + sums.martingale),
            Line::Telescope(lambda) | Line::Restart(lambda) => {
                add(lambda, &|sums| sums.step_size + sums.martingale)
            }
            Line::Cancellation => add(Lambda::Zero, &|sums| sums.step_size + sums.martingale),
            Line::Gradients(lambda) => {
                let steps = largest_steps();
                add(lambda, &|sums| steps + sums.martingale)
            }
            Line::Shells => {
                let (steps, envelope) = (largest_steps(), Peeling(&in_epoch?).envelope());
                add(Lambda::OfStep, &|sums| steps + Lanes::from_array(sums.squares.to_array().map(&envelope)))
            }
            Line::EpochNoise(deviation) => {
                let sum = Lanes::splat(largest_steps() + deviation.value(&in_epoch?));
                add(Lambda::Zero, &|_| sum)
            }
            _ => return None,
        }
        Some(out)
    }

    fn line_of_step(&self, line: Line, at: &At) -> Vec<Lanes> {
        let (setting, optimum) = (at.setting, self.problem.optimum.point);
        let (eta, kappa, smooth) = (at.sums.last, at.relaxation(), setting.smooth);
        let [slope_at_optimum, optimum] =
            [self.problem.objective.gradient(optimum), optimum].map(Points::splat);
        let (shrink, recursion) = (1.0 / square(1.0 + eta * setting.penalty.l2), Distance::new(setting));
        let value = |&Detail { from, noise, gradient, landed, .. }: &Detail| {
            let (offset, slope) = (from - optimum, gradient - noise);
            let after = |gradient: Points| {
                (offset - (gradient - slope_at_optimum) * Lanes::splat(eta)).length_squared()
            };
            let relaxed = |squared: Lanes| (1.0 - kappa) * offset.length_squared() + kappa * squared;
            match line {
                Line::Relaxation => relaxed((landed - optimum).length_squared()),
                Line::Prox => relaxed(after(gradient) * shrink),
                Line::StepNoise => {
                    let noise = square(eta * smooth.sigma) * (1.0 + smooth.growth * slope.length_squared());
                    relaxed((after(slope) + noise) * shrink)
                }
                _ => Lanes::from_array(
                    offset.length_squared().to_array().map(|u| recursion.after_step(u, eta, kappa)),
                ),
            }
        };
        self.iterates.detail.iter().map(value).collect()
    }
}
