//! Keeps the front end's types equal to the Rust ones. `UPDATE_TYPES=1 cargo test --lib` rewrites them.

use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = "www/engine/types.ts";

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            if self.0.insert(T::ident(&config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

#[test]
fn the_typescript_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<crate::Scenario>();
    declarations.visit::<crate::Report>();
    declarations.visit::<crate::lab::Status>();
    declarations.visit::<crate::lab::View>();
    declarations.visit::<crate::lab::scene::Scene>();
    declarations.visit::<crate::chart::Probe>();
    let body = declarations.0.into_values().collect::<Vec<_>>().join("\n").replace(" \n", "\n");
    let text = format!("// Generated from the Rust types by src/typescript.rs. Do not edit.\n\n{body}");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(PATH).unwrap() == text,
        "{PATH} is stale: run UPDATE_TYPES=1 cargo test --lib"
    );
}
