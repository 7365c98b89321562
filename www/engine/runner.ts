// What a worker of the pool does: whole runs, and shares of a run that another thread leads.
import init, { Simulation, SimulationShare } from "#bindings";
import { transfer } from "comlink";
import { answerOf } from "./errors.ts";
import { type ScenarioInput, scenarioText } from "./input.ts";
import type { Answer } from "./messages.ts";
import type { Report } from "./types.ts";

export class Runner {
  protected wasmMemory!: WebAssembly.Memory;
  private share: SimulationShare | undefined;

  async start(module: WebAssembly.Module): Promise<void> {
    this.wasmMemory = (await init({ module_or_path: module })).memory;
  }

  simulate(scenario: ScenarioInput): Answer<Report> {
    return answerOf(() => {
      const simulation = new Simulation(scenarioText(scenario), []);
      simulation.advance(Infinity);
      const report = simulation.takeReport();
      simulation.free();
      return report;
    });
  }

  /** Takes on the seeds from `first` up to `end`, of a scenario that the leader has checked. */
  beginShare(scenario: string, measure: string[], first: number, end: number): void {
    this.share = new SimulationShare(scenario, measure, first, end);
  }

  /** Works for about this long. It gives bytes for `Simulation.receive`, or nothing once all have been given. */
  advanceShare(milliseconds: number): Uint8Array | undefined {
    const deliveries = this.share?.advance(milliseconds);
    if (deliveries) return transfer(deliveries, [deliveries.buffer]);
    this.share?.free();
    return (this.share = undefined);
  }
}
