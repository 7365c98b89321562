//! Typed formulas: reading, differentiating and minimizing.

mod claims;
mod gradients;
mod minimizing;
mod opening;
mod optima;
mod properties;
mod reading;
mod refusing;
mod rules;
mod writing;

use sgd_lab::internals::formula::Formula;

fn formula(text: &str) -> Formula {
    Formula::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}
