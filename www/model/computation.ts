// Keeps one worker on the latest job.
import { type Remote, transfer } from "comlink";
import { Connection } from "../engine/connection.ts";
import { EngineError } from "../engine/errors.ts";
import type { Answer, Load, Progress } from "../engine/messages.ts";
import type { EngineService } from "../engine/service.ts";
import { text } from "../text/catalogue.ts";
import { inLanguage, type Language } from "../text/language.ts";
import { messageOf } from "../text/words.ts";
import { Division } from "./division.ts";
import type { Proposal } from "./proposal.ts";
import { numbersOf, type Rows, rowsOf, withoutRows } from "./rows.ts";

export interface Job {
  proposal: Proposal;
  playhead: number;
  dark: boolean;
  language: Language;
}

interface Client {
  job(): Job;
  onAnswer(job: Job, answer: Progress): void;
  onRefusal(job: Job, error: Error): void;
  /** Called now and then while an answer is overdue. */
  onDelay(): void;
}

/** A request that the worker has been sent. Its outcome is null if a newer one replaced it. */
interface Sent {
  job: Job;
  outcome: Promise<Answer<Progress> | { crash: string } | null>;
}

/** Milliseconds after which an answer is overdue. */
const DELAY = 250;
/** Milliseconds after which a worker that is busy with an outdated scenario is replaced. */
const PATIENCE = 1000;

/** Milliseconds for which a job must stay the same before other workers help, so that a drag starts none. */
const TIME_BEFORE_HELP = 150;

const isSame = (a: Job, b: Job | undefined) =>
  a.proposal === b?.proposal && a.playhead === b.playhead && a.dark === b.dark && a.language === b.language;

/** It leaves out the rows if they are `held`. */
const loadOf = ({ scenario, engineView }: Proposal, held?: Rows): Load => ({
  scenario: JSON.stringify(withoutRows(scenario)),
  rows: numbersOf(rowsOf(scenario), held),
  view: engineView,
});

function problemOf({ proposal: { scenario } }: Job): string {
  const { objective, domain, penalty, start } = withoutRows(scenario);
  return JSON.stringify([objective, domain, penalty, start]);
}

export class Computation {
  /** Whether the worker is taking long over one request. */
  isDelayed = false;
  /** When it began on the present job. */
  began = 0;
  private connection = new Connection();
  private readonly division = new Division();
  /** What this worker has solved, and the rows that it was last sent. */
  private held: { proposal?: Proposal; rows?: Rows } = {};
  private last: { job: Job; isComplete: boolean } | undefined;
  /** The requests whose outcomes have not been handled, oldest first. */
  private sent: Sent[] = [];
  private stopped: Job | undefined;
  private isRunning = false;
  private isDisposed = false;

  constructor(private readonly client: Client) {}

  get isComplete(): boolean {
    return !!this.last?.isComplete && isSame(this.client.job(), this.last.job);
  }

  get isStopped(): boolean {
    return isSame(this.client.job(), this.stopped);
  }

  /** Call it after any change to the job. Changes in one task become one request. */
  wake(): void {
    queueMicrotask(this.isRunning ? () => this.sendAhead() : () => void this.run());
    this.isRunning = true;
  }

  /** Stops until the job changes or `resume` is called. A request that takes long is dropped with its worker. */
  stop(): void {
    this.stopped = this.client.job();
    if (this.isDelayed) this.replaceWorker();
  }

  resume(): void {
    this.stopped = undefined;
    this.wake();
  }

  /** Asks something between two requests. If the worker is replaced meanwhile, the new one is asked. */
  async ask<Reply>(question: (engine: Remote<EngineService>) => Reply): Promise<Awaited<Reply>> {
    const { connection } = this;
    try {
      return await connection.call(({ engine }) => question(engine), this.client.job().language);
    } catch (error) {
      if (connection !== this.connection) return this.ask(question);
      if (!this.isDisposed) this.replaceWorker();
      throw error;
    }
  }

  dispose(): void {
    this.isDisposed = true;
    this.division.end();
    this.connection.close();
  }

  private replaceWorker(): void {
    this.division.end();
    this.connection.close();
    [this.connection, this.held, this.last, this.sent] = [new Connection(), {}, undefined, []];
    this.wake();
  }

  private async run(): Promise<void> {
    for (
      let crashes = 0;
      !this.isDisposed && (this.sent.length > 0 || !(this.isComplete || this.isStopped));
    ) {
      const { connection } = this;
      const request = this.sent[0] ?? this.sendNext();
      const [{ job }, outcome] = [request, await this.outcomeOf(request)];
      if (this.isDisposed || connection !== this.connection) continue;
      this.sent.shift();
      if (!outcome) continue;
      if ("crash" in outcome) {
        this.replaceWorker();
        if (++crashes < 2) continue;
        // A job that has crashed two workers would crash the next one too.
        [this.stopped, crashes] = [job, 0];
        this.client.onRefusal(
          job,
          new Error(inLanguage(job.language, () => text("lab-crashed", { reason: outcome.crash }))),
        );
      } else if ("fault" in outcome) {
        inLanguage(job.language, () => this.client.onRefusal(job, new EngineError(outcome.fault)));
      } else {
        [this.held.proposal, this.last] = [job.proposal, { job, isComplete: !!outcome.report }];
        if (outcome.report) crashes = 0;
        this.division.follow(outcome, () => loadOf(job.proposal));
        this.client.onAnswer(job, outcome);
        const waiting = this.division.waiting();
        if (waiting) await waiting;
      }
    }
    this.division.pause();
    this.isRunning = false;
  }

  /** Only when every earlier request has been answered. */
  private sendNext(): Sent {
    const job = this.client.job();
    const { proposal, playhead, dark } = job;
    const isNew = !isSame(job, this.last?.job);
    const load = proposal === this.held.proposal ? undefined : loadOf(proposal, this.held.rows);
    if (load) this.held.rows = rowsOf(proposal.scenario);
    const hasLasted = !isNew && performance.now() - this.began > TIME_BEFORE_HELP;
    const help = this.division.help(hasLasted && !this.connection.isInPage);
    const buffers = help.deliveries?.map(({ bytes }) => bytes.buffer) ?? [];
    this.stopped = undefined;
    return this.send(job, (engine) =>
      engine.advance(transfer({ load, playhead, dark, isNew, help }, buffers)),
    );
  }

  /**
   * During a drag the page is often too busy to take an answer at once, and the worker would wait for it. So a new
   * proposal is sent without waiting. The worker may skip it, so it must bring no rows and no deliveries.
   */
  private sendAhead(): void {
    const [job, before] = [this.client.job(), this.sent.at(-1)?.job];
    const { proposal, playhead, dark, language } = job;
    if (!before || proposal === before.proposal || language !== before.language || this.isStopped) return;
    if (rowsOf(proposal.scenario) !== this.held.rows || this.division.isUnderWay || this.connection.isInPage)
      return;
    const load = loadOf(proposal, this.held.rows);
    this.send(job, (engine) => engine.advanceUnlessReplaced({ load, playhead, dark }));
  }

  private send(job: Job, ask: (engine: Remote<EngineService>) => Sent["outcome"]): Sent {
    const answer = this.connection.call(({ engine }) => ask(engine), job.language);
    const request = { job, outcome: answer.catch((error: unknown) => ({ crash: messageOf(error) })) };
    this.sent.push(request);
    return request;
  }

  private async outcomeOf({ job, outcome }: Sent): Sent["outcome"] {
    const since = performance.now();
    if (!isSame(job, this.last?.job)) this.began = since;
    const watch = setInterval(() => {
      this.isDelayed = true;
      this.client.onDelay();
      if (performance.now() - since > PATIENCE && this.isOutdated(job)) this.replaceWorker();
    }, DELAY);
    try {
      return await outcome;
    } finally {
      clearInterval(watch);
      this.isDelayed = false;
    }
  }

  /** A solve that the next job needs too is worth waiting for. */
  private isOutdated(job: Job): boolean {
    const next = this.client.job();
    const [scenario, nextScenario] = [job.proposal.scenario, next.proposal.scenario];
    const isSolving = scenario !== this.held.proposal?.scenario;
    const hasSameProblem = problemOf(job) === problemOf(next) && rowsOf(scenario) === rowsOf(nextScenario);
    return scenario !== nextScenario && !(isSolving && hasSameProblem);
  }
}
