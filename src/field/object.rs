//! Reads the fields of a JSON object.

use super::schema::Shape;
use super::{Field, describe, shortened};
use crate::text::message;
use crate::{Error, Result};
use serde_json::{Map, Value, json};
use std::ops::RangeInclusive;

/// An object being read. The keys that were asked for are the ones it may have.
#[derive(Default)]
pub struct Object<'a> {
    entries: Option<&'a Map<String, Value>>,
    path: String,
    known: Vec<&'static str>,
    /// Present while the reader is being described.
    pub(super) shape: Option<Shape>,
}

pub type Reader<T> = fn(&mut Object) -> Result<T>;

impl<'a> Field<'a> {
    /// Reads an object, and refuses any key that `read` did not ask for.
    pub fn object<T>(&self, read: impl Fn(&mut Object<'a>) -> Result<T>) -> Result<T> {
        if self.note.is_some() {
            return self.describe_object(read);
        }
        let entries = self
            .value
            .map(|value| value.as_object().ok_or_else(|| self.unexpected(message!("error-object"))));
        let mut object =
            Object { entries: entries.transpose()?, path: self.path.clone(), ..Object::default() };
        let value = read(&mut object)?;
        object.refuse_unknown_keys()?;
        Ok(value)
    }

    /// Reads an object if one is here, and otherwise a number.
    pub fn number_or_object<T: From<f64>>(
        &self,
        default: f64,
        range: RangeInclusive<f64>,
        read: impl Fn(&mut Object<'a>) -> Result<T>,
    ) -> Result<T> {
        if self.value.is_some_and(Value::is_object) {
            return self.object(read);
        }
        let number = self.number(default, range)?;
        self.amend(|schema| {
            let shapes = json!([{ "type": schema.remove("type") }, describe(|field| field.object(&read))]);
            schema.insert("anyOf".into(), shapes);
        });
        Ok(number.into())
    }

    /// Reads an object with the reader that its `kind` names. Left out, it is of the first kind.
    pub fn of_kind<T>(&self, kinds: &[(&str, Reader<T>)]) -> Result<T> {
        self.object(|object| object.of_kind(kinds))
    }
}

impl<'a> Object<'a> {
    pub(super) fn described(shape: Option<Shape>) -> Self {
        Self { shape, ..Self::default() }
    }

    pub fn field(&mut self, key: &'static str) -> Field<'a> {
        self.known.push(key);
        Field {
            value: self.entries.and_then(|entries| entries.get(key)),
            path: self.path_of(key),
            note: self.shape.as_mut().map(|shape| shape.note(key)),
        }
    }

    /// Reads the fields that its `kind` has. An object that is left out is of the first kind.
    pub fn of_kind<T>(&mut self, kinds: &[(&str, Reader<T>)]) -> Result<T> {
        let read = match &mut self.shape {
            Some(shape) => shape.branch("kind", kinds, false).unwrap_or(kinds[0].1),
            None if self.entries.is_some() => self.field("kind").named(kinds)?,
            None => kinds[0].1,
        };
        read(self)
    }

    /// A choice that decides which other fields the object has, or their ranges.
    pub fn branch<T: Copy>(&mut self, key: &'static str, options: &[(&str, T)]) -> Result<Option<T>> {
        match &mut self.shape {
            Some(shape) => Ok(shape.branch(key, options, true)),
            None => self.field(key).choice(options),
        }
    }

    /// Whether it has a key that decides which other fields it has.
    pub fn has(&mut self, key: &str) -> bool {
        match &mut self.shape {
            Some(shape) => shape.way(2) == 1,
            None => self.entries.is_some_and(|entries| entries.contains_key(key)),
        }
    }

    fn path_of(&self, key: &str) -> String {
        if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) }
    }

    fn refuse_unknown_keys(&self) -> Result<()> {
        let mut keys = self.entries.into_iter().flat_map(Map::keys);
        match keys.find(|key| !self.known.contains(&key.as_str())) {
            Some(key) => Err(Error::new(
                self.path_of(&shortened(key)),
                message!("error-unknown-field", known = self.known.join(", ")),
            )),
            None => Ok(()),
        }
    }
}
