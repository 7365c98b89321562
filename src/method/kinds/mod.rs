//! The kinds of method. Each has one file, with its fields, its parts and its pseudo-code.
//! Its name is `method-<kind>` in names.ftl, and the label of each field is `field-<name>`.

use super::{Code, Coefficients, Correct, Parts, StepSpec};
use crate::problem::Problem;
use crate::text::text;

macro_rules! methods {
    ($($kind:tt => $file:ident::$spec:ident,)*) => {
        crate::field::kinds! {
            /// A method with its settings. Each variant's struct converts with `into`.
            pub enum MethodSpec: MethodDescriptor {
                $($kind => $spec($file::$spec),)*
            }
        }
        $(crate::field::default_by_reading!($spec);)*
    };
}

// In the order of the page's menu.
methods! {
    "sgd" => sgd::Sgd,
    "averaged-sgd" => averaged_sgd::AveragedSgd,
    "epoch-gd" => epoch_gd::EpochGd,
    "prox-sgd" => prox_sgd::ProxSgd,
    "clipped-sgd" => clipped_sgd::ClippedSgd,
    "svrg" => svrg::Svrg,
    "gd" => gd::Gd,
    "forward-backward" => forward_backward::ForwardBackward,
    "gambler" => gambler::Gambler,
    "heavy-ball" => heavy_ball::HeavyBall,
    "nesterov" => nesterov::Nesterov,
    "adagrad" => adagrad::Adagrad,
    "rmsprop" => rmsprop::Rmsprop,
    "adam" => adam::Adam,
    "dropout-sgd" => dropout_sgd::DropoutSgd,
    "zero-order" => zero_order::ZeroOrder,
    "custom" => custom::Custom,
}

/// A positive field of a method that the Sweep panel can vary. What the sweep shows is `sweep-of-<name>` in panels.ftl.
pub(crate) struct SweptField<'a> {
    pub name: &'static str,
    pub value: &'a mut f64,
    /// The middle of the sweep.
    pub typical: fn(&Problem) -> f64,
}

pub(crate) trait MethodDescriptor {
    fn parts(&self) -> Parts;

    /// Writes what a step does, line by line, for the One step panel.
    fn code(&self, code: &mut Code);

    fn step_mut(&mut self) -> Option<&mut StepSpec>;

    fn swept_field(&mut self) -> Option<SweptField<'_>> {
        None
    }

    /// How it changes each sampled gradient.
    fn correction(&self) -> Option<&dyn Correct> {
        None
    }

    /// How step k makes its direction from the gradients so far. None if it steps along the gradient.
    fn direction(&self, _k: u32) -> Option<Coefficients> {
        None
    }

    /// The text of its update rule, if its user typed one.
    fn typed_rule(&self) -> Option<&str> {
        None
    }

    /// Whether a step size that suits SGD suits it too, so that the two are tuned together.
    fn shares_step_with_sgd(&self) -> bool {
        false
    }

    /// The attribute of its message in names.ftl, if its settings give it another name.
    fn name_variant(&self) -> Option<&'static str> {
        None
    }

    fn color_slot(&self) -> Option<usize> {
        None
    }
}

impl MethodSpec {
    /// Its name on the pictures.
    pub fn name(&self) -> String {
        match self.descriptor().name_variant() {
            Some(variant) => text!(format!("method-{}.{variant}", self.kind())),
            None => text!(format!("method-{}", self.kind())),
        }
    }

    /// Its step sizes, if it has a `step` field.
    pub fn step_mut(&mut self) -> Option<&mut StepSpec> {
        self.descriptor_mut().step_mut()
    }

    /// Whether its direction is made from past gradients too.
    pub fn has_memory(&self) -> bool {
        let descriptor = self.descriptor();
        descriptor.direction(1).is_some() || descriptor.correction().is_some_and(Correct::has_memory)
    }

    /// The place in the palette of its usual colour.
    pub(crate) fn color_slot(&self) -> Option<usize> {
        self.descriptor().color_slot()
    }
}
