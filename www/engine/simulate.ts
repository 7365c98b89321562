import { Simulation } from "#bindings";
import { text } from "../text/catalogue.ts";
import { accepted, answerOf } from "./errors.ts";
import { Helpers } from "./helpers.ts";
import { type ScenarioInput, scenarioText } from "./input.ts";
import { loadEngine } from "./load.ts";
import { freeWorkers, POOL_SIZE } from "./pool.ts";
import type { Quantity, Report } from "./types.ts";

export interface SimulateOptions {
  /** What to measure besides the gap. */
  measure?: (Quantity | "crossings" | "proof")[];
  /** Stops a long run; `simulate` then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The most threads that a large run may use, the caller's included. No result depends on it. */
  threads?: number;
}

/** Milliseconds of work before other tasks, and the helpers' messages, get a turn. */
const TURN = 15;
/** A rough speed, by which the cost of a run becomes a time. */
const GRADIENTS_PER_MILLISECOND = 350_000;
/** Shorter runs, in milliseconds, gain nothing even from workers that have started. */
const MIN_SHARED_TIME = 15;
/** Starting workers takes a part of this many milliseconds, so it waits until runs have added up to them. */
const MIN_TIME_FOR_START = 300;

let timeWithoutWorkers = 0;

/** Lets other tasks run. Unlike a timer, a message is not slowed down in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** How many workers are worth asking. Each must solve the problem again, which took `solvingTime`. */
function helpersFor(simulation: Simulation, solvingTime: number, threads: number): number {
  const time = simulation.cost() / GRADIENTS_PER_MILLISECOND;
  if (Helpers.haveFailed || threads === 1 || time < Math.max(MIN_SHARED_TIME, 3 * solvingTime)) return 0;
  const { all, started } = freeWorkers();
  const mayStart = (timeWithoutWorkers += time) > MIN_TIME_FOR_START;
  if (mayStart) timeWithoutWorkers = 0;
  return Math.min(threads - 1, mayStart ? all : started);
}

async function run(json: string, measure: string[], threads: number, signal?: AbortSignal): Promise<Report> {
  const began = performance.now();
  const simulation = accepted(answerOf(() => new Simulation(json, measure)));
  const count = helpersFor(simulation, performance.now() - began, threads);
  const tasks = count > 0 ? simulation.divide(count) : [];
  const helpers = new Helpers({ scenario: json, view: "{}" }, tasks);
  const stop = () => helpers.stop();
  signal?.addEventListener("abort", stop);
  try {
    // The requests to the helpers go out before the first turn.
    if (tasks.length > 0) await nextTask();
    for (;;) {
      signal?.throwIfAborted();
      if (simulation.advance(TURN)) break;
      await nextTask();
      const { wanted = [], isWaiting } = simulation.needs() ?? {};
      if (isWaiting) await helpers.untilDelivered(wanted);
      if (helpers.areStopped) simulation.endDivision();
      else for (const { helper, bytes } of helpers.take(wanted)) simulation.receive(helper, bytes);
    }
    const report = simulation.report();
    await helpers.ended;
    return report;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    simulation.free();
  }
}

/** Runs a scenario to its last step. Rejects with an `Error` that names the field at fault. */
export async function simulate(
  scenario: ScenarioInput = {},
  { measure = [], signal, threads = POOL_SIZE, ...unknown }: SimulateOptions = {},
): Promise<Report> {
  const [stray] = Object.keys(unknown);
  if (stray) throw new Error(text("simulate-unknown-option", { name: stray }));
  if (!Array.isArray(measure)) throw new Error(text("simulate-measure-not-list"));
  if (!(Number.isInteger(threads) && threads >= 1)) throw new Error(text("simulate-threads"));
  // The scenario is read at the call, so the caller may change it while the engine loads.
  const json = scenarioText(scenario);
  await loadEngine();
  return run(json, measure.map(String), threads, signal);
}
