// Holds the natively compiled engine against the WebAssembly one.
import { execFileSync } from "node:child_process";
import { root } from "../../scripts/shell.mjs";

export function nativeReports(jobs) {
  const lines = execFileSync("cargo", ["run", "--quiet", "--profile", "test", "--example", "reports"], {
    cwd: root,
    input: jobs.map((job) => JSON.stringify(job)).join("\n"),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The largest relative difference between two reports. It is infinite if they differ in anything but digits. */
export function difference(a, b) {
  // JSON writes what is not finite as null.
  [a, b] = [a, b].map((value) => (typeof value === "number" && !Number.isFinite(value) ? null : value));
  if (a === b) return 0;
  if (typeof a === "number" && typeof b === "number")
    return Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b));
  if (!(a instanceof Object && b instanceof Object)) return Infinity;
  return Math.max(0, ...Object.keys({ ...a, ...b }).map((key) => difference(a[key], b[key])));
}
