//! One module for each panel.

pub use data::KIND as DATA;
pub use one_step::StepParts;
pub use side_by_side::KIND as SIDE_BY_SIDE;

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
    side_by_side,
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
