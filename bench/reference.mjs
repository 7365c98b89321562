// In the browser: `simulate` beside hand-tuned JavaScript, taking turns on the reference job.
import { simulate } from "../dist/engine.mjs";
import { referenceJob, runBaseline } from "./baseline.mjs";
import { median } from "./median.mjs";

/** Enough for the compiler to optimize, and for the workers to start. */
const WARM_UP = 7;
const ROUNDS = 21;

export async function race(noise, seeds, steps, threads) {
  const job = referenceJob(noise, seeds, steps);
  const engine = [];
  const baseline = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const start = performance.now();
    const result = await simulate({ ...job, seed: round + 1 }, { threads });
    const between = performance.now();
    const rows = runBaseline(noise, seeds, steps, result.t);
    engine.push(between - start);
    baseline.push(performance.now() - between);
    const ratio = result.methods[0].gap.mean.at(-1) / rows.at(-1).mean;
    if (!(Math.abs(ratio - 1) < 0.25)) throw new Error(`The two mean gaps differ by a factor of ${ratio}`);
  }
  return { engine: median(engine.slice(WARM_UP)), baseline: median(baseline.slice(WARM_UP)) };
}

export async function timeJob(job, threads) {
  const start = performance.now();
  const { t } = await simulate(job, { threads });
  return { milliseconds: performance.now() - start, t: [...t] };
}
