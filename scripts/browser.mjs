// Finds or installs the browsers that tests and benchmarks drive, and names them in CHROMIUM and FIREFOX.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, succeeds } from "./shell.mjs";
import { cargoTool, condaTools } from "./tools.mjs";

const GECKODRIVER = "0.37.1";

/** Chromium without its windows, which opens a page in less than half the time. */
const SHELL = "chromium-headless-shell";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const tryDebian = (...packages) =>
  process.getuid?.() === 0 &&
  succeeds("apt-get", "update") &&
  succeeds("apt-get", "install", "--yes", ...packages);

/** Debian's Firefox needs geckodriver. Without it, Playwright installs and drives a build of its own. */
export function setUpFirefox() {
  if (!process.env.FIREFOX && !onPath("firefox-esr")) tryDebian("firefox-esr");
  const found = process.env.FIREFOX ?? onPath("firefox-esr");
  if (!found) return run("playwright", "install", "firefox");
  process.env.FIREFOX = found;
  if (succeeds("micromamba", "--version"))
    condaTools(`geckodriver-${GECKODRIVER}`, [`geckodriver=${GECKODRIVER}`]);
  else cargoTool("geckodriver", "geckodriver", GECKODRIVER);
}

export function setUpBrowser() {
  if (process.env.CHROMIUM) return;
  if (!onPath(SHELL)) tryDebian(SHELL, "fonts-liberation", "fonts-dejavu-core");
  const found = onPath(SHELL, "chromium", "chromium-browser", "google-chrome");
  if (found) process.env.CHROMIUM = found;
  else run("playwright", "install", "--only-shell", "chromium");
}

export const launchOptions = (...flags) => ({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", ...flags],
});
