// Runs programs from the project's root, with whatever the set-up has put on PATH.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

// On Windows, npm and its tools are batch files, which only a shell can start.
const options = { cwd: root, shell: process.platform === "win32" };

export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** Whether the program exists and succeeds. It prints nothing. */
export function succeeds(program, ...args) {
  return spawnSync(program, args, { ...options, stdio: "ignore" }).status === 0;
}

/** Runs the program, and ends this process if it fails. */
export function run(program, ...args) {
  console.error(`$ ${[program, ...args].join(" ")}`);
  const { status, error } = spawnSync(program, args, { ...options, stdio: "inherit" });
  if (error) console.error(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

// Trunk reads this variable as a flag, and refuses the usual 1.
if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
addToPath(join(root, "node_modules", ".bin"));
