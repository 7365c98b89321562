//! What users read: phrases from the catalogue in `locales/`, and numbers.

mod catalogue;
mod language;
mod numbers;

pub use catalogue::{Message, Slot};
pub use language::*;
pub use numbers::*;

/// A [`Message`]: `message!("card-mean", mean = number(mean), seeds = 3)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message { id: $id.into(), slots: vec![$((stringify!($name), $value.into())),*] }
    };
}

/// The words of a [`message!`].
macro_rules! text {
    ($($message:tt)*) => { $crate::text::message!($($message)*).to_string() };
}

pub(crate) use {message, text};
