import { run } from "./shell.mjs";
import { setUp } from "./tools.mjs";

setUp();
run("cargo", "fmt", "--all");
run("prettier", "--write", "--log-level", "warn", ".");
