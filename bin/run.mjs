import { fileAt } from "./files.mjs";

export const usage = [
  "run FILE [--csv] [--measure NAME]…",
  "Run a scenario file or a link, and print its results as JSON or CSV. - reads standard input.",
];
export const options = { csv: { type: "boolean" }, measure: { type: "string", multiple: true } };

/** A whole link, or its part from the "#" on. */
const LINK = /^(?:(?:https?|file):\/\/\S*|(?:\S*#)?v\d+z[0-9A-Za-z]{20,}\W*)$/;
/** A little more than a scenario file may have, so that a larger one is refused without being read whole. */
const MAX_BYTES = 51e6;

/** The link that is given or is all that the file holds, or else the file. */
async function sourceOf(operand) {
  if (LINK.test(operand)) return operand;
  const file = await fileAt(operand, MAX_BYTES);
  const start = (await file.slice(0, 100_000).text()).trim();
  return !start.startsWith("{") && LINK.test(start) ? start : file;
}

export async function run([operand, ...extra], { csv, measure = [] }) {
  if (!operand || extra.length > 0) throw new Error(`run takes one file or link: sgd-lab ${usage[0]}`);
  const { readScenario, simulate, simulateCsv } = await import("../dist/engine.mjs");
  const scenario = await readScenario(await sourceOf(operand));
  const wanted = { measure: measure.flatMap((names) => names.split(",")) };
  return csv ? simulateCsv(scenario, wanted) : JSON.stringify(await simulate(scenario, wanted));
}
