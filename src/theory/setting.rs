//! All that a theorem may read.

use crate::math::{Point, square};
use crate::method::{Average, Mask, Method, Oracle, Output, Power, Schedule, SharedSample, StepSums, Update};
use crate::problem::learning::Sampling;
use crate::problem::objective::Convexity;
use crate::problem::{Constants, Domain, Noise, Penalty, Problem, SmoothPart};
use crate::scenario::{ConstantStyle, Scenario};
use crate::text::{Message, message};
use std::rc::Rc;

/// One method on one problem.
#[derive(Clone)]
pub struct Setting {
    pub method: Method,
    /// For a constant that only one family of theorems needs.
    pub problem: Rc<Problem>,
    /// The problem's own constants.
    pub sharp: Constants,
    /// The constants in the style that the scenario asks for.
    pub constants: Constants,
    pub textbook: bool,
    pub smooth: SmoothPart,
    pub noise: Noise,
    pub domain: Domain,
    pub penalty: Penalty,
    pub start: Point,
    /// w₁ − w*.
    pub start_offset: Point,
    /// G for the problem without its L2 penalty.
    pub g_without_l2: f64,
    /// The eigenvalues and vectors of F's Hessian, if F is a quadratic.
    pub quadratic: Option<[(f64, Point); 2]>,
    /// Whether F may rise linearly from w* in some direction, at the boundary or a kink.
    pub has_slope_at_optimum: bool,
    pub delta: f64,
    pub horizon: u32,
    /// Whether the additive noise is the only randomness.
    pub additive: bool,
    pub convexity: Convexity,
    pub why_not_convex: Option<Message>,
    pub why_biased: Option<Message>,
    pub shared_sample: SharedSample,
    /// X and s_y, if each step samples one example under the squared loss.
    pub least_squares: Option<[f64; 2]>,
    /// B over the whole plane.
    pub plane_b: f64,
    /// Below this length, the difference of two values of F is mostly rounding.
    pub shortest_probe: f64,
}

impl Setting {
    pub fn new(
        scenario: &Scenario,
        problem: &Rc<Problem>,
        method: Method,
        noise: Noise,
        sharp: Constants,
    ) -> Self {
        let Problem { domain, penalty, start, .. } = **problem;
        let textbook = scenario.constants == ConstantStyle::Textbook;
        let quadratic = problem.objective.as_quadratic().filter(|_| penalty.l1 == 0.0);
        let optimum = problem.optimum.point;
        let plane_b = problem.objective.slope_bound(Domain::Plane, penalty);
        // Both w and F(w) are rounded, and B turns the size of F into a length.
        let value_as_length = if plane_b > 0.0 { problem.lowest.abs() / plane_b } else { 0.0 };
        Self {
            sharp,
            constants: if textbook { sharp.textbook() } else { sharp },
            textbook,
            smooth: problem.smooth_part(sharp.noise),
            noise,
            domain,
            penalty,
            start,
            start_offset: start - optimum,
            g_without_l2: problem
                .constants_for(method.noisy, method.oracle, Penalty { l2: 0.0, ..penalty })
                .g,
            quadratic: quadratic.map(|f| f.hessian.eigen().map(|(h, u)| (h + penalty.l2, u))),
            has_slope_at_optimum: may_have_slope_at_optimum(problem, sharp.l)
                || problem.balance.normal != Point::ZERO
                || (penalty.l1 > 0.0 && optimum.cmpeq(Point::ZERO).any()),
            delta: scenario.delta,
            horizon: scenario.steps,
            additive: method.is_additive(problem),
            convexity: problem.objective.convexity(),
            why_not_convex: why_not_convex(problem),
            why_biased: why_biased(problem, &method),
            shared_sample: problem.shared_sample(&method, sharp.l),
            least_squares: problem.single_least_squares(&method),
            method,
            problem: Rc::clone(problem),
            plane_b,
            shortest_probe: 1e-13 * (optimum.length() + sharp.r + value_as_length),
        }
    }

    pub fn why_no_theorem_applies(&self) -> Option<&Message> {
        self.why_not_convex.as_ref().or(self.why_biased.as_ref())
    }

    pub fn is_gaussian(&self) -> bool {
        self.additive && matches!(self.noise, Noise::Gaussian { .. })
    }

    pub fn is_noise_free(&self) -> bool {
        self.additive && self.noise == Noise::None
    }

    /// Whether it steps along unbiased gradients of a convex function, as the known rates assume.
    pub fn has_known_rates(&self) -> bool {
        self.why_no_theorem_applies().is_none()
            && self.method.steps_along_gradient()
            && !matches!(self.method.oracle, Oracle::Values { .. })
    }

    pub fn is_proximal(&self) -> bool {
        self.method.update != Update::Projected
    }

    pub fn has_constant_step(&self) -> bool {
        self.method.power().is_some_and(|power| power.alpha == 0.0)
    }

    /// Whether the steps have the shape that `step_lambda` knows, whatever their size.
    pub fn has_inverse_step(&self) -> bool {
        self.step_lambda().is_some()
    }

    pub fn is_on_plane(&self) -> bool {
        self.domain == Domain::Plane
    }

    /// The largest step of the whole run.
    pub fn largest_step(&self) -> f64 {
        self.method.schedule.largest(self.horizon)
    }

    /// The λ that the step sizes are built on: that of Epoch-GD, of 2/(λ(k+1)) under the
    /// t-weighted average, and otherwise of 1/(λk). None if they have another shape.
    pub fn step_lambda(&self) -> Option<f64> {
        let shift = if self.method.output == Output::Average(Average::TWeighted) { 1.0 } else { 0.0 };
        if let Schedule::Epochs { lambda } = self.method.schedule {
            return Some(lambda);
        }
        let power = self.method.power().filter(|&power| power == Power { alpha: 1.0, shift, ..power })?;
        Some((1.0 + shift) / power.c)
    }

    /// The smoothness that limits the step: a prox takes care of the penalty.
    pub fn step_smoothness(&self) -> f64 {
        if self.is_proximal() { self.smooth.l } else { self.sharp.l }
    }
}

/// For an objective whose optimality condition at w* is not known, only a smooth F with a zero
/// gradient there is sure to have no slope.
fn may_have_slope_at_optimum(problem: &Problem, smoothness: f64) -> bool {
    let optimum = problem.optimum.point;
    let gradient_vanishes =
        || problem.subgradient(optimum).length() <= 1e-8 * smoothness * problem.start.distance(optimum);
    !(problem.objective.has_tangents() || (smoothness.is_finite() && gradient_vanishes()))
}

fn why_not_convex(problem: &Problem) -> Option<Message> {
    let refuted = problem.objective.refutation().map(|refutation| refutation.message());
    refuted.or_else(|| match problem.objective.convexity() {
        Convexity::Proved | Convexity::Declared => None,
        Convexity::Unknown => Some(message!("reason-unknown-formula")),
        Convexity::NotConvex => Some(message!("reason-not-convex")),
    })
}

fn why_biased(problem: &Problem, method: &Method) -> Option<Message> {
    let reshuffled =
        problem.learning.as_ref().is_some_and(|learning| learning.sampling == Sampling::Reshuffled);
    if matches!(method.oracle, Oracle::Dropout { mask: Mask::Parameters, .. }) {
        Some(message!("reason-masked-parameters"))
    } else if reshuffled && !method.reads_objective(problem) {
        Some(message!("reason-reshuffled"))
    } else {
        None
    }
}

/// A setting after t gradient calls.
#[derive(Clone, Copy)]
pub struct At<'a> {
    pub setting: &'a Setting,
    /// The constants in the style that the scenario asks for.
    pub c: &'a Constants,
    pub sums: &'a StepSums,
    pub t: f64,
    pub delta: f64,
    /// The value of the theorem's recursion, if it has one.
    pub recursion: f64,
}

impl<'a> At<'a> {
    pub fn new(setting: &'a Setting, sums: &'a StepSums, recursion: f64) -> Self {
        Self { setting, c: &setting.constants, sums, t: sums.t.into(), delta: setting.delta, recursion }
    }

    /// ℓ = ln(1/δ).
    pub fn ell(&self) -> f64 {
        -libm::log(self.delta)
    }

    /// The noise's half-range as Hoeffding's lemma needs it: a = min(s, G), or v if Gaussian.
    /// Textbooks take a = 2G.
    pub fn a(&self) -> f64 {
        if self.setting.textbook || self.setting.is_gaussian() {
            self.c.noise.v
        } else {
            self.c.noise.s.min(self.c.g)
        }
    }

    /// The λ of the step sizes, for the theorems that assume such steps.
    pub fn step_lambda(&self) -> f64 {
        self.setting.step_lambda().unwrap_or(f64::NAN)
    }

    /// κ at step t.
    pub fn relaxation(&self) -> f64 {
        self.setting.method.relaxation.at(self.sums.t)
    }

    /// U = M²/λ.
    pub fn u(&self) -> f64 {
        square(self.c.m) / self.step_lambda()
    }

    /// C = min(a²/λ, v²/λ + sρ/3), the factor of ℓ once strong convexity has cancelled the variance.
    pub fn self_bounding(&self, lambda: f64) -> f64 {
        let noise = self.c.noise;
        (square(self.a()) / lambda).min(square(noise.v) / lambda + noise.s * self.c.rho / 3.0)
    }
}
