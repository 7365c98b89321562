// What a worker of the pool does: whole runs, and tasks for a run or a panel that another thread leads.
import init, { Helper, Simulation } from "#bindings";
import { transfer } from "comlink";
import { answerOf } from "./errors.ts";
import { type ScenarioInput, scenarioText } from "./input.ts";
import type { Answer, Load } from "./messages.ts";
import type { Report } from "./types.ts";

export class Runner {
  protected wasmMemory!: WebAssembly.Memory;
  private helper: Helper | undefined;

  async start(module: WebAssembly.Module): Promise<void> {
    this.wasmMemory = (await init({ module_or_path: module })).memory;
  }

  simulate(scenario: ScenarioInput): Answer<Report> {
    return answerOf(() => {
      const simulation = new Simulation(scenarioText(scenario), []);
      simulation.advance(Infinity);
      const report = simulation.report();
      simulation.free();
      return report;
    });
  }

  /** The leader has accepted this load, and made the task from it. */
  beginTask({ scenario, rows, view }: Load, task: Uint8Array): void {
    this.helper = new Helper(scenario, rows, view, task);
  }

  /** Works for about this long. It gives bytes for the leader, or nothing once it has given them all. */
  advanceTask(milliseconds: number): Uint8Array | undefined {
    const bytes = this.helper?.advance(milliseconds);
    if (bytes) return transfer(bytes, [bytes.buffer]);
    this.helper?.free();
    return (this.helper = undefined);
  }
}
