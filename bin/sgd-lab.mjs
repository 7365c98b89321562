#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "../scripts/serve.mjs";
import { copySite } from "./copy.mjs";

const USAGE = `Usage:
  sgd-lab [--port N]          Serve the lab on 127.0.0.1, by default on port 8080. Port 0 picks a free one.
  sgd-lab copy DIR [--force]  Write the static site into DIR. --force replaces files of the same names.
  sgd-lab --help | --version`;

const OPTIONS = {
  port: { type: "string", short: "p", default: "8080" },
  force: { type: "boolean", short: "f" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function serveSite(port) {
  if (!/^\d+$/.test(port) || port > 65535) throw new Error("--port must be a whole number from 0 to 65535.");
  const { url } = await serve(inPackage("dist"), Number(port)).catch((error) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Pick another with --port.`)
      : error;
  });
  return `SGD Lab is at ${url} (Ctrl+C stops it)`;
}

/** Resolves to what to tell the user. */
async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, folder, ...extra] = positionals;
  if (values.help) return USAGE;
  if (values.version) return JSON.parse(readFileSync(inPackage("package.json"), "utf8")).version;
  if (command === undefined) return serveSite(values.port);
  if (command !== "copy") throw new Error(`There is no command "${command}".\n${USAGE}`);
  if (!folder || extra.length > 0) throw new Error(`copy takes one folder.\n${USAGE}`);
  return `Wrote ${copySite(inPackage("dist"), folder, values.force)} files to ${folder}`;
}

try {
  console.log(await main());
} catch (error) {
  console.error(`sgd-lab: ${error.message}`);
  process.exitCode = 1;
}
