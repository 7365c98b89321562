// Installs what the build lacks. Slow installs go to the user's cache, where every clone finds them.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, root, run, succeeds } from "./shell.mjs";

const CONDA_RUST = "1.96.0";
const TRUNK = "0.21.14";
const TARGET = "wasm32-unknown-unknown";
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "sgd-lab");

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

export function cargoTool(crate, program, version) {
  cached(`${program}-${version}`, (folder) =>
    run("cargo", "install", crate, "--locked", "--bin", program, "--version", version, "--root", folder),
  );
}

export function condaTools(name, packages) {
  const create = ["create", "--yes", "--quiet", "--channel", "conda-forge"];
  cached(`conda-${name}`, (folder) => run("micromamba", ...create, "--prefix", folder, ...packages));
}

function setUpPackages() {
  const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
    run("npm", "ci", "--ignore-scripts", "--include=dev");
  }
}

function setUpRust() {
  if (succeeds("micromamba", "--version")) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`, `trunk=${TRUNK}`];
    condaTools(`rust-${CONDA_RUST}-trunk-${TRUNK}`, packages);
  } else {
    run("rustup", "target", "add", TARGET);
    run("rustup", "component", "add", "clippy", "rustfmt");
    cargoTool("trunk", "trunk", TRUNK);
  }
  // The program must be the very version of the crate that it reads.
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  cargoTool("wasm-bindgen-cli", "wasm-bindgen", /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)[1]);
  // Trunk builds offline.
  run("cargo", "fetch", "--locked", "--quiet");
}

export function setUp() {
  setUpPackages();
  setUpRust();
}
