// The workers of the pool that help with one divided run or panel.
import type { Connection } from "./connection.ts";
import type { Delivery, Load } from "./messages.ts";
import { withWorker } from "./pool.ts";

/**
 * The milliseconds of work in each of the requests that are under way together. They keep a worker busy while this
 * thread is. The short ones bring the first checkpoints soon.
 */
const TURNS = [1, 4, 8, 8, 8, 8, 8];
/** A worker waits while this many of its bytes have not been taken. */
const MAX_BYTES_AHEAD = 32e6;

export class Helpers {
  /** A host may forbid workers. After any failure, all work stays where it is led. */
  static haveFailed = false;
  /** Resolves once all their workers are free again, or have ended. */
  readonly ended: Promise<unknown>;
  /** For each helper, what has not been taken yet. */
  private readonly queues: Uint8Array[][];
  private readonly stopping = new AbortController();
  private readonly waiters: (() => void)[] = [];
  private isPaused = false;

  /** `tasks` come from the engine's `divide`. */
  constructor(load: Load, tasks: Uint8Array[]) {
    this.queues = tasks.map(() => []);
    const help = (task: Uint8Array, index: number) => (worker: Connection) =>
      Promise.all([
        worker.call(({ engine }) => engine.beginTask(load, task)),
        ...TURNS.map((turn) => this.keepAsking(worker, this.queues[index]!, turn)),
      ]);
    const jobs = tasks.map((task, index) => withWorker(help(task, index), [this.stopping.signal]));
    this.ended = Promise.all(jobs).catch(() => {
      Helpers.haveFailed ||= !this.areStopped;
      this.stop();
    });
  }

  /** By `stop`, or because one of them failed. */
  get areStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  /** All that these helpers have delivered since it was last taken. It also ends a pause. */
  take(helpers: number[]): Delivery[] {
    this.isPaused = false;
    this.announceChange();
    return helpers.flatMap((helper) => this.queues[helper]!.splice(0).map((bytes) => ({ helper, bytes })));
  }

  /** Resolves once each of these has something to take, or all are stopped. */
  async untilDelivered(helpers: number[]): Promise<void> {
    while (!this.areStopped && helpers.some((helper) => this.queues[helper]!.length === 0))
      await this.nextChange();
  }

  pause(): void {
    this.isPaused = true;
  }

  stop(): void {
    this.stopping.abort();
    this.announceChange();
  }

  /** A worker answers in the order in which it was asked, so its deliveries stay in order. */
  private async keepAsking(worker: Connection, queue: Uint8Array[], turn: number): Promise<void> {
    const isAhead = () => queue.reduce((sum, { length }) => sum + length, 0) > MAX_BYTES_AHEAD;
    for (;;) {
      const bytes = await worker.call(({ engine }) => engine.advanceTask(turn));
      if (!bytes) return;
      queue.push(bytes);
      this.announceChange();
      while ((this.isPaused || isAhead()) && !this.areStopped) await this.nextChange();
    }
  }

  private nextChange(): Promise<void> {
    return new Promise((resume) => this.waiters.push(resume));
  }

  private announceChange(): void {
    for (const resume of this.waiters.splice(0)) resume();
  }
}
