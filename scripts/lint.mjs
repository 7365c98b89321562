// The checks of `npm test` that mostly use one core. They need a build, for its types.
import { run } from "./shell.mjs";

run("prettier", "--check", ".");
run("node", "scripts/languages.mjs");
run("tsc");
run("eslint", "--max-warnings", "0");
// Last, because it locks the folder that `cargo test` compiles into.
run("cargo", "clippy", "--all-features", "--all-targets", "--", "--deny", "warnings");
