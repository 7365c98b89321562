// The page's part in dividing a lab's long work. It starts the helpers, and passes their deliveries to the lab's worker.
import { Helpers } from "../engine/helpers.ts";
import type { Help, Load, Progress } from "../engine/messages.ts";
import { freeWorkers } from "../engine/pool.ts";
import type { Needs } from "../engine/types.ts";

/** Milliseconds that a wait for deliveries may delay a newer job. */
const LONGEST_WAIT = 15;

export class Division {
  private present: { helpers: Helpers; needs: Needs } | undefined;

  get isUnderWay(): boolean {
    return this.present !== undefined;
  }

  /** For the next request. `mayBegin` says whether the job has lasted long enough to be offered helpers. */
  help(mayBegin: boolean): Help {
    if (this.present?.helpers.areStopped) this.end();
    const { present } = this;
    // The lab's own worker takes a core too.
    const offered = mayBegin && !Helpers.haveFailed ? Math.max(0, freeWorkers().all - 1) : 0;
    return { offered, deliveries: present?.helpers.take(present.needs.wanted) };
  }

  /** Does what an answer asks for. `load` gives that of its job, with all its rows. */
  follow({ tasks, needs }: Progress, load: () => Load): void {
    if (tasks.length > 0 || !needs) this.end();
    if (needs) this.present = { helpers: this.present?.helpers ?? new Helpers(load(), tasks), needs };
  }

  /** Undefined unless a request would now find nothing to do. */
  waiting(): Promise<unknown> | undefined {
    if (!this.present?.needs.isWaiting) return undefined;
    const { helpers, needs } = this.present;
    return Promise.race([
      helpers.untilDelivered(needs.wanted),
      new Promise((resume) => setTimeout(resume, LONGEST_WAIT)),
    ]);
  }

  /** Until the next request. */
  pause(): void {
    this.present?.helpers.pause();
  }

  end(): void {
    this.present?.helpers.stop();
    this.present = undefined;
  }
}
