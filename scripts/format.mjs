import { run } from "./shell.mjs";
import { setUp } from "./tools.mjs";

setUp();
run("cargo", "fmt");
run("prettier", "--write", "--log-level", "warn", ".");
