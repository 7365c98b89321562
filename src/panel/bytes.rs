//! Values as they pass between the page and its workers, which all run the same build.

use serde::{Deserialize, Serialize};

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can be written")
}

pub fn from_bytes<'a, Value: Deserialize<'a>>(bytes: &'a [u8]) -> Value {
    postcard::from_bytes(bytes).expect("they were written from this type")
}
