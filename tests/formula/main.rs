//! Typed formulas: reading, differentiating and minimizing.

mod gradients;
mod minimizing;
mod properties;
mod reading;
mod refusing;
mod writing;

use sgd_lab::formula::Formula;

fn formula(text: &str) -> Formula {
    Formula::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}
