import { spawn } from "node:child_process";
import { setUpBrowser } from "./browser.mjs";
import { root, run } from "./shell.mjs";
import { KIND_FILES, setUpLinters } from "./tools.mjs";

// Much of the build uses one core, so the tests compile meanwhile. `cargo test` below reports any error.
spawn("cargo", ["test", "--no-run"], { cwd: root, stdio: "ignore" })
  .on("error", () => {})
  .unref();
await import("./build.mjs");
setUpLinters();
setUpBrowser();
run("cargo", "fmt", "--all", "--check");
run("rustfmt", "--check", ...KIND_FILES);
run("prettier", "--check", ".");
run("node", "scripts/languages.mjs");
run("tsc");
run("eslint", "--max-warnings", "0");
run("cargo", "clippy", "--all-features", "--all-targets", "--", "--deny", "warnings");
run("cargo", "test");
run("playwright", "test");
