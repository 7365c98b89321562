use std::fmt;

/// A scenario that cannot be run, with the field to blame.
#[derive(Debug, Clone, PartialEq)]
pub struct Error {
    /// Where in the scenario, such as `methods[0].step.c`.
    pub path: String,
    pub message: String,
    /// The characters to blame, from the first to just past the last, if the field is a formula.
    pub span: Option<[usize; 2]>,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into(), span: None }
    }

    /// The same error, seen from the object that holds its field.
    pub(crate) fn inside(self, parent: &str) -> Self {
        Self { path: format!("{parent}.{}", self.path), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

impl std::error::Error for Error {}
