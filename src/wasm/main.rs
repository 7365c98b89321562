//! Links the library's exports into the WebAssembly module. Cargo skips link-time optimization for a
//! crate that is both a `cdylib` and an `rlib`, and does it for a program.

use sgd_lab as _;

fn main() {}
