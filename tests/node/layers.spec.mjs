// A folder or module may use only those before it in its list, so there is no cycle.
import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import ts from "typescript";
import { productRust, read } from "./sources.mjs";

const PAGE = `text engine presets table-reader model ui landscape table controls panels access lessons
  proofs cards export share present slides element page entry`.split(/\s+/);
const ENGINE = `math random text error field formula chart problem method scenario theory experiment ensemble
  report erm opening panel lab wasm`.split(/\s+/);

/** Style sheets and fonts, which any layer may use. */
const ASSETS = ["styles", "fonts"];
/** The crate's root, and the test that writes the page's types. */
const OUTSIDE_ENGINE = ["lib", "typescript"];

const layerOf = (path) => path.split("/")[1].replace(/\.rs$/, "");

/** Includes type-only and dynamic imports. */
const foldersImported = (path, code) =>
  ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(path), fileName))
    .filter((target) => target.startsWith("www/"))
    .map(layerOf);

/** The first name of each path in a list such as `{a::{b, c}, d}`, at the start of `code`. */
function namesInBraces(code) {
  const names = [];
  let depth = 0;
  for (const [, mark, name] of code.matchAll(/([{},])\s*(\w*)/g)) {
    depth += { "{": 1, "}": -1, ",": 0 }[mark];
    if (depth === 0) break;
    if (depth === 1 && mark !== "}" && name) names.push(name);
  }
  return names;
}

function modulesUsed(source) {
  const code = productRust(source);
  return [...code.matchAll(/\bcrate::(\w*)/g)].flatMap(
    ({ 1: name, index }) => name || namesInBraces(code.slice(index)),
  );
}

const usesOfLater = (layers, files, usedBy) =>
  files.flatMap(([path, code]) =>
    [...new Set(usedBy(path, code))]
      .filter((used) => layers.indexOf(used) > layers.indexOf(layerOf(path)))
      .map((used) => `${path} uses ${used}`),
  );

const filesIn = (pattern, except) => [...read(pattern)].filter(([path]) => !except.includes(layerOf(path)));
const page = filesIn("www/**/*.ts", ASSETS);
const engine = filesIn("src/**/*.rs", OUTSIDE_ENGINE);

test("the lists name every folder of the page and every module of the engine, and no other", () => {
  const layersOf = (files) => new Set(files.map(([path]) => layerOf(path)));
  expect(layersOf(page)).toEqual(new Set(PAGE));
  expect(layersOf(engine)).toEqual(new Set(ENGINE));
});

test("no folder of the page imports a later one", () => {
  expect(usesOfLater(PAGE, page, foldersImported)).toEqual([]);
});

test("no module of the engine uses a later one", () => {
  // `crate::Scenario` counts as a use of the module that lib.rs takes it from.
  const reexports = [
    ...read("src/lib.rs")
      .get("src/lib.rs")
      .matchAll(/^pub use (\w+)::([^;]*);/gm),
  ];
  const home = (name) => reexports.find(([, , names]) => names.split(/\W+/).includes(name))?.[1] ?? name;
  const usedBy = (_, code) => modulesUsed(code).map((name) => (ENGINE.includes(name) ? name : home(name)));
  expect(usesOfLater(ENGINE, engine, usedBy)).toEqual([]);
});

test("every way of writing an import is seen", () => {
  const script = `import type { A } from "../page/a.ts";
    export { b } from "../share/b.ts";
    // import "../entry/c.ts";
    const d = () => import("../cards/d.ts");
    type E = typeof import("../table/e.ts");`;
  expect(foldersImported("www/ui/x.ts", script)).toEqual(["page", "share", "cards", "table"]);
  const rust = [
    "/// See [`crate::wasm`].",
    "use crate::{lab::{View, chart}, panel, theory::Rate};",
    "#[cfg(test)]\nmod tests {\n    use crate::report;\n}",
    "fn f() { crate::erm::g() }",
  ];
  expect(modulesUsed(rust.join("\n"))).toEqual(["lab", "panel", "theory", "erm"]);
});
