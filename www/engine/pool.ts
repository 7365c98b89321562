// The workers for long jobs, at most one for each core. All labs and runs of a page or a program share them.
import { Connection } from "./connection.ts";
import { accepted } from "./errors.ts";
import type { ScenarioInput } from "./input.ts";
import type { Report } from "./types.ts";

/** More workers than this gain little, and each holds a copy of the problem. */
const MAX_WORKERS = 8;
/** Milliseconds after which a worker with no job ends, which frees its memory. */
const IDLE_TIME = 15_000;

export const POOL_SIZE = Math.min(MAX_WORKERS, navigator.hardwareConcurrency || 1);

/** Each with the timer that will end it. */
const idle = new Map<Connection, ReturnType<typeof setTimeout>>();
const waiting: (() => void)[] = [];
let busy = 0;

/** How many jobs could begin now, and how many of those would find their worker started. */
export const freeWorkers = (): { all: number; started: number } => ({
  all: POOL_SIZE - busy,
  started: idle.size,
});

function keep(worker: Connection): void {
  const timer = setTimeout(() => idle.delete(worker) && worker.close(), IDLE_TIME);
  // Node's timers have this method. Without it, a program would stay open until the timer fires.
  (timer as { unref?: () => void }).unref?.();
  idle.set(worker, timer);
}

/** Waits for a free worker. A job that fails or is stopped takes its worker with it. */
export async function withWorker<Result>(
  job: (worker: Connection) => Promise<Result>,
  signals: (AbortSignal | undefined)[],
): Promise<Result> {
  while (busy === POOL_SIZE) await new Promise<void>((resume) => waiting.push(resume));
  const stopped = signals.find((signal) => signal?.aborted);
  if (stopped) waiting.shift()?.();
  stopped?.throwIfAborted();
  const worker = idle.keys().next().value ?? new Connection();
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  busy++;
  const stop = () => worker.close();
  for (const signal of signals) signal?.addEventListener("abort", stop);
  // No worker keeps a Node program open, so this does while it has a job.
  const keepOpen = setInterval(() => {}, IDLE_TIME);
  try {
    const result = await job(worker);
    if (!signals.some((signal) => signal?.aborted)) keep(worker);
    return result;
  } catch (error) {
    stop();
    throw error;
  } finally {
    clearInterval(keepOpen);
    for (const signal of signals) signal?.removeEventListener("abort", stop);
    busy--;
    waiting.shift()?.();
  }
}

/** A `simulate` that runs each scenario in one of the workers. `stop` ends all of its runs. */
export const poolSimulator =
  (stop?: AbortSignal) =>
  async (scenario: ScenarioInput, { signal }: { signal?: AbortSignal } = {}): Promise<Report> =>
    accepted(
      await withWorker((worker) => worker.call(({ engine }) => engine.simulate(scenario)), [stop, signal]),
    );
