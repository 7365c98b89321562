//! Stochastic gradient methods on thousands of seeds, with the bounds that theory promises.
//!
//! Make a [`Scenario`] from typed [`Settings`] or from JSON, and [`simulate`] it to get a [`Report`].
//!
//! ```
//! use sgd_lab::{Adam, AveragedSgd, Scenario, Settings, simulate};
//!
//! let scenario = Scenario::new(Settings {
//!     methods: vec![AveragedSgd::default().into(), Adam { beta1: 0.5, ..Default::default() }.into()],
//!     steps: 500,
//!     ..Default::default()
//! })?;
//! let report = simulate(&scenario, &[])?;
//! let median = &report.methods[0].gap.q50;
//! assert!(median[median.len() - 1] < median[0]);
//!
//! let error = Scenario::from_json(r#"{ "steps": 0 }"#).unwrap_err();
//! assert_eq!(error.to_string(), "steps: must be above 0, but it is 0");
//! # Ok::<(), sgd_lab::Error>(())
//! ```

// Some of the engine serves only the page.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

#[cfg(feature = "page")]
mod chart;
mod ensemble;
#[cfg(feature = "page")]
mod erm;
mod error;
mod experiment;
mod field;
mod formula;
#[cfg(feature = "page")]
mod lab;
mod math;
mod method;
#[cfg(feature = "page")]
mod opening;
#[cfg(feature = "page")]
mod panel;
mod problem;
mod random;
mod report;
mod scenario;
mod text;
mod theory;
#[cfg(test)]
mod typescript;
#[cfg(feature = "web")]
mod wasm;

pub use error::{Error, Result};
pub use method::kinds::*;
pub use method::{Average, Mask, MethodEntry, RelaxationSpec, Rule, StepSpec};
pub use problem::learning::{Column, Loss, Sampling};
pub use problem::objective::Convexity;
pub use problem::objective::kinds::*;
pub use problem::{Domain, Noise, Penalty};
pub use report::{
    BoundReport, LineReport, MethodReport, Optimum, Report, ReportedConstants, Statistics, Withheld, simulate,
};
pub use scenario::{ConstantStyle, Scenario, Settings};
pub use theory::{Kind, Quantity};

/// Every module, for this project's own tests and fuzz target. It can change in any release.
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(chart, ensemble, erm, experiment, field, formula, lab, math, method, opening, panel);
    expose!(problem, random, report, scenario, text, theory);
}
