// The reference job in Python, timed on request by one process that stays alive.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root, run } from "../../scripts/shell.mjs";
import { cached } from "../../scripts/tools.mjs";

export const PACKAGES = ["numpy==2.4.6", "numba==0.68.1"];
export const RIVALS = ["numpy", "numba-plain", "numba-tuned"];

const ONE_THREAD = { OPENBLAS_NUM_THREADS: "1", VECLIB_MAXIMUM_THREADS: "1" };

export function startRivals() {
  cached(PACKAGES.join("-").replaceAll("==", "-"), (folder) => {
    run("python3", "-m", "venv", "--clear", folder);
    run(join(folder, "bin", "pip"), "install", "--quiet", ...PACKAGES);
  });
  const python = spawn("python", ["-B", join(root, "bench/python/worker.py")], {
    env: { ...process.env, ...ONE_THREAD },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    /** Runs a `referenceJob` up to the last of the checkpoints. Resolves to `{ milliseconds, gap }`. */
    async time(rival, { noise, seeds, seed }, checkpoints) {
      const job = { rival, noise: noise.kind, seeds, seed, checkpoints: Array.from(checkpoints) };
      python.stdin.write(`${JSON.stringify(job)}\n`);
      const { value, done } = await answers.next();
      if (done) throw new Error(`Python stopped during ${rival}; its message is above.`);
      return JSON.parse(value);
    },
    close: () => python.stdin.end(),
  };
}
