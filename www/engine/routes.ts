// The ways to start a worker. A host's origin and its content security policy decide which of them work.

/** The worker's whole program. It refers to nothing outside itself, so its text is a script. */
export type WorkerProgram = (port: MessagePort) => void;

export type WorkerRoute = () => Worker | MessagePort | Promise<MessagePort>;

/** Fails on file://, in a sandbox, and for a script from another origin. */
export const fromUrl =
  (url: string | URL): WorkerRoute =>
  () =>
    new Worker(url);

/** Fails under `script-src 'self'`. */
export function fromBlob(program: WorkerProgram): WorkerRoute {
  let url: string | undefined;
  const script = () => new Blob([`(${String(program)})(self)`], { type: "text/javascript" });
  return () => new Worker((url ??= URL.createObjectURL(script())));
}

/** Always works, but holds up the page during a long solve. */
export const inPage =
  (load: () => WorkerProgram | Promise<WorkerProgram>): WorkerRoute =>
  async () => {
    const { port1, port2 } = new MessageChannel();
    (await load())(port1);
    return port2;
  };

/** The part of `node:worker_threads` that is used here. */
interface NodeThreads {
  Worker: new (
    script: string,
    options: object,
  ) => { on(event: string, listener: () => void): void; unref(): void; terminate(): unknown };
}

const { process } = globalThis as { process?: { getBuiltinModule?: (name: string) => unknown } };

export const isNode = process?.getBuiltinModule !== undefined;

/** A port to a thread of Node's. It reports a crash as a browser's worker does, and keeps no program open. */
export const inNodeThread =
  (program: WorkerProgram): WorkerRoute =>
  () => {
    const { Worker } = process!.getBuiltinModule!("node:worker_threads") as NodeThreads;
    const { port1, port2 } = new MessageChannel();
    const script = `(${String(program)})(process.getBuiltinModule("node:worker_threads").workerData)`;
    const thread = new Worker(script, { eval: true, execArgv: [], workerData: port2, transferList: [port2] });
    for (const event of ["error", "exit"]) thread.on(event, () => port1.dispatchEvent(new Event("error")));
    port1.addEventListener("close", () => thread.terminate());
    // The first listener would make the port keep the program open again, so it comes before `unref`.
    port1.addEventListener("message", () => {});
    for (const handle of [thread, port1 as unknown as typeof thread]) handle.unref();
    return port1;
  };
