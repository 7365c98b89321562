//! The largest scenario that is accepted.

pub const SEEDS: u32 = 250_000;
pub const STEPS: u32 = 10_000_000;
pub const METHODS: usize = 8;
/// Characters of a method's label.
pub const LABEL: usize = 40;
/// Rows of a table or a training set, and of a batch.
pub const ROWS: u32 = 200_000;
/// Bands that are pinned at once.
pub const PINS: usize = 4;
/// Rows of a pin's or a second landscape's table, if they are not those of the scenario on show.
pub const PINNED_ROWS: usize = 1000;
/// Characters of a preset's id.
pub const PRESET_ID: usize = 40;
/// Seeds × steps × the sum of the methods' batch sizes.
pub const GRADIENTS: f64 = 2e10;
/// The size of any number. It keeps every product on a bounded domain finite.
pub const LARGEST: f64 = 1e15;
/// The size of a number that must be positive.
pub const SMALLEST: f64 = 1e-15;
/// A value of a typed schedule, before it is multiplied by c.
pub const LARGEST_SCHEDULED: f64 = 1e30;
/// Steps × the cost of a typed schedule's formula. All its values are checked before the run, in about a second.
pub const SCHEDULE_COST: u64 = 150_000_000;
/// The size of a number worked out from the scenario, such as the optimum or a named step.
pub const LARGEST_DERIVED: f64 = 1e45;
