// In the browser: what a typed function, a long table and the studies cost.
import { simulate } from "../dist/engine.mjs";
import { referenceJob } from "./baseline.mjs";
import { lab, nextFrame } from "./lab.mjs";
import { median } from "./median.mjs";
import { enter, setSlider, show, watchRun, withLongestTask } from "./tasks.mjs";

/** On one thread, so that a larger run gets no more cores than a smaller one. */
export async function milliseconds({ measure, ...scenario }) {
  const start = performance.now();
  await simulate(scenario, { measure, threads: 1 });
  return performance.now() - start;
}

/** The median time of each scenario, taking turns. */
async function sideBySide(scenarios, rounds) {
  const times = scenarios.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, scenario] of scenarios.entries()) times[index].push(await milliseconds(scenario));
  }
  return times.map((each) => median(each.slice(1)));
}

/** Rows of two features and a noisy class, from a fixed sequence. */
export function rowsOf(count) {
  const scatter = (index, salt) => 2 * (((index + 1) * Math.sqrt(salt)) % 1) - 1;
  return Array.from({ length: count }, (_, row) => {
    const [x, y] = [scatter(row, 2), scatter(row, 3)];
    return [x, y, x - 0.5 * y + scatter(row, 5) > 0 ? 1 : -1];
  });
}

export function objectiveOf(loss, count) {
  const rows = rowsOf(count);
  return { kind: "data", loss, features: rows.map(([x, y]) => [x, y]), targets: rows.map((row) => row[2]) };
}

export async function typedAgainstBuiltIn() {
  const job = referenceJob("box");
  const [builtIn, typed] = await sideBySide(
    [job, { ...job, objective: { kind: "formula", text: "x^2/2 + xy/2 + 3y^2/2" } }],
    9,
  );
  return typed / builtIn;
}

const RULES = {
  sgd: "w = w - eta g",
  "heavy-ball": "m = 0.9 m + g; w = w - eta m",
  adam: `m = 0.9 m + 0.1 g; v = 0.999 v + 0.001 g^2
    w = w - eta (m/(1 - 0.9^k)) / (sqrt(v/(1 - 0.999^k)) + 1e-8)`,
};

export async function ruleAgainstBuiltIn(kind, noise = "box") {
  const job = (method) => ({ ...referenceJob(noise), methods: [{ ...method, step: { c: 0.02 } }] });
  const [builtIn, typed] = await sideBySide([job({ kind }), job({ kind: "custom", update: RULES[kind] })], 9);
  return typed / builtIn;
}

export async function scheduleAgainstBuiltIn() {
  const job = referenceJob("box");
  const methods = [{ kind: "averaged-sgd", step: { formula: "1/sqrt(k + sin(k)^2)", c: 0.2 } }];
  const [builtIn, typed] = await sideBySide([job, { ...job, methods }], 9);
  return typed / builtIn;
}

export async function proofAgainstPlain(kind, name) {
  const objective = name === "logistic" ? { kind: "generated", loss: name } : { kind: name };
  const job = { objective, penalty: { l2: name === "quadratic" ? 0 : 0.1 }, methods: [{ kind }] };
  const [plain, proved] = await sideBySide([job, { ...job, measure: ["proof"] }], 9);
  return proved / plain;
}

export async function runAgainstRows(loss) {
  const job = (count) => ({ objective: objectiveOf(loss, count), methods: [{ kind: "sgd" }] });
  const [few, many] = await sideBySide([job(MAX_ROWS / 10), job(MAX_ROWS)], 3);
  return many / few;
}

/** A long run less a short one leaves the steps alone, without reading the table or measuring risks. */
export async function stepAgainstRows(loss) {
  const run = (count, steps) => ({
    objective: objectiveOf(loss, count),
    methods: [{ kind: "sgd" }],
    seeds: 128,
    steps,
  });
  const [few, fewLong, many, manyLong] = await sideBySide(
    [run(100, 20_000), run(100, 300_000), run(100_000, 20_000), run(100_000, 300_000)],
    3,
  );
  return (manyLong - many) / (fewLong - few);
}

export const MAX_ROWS = 200_000;

const waves = Array.from({ length: 125 }, (_, index) => `sin(${index + 2}x+y)/${index + 9}`);
/** Nearly 2,000 characters, with many wells. */
const LONGEST_FORMULA = `x^2+y^2+${waves.join("+")}`;

/** Sets the longest formula, or the longest table with this loss, through the element's property. */
export async function timeScript(kind) {
  const objective = kind === "formula" ? { kind, text: LONGEST_FORMULA } : objectiveOf(kind, MAX_ROWS);
  await show({});
  return withLongestTask(async () => {
    lab.scenario = { objective, methods: [{ kind: "sgd" }] };
    await watchRun(10_000);
    return { job: `set by a script, ${kind}` };
  });
}

/** Goes Back to the link that holds it. */
export async function timeLink(kind) {
  await timeScript(kind);
  await new Promise((resume) => setTimeout(resume, 500));
  await show({});
  await new Promise((resume) => setTimeout(resume, 500));
  return withLongestTask(async () => {
    history.back();
    while (lab.uncopiedScenario.objective.kind === "quadratic") await nextFrame();
    await watchRun(10_000);
    return { job: `opened from a link, ${kind}` };
  });
}

/** Types the longest formula, then moves its domain. */
export async function timeLongFormula() {
  await show({ objective: { kind: "formula", text: "x^2+y^2" } });
  return withLongestTask(async () => {
    await enter(".formula input", "input", [LONGEST_FORMULA]);
    await setSlider("Radius", [3]);
    return { job: "a formula of 2,000 characters" };
  });
}

/** `panel` is "sweep" or "erm". Either starts again when the domain moves. */
export async function timeStudy(panel, loss) {
  const objective = { kind: "generated", loss, n: panel === "sweep" ? 100_000 : 40 };
  await show({ objective }, { panel, study: "own" });
  return withLongestTask(async () => {
    await setSlider("Radius", [3]);
    return { job: `${panel}, ${loss}` };
  });
}
