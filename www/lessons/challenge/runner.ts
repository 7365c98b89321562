// Runs whole scenarios in a worker of its own, so that neither the page nor its pictures wait for them.
import { Connection } from "../../engine/connection.ts";
import { accepted } from "../../engine/errors.ts";
import type { Simulate } from "./verdict.ts";

export class Runner {
  private connection: Connection | undefined;

  /** A run is stopped by ending its worker. The next run starts another. */
  readonly simulate: Simulate = async (scenario, { signal } = {}) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", this.close);
    try {
      const connection = (this.connection ??= new Connection());
      const answer = await connection.call(({ engine }) => engine.simulate(scenario)).catch(this.crashed);
      return accepted(answer);
    } finally {
      signal?.removeEventListener("abort", this.close);
    }
  };

  readonly close = (): void => {
    this.connection?.close();
    this.connection = undefined;
  };

  private readonly crashed = (error: unknown): never => {
    this.close();
    throw error;
  };
}
