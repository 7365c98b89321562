// `npm run fuzz -- [seconds each] [reader…]`. It stops at the first finding.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../scripts/shell.mjs";
import { SEEDS } from "./seeds.mjs";

const [seconds = 60, ...chosen] = process.argv.slice(2);
const folder = join(root, "target", "fuzz");

/** With libFuzzer. The flags are cargo-fuzz's, without the sanitizer, which needs a nightly compiler. */
function fuzzRust(reader) {
  const corpus = join(folder, "corpus", reader);
  mkdirSync(corpus, { recursive: true });
  SEEDS[reader].forEach((text, index) => writeFileSync(join(corpus, `seed-${index}`), text));
  const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
  const flags = coverage.map((flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`);
  Object.assign(process.env, { READER: reader, RUSTFLAGS: `-Cpasses=sancov-module ${flags.join(" ")}` });
  // Naming the target keeps those flags from the build scripts.
  const [, host] = /host: (.+)/.exec(execFileSync("rustc", ["-vV"], { encoding: "utf8" }));
  const build = [
    "--release",
    "--manifest-path=fuzz/Cargo.toml",
    `--target=${host}`,
    `--target-dir=${folder}`,
  ];
  const caps = [`-max_total_time=${seconds}`, "-timeout=5", "-max_len=2500"];
  run("cargo", "run", ...build, "--", corpus, ...caps, `-artifact_prefix=${join(folder, reader)}-`);
}

const fuzzScript = (reader) =>
  run("node", "--import=./scripts/import-catalogue.mjs", "fuzz/scripts.mjs", reader, seconds);

const FUZZERS = {
  formula: fuzzRust,
  rule: fuzzRust,
  scenario: fuzzRust,
  table: fuzzScript,
  lesson: fuzzScript,
  slides: fuzzScript,
  "hand-in": fuzzScript,
  phrases: fuzzScript,
};

for (const reader of chosen.length > 0 ? chosen : Object.keys(FUZZERS)) {
  if (!FUZZERS[reader]) throw new Error(`"${reader}" is not one of ${Object.keys(FUZZERS).join(", ")}`);
  FUZZERS[reader](reader);
}
