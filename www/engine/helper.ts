// The leader's side of one worker that runs a share of the seeds.
import type { Connection } from "./connection.ts";
import { withWorker } from "./pool.ts";

/**
 * The milliseconds of work in each of the requests that are under way together. They keep the worker busy during
 * a turn of the leader. The short ones bring the first checkpoints soon.
 */
const TURNS = [1, 4, 8, 8, 8, 8, 8];
/** A worker that is this many bytes ahead of the leader waits for it. */
const MAX_AHEAD = 32e6;

export class Helper {
  /** Resolves once its worker is free again, or has ended. */
  readonly ended: Promise<unknown>;
  private readonly deliveries: Uint8Array[] = [];
  private bytesAhead = 0;
  private readonly waiters: (() => void)[] = [];
  private failure: { error: unknown } | undefined;

  /** `share` is what `Runner.beginShare` takes. */
  constructor(share: [string, string[], number, number], signal: AbortSignal) {
    const job = (worker: Connection) =>
      Promise.all([
        worker.call(({ engine }) => engine.beginShare(...share)),
        ...TURNS.map((turn) => this.keepAsking(worker, turn, signal)),
      ]);
    this.ended = withWorker(job, [signal]).catch((error: unknown) => {
      this.failure = { error };
      this.announceChange();
    });
    signal.addEventListener("abort", () => this.announceChange());
  }

  /** Its next bytes for `Simulation.receive`. Rejects if the worker has failed or was stopped. */
  async next(): Promise<Uint8Array> {
    while (this.deliveries.length === 0) {
      if (this.failure) throw this.failure.error;
      await this.nextChange();
    }
    const bytes = this.deliveries.shift()!;
    this.bytesAhead -= bytes.length;
    this.announceChange();
    return bytes;
  }

  /** A worker answers in the order in which it was asked, so the deliveries stay in order. */
  private async keepAsking(worker: Connection, turn: number, signal: AbortSignal): Promise<void> {
    for (;;) {
      const bytes = await worker.call(({ engine }) => engine.advanceShare(turn));
      if (!bytes) return;
      this.deliveries.push(bytes);
      this.bytesAhead += bytes.length;
      this.announceChange();
      while (this.bytesAhead > MAX_AHEAD && !signal.aborted) await this.nextChange();
    }
  }

  private nextChange(): Promise<void> {
    return new Promise((resume) => this.waiters.push(resume));
  }

  private announceChange(): void {
    for (const resume of this.waiters.splice(0)) resume();
  }
}
