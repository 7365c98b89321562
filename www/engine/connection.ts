// One worker, started by the first route that the host allows.
import { type ProxyMarked, releaseProxy, type Remote, wrap } from "comlink";
import { text } from "../text/catalogue.ts";
import { currentLanguage, ENGLISH } from "../text/language.ts";
import { engineSource, loadEngine } from "./load.ts";
import type { EngineService } from "./service.ts";

type Engine = { engine: EngineService & ProxyMarked };

/** Routes before this one have failed on this page. */
let firstRoute = 0;

/** `Services` is what the caller uses of www/entry/worker.ts. */
export class Connection<Services = Engine> {
  private endpoint: Worker | MessagePort | undefined;
  private proxy: Remote<Engine> | undefined;
  private language = ENGLISH;
  private closed: Error | undefined;
  /** A worker that has ended answers nothing, so these reject the calls that still wait. */
  private readonly rejections = new Set<(reason: Error) => void>();
  /** Comlink holds the worker while its proxy lives. A listener left on the worker would keep that proxy, and the lab, for ever. */
  private readonly listening = new AbortController();
  private readonly remote = this.start();

  /** The worker answers in `language`. Rejects if it crashes or is closed first. */
  async call<Answer>(
    ask: (remote: Remote<Services>) => Answer,
    language = currentLanguage(),
  ): Promise<Awaited<Answer>> {
    const { remote } = await this.remote;
    return this.unlessEnded(async (): Promise<Awaited<Answer>> => {
      // Messages arrive in order, so the question need not wait for this one's answer.
      if (language !== this.language)
        void (remote as unknown as Remote<Engine>).engine.setLanguage(
          language === ENGLISH ? undefined : { ...language, prose: {} },
        );
      this.language = language;
      return await ask(remote);
    });
  }

  /** Whether the host has allowed no worker, so that the engine runs on the page's own thread. */
  get isInPage(): boolean {
    return this.endpoint instanceof MessagePort;
  }

  close(): void {
    if (this.closed) return;
    // Calls that were never answered would keep their callers for ever.
    this.proxy?.[releaseProxy]();
    this.listening.abort();
    this.end((this.closed = new Error(text("lab-worker-closed"))));
  }

  private end(reason: Error): void {
    if (this.endpoint instanceof MessagePort) this.endpoint.close();
    else this.endpoint?.terminate();
    for (const reject of this.rejections) reject(reason);
  }

  private unlessEnded<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(this.closed);
      this.rejections.add(reject);
      void ask()
        .then(resolve, reject)
        .finally(() => this.rejections.delete(reject));
    });
  }

  /** The proxy is wrapped, since a promise would ask it for `then`. */
  private async start(): Promise<{ remote: Remote<Services> }> {
    const module = await loadEngine();
    for (let route = firstRoute; ; firstRoute = ++route) {
      let hasStarted = false;
      try {
        const endpoint = (this.endpoint = await engineSource.routes[route]!());
        endpoint.addEventListener(
          "error",
          (event) => {
            event.preventDefault();
            if (hasStarted) this.close();
            else this.end(new Error(text("lab-worker-not-started")));
          },
          { signal: this.listening.signal },
        );
        const remote = (this.proxy = wrap<Engine>(endpoint));
        await this.unlessEnded(() => remote.engine.start(module));
        hasStarted = true;
        return { remote: remote as unknown as Remote<Services> };
      } catch (error) {
        this.end(error as Error);
        // Each call then rejects, so a connection that nobody calls fails in silence.
        if (this.closed || route === engineSource.routes.length - 1) {
          this.closed ??= error as Error;
          return { remote: {} as Remote<Services> };
        }
      }
    }
  }
}
