// Finds or installs the Chromium that tests and benchmarks drive, and names it in CHROMIUM.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, succeeds } from "./shell.mjs";

function onPath() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function setUpBrowser() {
  if (process.env.CHROMIUM) return;
  if (!onPath() && process.getuid?.() === 0 && succeeds("apt-get", "update")) {
    succeeds("apt-get", "install", "--yes", "chromium", "fonts-liberation", "fonts-dejavu-core");
  }
  if (!onPath()) run("playwright", "install", "chromium");
  process.env.CHROMIUM = onPath() ?? (await import("@playwright/test")).chromium.executablePath();
}

export const launchOptions = () => ({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
