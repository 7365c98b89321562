// In the browser: every objective × method × noise through `simulate`, at three sizes.
import { referenceJob } from "./baseline.mjs";
import { median } from "./median.mjs";
import { milliseconds, rowsOf } from "./own.mjs";

const [SEEDS, STEPS] = [1024, 1000];

const ROWS = rowsOf(100);
const table = { features: ROWS.map(([x, y]) => [x, y]), targets: ROWS.map((row) => row[2]) };
const OBJECTIVES = Object.fromEntries([
  ["quadratic", { kind: "quadratic", center: [0.5, -0.5], linear: [0.2, 0] }],
  ["huber", { kind: "huber" }],
  ["ripples", { kind: "ripples" }],
  ...["squared", "logistic", "hinge"].flatMap((loss) => [
    [`${loss}, 100 rows`, { kind: "data", loss, ...table }],
    [`${loss}, fresh draws`, { kind: "generated", loss, sampling: "fresh" }],
  ]),
  ["formula", { kind: "formula", text: "(x^2 - 1)^2/4 + y^2/2 + sin(xy)/5" }],
]);

/** The kinds come from the published schema, so a new one is measured with no change here. */
async function kindsOf(field) {
  const { definitions } = await (await fetch("../dist/scenario.schema.json")).json();
  const schema = definitions.Scenario.properties[field];
  const kinds = (schema.items ?? schema).anyOf.flatMap(({ properties: { kind } }) => kind.enum ?? kind.const);
  return [...new Set(kinds)];
}

/** Both runs have about as many checkpoints, so their difference is the stepping alone. */
async function timeSizes(scenario) {
  const classroom = await milliseconds({ ...scenario, seeds: SEEDS, steps: STEPS });
  const wide = await milliseconds({ ...scenario, seeds: 10 * SEEDS, steps: STEPS });
  const long = await milliseconds({ ...scenario, seeds: SEEDS, steps: 10 * STEPS });
  return { classroom, wide, long, perStep: (long - classroom) / (9 * SEEDS * STEPS) };
}

/** The reference job's time for a step of one seed, statistics included. */
async function referenceStep() {
  const job = referenceJob("box");
  const times = [];
  while (times.length < 7) times.push(await milliseconds(job));
  return median(times) / (job.seeds * job.steps);
}

export const objectives = () => Object.keys(OBJECTIVES);

async function measure(scenario, reference) {
  const { classroom, wide, long, perStep } = await timeSizes(scenario);
  return {
    classroom,
    tenfoldSeeds: wide / classroom,
    tenfoldSteps: long / classroom,
    stepping: perStep / reference,
  };
}

/** Every case is timed once, so a single ratio can be off by half. Medians over cases are steady. */
export async function timeObjective(objective) {
  const rows = [];
  for (const method of await kindsOf("methods")) {
    const methods = [{ kind: method, ...(method === "epoch-gd" && { lambda: 0.5 }) }];
    const reference = await referenceStep();
    for (const noise of await kindsOf("noise")) {
      const scenario = { objective: OBJECTIVES[objective], noise: { kind: noise }, methods };
      await milliseconds({ ...scenario, seeds: 128 });
      rows.push({ objective, method, noise, ...(await measure(scenario, reference)) });
    }
  }
  return rows;
}
