use std::fmt;

/// Why a text is not a formula, and where: `start..end` counts characters, not bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    pub message: String,
    pub start: usize,
    pub end: usize,
}

impl FormulaError {
    pub(super) fn new(start: usize, end: usize, message: impl Into<String>) -> Self {
        Self { message: message.into(), start, end }
    }
}

impl fmt::Display for FormulaError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "at character {}: {}", self.start + 1, self.message)
    }
}

impl std::error::Error for FormulaError {}
