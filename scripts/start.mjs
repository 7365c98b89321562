import { run } from "./shell.mjs";
import { setUp } from "./tools.mjs";

setUp();
// The served page holds a script that reloads it, which must not get into dist/.
run("trunk", "serve", "--dist", "target/serve", ...process.argv.slice(2));
