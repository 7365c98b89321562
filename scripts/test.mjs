import { execFile, spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { promisify } from "node:util";
import { setUpBrowser, setUpFirefox } from "./browser.mjs";
import { root, run } from "./shell.mjs";
import { KIND_FILES, setUpLinters } from "./tools.mjs";

// Much of the build uses one core, so the tests compile meanwhile. `cargo test` below reports any error.
spawn("cargo", ["test", "--no-run"], { cwd: root, stdio: "ignore" })
  .on("error", () => {})
  .unref();
await import("./build.mjs");
setUpLinters();
setUpBrowser();
setUpFirefox();
run("cargo", "fmt", "--all", "--check");
run("rustfmt", "--check", ...KIND_FILES);

// These checks get the processor time that the tests leave. Their output waits, so that it stays in one piece.
const linting = promisify(execFile)(process.execPath, ["scripts/lint.mjs"], {
  cwd: root,
  maxBuffer: Infinity,
});
setPriority(linting.child.pid, constants.priority.PRIORITY_LOW);
process.on("exit", () => linting.child.kill());

run("cargo", "test");
run("playwright", "test");
run("node", "tests/cross-browser/run.mjs", "--short", "firefox");

console.error("$ node scripts/lint.mjs");
const { stdout, stderr, message } = await linting.catch((failure) => failure);
process.stderr.write(stderr + stdout);
if (message) process.exitCode = 1;
