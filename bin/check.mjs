import { existsSync, globSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { fileAt } from "./files.mjs";
import { inPackage } from "./paths.mjs";

export const usage = [
  "check LESSON HAND-IN… [--seed N]",
  "Mark students' files against a lesson's Markdown file or a built-in lesson's id, and print CSV.",
];
export const options = { seed: { type: "string" } };

const BAR_WIDTH = 30;

/** Only a terminal gets it, so that a log stays readable. */
function showProgress(done, count) {
  if (!process.stderr.isTTY) return;
  const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / count)).padEnd(BAR_WIDTH, "-");
  process.stderr.write(`\r[${bar}] ${done} of ${count}${done === count ? "\n" : ""}`);
}

/** Windows shells leave `*.json` to the program. */
function expanded(path) {
  const matches = path.includes("*") && !existsSync(path) ? globSync(path).sort() : [];
  return matches.length > 0 ? matches : [path];
}

export async function run([source, ...operands], { seed: written }) {
  if (operands.length === 0) throw new Error(`check takes a lesson and hand-ins: sgd-lab ${usage[0]}`);
  if (written !== undefined && !/^\d{1,15}$/.test(written))
    throw new Error("--seed must be a whole number of at most 15 digits.");
  const { csvOf, engineSource, freshSeed, Marker, MAX_BYTES, readLesson, poolSimulator, TEXTS } =
    await import("../dist/check.mjs");
  engineSource.fetchBytes = () => readFile(inPackage("dist/sgd-lab_bg.wasm"));
  if (!TEXTS.has(source) && !existsSync(source))
    throw new Error(`${source} is neither a file nor one of the lessons ${[...TEXTS.keys()].join(", ")}.`);
  const lesson = readLesson(TEXTS.get(source) ?? (await (await fileAt(source, MAX_BYTES)).text()));
  const [paths, seed] = [operands.flatMap(expanded), written === undefined ? freshSeed() : Number(written)];

  showProgress(0, paths.length);
  const marker = await Marker.prepare(lesson, seed, poolSimulator());
  const files = paths.map((name) => ({ name, open: () => fileAt(name, MAX_BYTES) }));
  const rows = [];
  let done = 0;
  for await (const marked of marker.markFiles(files)) {
    rows.push(...marked);
    showProgress(++done, paths.length);
  }
  const unread = rows.filter(({ step }) => step === undefined).length;
  console.error(
    `Marked ${paths.length - unread} of ${paths.length} files. --seed ${seed} repeats these marks.`,
  );
  return csvOf(rows);
}
