// Runs Playwright on dist/ as it stands, for the checks that are too long for `npm test`.
import { setUpBrowser } from "./browser.mjs";
import { run } from "./shell.mjs";

setUpBrowser();
run("playwright", "test", ...process.argv.slice(2));
