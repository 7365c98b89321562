//! Reads JSON while remembering each value's path, so that every error names its field.
//!
//! The same readers also give the JSON Schema: see [`describe`].

mod kinds;
pub mod limits;
mod object;
mod schema;

pub(crate) use kinds::{default_by_reading, kinds};
pub use object::{Object, Reader};
pub use schema::{Track, describe};

use crate::text::{Message, exact, localized, message};
use crate::{Error, Result};
use limits::{LARGEST, SMALLEST};
use schema::Note;
use serde_json::{Value, json};
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const ANY: RangeInclusive<f64> = -LARGEST..=LARGEST;
pub const NOT_NEGATIVE: RangeInclusive<f64> = 0.0..=LARGEST;
pub const POSITIVE: RangeInclusive<f64> = SMALLEST..=LARGEST;

/// A place in the scenario, which may be left out.
#[derive(Default)]
pub struct Field<'a> {
    value: Option<&'a Value>,
    path: String,
    /// Present while the reader is being described.
    note: Option<Rc<Note>>,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value: Some(value), ..Self::default() }
    }

    pub fn is_given(&self) -> bool {
        self.value.is_some()
    }

    pub fn path(&self) -> &str {
        if self.path.is_empty() { "scenario" } else { &self.path }
    }

    pub fn error(&self, message: Message) -> Error {
        Error::new(self.path(), message)
    }

    /// An error whose message also says what is here, in the slots of `error-found`.
    pub fn unexpected(&self, mut message: Message) -> Error {
        let (found, value) = match self.value {
            None => ("nothing", String::new()),
            Some(Value::Null) => ("null", String::new()),
            Some(Value::Array(items)) => ("list", items.len().to_string()),
            Some(Value::Object(_)) => ("object", String::new()),
            Some(Value::String(text)) => ("text", shortened(text)),
            Some(Value::Bool(truth)) => ("value", truth.to_string()),
            Some(Value::Number(number)) => ("value", localized(exact(number.as_f64().unwrap_or_default()))),
        };
        message.slots.extend([("found", found.into()), ("value", value.into())]);
        self.error(message)
    }

    /// None if the field is left out.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        let result = (self.is_given() || self.note.is_some()).then(|| read(self)).transpose();
        self.note_as_optional();
        result
    }

    /// Refuses to leave the field out.
    pub fn required(self, message: Message) -> Result<Self> {
        if self.is_given() || self.note.is_some() {
            Ok(self.noted_as_required())
        } else {
            Err(self.unexpected(message))
        }
    }

    pub fn number(&self, default: f64, range: RangeInclusive<f64>) -> Result<f64> {
        let (&low, &high) = (range.start(), range.end());
        self.record(|| json!({ "type": "number", "minimum": low, "maximum": high, "default": default }));
        let Some(value) = self.value else { return Ok(default) };
        let message = match value.as_f64() {
            None => message!("error-number"),
            Some(number) if number <= 0.0 && low > 0.0 => message!("error-above-zero"),
            Some(number) if number < low => message!("error-at-least", limit = localized(exact(low))),
            Some(number) if number > high => message!("error-at-most", limit = localized(exact(high))),
            // Adding zero turns −0 into 0.
            Some(number) => return Ok(number + 0.0),
        };
        Err(self.unexpected(message))
    }

    pub fn optional_number(&self, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        self.optional(|field| field.number(0.0, range))
    }

    pub fn integer(&self, default: u32, range: RangeInclusive<u32>) -> Result<u32> {
        self.whole_number(default.into(), f64::from(*range.start())..=f64::from(*range.end()))
            .map(|n| n as u32)
    }

    pub fn whole_number(&self, default: f64, range: RangeInclusive<f64>) -> Result<f64> {
        let number = self.number(default, range)?;
        self.record(|| json!({ "type": "integer" }));
        if number.fract() == 0.0 { Ok(number) } else { Err(self.unexpected(message!("error-whole-number"))) }
    }

    pub fn flag(&self, default: bool) -> Result<bool> {
        self.record(|| json!({ "type": "boolean", "default": default }));
        self.value
            .map_or(Some(default), Value::as_bool)
            .ok_or_else(|| self.unexpected(message!("error-flag")))
    }

    /// A text that must be given, and that `check` accepts.
    pub fn checked_text(&self, check: impl FnOnce(&str) -> Result<()>) -> Result<&'a str> {
        if let Some(note) = &self.note {
            self.record(|| json!({ "type": "string" }));
            note.required.set(true);
            return Ok("");
        }
        let text =
            self.value.and_then(Value::as_str).ok_or_else(|| self.unexpected(message!("error-text")))?;
        check(text).map(|()| text)
    }

    /// A text that must be given, of at most `limit` characters.
    pub fn text(&self, limit: usize) -> Result<&'a str> {
        self.record(|| json!({ "maxLength": limit }));
        self.checked_text(|text| match text.chars().count() {
            length if length > limit => {
                Err(self.error(message!("error-long-text", limit = limit, length = length)))
            }
            _ => Ok(()),
        })
    }

    pub fn pair(&self, default: [f64; 2], range: RangeInclusive<f64>) -> Result<[f64; 2]> {
        self.record(|| json!({ "default": default }));
        let pair = self.array(message!("error-pair"), |item| item.number(0.0, range.clone()))?;
        Ok(pair.unwrap_or(default))
    }

    /// A list of exactly N items. `expected` is the message for any other value.
    pub fn array<T, const N: usize>(
        &self,
        expected: Message,
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<Option<[T; N]>> {
        Ok(self.list(N..=N, expected, read)?.and_then(|items| items.try_into().ok()))
    }

    /// `expected` is the message for any value but a list of this length.
    pub fn list<T>(
        &self,
        length: RangeInclusive<usize>,
        expected: Message,
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<Option<Vec<T>>> {
        self.record(|| {
            let items = describe(|item| item.optional(|item| read(item)));
            json!({ "type": "array", "items": items, "minItems": length.start(), "maxItems": length.end() })
        });
        let Some(value) = self.value else { return Ok(None) };
        let items = value.as_array().filter(|items| length.contains(&items.len()));
        // Paths for all rows of a long table would take time, so only an item with an error gets one.
        let item = |(index, value)| {
            let at = |path| read(&Field { value: Some(value), path, note: None });
            at(String::new()).or_else(|_| at(format!("{}[{index}]", self.path)))
        };
        items
            .ok_or_else(|| self.unexpected(expected))?
            .iter()
            .enumerate()
            .map(item)
            .collect::<Result<_>>()
            .map(Some)
    }

    /// The meaning of the name given here.
    pub fn choice<T: Copy>(&self, options: &[(&str, T)]) -> Result<Option<T>> {
        self.record(|| json!({ "type": "string", "enum": names(options) }));
        self.value.map(|_| self.named(options)).transpose()
    }

    pub fn choice_or<T: Copy + PartialEq>(&self, default: T, options: &[(&str, T)]) -> Result<T> {
        self.record(
            || json!({ "default": options.iter().find(|option| option.1 == default).map(|option| option.0) }),
        );
        Ok(self.choice(options)?.unwrap_or(default))
    }

    fn named<T: Copy>(&self, options: &[(&str, T)]) -> Result<T> {
        let given = self.value.and_then(Value::as_str);
        let option = options.iter().find(|option| Some(option.0) == given).map(|option| option.1);
        option.ok_or_else(|| self.unexpected(message!("error-choice", options = names(options).join(", "))))
    }
}

/// Blames `path` for a text that is not JSON.
pub fn parse(text: &str, path: &str) -> Result<Value> {
    serde_json::from_str(text)
        .map_err(|error| Error::new(path, message!("error-json", reason = error.to_string())))
}

fn names<'a, T>(options: &[(&'a str, T)]) -> Vec<&'a str> {
    options.iter().map(|option| option.0).collect()
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
