#!/usr/bin/env node
// Picks a command. Each one's file exports its `usage`, its `options` for parseArgs, and `run(operands, values)`,
// which resolves to the text to print.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as check from "./check.mjs";
import * as copy from "./copy.mjs";
import { inPackage } from "./paths.mjs";
import * as run from "./run.mjs";
import * as serve from "./serve.mjs";

/** With no name, the command is `serve`. */
const NAMED = { copy, run, check };
const COMMANDS = [serve, ...Object.values(NAMED)];

const USAGE = `Usage:
${COMMANDS.map(({ usage: [form, meaning] }) => `  sgd-lab ${form}\n      ${meaning}`).join("\n")}
  sgd-lab --help | --version`;

const OPTIONS = Object.assign(
  { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
  ...COMMANDS.map(({ options }) => options),
);

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [name, ...operands] = positionals;
  if (values.help) return USAGE;
  if (values.version) return JSON.parse(readFileSync(inPackage("package.json"), "utf8")).version;
  if (name !== undefined && !Object.hasOwn(NAMED, name))
    throw new Error(`There is no command "${name}".\n${USAGE}`);
  const command = name === undefined ? serve : NAMED[name];
  const stray = Object.keys(values).find((option) => !(option in command.options));
  if (stray) throw new Error(`--${stray} is an option of another command.\n${USAGE}`);
  return command.run(operands, values);
}

try {
  console.log(await main());
} catch (error) {
  console.error(`sgd-lab: ${error.message}`);
  process.exitCode = 1;
}
