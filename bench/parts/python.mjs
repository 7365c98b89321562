// The reference job beside its NumPy and Numba versions, taking turns. They use one core, and with two threads
// the job has four times the seeds.
import { referenceJob } from "../baseline.mjs";
import { median } from "../median.mjs";
import { RIVALS, startRivals } from "../python/rivals.mjs";
import { call, openBlank } from "./call.mjs";

const WARM_UP = 3;
const ROUNDS = 15;

export async function python(page, url) {
  await openBlank(page, url);
  const rivals = startRivals();
  const rows = [];
  for (const noise of ["box", "gaussian"]) {
    for (const [rival, threads] of [...RIVALS.map((rival) => [rival, 1]), ["numba-tuned", 2]]) {
      const times = [];
      for (let seed = 1; seed <= WARM_UP + ROUNDS; seed++) {
        const job = { ...referenceJob(noise, threads === 1 ? 4096 : 16_384), seed };
        const ours = await call(page, "reference", "timeJob", job, threads);
        times.push([ours.milliseconds, (await rivals.time(rival, job, ours.t)).milliseconds]);
      }
      const [ours, theirs] = [0, 1].map((side) => median(times.slice(WARM_UP).map((pair) => pair[side])));
      rows.push({
        noise,
        rival,
        threads,
        "simulate, ms": ours,
        "rival, ms": theirs,
        "times as fast": theirs / ours,
      });
    }
  }
  rivals.close();
  return rows;
}
