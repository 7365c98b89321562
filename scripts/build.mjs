import { run } from "./shell.mjs";
import { setUp } from "./tools.mjs";

setUp();
run("trunk", "build");
run("tsc", "--project", "scripts/tsconfig.types.json");
