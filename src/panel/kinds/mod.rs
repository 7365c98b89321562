//! One module for each panel.

pub use data::KIND as DATA;
pub use one_step::StepParts;

macro_rules! panels {
    ($($module:ident,)*) => {
        $(mod $module;)*
        /// In the order of the tabs. The first is the default.
        pub const ALL: &[super::PanelKind] = &[$($module::KIND),*];
    };
}

panels! {
    convergence,
    one_step,
    proof,
    martingale,
    tail,
    peeling,
    sweep,
    steps,
    slice,
    valleys,
    limit,
    data,
    risk,
    erm,
}
