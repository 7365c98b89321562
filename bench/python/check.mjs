// Checks that each Python version solves the problem that `simulate` does: node bench/python/check.mjs
import { simulate } from "../../dist/engine.mjs";
import { referenceJob } from "../baseline.mjs";
import { RIVALS, startRivals } from "./rivals.mjs";

/** Each statistic is averaged over this many runs, whose scatter gives its standard error. */
const RUNS = 40;
/** In standard errors. Chance alone goes beyond it in about one check of a thousand. */
const LIMIT = 5.5;

function estimate(values) {
  const mean = values.reduce((sum, value) => sum + value) / RUNS;
  const scatter = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (RUNS - 1);
  // The first checkpoint has no scatter but rounding.
  return { mean, variance: scatter / RUNS + (1e-12 * mean) ** 2 };
}

/** The largest difference in any statistic at any checkpoint, in standard errors. */
function largestDifference(ours, theirs) {
  const differences = Object.entries(theirs[0]).flatMap(([name, values]) =>
    values.map((_, index) => {
      const [a, b] = [ours, theirs].map((runs) => estimate(runs.map((gap) => gap[name][index])));
      return Math.abs(a.mean - b.mean) / Math.sqrt(a.variance + b.variance);
    }),
  );
  return Math.max(...differences);
}

const rivals = startRivals();
for (const noise of ["box", "gaussian"]) {
  const jobs = Array.from({ length: RUNS }, (_, seed) => ({ ...referenceJob(noise), seed }));
  const results = await Promise.all(jobs.map((job) => simulate(job)));
  const ours = results.map(({ methods }) => methods[0].gap);
  for (const rival of RIVALS) {
    const theirs = [];
    for (const job of jobs) theirs.push((await rivals.time(rival, job, results[0].t)).gap);
    const difference = largestDifference(ours, theirs);
    console.log(`${rival}, ${noise} noise: within ${difference.toFixed(1)} standard errors`);
    if (!(difference < LIMIT)) process.exitCode = 1;
  }
}
rivals.close();
