import "./build.mjs";
import { setUpBrowser } from "./browser.mjs";
import { run } from "./shell.mjs";

setUpBrowser();
run("cargo", "fmt", "--all", "--check");
run("prettier", "--check", ".");
run("tsc");
run("eslint", "--max-warnings", "0");
run("cargo", "clippy", "--workspace", "--all-targets", "--", "--deny", "warnings");
run("cargo", "clippy", "--target", "wasm32-unknown-unknown", "--", "--deny", "warnings");
run("cargo", "test");
run("playwright", "test");
