//! Single changes to a scenario that may bring a withheld bound back.

use super::Setting;
use crate::method::{Average, EpochGd, MethodSpec, Output, Power, ProxSgd, Rule, StepSpec, ZeroOrder};
use crate::problem::learning::Sampling;
use crate::problem::{Domain, Noise, Penalty};
use crate::scenario::{ConstantStyle, Settings};
use crate::text::{rounded, text};

pub struct Remedy {
    /// The id of its label in the catalogue.
    pub id: &'static str,
    /// Takes the index of the method whose bound is withheld.
    pub apply: fn(&mut Settings, usize, &Setting),
}

impl Remedy {
    pub fn label(&self) -> String {
        text!(self.id)
    }
}

fn scale_or_one(noise: Noise) -> [f64; 2] {
    if noise == Noise::None { [1.0; 2] } else { noise.scale().into() }
}

fn set_step(scenario: &mut Settings, method: usize, new: StepSpec) {
    if let Some(step) = scenario.methods[method].step_mut() {
        *step = new;
    }
}

pub(super) fn set_power(scenario: &mut Settings, method: usize, c: f64, alpha: f64) {
    set_step(scenario, method, StepSpec::Power { c, alpha, shift: 0.0 });
}

pub const BOUNDED_DOMAIN: Remedy = Remedy {
    id: "remedy-bounded-domain",
    apply: |scenario, _, setting| {
        let reach = setting.start.length().max((setting.start - setting.start_offset).length());
        scenario.domain = Domain::Ball { radius: rounded(1.25 * if reach > 0.0 { reach } else { 1.0 }, 2) };
    },
};

pub const CONVEX_OBJECTIVE: Remedy = Remedy {
    id: "remedy-convex-objective",
    apply: |scenario, _, _| scenario.objective.descriptor_mut().make_convex(),
};

pub const PLANE: Remedy =
    Remedy { id: "remedy-plane", apply: |scenario, _, _| scenario.domain = Domain::Plane };

pub const BOUNDED_NOISE: Remedy = Remedy {
    id: "remedy-bounded-noise",
    apply: |scenario, _, _| scenario.noise = Noise::Box { scale: scale_or_one(scenario.noise) },
};

pub const GAUSSIAN_NOISE: Remedy = Remedy {
    id: "remedy-gaussian-noise",
    apply: |scenario, _, _| scenario.noise = Noise::Gaussian { scale: scale_or_one(scenario.noise) },
};

pub const COIN_NOISE: Remedy = Remedy {
    id: "remedy-coin-noise",
    apply: |scenario, _, _| scenario.noise = Noise::Sign { scale: [scale_or_one(scenario.noise)[0], 0.0] },
};

pub const NO_NOISE: Remedy =
    Remedy { id: "remedy-no-noise", apply: |scenario, _, _| scenario.noise = Noise::None };

pub const SHARP_CONSTANTS: Remedy = Remedy {
    id: "remedy-sharp-constants",
    apply: |scenario, _, _| scenario.constants = ConstantStyle::Sharp,
};

pub const RIDGE: Remedy = Remedy {
    id: "remedy-l2-penalty",
    apply: |scenario, _, setting| scenario.penalty.l2 = setting.step_lambda().unwrap_or(0.1),
};

pub const NO_L1: Remedy =
    Remedy { id: "remedy-no-l1-penalty", apply: |scenario, _, _| scenario.penalty.l1 = 0.0 };

pub const NO_PENALTY: Remedy =
    Remedy { id: "remedy-no-penalty", apply: |scenario, _, _| scenario.penalty = Penalty::default() };

pub const NO_RELAXATION: Remedy = Remedy {
    id: "remedy-no-relaxation",
    apply: |scenario, method, _| {
        if let MethodSpec::ProxSgd(ProxSgd { relaxation, .. }) = &mut scenario.methods[method].spec {
            *relaxation = 1.0.into();
        }
    },
};

pub const CONSTANT_STEP: Remedy = Remedy {
    id: "remedy-constant-step",
    apply: |scenario, method, setting| {
        let schedule = &setting.method.schedule;
        // A typed schedule often ends at 0.
        let size = schedule.formula().map_or(schedule.eta(setting.horizon), |own| own.c * own.survey().mean);
        set_power(scenario, method, rounded(size, 2), 0.0)
    },
};

pub const SAFE_CONSTANT_STEP: Remedy = Remedy {
    id: "remedy-safe-constant-step",
    apply: |scenario, method, setting| set_power(scenario, method, 1.0 / setting.step_smoothness(), 0.0),
};

pub const SHORTER_STEP: Remedy = Remedy {
    id: "remedy-shorter-step",
    apply: |scenario, method, setting| {
        let shorter = |c: f64| rounded(0.5 * c / (setting.largest_step() * setting.step_smoothness()), 2);
        if let Some(StepSpec::Formula { c, .. }) = scenario.methods[method].step_mut() {
            *c = shorter(*c);
        } else if let Some(Power { c, alpha, shift }) = setting.method.power() {
            set_step(scenario, method, StepSpec::Power { c: shorter(c), alpha, shift });
        }
    },
};

pub const ROOT_STEP: Remedy = Remedy {
    id: "remedy-root-step",
    apply: |scenario, method, setting| {
        let schedule = &setting.method.schedule;
        // A typed schedule may start at 0.
        let c = schedule.formula().map_or(schedule.eta(1), |_| rounded(setting.largest_step(), 2));
        set_power(scenario, method, c, 0.5)
    },
};

pub const RIDGE_STEP: Remedy = Remedy {
    id: "remedy-ridge-step",
    apply: |scenario, method, setting| set_power(scenario, method, 1.0 / setting.penalty.l2, 1.0),
};

pub const LAMBDA_STEP: Remedy = Remedy {
    id: "remedy-lambda-step",
    apply: |scenario, method, setting| {
        if let MethodSpec::EpochGd(EpochGd { lambda }) = &mut scenario.methods[method].spec {
            *lambda = None;
        }
        let weighted = setting.method.output == Output::Average(Average::TWeighted);
        let rule = if weighted { Rule::Weighted } else { Rule::StronglyConvex };
        set_step(scenario, method, StepSpec::Named { rule, factor: 1.0, lambda: None });
    },
};

pub const START_AT_ORIGIN: Remedy =
    Remedy { id: "remedy-start-at-origin", apply: |scenario, _, _| scenario.start = [0.0; 2] };

pub const WITH_REPLACEMENT: Remedy = Remedy {
    id: "remedy-with-replacement",
    apply: |scenario, method, _| {
        let shared = scenario.objective.sampling_mut().map(|(_, sampling)| sampling);
        if let Some(sampling) = scenario.methods[method].sampling.as_mut().or(shared) {
            *sampling = Sampling::Replacement;
        }
    },
};

pub const SINGLE_EXAMPLES: Remedy = Remedy {
    id: "remedy-single-examples",
    apply: |scenario, method, _| {
        let shared = scenario.objective.sampling_mut().map(|(batch, _)| batch);
        if let Some(batch) = scenario.methods[method].batch.as_mut().or(shared) {
            *batch = 1;
        }
    },
};

pub const LEAST_SQUARES_STEP: Remedy = Remedy {
    id: "remedy-least-squares-step",
    apply: |scenario, method, setting| {
        if let Some([x, _]) = setting.least_squares {
            set_power(scenario, method, rounded(0.25 / (x * x), 2), 0.0);
        }
    },
};

pub const STEP_WEIGHTED: Remedy = Remedy {
    id: "remedy-step-weighted",
    apply: |scenario, method, _| {
        if let MethodSpec::ZeroOrder(ZeroOrder { average, .. }) = &mut scenario.methods[method].spec {
            *average = Average::StepWeighted;
        }
    },
};

pub const LONGER_PROBE: Remedy = Remedy {
    id: "remedy-longer-probe",
    apply: |scenario, method, setting| {
        if let MethodSpec::ZeroOrder(ZeroOrder { smoothing, .. }) = &mut scenario.methods[method].spec {
            *smoothing = rounded(1e6 * setting.shortest_probe, 1);
        }
    },
};
