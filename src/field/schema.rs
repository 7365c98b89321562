//! Gets the JSON Schema from a reader, by running it with no input and recording what it asks for.
//!
//! An object whose fields depend on a choice, such as `kind`, is read once for each option.

use super::{Field, Object};
use crate::Result;
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The JSON Schema of what `read` accepts. A field with a slider has the extra keyword `slider`.
pub fn describe<'a, T>(read: impl FnOnce(&Field<'a>) -> Result<T>) -> Value {
    let note = Rc::new(Note::default());
    read(&Field { note: Some(Rc::clone(&note)), ..Field::default() }).expect("a reader accepts its defaults");
    note.keywords.take().into()
}

/// The values that a field's slider runs through.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "scale", rename_all = "kebab-case")]
pub enum Track {
    Linear { min: f64, max: f64, spacing: f64 },
    Logarithmic { min: f64, max: f64 },
}

/// What a reader has asked of one field.
#[derive(Default)]
pub(super) struct Note {
    keywords: RefCell<Map<String, Value>>,
    pub required: Cell<bool>,
}

/// What a reader has asked of an object, along one way through its branches.
#[derive(Default)]
pub(super) struct Shape {
    fields: Vec<(&'static str, Rc<Note>)>,
    /// For each branch in turn, the option to take and the number of options.
    route: Vec<(usize, usize)>,
    branches_passed: usize,
}

impl Shape {
    pub fn note(&mut self, key: &'static str) -> Rc<Note> {
        let note = Rc::new(Note::default());
        self.fields.push((key, Rc::clone(&note)));
        note
    }

    /// The option that the route takes here. If the field is optional, the first way leaves it out.
    pub fn branch<T: Copy>(&mut self, key: &'static str, options: &[(&str, T)], optional: bool) -> Option<T> {
        let taken = self.way(options.len() + usize::from(optional));
        let (name, option) = options[taken.checked_sub(optional.into())?];
        let note = self.note(key);
        note.keywords.borrow_mut().insert("const".into(), name.into());
        note.required.set(true);
        Some(option)
    }

    /// Which of this many ways the route takes here.
    pub fn way(&mut self, count: usize) -> usize {
        if self.branches_passed == self.route.len() {
            self.route.push((0, count));
        }
        self.branches_passed += 1;
        self.route[self.branches_passed - 1].0
    }

    fn schema(&self) -> Value {
        let fields = || self.fields.iter();
        let properties: Map<_, _> =
            fields().map(|(key, note)| (key.to_string(), note.keywords.take().into())).collect();
        let required: Vec<_> = fields().filter(|(_, note)| note.required.get()).map(|(key, _)| key).collect();
        json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
    }

    /// The empty shape for the next way through the branches, if there is one.
    fn next(mut self) -> Option<Self> {
        let last_open = self.route.iter().rposition(|(taken, options)| taken + 1 < *options)?;
        self.route.truncate(last_open + 1);
        self.route[last_open].0 += 1;
        Some(Self { route: self.route, ..Self::default() })
    }
}

impl<'a> Field<'a> {
    /// Gives the field a slider in the page.
    pub fn slider(self, track: Track) -> Self {
        self.record(|| json!({ "slider": track }));
        self
    }

    /// Adds keywords to the field's schema. A caller uses it for a limit that it checks itself.
    pub fn record(&self, keywords: impl FnOnce() -> Value) {
        self.amend(|schema| {
            if let Value::Object(keywords) = keywords() {
                schema.extend(keywords);
            }
        });
    }

    /// Changes what has been recorded about the field.
    pub fn amend(&self, change: impl FnOnce(&mut Map<String, Value>)) {
        if let Some(note) = &self.note {
            change(&mut note.keywords.borrow_mut());
        }
    }

    /// For a field that the caller refuses to leave out.
    pub fn noted_as_required(self) -> Self {
        self.note.iter().for_each(|note| note.required.set(true));
        self
    }

    pub(super) fn note_as_optional(&self) {
        if let Some(note) = &self.note {
            note.keywords.borrow_mut().remove("default");
            note.required.set(false);
        }
    }

    /// Returns what `read` gives along the first way through its branches.
    pub(super) fn describe_object<T>(&self, read: impl Fn(&mut Object<'a>) -> Result<T>) -> Result<T> {
        let (mut values, mut schemas) = (Vec::new(), Vec::new());
        let mut next = Some(Shape::default());
        while next.is_some() {
            let mut object = Object::described(next);
            values.push(read(&mut object)?);
            schemas.extend(object.shape.as_ref().map(Shape::schema));
            next = object.shape.and_then(Shape::next);
        }
        self.record(|| if schemas.len() == 1 { schemas.remove(0) } else { json!({ "anyOf": schemas }) });
        Ok(values.swap_remove(0))
    }
}
