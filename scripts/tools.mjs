// Installs what the build lacks. Slow installs go to the user's cache, where every clone finds them.
import { existsSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, isWindows, outputOf, root, run, succeeds } from "./shell.mjs";

/** The newest Rust for which conda-forge has the WebAssembly target. */
const CONDA_RUST = "1.96.0";
const TRUNK = "0.22.1";
const TARGET = "wasm32-unknown-unknown";
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "sgd-lab");

const read = (file) => readFileSync(join(root, file), "utf8");

/** Puts a cached tool on PATH, installing it first unless an earlier install ran to its end. */
export function cached(name, install) {
  const folder = join(cache, name);
  const receipt = join(folder, ".installed");
  if (!existsSync(receipt)) {
    install(folder);
    writeFileSync(receipt, "");
  }
  addToPath(join(folder, "bin"));
}

export function cargoTool(crate, program, version, ...flags) {
  const install = ["install", crate, "--locked", "--bin", program, "--version", version, ...flags];
  cached(`${program}-${version}`, (folder) => run("cargo", ...install, "--root", folder));
}

export function condaTools(name, packages) {
  const create = ["create", "--yes", "--quiet", "--channel", "conda-forge"];
  cached(`conda-${name}`, (folder) => run("micromamba", ...create, "--prefix", folder, ...packages));
}

export function setUpPackages() {
  const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
    run("npm", "ci", "--ignore-scripts", "--include=dev");
  }
}

export function setUpLinters() {
  if (succeeds("cargo", "clippy", "--version") && succeeds("cargo", "fmt", "--version")) return;
  run("rustup", "component", "add", "clippy", "rustfmt");
}

/** Cargo would say so too, but only after minutes of compiling tools. */
function requireRust() {
  const [, needed] = /^rust-version = "(.+)"/m.exec(read("Cargo.toml"));
  const found = outputOf("rustc", "--version")?.split(" ")[1];
  if (found?.localeCompare(needed, "en", { numeric: true }) >= 0) return;
  const fix = found ? `this is ${found}. Run: rustup update` : "found none. See https://rustup.rs";
  console.error(`SGD Lab needs Rust ${needed}, but ${fix}`);
  process.exit(1);
}

/** conda-forge's cargo is older than the crate asks for, and Trunk cannot pass it the flag that allows this. */
function writeCargoWrapper(folder) {
  const script = `#!/bin/sh
[ "$1" = build ] && set -- "$@" --ignore-rust-version
exec "$(dirname "$0")/../../conda-rust-${CONDA_RUST}/bin/cargo" "$@"
`;
  mkdirSync(join(folder, "bin"), { recursive: true });
  writeFileSync(join(folder, "bin", "cargo"), script, { mode: 0o755 });
}

/** Puts a Rust that has the WebAssembly target on PATH. */
function setUpTarget() {
  if (existsSync(outputOf("rustc", "--print", "target-libdir", "--target", TARGET))) return;
  if (isWindows || !succeeds("micromamba", "--version")) return run("rustup", "target", "add", TARGET);
  condaTools(`rust-${CONDA_RUST}`, [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`]);
  cached(`cargo-wrapper-${CONDA_RUST}`, writeCargoWrapper);
}

/** Runs Trunk. What it needs on PATH is there for this run only, so all else keeps the user's own Rust. */
export function trunk(...args) {
  requireRust();
  const { PATH } = process.env;
  // Trunk only starts other programs, and compiles several times faster without optimization.
  cargoTool("trunk", "trunk", TRUNK, "--debug", "--config", "profile.dev.debug=0");
  // The program must be the very version of the crate that it reads.
  const [, bindgen] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(read("Cargo.lock"));
  cargoTool("wasm-bindgen-cli", "wasm-bindgen", bindgen);
  setUpTarget();
  // Trunk builds offline.
  run("cargo", "fetch", "--locked", "--quiet");
  run("trunk", ...args);
  process.env.PATH = PATH;
}

/** A macro declares these modules, so `cargo fmt` does not find them. */
export const KIND_FILES = globSync(["src/**/kinds/*.rs", "src/**/kinds/*/mod.rs", "src/theory/*.rs"]);
