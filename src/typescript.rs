//! Keeps the page's types, constants and schemas equal to the Rust ones. `UPDATE_TYPES=1 cargo test --lib` rewrites them.

use crate::chart::{Palette, TYPEFACE};
use crate::field::{describe, limits};
use crate::method::{MethodSpec, Oracle, ScheduleSpec};
use crate::panel::{Camera, ProofView, View, kinds};
use crate::problem::objective::ObjectiveSpec;
use crate::scenario::{Scenario, Settings};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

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
    declarations.visit::<Scenario>();
    declarations.visit::<MethodSpec>();
    declarations.visit::<crate::Report>();
    declarations.visit::<crate::lab::Status>();
    declarations.visit::<View>();
    declarations.visit::<crate::lab::scene::Scene>();
    declarations.visit::<crate::panel::Gesture>();
    declarations.visit::<crate::panel::Change>();
    declarations.visit::<crate::error::Fault>();
    declarations.visit::<crate::lab::Legend>();
    declarations.visit::<crate::lab::Needs>();
    declarations.visit::<crate::lab::SecondLandscape>();
    let panels: Vec<_> = kinds::ALL.iter().map(|kind| json!(kind.name).to_string()).collect();
    declarations.0.insert("Panel".into(), format!("export type Panel = {};\n", panels.join(" | ")));
    declarations.visit::<crate::chart::Probe>();
    let body = declarations.0.into_values().collect::<Vec<_>>().join("\n").replace(" \n", "\n");
    keep_current("www/engine/types.ts", &body);
}

#[test]
fn the_typescript_constants_are_current() {
    let panels: String = kinds::ALL.iter().map(|kind| format!("  {},\n", json!(kind))).collect();
    let theme = |Palette { paper, ink, muted, .. }| json!({ "paper": paper.css(), "ink": ink.css(), "muted": muted.css() });
    let constants = [
        ("MAX_SEEDS", limits::SEEDS.to_string()),
        ("MAX_STEPS", limits::STEPS.to_string()),
        ("MAX_METHODS", limits::METHODS.to_string()),
        ("MAX_LABEL", limits::LABEL.to_string()),
        ("MAX_ROWS", limits::ROWS.to_string()),
        ("MAX_PINS", limits::PINS.to_string()),
        ("MAX_PINNED_ROWS", limits::PINNED_ROWS.to_string()),
        ("MAX_PRESET_ID", limits::PRESET_ID.to_string()),
        ("FIRST_CAMERA", json!(Camera::FIRST).to_string()),
        ("MIN_TILT", Camera::MIN_TILT.to_string()),
        ("MAX_THETA", ProofView::MAX_THETA.to_string()),
        ("MAX_NAME_LENGTH", crate::problem::learning::MAX_NAME_LENGTH.to_string()),
        ("LARGEST", format!("{:e}", limits::LARGEST)),
        ("SMALLEST", format!("{:e}", limits::SMALLEST)),
        ("PANEL_KINDS", format!("[\n{panels}] as const")),
        ("LIGHT_THEME", theme(Palette::LIGHT).to_string()),
        ("DARK_THEME", theme(Palette::DARK).to_string()),
        ("TYPEFACE", json!(TYPEFACE).to_string()),
    ];
    let lines = constants.map(|(name, value)| format!("export const {name} = {value};\n"));
    keep_current("www/engine/constants.ts", &lines.concat());
}

const DESCRIPTOR_TYPES: &str = r#"import type { MethodSpec } from "./types.ts";

export type TrackSpec =
  | { scale: "linear"; min: number; max: number; spacing: number }
  | { scale: "logarithmic"; min: number; max: number };

export interface FieldDescriptor {
  slider?: TrackSpec;
  type?: "integer";
  /** The names that it can take. */
  enum?: string[];
  /** A field with no default may be left unset. */
  default?: unknown;
}

export interface MethodDescriptor {
  /** Whether it takes steps at all. */
  moves: boolean;
  /** Whether its gradients come from batches, where there are examples. */
  samples: boolean;
  /** Whether it uses exact gradients. */
  exact: boolean;
  /** Whether it steps along a direction that is made from past gradients. */
  hasMemory: boolean;
  /** The field that the sweep `setting` varies. */
  swept: string | null;
  fields: Record<string, FieldDescriptor>;
}
"#;

/// The fields of one of an object's shapes, with what the controls need to know of each.
fn fields_of(shape: &Value) -> Map<String, Value> {
    let mut fields = shape["properties"].as_object().unwrap().clone();
    fields.remove("kind");
    for keywords in fields.values_mut().filter_map(Value::as_object_mut) {
        keywords.retain(|keyword, value| {
            ["slider", "enum", "default"].contains(&keyword.as_str()) || *value == "integer"
        });
    }
    fields
}

#[test]
fn the_method_descriptors_are_current() {
    let shapes = &describe(|field| field.object(MethodSpec::read))["anyOf"];
    let mut lines = String::new();
    for kind in MethodSpec::kinds() {
        let method =
            Scenario::from_value(&json!({ "methods": [{ "kind": kind }] })).unwrap().methods[0].clone();
        let shape =
            shapes.as_array().unwrap().iter().find(|shape| shape["properties"]["kind"]["const"] == kind);
        let parts = method.descriptor().parts();
        let descriptor = json!({
            "moves": parts.schedule != ScheduleSpec::Still,
            "samples": parts.noisy,
            "exact": !parts.noisy && parts.oracle == Oracle::Gradient,
            "hasMemory": method.has_memory(),
            "swept": method.clone().descriptor_mut().swept_field().map(|field| field.name),
            "fields": fields_of(shape.unwrap()),
        });
        lines += &format!("  {}: {descriptor},\n", json!(kind));
    }
    let power = json!(fields_of(&shapes[0]["properties"]["step"]["anyOf"][0]));
    let methods =
        format!("export const METHODS: Record<MethodSpec[\"kind\"], MethodDescriptor> = {{\n{lines}}};");
    let power = format!("export const SGD_STEP = {power} as const;");
    keep_current("www/engine/methods.ts", &format!("{DESCRIPTOR_TYPES}\n{methods}\n\n{power}\n"));
}

#[test]
fn the_objective_descriptors_are_current() {
    let mut lines = String::new();
    for shape in describe(|field| field.object(ObjectiveSpec::read))["anyOf"].as_array().unwrap() {
        let sliders: Map<_, _> = fields_of(shape)
            .into_iter()
            .filter_map(|(name, field)| Some((name, field.get("slider")?.clone())))
            .collect();
        if !sliders.is_empty() {
            lines += &format!("  {}: {},\n", shape["properties"]["kind"]["const"], json!(sliders));
        }
    }
    let declaration = "export const SLIDERS: Record<string, Record<string, TrackSpec>>";
    let body =
        format!("import type {{ TrackSpec }} from \"./methods.ts\";\n\n{declaration} = {{\n{lines}}};\n");
    keep_current("www/engine/objectives.ts", &body);
}

#[test]
fn every_field_of_a_scenario_has_a_label() {
    fn check(schema: &Value, path: &[&str]) {
        let has_label = |first| {
            include_str!("../locales/en/names.ftl")
                .contains(&format!("\nfield-{} =", path[first..].join("-")))
        };
        assert!(path.is_empty() || (0..path.len()).any(has_label), "names.ftl has no label for {path:?}");
        for inner in schema["anyOf"].as_array().into_iter().flatten().chain(schema.get("items")) {
            check(inner, path);
        }
        for (key, field) in schema["properties"].as_object().into_iter().flatten() {
            check(field, &[path, &[key]].concat());
        }
    }
    check(&describe(|field| field.object(Settings::read)), &[]);
}

#[test]
fn the_schemas_are_current() {
    let scenario = describe(|field| field.object(Settings::read));
    let view = describe(|field| field.object(View::read));
    keep_current(
        "scripts/engine-schemas.mjs",
        &format!("export const SCENARIO = {scenario};\nexport const VIEW = {view};\n"),
    );
}

fn keep_current(path: &str, body: &str) {
    let text = format!("// Generated from Rust by src/typescript.rs. Do not edit.\n\n{body}");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "{path} is stale: run UPDATE_TYPES=1 cargo test --lib"
    );
}
