// npm runs this to pack, and to install from git. It also runs it when a checkout installs its own
// dependencies, which should neither need Rust nor start the build that asked for them.
import { spawnSync } from "node:child_process";
import { join, sep } from "node:path";
import { root } from "./shell.mjs";

const installing = ["ci", "install"].includes(process.env.npm_command);
const fromInside = join(process.env.INIT_CWD ?? root, sep).startsWith(root);

if (!(installing && fromInside)) {
  // Standard output is left to npm, whose callers read the tarball's name from it.
  const stdio = ["ignore", process.stderr, process.stderr];
  process.exitCode = spawnSync(process.execPath, [join(root, "scripts/build.mjs")], { stdio }).status ?? 1;
}
