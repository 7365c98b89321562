// Installs the three browsers and their drivers where it can, and compares them.
import "./build.mjs";
import { setUpBrowser, setUpFirefox } from "./browser.mjs";
import { run, succeeds } from "./shell.mjs";

const DEBIAN = {
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb",
  xauth: "xauth",
};

const missing = Object.keys(DEBIAN)
  .filter((program) => !succeeds("which", program))
  .map((program) => DEBIAN[program]);
if (missing.length > 0) {
  if (process.getuid?.() !== 0) {
    console.error(`This check needs Debian's packages. Run: sudo apt-get install ${missing.join(" ")}`);
    process.exit(1);
  }
  run("apt-get", "update");
  run("apt-get", "install", "--yes", ...missing);
}
setUpFirefox();
setUpBrowser();
run("node", "tests/cross-browser/run.mjs", ...process.argv.slice(2));
