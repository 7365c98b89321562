import "./build.mjs";
import { setUpBrowser } from "./browser.mjs";
import { run } from "./shell.mjs";

setUpBrowser();
run("node", "bench/run.mjs", ...process.argv.slice(2));
